"""Each place has its own way for the enemies to wake and hunt.

It directs those that are tagged `gang`. One with a status tagged `roused` is left to its own
behaviour, and so hunts.
"""

from collections.abc import Iterator

from nyango import (
    TILE_PIXELS,
    Actor,
    Drawable,
    Hit,
    Leeway,
    Outlook,
    Sprite,
    Words,
    World,
    hookimpl,
    words,
)
from nyango.plugins.habits import alerts, howl, lookout, nap, noise
from nyango.plugins.habits.alerts import ROUSED, SENT, Alert
from nyango.plugins.habits.config import Settings
from nyango.plugins.habits.howl import Breath
from nyango.plugins.habits.nap import ASLEEP, WAKING

__all__ = ["ASLEEP", "ROUSED", "SENT", "WAKING", "Alert", "Breath", "Settings"]

ICON = "icon.enemy"
IDLING = {"lookout": lookout.patrol, "noise": noise.listen, "howl": howl.lurk}


def way_of(world: World) -> str:
    """Returns the habit that is in force. With no dog left to howl, the birds hunt as usual."""
    way = world.settings(Settings).way
    return "none" if way == "howl" and not howl.has_dogs(world) else way


@hookimpl
def on_stage_start(world: World) -> None:
    nap.put_to_sleep(world)


@hookimpl
def on_think(world: World, enemy: Actor) -> bool | None:
    if nap.ASLEEP in enemy.statuses:
        nap.doze(world, enemy)
        return True
    way = way_of(world)
    if way not in IDLING or enemy.is_under("roused"):
        return None
    if not alerts.is_bird(enemy):
        return (way == "howl" and alerts.is_dog(enemy) and howl.howls(world, enemy)) or None
    if not alerts.answer(world, enemy):
        IDLING[way](world, enemy)
    return True


@hookimpl
def speed_factor(world: World, actor: Actor) -> float | None:
    config = world.settings(Settings)
    strolls = config.way in ("lookout", "noise") and alerts.is_bird(actor) and alerts.is_idle(actor)
    return config.stroll if strolls else None


@hookimpl
def on_pushed(world: World, pusher: Actor) -> None:
    if pusher is world.cat and world.settings(Settings).way == "noise":
        noise.make_noise(world)
    for sleeper in nap.sleepers(world):
        if world.is_stunned(sleeper):
            nap.wake(world, sleeper)


@hookimpl
def on_damage(world: World, hit: Hit) -> None:
    if ASLEEP in hit.target.statuses and not hit.target.gone:
        nap.wake(world, hit.target)


@hookimpl
def veto_damage(world: World, hit: Hit) -> bool:
    return hit.source is not None and hit.source.is_under("drowsy")


@hookimpl
def stage_note(world: World) -> Words | None:
    way = way_of(world)
    applies = way != "none" and any(map(alerts.is_bird, world.actors))
    return words(f"habits.{way}") if applies else None


@hookimpl
def draw_under(world: World) -> Iterator[Drawable]:
    if world.settings(Settings).way == "lookout":
        yield from lookout.beams(world)
    yield from alerts.spots(world)


@hookimpl
def draw_over(world: World, now: float) -> Iterator[Sprite]:
    for sleeper in nap.sleepers(world):
        x, y = sleeper.position(now)
        yield Sprite("fx.zzz", x * TILE_PIXELS, y * TILE_PIXELS)


def widen(world: World, outlook: Outlook) -> None:
    """A habit may send any of the gang walking, whatever its own behaviour."""
    for enemy in world.tagged("gang"):
        if world.speed(enemy) > 0:
            outlook.let_walk(enemy)


LEEWAY = Leeway("habits", widen)
