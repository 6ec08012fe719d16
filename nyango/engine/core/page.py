"""A screen of rows that a plugin adds, with no drawing or input code."""

from collections.abc import Callable, Sequence
from typing import Literal

import attrs

from nyango.engine.core.plugin import Declaration
from nyango.engine.core.rules import Rules
from nyango.engine.core.stage import Stage
from nyango.engine.view.menu import Row


@attrs.frozen(eq=False, repr=False)
class Page(Declaration):
    """A screen of rows, reached from the title or from the pause menu. Its name is `page.ID`.

    `rows(rules, stage)` is asked again after each choice; `stage` is None on the title screen.
    It must not change the stage, as only commands are recorded.
    """

    rows: Callable[[Rules, Stage | None], Sequence[Row]]
    where: Literal["title", "pause"] = "title"
