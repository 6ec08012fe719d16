"""Gives each night a twist, so that no one deck is always the best."""

from itertools import permutations
from typing import Any

from nyango import Stage, hookimpl, setting, settings

from ..rules.cards import PLAIN_COLOURS
from ..rules.twist import CALM, Twist

ICON = "hanabi_icon.twists"


def _leaning(name: str, up: float, down: float) -> list[Twist]:
    twists = []
    for liked, disliked in permutations(PLAIN_COLOURS, 2):
        rates: dict[str, Any] = {liked: up, disliked: down}
        twists.append(Twist(f"{liked}_{name}_{disliked}", **rates))
    return twists


TWISTS = (
    *_leaning("over", 1.5, 0.5),
    *_leaning("not", 2, 0),
    # Ten bursts fall far short of the later targets, so there it would end a run by chance alone.
    Twist("limit", burst_limit=10, last_night=3),
    CALM,
)


@settings
class Settings:
    only: str = setting("", "The id of a twist for every night, such as none; empty for random")


@hookimpl
def hanabi_twist(night: Stage) -> Twist:
    if only := night.settings(Settings).only:
        return night.rules.find(Twist, only)
    twists = night.rules.table(Twist).values()
    return night.random("twist").choice([each for each in twists if each.can_fall_on(night.number)])
