"""What is true of any sound grid world, whichever mechanics and mods are on."""


def check_places(world):
    cat, claims, solid = world.cat, {}, set()
    for actor in world.actors:
        assert not actor.gone
        for cell in filter(None, (actor.cell, actor.heading)):
            assert claims.setdefault(cell, actor) is actor, f"two actors share {cell}"
            if "solid" in actor.tags:
                solid.add(cell)
    assert world.claims == claims
    assert world.solid_bodies == world.grid.mask(solid)
    assert not solid & {cat.cell, cat.heading}, "the cat is inside a ball"
    for cell in filter(None, (*claims, cat.cell, cat.heading, *world.items)):
        assert "solid" not in world.tiles[cell].tags, f"something is inside {cell}"


def check_plans(world):
    waiting = {
        id(timer) for tick, due in world.timers.items() if tick > world.tick for timer in due
    }
    for actor in (*world.actors, world.cat):
        if actor.plan or actor.heading or "enemy" in actor.tags:
            assert actor.plan and id(actor.plan) in waiting, f"{actor.kind.id} is stuck"
