import pytest

from gleanery.extract.values.currency import Currencies
from gleanery.model.box import Box
from gleanery.model.document import Page, Word


def pages(*texts):
    def words(text):
        return [Word(w, Box(30 * n, 0, 30 * n + 28, 10)) for n, w in enumerate(text.split())]

    return [Page(number, 900, 900, words(text)) for number, text in enumerate(texts, 1)]


@pytest.mark.parametrize(
    ("text", "code", "shown"),
    [
        ("(in thousands of Canadian dollars) $ 4,210 Boston, MA 02110", "CAD", "Canadian dollars"),
        ("The reporting currency is the Singapore dollar. Loans US$ 40", "SGD", "Singapore dollar"),
        ("Note S$'000 Revenue $ 12", "SGD", "S$"),
        ("Toronto ON M5V 2T6 Total $40.00 USD", "USD", "USD"),
        ("Montréal H2X 1Y4 Solde 14 305,27 $", "CAD", "H2X 1Y4"),
        ("Singapore 048616 A loan of US$5 million. Cash $ 12", "SGD", "Singapore 048616"),
    ],
)
def test_the_document_shows_which_dollar_it_means(text, code, shown):
    meant = Currencies(pages(text)).meant_by("$", 1)
    assert (meant.code, [piece.text for piece in meant.evidence]) == (code, [shown])


@pytest.mark.parametrize(
    "text",
    [
        "Total $ 40.00",
        "Total $ 40.00, or EUR 37.00",
        "Cash $ 12. The Canadian dollar fell.",
        "From Toronto ON M5V 2T6 to Boston, MA 02110 Total $ 40.00",
    ],
)
def test_nothing_is_claimed_without_evidence_that_agrees(text):
    assert Currencies(pages(text)).meant_by("$", 1) is None


def test_a_declaration_on_the_page_comes_first():
    currencies = Currencies(pages("Amounts in USD", "Amounts in CAD", "Cash $ 12"))
    assert [currencies.meant_by("$", page).code for page in (1, 2)] == ["USD", "CAD"]
    assert currencies.meant_by("$", 3) is None
