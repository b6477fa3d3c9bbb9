import pytest
from pydantic import ValidationError

from gleanery.extract.values.vocabulary import Vocabulary, is_out

FUELS = Vocabulary(
    {
        "gas": ["Erdgas*", "Gas"],
        "oil": ["Öl"],
        "waste_heat": ["Abwärme"],
        "industrial": ["industrielle Abwärme"],
        "use": ["*verbrauch", "Endenergieverbrauch"],
        "out:total": ["Summe"],
    }
)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ERDGAS", "gas"),
        ("des Erdgases", "gas"),
        ("Oel", "oil"),
        ("Erdgasnetz", "gas"),
        ("Jahresverbrauchs", "use"),
        ("mit industrieller Abwärme", "industrial"),
        ("industrielle Abw.", "industrial"),
        ("Endenergieverbrauh", "use"),
        ("Biogas im Gasthof", None),
        ("Gas und Öl", None),
    ],
)
def test_text_is_classified(text, expected):
    assert FUELS.classify(text) == expected


def test_mention_encloses_the_whole_compound():
    (mention,) = FUELS.find("Der Kälteverbrauch sinkt.")
    assert (mention.start, mention.end, mention.tail_only) == (4, 18, True)


def test_out_entry_is_an_answer():
    assert is_out(FUELS.classify("Summe"))
    assert not is_out(FUELS.classify("Gas"))


@pytest.mark.parametrize(
    ("classes", "message"),
    [({"a": ["Gas"], "b": ["gas"]}, "spells both a and b"), ({"a": ["*"]}, "no word")],
)
def test_faulty_vocabulary_is_explained(classes, message):
    with pytest.raises(ValidationError, match=message):
        Vocabulary(classes)
