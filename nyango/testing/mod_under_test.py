"""Loads one mod for the modder's tools and tests."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from nyango.engine.core.rules import Rules
from nyango.engine.core.settings import Change
from nyango.engine.files.errors import BadInput, Origin
from nyango.engine.files.folders import home
from nyango.engine.files.messages import tr
from nyango.engine.modding.built_in import reserved_ids
from nyango.engine.modding.discovery.mod import Mod
from nyango.engine.modding.discovery.scanning import mods_at
from nyango.engine.modding.manifest.models import MANIFEST
from nyango.engine.storage.data_folder import DataFolder
from nyango.engine.storage.options import StoredOptions
from nyango.launcher.catalogue import game_catalogue

TESTS = "tests"


class ModUnderTest:
    """One mod, on with what it requires, and none of the player's own switches or settings.

    Naming a mod is consent to its code. A requirement's code needs its own: `enable`, a place
    under the same `path`, or an earlier `nyango mods enable`.
    """

    def __init__(
        self, path: Path, number: int, folders: Sequence[Path] = (), enable: Iterable[str] = ()
    ) -> None:
        """Reads the mods at `path` afresh, and takes the one with this `number`."""
        self.path, self.folders = path, folders
        companions = mods_named_by(path)
        self.mod = mod = companions[number]
        self.catalogue = catalogue = game_catalogue([home() / "mods", *folders])
        # These very copies, even where newer ones are installed.
        given = {each.id: each for each in (*companions, mod)}
        catalogue.mods.update(given)
        self.enabled = catalogue.switches(enable, [], Origin("--enable"))
        answers = StoredOptions(DataFolder(home())).current.trusted
        self.trusted = {*given, *self.enabled, *(name for name in answers if answers[name])}

    @classmethod
    def all_at(
        cls, path: Path, folders: Sequence[Path] = (), enable: Sequence[str] = ()
    ) -> list["ModUnderTest"]:
        """Returns one for each mod in a folder or zip."""
        return [cls(path, n, folders, enable) for n in range(len(mods_named_by(path)))]

    def switches(self) -> dict[str, bool]:
        needed = self.catalogue.with_requirements(self.mod.id) & self.trusted
        return dict.fromkeys(sorted(needed), True) | self.enabled

    def rules(
        self, chosen: Mapping[str, bool] | None = None, changes: Iterable[Change] = ()
    ) -> Rules:
        chosen = dict(chosen or {})
        return self.catalogue.rules(self.switches() | chosen, changes, {*self.trusted, *chosen})

    def test_files(self, suffix: str) -> list[Path]:
        files = self.mod.files.items()
        return [
            path for name, path in files if name.startswith(f"{TESTS}/") and name.endswith(suffix)
        ]


def mods_named_by(path: Path) -> list[Mod]:
    """Returns the mods at a path. A file or a folder within a mod stands for that mod."""
    if not path.exists():
        raise BadInput(tr("does not exist; give the mod's folder or zip"), Origin(path))
    is_inner = path.suffix.lower() in (".toml", ".py") and path.is_file()
    place = (path.parent if is_inner else path).resolve()
    mods = mods_at(place)
    if place.is_dir() and _has_no_manifest(mods[0]):
        owners = (folder for folder in place.parents if (folder / MANIFEST).is_file())
        mods = next(map(mods_at, owners), mods)
    # With no manifest at all there is nothing to check, so the path itself is what is wrong.
    if _has_no_manifest(mods[0]):
        raise BadInput(str(mods[0].problem))
    for mod in mods:
        if mod.id in reserved_ids():  # The mechanic would be tried in its place, and pass.
            raise BadInput(str(mod.problem))
    return mods


def _has_no_manifest(mod: Mod) -> bool:
    return not mod.names and not mod.document
