"""Trees stand on the rim. Pushing one stuns the enemies around it."""

from nyango import (
    Ability,
    Actor,
    Cell,
    Draft,
    Effect,
    Guarantee,
    Step,
    Tile,
    Words,
    World,
    hookimpl,
    hookspec,
    setting,
    settings,
    state,
    ticks,
    translated,
    words,
)

ICON = "tree"
TREE = Tile("tree", glyph="T", tags={"solid", "wall", "stunner"})


@settings
class Settings:
    reach: int = setting(2, "How many cells the stun extends on every side.", most=128)
    stun_ms: int = setting(1000, "How long enemies stay stunned.")
    rest_ms: int = setting(2000, "How long all trees then rest.")
    spacing: int = setting(2, "One rim cell in this many has a tree.", least=1, most=16)
    lure: int = setting(
        6, "An enemy starts this near a tree that the cat can get to.", least=1, most=250
    )


@state
class Rest:
    until: int = 0


@hookspec
def on_tree_shake(world: World, cell: Cell) -> None:
    """Fact: the cat has shaken the tree at `cell`, which was not resting."""


@hookimpl
def on_push(world: World, pusher: Actor, cell: Cell) -> bool | None:
    if world.tiles[cell] is not TREE or pusher is not world.cat:
        return None
    config, rest = world.settings(Settings), world.state(Rest)
    if world.tick < rest.until:
        world.sound("tree_rest")
        return True
    rest.until = world.tick + ticks(config.rest_ms)
    for enemy in world.enemies:
        if cell.within(config.reach, enemy.cell):
            world.stun(enemy, config.stun_ms, cause="tree")
    world.emit("on_tree_shake", cell=cell)

    world.sound("tree_stun")
    world.pose(TREE, "rest", config.rest_ms)
    for near in world.grid.cells_of(world.grid.square(cell, config.reach) & world.grid.inside):
        world.cue(Effect("mark.reach", *near.pixels, ms=450, fade=True))
    world.effect("tree.shake", cell)
    world.effect("fx.leaves", cell)
    return True


@hookimpl
def tip(world: World) -> Words | None:
    beside = world.grid.exits[world.cat.cell].values()
    near_tree = any(world.tiles[cell] is TREE for cell in beside)
    return words("tip.tree") if world.enemies and (near_tree or world.tick > ticks(9000)) else None


@hookimpl
def bot_abilities(world: World) -> dict[Tile, Ability | None]:
    resting = world.tick < world.state(Rest).until
    return {TREE: None if resting else Ability("stun", world.settings(Settings).reach)}


def plant(draft: Draft) -> None:
    grid, spacing = draft.grid, draft.settings(Settings).spacing
    sides = grid.cells_of(grid.around(grid.inside) & ~grid.inside)
    draft.put(TREE, grid.mask(cell for cell in sides if (cell.x + cell.y - 1) % spacing == 0))
    draft.posts.append(near_trees)


def near_trees(draft: Draft) -> int:
    """Returns the cells that the cat can walk to near a tree that it can push."""
    trees = draft.where(TREE) & draft.grid.around(draft.reach)
    return draft.near(trees, draft.settings(Settings).lure) & draft.reach


def is_useful(draft: Draft) -> bool:
    return not draft.setup.enemies or bool(near_trees(draft) & draft.mask("enemy"))


GENERATOR = [
    Step("tree", "ground", plant),
    Guarantee(
        "Useful tree",
        "enemies",
        is_useful,
        translated(
            "raise tree.lure or lower tree.spacing",
            ja="tree.lure を上げるか、tree.spacing を下げてください。",
        ),
    ),
]
