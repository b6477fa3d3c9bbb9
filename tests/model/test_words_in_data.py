"""Words of human languages belong in `languages/` and in corpora, not in the source."""

import ast
import re
from functools import cache

import pytest

from gleanery.model.lexicon import installed_files, lexicon_of
from gleanery.model.paths import PACKAGE

# Their expressions match what programs write, or gleanery's own syntax, and no document's words.
NOT_PROSE = {
    "export/summaries.py",
    "graph/draft.py",
    "graph/scope.py",
    "graph/template.py",
    "jobs/code.py",
    "llm/answers.py",
    "llm/providers/anthropic_api.py",
    "llm/providers/gemini_api.py",
    "model/settings/unread.py",
    "pdf/digit_shapes.py",
    "pdf/glyphs.py",
    "ui/truth.py",
    "ui/workflow.py",
}

# What is no word in an expression: escapes, classes, names of groups and keys of the lexicon.
SYNTAX = re.compile(r"\\[A-Za-z]|\[[^\]]*\]|\(\?(?:P<\w+>|P=\w+|\(\w+\)|[-a-z]+[:)])|<[\w.]+>|www")
WORD = re.compile(r"(?<![^\W\d_])[^\W\d_][a-zà-ÿ]{2,}")
IS_EXPRESSION = re.compile(r"\\[bdsw]|\(\?[:i=!<P]|\w\|\w|\w\?[|)]")


def word_expressions(tree):
    described = {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    for node in ast.walk(tree):
        text = node.value if isinstance(node, ast.Constant) and id(node) not in described else None
        is_expression = isinstance(text, str) and IS_EXPRESSION.search(text)
        if is_expression and (words := WORD.findall(SYNTAX.sub(" ", text))):
            yield node.lineno, words


def word_lists(tree):
    for node in ast.walk(tree):
        is_split = isinstance(node, ast.Attribute) and node.attr == "split"
        if isinstance(node, ast.Set | ast.List | ast.Tuple):
            words = [each.value for each in node.elts if isinstance(each, ast.Constant)]
        elif is_split and isinstance(node.value, ast.Constant):
            words = node.value.value.split()
        else:
            continue
        if len(found := [word for word in words if str(word).lower() in telling_words()]) > 1:
            yield node.lineno, found


@cache
def telling_words():
    """Names of states and columns are English too, so of English only small words tell."""
    by_language = {True: set(), False: set()}
    for file in installed_files():
        by_language[file.language == "en"] |= {w.lower() for _, words in file.lists for w in words}
    foreign = by_language[False] - by_language[True]
    small = set(lexicon_of("en").words("question.stop_words"))
    return {word for word in foreign if len(word) > 3} | small - {"a", "any", "in", "on", "to"}


def findings(source):
    tree = ast.parse(source)
    return [*word_expressions(tree), *word_lists(tree)]


def test_the_source_has_no_words():
    names = {path.relative_to(PACKAGE).as_posix(): path for path in PACKAGE.rglob("*.py")}
    found = [
        f"{name}:{line}: {words}"
        for name, path in sorted(names.items())
        if name not in NOT_PROSE
        for line, words in findings(path.read_text("utf-8"))
    ]
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    "source",
    [
        r'TOTAL = re.compile(r"\b(?:total|summe)\b")',
        r're.search(r"(?i)continued", text)',
        'JOINS = {"und", "oder", "sowie"}',
        'SMALL = "the with from".split()',
    ],
)
def test_words_are_found(source):
    assert findings(source)


def test_keys_of_the_lexicon_and_names_of_groups_are_no_words():
    assert not findings(r'PAGE = r"(?i)<common.page>\s*(?P<number>\d+)"')


def test_every_language_has_each_section():
    sections = {
        file.language: {key.partition(".")[0] for key, words in file.lists if words}
        for file in installed_files()
    }
    assert [code for code, own in sections.items() if own != sections["en"]] == []
