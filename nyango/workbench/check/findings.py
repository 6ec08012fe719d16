"""Collects a check's results."""

import difflib
import re
from collections.abc import Iterable

from nyango.engine.files.errors import Origin, Problem
from nyango.engine.files.messages import tr


class Findings:
    """A check's problems, warnings and notes, each line once. Only problems fail it."""

    def __init__(self) -> None:
        self.problems: list[str] = []
        self.warnings: list[str] = []
        self.notes: list[str] = []

    def problem(self, message: object, origin: Origin | None = None) -> None:
        _add(self.problems, message, origin)

    def warn(self, message: object, origin: Origin | None = None) -> None:
        _add(self.warnings, message, origin)

    def lines(self) -> list[str]:
        warnings = (
            tr("warning: {line}", line=line) for line in sorted(self.warnings, key=_by_place)
        )
        return [*sorted(self.problems, key=_by_place), *warnings, *self.notes]


def nearest(name: str, known: Iterable[str], cutoff: float = 0.75) -> str | None:
    return next(iter(difflib.get_close_matches(name[:80], sorted(known), 1, cutoff)), None)


def did_you_mean(name: str, known: Iterable[str], cutoff: float = 0.75) -> str:
    close = nearest(name, known, cutoff)
    (table, _, own), (other, _, theirs) = name.rpartition("."), (close or "").rpartition(".")
    if table and table == other and not nearest(own, [theirs], 0.6):
        return ""  # They are alike only in the table that holds them.
    return tr(" (did you mean {nearest}?)", nearest=repr(close)) if close else ""


def _by_place(line: str) -> tuple[str, int]:
    place = re.match(r"(.*?)(?::(\d+))?: ", line)
    return (place[1], int(place[2] or 0)) if place else ("", 0)


def _add(lines: list[str], message: object, origin: Origin | None) -> None:
    for line in str(Problem(str(message), origin or Origin())).splitlines():
        if line not in lines:
            lines.append(line)
