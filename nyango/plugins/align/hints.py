"""Suggests the next push toward a line."""

from collections.abc import Iterator

import attrs

from nyango import Position, Push, World, find_line, state
from nyango.plugins.align.config import LINE, LONG_LINE, Settings


@state
class Advice:
    routes: dict[int, list[Push]] = attrs.field(factory=dict, eq=False)
    """The last route to each length of line. No rule reads it, so it is not hashed or saved."""


def is_puzzle(world: World) -> bool:
    """Returns whether the best advice is the fewest pushes, which the game gives unasked."""
    if not world.plan.board:
        return False
    four_pays = world.rules.is_heard("claim_line") and len(world.tagged("alignable")) >= LONG_LINE
    return bool(Position.in_play(world).still) or not (world.enemies or four_pays)


def next_push(world: World) -> Iterator[Push | None]:
    """Aims for four where that pays, and otherwise, or failing that, for three."""
    position, advised = Position.in_play(world), world.state(Advice).routes
    lengths = [LONG_LINE, LINE] if world.rules.is_heard("claim_line") else [LINE]
    slices = world.settings(Settings).hint_ms
    for length in lengths:
        known = [*world.layout.routes.values(), advised.get(length, [])]
        # Three is far easier to find, and makes do with a fifth of the time.
        for route in find_line(position, length, known, slices * (4 if length > LINE else 1) // 5):
            if route:
                advised[length] = route
                yield route[0]
                return
            yield None
