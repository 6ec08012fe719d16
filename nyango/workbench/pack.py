"""Zips a mod for sharing. It runs none of its code."""

import tempfile
import zipfile
from pathlib import Path

from nyango.engine.files.atomic import replacing
from nyango.engine.files.errors import BadInput, Origin
from nyango.engine.files.messages import tr
from nyango.engine.modding.discovery.mod import Mod
from nyango.engine.modding.discovery.scanning import mods_at
from nyango.launcher.outputs import Kind, check_output
from nyango.testing.mod_under_test import ModUnderTest

# With one date and one mode for every file, the same files give the same zip.
DATE, MODE = (1980, 1, 1, 0, 0, 0), 0o100644 << 16


def zip_name(mod: Mod) -> str:
    return f"{mod.id}-{mod.version}.zip"


def packing_problem(under_test: ModUnderTest) -> str | None:
    """Returns why nobody could load the mod. What it requires need not be installed here."""
    mod, catalogue = under_test.mod, under_test.catalogue
    known = {*catalogue.mechanics, *catalogue.mods}
    if mod.problem or any(needed.id not in known for needed in mod.requires):
        return mod.problem
    needed = catalogue.with_requirements(mod.id)
    return catalogue.load(dict.fromkeys(needed, True), needed, run_code=False).problems.get(mod.id)


def packed_name(mod: Mod, path: Path) -> str:
    """Returns a file's path within its mod, or raises BadInput if a zip cannot hold that."""
    name = path.relative_to(mod.folder).as_posix()
    try:
        name.encode()
    except UnicodeEncodeError:
        message = tr("has a name that is not UTF-8, which a zip cannot hold; rename it")
        raise BadInput(message, Origin(path)) from None
    return name


def _is_one_mod(path: Path) -> bool:
    found = mods_at(path)[0]
    return bool(found.names) and not found.in_bundle


def pack(mod: Mod, target: Path) -> None:
    check_output(target, Kind("zip of one mod", _is_one_mod))
    # Packing from inside the folder leaves earlier zips there.
    files = [path for name, path in mod.files.items() if not name.endswith(".zip")]
    with tempfile.TemporaryDirectory() as scratch:
        draft = Path(scratch, zip_name(mod))
        with zipfile.ZipFile(draft, "w") as archive:
            for path in files:
                entry = zipfile.ZipInfo(f"{mod.id}/{packed_name(mod, path)}", DATE)
                entry.external_attr, entry.create_system = MODE, 3
                archive.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
        # A zip has limits and forbidden names that a folder has not.
        if problem := mods_at(draft)[0].problem:
            raise BadInput(problem.replace(str(draft), str(mod.location)))
        with replacing(target) as file:
            file.write(draft.read_bytes())
