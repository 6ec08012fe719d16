"""Draws the streets that a patrol can take, and makes the plan of each."""

from collections.abc import Collection, Iterable, Iterator
from math import fsum
from typing import TypeVar

from nyango import Change, Random, Rules, Run, StagePlan, Twist, Words, derive_seed, words

from .. import charms
from ..edits import OPERATIONS
from .route import (
    DISTRICT_STAGES,
    MODE,
    Route,
    Street,
    district_number,
    district_of,
    is_boss,
    level_changes,
)
from .rows import Boss, Drawn, Gang, Place, Reward, StreetTwist, text_of

D = TypeVar("D", bound=Drawn)
OFF = ("koban",)
"""Its bonus stage has no place in a patrol, whose koban are money."""


def draw(
    rules: Rules, stage: int, random: Random, rows: Iterable[D], avoid: Collection[str] = ()
) -> D | None:
    """Draws by weight a row that suits a stage, and one to `avoid` only for want of others."""
    district = district_number(stage)
    suited = [
        row
        for row in rows
        if row.weight > 0
        and district in (row.districts or [district])
        and rules.plugins.keys() >= set(row.needs)
    ]
    suited = [row for row in suited if row.id not in avoid] or suited
    left = random.fraction() * fsum(row.weight for row in suited)
    for row in suited:
        if (left := left - row.weight) < 0:
            return row
    return suited[-1] if suited else None


def streets_to(run: Run, stage: int) -> list[Street]:
    """Returns the ways to a stage: two into a district, and otherwise three."""
    rules, random = run.rules, Random(derive_seed(run.seed, "streets", stage))
    if is_boss(stage):
        return [Street(reward=row.id) for row in rewards(rules, "before_boss")] or [Street()]
    found: list[Street] = []

    def another(rows: Iterable[Drawn], part: str, avoid: Iterable[str] = ()) -> str:
        taken = [*avoid, *(getattr(street, part) for street in found)]
        row = draw(rules, stage, random, rows, taken)
        return row.id if row else ""

    route, ends = run.state(Route), rewards(rules, "street")
    twists = [row for row in rules.table(StreetTwist).values() if _can_come(row, rules)]
    for _ in range(2 if stage % DISTRICT_STAGES == 1 else 3):
        # The first always leads to a charm, so that a build can grow on every stage.
        wanted = ends if found else [row for row in ends if row.leads_to == "family"] or ends
        street = Street(
            place=random.choice(district_of(rules, stage).places),
            gang=another(rules.table(Gang).values(), "gang", [route.street.gang]),
            twist=another(twists, "twist", route.met),
            reward=another(wanted, "reward"),
            family=_family(run, random),
        )
        found.append(street)
    return random.shuffled(found)


def rewards(rules: Rules, when: str) -> list[Reward]:
    return [row for row in rules.table(Reward).values() if row.when == when]


def boss_of(rules: Rules, seed: int, stage: int) -> Boss | None:
    """Returns the boss of a stage's district, unless the mechanics of all are off."""
    district = district_number(stage)
    bosses = [
        row
        for row in rules.table(Boss).values()
        if row.district == district and rules.plugins.keys() >= set(row.needs)
    ]
    return Random(derive_seed(seed, "boss", district)).choice(bosses) if bosses else None


def plan_of(rules: Rules, seed: int, stage: int, street: Street) -> StagePlan:
    """Returns a stage's plan. Rows that the street names but the rules lack are left out."""
    if is_boss(stage) and (boss := boss_of(rules, seed, stage)):
        return arena_of(rules, boss)
    district, twist = district_of(rules, stage), rules.table(StreetTwist).get(street.twist)
    place, steps = street.place or district.places[0], (stage - 1) % DISTRICT_STAGES
    growth = (Change(key, amount * steps, "add") for key, amount in district.growth.items())
    rows = rules.table(Place).get(place), district, *parts_of(rules, street)
    return StagePlan(
        place=place,
        name=twist_name(twist) if twist else "",
        note=twist_note(twist, rules) if twist else "",
        changes=_in_order(level_changes(rules), *(row.changes() for row in rows if row), growth),
        disable=OFF,
        twist=rules.table(Twist).get(twist.twist) if twist else None,
        by=MODE,
    )


def arena_of(rules: Rules, boss: Boss) -> StagePlan:
    return StagePlan(
        place=boss.place,
        name=words(boss.name),
        note=boss.note and words(boss.note),
        changes=_in_order(level_changes(rules), boss.changes()),
        disable=OFF,
        board=boss.board,
        by=MODE,
    )


def parts_of(rules: Rules, street: Street) -> Iterator[Drawn]:
    gang, twist = rules.table(Gang).get(street.gang), rules.table(StreetTwist).get(street.twist)
    return filter(None, (gang, twist, rules.table(Reward).get(street.reward)))


def twist_name(row: StreetTwist) -> Words:
    return text_of(row.name, f"patrol.twist.{row.id}")


def twist_note(row: StreetTwist, rules: Rules) -> str | Words:
    borrowed = rules.table(Twist).get(row.twist)
    return borrowed.note if borrowed else text_of(row.note, f"patrol.twist_note.{row.id}")


def _can_come(row: StreetTwist, rules: Rules) -> bool:
    if not row.twist:
        return True
    borrowed = rules.table(Twist).get(row.twist)
    return borrowed is not None and rules.plugins.keys() >= set(borrowed.needs)


def _family(run: Run, random: Random) -> str:
    """Draws a family of charms, leaning toward those that the cat has begun to gather."""
    gathered = [charms.family(run.rules, charm) for charm in charms.held(run)]
    return random.choice([*charms.FAMILIES, *gathered, *gathered])


def _in_order(*groups: Iterable[Change]) -> tuple[Change, ...]:
    """Puts every `set` before every sum and product, so that no row undoes another's."""
    changes = (change for group in groups for change in group)
    return tuple(sorted(changes, key=lambda change: OPERATIONS.index(change.operation)))
