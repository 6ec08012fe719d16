"""Hanabi, a fireworks deck-builder. This module names all that the mod adds."""

from nyango import Goal, Mode, Player, Rules, Run, Skill, Table, View, derive_seed

from . import hooks
from .bot import Bot
from .config import Settings
from .input.controls import CONTROLS, MODE
from .night import Night
from .picture import cover
from .picture.shapes import SHAPES, Shape
from .rules.cards import Condition, FirstCard, Result
from .rules.tables import CONDITIONS, FIRST_DECK, RESULTS
from .rules.twist import Twist

__all__ = [
    "CONDITIONS",
    "CONTROLS",
    "FIRST_DECK",
    "RESULTS",
    "SHAPES",
    "Condition",
    "FirstCard",
    "Night",
    "Result",
    "Settings",
    "Shape",
    "Twist",
    "hooks",
]


class Hanabi(Mode):
    portrait_only = True
    fills_screen = True
    takes_pointer = True
    hides_buttons = True
    hides_hints = True
    hides_grid_help = True
    standalone = True

    def begin(self, run: Run) -> Night:
        return Night(
            rules=run.rules,
            seed=derive_seed(run.seed, MODE, run.stage),
            run=run,
            number=run.stage,
            values=run.rules.values(run.stage),
        )

    def cover(self, rules: Rules, size: tuple[int, int], now: float) -> View:
        return cover.draw(list(rules.table(Shape).values()), size, now)

    def bot(self, skill: Skill, goal: Goal, seed: int) -> Player:
        return Bot(skill, goal, seed)


HANABI = Hanabi(MODE)
TABLES = (
    Table("hanabi_condition", Condition),
    Table("hanabi_result", Result),
    Table("hanabi_twist", Twist),
    Table("hanabi_first_card", FirstCard),
    Table("hanabi_shape", Shape, cosmetic=True),
)
