"""Generates stages, and plays pushes on them through the real rules with real commands."""

from functools import cache

from stage_checker import WAYS, step

from nyango import Campaign, Cell, Run
from nyango.engine.grid.campaign import lay_out
from nyango.engine.modding.loading.catalogue import Catalogue
from nyango.testing import scenario


@cache
def rules_with(off=(), changes=()):
    return Catalogue().rules(dict.fromkeys(off, False), changes)


@cache
def generated(stage, seed, off=(), changes=()):
    run = Run(rules=rules_with(off, changes), seed=seed, stage=stage)
    return lay_out(run, run.rules.find(Campaign, "town").setup(run))


def without_enemies(layout, **keys):
    board = "\n".join(layout.rows()).replace("c", ".").replace("d", ".")
    return scenario(board, {"clock.limit_ms": 3_600_000}, **keys)


def walk(game, goal):
    paths = {tuple(game.world.cat.cell): []}
    queue = list(paths)
    for cell in queue:
        for name, way in WAYS.items():
            near = step(cell, way)
            if near not in paths and not game.world.is_solid(Cell(*near)):
                paths[near] = [*paths[cell], f"move {name}"]
                queue.append(near)
    assert goal in paths, f"the cat cannot walk to {goal}"
    game.play(*paths[goal])
    assert game.world.cat.cell == goal


def play_push(game, push):
    """Walks up to a push, makes it, and waits for the ball to stop."""
    at, direction = push
    walk(game, step(at, WAYS[direction], -1))
    assert game.world.is_solid(at), f"there is nothing to push at {at}"
    game.play(f"push {direction}")
    while any(ball.busy for ball in game.world.tagged("rollable")):
        game.play("wait 50")
    assert not game.world.is_solid(at) or has_churu(game), f"the push at {at} moved nothing"


def is_holding(game):
    return any(ball.statuses for ball in game.world.tagged("alignable"))


def has_churu(game):
    return any(pickup.kind.id == "churu" for pickup in game.world.items.values())
