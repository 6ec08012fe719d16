"""Puts mods into the player's folder, and takes them out. It imports none of them."""

import shutil
from pathlib import Path

from nyango.engine.kernel.errors import BadInput, Origin
from nyango.engine.modding.built_in import built_in_plugins
from nyango.engine.modding.discovery import mods_at
from nyango.engine.modding.mod import Mod
from nyango.engine.storage.files import unique


def install(source: Path, folder: Path) -> list[Mod]:
    """Copies each mod of a zip or folder to `folder/ID`. An earlier copy there is set aside."""
    if not source.exists():
        raise BadInput("does not exist; check the path", Origin(source))
    mods = mods_at(source)
    for mod in mods:
        if mod.problem:
            raise BadInput(mod.problem)
        if any(mod.id == plugin.id for plugin in built_in_plugins()):
            raise BadInput(f"its id {mod.id!r} is the game's own; give it another", Origin(source))
    for mod in mods:
        # Hidden until it is whole, so that a failure leaves no half of a mod.
        partial = folder / f".{unique()}.partial"
        try:
            for file in mod.files.values():
                copy = partial / file.relative_to(mod.folder)
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, copy)
            if (folder / mod.id).exists():
                _set_aside(folder / mod.id, folder)
            partial.rename(folder / mod.id)
        except OSError as error:
            message = (
                f"cannot be written ({error.strerror}); check its permissions and the free space"
            )
            raise BadInput(message, Origin(folder)) from None
        finally:
            shutil.rmtree(partial, ignore_errors=True)
    return mods


def remove(mod: Mod, folder: Path) -> list[Path]:
    """Takes every copy of a mod out of `folder`, and says where they now are."""
    own = [copy.location for copy in (mod, *mod.shadows) if folder in copy.location.parents]
    if not own:
        message = f"{mod.id} is not in your mods folder; switch it off with `nyango mods disable`"
        raise BadInput(message, Origin(mod.location))
    try:
        moved = [_set_aside(location, folder) for location in own]
        for wrapper in {
            parent for path in own for parent in path.parents if folder in parent.parents
        }:
            if wrapper.exists() and not any(wrapper.rglob("[mM][oO][dD].[tT][oO][mM][lL]")):
                _set_aside(wrapper, folder)
    except OSError as error:
        raise BadInput(
            f"cannot be changed ({error.strerror}); check its permissions", Origin(folder)
        ) from None
    return moved


def _set_aside(path: Path, folder: Path) -> Path:
    """Nothing is deleted, as the player may have edited it."""
    attic = folder.with_name("removed-mods")
    attic.mkdir(exist_ok=True)
    return path.rename(attic / f"{path.stem}-{unique()}{path.suffix}")
