"""The player's options. They hold no path, so the folder can move between machines."""

from typing import Any, Literal

import attrs

from nyango.engine.files.edited_json import Table, ensure_container, put
from nyango.engine.files.errors import BadInput, Origin
from nyango.engine.files.formats import Format
from nyango.engine.files.messages import tr
from nyango.engine.files.names import LONGEST_PROFILE_NAME
from nyango.engine.storage.data_folder import DataFolder
from nyango.engine.storage.editable_file import EditableFile


def _mark_keys_by_letter(content: Table) -> Table:
    """Version 1 named a key by what it typed, and version 2 names it by its position."""
    keys = content.get("keys")
    actions = map(str, keys) if isinstance(keys, dict) else ()
    return content | {"keys_by_letter": dict.fromkeys(actions, True)}


OPTIONS = Format("options", upgrades=(_mark_keys_by_letter,))
SPEEDS = (50, 60, 70, 80, 90, 100, 110, 125, 150)
MOST_VOLUME = 10


def _within(least: int, most: int) -> Any:
    return [attrs.validators.ge(least), attrs.validators.le(most)]


def _as_id(typed: str) -> str:
    return typed.strip().lower()


@attrs.frozen
class Options:
    """The content of `options.json`."""

    language: str = attrs.field(default="", converter=_as_id)
    """Empty for the system's."""
    music: int = attrs.field(default=7, validator=_within(0, MOST_VOLUME))
    effects: int = attrs.field(default=8, validator=_within(0, MOST_VOLUME))
    speed: int = attrs.field(default=100, validator=_within(SPEEDS[0], SPEEDS[-1]))
    reduce_flash: bool = False
    reduce_shake: bool = False
    layout: Literal["auto", "portrait", "landscape"] = "auto"
    fullscreen: bool = False
    whole_pixels: bool = False
    """Whether the picture is enlarged by whole factors only."""
    monitor: str = ""
    window: dict[str, int] = attrs.Factory(dict)
    """The `width` and `height` that the window was left at, and its `x` and `y` on `monitor`."""
    keys: dict[str, list[str]] = attrs.Factory(dict)
    buttons: dict[str, list[str]] = attrs.Factory(dict)
    """With `keys`, the bindings that differ from the defaults."""
    keys_by_letter: dict[str, bool] = attrs.Factory(dict)
    """The entries of `keys` that name what a key types, and not its place on a US keyboard."""
    pads: dict[str, dict[str, str]] = attrs.Factory(dict)
    """For the GUID of each gamepad that the player has set up, the input behind each button."""
    profile: str = attrs.field(default="", validator=attrs.validators.max_len(LONGEST_PROFILE_NAME))
    theme: str = attrs.field(default="", converter=_as_id)
    theme_before_contrast: str = attrs.field(default="", converter=_as_id)
    """The theme that switching high contrast off goes back to."""
    switches: dict[str, bool] = attrs.Factory(dict)
    """The mods and mechanics that the player has switched on or off."""
    trusted: dict[str, bool] = attrs.Factory(dict)
    """The mods whose code the player has agreed to run."""
    settings: dict[str, Any] = attrs.Factory(dict)
    """Mods' settings, as chosen on the mod screen."""

    def changed(self, changes: dict[str, Any]) -> "Options":
        """Returns a changed copy. A table is merged into the one here; None deletes an entry."""
        merged: dict[str, Any] = {
            name: {
                key: each for key, each in (getattr(self, name) | value).items() if each is not None
            }
            for name, value in changes.items()
            if isinstance(value, dict)
        }
        return attrs.evolve(self, **(changes | merged))


class StoredOptions:
    """The `current` options, and the file that each change is written to."""

    def __init__(self, data_folder: DataFolder) -> None:
        self._data_folder = data_folder
        self._path = data_folder.folder / "options.json"
        self._file = EditableFile(data_folder, self._path, OPTIONS, Options, set_aside=False)
        self.current = self._file.read()

    def change(self, **changes: Any) -> None:
        self.current = self.current.changed(changes)
        self._file.change(lambda content: _apply_changes(content, changes))

    def check_usable(self) -> None:
        """Raises BadInput if the file is unusable, so that no change could be stored."""
        self._data_folder.flush()
        self._file.read()
        if self._data_folder.is_protected(self._path):
            message = tr(
                "cannot be used, so nothing was changed; fix it or move it away, and retry"
            )
            raise BadInput(message, Origin(self._path))


def _apply_changes(content: Table, changes: dict[str, Any]) -> None:
    """Applies changes to the file's content, as `Options.changed` does to the options."""
    for name, value in changes.items():
        if isinstance(value, dict):
            for key, each in value.items():
                put(ensure_container(content, name, dict), key, each)
        else:
            put(content, name, value)
