"""The hooks that Hanabi offers to its own mechanics and to other mods."""

from nyango import Stage, hookspec

from .rules.cards import Result
from .rules.twist import Twist


@hookspec(firstresult=True)
def hanabi_twist(night: Stage) -> Twist | None:
    """Chooses the twist as a night is built. With no answer, the night has none."""


@hookspec
def hanabi_result(night: Stage, result: Result, amount: int) -> None:
    """Tells of each result of a card whose condition held, with its N, after the card's bursts."""
