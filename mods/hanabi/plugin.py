"""Hanabi, a fireworks deck-builder. This module names all that the mod adds."""

from nyango import Goal, Mode, Player, Rules, Run, Skill, Stage, Storage, Table, View

from . import hooks
from .bot import Bot
from .config import Settings
from .input.controls import CONTROLS, MODE
from .night import Night
from .night_state import night_seed
from .picture import cover
from .picture.shapes import SHAPES, Shape
from .rules import spelling
from .rules.cards import Condition, DeckCard, FirstCard, Result, StartingDeck
from .rules.modifiers import Judge, Tool
from .rules.progress import Feats, Festival
from .rules.request import Place, Request
from .rules.tables import CONDITIONS, FIRST_DECK, RESULTS
from .rules.twist import Twist

__all__ = [
    "CONDITIONS",
    "CONTROLS",
    "FIRST_DECK",
    "RESULTS",
    "SHAPES",
    "Condition",
    "DeckCard",
    "FirstCard",
    "Judge",
    "Night",
    "Place",
    "Request",
    "Result",
    "Settings",
    "Shape",
    "StartingDeck",
    "Tool",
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

    def begin(self, run: Run) -> Stage:
        return run.rules.hooks.hanabi_menu(run=run) or Night(
            rules=run.rules,
            seed=night_seed(run, run.stage),
            run=run,
            number=run.stage,
            values=run.rules.values(run.stage),
        )

    def advance(self, run: Run, finished: Stage) -> None:
        festival = run.state(Festival)
        if finished.outcome == "lost" or festival.closed:
            run.outcome = "won" if self.is_won(run) else "lost"
        elif isinstance(finished, Night) and not festival.undecided:
            run.stage += 1

    def is_won(self, run: Run) -> bool:
        return run.state(Festival).won

    def remember(self, run: Run, storage: Storage) -> None:
        storage.state(Feats).keep_best(run.state(Feats))

    def cover(self, rules: Rules, size: tuple[int, int], now: float) -> View:
        return cover.draw(list(rules.table(Shape).values()), size, now)

    def bot(self, skill: Skill, goal: Goal, seed: int) -> Player:
        return Bot(skill, goal, seed)


HANABI = Hanabi(MODE)
TABLES = (
    Table(
        "hanabi_condition",
        Condition,
        texts=("hanabi.condition", "hanabi.condition_about"),
        warn=spelling.in_condition,
    ),
    Table("hanabi_result", Result, texts=("hanabi.result", "hanabi.result_about")),
    Table("hanabi_twist", Twist),
    Table("hanabi_first_card", FirstCard, warn=spelling.in_card),
    Table(
        "hanabi_deck",
        StartingDeck,
        texts=("hanabi.deck", "hanabi.deck_about"),
        warn=spelling.in_deck,
    ),
    Table("hanabi_tool", Tool, texts=("hanabi.tool", "hanabi.tool_about")),
    Table("hanabi_judge", Judge, texts=("hanabi.judge_about",)),
    Table("hanabi_shape", Shape, cosmetic=True, texts=("hanabi.shape",)),
)
