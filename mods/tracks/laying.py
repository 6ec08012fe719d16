"""Where tracks go on a generated board. Every set of cells here is a mask."""

from nyango import DIRECTIONS, Direction, Draft, Tile, with_lane

POND_CELLS = 5


def open_ground(draft: Draft) -> int:
    """Returns the bare floor with room to roll.

    It leaves out the routes to a line, so they stay true.
    """
    return draft.empty & ~draft.kept & with_lane(draft.grid, draft.free, 2, draft.free)


def lanes(draft: Draft, ways: list[Direction]) -> int:
    """Returns the cells that a ball would cross if it were pushed one of these ways."""
    crossed = 0
    for way in ways:
        rolling = draft.mask("rollable")
        while rolling := draft.grid.shifted(rolling, way) & draft.free:
            crossed |= rolling
    return crossed


def conveyor(draft: Draft, headings: dict[Tile, Direction]) -> None:
    """Lays a conveyor that points down an open lane, across a ball's way if it can."""
    tile, way = draft.random.choice(list(headings.items()))
    room = draft.free
    for _ in range(2):
        room = draft.free & draft.grid.shifted(room, way.opposite)
    across = lanes(draft, [other for other in DIRECTIONS if other not in (way, way.opposite)])
    apart = ~draft.near(draft.mask("steering"), 2)
    draft.put(tile, draft.pick(room & draft.empty & ~draft.kept, apart, across, draft.reach))


def pond(draft: Draft, ice: Tile) -> None:
    """Lays a patch of ice from beside something solid, where a ball would skid."""
    room = draft.empty & ~draft.kept
    apart = ~draft.near(draft.mask("steering"), 2)
    patch = draft.pick(
        room, draft.reach, apart, draft.grid.around(draft.solid), lanes(draft, list(DIRECTIONS))
    )
    for _ in range(POND_CELLS - 1):
        patch |= draft.pick(draft.grid.around(patch) & room & ~patch)
    draft.put(ice, patch)
