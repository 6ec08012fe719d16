"""Finds each asset in a stack of packs, where a later pack replaces an earlier one's."""

import os
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from nyango.engine.assets.scenes import Scene
from nyango.engine.assets.sheet_stack import SHEET_SUFFIXES, SheetFiles, read_sheet
from nyango.engine.assets.sheets import ClipRow, Colour, Sheet, recoloured
from nyango.engine.assets.text import LANGUAGES, Translator, read_catalogue
from nyango.engine.core.plugin import Pack
from nyango.engine.core.rules import Rules
from nyango.engine.files.documents import Document
from nyango.engine.files.errors import BadInput, Problem
from nyango.engine.files.folders import shipped
from nyango.engine.files.messages import joined, tr

T = TypeVar("T")
Tailor = Callable[["Library", str, Sheet | None], Sheet | None]
"""Is given each sheet by its name as it is read, and returns the one to use."""
AUDIO_SUFFIXES = (".wav", ".ogg", ".flac", ".mp3")
"""Of one pack's files for a sound, the first in this order is played."""
ASSET_FOLDERS = {
    "sprites": SHEET_SUFFIXES,
    "scenes": (".toml",),
    "sounds": AUDIO_SUFFIXES,
    "music": AUDIO_SUFFIXES,
    "text": (".toml",),
    "how_to_play": (".toml",),
}
"""Each folder of a pack, with the kinds of file that are read from it."""
PALETTE = "palette.toml"
FACINGS = ("down", "up", "left", "right")
MISSING_COLOUR = (255, 0, 255)


def folded(name: str) -> str:
    """Returns a file name as it is compared: `Cat.PNG` is `cat.png`, on any system."""
    return unicodedata.normalize("NFC", name).lower()


def piece_of(music_id: str) -> str:
    """Returns the piece that a tune is an arrangement of: `night`, for `night` and `night_2`."""
    return re.sub(r"_[0-9]+$", "", music_id)


def packs_of(rules: Rules) -> tuple[Pack, ...]:
    return tuple(pack for plugin in rules.plugins.values() for pack in plugin.packs)


def index(folder: Path) -> dict[str, Path]:
    """Returns a pack's files of the kinds that are read, by folded name: `sprites/cat.png`."""
    found: dict[str, Path] = {}
    for entry in _entries(folder):
        name = folded(entry.name)
        if name in ASSET_FOLDERS:
            files = {f"{name}/{folded(file.name)}": file for file in _entries(entry)}
            found |= {key: Path(files[key]) for key in files if key.endswith(ASSET_FOLDERS[name])}
        elif name == PALETTE:
            found[name] = Path(entry)
    return found


def _entries(folder: os.PathLike[str]) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            return sorted((e for e in entries if not e.name.startswith(".")), key=lambda e: e.name)
    except OSError:
        return []


def parse_colour(text: object) -> Colour | None:
    if isinstance(text, str) and re.fullmatch(r"#[0-9a-fA-F]{6}", text):
        red, green, blue = bytes.fromhex(text[1:])
        return red, green, blue
    return None


def read_palette(path: Path) -> dict[str, Colour]:
    document, colours, problems = Document.read(path), {}, []
    for name, value in document.data.items():
        if colour := parse_colour(value):
            colours[name] = colour
        else:
            message = tr('write the colour {name} as "#rrggbb"', name=repr(name))
            problems.append(Problem(message, document.origin(name)))
    if problems:
        raise BadInput(problems)
    return colours


class Library:
    """The assets of a stack of packs, each read when it is first asked for.

    A file that cannot be read is reported in `problems`, and the one beneath it is used.
    """

    def __init__(self, packs: Sequence[Pack], stage: int = 0, tailor: Tailor | None = None) -> None:
        self.packs, self._tailor = tuple(packs), tailor
        self.problems: list[str] = []
        self._active = _active(self.packs, stage)
        self._variants = {self._active: self}
        self._by_stage = {stage: self}
        self._translators: dict[str, Translator] = {}
        self._scenes: dict[str, Scene] = {}
        self._sheets: dict[str, Sheet | None] = {}
        self._heights: dict[str, int] = {}
        """For each sheet that has been read, the place in the stack of its topmost file."""

    @classmethod
    def of(cls, rules: Rules) -> "Library":
        return cls(packs_of(rules))

    def on_stage(self, stage: int) -> "Library":
        """Returns the library with that stage's packs. Stages with the same packs share one."""
        if stage not in self._by_stage:
            variant = self._variants.setdefault(
                _active(self.packs, stage), Library(self.packs, stage, self._tailor)
            )
            variant.problems = self.problems
            self._by_stage[stage] = variant
        return self._by_stage[stage]

    @cached_property
    def files(self) -> dict[str, list[tuple[int, Path]]]:
        """Every copy of each file, lowest first, with its pack's place in the stack."""
        files: dict[str, list[tuple[int, Path]]] = {}
        for place, folder in enumerate(self._active):
            for name, path in index(folder).items():
                files.setdefault(name, []).append((place, path))
        return files

    def ids(self, folder: str) -> list[str]:
        names = (name for name in self.files if name.startswith(f"{folder}/"))
        return sorted({Path(name).stem for name in names})

    def audio(self, folder: str, audio_id: str) -> Path | None:
        """Returns the file to play. A later pack's `night` replaces the tune `night_2` too."""
        copies = self._audio_copies(folder, audio_id)
        if folder == "music":
            first = self._audio_copies(folder, piece_of(audio_id))
            if dict(first).keys() & dict(copies).keys():
                copies += first
        return max(copies, key=lambda copy: copy[0])[1] if copies else None

    def _audio_copies(self, folder: str, audio_id: str) -> list[tuple[int, Path]]:
        names = (f"{folder}/{folded(audio_id)}{suffix}" for suffix in AUDIO_SUFFIXES)
        return [copy for name in names for copy in self.files.get(name, ())]

    def sprite(self, sprite_id: str, place: str = "") -> tuple[Sheet, ClipRow] | None:
        """Returns the sheet and the clip that show `SHEET.CLIP` in a place.

        `SHEET@PLACE` stands in for the sheet there, and each `SHEET+NAME` adds clips to it.
        Both give way to a later pack that redraws the sheet, as they would not match it.
        """
        name, _, clip = sprite_id.partition(".")
        shown = self._topmost(name, f"{name}@{place}") if place else name
        if not (sheet := self.sheet(shown)):
            return None
        added = (each for each in self._additions.get(folded(name), ()) if self._has(each, clip))
        addition = self._topmost("", *added)
        if more := self.sheet(addition):
            if self._topmost(shown, addition) == addition:
                return more, more.clip(clip)
            if not sheet.has(clip):
                # An actor keeps its new look and stands still. An effect has nothing else to show.
                facing = clip.rpartition("_")[2]
                if facing not in FACINGS:
                    return more, more.clip(clip)
                clip = f"idle_{facing}"
        return sheet, sheet.clip(clip)

    def _has(self, name: str, clip: str) -> bool:
        return (sheet := self.sheet(name)) is not None and sheet.has(clip)

    def _topmost(self, *names: str) -> str:
        """Returns the sheet from the latest pack, and of several from that pack the last."""
        return max(reversed(names), key=lambda n: self._heights[n] if self.sheet(n) else -1)

    @cached_property
    def _additions(self) -> dict[str, list[str]]:
        additions: dict[str, list[str]] = {}
        for name in self.files:
            if found := re.fullmatch(r"sprites/(([^+]+)\+.+)\.png", name):
                additions.setdefault(found[2], []).append(found[1])
        return additions

    def sheet(self, name: str) -> Sheet | None:
        if name not in self._sheets:
            sheet = self._read_sheet(name)
            self._sheets[name] = self._tailor(self, name, sheet) if self._tailor else sheet
        return self._sheets[name]

    def _read_sheet(self, name: str) -> Sheet | None:
        """Reads a sheet, passing over the topmost packs until their files can be used."""
        stack, usual = self._sheet_files(name), []
        if "@" in name and stack:
            lowest = min(stack)
            # A place's picture that comes alone is cut like the sheet that it stands in for.
            if not (stack[lowest].layout or stack[lowest].export):
                everywhere = self._sheet_files(name.partition("@")[0])
                usual = [files for place, files in everywhere.items() if place <= lowest]
        while drawn := [place for place, files in stack.items() if files.picture]:
            try:
                sheet = read_sheet([*usual, *stack.values()])
            except BadInput as error:
                self.report(error)
                stack.popitem()
                continue
            self._heights[name] = max(stack)
            colours = self._recolouring(drawn[-1])
            return sheet._replace(image=recoloured(sheet.image, colours)) if colours else sheet
        return None

    def _sheet_files(self, name: str) -> dict[int, SheetFiles]:
        """Returns each pack's files for a sheet by the pack's place in the stack, lowest first."""
        copies = [
            dict(self.files.get(f"sprites/{folded(name)}{suffix}", ())) for suffix in SHEET_SUFFIXES
        ]
        places = sorted({place for each in copies for place in each})
        return {place: SheetFiles(*(each.get(place) for each in copies)) for place in places}

    def scene(self, name: str) -> Scene:
        if name not in self._scenes:
            copies = self._read_each(
                f"scenes/{folded(name)}.toml", lambda path: Document.read(path).as_model(Scene)
            )
            self._scenes[name] = copies[-1][1] if copies else Scene()
        return self._scenes[name]

    @cached_property
    def palette(self) -> dict[str, Colour]:
        return {name: colour for _, layer in self._palettes for name, colour in layer.items()}

    def colour(self, name: str) -> Colour:
        """Returns a palette colour, or one written as `#rrggbb`."""
        return self.palette.get(name) or parse_colour(name) or MISSING_COLOUR

    def translator(self, language: str) -> Translator:
        """Returns the translator for a language.

        What that lacks is shown in English, or else in any language that has it.
        """
        if language not in self._translators:

            def read(other: str) -> dict[str, str]:
                # The game's own files all have the same keys, so a second would add nothing.
                return self.catalogue(other, mods_only=language in LANGUAGES and other != language)

            self._translators[language] = Translator(language, self.ids("text"), read)
        return self._translators[language]

    def catalogue(self, language: str, mods_only: bool = False) -> dict[str, str]:
        def read(path: Path) -> Mapping[str, str]:
            is_skipped = mods_only and path.parents[1] == shipped("assets")
            return {} if is_skipped else read_catalogue(path)

        layers = self._read_each(f"text/{language}.toml", read)
        return {key: text for _, layer in layers for key, text in layer.items()}

    def report(self, problem: object, path: Path | None = None) -> None:
        message = joined(": ", [path, problem]) if path else str(problem)
        if message not in self.problems:
            self.problems.append(message)

    def has_problem(self, path: Path) -> bool:
        """Returns whether a problem has been reported in this file."""
        return any(problem.startswith(str(path)) for problem in self.problems)

    @cached_property
    def _palettes(self) -> list[tuple[int, dict[str, Colour]]]:
        return self._read_each(PALETTE, read_palette)

    def _recolouring(self, place: int) -> dict[Colour, Colour]:
        """Returns how the palettes above a pack change the colours of its pictures."""
        drawn_in = {
            name: colour
            for layer_place, layer in self._palettes
            if layer_place <= place
            for name, colour in layer.items()
        }
        return {
            old: self.palette[name] for name, old in drawn_in.items() if self.palette[name] != old
        }

    def _read_each(self, name: str, read: Callable[[Path], T]) -> list[tuple[int, T]]:
        layers = []
        for place, path in self.files.get(name, ()):
            try:
                layers.append((place, read(path)))
            except BadInput as error:
                self.report(error)
        return layers


def _active(packs: Iterable[Pack], stage: int) -> tuple[Path, ...]:
    return tuple(pack.folder for pack in packs if not pack.stages or stage in pack.stages)
