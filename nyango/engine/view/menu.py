"""A menu's rows as plain data."""

from collections.abc import Callable
from typing import NamedTuple

from nyango.engine.view.drawables import Words


class Row(NamedTuple):
    """One row of a menu."""

    label: str | Words
    activate: Callable[[], object] | None = None
    """Called when the row is chosen."""
    value: str | Words = ""
    adjust: Callable[[int], object] | None = None
    """Called with -1 or 1, for left or right."""
    on: bool | None = None
    """Shows a switch."""
    icon: str = ""
    about: str | Words = ""
    """Shown at the foot of the menu while the row has the focus."""
    detail: str | Words = ""
    """A paragraph within the row."""
    level: tuple[int, int] | None = None
    """Shows a slider at this step of so many, as in `(7, 10)`. Dragging it calls `adjust`."""
    keys: tuple[str, ...] = ()
    """Labels that are drawn as key caps, in place of the value."""
    buttons: tuple[str, ...] = ()
    """Labels that are drawn as a pad's buttons, in place of the value."""
