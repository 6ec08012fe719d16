"""A screen that a plugin adds, with no code for input."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal

import attrs

from nyango.engine.core.plugin import Declaration
from nyango.engine.view.drawables import Drawable
from nyango.engine.view.menu import Row


@attrs.frozen(eq=False, repr=False)
class Page(Declaration):
    """A screen that is reached from the title or from the pause menu. Its name is `page.ID`.

    Both functions are given `(rules, stage)`, where `stage` is None on the title screen. Each may
    also name the arguments `storage` and `records`. Neither may change the stage, as only commands
    are recorded.
    """

    rows: Callable[..., Sequence[Row]]
    """Asked again after each choice. What a choice changes in `storage` is kept."""
    where: Literal["title", "pause"] = "title"
    picture: Callable[..., Iterable[Drawable]] | None = None
    """Draws above the rows on each frame, from (0, 0). It may name `size`, and `now` in ticks."""
    height: int = 120
    """The picture's height in pixels, 160 at most. Its width is at least 220."""
