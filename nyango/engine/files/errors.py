"""Errors in what a user wrote, with their places and suggestions."""

import difflib
from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from nyango.engine.files.messages import joined, reason_of, recognised, tr

MOST_PROBLEMS = 20
"""How many are reported at once. Finding the nearest name for each takes time."""
MOST_CHOICES = 40


class Origin(NamedTuple):
    """Where something was written: a file and a line, or a name such as `--set`."""

    file: Path | str = ""
    line: int = 0

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else str(self.file)


class Problem(NamedTuple):
    """One mistake, and where it is."""

    message: str
    origin: Origin = Origin()

    def __str__(self) -> str:
        return joined(": ", [self.origin, self.message]) if self.origin.file else str(self.message)


class BadInput(Exception):
    """A mistake in what a user wrote. It is shown as a message, never as a traceback."""

    def __init__(self, message: str | Iterable[Problem], origin: Origin | None = None) -> None:
        found = [Problem(message, origin or Origin())] if isinstance(message, str) else message
        self.problems = list(islice(found, MOST_PROBLEMS))
        super().__init__(joined("\n", self.problems))


def unreadable(path: Path, error: OSError) -> BadInput:
    message = tr("cannot be read ({reason}); check the path", reason=reason_of(error))
    return BadInput(message, Origin(path))


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """Returns a message that `name` is an unknown `what`, with the nearest known name."""
    options = sorted(set(known))
    what = recognised(what)
    sought = name[:80].lower()
    # Such as a setting without its mod's id.
    close = [option for option in options if option.endswith(f".{sought}")]
    if len(close) == 1 or (close := difflib.get_close_matches(sought, options, 1, cutoff=0.62)):
        return tr(
            "unknown {what} {name}; did you mean {nearest}?",
            what=what,
            name=repr(name[:80]),
            nearest=repr(close[0]),
        )
    if not options:
        return tr(
            "unknown {what} {name}; there are none to choose from", what=what, name=repr(name[:80])
        )
    if len(options) > MOST_CHOICES:
        return tr(
            "unknown {what} {name}; check the spelling, and that any mod that has it is on",
            what=what,
            name=repr(name[:80]),
        )
    return tr(
        "unknown {what} {name}; choose from {options}",
        what=what,
        name=repr(name[:80]),
        options=", ".join(options),
    )


def printable(text: str) -> str:
    """Escapes control characters, so that a user's text cannot steer a terminal."""
    escaped = "".join(
        letter if letter.isprintable() or letter in "\n\u3000" else ascii(letter)[1:-1]
        for letter in text
    )
    return text if escaped == text else escaped  # A message goes on following the language.
