"""What the bot expects of a charm, beside those that it holds."""

from math import fsum

from nyango import Run

from .charm import Charm, Rule, design_of, family, needs, rule_of, set_bonuses
from .offers import budget, can_matter
from .pairs import EVENTS_OF_VERB
from .pouch import held
from .rows import Event, Power, Verb

VERB_WORTH: dict[Verb, float] = {
    "strike": 5.5, "blast": 5.5, "ghost": 5.5, "trap": 5, "wound": 5, "heal": 5, "shield": 3.5,
    "stun": 3.5, "drop": 3, "kick": 3, "slow": 3, "decoy": 2.5, "shove": 2.5, "koban": 2.5,
}  # fmt: skip
OTHER_VERB_WORTH = 1.5
EVENTS_OF_POWER: dict[Power, tuple[Event, ...]] = {
    "rebound": ("turn", "stop", "hit"),
    "pull": ("push", "stop", "hit"),
    "seek": ("turn", "hit"),
    "sweep": ("hit", "defeat"),
    "web": ("stun",),
    "ram": ("dig", "stun"),
    "slash": ("defeat",),
    "burrow": ("dig",),
    "corner": ("line",),
    "gap": ("line",),
    "wire": ("defeat",),
}
LEVEL_WORTH = 0.4
STEP_SHARE = 0.4
LINK_WORTH = 0.3
WASTED_WORTH = 0.5
HELD_PACT_WORTH = 3
"""The pact lasts anyway, so only the charm's rule is at stake."""


def worth(run: Run, charm: Charm, without: int | None = None) -> float:
    """Returns about 1 to 10. The slot `without` is taken to be empty."""
    rules, design = run.rules, design_of(run.rules, charm)
    others = [each for slot, each in enumerate(held(run)) if slot != without]
    is_held_pact = design and design.is_pact and charm.key in {each.key for each in held(run)}
    if not (is_held_pact or can_matter(run, charm)):
        return WASTED_WORTH
    rule = rule_of(rules, charm)
    total = design.worth if design else _generated_worth(rule)
    if is_held_pact:
        total = min(total, HELD_PACT_WORTH)
    total *= 1 + LEVEL_WORTH * (charm.level - 1)
    for other in others:
        total += LINK_WORTH * (_sets_off(run, charm, other) + _sets_off(run, other, charm))
        if design and not is_held_pact and needs(rules, other) & {*design.for_run.disable}:
            total -= 3
    return max(total + _toward_set(run, charm, others), WASTED_WORTH)


def _toward_set(run: Run, charm: Charm, others: list[Charm]) -> float:
    """Returns a set bonus's worth if the charm makes the set, and a share if it is a step to it."""
    own = family(run.rules, charm)
    count = 1 + sum(family(run.rules, other) == own for other in others)
    return fsum(
        row.worth * (1 if count == row.set_of else STEP_SHARE)
        for row in set_bonuses(run.rules)
        if row.family == own and 1 < count <= row.set_of
    )


def _generated_worth(rule: Rule | None) -> float:
    assert rule
    spent = [(result.cost * units, result.verb) for result, units in rule.results]
    weighted = sum(cost * VERB_WORTH.get(verb, OTHER_VERB_WORTH) for cost, verb in spent)
    funds = max(budget(rule.trigger, rule.condition), 1)
    return min(weighted / funds, 7) * (1 if rule.condition.measure == "nothing" else 0.8)


def _sets_off(run: Run, charm: Charm, other: Charm) -> bool:
    design, rule = design_of(run.rules, charm), rule_of(run.rules, charm)
    events = {*EVENTS_OF_POWER.get(design.power, ())} if design else set()
    if rule:
        events.update(*(EVENTS_OF_VERB.get(result.verb, ()) for result, _ in rule.results))
    waiting, its_design = rule_of(run.rules, other), design_of(run.rules, other)
    if its_design and its_design.power in ("echo", "pounce"):
        return bool(rule) if its_design.power == "echo" else "stun" in events
    return waiting is not None and waiting.trigger.event in {*events, "charm"}
