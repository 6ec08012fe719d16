"""The bot's hooks: how the grid gets its player, and what plugins tell it."""

from nyango.engine.core.mode import Goal, Player, Skill
from nyango.engine.core.plugin import hookimpl
from nyango.engine.core.random import Random, derive_seed


@hookimpl
def make_bot(skill: Skill, goal: Goal, seed: int) -> Player:
    # Most runs have no bot, and start sooner without it.
    from nyango.bot.player import Bot
    from nyango.bot.random_input import Flailer
    from nyango.bot.skills import KNACKS

    random = Random(derive_seed(seed, "bot"))
    return Flailer(random) if skill == "random" else Bot(KNACKS[skill], goal, random)
