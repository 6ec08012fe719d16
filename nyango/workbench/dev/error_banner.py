"""The error that `--dev` shows over the game."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path

from nyango.engine.core.faults import blame, describe
from nyango.engine.files.errors import BadInput, Origin, Problem
from nyango.engine.view.drawables import Words


class ErrorBanner:
    """Holds the latest error, with the paths of the mods at `locations` shortened.

    `warn` is told each error in full, as the screen has room for only so much.
    """

    def __init__(
        self, locations: Callable[[], Iterable[Path]], warn: Callable[[str], None]
    ) -> None:
        self._locations, self._warn = locations, warn
        self.shown: tuple[Words, str] | None = None

    def show(self, heading: Words, error: BaseException, suspect: Path | str = "") -> None:
        """Shows an error until an edit is loaded. One that names no place is put on `suspect`."""
        placed = blame(error) or (error if isinstance(error, BadInput) else None)
        message = str(placed or Problem(describe(error), Origin(suspect)))
        short = message
        for folder in sorted({str(place.parent) for place in self._locations()}, reverse=True):
            short = short.replace(folder + os.sep, "")
        if not self.shown or self.shown[1] != short:
            self._warn(message)
        self.shown = heading, short
