"""A bell stuns every enemy when it is taken. Its picture is the sheet named after it."""

from nyango import Draft, Item, Step, World, hookimpl, setting, settings

ICON = "my_mod"
# Leave out `sound`, and it plays your own sounds/my_mod.wav.
BELL = Item("my_mod", glyph="i", tags={"prize"}, sound="tree_stun")


@settings
class Settings:
    count: int = setting(2, "How many lie on a stage.", most=20)
    stun_ms: int = setting(2000, "How long enemies stay stunned.")


def scatter(draft: Draft) -> None:
    draft.scatter(BELL, draft.settings(Settings).count)


SCATTER = Step("my_mod", "items", scatter)


@hookimpl
def on_pickup(world: World, item: Item) -> None:
    if item is BELL:
        for enemy in world.enemies:
            world.stun(enemy, world.settings(Settings).stun_ms)
