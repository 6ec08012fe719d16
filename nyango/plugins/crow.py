"""Crows are quick. They take turns to hunt, and one that sees the cat caws and then charges."""

from nyango import (
    Actor,
    Behaviour,
    Charge,
    Direction,
    Effect,
    Enemy,
    World,
    chase,
    flee,
    hookimpl,
    roam,
    setting,
    settings,
    state,
    ticks,
)

ICON = "crow"


@settings
class Settings:
    count: int = setting(4, "How many a stage starts with.", most=999)
    hp: int = setting(1, "Hit points.", least=1, most=99)
    speed: float = setting(4.0, "Cells a second; at 0 it neither walks nor charges.", most=30)
    points: int = setting(400, "For defeating one.", most=1_000_000)
    hunters: int = setting(2, "How many hunt the cat at once.", most=999)
    scatter_ms: int = setting(0, "How long they keep away from the cat as a stage starts.")
    turn_ms: int = setting(4000, "How long each turn to hunt lasts.", least=100)
    sight: int = setting(6, "How many cells it sees down a clear line.", most=128)
    caw_ms: int = setting(400, "The warning before a charge.")
    charge_speed: float = setting(9.0, "Cells a second in a charge.", least=1, most=30)
    daze_ms: int = setting(500, "How long it is dazed after hitting something.")
    calm_ms: int = setting(1500, "How long it then takes before it will charge again.")


@state
class Mood:
    hunting: bool = False
    calm_until: int = 0


def think(world: World, crow: Actor) -> None:
    mood = crow.states[Mood]
    if world.tick < ticks(world.settings(Settings).scatter_ms):
        flee(world, crow)
    elif world.tick >= mood.calm_until and (direction := direction_of_cat(world, crow)):
        caw(world, crow, direction)
    elif mood.hunting or crow.is_under("roused"):
        chase(world, crow)
    else:
        roam(world, crow)


CHARGER = Behaviour("crow", think)
CROW = Enemy(
    "crow",
    glyph="c",
    tags={"bird", "charger", "gang", "impatient"},
    stats=Settings,
    behaviour=CHARGER.id,
)


def direction_of_cat(world: World, crow: Actor) -> Direction | None:
    """Returns the way to the cat, if the crow sees it down a clear line and can move."""
    cell, cat = crow.cell, world.cat.cell
    if cell.x != cat.x and cell.y != cat.y:
        return None
    distance, direction = cell.distance(cat), cell.facing(cat)
    if not 0 < distance <= world.settings(Settings).sight:
        return None
    if any(world.is_solid(cell.step(direction, count)) for count in range(1, distance)):
        return None
    return direction if world.speed(crow) > 0 else None


def caw(world: World, crow: Actor, direction: Direction) -> None:
    ms = world.settings(Settings).caw_ms
    crow.facing = direction
    world.occupy(crow, ms, charge, direction)
    world.pose(crow, "caw", ms)
    x, y = crow.cell.pixels
    world.cue(Effect("fx.alert", x, y - 4, ms))
    world.sound("caw")


def charge(world: World, crow: Actor, direction: Direction) -> None:
    config = world.settings(Settings)
    if not world.move(crow, direction, config.charge_speed, charge, direction, gait="charge"):
        crow.state(Mood).calm_until = world.tick + ticks(config.daze_ms + config.calm_ms)
        world.stun(crow, config.daze_ms, cause="crow")
        world.sound("bump")


@hookimpl
def on_stage_start(world: World) -> None:
    change_hunters(world, 0)


def change_hunters(world: World, first: int) -> None:
    config = world.settings(Settings)
    flock = [enemy for enemy in world.actors if enemy.mind is think]
    for place, crow in enumerate(flock):
        crow.state(Mood).hunting = (place - first) % len(flock) < config.hunters
    world.after(config.turn_ms, change_hunters, first + config.hunters)


@hookimpl
def on_defeat(world: World, enemy: Actor) -> None:
    if enemy.kind is CROW:
        world.effect("fx.feathers", enemy.cell)
    if enemy.state(Mood).hunting:
        idle = [
            crow for crow in world.actors if crow.mind is think and not crow.state(Mood).hunting
        ]
        if idle:
            idle[0].state(Mood).hunting = True


@hookimpl
def bot_charges(world: World) -> dict[Actor, Charge | None]:
    speed, charges = world.settings(Settings).charge_speed, {}
    for crow in world.actors:
        if crow.mind is think:
            cawing = crow.pose.until > world.tick and crow.pose.clip == "caw"
            shown = cawing or crow.gait == "charge"
            charges[crow] = Charge(crow.pose.until, speed) if shown else None
    return charges
