"""Gathers the licence of everything in a bundle into its `licences` folder."""

import shutil
from pathlib import Path
from typing import NamedTuple

from bundling.targets import BuildError

TEXTS = Path(__file__).parent / "licences"


class Part(NamedTuple):
    """Somebody else's work that a bundle holds."""

    name: str
    version: str
    licence: str
    source: str
    files: list[Path]
    """The licence texts that it comes with. `TEXTS/NAME.txt` adds what those leave out."""


def unlisted_parts(site: Path) -> list[Part]:
    """Returns what comes inside other packages, whose own notices leave it out."""
    return [
        Part(
            "PixelMplus",
            "2013.0602",
            "M+ FONT LICENSE",
            "https://github.com/itouhiro/PixelMplus",
            [],
        ),
        Part(
            "libsndfile",
            "(in soundfile), with FLAC, Ogg, Vorbis, Opus, mpg123 and LAME",
            "LGPL-2.1-or-later AND LGPL-2.1-only AND LGPL-2.0-or-later AND BSD-3-Clause",
            "https://github.com/libsndfile/libsndfile",
            [site / "_soundfile_data/COPYING"],
        ),
    ]


def write(parts: list[Part], folder: Path) -> None:
    """Writes a folder of texts for each part, and a list of them all."""
    entries = [(TEXTS / "README.txt").read_text("utf-8")]
    for part in sorted(parts, key=lambda part: part.name.lower()):
        files = [*part.files, *TEXTS.glob(f"{part.name}.txt")]
        if not files:
            raise BuildError(
                f"{part.name} comes with no licence text; add {part.name}.txt to {TEXTS}"
            )
        for file, name in zip(files, _distinct_names(files), strict=True):
            (folder / part.name).mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, folder / part.name / name)
        entries.append(
            f"{part.name} {part.version}\n    Licence: {part.licence}\n    Source: {part.source}\n"
        )
    (folder / "README.txt").write_text("\n".join(entries), "utf-8")


def _distinct_names(files: list[Path]) -> list[str]:
    """Returns the files' own names or, where two are alike, numbered ones."""
    if len({file.name.lower() for file in files}) == len(files):
        return [file.name for file in files]
    return [f"{number}-{file.parent.name}-{file.name}" for number, file in enumerate(files, 1)]
