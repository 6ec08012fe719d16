"""A profile's finished daily runs.

Each is a replay whose name gives its day, outcome and score. So a calendar reads no file, and two
copies of the game never write the same one.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from nyango.engine.files.names import RUN_NAME, mode_folder, names_in
from nyango.engine.replay.recording import SUFFIX, Recording
from nyango.engine.storage.data_folder import DataFolder

_FILE = re.compile(rf"(\d{{4}}-\d\d-\d\d)_(won|lost)_(-?\d+)_({RUN_NAME.pattern})", re.ASCII)


class Try(NamedTuple):
    """One finished run of a day, as far as its file's name tells."""

    number: int
    """Its place among the day's tries, in the order in which they were begun."""
    score: int
    won: bool
    run: str
    path: Path


class Dailies:
    """The `daily` folder of one profile."""

    def __init__(self, data_folder: DataFolder, folder: Path) -> None:
        self._data_folder, self._folder = data_folder, folder

    def path_for(self, day: date, name: str, recording: Recording) -> Path:
        # Under its lasting id, a run that is finished again from a copy of its save is one try.
        run = recording.tape.run_id if RUN_NAME.fullmatch(recording.tape.run_id) else name
        file = f"{day}_{recording.summary.outcome}_{recording.summary.score}_{run}{SUFFIX}"
        return self._folder / mode_folder(recording.rule_set.mode) / file

    def modes(self) -> list[str]:
        self._data_folder.flush()
        return names_in(self._folder)

    def days(self, modes: Sequence[str]) -> dict[date, list[Try]]:
        """Returns each day's tries at a mode, under any of its names, the best first."""
        self._data_folder.flush()
        found: dict[date, dict[str, Try]] = defaultdict(dict)
        for folder in (self._folder / mode_folder(mode) for mode in modes):
            # An original comes before its conflict copies.
            for name in sorted(names_in(folder, SUFFIX), key=len):
                with suppress(ValueError):  # The name has no real date.
                    if parts := _FILE.match(name):
                        runs = found[date.fromisoformat(parts[1])]
                        new = Try(0, int(parts[3]), parts[2] == "won", parts[4], folder / name)
                        runs[new.run] = max(runs.get(new.run, new), new, key=lambda t: t.score)
        return {day: _ranked(runs) for day, runs in sorted(found.items())}

    def read(self, kept: Try) -> Recording | None:
        return self._data_folder.read(kept.path, Recording.read)


def _ranked(runs: dict[str, Try]) -> list[Try]:
    tries = (runs[run]._replace(number=number) for number, run in enumerate(sorted(runs), 1))
    return sorted(tries, key=lambda each: -each.score)


def streak(days: Collection[date], today: date) -> int:
    """Returns how many days in a row have been played, up to today or yesterday.

    Later days that join on count too, so a clock that is set back shortens no streak.
    """
    played, now = {day.toordinal() for day in days}, today.toordinal()
    first = end = now
    while first - 1 in played:
        first -= 1
    while end in played:
        end += 1
    return end - first


def longest_streak(days: Collection[date]) -> int:
    played = {day.toordinal() for day in days}
    longest = length = 0
    for day in sorted(played):
        length = length + 1 if day - 1 in played else 1
        longest = max(longest, length)
    return longest
