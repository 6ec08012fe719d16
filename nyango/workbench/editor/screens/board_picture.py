"""Draws the board as the game does, with whatever mods add, and without a slow frame."""

from collections.abc import Iterable, Iterator, Sequence
from weakref import WeakSet

from nyango.engine.grid.drawing import reuse_ground
from nyango.engine.grid.world import World
from nyango.engine.shell.render.canvas import Layer, Rect
from nyango.engine.view.drawables import Drawable, Ground, Group, Sprite
from nyango.workbench.editor.screens.layout import Camera

SPRITES_A_FRAME = 400


class BoardPicture:
    """A change to very many tiles is packed out of sight over a few frames, and then shown."""

    def __init__(self) -> None:
        self.world: World | None = None
        self._field: Sequence[Drawable] = ()
        self._blocks: Iterator[Drawable] = iter(())
        self._sight: Rect | None = None
        self._wanted: Sequence[Drawable] = ()
        self._shown: Sequence[Drawable] = ()
        self._packed: WeakSet[Group] = WeakSet()
        self._is_new = False

    def show(self, world: World) -> None:
        if not self.world or self.world.grid is not world.grid:
            self._shown = ()
        self.lend_ground(world)
        self._field, self.world, self._sight, self._is_new = world.view(0).field, world, None, True
        self._blocks = (b for each in self._field if isinstance(each, Ground) for b in each.members)

    def lend_ground(self, world: World) -> None:
        """Spares another world the drawing of the ground that it shares with this one."""
        if self.world:
            reuse_ground(world, self.world)

    def layers(self, camera: Camera) -> tuple[Layer, Layer]:
        """Returns the board, and a layer that cannot be seen."""
        if self._sight != camera.sight:
            self._sight, self._wanted = camera.sight, list(_in_sight(self._field, camera.sight))
        # The frame that has built the world has less time left.
        room, self._is_new = SPRITES_A_FRAME // (4 if self._is_new else 1), False
        hidden: list[Group] = []
        if self._shown is self._wanted:
            # The rest is packed meanwhile, so that scrolling and playing find it ready.
            hidden = self._pack(self._blocks, room // 2)
        elif self._shown and _sprites_in(self._unpacked(self._wanted)) > room:
            hidden = self._pack(self._wanted, room)
        else:
            self._shown = self._wanted
            self._packed.update(list(self._unpacked(self._shown)))
        board = Layer(self._shown, camera.offset, camera.scale, camera.shown)
        return board, Layer(hidden, clip=Rect(0, 0, 0, 0))

    def _unpacked(self, drawables: Iterable[Drawable]) -> Iterator[Group]:
        return (each for each in drawables if isinstance(each, Group) and each not in self._packed)

    def _pack(self, drawables: Iterable[Drawable], sprites: int) -> list[Group]:
        """Returns the next blocks to be packed, of about so many sprites."""
        blocks: list[Group] = []
        for block in self._unpacked(drawables):
            self._packed.add(block)
            blocks.append(block)
            if _sprites_in(blocks) >= sprites:
                break
        return blocks


def _sprites_in(blocks: Iterable[Group]) -> int:
    return sum(len(block.members) for block in blocks)


def _in_sight(field: Iterable[Drawable], sight: Rect) -> Iterator[Drawable]:
    """Yields the blocks of ground that can be seen, and all that stands on the ground."""
    for drawable in field:
        if isinstance(drawable, Ground):
            yield from (block for block in drawable.members if _touches(block, sight))
        else:
            yield drawable


def _touches(block: Drawable, sight: Rect) -> bool:
    # A block is in reading order, and is of several rows only where the whole width shows.
    match block.members if isinstance(block, Group) else ():
        case [Sprite() as first, *_] as sprites if isinstance(last := sprites[-1], Sprite):
            is_level = first.y < sight.bottom and last.y >= sight.y
            return is_level and first.x < sight.right and last.x >= sight.x
    return False
