"""Checks a mod's pictures, sounds and text, and that all it asks for exists."""

import re
from collections.abc import Collection, Iterable
from functools import cache, cached_property
from pathlib import Path

from nyango.engine.assets.library import Library, index, parse_colour
from nyango.engine.assets.text import LANGUAGES
from nyango.engine.assets.typeface import typeface
from nyango.engine.core.plugin import Pack, Plugin
from nyango.engine.files.errors import Origin, unknown
from nyango.engine.files.messages import recognised, tr
from nyango.engine.grid.kinds import Kind
from nyango.engine.modding.discovery.mod import Mod
from nyango.workbench.check.asset_references import AssetRef, first_mention
from nyango.workbench.check.findings import Findings, did_you_mean, nearest
from nyango.workbench.overrides import Entry, asset_entries
from nyango.workbench.proofreading import is_used

FOLDERS = {"sprite": "sprites", "sound": "sounds", "music": "music", "scene": "scenes"}
SUFFIXES = {"sprite": ".png", "scene": ".toml"}
LARGEST_PLAIN_FRAME = 64
# A note or a banner may be the words themselves; only what looks like a key must be one.
TEXT_KEY = re.compile(r"[a-z][a-z0-9_-]*(\.[a-z0-9_-]+)+")


class AssetCheck:
    """Checks one mod's assets, on top of `base_plugins`: the game and the mods it names."""

    def __init__(
        self, mod: Mod, plugin: Plugin, base_plugins: list[Plugin], findings: Findings
    ) -> None:
        self._mod, self._plugin, self._findings = mod, plugin, findings
        self._own = list(asset_entries(plugin))
        self._inherited = {entry.key for other in base_plugins for entry in asset_entries(other)}
        packs = [pack for other in base_plugins for pack in other.packs]
        self._library = Library([*packs, *plugin.packs])
        # What one stage's folder brings counts as present.
        self._everything = Library([*packs, *(Pack(pack.folder) for pack in plugin.packs)])
        self._ids = cache(self._everything.ids)

    def run(self, refs: Collection[AssetRef]) -> None:
        for folder, stages in self._plugin.packs:
            library, files = self._library.on_stage(min(stages, default=0)), index(folder)
            for name, path in files.items():
                self._check_file(library, name, path)
        for problem in self._library.problems:
            self._findings.problem(problem)
        reported: set[tuple[str, str]] = set()
        for ref in sorted(self._past_misspelt_places(refs), key=lambda r: (not r.origin, str(r))):
            subject = ref.kind, ref.name.partition(".")[0] if ref.kind == "sprite" else ref.name
            if (
                ref.name
                and (ref.origin or subject not in reported)
                and (missing := self._missing(ref))
            ):
                reported.add(subject)
                self._findings.problem(missing, ref.origin or first_mention(self._mod, ref.name))
        self._check_clips(ref for ref in refs if ref.kind == "clip")
        self._check_translations()
        self._check_unused(refs)

    def _past_misspelt_places(self, refs: Collection[AssetRef]) -> list[AssetRef]:
        """Reports each misspelt place once, and returns the references that are left."""
        scenes, sheets = self._everything.ids("scenes"), self._everything.ids("sprites")
        places = [scene for scene in scenes if f"{scene}_tiles" in sheets]
        explained: set[str] = set()
        for ref in refs:
            is_new = ref.name not in scenes and f"{ref.name}_tiles" not in sheets
            if ref.kind == "place" and is_new and nearest(ref.name, places):
                self._findings.problem(unknown("place", ref.name, places), ref.origin)
                explained |= {ref.name, f"{ref.name}_tiles", f"place.{ref.name}"}
        return [ref for ref in refs if not {ref.name, ref.name.partition(".")[0]} & explained]

    def _check_file(self, library: Library, name: str, path: Path) -> None:
        folder, (stem, _, suffix) = name.partition("/")[0], name.rpartition(".")
        used = is_used(library, name, path)
        if folder == "text" and Path(stem).name not in LANGUAGES:
            names = tr(" or ").join(f"{language}.toml" for language in LANGUAGES)
            self._findings.warn(
                tr("is in no language of the game's; name it {names}", names=names), Origin(path)
            )
        elif folder == "sprites" and f"{stem}.png" not in library.files:
            self._findings.problem(
                tr("describes no picture; add {stem}.png", stem=stem), Origin(path)
            )
        elif not used:
            self._check_passed_over(library, name, path)
        elif suffix == "png" and (problem := self._size_problem(library, Path(name).stem)):
            self._findings.problem(problem, Origin(path))
        elif folder == "scenes":
            self._check_scene(library, Path(name).stem, path)

    def _check_scene(self, library: Library, name: str, path: Path) -> None:
        """Warns of a scene that replaces a backdrop with none, as one with only weather does."""
        scene = library.scene(name)
        for layout, props in (("landscape", scene.landscape), ("portrait", scene.portrait)):
            if not props and f"scenes/{name}" in self._inherited:
                message = tr(
                    "replaces the whole scene, so the {layout} backdrop is empty; "
                    "start from a copy of the file that `nyango mods why scenes/{name}` names",
                    layout=layout,
                    name=name,
                )
                self._findings.warn(message, Origin(path))

    def _check_passed_over(self, library: Library, name: str, path: Path) -> None:
        """Warns of a file that gives way to another beside it."""
        folder, stem = name.partition("/")[0], Path(name).stem
        rival = library.audio(folder, stem)
        if name.endswith(".json") and (sheet := library.sheet(stem)):
            rival = sheet.sources[-1]
        kin = (path.with_suffix(suffix) for suffix in (path.suffix, ".png", ".toml"))
        if rival and rival != path and not any(map(library.has_problem, kin)):
            message = tr("is never read, as {name} is used in its place", name=rival.name)
            self._findings.warn(message, Origin(path))

    def _size_problem(self, library: Library, name: str) -> str | None:
        """Returns a message if a picture would be cut into frames otherwise than was meant."""
        sheet = library.sheet(name)
        assert sheet
        (across, down), (width, height) = sheet.image.size, sheet.layout.frame
        size, layout = f"{across}x{down}", f"{name}.toml"
        if across % width or down % height:
            return tr(
                "is {size}, no whole number of {width}x{height} frames; "
                "resize it, or give its frame in {layout}",
                size=size,
                width=width,
                height=height,
                layout=layout,
            )
        on_board = any(isinstance(k, Kind) and k.sprite == name for k in self._plugin.declarations)
        has_layout = f"sprites/{layout}" in library.files
        if on_board and not has_layout and max(width, height) > LARGEST_PLAIN_FRAME:
            size = f"{width}x{height}"
            return tr(
                "is {size}, and a cell is 16x16; shrink it, or give its frame in {layout}",
                size=size,
                layout=layout,
            )
        return None

    @cached_property
    def _text_keys(self) -> set[str]:
        return {key for lines in self._everything.translator("en").catalogues() for key in lines}

    def _missing(self, ref: AssetRef) -> str | None:
        library, name = self._everything, ref.name
        if ref.kind in ("tag", "clip", "place"):
            return None
        if ref.kind == "colour":
            known = name in library.palette or parse_colour(name)
            return None if known else unknown("colour", name, library.palette)
        if ref.kind == "text":
            if name in (keys := self._text_keys) or not TEXT_KEY.fullmatch(name):
                return None
            remedy = tr(
                "add it to text/en.toml and text/ja.toml{hint}", hint=did_you_mean(name, keys)
            )
            return tr("there is no text {name}; {remedy}", name=repr(name), remedy=remedy)
        folder = FOLDERS[ref.kind]
        stem, _, clip = name.partition(".") if ref.kind == "sprite" else (name, "", "")
        if stem.lower() not in (ids := self._ids(folder)):
            remedy = tr(
                "add {folder}/{stem}{suffix}{hint}",
                folder=folder,
                stem=stem,
                suffix=SUFFIXES.get(ref.kind, ".ogg"),
                hint=did_you_mean(stem, ids),
            )
            return tr(
                "there is no {kind} {stem}; {remedy}",
                kind=recognised(ref.kind),
                stem=repr(stem),
                remedy=remedy,
            )
        if clip and ref.origin and (shown := library.sprite(name)):
            clips = shown[0].layout.clips
            if len(clips) > 1 and not shown[0].has(clip):
                return tr(
                    "the sheet {stem} has an {unknown}",
                    stem=stem,
                    unknown=unknown("clip", clip, clips),
                )
        return None

    def _check_clips(self, refs: Iterable[AssetRef]) -> None:
        """Warns of clips that no sheet has, as a sheet silently shows its first instead."""
        library = self._everything
        for ref in refs:
            sheets = filter(None, map(library.sheet, library.ids("sprites")))
            clips = {clip for sheet in sheets for clip in sheet.layout.clips}
            clips |= {clip.rpartition("_")[0] for clip in clips}
            if ref.name not in clips:
                remedy = tr(
                    "add it to the sheet's TOML file{hint}", hint=did_you_mean(ref.name, clips)
                )
                self._findings.warn(
                    tr(
                        "no sheet has the clip {name}; {remedy}", name=repr(ref.name), remedy=remedy
                    ),
                    ref.origin,
                )

    def _check_translations(self) -> None:
        lines = [(e.key.split("/", 2)[2], e) for e in self._own if e.key.startswith("text/")]
        present = {entry.key for entry in self._own} | self._inherited
        for language in LANGUAGES:
            lacking = {k: e for k, e in reversed(lines) if f"text/{language}/{k}" not in present}
            if lacking and f"text/{language}.toml" not in self._mod.files:
                message = tr(
                    "has no translation; copy it to {language}.toml, and translate it",
                    language=language,
                )
                self._findings.warn(message, Origin(lines[0][1].origin.file, 1))
            elif self._mod.files.get(f"text/{language}.toml") not in self._unreadable():
                for key, entry in reversed(lacking.items()):
                    message = tr(
                        "{key} has no translation; add it to text/{language}.toml",
                        key=repr(key),
                        language=language,
                    )
                    self._findings.warn(message, entry.origin)
        for _, entry in lines:
            if blanks := "".join(c for c in entry.value if not typeface("small").has(c)):
                self._findings.warn(
                    tr("the font has no {letters}; use other letters", letters=blanks), entry.origin
                )

    def _unreadable(self) -> set[Path]:
        return set(filter(self._library.has_problem, self._mod.files.values()))

    def _check_unused(self, refs: Iterable[AssetRef]) -> None:
        """Reports assets that nothing uses, and that look like misspelt replacements."""
        wanted = {each for ref in refs for each in (ref.name, ref.name.partition(".")[0])}
        labels = tuple(f"setting.{thing.id}." for thing in self._plugin.declarations)
        for entry in self._own:
            # `sand@harbour` and `crow+sleep` are used wherever their sheet is.
            key = re.split("[@+]", entry.key)[0] if entry.key.startswith("sprites/") else entry.key
            name = key.rpartition("/")[2]
            is_own = name in wanted or self._mod.id in name.split(".") or name.startswith(labels)
            if key not in self._inherited and not is_own:
                self._check_near_miss(entry)

    def _check_near_miss(self, entry: Entry) -> None:
        folder, _, name = entry.key.rpartition("/")
        siblings = [key.rpartition("/")[2] for key in self._inherited if key.startswith(folder)]
        if hint := did_you_mean(name, siblings, cutoff=0.85):
            # Code may well put the name together as it runs.
            report = self._findings.problem if self._mod.kind == "data" else self._findings.warn
            report(
                tr(
                    "{name} replaces nothing, and nothing uses it; rename it{hint}",
                    name=repr(name),
                    hint=hint,
                ),
                entry.origin,
            )
