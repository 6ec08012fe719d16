"""The lesson's rooms, and the guide that says what to do next in each."""

import attrs

from nyango.engine.core.command import Direction
from nyango.engine.core.rules import Rules
from nyango.engine.files.documents import Document
from nyango.engine.files.folders import shipped
from nyango.engine.grid import drawing
from nyango.engine.grid.geometry import Cell, Push
from nyango.engine.grid.world import World
from nyango.engine.modding.loading.catalogue import Catalogue
from nyango.engine.view.drawables import Drawable, Sprite, Words

LESSON = "lesson"
"""The id of the mod that holds the rooms, and of its campaign."""
FOLDER = shipped("assets") / LESSON


@attrs.frozen(kw_only=True)
class Advice:
    """One thing to do. It holds while all of `thing`, `status` and `stunned` do."""

    say: str
    """A text key."""
    there: str = ""
    """Said instead once the cat stands where it has to push from."""
    thing: str = ""
    """The id of a body, an item or a tile that is `at` its cell."""
    at: tuple[int, int] | None = None
    """The cell to mark."""
    push: str = ""
    """The direction in which to push it."""
    to: tuple[int, int] | None = None
    """Where it should come to rest."""
    status: str = ""
    """One that the cat is under."""
    stunned: bool = False
    """Whether an enemy has to be stunned."""

    def holds(self, world: World) -> bool:
        return (
            (not self.thing or self.thing in self._things(world))
            and (not self.status or any(each.id == self.status for each in world.cat.statuses))
            and (not self.stunned or any(map(world.is_stunned, world.enemies)))
        )

    def words(self, world: World) -> Words:
        return Words(self.there if self.there and self._is_in_place(world) else self.say)

    def marks(self, world: World) -> list[Drawable]:
        if push := self._push:
            paw, arrow = drawing.hint(push)
            return [arrow] if self._is_in_place(world) else [paw, arrow]
        return [Sprite("mark.target", *Cell(*self.at).pixels)] if self.at else []

    @property
    def _push(self) -> Push | None:
        return Push(Cell(*self.at), Direction(self.push)) if self.at and self.push else None

    def _is_in_place(self, world: World) -> bool:
        push = self._push
        return push is not None and world.cat.cell.step(push.direction) == push.at

    def _things(self, world: World) -> list[str]:
        assert self.at
        cell = Cell(*self.at)
        lying = world.actor_at(cell), world.items.get(cell)
        return [world.tiles[cell].id, *(each.kind.id for each in lying if each)]


@attrs.frozen(kw_only=True)
class Room:
    """The guide to one stage of the campaign."""

    advice: list[Advice]
    tips: list[str] = attrs.Factory(list)
    """The tips that whoever has cleared it no longer needs."""

    def advice_for(self, world: World) -> Advice | None:
        """Returns the first advice that holds, or None where the room has left the guide's way."""
        advice = next((each for each in self.advice if each.holds(world)), None)
        return None if advice and advice.push and self._has_stray_ball(world) else advice

    def _has_stray_ball(self, world: World) -> bool:
        places = {*world.layout.bodies, *(each.to for each in self.advice)}
        return any(not ball.busy and ball.cell not in places for ball in world.tagged("rollable"))


@attrs.frozen
class Guide:
    room: list[Room]


def read_rooms() -> list[Room]:
    return Document.read(FOLDER / "guide.toml").as_model(Guide).room


def lesson_rules() -> Rules:
    """Returns the standard rules with the rooms, whatever the player has switched or set."""
    return Catalogue([FOLDER / "rooms"]).rules({LESSON: True})
