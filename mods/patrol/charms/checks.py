"""Finds what is wrong with the rows that a data mod adds. Each yields a key and a message."""

from collections.abc import Iterable, Iterator

from nyango import BadInput, Change, Item, Operation, Rules, translated, unknown

from .pairs import can_follow, can_test
from .rows import Condition, Design, Edits, Result, Trigger

Problems = Iterator[tuple[str, str]]
OPERATIONS: tuple[Operation, ...] = ("set", "add", "multiply")


def check_trigger(trigger: Trigger, rules: Rules) -> Problems:
    yield from _unknown("needs", "mechanic", trigger.needs, rules.plugins)
    if trigger.least and trigger.event not in ("stop", "defeat"):
        yield _problem(
            "least",
            "only the events 'stop' and 'defeat' have a count; take out 'least'",
            ja="回数があるイベントは 'stop' と 'defeat' だけです。'least' を消してください。",
        )
    if trigger.causes and trigger.event not in ("hit", "defeat", "pickup", "hurt"):
        yield _problem(
            "causes",
            f"the event {trigger.event!r} has no cause; take out 'causes'",
            ja=f"イベント {trigger.event!r} に原因はありません。'causes' を消してください。",
        )


def check_condition(condition: Condition, rules: Rules) -> Problems:
    if condition.least > condition.most:
        yield _problem(
            "least",
            "it can never hold; make 'least' no more than 'most'",
            ja="この条件は成り立ちません。'least' を 'most' 以下にしてください。",
        )


def check_result(result: Result, rules: Rules) -> Problems:
    if result.verb == "drop":
        yield from _unknown("item", "item", [result.item], rules.table(Item))


def check_design(design: Design, rules: Rules) -> Problems:
    pact = design.for_run
    yield from _unknown("needs", "mechanic", design.needs, rules.plugins)
    yield from _unknown("for_run", "mechanic", pact.disable, rules.plugins)
    if own := {"patrol", "patrol.charms"}.intersection(pact.disable):
        yield _problem(
            "for_run",
            f"a charm cannot switch off {min(own)!r}, which plays it; take that out",
            ja=f"お守りを動かす {min(own)!r} はオフにできません。消してください。",
        )
    yield from _check_edits("held", design.held, rules)
    yield from _check_edits("for_run", pact, rules)
    if min(design.levels, default=1) < 1:
        yield _problem(
            "levels",
            "each of 'levels' must be 1 or more",
            ja="'levels' はどれも1以上にしてください。",
        )
    if design.when or design.then:
        yield from _check_rule(design, rules)
    elif not design.has_text:
        yield _problem(
            "id",
            "it does nothing; give it 'when' and 'then', a 'power', 'held' or 'for_run'",
            ja="何も起きません。'when' と 'then' か、'power'、'held'、'for_run' を書いてください。",
        )


def _check_rule(design: Design, rules: Rules) -> Problems:
    if not (design.when and design.then):
        yield _problem(
            "id",
            'a rule needs both halves: when = "dig" and then = { blast = 1 }',
            ja='when = "dig" と then = { blast = 1 } のように、両方を書いてください。',
        )
        return
    triggers, conditions = rules.table(Trigger), rules.table(Condition)
    results = rules.table(Result)
    if missing := [
        *_unknown("when", translated("trigger", ja="きっかけ"), [design.when], triggers),
        *_unknown("condition", "condition", [design.condition], conditions),
        *_unknown("then", translated("result", ja="効果"), design.then, results),
    ]:
        yield from missing
        return
    trigger = triggers[design.when]
    if not can_test(trigger, conditions[design.condition]):
        yield "condition", _never_matters(design.condition, trigger)
    for name, units in design.then.items():
        if not 1 <= units <= 9:
            yield _problem(
                "then",
                f"{name!r} must have from 1 to 9 units, not {units}",
                ja=f"{name!r} の量は {units} ではなく、1から9にしてください。",
            )
        elif not can_follow(trigger, results[name]):
            yield "then", _never_matters(name, trigger)


def _problem(key: str, english: str, ja: str) -> tuple[str, str]:
    return key, translated(english, ja=ja)


def _never_matters(name: str, trigger: Trigger) -> str:
    return translated(
        f"{name!r} never matters on {trigger.id!r}; choose another",
        ja=f"{name!r} は {trigger.id!r} と組んでも意味がありません。別のものを選んでください。",
    )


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
