"""Reads asset files now, which the game would read only when it first needs them."""

from collections.abc import Mapping
from pathlib import Path

from nyango.engine.assets.library import AUDIO_SUFFIXES, PALETTE, Library


def proofread(library: Library, files: Mapping[str, Path]) -> None:
    """`files` are as `index` gives them. What is wrong goes into `library.problems`."""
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

    longest = sounds.MAX_MUSIC_SECONDS if is_music else sounds.MAX_EFFECT_SECONDS
    try:
        with sounds.open_decoder(sounds.read_file(path), longest) as decoder:
            if not decoder.frames:
                raise sounds.UnplayableError("it holds no sound")
            if is_music and decoder.frames < sounds.MIN_MUSIC_SECONDS * decoder.samplerate:
                raise sounds.UnplayableError(f"it is under {sounds.MIN_MUSIC_SECONDS} seconds long")
    except sounds.READ_ERRORS as error:
        reason = getattr(error, "error_string", error)
        library.report(f"cannot be played ({reason}); export it again as WAV, Ogg or FLAC", path)
