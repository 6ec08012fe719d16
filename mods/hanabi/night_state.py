"""The state of one night, which the mechanics, the pictures and the bot read."""

from typing import Literal, NamedTuple

import attrs

from nyango import Run, Stage, Words, derive_seed, words

from .input.controls import MODE
from .input.shop_menu import ShopMenu
from .input.show_input import ShowInput
from .rules import scoring
from .rules.flight import Shell
from .rules.modifiers import Judge
from .rules.show import Burst, Show
from .rules.twist import Twist

WAITS_AT = 165
"""The lesson lets a shell that is higher than this come down, to where there is room to burst."""


class Outlook(NamedTuple):
    """What the workshop shows of a night."""

    number: int
    twist: Twist | None
    """None where it cannot be foreseen."""
    judge: Judge | None


class Closing(NamedTuple):
    """The scene that comes between the last burst and the result."""

    kind: Literal["farewell", "finale"]
    since: int
    until: int


@attrs.define(eq=False, kw_only=True)
class NightState(Stage):
    show: Show = attrs.field(init=False)
    shop_menu: ShopMenu | None = None
    """The build phase, while it lasts."""
    shell: Shell = attrs.Factory(Shell)
    show_input: ShowInput = attrs.Factory(ShowInput)
    judge: Judge | None = None
    forecast: list[Outlook] = attrs.Factory(list)
    """The nights after this one."""
    finale_ms: int = 0
    """How long the finale lasts, if clearing this night wins the festival."""
    teaches: bool = False
    flights: int = 0
    requests_met: int = 0
    colours: dict[str, int] = attrs.Factory(dict)
    """How many bursts each colour has had."""
    best_burst: Burst | None = None
    coins: int = 0
    """What the night has paid so far."""
    closing: Closing | None = None

    @property
    def target(self) -> int:
        return scoring.target(self.number, self.show.settings)

    @property
    def title(self) -> Words:
        return words("hanabi.night", number=self.number)

    @property
    def shell_waits(self) -> bool:
        """Whether the lesson holds the shell still, at the top of an arc of its first flight."""
        is_due = self.teaches and self.flights == 1 and bool(self.show.hand)
        return is_due and self.shell.flying and self.shell.vy >= 0 and self.shell.y >= WAITS_AT


def night_seed(run: Run, number: int) -> int:
    return derive_seed(run.seed, MODE, number)
