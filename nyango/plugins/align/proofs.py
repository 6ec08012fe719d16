"""Finishes the plotted routes once the streets and the cat are there, and guarantees them."""

from functools import lru_cache

from nyango import FLOOR, Draft, Guarantee, Position, Push, Step, translated
from nyango.plugins.align.config import LINE, LONG_LINE, Settings
from nyango.plugins.align.routes import fewest_rolls, line_length, plot_routes
from nyango.plugins.align.sketch import safe_pushes


def finish_routes(draft: Draft) -> None:
    """Opens the cat's way from each push to the next, or else has the cat dig it."""
    for rolls in draft.routes.values():
        crumbled = draft.grid.mask(push.at for push in with_digging(draft, rolls))
        if in_the_way := crumbled & draft.mask("diggable") & ~draft.kept:
            draft.try_put(FLOOR, in_the_way)
    draft.routes = {name: with_digging(draft, rolls) for name, rolls in draft.routes.items()}
    draft.kept |= draft.grid.mask(push.at for route in draft.routes.values() for push in route)


def with_digging(draft: Draft, rolls: list[Push]) -> list[Push]:
    """Returns the rolls, with the crumbles that bring the cat to each.

    Empty if it cannot be done.
    """
    position, route = draft.position, []
    for roll in rolls:
        stand = draft.grid.bit[roll.at.step(roll.direction.opposite)]
        dug = position.dig_to(stand, spare=draft.kept & ~stand)
        if not dug or not (following := dug[1].after(roll)):
            return []
        position = following
        route += [*dug[0], roll]
    return route


# The later phases ask again, mostly about a position that they have not changed.
@lru_cache(maxsize=8)
def completes(position: Position, route: tuple[Push, ...], length: int) -> bool:
    return position.completes(route, length)


line_within = lru_cache(maxsize=8)(Position.line_within)


def is_plotted(draft: Draft) -> bool:
    return bool(draft.routes) or not line_length(draft)


def has_four_route(draft: Draft) -> bool:
    if line_length(draft) < LONG_LINE:
        return True
    position, route = draft.position, tuple(draft.routes.get("route", ()))
    must_dig = draft.settings(Settings).route_digs and position.piles
    if must_dig and not position.piles & draft.grid.mask(push.at for push in route):
        return False
    return completes(position, route, LONG_LINE)


def has_three_route(draft: Draft) -> bool:
    route = tuple(draft.routes.get("three_route", ()))
    return not line_length(draft) or completes(draft.position, route, LINE)


def is_direct(draft: Draft) -> bool:
    """Returns whether the route is about as long as it is meant to be.

    A cramped draft is let off.
    """
    config = draft.settings(Settings)
    meant = max(config.route_rolls, fewest_rolls(draft)) + config.route_digs
    return draft.cramped or len(draft.routes.get("route", ())) <= meant + config.detour


def has_no_free_win(draft: Draft) -> bool:
    return not line_within(draft.position, safe_pushes(draft))


MORE_ROOM = translated(
    "lower yarn.lane or yarn.apart, or raise board.width and board.height",
    ja="yarn.lane か yarn.apart を下げるか、board.width と board.height を上げてください。",
)
STEPS = [Step("plot", "plot", plot_routes), Step("routes", "start", finish_routes)]
GUARANTEES = [
    Guarantee("Four-line room", "plot", is_plotted, MORE_ROOM),
    Guarantee("Four-line", "start", has_four_route, MORE_ROOM),
    Guarantee("Three-line", "start", has_three_route, MORE_ROOM),
    Guarantee(
        "Direct route",
        "start",
        is_direct,
        translated("raise align.detour", ja="align.detour を上げてください。"),
    ),
    Guarantee(
        "No free win",
        "start",
        has_no_free_win,
        translated("lower align.safe_pushes", ja="align.safe_pushes を下げてください。"),
    ),
]
