"""The mod that is being edited: the text of its files, their history, and their copies on disk."""

import codecs
from collections.abc import Container, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

import attrs
import tomlkit

from nyango.engine.assets.text import LANGUAGES
from nyango.engine.files.atomic import write_whole
from nyango.engine.files.documents import Document, read_bytes
from nyango.engine.files.errors import BadInput, Origin
from nyango.engine.modding.discovery.mod import Mod
from nyango.engine.modding.manifest.mod_file import AddedStageRow, Manifest
from nyango.engine.modding.manifest.models import MANIFEST, CampaignFile, StageRow
from nyango.engine.modding.manifest.versions import Requirement
from nyango.workbench.editor.toml_edits import data_of, stages_of

NEW_ID = "my_stages"
UNSAVED = ".unsaved~"
"""Ends the name of the editor's copy of a file that has changed outside. Mods ignore it."""
TEXTS = tuple(f"text/{language}.toml" for language in LANGUAGES)
Files = Mapping[str, str]
"""Each file's text, by its path within the mod."""


class Spot(NamedTuple):
    """Where a stage is written."""

    file: str
    place: int


class State(NamedTuple):
    """One step of the history."""

    files: Files
    spot: Spot

    @property
    def manifest(self) -> Mapping[str, Any]:
        return data_of(self.files[MANIFEST])

    @property
    def row(self) -> Mapping[str, Any]:
        return stages_of(self.files[self.spot.file])[self.spot.place]

    @property
    def spots(self) -> list[Spot]:
        return [
            Spot(name, place)
            for name, text in self.files.items()
            if name == MANIFEST or _is_campaign(name)
            for place in range(len(stages_of(text)))
        ]

    def with_text(self, name: str, text: str) -> "State":
        return self._replace(files={**self.files, name: text})


class ChangedOutside(Exception):
    """Another program has changed a file that has edits of ours. Its name is the message."""


class Project:
    def __init__(self, mod_id: str, folder: Path, files: Files, on_disk: dict[str, bytes]) -> None:
        self.id, self.folder = mod_id, folder
        self._on_disk = on_disk
        """Each file as it was last read or written."""
        self._paths: dict[str, Path] = {}
        self.state = _at_a_stage(State(files, Spot(MANIFEST, -1)))
        self.past: list[State] = []
        self.future: list[State] = []

    @classmethod
    def new(
        cls, mod_id: str, folder: Path, name: str, needs: list[str], campaign: str
    ) -> "Project":
        """Returns a mod of one campaign, which is not on disk until it is saved."""
        manifest = {"id": mod_id, "name": name, "version": "1.0.0", "requires": needs}
        files = {MANIFEST: tomlkit.dumps(manifest), f"campaigns/{mod_id}.toml": campaign}
        files |= dict.fromkeys(TEXTS, tomlkit.dumps({"mode": {mod_id: name}}))
        return cls(mod_id, folder, files, {})

    @classmethod
    def open(cls, mod: Mod, first_campaign: str) -> "Project":
        """Reads a mod in a folder. One with no stage gets `first_campaign`."""
        paths = {
            name: path
            for name, path in mod.files.items()
            if name in (MANIFEST, *TEXTS) or _is_campaign(name)
        }
        on_disk = {name: read_bytes(path) for name, path in paths.items()}
        files = {name: _checked_text(name, paths[name], raw) for name, raw in on_disk.items()}
        if not State(files, Spot("", 0)).spots:
            files[f"campaigns/{mod.id}.toml"] = first_campaign
        project = cls(mod.id, mod.folder, files, on_disk)
        project._paths = paths
        return project

    @property
    def name(self) -> str:
        return str(self.state.manifest.get("name") or self.id)

    def path(self, name: str, ending: str = "") -> Path:
        """Returns where a file is. Its name on disk may be in another letter case."""
        path = self._paths.get(name, self.folder / name)
        return path.with_name(path.name + ending)

    def origin(self, state: State) -> Origin:
        """Returns the file and the line of a state's stage in hand."""
        file, place = state.spot
        return Document(state.files[file], self.path(file)).origin("stage", place)

    def change(self, state: State) -> None:
        if state.files != self.state.files:
            self.past.append(self.state)
            self.future.clear()
        self.state = state

    def undo(self) -> None:
        self._travel(self.past, self.future)

    def redo(self) -> None:
        self._travel(self.future, self.past)

    def save(self, overwrite: bool = False) -> None:
        """Writes the files that have edits.

        If one of them has changed outside, the edits go beside the files, and it raises.
        """
        due = {
            name: raw
            for name, text in self.state.files.items()
            if (raw := self._encoded(name, text)) != self._normalised(name)
            or (overwrite and not self.path(name).exists())
        }
        outside = [name for name in due if self._read(name) != self._on_disk.get(name)]
        if outside and not overwrite:
            for name, raw in due.items():
                write_whole(self.path(name, UNSAVED), raw)
            raise ChangedOutside(outside[0])
        for name, raw in due.items():
            write_whole(self.path(name), raw)
            self._on_disk[name] = raw
            self.path(name, UNSAVED).unlink(missing_ok=True)

    def outside_changes(self) -> dict[str, bytes]:
        """Returns each file that another program has changed, as it is now."""
        now = {name: self._read(name) for name in self.state.files}
        return {n: raw for n, raw in now.items() if raw is not None and raw != self._on_disk.get(n)}

    def state_with(self, changes: Mapping[str, bytes]) -> State:
        """Returns the state with these files from disk. Raises BadInput if one is wrong."""
        texts = {name: _checked_text(name, self.path(name), raw) for name, raw in changes.items()}
        state = self.state._replace(files={**self.state.files, **texts})
        return _at_a_stage(state) if state.spots else self.state

    def accept(self, changes: Mapping[str, bytes]) -> None:
        """Takes files from disk in place of ours, as a step that can be undone."""
        self.change(self.state_with(changes))
        self._on_disk.update(changes)
        for name in changes:
            with suppress(OSError):
                self.path(name, UNSAVED).unlink()

    def _travel(self, source: list[State], target: list[State]) -> None:
        if source:
            target.append(self.state)
            self.state = source.pop()

    def _read(self, name: str) -> bytes | None:
        path = self.path(name)
        return path.read_bytes() if path.is_file() else None

    def _encoded(self, name: str, text: str) -> bytes:
        """Returns a file's bytes, with the byte order mark and the line ends that it had."""
        before = self._on_disk.get(name, b"")
        mark = codecs.BOM_UTF8 * before.startswith(codecs.BOM_UTF8)
        return mark + text.replace("\n", "\r\n" if b"\r\n" in before else "\n").encode()

    def _normalised(self, name: str) -> bytes | None:
        """Returns what would be written for a file that has no edits."""
        if (raw := self._on_disk.get(name)) is None:
            return None
        return self._encoded(
            name, raw.decode("utf-8-sig").replace("\r\n", "\n").replace("\r", "\n")
        )


def free_id(folder: Path, taken: Container[str]) -> tuple[str, int]:
    """Returns an id that no mod and no folder has, with its number."""
    ids = ((f"{NEW_ID}_{number}" if number > 1 else NEW_ID, number) for number in count(1))
    return next(each for each in ids if each[0] not in taken and not (folder / each[0]).exists())


def _checked_text(name: str, path: Path, raw: bytes) -> str:
    """Returns a file's text. Keys that this version does not know are let through."""
    document = Document.decode(raw, path)
    if name not in TEXTS:
        model = Manifest if name == MANIFEST else CampaignFile
        document.part_as(known_part(document.data, model), model)
    for written in document.data.get("requires", ()) if name == MANIFEST else ():
        try:
            Requirement.parse(written)
        except ValueError as error:
            raise BadInput(str(error), document.origin("requires")) from None
    return document.text


def _is_campaign(name: str) -> bool:
    return name.startswith("campaigns/") and name.endswith(".toml")


def known_part(table: Mapping[str, Any], model: type) -> dict[str, Any]:
    """Returns a file's or a stage's keys that are fields of its model."""
    known = {key: value for key, value in table.items() if key in attrs.fields_dict(model)}
    if isinstance(stages := known.get("stage"), list):
        row = AddedStageRow if model is Manifest else StageRow
        known["stage"] = [known_part(s, row) if isinstance(s, dict) else s for s in stages]
    return known


def _at_a_stage(state: State) -> State:
    spots = state.spots
    campaigns = [spot for spot in spots if spot.file != MANIFEST]
    return state if state.spot in spots else state._replace(spot=(campaigns or spots)[0])
