"""Lets plugins refuse a push, a pick-up or a hit just before it happens."""

from nyango.engine.grid.actors import Attempt
from nyango.engine.grid.state import WorldState


def is_refused(world: WorldState, attempt: Attempt, against: object = None) -> bool:
    """Asks the plugins, unless they refused the same on the tick before.

    A touch or an item underfoot is tried again on every tick, and counts as one attempt. `against`
    tells one actor's attempts apart.
    """
    if "refuse_attempt" not in world.rules.heard:
        return False
    key = attempt.what, attempt.actor.id, attempt.cause, against
    goes_on = attempt.what != "push" and world.refused.get(key, -2) >= world.tick - 1
    if refused := goes_on or bool(world.rules.hooks.refuse_attempt(world=world, attempt=attempt)):
        world.refused[key] = world.tick
    return refused
