"""A text file in the data folder that the player, and other running copies, may change too."""

from collections.abc import Callable
from copy import deepcopy
from pathlib import Path
from typing import Generic, TypeVar

from nyango.engine.files.edited_json import Table, valid_entries
from nyango.engine.files.errors import MOST_PROBLEMS
from nyango.engine.files.formats import Format
from nyango.engine.files.structure import unstructure
from nyango.engine.storage.data_folder import DataFolder
from nyango.engine.storage.locks import locked

T = TypeVar("T")


class EditableFile(Generic[T]):
    """A JSON file whose invalid entries are reported, ignored and kept.

    `set_aside` is as for `DataFolder.read`.
    """

    def __init__(
        self, data_folder: DataFolder, path: Path, form: Format, model: type[T], *, set_aside: bool
    ) -> None:
        self._data_folder, self._path, self._format, self._model = data_folder, path, form, model
        self._set_aside = set_aside
        self._content: Table = {}
        """What the file last held, which is written again if it is deleted."""
        self._edits: list[Callable[[Table], None]] = []

    def read(self) -> T:
        """Returns the valid entries, with defaults for the rest."""
        found = self._data_folder.read(self._path, self._format.read_edited, self._set_aside)
        self._content, header_problems = found or (self._content, [])
        valid, problems = valid_entries(self._content, self._model)
        for problem in (header_problems + problems)[:MOST_PROBLEMS]:
            self._data_folder.tell("notice.slip", self._path, problem=problem)
        return valid

    def change(self, edit: Callable[[Table], None]) -> None:
        """Queues `edit`, which is applied to the content as it is when it is written."""
        self._edits.append(edit)
        # A new function each time, as the worker skips one that it has already tried.
        self._data_folder.later(self, lambda: self._write())

    def _write(self) -> None:
        edits = self._edits[:]
        with locked(self._path):
            self.read()
            content = deepcopy(self._content)
            for name, default in unstructure(self._model()).items():
                content.setdefault(name, default)
            for edit in edits:
                edit(content)
            self._data_folder.write(self._path, self._format.encode(content))
        self._content = content
        del self._edits[: len(edits)]
