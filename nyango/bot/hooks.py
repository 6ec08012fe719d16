"""The bot's hooks: how the grid gets its bot, and what plugins tell it.

An answer holds only what a player could see or has learnt from play, and changes nothing. Where
answers are dicts they are merged, and the latest mod's entry wins. A thing that none of them names
goes by its tags; see `tag_defaults`.
"""

from collections.abc import Iterable, Mapping

from nyango.bot.answers import Ability, Charge, Danger, Strike, Worth
from nyango.engine.core.plugin import Control, hookimpl, hookspec
from nyango.engine.core.random import Random, derive_seed
from nyango.engine.core.stage import Goal, Player, Skill
from nyango.engine.grid.actors import Actor, Hit
from nyango.engine.grid.geometry import Cell, Push
from nyango.engine.grid.kinds import Item, Tile
from nyango.engine.grid.world import World


@hookspec
def bot_dangers(world: World) -> Iterable[Danger] | None:
    """Query: return the cells that hurt the cat, or are shown to be about to. The bot avoids them.

    It acts on an answer one reaction time later. It avoids the touch of enemies without being told.
    """


@hookspec
def bot_charges(world: World) -> Mapping[Actor, Charge | None] | None:
    """Query: return each enemy that can charge, with the charge that it has begun or warned of.

    The bot acts on an answer one reaction time later. An entry overrides the tag `charger`.
    """


@hookspec
def bot_worth(world: World) -> Mapping[Item | Cell | Push, Worth] | None:
    """Query: return what each kind of item, each cell or each push is worth to the bot now.

    It fetches an item, pushes or digs a solid cell, and steps on any other. An entry overrides an
    item's tags, and that of an earlier mod.
    """


@hookspec
def bot_abilities(world: World) -> Mapping[Control | Tile, Ability | None] | None:
    """Query: return what each control or kind of tile would do now, or None for one that rests.

    An entry overrides the tags `burst`, `armed` and `stunner`, and that of an earlier mod.
    """


@hookspec
def bot_strikes(world: World) -> Iterable[Strike] | None:
    """Query: return the attacks that the cat could make now, besides a ball's roll and melee.

    The bot makes one when it expects an enemy in its cells, unless its control rests.
    """


@hookspec
def bot_holds_fire(world: World, hit: Hit) -> bool | None:
    """Query: return True if a player could see that this hit by a ball would come to nothing.

    The bot does not push a ball for such a hit.
    """


@hookspec
def bot_advice(world: World) -> str | None:
    """Query: return `long_line`, `shelter` or `fight`, if a good player would do that now.

    With the first two, the bot goes for a line of four however large the crowd. With `shelter` it
    first waits by a tile that stuns. With `fight` it gives up lines for the rest of the stage, and
    spares no enemy. It acts on an answer one reaction time later.
    """


@hookspec
def bot_time_left(world: World) -> int | None:
    """Query: return the ticks until time runs out. The bot hurries as the least answer gets low."""


@hookimpl
def make_bot(skill: Skill, goal: Goal, seed: int) -> Player:
    # Most runs have no bot, and start sooner without it.
    from nyango.bot.player import Bot
    from nyango.bot.random_input import RandomPlayer
    from nyango.bot.skills import SKILL_LEVELS

    random = Random(derive_seed(seed, "bot"))
    if skill == "random":
        return RandomPlayer(random)
    return Bot(SKILL_LEVELS[skill], goal, random).command
