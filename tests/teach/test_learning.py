"""Three examples, and the right values in all other documents."""

import pytest

from taught_papers import analysis, application, certificate, diploma


@pytest.mark.parametrize(
    ("make", "layouts"),
    [
        pytest.param(certificate, [0] * 9, id="after labels"),
        pytest.param(certificate, [1] * 9, id="under labels"),
        pytest.param(certificate, [2] * 9, id="in two columns"),
        pytest.param(certificate, [0, 1, 2] * 4, id="three layouts"),
        pytest.param(diploma, [0, 1] * 5, id="in sentences"),
        pytest.param(analysis, [0] * 8, id="rows"),
        pytest.param(analysis, [0, 0, 0, 1, 1, 0, 1, 0], id="rows under other headers"),
        pytest.param(application, [0] * 8, id="boxes in a row"),
        pytest.param(application, [1] * 8, id="boxes in a column"),
    ],
)
def test_three_examples_read_the_rest(papers, make, layouts):
    taught = papers(make, layouts)
    outcome = taught.teach()
    assert (outcome.misses, taught.faults(outcome)) == ([], []), outcome.text


def test_labels_that_no_example_has_are_followed(papers):
    taught = papers(certificate, [0, 0, 0, 0, (0, 1), (0, 1), (0, 2), (0, 2), (0, 1), (0, 2)])
    outcome = taught.teach()
    assert taught.faults(outcome) == [], outcome.text
    assert "{after: Client} # in no example" in outcome.text
