"""Finds what is wrong with the rows that a data mod adds. Each yields a key and a message."""

from collections.abc import Iterable, Iterator

from nyango import BadInput, Change, Item, Operation, Rules, unknown

from .pairs import can_follow, can_test
from .rows import Condition, Design, Edits, Result, Trigger

Problems = Iterator[tuple[str, str]]
OPERATIONS: tuple[Operation, ...] = ("set", "add", "multiply")


def check_trigger(trigger: Trigger, rules: Rules) -> Problems:
    yield from _unknown("needs", "mechanic", trigger.needs, rules.plugins)
    if trigger.least and trigger.event not in ("stop", "defeat"):
        yield "least", "only the events 'stop' and 'defeat' have a count; take out 'least'"
    if trigger.causes and trigger.event not in ("hit", "defeat", "pickup", "hurt"):
        yield "causes", f"the event {trigger.event!r} has no cause; take out 'causes'"


def check_condition(condition: Condition, rules: Rules) -> Problems:
    if condition.least > condition.most:
        yield "least", "it can never hold; make 'least' no more than 'most'"


def check_result(result: Result, rules: Rules) -> Problems:
    if result.verb == "drop":
        yield from _unknown("item", "item", [result.item], rules.table(Item))


def check_design(design: Design, rules: Rules) -> Problems:
    pact = design.for_run
    yield from _unknown("needs", "mechanic", design.needs, rules.plugins)
    yield from _unknown("for_run", "mechanic", pact.disable, rules.plugins)
    if own := {"patrol", "patrol.charms"}.intersection(pact.disable):
        yield "for_run", f"a charm cannot switch off {min(own)!r}, which plays it; take that out"
    yield from _check_edits("held", design.held, rules)
    yield from _check_edits("for_run", pact, rules)
    if min(design.levels, default=1) < 1:
        yield "levels", "each of 'levels' must be 1 or more"
    if design.when or design.then:
        yield from _check_rule(design, rules)
    elif not design.has_text:
        yield "id", "it does nothing; give it 'when' and 'then', a 'power', 'held' or 'for_run'"


def _check_rule(design: Design, rules: Rules) -> Problems:
    if not (design.when and design.then):
        yield "id", 'a rule needs both halves: when = "dig" and then = { blast = 1 }'
        return
    triggers, conditions = rules.table(Trigger), rules.table(Condition)
    results = rules.table(Result)
    if missing := [
        *_unknown("when", "trigger", [design.when], triggers),
        *_unknown("condition", "condition", [design.condition], conditions),
        *_unknown("then", "result", design.then, results),
    ]:
        yield from missing
        return
    trigger = triggers[design.when]
    if not can_test(trigger, conditions[design.condition]):
        yield "condition", f"{design.condition!r} never matters on {trigger.id!r}; choose another"
    for name, units in design.then.items():
        if not 1 <= units <= 9:
            yield "then", f"{name!r} must have from 1 to 9 units, not {units}"
        elif not can_follow(trigger, results[name]):
            yield "then", f"{name!r} never matters on {trigger.id!r}; choose another"


def _check_edits(key: str, edits: Edits, rules: Rules) -> Problems:
    for operation in OPERATIONS:
        for name, value in getattr(edits, operation).items():
            try:
                rules.schema.checked(Change(name, value, operation))
            except BadInput as error:
                yield key, str(error)


def _unknown(key: str, what: str, names: Iterable[str], known: Iterable[str]) -> Problems:
    options = set(known)
    return ((key, unknown(what, name, options)) for name in names if name not in options)
