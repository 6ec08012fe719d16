"""An enemy tagged `digger` starts beside a pile, and chases through what it can break."""

from nyango import Actor, Draft, Trait, World, hookspec

PART_OF = "spawns"


@hookspec
def breaks_through(world: World, enemy: Actor) -> str | None:
    """Query: return the tag of solid tiles that a chasing `digger` pushes its way through."""


def breakable(world: World, enemy: Actor) -> list[str]:
    tags: list[str] = world.rules.hooks.breaks_through(world=world, enemy=enemy)
    return tags


def beside_piles(draft: Draft) -> int:
    """Returns the cells beside a pile or, on a board with nothing to dig, all."""
    return draft.grid.around(draft.mask("diggable")) or -1


DIGGER = Trait("digger", pushes_through=breakable, starts_in=beside_piles)
