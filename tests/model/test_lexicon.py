import pytest

from gleanery.model.errors import GleaneryError
from gleanery.model.lexicon import lexicon_of, read_overlays
from gleanery.parse.structure.language import language_of


def overlays(folder, text, language="de"):
    (folder / f"{language}.yaml").write_text(text, encoding="utf-8")
    return read_overlays([folder])


def test_a_language_has_its_own_words_and_an_unknown_one_those_of_all():
    assert lexicon_of("de").has("common.total", "INSGESAMT")
    assert not lexicon_of("de").has("common.total", "totaal")
    assert lexicon_of("de").plus("nl").has("common.total", "totaal")
    assert lexicon_of("de").union() is lexicon_of("") is lexicon_of("fi")
    assert lexicon_of("fi").has("common.total", "totaal")


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("TOTAL  GENERAL 12", "TOTAL  GENERAL"),
        ("Sous–total général", "total général"),
        ("totalement", None),
        ("Total12", "Total"),
    ],
)
def test_entries_match_whole_words_in_any_case_and_without_accents(text, found):
    match = lexicon_of("fr").find("common.total", text)
    assert (match and match[0]) == found


def test_keys_fill_the_slots_of_an_expression():
    pattern = lexicon_of("it").pattern(r"<common.page> (?P<page>\d{1,3}) <common.page_of> \d+")
    assert pattern.fullmatch("Pag. 2 di 7")["page"] == "2"


def test_a_misspelt_key_is_no_empty_list():
    with pytest.raises(KeyError, match="totl"):
        lexicon_of("en").words("common.totl")


def test_a_corpus_adds_words_to_one_language(tmp_path):
    added = overlays(tmp_path, 'common:\n  total: ["*bilanz", no, /sum+a/]\n')
    german = lexicon_of("de", added)
    assert all(german.has("common.total", word) for word in ("Endbilanz", "no", "Summa", "Summe"))
    assert not lexicon_of("en", added).has("common.total", "Endbilanz")
    assert not lexicon_of("de").has("common.total", "Endbilanz")


def test_the_longer_entry_gives_the_meaning(tmp_path):
    text = "common:\n  total: {gross: [betrag], net: [betrag ohne steuer]}\n"
    german = lexicon_of("de", overlays(tmp_path, text))
    found = german.find_meanings("common.total", "Betrag ohne Steuer 5, Betrag 6")
    assert [name for name, _ in found] == ["net", "gross"]
    assert german.meaning("common.total", "Betrag") == "gross"
    assert german.meaning("common.total", "Betrag 6") is None


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("common:\n  totl: [x]\n", r"line 2: there is no list .* `common.total`"),
        ("common:\n  total: Summe\n", "line 2: `common.total` must be a list"),
        ("common:\n  total: [/(x/]\n", "line 2: `/.x/` is no regular expression"),
        ("common:\n  total: [*summe]\n", "line 2: not valid YAML"),
        ("parse:\n  table: [Tafel]\n", "line 2: `parse.table` is the same for all corpora"),
        ("version: 2\n", "has version 2"),
    ],
)
def test_a_faulty_overlay_is_refused_with_its_line(tmp_path, text, message):
    with pytest.raises(GleaneryError, match=message):
        overlays(tmp_path, text)


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Invoice number 12 Amount due 30.00", "en"),
        ("Rechnung Nr. 12 Menge Preis Betrag", "de"),
        ("FACTURE 12 Quantité Prix Montant", "fr"),
        ("Factuur 12 Omschrijving Aantal Bedrag", "nl"),
        ("Factura 12 Fecha: Cantidad Precio", "es"),
        ("Fattura 12 Descrizione Prezzo Importo", "it"),
        ("Rechnung Invoice Menge Quantity Preis Price", ""),
        ("12 13 Total", ""),
    ],
)
def test_a_few_words_tell_the_language(text, language):
    assert language_of(text.split()) == language
