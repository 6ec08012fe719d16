"""A charm as it is offered, held and saved, and the rows that it stands for."""

from typing import NamedTuple

import attrs

from nyango import Rules

from .pairs import needs_of
from .rows import Condition, Design, Family, Result, Trigger

MOST_LEVELS = 3


@attrs.frozen
class Charm:
    """A designed charm has only its `design`, and a generated one only its rule."""

    design: str = ""
    trigger: str = ""
    condition: str = "always"
    results: tuple[tuple[str, int], ...] = ()
    level: int = 1

    @property
    def key(self) -> str:
        """What the collection and the balance report know it by."""
        return self.design or f"generated:{self.trigger}"


class Rule(NamedTuple):
    """A charm's rows, with the units that each result has at its level."""

    trigger: Trigger
    condition: Condition
    results: tuple[tuple[Result, int], ...]


def designed(design: str, level: int = 1) -> Charm:
    return Charm(design, level=level)


def designs(rules: Rules) -> dict[str, Design]:
    """Returns the designed charms that can be offered and held."""
    return {name: design for name, design in rules.table(Design).items() if not design.set_of}


def set_bonuses(rules: Rules) -> list[Design]:
    return [design for design in rules.table(Design).values() if design.set_of]


def design_of(rules: Rules, charm: Charm) -> Design | None:
    return rules.table(Design).get(charm.design)


def _spelt_out(rules: Rules, charm: Charm) -> Charm:
    if design := design_of(rules, charm):
        return Charm("", design.when, design.condition, tuple(design.then.items()), charm.level)
    return charm


def is_known(rules: Rules, charm: Charm) -> bool:
    """Returns whether its rows are there. A saved charm may have come from a mod that has gone."""
    return charm.design in rules.table(Design) or (
        charm.trigger in rules.table(Trigger)
        and charm.condition in rules.table(Condition)
        and all(name in rules.table(Result) for name, _ in charm.results)
    )


def rule_of(rules: Rules, charm: Charm) -> Rule | None:
    """Returns its rule, if it has one. Each upgrade goes to the first result that can grow."""
    charm = _spelt_out(rules, charm)
    if not charm.trigger:
        return None
    results = [(rules.table(Result)[name], units) for name, units in charm.results]
    growing = next((result for result, _ in results if result.most > 1), None)
    return Rule(
        rules.table(Trigger)[charm.trigger],
        rules.table(Condition)[charm.condition],
        tuple((each, units + (charm.level - 1) * (each is growing)) for each, units in results),
    )


def number_of(rules: Rules, charm: Charm) -> int:
    """Returns the number of its power or its edits, at its level."""
    design = design_of(rules, charm)
    return design.levels[: charm.level][-1] if design and design.levels else 1


def upgraded(rules: Rules, charm: Charm) -> Charm | None:
    """Returns the charm at its next level, or None if that would change nothing."""
    better = attrs.evolve(charm, level=charm.level + 1)
    before, after = ((rule_of(rules, each), number_of(rules, each)) for each in (charm, better))
    return better if better.level <= MOST_LEVELS and before != after else None


def family(rules: Rules, charm: Charm) -> Family:
    design = design_of(rules, charm)
    return design.family if design else rules.table(Trigger)[charm.trigger].family


def needs(rules: Rules, charm: Charm) -> set[str]:
    """Returns the mechanics that must be on for it to do all that it says."""
    design, rule = design_of(rules, charm), rule_of(rules, charm)
    needed = {*design.needs, *design.for_run.disable} if design else set()
    if rule:
        needed = needed.union(needs_of(rule.trigger), *(needs_of(row) for row, _ in rule.results))
    return needed
