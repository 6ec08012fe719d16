"""Puts balls on a generated board, beside any that a route has put there already."""

from nyango import CAT, Draft, Guarantee, Step, singles, translated, with_lane
from nyango.plugins.yarn.config import YARN, Settings

# Each refusal costs a proof, so a board that refuses this many is better drawn again.
MOST_REFUSALS = 24


def place_balls(draft: Draft) -> None:
    config, grid = draft.settings(Settings), draft.grid
    fewest = min(config.fewest, config.most)
    count = fewest if draft.cramped else draft.random.between(fewest, config.most)
    edge, refused = draft.near_rim(config.edge), 0
    while (balls := draft.where(YARN)).bit_count() < count:
        # A ball may take a pile's place, at the end of a lane.
        room = (draft.empty | draft.mask("diggable")) & ~draft.kept & ~refused
        room &= with_lane(grid, draft.free, config.lane, grid.inside)
        room &= ~draft.near(balls, config.apart - 1)
        if (balls & edge).bit_count() < config.edge_share * count:
            wishes = [edge, draft.near_rim(config.edge - 1), draft.solid]
        else:
            wishes = [with_lane(grid, draft.free, config.lane, draft.reach) & draft.free]
        uncrowded = ~draft.near(balls | draft.where(CAT), config.apart)
        cell = draft.pick(room, *wishes, uncrowded)
        if not cell or refused.bit_count() > MOST_REFUSALS + count:
            return
        if not draft.try_put(YARN, cell):
            refused |= cell


def have_lanes(draft: Draft) -> bool:
    grid, length = draft.grid, draft.settings(Settings).lane
    return not draft.where(YARN) & ~with_lane(grid, draft.free, length, grid.inside)


def lie_well(draft: Draft) -> bool:
    config, balls = draft.settings(Settings), draft.where(YARN)
    at_edge = balls & draft.near_rim(config.edge)
    return at_edge.bit_count() >= config.edge_share * balls.bit_count() and all(
        draft.near(ball, config.apart - 1) & balls == ball for ball in singles(balls)
    )


def are_enough(draft: Draft) -> bool:
    config = draft.settings(Settings)
    return min(config.fewest, config.most) <= draft.where(YARN).bit_count() <= config.most


STEPS = [Step("yarn", "bodies", place_balls)]
GUARANTEES = [
    Guarantee(
        "Lanes",
        "plot",
        have_lanes,
        translated("lower yarn.lane", ja="yarn.lane を下げてください。"),
    ),
    Guarantee(
        "Yarn spacing",
        "plot",
        lie_well,
        translated(
            "lower yarn.apart or yarn.edge_share",
            ja="yarn.apart か yarn.edge_share を下げてください。",
        ),
    ),
    Guarantee(
        "Yarn",
        "bodies",
        are_enough,
        translated(
            "lower yarn.fewest, yarn.lane or spawns.reach",
            ja="yarn.fewest、yarn.lane、spawns.reach のどれかを下げてください。",
        ),
    ),
]
