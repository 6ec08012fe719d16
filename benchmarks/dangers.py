"""Measures what `bot_dangers` is worth to the bot, against the giant crow and against bombs."""

from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext
from functools import partial
from itertools import product
from unittest.mock import patch

from benchmarks.balance import Way, play
from nyango.bot.measuring import Attempt, Figures
from nyango.engine.core.stage import Skill

SEEDS = range(10_001, 10_101)
SKILLS: list[Skill] = ["novice", "casual", "expert"]
FIGHTS = [
    (1, ("--mode", "giant_crow")),
    (3, ("--enable", "bomb_yarn", "--set", "bomb_yarn.hurts_cat=true")),
]


def fight(way: Way, told: bool, seed: int) -> Attempt:
    with nullcontext() if told else patch("nyango.bot.perception._as_masks", lambda *_: []):
        return play(way, seed)[0]


def main() -> None:
    with ProcessPoolExecutor() as pool:
        for (stage, args), skill, told in product(FIGHTS, SKILLS, (False, True)):
            way = Way(skill, stage, args=args)
            found = Figures.of(list(pool.map(partial(fight, way, told), SEEDS)))
            low, high = found.interval
            print(
                f"{way}, {'told' if told else 'untold'}: {found.rate:.1%} ({low:.0%}-{high:.0%}), "
                f"lives lost {found.lives_lost}",
                flush=True,
            )
