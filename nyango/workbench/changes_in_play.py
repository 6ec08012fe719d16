"""Finds what may change a setting, or switch a mechanic or a rule, while a run goes on."""

import ast
from collections.abc import Iterable, Iterator

import attrs

from nyango.engine.core.adjustments import switchable
from nyango.engine.core.rules import Rules
from nyango.engine.files.errors import Origin
from nyango.engine.files.messages import tr
from nyango.engine.grid.rule_language.amounts import Amount
from nyango.engine.grid.rule_language.edits import RuleEdits
from nyango.engine.grid.rule_language.rule import Rule
from nyango.engine.modding.discovery.mod import Mod


def changes_in_play(key: str, rules: Rules, installed: Iterable[Mod]) -> Iterator[str]:
    """Yields a line for each written rule that may, and for each line of code that seems to."""
    key = key.strip().lower()
    if key not in rules.schema and key not in switchable(rules):
        return
    for rule in rules.table(Rule).values():
        for clause in (each for each in rule.results if isinstance(each.value, RuleEdits)):
            for each in (each for each in clause.value.adjustments if each.key == key):
                is_sum = isinstance(each.value, Amount)
                yield tr(
                    "In play, {mod} does {result} {change} when {event} ({place})",
                    mod=rule.mod,
                    result=clause.term.id,
                    change=attrs.evolve(each, value=f"({each.value})") if is_sum else each,
                    event=rule.event.id,
                    place=rule.origin,
                )
    for mod in (mod for mod in installed if mod.id in rules.plugins and mod.kind == "code"):
        for place in _mentions(key, mod):
            yield tr("In play, the code of {mod} may change it ({place})", mod=mod.id, place=place)


def _mentions(key: str, mod: Mod) -> Iterator[Origin]:
    """Yields where a key is written out, in a mod that changes or switches anything at all."""
    nodes = [
        (path, node) for path in mod.code_files for node in ast.walk(ast.parse(path.read_bytes()))
    ]
    calls = [node for _, node in nodes if isinstance(node, ast.Call)]
    if not any(getattr(call.func, "attr", "") in ("change", "switch") for call in calls):
        return
    reads = (call for call in calls if getattr(call.func, "attr", "") in ("setting", "is_on"))
    read = {id(argument) for call in reads for argument in call.args}
    for path, node in nodes:
        if isinstance(node, ast.Constant) and node.value == key and id(node) not in read:
            yield Origin(path, node.lineno)
