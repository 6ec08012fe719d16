"""Plots a route backwards: it starts from the finished line, and pulls the balls away from it.

Each pull clears a lane and keeps the pile that will stop the ball. The streets grow round these,
or, where they follow a blueprint, the pulls keep to its streets as well as they can.
"""

from math import inf

from nyango import FLOOR, Body, Draft
from nyango.plugins.align.config import LINE, LONG_LINE, Settings
from nyango.plugins.align.sketch import Sketch, safe_pushes

SKETCHES = 40
# After this many sketches that do not fit, the route gives up one roll.
SKETCHES_A_LENGTH = 6
# How much harm to a blueprint is let pass, for each roll and for each sketch that has been tried.
HARM_A_ROLL = 0.5
HARM_A_SKETCH = 0.5


def ball_kind(draft: Draft) -> Body | None:
    kinds = draft.setup.rules.table(Body).values()
    return next((kind for kind in kinds if {"rollable", "alignable"} <= kind.tags), None)


def line_length(draft: Draft) -> int:
    """Returns the longest line that the stage has the balls for; 0 if it has too few for any."""
    balls = int(draft.setup.values.value("yarn.most")) if ball_kind(draft) else 0
    return min(balls, LONG_LINE) if balls >= LINE else 0


def fewest_rolls(draft: Draft) -> int:
    """Returns the length of the shortest route allowed.

    A line of three must not come free, and it takes one roll more to make it four.
    """
    return max(safe_pushes(draft) + 1, LINE - 1) + line_length(draft) - LINE


def plot_routes(draft: Draft) -> None:
    kind, length = ball_kind(draft), line_length(draft)
    if not kind or not length or not (sketch := best_sketch(draft, length)):
        return
    draft.put(FLOOR, sketch.lanes)
    draft.put(kind, sum(sketch.balls))
    draft.kept |= sketch.lanes | sketch.stops
    pulls = sketch.pulls[::-1]
    if length == LONG_LINE:
        draft.routes["route"] = [push for _, push in pulls]
    draft.routes["three_route"] = [push for ball, push in pulls if ball != sketch.spare]


def best_sketch(draft: Draft, length: int) -> Sketch | None:
    """Returns the first sketch that fits or, under a blueprint, one that does it little harm."""
    wanted = 0 if draft.cramped else draft.settings(Settings).route_rolls
    best = None
    for attempt in range(SKETCHES):
        shortening = 0 if draft.blueprint else attempt // SKETCHES_A_LENGTH
        sketch = Sketch(draft, length)
        rolls = max(fewest_rolls(draft), wanted - shortening)
        if sketch.unwind(rolls, best.harm if best else inf):
            best = sketch
        # The longer it looks, the more harm it puts up with.
        if best and best.harm <= HARM_A_ROLL * rolls + HARM_A_SKETCH * attempt:
            break
    return best
