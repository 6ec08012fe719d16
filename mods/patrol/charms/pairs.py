"""Which triggers, conditions and results can matter together, and what each needs."""

from .rows import Condition, Event, Measure, Result, Trigger, Verb

EVENT_NEEDS: dict[Event, str] = {
    "dash": "dash",
    "dash_end": "dash",
    "push": "yarn",
    "turn": "yarn",
    "stop": "yarn",
    "pair": "yarn",
    "line": "align",
    "dig": "sand",
    "tree": "tree",
}
VERB_NEEDS: dict[Verb, str] = {
    "kick": "yarn",
    "crumble": "sand",
    "shake": "tree",
    "haste": "dash",
    "time": "clock",
}
EVENTS_OF_VERB: dict[Verb, tuple[Event, ...]] = {
    "blast": ("defeat",),
    "strike": ("defeat",),
    "wound": ("defeat",),
    "trap": ("defeat",),
    "ghost": ("hit", "defeat"),
    "kick": ("push", "stop", "hit", "defeat"),
    "stun": ("stun",),
    "shove": ("stun",),
    "gather": ("stun",),
    "crumble": ("dig",),
    "shake": ("tree", "stun"),
    "drop": ("pickup",),
    "haste": ("dash", "dash_end"),
}
"""What each verb can set off in turn."""

_CAUSED_BY_CHARMS: tuple[Event, ...] = ("push", "stop", "dig", "tree", "hit", "stun", "defeat")
_ONLY_EVENTS_OF_MEASURE: dict[Measure, tuple[Event, ...]] = {
    # One that survives a hit is stunned by it, so only a defeat tells anything.
    "target_stunned": ("defeat",),
    "target_heavy": ("hit", "stun", "defeat"),
    "link": _CAUSED_BY_CHARMS,
}
_FIXED_AT: dict[Event, tuple[Measure, ...]] = {
    "start": ("enemies", "enemies_near", "seconds", "sand_beside", "from_rim"),
    "tree": ("from_rim", "sand_beside"),
    "hurt": ("enemies_near",),
}
"""What is the same every time, so that a condition on it would always or never hold."""
_ONLY_VERBS_AT: dict[Event, tuple[Verb, ...]] = {
    # Nobody is near yet.
    "start": ("slow", "decoy", "shield", "haste", "drop", "time", "koban", "heal"),
    # The enemies are held, and the stage is about to end unless a boss holds it.
    "line": ("strike", "koban", "heal"),
}
_NEVER_VERBS_AT: dict[Event, tuple[Verb, ...]] = {
    "hurt": ("shield", "heal"),
    "tree": ("shake", "trap", "decoy", "drop", "gather"),
    "stun": ("stun", "slow"),
    # A ball fills the cell.
    "stop": ("trap",),
    "pair": ("trap",),
}


def can_test(trigger: Trigger, condition: Condition) -> bool:
    """Returns whether the condition can both hold and fail as the trigger happens."""
    event = trigger.event
    return (
        event in _ONLY_EVENTS_OF_MEASURE.get(condition.measure, (event,))
        and condition.measure not in _FIXED_AT.get(event, ())
        and event not in condition.never_with
    )


def can_follow(trigger: Trigger, result: Result) -> bool:
    """Returns whether the result can do anything at the trigger's place and time."""
    event, verb = trigger.event, result.verb
    return (
        verb in _ONLY_VERBS_AT.get(event, (verb,))
        and verb not in _NEVER_VERBS_AT.get(event, ())
        and (verb != "wound" or event in ("hit", "stun"))
        and event not in result.never_with
    )


def can_combine(condition: Condition, result: Result) -> bool:
    """Returns whether the condition leaves the result anything to act on."""
    nobody_near = condition.measure == "enemies_near" and condition.most == 0
    needs_neighbours = result.verb in ("blast", "wound", "shove") or (
        result.verb == "stun" and result.reach <= 2
    )
    if result.verb == "heal":
        # A life on every stage would outweigh any other result, so it comes only at need.
        return condition.measure == "lives" and condition.most <= 2
    return not (nobody_near and needs_neighbours)


def needs_of(row: Trigger | Result) -> set[str]:
    """Returns the mechanics without which a row does nothing."""
    if isinstance(row, Trigger):
        return {*row.needs, EVENT_NEEDS.get(row.event, "")} - {""}
    return {VERB_NEEDS.get(row.verb, "")} - {""}
