"""The choice of a street. Each card shows its twist, its enemies and its reward."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from nyango import Choice, MenuStage, Run, Setup, Words, words

from .. import charms
from ..run import advice, deals, streets
from ..run.rewards import claim
from ..run.route import Route, Street, district_number, district_of, is_boss, stop_next
from ..run.rows import Boss, Reward, StreetTwist

MOST_KINDS = 3
ICONS = {"crow": "icon.enemy", "dog": "medal_icon.dogs_first"}
"""For the enemies whose sheets have no clip `icon`."""


def choices(menu: MenuStage) -> Iterator[Choice]:
    run = menu.run
    stage = run.state(Route).cleared + 1
    boss = streets.boss_of(run.rules, run.seed, stage) if is_boss(stage) else None
    district = words(f"patrol.district.{district_of(run.rules, stage).id}")
    if boss:
        menu.text = words("patrol.street.boss", boss=words(boss.name))
    else:
        menu.text = words("patrol.street.where", n=district_number(stage), district=district)
    for number, street in enumerate(streets.streets_to(run, stage), 1):
        choice = Choice(
            f"street_{number}",
            words("tally.next"),
            partial(_take, street, stage),
            worth=advice.street(run, street),
        )
        if reward := run.rules.table(Reward).get(street.reward):
            choice = _with_reward(choice, reward, street.family)
        yield _to_boss(choice, boss) if is_boss(stage) else _with_stage(choice, run, stage, street)


def _take(street: Street, stage: int, menu: MenuStage) -> None:
    route = menu.run.state(Route)
    route.street = street
    if is_boss(stage):  # What it leads to lies on the way there.
        stop_next(menu.run, *claim(menu.run, street.reward))
    else:
        route.met.append(street.twist)


def _with_reward(choice: Choice, reward: Reward, family: str) -> Choice:
    kind = words(f"patrol.family.{family}")
    name = words(reward.name or f"patrol.reward.{reward.id}", family=kind)
    note = words(reward.note or f"patrol.reward_note.{reward.id}", family=kind)
    icon = charms.family_icon(family) if reward.leads_to == "family" else reward.icon
    return choice._replace(label=name, about=note, icon=icon)


def _to_boss(choice: Choice, boss: Boss | None) -> Choice:
    return choice._replace(badges=(boss.icon,)) if boss else choice


def _with_stage(choice: Choice, run: Run, stage: int, street: Street) -> Choice:
    rules = run.rules
    setup = Setup.of(stage, streets.plan_of(rules, run.seed, stage, street), rules)
    waves = setup.values.value("patrol.waves.count") if run.is_on("patrol.waves") else 1
    kinds = Counter(kind for kind in setup.enemies if "harmless" not in kind.tags).most_common()
    names: list[Words] = [
        words("patrol.street.enemy", name=words(f"patrol.enemy.{kind.id}"), n=count)
        for kind, count in kinds
    ]
    enemies = words("patrol.street.enemies", all=deals.listed(names, "patrol.and"), waves=waves)
    # The rarest come first, as they are what tells one street from another.
    badges = [ICONS.get(kind.id, f"{kind.sprite}.icon") for kind, _ in kinds[::-1][:MOST_KINDS]]
    twist = rules.table(StreetTwist).get(street.twist)
    return choice._replace(
        value=streets.twist_name(twist) if twist else "",
        about=deals.listed([setup.plan.note, enemies]),
        badges=(*badges, *([twist.icon] if twist else [])),
    )
