"""A boss in three phases. Its defeat clears the stage, and a line of yarn wounds it instead."""

from collections.abc import Iterator

from nyango import (
    Actor,
    Behaviour,
    Danger,
    Drawable,
    Enemy,
    Hit,
    Leeway,
    Outlook,
    Setup,
    Sprite,
    Status,
    World,
    chase,
    hookimpl,
    ticks,
)

from . import attacks
from .attacks import Attack, is_flying
from .config import Settings, phase
from .drawing import draw_boss, health_bar, show_through
from .fights import GUARDED, Temper, dismiss_enemies, follow_phase, is_due, wound_by_line

__all__ = [
    "GUARDED",
    "Temper",
    "dismiss_enemies",
    "draw_boss",
    "follow_phase",
    "health_bar",
    "is_due",
    "phase",
    "show_through",
    "wound_by_line",
]

DUELLING = Status("duelling", music="giant_crow")


def think(world: World, boss: Actor) -> None:
    temper, attack = boss.state(Temper), boss.state(Attack)
    if world.tick == attack.lands_at:
        attacks.land(world, boss)
        return
    # Any other attack is over, or has been called off.
    attack.marks = []
    if not is_due(world, boss, world.settings(Settings).calm_ms) or boss.is_under("roused"):
        chase(world, boss)
        return
    rally = ticks(world.settings(Settings).rally_ms)
    if rally and world.tick >= attack.rallied_at + rally:
        attack.rallied_at = world.tick
        attacks.summon(world, boss)
        return
    repertoire = attacks.BY_PHASE[temper.phase]
    repertoire[temper.moves % len(repertoire)](world, boss)
    temper.count_move()


BEHAVIOUR = Behaviour("giant_crow", think)
BOSS = Enemy(
    "giant_crow",
    "G",
    {"bird", "heavy", "boss", "impatient"},
    stats=Settings,
    behaviour=BEHAVIOUR.id,
)


def bosses(world: World) -> list[Actor]:
    return [actor for actor in world.actors if actor.kind is BOSS]


def shown_attacks(world: World) -> list[Attack]:
    """Returns the attacks whose marks are on the floor. A stun calls one off."""
    return [boss.state(Attack) for boss in bosses(world) if not world.is_stunned(boss)]


@hookimpl
def on_spawn(world: World, actor: Actor) -> None:
    if actor.kind is BOSS:
        world.give(world.cat, DUELLING)


@hookimpl
def veto_damage(world: World, hit: Hit) -> bool:
    """Stops hits by or on a boss in the air, and on one that has just been hit.

    That guard stops a second push of the same ball.
    """
    flying = any(each and is_flying(world, each) for each in (hit.target, hit.source))
    return flying or GUARDED in hit.target.statuses


@hookimpl
def on_damage(world: World, hit: Hit) -> None:
    boss = hit.target
    if boss.kind is not BOSS or boss.gone:
        return
    world.give(boss, GUARDED, world.settings(Settings).guard_ms)
    world.effect("fx.feathers", boss.cell)
    boss.state(Temper).calm_until = world.tick
    follow_phase(world, boss, "giant_caw", "giant_crow")


@hookimpl(trylast=True)
def claim_line(world: World, line: list[Actor]) -> bool | None:
    """Wounds the boss with a line. It is asked last, so a line of four keeps its own reward."""
    if not bosses(world):
        return None
    for boss in bosses(world):
        boss.state(Attack).lands_at = -1
    wound_by_line(world, bosses(world), line, "giant_crow")
    return True


@hookimpl(tryfirst=True)
def on_defeat(world: World, enemy: Actor) -> None:
    if enemy.kind is BOSS and not bosses(world):
        dismiss_enemies(world)
        world.finish("cleared", "giant_crow")


@hookimpl
def can_clear(setup: Setup) -> bool:
    return BOSS in setup.enemies and any(setup.rules.hooks.can_defeat(setup=setup))


@hookimpl
def draw_under(world: World) -> Iterator[Sprite]:
    for attack in shown_attacks(world):
        yield from (Sprite("giant_crow_fx.danger", *cell.pixels) for cell in attack.marks)


@hookimpl
def draw_over(world: World, now: float) -> Iterator[Drawable]:
    for row, boss in enumerate(bosses(world)):
        yield from draw_boss(world, boss, row, now)


@hookimpl
def bot_dangers(world: World) -> Iterator[Danger]:
    for attack in shown_attacks(world):
        yield Danger(attack.marks, attack.strikes_at, attack.strikes_at)


def widen(world: World, outlook: Outlook) -> None:
    if bosses(world) or any(enemy.mind is think for enemy in world.enemies):
        outlook.allow_anything()


LEEWAY = Leeway("giant_crow", widen)
