"""A profile's `medals.json`: its medals, its statistics and what the cat wears."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path

import attrs

from nyango.engine.files.formats import Format
from nyango.engine.files.structure import unstructure
from nyango.engine.storage.data_folder import DataFolder
from nyango.engine.storage.locks import locked_if_possible

MEDALS = Format("medals")


@attrs.frozen
class Garment:
    """A coat or a collar that is worn. It has its colours, so that a launch need look up none."""

    id: str
    colours: list[str]


@attrs.define
class MedalsFile:
    """The content of `medals.json`."""

    earned: dict[str, str] = attrs.Factory(dict)
    """The day on which each medal was earned, in ISO 8601."""
    progress: dict[str, int] = attrs.Factory(dict)
    """The best amount so far for each medal."""
    totals: dict[str, int] = attrs.Factory(dict)
    worn: dict[str, Garment] = attrs.Factory(dict)
    """The `coat` and the `collar`."""
    counted: list[str] = attrs.Factory(list)
    """The runs that `totals` includes."""
    judged: list[str] = attrs.Factory(list)
    """The stored runs that have been tried for the medals `judged_for`."""
    judged_for: list[str] = attrs.Factory(list)


Edit = Callable[[MedalsFile], None]


class Ledger:
    """Holds the file in memory, and writes each edit in the background.

    An edit is made again to the file as it is then, as another running copy may have changed it.
    """

    def __init__(self, data_folder: DataFolder, path: Path) -> None:
        self._data_folder, self._path = data_folder, path
        self.is_written = True
        """Without it, edits are kept in memory alone."""
        self._unwritten: list[Edit] = []

    @cached_property
    def now(self) -> MedalsFile:
        return self._read()

    def change(self, edit: Edit) -> None:
        edit(self.now)
        self._unwritten.append(edit)
        if self.is_written:
            # A new job each time, or one that is under way would pass for this one.
            self._data_folder.later(self._path, partial(self._write))

    def refresh(self) -> None:
        """Takes in what other copies of the game have written."""
        self._data_folder.flush()
        self.now = self._edited(self._unwritten)

    def _write(self) -> None:
        edits = self._unwritten[:]
        with locked_if_possible(self._path):
            self._data_folder.write(self._path, MEDALS.encode(unstructure(self._edited(edits))))
        del self._unwritten[: len(edits)]

    def _edited(self, edits: list[Edit]) -> MedalsFile:
        file = self._read()
        for edit in edits:
            edit(file)
        return file

    def _read(self) -> MedalsFile:
        found = self._data_folder.read(self._path, lambda path: MEDALS.read(path, MedalsFile))
        return found or MedalsFile()
