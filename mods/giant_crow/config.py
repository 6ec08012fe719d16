"""The boss's settings and phases."""

from nyango import Actor, Enemy, World, setting, settings

PHASES = 3


@settings
class Settings:
    count: int = setting(0, "How many a generated stage starts with.", most=9)
    hp: int = setting(
        9, "Hit points. Each third that it loses starts a new phase.", least=1, most=99
    )
    speed: float = setting(2.0, "Cells a second; at 0 it neither walks nor attacks.", most=30)
    points: int = setting(10_000, "For defeating it.", most=1_000_000)
    lead: int = setting(0, "How many cells ahead of a walking cat it aims a stomp.", most=128)
    rally_ms: int = setting(0, "How often it also calls crows, in any phase; at 0, never.")
    warning_ms: int = setting(900, "How long each attack is shown beforehand.", least=400)
    calm_ms: int = setting(2400, "The time between attacks. Later phases have less.")
    guard_ms: int = setting(1800, "How long nothing hurts it after a hit.")


def phase(world: World, boss: Actor) -> int:
    """Returns the phase that any boss's hit points put it in, from 1 to 3."""
    assert isinstance(boss.kind, Enemy)
    return PHASES - (boss.hp * PHASES - 1) // world.settings(boss.kind.stats).hp
