"""A board before play, and its text form."""

import re
import textwrap
from collections.abc import Iterable

import attrs

from nyango.engine.core.command import DIRECTIONS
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


def board_rows(text: str, origin: Origin) -> list[str]:
    """Returns a drawn board as `board_text` would write it, with walls where nothing is drawn."""
    return [row.replace(" ", WALL.glyph) for _, row in _drawn_rows(text, origin)]


def parse_board(text: str, rules: Rules, origin: Origin, by: str = "") -> Layout:
    """Reads a text board. `origin` is where its first row stands, and `by` is who drew it."""
    numbered = _drawn_rows(text, origin)
    if not numbered:
        raise BadInput(tr("the board is empty; draw one, with P for the cat"), origin)
    legend, grid = _legend(rules, by), grid_of(len(numbered[0][1]), len(numbered))
    _check_glyphs(numbered, legend)
    drawn, kinds = "".join(row for _, row in numbered), {" ": WALL} | legend
    ground = {glyph: kind if isinstance(kind, Tile) else FLOOR for glyph, kind in kinds.items()}
    layout = Layout(grid, dict(zip(grid.cells, map(ground.__getitem__, drawn), strict=True)), {})
    for cell, glyph in zip(grid.cells, drawn, strict=True):
        if (kind := kinds[glyph]) is ground[glyph]:
            continue
        if isinstance(kind, Body):
            layout.bodies[cell] = kind
        elif isinstance(kind, Item):
            layout.items[cell] = kind
    _check_gaps(layout, numbered)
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


def _drawn_rows(text: str, origin: Origin) -> list[tuple[Origin, str]]:
    """Returns each row with its place, cleared of the indentation and padded to one length."""
    lines = [
        (Origin(origin.file, origin.line and origin.line + offset), line.rstrip())
        for offset, line in enumerate(text.replace("\xa0", " ").splitlines())
        if line.strip()
    ]
    if len({len(line.lstrip()) for _, line in lines}) <= 1:
        # A rectangle stays one, however unevenly it is indented.
        rows = [(place, line.lstrip()) for place, line in lines]
    else:
        shaped = textwrap.dedent("\n".join(line for _, line in lines)).split("\n")
        rows = [(place, row) for (place, _), row in zip(lines, shaped, strict=True)]
    width = max((len(row) for _, row in rows), default=0)
    if max(width, len(rows)) > MAX_BOARD_SIDE:
        message = tr(
            "a board is at most {most_board_side} cells each way; shrink it",
            most_board_side=MAX_BOARD_SIDE,
        )
        raise BadInput(message, origin)
    for place, row in rows:
        if re.search(r"[^\S ]", row):
            message = tr(
                "a tab or a wide space leaves it unclear where this row's cells lie; "
                "indent every row alike, and shape the board with plain spaces"
            )
            raise BadInput(message, place)
    return [(place, row.ljust(width)) for place, row in rows]


def _check_glyphs(rows: list[tuple[Origin, str]], legend: dict[str, Kind]) -> None:
    for y, (place, row) in enumerate(rows):
        if unknown := set(row) - legend.keys() - {" "}:
            x = min(map(row.index, unknown))
            message = tr(
                "unknown glyph {glyph} at [{x}, {y}] of the board; use one of {choices}",
                glyph=repr(row[x]),
                x=x,
                y=y,
                choices=" ".join(legend),
            )
            raise BadInput(message, place)


def _check_gaps(layout: Layout, rows: list[tuple[Origin, str]]) -> None:
    """Refuses a space within a row that no wall shuts off, as it may be meant for floor."""
    gaps = (
        (Cell(x, y), place)
        for y, (place, row) in enumerate(rows)
        for spaces in re.finditer(r"(?<=\S) +(?=\S)", row)
        for x in range(*spaces.span())
    )
    for cell, place in gaps:
        beside = (layout.tiles.get(cell.step(way), WALL) for way in DIRECTIONS)
        if any("wall" not in tile.tags for tile in beside):
            message = tr(
                "the space at [{x}, {y}] is inside the board; write {floor} for floor or {wall} "
                "for a wall",
                x=cell.x,
                y=cell.y,
                floor=FLOOR.glyph,
                wall=WALL.glyph,
            )
            raise BadInput(message, place)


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
