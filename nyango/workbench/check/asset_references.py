"""The assets that a mod asks for: in its files, in its declarations, and as it is played."""

import ast
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from nyango.engine.core.faults import defined_at
from nyango.engine.core.menu_stage import MenuStage
from nyango.engine.core.mode import Mode
from nyango.engine.core.page import Page
from nyango.engine.core.plugin import Control, Plugin, Table
from nyango.engine.core.rules import Rules
from nyango.engine.core.stage import Stage
from nyango.engine.files.documents import Document
from nyango.engine.files.errors import BadInput, Origin
from nyango.engine.grid.kinds import Item, Kind, Status
from nyango.engine.modding.discovery.mod import Mod
from nyango.engine.modding.manifest.models import MANIFEST, OPERATIONS, Keys
from nyango.engine.view.cues import Effect, Sound
from nyango.engine.view.drawables import Group, HudItem, Panel, Sprite, Words

# What the value of a TOML key names, and what the first argument of a call does.
_KEYS = {
    **dict.fromkeys(("sprite", "icon", "effect"), "sprite"),
    **dict.fromkeys(("note", "say", "text", "name"), "text"),
    "sound": "sound",
    "music": "music",
    "glow": "colour",
    "tag": "tag",
    "by_tag": "tag",
}
_PLACEHOLDERS = {"note": (), "say": (), "name": (), "text": ("value", "out_of")}
# The text that a row is shown with, where it lacks one of these keys.
_DEFAULT_TEXTS = {
    "medal": {"name": "medal", "about": "medal_about"},
    **{kind: {"name": kind} for kind in ("statistic", "coat", "collar")},
}
_CALLS = {
    **dict.fromkeys(("Sprite", "Effect", "Panel", "effect"), "sprite"),
    "Sound": "sound",
    "sound": "sound",
    "words": "text",
}


class AssetRef(NamedTuple):
    """An asset, or a tag, that a mod refers to."""

    kind: str
    """`sprite`, `sound`, `music`, `scene`, `text`, `colour`, `clip`, `tag` or `place`."""
    name: str
    origin: Origin | None = None
    """Where it is written out in full. Other names are put together as the game runs."""
    placeholders: tuple[str, ...] | None = None
    """The placeholders that a text is given, where they are known."""


def code_trees(mod: Mod) -> Iterator[tuple[Path, ast.AST]]:
    for path in mod.code_files:
        with suppress(SyntaxError, ValueError, RecursionError):  # The loader reports these.
            yield path, ast.parse(path.read_bytes())


def in_files(mod: Mod) -> Iterator[AssetRef]:
    for name, path in mod.files.items():
        if name == MANIFEST or (path.parent.name.lower() in ("campaigns", "scenes")):
            with suppress(BadInput):
                document = Document.read(path)
                yield from _in_table(document, document.data, ())
    for path, tree in code_trees(mod):
        for call in ast.walk(tree):
            match call:
                case ast.Call(
                    ast.Name(name) | ast.Attribute(_, name), [ast.Constant(str(id_)), *_]
                ):
                    if name in _CALLS:
                        given = tuple(keyword.arg or "" for keyword in call.keywords)
                        placeholders = given if name == "words" and all(given) else None
                        yield AssetRef(_CALLS[name], id_, Origin(path, call.lineno), placeholders)
                case ast.Call(ast.Attribute(_, "pose"), [_, ast.Constant(str(clip)), *_]):
                    yield AssetRef("clip", clip, Origin(path, call.lineno))


def in_declarations(plugin: Plugin) -> Iterator[AssetRef]:
    yield AssetRef("sprite", plugin.icon)
    for each in plugin.declarations:
        if isinstance(each, Kind):
            yield AssetRef("sprite", each.sprite)
        if isinstance(each, Item):
            yield AssetRef("sound", each.sound)
        if isinstance(each, Status):
            yield from (AssetRef("music", each.music), AssetRef("colour", each.glow))
        if isinstance(each, Status | Control):
            yield AssetRef("sprite", each.icon)
        for kind, table in ((Control, "control"), (Mode, "mode"), (Page, "page")):
            if isinstance(each, kind):
                yield AssetRef("text", f"{table}.{each.id}")


def in_rows(mod: Mod, rules: Rules) -> Iterator[AssetRef]:
    """Yields the texts that each table needs of the rows that the manifest adds to it."""
    assert mod.document
    tables = rules.table(Table)
    for name, rows in mod.manifest.table.items():
        for index, row in enumerate(rows if name in tables else ()):
            origin = mod.document.origin("table", name, index, "id")
            for prefix in tables[name].texts:
                yield AssetRef("text", f"{prefix}.{row['id'].lower()}", origin)


class ShownAssets:
    """Adds to `refs` the assets that stages show."""

    def __init__(self, refs: set[AssetRef]) -> None:
        self._refs = refs
        self._groups: set[Group] = set()

    def add(self, stage: Stage) -> None:
        """Adds those that the window would need now, and clears the stage's cues."""
        view, refs = stage.view(stage.tick), self._refs
        refs |= {AssetRef("scene", view.scene), AssetRef("music", view.music)}
        captions = (stage.title, stage.subtitle, stage.note, *stage.tips())
        self._add_parts([*view.field, *view.overlay, *view.hud, *stage.cues, *captions])
        if isinstance(stage, MenuStage):
            self._add_parts([stage.text])
            for choice in stage.offered:
                self._add_parts([choice.label, choice.value, choice.about])
                if choice.icon:
                    refs.add(AssetRef("sprite", choice.icon, defined_at(stage.choices)))
        refs |= {AssetRef("text", f"score.{reason}") for reason in stage.tally if stage.has_tally}
        if stage.ending:
            refs.add(AssetRef("text", f"ending.{stage.ending}"))
        stage.cues.clear()

    def _add_parts(self, parts: Iterable[object]) -> None:
        refs = self._refs
        for part in parts:
            match part:
                case Sprite(name) | Panel(name) | Effect(name):
                    refs.add(AssetRef("sprite", name))
                case Group() if part not in self._groups:  # The renderer too reads each only once.
                    self._groups.add(part)
                    self._add_parts(part.members)
                case Words(key, values):
                    refs.add(AssetRef("text", key))
                    self._add_parts(value for _, value in values)
                case Sound(name):
                    refs.add(AssetRef("sound", name))
                case HudItem(icons=icons, text=text):
                    refs.update(AssetRef("sprite", icon) for icon in icons)
                    self._add_parts([text])
                case tuple():
                    refs.add(AssetRef("colour", getattr(part, "colour", "")))
                    self._add_parts([getattr(part, "text", "")])


def first_mention(mod: Mod, name: str) -> Origin:
    """Returns the line that most likely refers to `name`, or else the manifest."""
    sources = [
        path
        for file, path in mod.files.items()
        if file == MANIFEST or file.startswith("campaigns/") or file.endswith(".py")
        if not file.startswith("tests/")
    ]
    # The manifest's own id is seldom what is meant, so code comes first.
    sources.sort(key=lambda path: path.suffix != ".py")
    for word in (name, name.partition(".")[0], name.partition(".")[2]):
        for path in sources if word else ():
            lines = path.read_text("utf-8", "replace").split("\n")
            found = [n for n, line in enumerate(lines, 1) if f'"{word}"' in line.replace("'", '"')]
            if found:
                is_own_id = word == mod.id and path.suffix != ".py"
                return Origin(path, found[-1 if is_own_id else 0])
    return Origin(mod.files.get(MANIFEST, mod.location), 1)


def _in_table(document: Document, data: Any, keys: Keys) -> Iterator[AssetRef]:
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        if isinstance(value, dict | list) and key not in (*OPERATIONS, "table", "count"):
            yield from _in_table(document, value, (*keys, key))
        elif isinstance(value, str) and key in _KEYS and (keys or key != "name"):
            origin = document.origin(*keys, key)
            origin = document.origin_of(value, origin.line or 1)
            yield AssetRef(_KEYS[key], value, origin, _PLACEHOLDERS.get(key))
        elif isinstance(value, str) and key == "id" and len(keys) == 2:
            is_shown = keys[0] != "statistic" or "group" in data
            texts = _DEFAULT_TEXTS.get(str(keys[0]), {}) if is_shown else {}
            for prefix in (prefix for instead, prefix in texts.items() if instead not in data):
                yield AssetRef("text", f"{prefix}.{value.lower()}", document.origin(*keys, key))
        elif isinstance(value, str) and key in ("clear", "lose"):
            yield AssetRef("text", f"ending.{value}", document.origin(*keys, key))
        elif isinstance(value, str) and key == "place":
            place, origin = value.lower(), document.origin(*keys, key)
            yield AssetRef("place", place, origin)
            yield AssetRef("scene", place, origin)
            yield AssetRef("sprite", f"{place}_tiles", origin)
            yield AssetRef("music", place, origin)
            if "name" not in data:
                yield AssetRef("text", f"place.{place}", origin)
