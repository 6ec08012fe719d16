"""Finds what is wrong with the rows of charms that a data mod adds."""

from nyango import Item, Rules, translated

from ..edits import changes_of
from ..problems import Problems, refused_change, unknown_names
from .pairs import can_follow, can_test
from .rows import Condition, Design, Result, Trigger


def check_trigger(trigger: Trigger, rules: Rules) -> Problems:
    yield from unknown_names("needs", "mechanic", trigger.needs, rules.plugins)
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
        yield from unknown_names("item", "item", [result.item], rules.table(Item))


def check_design(design: Design, rules: Rules) -> Problems:
    pact = design.for_run
    yield from unknown_names("needs", "mechanic", design.needs, rules.plugins)
    yield from unknown_names("for_run", "mechanic", pact.disable, rules.plugins)
    if own := {"patrol", "patrol.charms"}.intersection(pact.disable):
        yield _problem(
            "for_run",
            f"a charm cannot switch off {min(own)!r}, which plays it; take that out",
            ja=f"お守りを動かす {min(own)!r} はオフにできません。消してください。",
        )
    for key, edits in (("held", design.held), ("for_run", pact)):
        for change in changes_of(edits):
            yield from refused_change(key, change, rules)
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
        *unknown_names("when", translated("trigger", ja="きっかけ"), [design.when], triggers),
        *unknown_names("condition", "condition", [design.condition], conditions),
        *unknown_names("then", translated("result", ja="効果"), design.then, results),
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
