"""Fish bones are worth points."""

from nyango import Cell, Draft, Drop, Item, Step, World, Worth, hookimpl, setting, settings

ICON = "fishbone"
FISHBONE = Item("fishbone", glyph="f", tags={"prize"})


@settings
class Settings:
    points: int = setting(500, "For each one.", most=1_000_000)
    drop_rate: float = setting(0.25, "The chance that a defeated enemy drops one.", most=1)
    fewest: int = setting(2, "The fewest that lie on a stage.", most=999)
    most: int = setting(3, "The most that lie on a stage.", most=999)


def scatter(draft: Draft) -> None:
    config = draft.settings(Settings)
    draft.scatter(FISHBONE, config.fewest, config.most)


SCATTER = Step("fishbone", "items", scatter)


@hookimpl
def drop_chance(world: World) -> Drop:
    return Drop(FISHBONE, world.settings(Settings).drop_rate)


@hookimpl
def on_pickup(world: World, item: Item, cell: Cell) -> None:
    if item is FISHBONE:
        world.award(world.settings(Settings).points, "items", cell)


@hookimpl
def bot_worth(world: World) -> dict[Item, Worth]:
    return {FISHBONE: Worth(world.settings(Settings).points, prize=True)}


@hookimpl
def points_left(world: World) -> dict[str, int]:
    lying = sum(pickup.kind is FISHBONE for pickup in world.items.values())
    return {"items": lying * world.settings(Settings).points}
