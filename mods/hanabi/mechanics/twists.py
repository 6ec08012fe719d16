"""Gives each night a twist, so that no one deck is always the best."""

from itertools import permutations
from typing import Any

from nyango import Random, Run, Stage, derive_seed, hookimpl, setting, settings

from ..night_state import night_seed
from ..rules.cards import PLAIN_COLOURS
from ..rules.twist import CALM, Twist

ICON = "hanabi_icon.twists"
STREAM = "twist"


def _leaning(name: str, up: float, down: float) -> list[Twist]:
    twists = []
    for liked, disliked in permutations(PLAIN_COLOURS, 2):
        rates: dict[str, Any] = {liked: up, disliked: down}
        twists.append(Twist(f"{liked}_{name}_{disliked}", **rates))
    return twists


TWISTS = (
    *_leaning("over", 1.5, 0.5),
    *_leaning("not", 2, 0),
    # Ten bursts are the whole first deck. From the second night they are half of it or so, and
    # are doubled to make up for that. After the third, the limit would end a run by chance alone.
    Twist("limit", 2, 2, 2, 2, burst_limit=10, first_night=2, last_night=3),
    CALM,
)


@settings
class Settings:
    only: str = setting("", "The id of a twist for every night, such as none; empty for random")


@hookimpl
def hanabi_twist(night: Stage) -> Twist:
    return _drawn(night.run, night.settings(Settings), night.number, night.random(STREAM))


@hookimpl
def hanabi_coming_twist(run: Run, number: int) -> Twist:
    # This is the stream that the night will have, before anything has been drawn from it.
    random = Random(derive_seed(night_seed(run, number), STREAM))
    return _drawn(run, run.rules.values(number)[Settings], number, random)


def _drawn(run: Run, config: Settings, number: int, random: Random) -> Twist:
    if config.only:
        return run.rules.find(Twist, config.only)
    twists = [each for each in run.rules.table(Twist).values() if each.can_fall_on(number)]
    if run.rules.hooks.hanabi_judge(run=run, number=number):
        # A judge and a worthless colour together would end a good run by chance.
        twists = [each for each in twists if all(by for _, by in each.multipliers)] or twists
    return random.choice(twists)
