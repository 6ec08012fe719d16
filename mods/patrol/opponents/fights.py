"""How a boss paces its attacks."""

from collections.abc import Callable, Sequence
from typing import Protocol, cast

from nyango_mods.giant_crow import Temper, is_due

from nyango import Actor, Enemy, World

TAGS = frozenset({"boss", "heavy", "patrol_boss"})
"""An enemy with these gets the bar, the phases and the rules of `mechanics/boss.py`."""

Move = Callable[[World, Actor], bool]
"""Starts an attack, and says whether it could."""


class Pace(Protocol):
    """The fields that a boss's `@settings` class has besides an enemy's."""

    @property
    def calm_ms(self) -> int: ...
    @property
    def guard_ms(self) -> int: ...


def pace_of(world: World, boss: Actor) -> Pace:
    assert isinstance(boss.kind, Enemy)
    return cast(Pace, world.settings(boss.kind.stats))


def attack_when_due(world: World, boss: Actor, by_phase: Sequence[Sequence[Move]]) -> bool:
    """Starts the next of its phase's moves once it has been calm for long enough."""
    temper = boss.state(Temper)
    if not is_due(world, boss, pace_of(world, boss).calm_ms):
        return False
    moves = by_phase[temper.phase - 1]
    if not moves[temper.moves % len(moves)](world, boss):
        return False
    temper.count_move()
    return True
