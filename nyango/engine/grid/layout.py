"""A board before play, and its text form."""

from collections.abc import Iterable

import attrs

from nyango.engine.core.rules import Rules
from nyango.engine.files.errors import BadInput, Origin
from nyango.engine.files.messages import tr
from nyango.engine.grid.geometry import MAX_BOARD_SIDE, Cell, Grid, Push, grid_of
from nyango.engine.grid.kinds import CAT, FLOOR, WALL, Body, Item, Kind, Tile


@attrs.frozen
class Layout:
    grid: Grid
    tiles: dict[Cell, Tile]
    """Every cell's."""
    bodies: dict[Cell, Body]
    """The cat among them."""
    items: dict[Cell, Item] = attrs.Factory(dict)
    routes: dict[str, list[Push]] = attrs.Factory(dict)
    """The generator's proofs, by name."""

    def __deepcopy__(self, memo: object) -> "Layout":
        return self

    def rows(self) -> list[str]:
        return board_text(self.grid, self.tiles.items(), self.items.items(), self.bodies.items())


def board_text(grid: Grid, *layers: Iterable[tuple[Cell, Kind]]) -> list[str]:
    """Returns a board as text, one letter a cell, with later layers over earlier ones."""
    glyphs = {cell: kind.glyph or "?" for layer in layers for cell, kind in layer}
    return ["".join(glyphs[Cell(x, y)] for x in range(grid.width)) for y in range(grid.height)]


def parse_board(text: str, rules: Rules, origin: Origin, by: str = "") -> Layout:
    """Reads a text board. `origin` is where its first row stands, and `by` is who drew it."""
    numbered = [
        (Origin(origin.file, origin.line and origin.line + offset), line.strip())
        for offset, line in enumerate(text.splitlines())
        if line.strip()
    ]
    if not numbered:
        raise BadInput(tr("the board is empty; draw one, with P for the cat"), origin)
    width = len(numbered[0][1])
    if max(width, len(numbered)) > MAX_BOARD_SIDE:
        raise BadInput(
            tr(
                "a board is at most {most_board_side} cells each way; shrink it",
                most_board_side=MAX_BOARD_SIDE,
            ),
            origin,
        )
    legend = _legend(rules, by)
    layout = Layout(grid_of(width, len(numbered)), {}, {})
    for y, (place, row) in enumerate(numbered):
        if len(row) != width:
            message = tr(
                "row {row} of the board has {cells} cells; give it {width} like the first",
                row=y + 1,
                cells=len(row),
                width=width,
            )
            raise BadInput(message, place)
        for x, glyph in enumerate(row):
            if (kind := legend.get(glyph)) is None:
                choices = " ".join(legend)
                message = tr(
                    "unknown glyph {glyph} at [{x}, {y}] of the board; use one of {choices}",
                    glyph=repr(glyph),
                    x=x,
                    y=y,
                    choices=choices,
                )
                raise BadInput(message, place)
            cell = Cell(x, y)
            layout.tiles[cell] = kind if isinstance(kind, Tile) else FLOOR
            if isinstance(kind, Body):
                layout.bodies[cell] = kind
            elif isinstance(kind, Item):
                layout.items[cell] = kind
    if (cats := list(layout.bodies.values()).count(CAT)) != 1:
        raise BadInput(
            tr(
                "the board needs exactly one cat ({glyph}), and has {cats}",
                glyph=CAT.glyph,
                cats=cats,
            ),
            origin,
        )
    return layout


def _legend(rules: Rules, by: str) -> dict[str, Kind]:
    """Returns each glyph's kind.

    What is switched off reads as the ground that it would stand on.
    """
    legend: dict[str, Kind] = {
        kind.glyph: WALL if "wall" in kind.tags else FLOOR
        for plugin in rules.known
        for kind in plugin.declarations
        if isinstance(kind, Kind) and kind.glyph
    }
    # Mods that know nothing of one another may choose one letter, so a board's author has the say.
    author = rules.plugins.get(by)
    trusted = [rules.plugins[name] for name in (*author.requires, by)] if author else []
    own = [kind for plugin in trusted for kind in plugin.declarations if isinstance(kind, Kind)]
    return legend | {kind.glyph: kind for kind in (*rules.table(Kind).values(), *own) if kind.glyph}
