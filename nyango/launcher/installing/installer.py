"""Puts mods into the player's folder, and takes them out. This process imports none of them."""

import shutil
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from nyango.engine.files.atomic import unique
from nyango.engine.files.errors import BadInput, Origin
from nyango.engine.files.messages import reason_of, tr
from nyango.engine.modding.discovery.mod import Mod
from nyango.engine.modding.discovery.scanning import DEEPEST, REMOVED_MODS, mods_at, mods_under
from nyango.engine.modding.loading.catalogue import Catalogue
from nyango.engine.storage.locks import locked
from nyango.launcher.catalogue import game_catalogue
from nyango.launcher.installing.updates import check_update

# Another copy may be trying out an update.
WAIT_SECONDS = 30


def install(
    source: Path,
    folder: Path,
    catalogue: Catalogue,
    switches: Mapping[str, bool],
    trusted: Collection[str],
) -> list[Mod]:
    """Copies each mod of a zip or folder into `folder`. Earlier copies there are set aside.

    Raises BadUpdate, and installs none of them, if a mod that loads now would no longer load.
    """
    folder, mods = folder.absolute(), mods_at(source)
    if problem := next((mod.problem for mod in mods if mod.problem), None):
        raise BadInput(problem)
    # Hidden until all is copied, so that a failure leaves no half of a mod.
    partial = folder / f".{unique()}.partial"
    with _changing(folder):
        # Another copy of the game may have changed the folder while this one waited.
        catalogue = game_catalogue(catalogue.folders)
        known = catalogue.mods
        earlier = {mod.id: _copies_in(folder, known[mod.id]) for mod in mods if mod.id in known}
        installed = {name: (copies or [known[name]])[0] for name, copies in earlier.items()}
        try:
            for mod in mods:
                _copy(mod, partial / mod.id)
            check_update(mods, installed, catalogue, switches, trusted)
            for mod_id in sorted({mod.id for mod in mods}):
                for copy in earlier.get(mod_id, ()):
                    if not copy.in_bundle:
                        _move_to_removed(copy.location, folder)
                target = folder / mod_id
                if target.exists():
                    target = folder / f"{mod_id}-{unique()}"
                (partial / mod_id).rename(target)
        finally:
            shutil.rmtree(partial, ignore_errors=True)
    return mods


def remove(mod: Mod, folder: Path) -> list[Path]:
    """Moves every copy of a mod out of `folder`, and returns where they now are."""
    folder = folder.absolute()
    with _changing(folder):
        if not (copies := _copies_in(folder, mod)):
            remedy = tr("switch it off with `nyango mods disable`")
            raise BadInput(
                tr("{mod} is not in your mods folder; {remedy}", mod=mod.id, remedy=remedy),
                Origin(mod.location),
            )
        if shared := next((copy for copy in copies if copy.in_bundle), None):
            message = tr(
                "holds other mods too; delete it to remove them all, or disable {mod}", mod=mod.id
            )
            raise BadInput(message, Origin(shared.location))
        return [_move_to_removed(copy.location, folder) for copy in copies]


def _copy(mod: Mod, target: Path) -> None:
    if target.exists():
        raise BadInput(
            tr("holds two mods with the id {mod}; keep one", mod=repr(mod.id)), Origin(mod.location)
        )
    for file in mod.files.values():
        copy = target / file.relative_to(mod.folder)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)


def _copies_in(folder: Path, mod: Mod) -> list[Mod]:
    copies = (mod, *mod.shadows)
    return [copy for copy in copies if folder in copy.location.parents and copy.location.exists()]


def _move_to_removed(location: Path, folder: Path) -> Path:
    """Moves a mod, and any folder that wraps it, to `removed-mods`.

    Nothing is deleted, as the player may have edited it.
    """
    wrapper = folder / location.relative_to(folder).parts[0]
    path = wrapper if len(list(mods_under(wrapper, DEEPEST))) <= 1 else location
    removed = folder.with_name(REMOVED_MODS)
    removed.mkdir(exist_ok=True)
    return path.rename(removed / f"{path.stem}-{unique()}{path.suffix}")


@contextmanager
def _changing(folder: Path) -> Iterator[None]:
    try:
        with locked(folder, WAIT_SECONDS):
            yield
    except TimeoutError as error:
        raise BadInput(
            tr("is busy ({reason}); try again", reason=reason_of(error)), Origin(folder)
        ) from None
    except OSError as error:
        message = tr(
            "cannot be changed ({reason}); check its permissions and the free space",
            reason=reason_of(error),
        )
        raise BadInput(message, Origin(folder)) from None
