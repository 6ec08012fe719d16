"""The cats that can go on patrol."""

from collections.abc import Mapping

from nyango import Rules, Run, Words, World, hookimpl, words

from .. import charms
from . import deals
from .route import Route, Stop
from .rows import Cat, text_of


def name(cat: Cat) -> Words:
    return text_of(cat.name, f"patrol.cat_name.{cat.id}")


def feat(cat: Cat) -> Words:
    return words(f"patrol.feat.{cat.feat}", n=cat.goal)


def badges(rules: Rules, cat: Cat) -> tuple[str, ...]:
    return (charms.icon(rules, charms.designed(cat.charm)),) if cat.charm else ()


def is_open(cat: Cat, best: Mapping[str, int]) -> bool:
    return best.get(cat.feat, 0) >= cat.goal


def start_with(run: Run, cat: Cat) -> list[Stop]:
    """Gives the run a cat and its start. Returns the menus that this leads to."""
    run.state(Route).cat = cat.id
    return deals.make(run, cat)


@hookimpl
def on_stage_start(world: World) -> None:
    if cat := world.rules.table(Cat).get(world.run.state(Route).cat):
        world.cat.sprite = cat.sprite
