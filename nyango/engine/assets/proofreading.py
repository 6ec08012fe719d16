"""Checks asset files by reading them now, and not when the game first needs them."""

from collections.abc import Mapping
from pathlib import Path

from nyango.engine.assets.library import AUDIO_SUFFIXES, PALETTE, Library


def proofread(library: Library, files: Mapping[str, Path]) -> None:
    """Reads `files`, as `index` gives them, and reports errors in `library.problems`."""
    for name, path in files.items():
        folder, stem = name.partition("/")[0], Path(name).stem
        if name == PALETTE:
            library.colour("")
        elif folder == "sprites":
            library.sheet(stem)
        elif folder == "scenes":
            library.scene(stem)
        elif folder == "text":
            library.catalogue(stem)
        elif name.endswith(AUDIO_SUFFIXES):
            _listen(library, path, is_music=folder == "music")


def _listen(library: Library, path: Path, is_music: bool) -> None:
    from nyango.engine.assets import sounds  # It loads libsndfile, which is slow.

    try:
        (sounds.open_tune if is_music else sounds.open_effect)(sounds.read_file(path)).close()
    except sounds.READ_ERRORS as error:
        library.report(sounds.describe_error(error), path)
