"""Checks asset files by reading them now, and not when the game first needs them."""

from collections.abc import Mapping
from pathlib import Path

from nyango.engine.assets.library import PALETTE, Library


def proofread(library: Library, files: Mapping[str, Path]) -> None:
    """Reads `files`, as `index` gives them, and reports errors in `library.problems`."""
    for name, path in files.items():
        is_used(library, name, path)


def is_used(library: Library, name: str, path: Path) -> bool:
    """Reads one file, and returns whether the library shows or plays it."""
    folder, stem = name.partition("/")[0], Path(name).stem
    if folder == "sprites":
        sheet = library.sheet(stem)
        return sheet is not None and path in sheet.sources
    if folder in ("sounds", "music"):
        return library.audio(folder, stem) == path and _plays(library, path, folder == "music")
    if name == PALETTE:
        library.colour("")
    elif folder == "scenes":
        library.scene(stem)
    else:
        library.catalogue(stem)
    return not library.has_problem(path)


def _plays(library: Library, path: Path, is_music: bool) -> bool:
    from nyango.engine.assets import loops, sounds  # They load libsndfile, which is slow.

    try:
        if is_music:
            tune = loops.LoopingTune(sounds.read_file(path))
            tune.decoder.close()
            if tune.problem:
                library.report(tune.problem, path)
        else:
            sounds.open_effect(sounds.read_file(path)).close()
    except sounds.READ_ERRORS as error:
        library.report(sounds.describe_error(error), path)
        return False
    return True
