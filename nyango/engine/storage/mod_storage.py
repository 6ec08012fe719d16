"""A profile's `storage.json`, in which plugins remember things between runs."""

import copy
import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import attrs

from nyango.engine.core.faults import CONTAINED, Fault, blame, defined_at, describe
from nyango.engine.core.mode import Mode
from nyango.engine.core.plugin import owner_of
from nyango.engine.core.rules import Rules
from nyango.engine.core.stage import Run
from nyango.engine.core.state_data import StateData
from nyango.engine.core.storage import Storage
from nyango.engine.files.formats import Format
from nyango.engine.files.messages import tr
from nyango.engine.files.structure import unstructure
from nyango.engine.storage.data_folder import DataFolder
from nyango.engine.storage.locks import locked_if_possible

STORAGE = Format("storage")
MOST_BYTES_EACH = 200_000
REMEMBERED_RUNS = 5000


class Writer(NamedTuple):
    """A mode's method or a mod's hook that writes to storage, with the names of its arguments."""

    function: Callable[..., object]
    arguments: tuple[str, ...] = ("run", "storage")

    def write(self, run: Run, storage: Storage) -> None:
        given = {"run": run, "storage": storage}
        self.function(*(given[name] for name in self.arguments))


def writers(mode: Mode, rules: Rules, ends_run: bool) -> list[Writer]:
    """Returns, in order, all that write to storage as a stage ends, which may end the run."""
    methods = [mode.keep_progress, mode.remember] if ends_run else [mode.keep_progress]
    hooks = rules.hooks.on_store.get_hookimpls()[::-1] if ends_run else []
    # `Mode`'s own methods do nothing, and are no plugin's.
    return [
        *(Writer(method) for method in methods if owner_of(method) in rules.plugins),
        *(Writer(hook.function, hook.argnames) for hook in hooks),
    ]


@attrs.define
class StorageFile:
    """The content of `storage.json`."""

    versions: dict[str, str] = attrs.Factory(dict)
    """The version of each mod that its states were written by."""
    states: dict[str, dict[str, Any]] = attrs.Factory(dict)
    runs: list[str] = attrs.Factory(list)
    """The ids of the latest runs that have been counted, so that none counts twice."""


class ModStorage:
    """Reads and changes the file. Each change starts from the file as it is then."""

    def __init__(self, data_folder: DataFolder, path: Path) -> None:
        self._data_folder, self._path = data_folder, path
        self.is_written = True
        """Without it, changes are kept in memory alone."""
        self._unwritten: StorageFile | None = None

    def open(self, rules: Rules) -> Storage:
        """Returns a copy. What is changed in it is not kept."""
        return Storage(rules, self._read(rules).states)

    def change(self, rules: Rules, action: Callable[[Storage], object]) -> None:
        """Keeps what `action` changes, unless it raises."""
        with self._editing(rules) as file:
            _apply(file, rules, action)

    def store(self, run: Run, run_id: str, mode: Mode) -> list[Fault]:
        """Lets the mode and the mods store a run whose stage has ended, and returns their faults.

        Practice is never stored, and a run that is finished twice counts once.
        """
        if run.is_practice or (run.playing and run.outcome == "playing"):
            return []
        return self._store(run, run_id, mode, run.allowed)

    def _store(self, run: Run, run_id: str, mode: Mode, rules: Rules) -> list[Fault]:
        is_over = run.outcome != "playing"
        if not writers(mode, rules, is_over):
            return []
        try:
            with self._editing(rules) as file:
                if counts := is_over and run_id not in file.runs:
                    file.runs = [*file.runs, run_id][-REMEMBERED_RUNS:]
                faults = (_call(each, file, run) for each in writers(mode, rules, counts))
                return list(filter(None, faults))
        except CONTAINED as error:  # One mod's migration must not cost the others their count.
            if not (fault := blame(error, rules.plugins)):
                raise
            return [fault, *self._store(run, run_id, mode, rules.without([fault.mod]))]

    @contextmanager
    def _editing(self, rules: Rules) -> Iterator[StorageFile]:
        with locked_if_possible(self._path):
            file = self._read(rules)
            before = unstructure(file)
            yield file
            if unstructure(file) != before:
                self._unwritten = file
                if self.is_written:
                    self._data_folder.later(self._path, lambda: self._write(file))
                    self._data_folder.flush()

    def _write(self, file: StorageFile) -> None:
        self._data_folder.write(self._path, STORAGE.encode(unstructure(file)))
        if self._unwritten is file:
            self._unwritten = None

    def _read(self, rules: Rules) -> StorageFile:
        found = self._unwritten or self._data_folder.read(
            self._path, lambda path: STORAGE.read(path, StorageFile)
        )
        file = copy.deepcopy(found) if found else StorageFile()
        for plugin in rules.plugins.values():
            stored_as = next((n for n in rules.names_of(plugin.id) if n in file.versions), None)
            if plugin.upgrade and stored_as:
                version, file.states = plugin.upgrade(
                    stored_as, file.versions.pop(stored_as), file.states
                )
                file.versions[plugin.id] = version
        return file


def _call(writer: Writer, file: StorageFile, run: Run) -> Fault | None:
    """Calls one writer. If it fails, none of its changes is kept."""
    try:
        _apply(file, run.allowed, partial(writer.write, run))
    except CONTAINED as error:  # It may have arisen after the writer returned.
        function = writer.function
        return blame(error) or Fault(owner_of(function), defined_at(function), describe(error))
    return None


def _apply(file: StorageFile, rules: Rules, action: Callable[[Storage], object]) -> None:
    storage = Storage(rules, file.states)
    action(storage)
    changes = storage.changes()
    states: StateData = file.states | changes
    for owner in {name.partition(":")[0] for name in changes}:
        own = [fields for name, fields in states.items() if name.startswith(f"{owner}:")]
        if len(json.dumps(own)) > MOST_BYTES_EACH:
            raise OverflowError(
                tr(
                    "a mod's storage holds {most} KB at most; keep less",
                    most=MOST_BYTES_EACH // 1000,
                )
            )
        if owner in rules.plugins:
            file.versions.setdefault(owner, rules.plugins[owner].version)
    file.states = states
