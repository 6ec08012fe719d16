"""Dogs are slow and tough, and never stop following the cat."""

from nyango import Actor, Behaviour, Enemy, Hit, World, chase, hookimpl, setting, settings, state

ICON = "dog"
BARK_DISTANCE = 4


@settings
class Settings:
    count: int = setting(0, "How many a stage starts with.", most=999)
    hp: int = setting(2, "Hit points.", least=1, most=99)
    speed: float = setting(2.0, "Cells a second.", most=30)
    points: int = setting(1000, "For defeating one.", most=1_000_000)


@state
class Barking:
    near: bool = False


def think(world: World, dog: Actor) -> None:
    barking = dog.state(Barking)
    # It stays "near" a little further out, so that it does not bark at every step.
    near = dog.cell.distance(world.cat.cell) <= BARK_DISTANCE + 2 * barking.near
    if near and not barking.near:
        world.sound("bark")
    barking.near = near
    chase(world, dog)


CHASER = Behaviour("dog", think)
DOG = Enemy(
    "dog",
    glyph="d",
    tags={"digger", "heavy", "gang", "impatient"},
    stats=Settings,
    behaviour=CHASER.id,
)


@hookimpl
def on_damage(hit: Hit) -> None:
    if hit.target.kind is DOG:
        hit.target.sprite = "dog_wounded"
