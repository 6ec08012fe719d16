"""Every message in the source can be said in Japanese."""

import ast
import errno
import json
import re
from functools import cache
from pathlib import Path
from string import Formatter

import pytest

import nyango
from nyango.engine.assets.typeface import typeface
from nyango.engine.files.folders import shipped
from nyango.engine.files.messages import recognised, set_language
from nyango.engine.grid.generation.draft import Guarantee
from nyango.engine.modding.built_in import built_in_plugins

PACKAGE = Path(nyango.__file__).parent
SHOWN = {"BadInput", "Problem", "Fault", "Hang", "TooLarge", "TooNew", "UnplayableError"}
SHOWN |= {"ValueError", "warn", "show", "problem", "report", "_report", "add_argument"}
PROSE = re.compile(r"[A-Za-z]{2}[,;:.]? | [A-Za-z]{2}")
COMMAND = re.compile(r"\s*nyango |\s*--")
PARTS = json.loads(
    (shipped("assets") / "messages" / "ja.json").read_bytes(), object_pairs_hook=list
)
ENTRIES = [[entry for _, group in groups for entry in group] for _, groups in PARTS]
MESSAGES, RECOGNISED, OS_ERRORS = map(dict, ENTRIES)


@cache
def sources():
    """The source, without what is written as a mod is and so cannot import `tr`."""
    paths = sorted(PACKAGE.rglob("*.py"))
    names = (path.relative_to(PACKAGE) for path in paths)
    own = (name for name in names if name.parts[0] != "plugins" and "templates" not in name.parts)
    return {name: ast.parse((PACKAGE / name).read_bytes()) for name in own}


def calls(tree, names):
    for node in ast.walk(tree):
        function = node.func if isinstance(node, ast.Call) else None
        if getattr(function, "id", getattr(function, "attr", "")) in names:
            yield node


def placeholders(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name is not None}


def bare_english(tree):
    """Returns the literal prose that reaches a user, directly or through a variable."""
    assigned = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
            assigned.setdefault(node.targets[0].id, []).append(node.value)

    def literals(node, seen):
        match node:
            case ast.Constant(str(text)):
                yield text
            case ast.JoinedStr(parts):
                yield "".join(getattr(p, "value", "") for p in parts if isinstance(p, ast.Constant))
            case ast.BinOp(one, _, other) | ast.IfExp(_, one, other):
                yield from (*literals(one, seen), *literals(other, seen))
            case ast.Name(name) if name not in seen:
                for value in assigned.get(name, ()):
                    yield from literals(value, {*seen, name})

    given = [
        value
        for call in calls(tree, SHOWN)
        for value in (*call.args, *(each.value for each in call.keywords))
    ]
    found = {text for value in given for text in literals(value, set())}
    return sorted(text for text in found if PROSE.search(text) and not COMMAND.match(text))


def test_the_catalogue_has_every_template_and_no_other():
    used = set()
    for path, tree in sources().items():
        for call in calls(tree, {"tr"}):
            place = f"{path}:{call.lineno}"
            assert isinstance(call.args[0], ast.Constant), f"{place}: give tr a literal"
            used.add(template := call.args[0].value)
            assert placeholders(template) == {each.arg for each in call.keywords}, place
    assert used - MESSAGES.keys() == set()
    assert MESSAGES.keys() - used == set()


def test_no_entry_is_written_twice():
    assert [len(dict(part)) for part in ENTRIES] == [len(part) for part in ENTRIES]


def test_a_translation_has_the_placeholders_of_its_template():
    assert [en for en, ja in MESSAGES.items() if placeholders(en) != placeholders(ja)] == []
    assert [en for en, ja in RECOGNISED.items() if placeholders(ja) - placeholders(en)] == []
    assert all(hasattr(errno, name) for name in OS_ERRORS)


def test_no_bare_english_reaches_a_user():
    found = {str(path): bare_english(tree) for path, tree in sources().items()}
    assert {path: texts for path, texts in found.items() if texts} == {}


@pytest.mark.parametrize(
    "code",
    [
        'raise BadInput("is too big")',
        'Problem(f"{name} is gone", origin)',
        'message = "is too big"\nwarn(message if big else other)',
    ],
)
def test_bare_english_is_noticed(code):
    assert bare_english(ast.parse(code))


def test_the_kinds_of_unknown_names_are_translated():
    firsts = [call.args[0] for tree in sources().values() for call in calls(tree, {"unknown"})]
    terms = {first.value for first in firsts if isinstance(first, ast.Constant)}
    assert terms - RECOGNISED.keys() == set()


def japanese_advice():
    set_language("ja")
    declared = [each for plugin in built_in_plugins() for each in plugin.declarations]
    return [recognised(each.advice) for each in declared if isinstance(each, Guarantee)]


def test_every_guarantee_brings_its_advice_in_japanese():
    assert {advice.isascii() for advice in japanese_advice()} == {False}


@pytest.mark.parametrize("font", ["small", "large"])
def test_the_font_has_every_letter(font):
    letters = set("".join([*MESSAGES.values(), *RECOGNISED.values(), *OS_ERRORS.values()]))
    letters |= set("".join(japanese_advice()))
    assert {letter for letter in letters if not typeface(font).has(letter)} == set()
