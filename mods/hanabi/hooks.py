"""The hooks that Hanabi offers to its own mechanics and to other mods."""

from collections.abc import Iterable

from nyango import Run, Stage, hookspec

from .rules.cards import Card, Result
from .rules.modifiers import Judge, Modifier
from .rules.request import Request
from .rules.twist import Twist


@hookspec(firstresult=True)
def hanabi_menu(run: Run) -> Stage | None:
    """Gives a menu to show before the night that the run has reached. It is asked again after."""


@hookspec(firstresult=True)
def hanabi_first_deck(run: Run) -> list[Card] | None:
    """Chooses the cards that a run starts with. With no answer, they are the first deck."""


@hookspec(firstresult=True)
def hanabi_twist(night: Stage) -> Twist | None:
    """Chooses the twist as a night is built. With no answer, the night has none."""


@hookspec(firstresult=True)
def hanabi_coming_twist(run: Run, number: int) -> Twist | None:
    """Tells the forecast which twist a night will have. It must change nothing."""


@hookspec(firstresult=True)
def hanabi_judge(run: Run, number: int) -> Judge | None:
    """Gives a night's judged rule, if any. The forecast asks too, so it must change nothing."""


@hookspec
def hanabi_night(night: Stage) -> None:
    """Tells that a night has been built, before its workshop opens."""


@hookspec
def hanabi_modifiers(night: Stage) -> Iterable[Modifier] | None:
    """Gives tools, or other modifiers, for the show that is about to start."""


@hookspec(firstresult=True)
def hanabi_request(night: Stage) -> Request | None:
    """Makes the crowd's request. It is asked as a hand is dealt, and when one has been met."""


@hookspec
def hanabi_result(night: Stage, result: Result, amount: int) -> None:
    """Tells of each result of a card whose condition held, with its N, after the card's bursts."""
