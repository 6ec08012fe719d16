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
