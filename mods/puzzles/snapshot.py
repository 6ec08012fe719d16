"""A room at rest, kept so that it can be put back."""

from typing import NamedTuple

from nyango import FLOOR, Body, Cell, Item, Tile, World


class Piece(NamedTuple):
    kind: Body
    cell: Cell
    hp: int
    sprite: str


class Snapshot(NamedTuple):
    tiles: dict[Cell, Tile]
    pieces: list[Piece]
    items: dict[Cell, Item]
    cat: Cell

    @classmethod
    def of(cls, world: World) -> "Snapshot":
        items = {cell: pickup.kind for cell, pickup in world.items.items()}
        return cls(dict(world.tiles), _pieces(world), items, world.cat.cell)

    def restore(self, world: World) -> None:
        """Puts it all back, with a puff wherever that changes something."""
        present, declared = _pieces(world), world.rules.declared
        for actor in world.actors[:]:
            world.remove(actor)
        world.set_tile(self.cat, FLOOR)
        world.halt(world.cat)
        world.place(world.cat, self.cat, ms=80)
        for cell, tile in self.tiles.items():
            if tile is not world.tiles[cell] and tile in declared:
                world.set_tile(cell, tile)
                world.effect("fx.puff", cell)
        for piece in self.pieces:
            if piece.kind in declared and (body := world.spawn(piece.kind, piece.cell)):
                body.hp, body.sprite = piece.hp, piece.sprite
            if piece not in present:
                world.effect("fx.puff", piece.cell)
        world.items.clear()
        for cell, item in self.items.items():
            if item in declared:
                world.drop(item, cell, lasting=True)


def _pieces(world: World) -> list[Piece]:
    return [Piece(actor.kind, actor.cell, actor.hp, actor.sprite) for actor in world.actors]
