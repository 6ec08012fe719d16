"""Menus as plain data, so that a plugin can add a screen with no drawing or input code."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

import attrs

from nyango.engine.kernel.plugin import Declaration
from nyango.engine.kernel.rules import Rules
from nyango.engine.kernel.stage import Stage
from nyango.engine.kernel.view import Words


class Row(NamedTuple):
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


@attrs.frozen(eq=False, repr=False)
class Page(Declaration):
    """A screen of rows, reached from the title or from the pause menu. Its name is `page.ID`.

    `rows(rules, stage)` is asked again after each choice; `stage` is None on the title screen.
    It must not change the stage, as only commands are recorded.
    """

    rows: Callable[[Rules, Stage | None], Sequence[Row]]
    where: Literal["title", "pause"] = "title"
