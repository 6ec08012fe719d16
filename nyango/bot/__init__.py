"""A player for the grid's stages. It knows things by their tags, and acts through commands alone.

What it sees (`eyes`, `scene`) gives the ways that are safe (`ways`) and the things worth doing
(`errands`, with `lines` and `ambush`). `player` picks one, unless a chance to attack comes first.
"""

from nyango.bot.player import Bot
from nyango.bot.random_input import Flailer
from nyango.bot.skills import KNACKS
from nyango.engine.core.mode import Goal, Player, Skill
from nyango.engine.core.random import Random, derive_seed


def player(skill: Skill, goal: Goal, seed: int) -> Player:
    random = Random(derive_seed(seed, "bot"))
    return Flailer(random) if skill == "random" else Bot(KNACKS[skill], goal, random)
