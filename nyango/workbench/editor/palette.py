"""The pieces that can be drawn, and the places that a stage can be in."""

from typing import NamedTuple

from nyango.engine.assets.library import Library
from nyango.engine.assets.text import Translator
from nyango.engine.core.plugin import Plugin
from nyango.engine.core.rules import Rules
from nyango.engine.grid.kinds import CAT, FLOOR, WALL, Body, Enemy, Item, Kind, Tile
from nyango.engine.view.drawables import Words, words


class Piece(NamedTuple):
    kind: Kind
    mod: str = ""
    """The mod that a stage with it has to require."""

    def name(self, say: Translator) -> Words | str:
        keys = f"editor.piece.{self.kind.id}", f"{self.kind.id}.name"
        return next((words(key) for key in keys if say.find(key)), self.kind.id.replace("_", " "))

    def sprite(self, place: str) -> str:
        kind = self.kind
        if kind in (FLOOR, WALL):
            return f"{place}_tiles.{kind.id}"
        return f"{kind.sprite}.idle_down" if isinstance(kind, Body) else kind.sprite


def pieces_of(*choices: Rules) -> list[Piece]:
    """Returns each kind that has a glyph. Where two share one, that of the earlier rules stays."""
    by_glyph = {kind.glyph: Piece(kind) for kind in (WALL, FLOOR, CAT)}
    for rules in choices:
        for plugin in reversed(rules.plugins.values()):
            if rules is choices[0] or mod_of(plugin):
                for kind in plugin.declarations:
                    if isinstance(kind, Kind) and kind.glyph:
                        by_glyph.setdefault(kind.glyph, Piece(kind, mod_of(plugin)))
    return sorted(by_glyph.values(), key=_order)


def mod_of(plugin: Plugin) -> str:
    """Returns the id of the mod that a plugin is, or is part of. The game's own have none."""
    return (
        plugin.id.partition(".")[0] if plugin.kind in ("data", "code") or "." in plugin.id else ""
    )


def places_of(library: Library) -> list[str]:
    sheets = library.ids("sprites")
    return [name.removesuffix("_tiles") for name in sheets if name.endswith("_tiles")]


def _order(piece: Piece) -> tuple[bool, int, str]:
    """Puts the game's own first, so that no piece moves when a mod comes on."""
    kind = piece.kind
    if kind in (WALL, FLOOR, CAT):
        return False, -1, ""
    group = next(
        n for n, each in enumerate((Enemy, Body, Tile, Item, Kind)) if isinstance(kind, each)
    )
    return bool(piece.mod), (2, 0, 1, 3, 4)[group], kind.id
