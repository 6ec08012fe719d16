"""A push lights a bomb's fuse. The blast throws it elsewhere, where it grows a new one."""

from collections.abc import Iterator

from nyango import (
    Actor,
    Body,
    Cell,
    Danger,
    Draft,
    Guarantee,
    Leeway,
    Outlook,
    Setup,
    Shake,
    Sprite,
    Status,
    Step,
    Words,
    World,
    hookimpl,
    setting,
    settings,
    translated,
    words,
)

# The yarn mechanic rolls whatever is `rollable`. It is not `alignable`, so it forms no line.
BOMB = Body("bomb_yarn", glyph="b", tags={"solid", "rollable"})
LIT = Status("lit")
SPENT = Status("spent")


@settings
class Settings:
    count: int = setting(2, "How many a stage starts with.", most=99)
    fuse_ms: int = setting(1300, "The time from the push to the blast.", least=1)
    reach: int = setting(2, "How many cells the blast extends.", least=1, most=16)
    damage: int = setting(2, "Hit points that it takes from each enemy.", most=99)
    regrow_ms: int = setting(10_000, "How long a new fuse takes to grow.", least=1)
    hurts_cat: bool = setting(False, "Whether the blast costs the cat a life too.")


def has_bombs(draft: Draft) -> bool:
    """Returns whether enough bombs were placed.

    Streets may be too narrow to spare any cell. More than a pair need only go where they fit.
    """
    least = min(draft.settings(Settings).count, 2)
    return draft.cramped or draft.where(BOMB).bit_count() >= least


PLACING = Step(
    "bomb_yarn", "items", lambda draft: draft.scatter(BOMB, draft.settings(Settings).count)
)
PLACED = Guarantee(
    "Bombs",
    "items",
    has_bombs,
    translated("lower bomb_yarn.count", ja="bomb_yarn.count を下げてください。"),
)


@hookimpl
def on_pushed(world: World, cell: Cell) -> None:
    if bomb := world.actor_at(cell):
        light(world, bomb, world.settings(Settings).fuse_ms)


def light(world: World, bomb: Actor, ms: int) -> None:
    if bomb.kind is BOMB and LIT not in bomb.statuses and SPENT not in bomb.statuses:
        world.give(bomb, LIT, ms)
        world.sound("bomb_fuse")
        bomb.sprite = "bomb_yarn_lit"


@hookimpl
def on_status_end(world: World, actor: Actor, status: Status) -> None:
    if status is LIT and not actor.gone:
        explode(world, actor)
    elif status is SPENT:
        actor.sprite = BOMB.sprite
        world.effect("fx.sparkle", actor.cell)


def explode(world: World, bomb: Actor) -> None:
    config, defeats = world.settings(Settings), 0
    world.give(bomb, SPENT, config.regrow_ms)
    bomb.sprite = "bomb_yarn_spent"
    for cell in blast_area(world, bomb):
        world.effect("blast.fire", cell)
        if "diggable" in world.tiles[cell].tags:
            world.break_tile(cell, world.cat)
        if cell == world.cat.cell and config.hurts_cat:
            world.damage(world.cat, 1, "bomb_yarn", bomb)
        if other := world.actor_at(cell):
            world.damage(other, config.damage, "bomb_yarn", bomb, streak=defeats + 1)
            defeats += other.gone
            light(world, other, config.fuse_ms // 4)
    world.sound("bomb_blast")
    world.cue(Shake(4))
    world.hop(bomb, world.fresh_cell(bomb, world.random("bomb_yarn")) or bomb.cell)


def blast_area(world: World, bomb: Actor) -> Iterator[Cell]:
    """Returns the cells of a blast: a diamond, which walls cut short and sand does not."""
    grid, open_air = world.grid, ~world.mask("wall")
    area = grid.bit[bomb.cell]
    for _ in range(world.settings(Settings).reach):
        area |= grid.around(area) & open_air
    return grid.cells_of(area)


@hookimpl
def draw_under(world: World) -> Iterator[Sprite]:
    for bomb in world.actors:
        if LIT in bomb.statuses:
            yield from (Sprite("blast.zone", *cell.pixels) for cell in blast_area(world, bomb))


@hookimpl
def can_defeat(setup: Setup) -> bool:
    config = setup.settings(Settings)
    bombs = BOMB.glyph in setup.plan.board if setup.plan.board else config.count > 0
    return bombs and config.damage > 0


@hookimpl
def tip(world: World) -> Words | None:
    faced = world.actor_at(world.cat.cell.step(world.cat.facing))
    return words("bomb_yarn.tip") if faced and faced.kind is BOMB else None


@hookimpl
def bot_dangers(world: World) -> Iterator[Danger]:
    if world.settings(Settings).hurts_cat:
        for bomb in world.actors:
            if LIT in bomb.statuses and (blast := bomb.statuses[LIT][1]):
                yield Danger(list(blast_area(world, bomb)), blast, blast)


def widen(world: World, outlook: Outlook) -> None:
    beside_cat = world.grid.around(outlook.cat)
    for bomb in world.actors:
        if bomb.kind is BOMB and (outlook.places[bomb] & beside_cat or LIT in bomb.statuses):
            outlook.allow_anything()


LEEWAY = Leeway("bomb_yarn", widen)
