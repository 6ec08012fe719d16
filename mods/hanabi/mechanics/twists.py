"""Each night has a twist, so that no one deck is always the best."""

from itertools import permutations

from nyango import Stage, hookimpl, setting, settings

from ..rules.cards import PLAIN_COLOURS
from ..rules.twist import CALM, Twist

ICON = "hanabi_icon.twists"


def _leaning(name: str, up: float, down: float) -> list[Twist]:
    return [
        Twist(f"{liked}_{name}_{disliked}", *(rates.get(each, 1.0) for each in PLAIN_COLOURS))  # type: ignore[arg-type]
        for liked, disliked in permutations(PLAIN_COLOURS, 2)
        for rates in [{liked: up, disliked: down}]
    ]


TWISTS = (*_leaning("over", 1.5, 0.5), *_leaning("not", 2, 0), Twist("limit", burst_limit=10), CALM)


@settings
class Settings:
    only: str = setting("", "The id of a twist for every night, such as none; empty for random")


@hookimpl
def hanabi_twist(night: Stage) -> Twist:
    if only := night.settings(Settings).only:
        return night.rules.find(Twist, only)
    twists = night.rules.table(Twist).values()
    return night.random("twist").choice([twist for twist in twists if twist.drawn])
