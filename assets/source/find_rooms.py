"""Prints the most surprising rooms that it finds for a recipe, each beside its solution.

    python -m assets.source.find_rooms "oooss#:5x4:5" "ozz##:5x5:4" --work 50000

A recipe is the pieces, the size of the floor and the par. The choice among them is left to you.
"""

import argparse
import re
from itertools import islice

import attrs

from mods.puzzles.invention import Candidate, Recipe, invent, judge
from nyango import Campaign, Random, Run, Setup, World, derive_seed, play_route, solve
from nyango.engine.modding.loading.catalogue import Catalogue

RULES = Catalogue().rules({"puzzles": True, "tracks": True})
MODE = RULES.find(Campaign, "puzzles")
ARROWS = {"up": "↑", "down": "↓", "left": "←", "right": "→"}


def recipe_of(text: str) -> Recipe:
    if not (match := re.fullmatch(r"(.+):([2-7])x([2-7]):(\d+)", text)):
        raise argparse.ArgumentTypeError(f"write {text!r} like ooo##:5x4:5, at most 7x7")
    return Recipe(match[1], *map(int, match.groups()[1:]))


def build(board: str) -> World:
    plan = attrs.evolve(MODE.plan_for(RULES, 1), board=board)
    if board.count("o") >= 3:  # Sleepers are then only in the way.
        plan = attrs.evolve(plan, disable=(*plan.disable, "wipeout"))
    return MODE.world_for(Run(rules=RULES, seed=0), Setup.of(1, plan, RULES))


def judged(board: str, recipe: Recipe) -> Candidate | None:
    work = judge(board, recipe, build)
    try:
        while True:
            next(work)
    except StopIteration as done:
        found: Candidate | None = done.value
        return found


def tidied(room: Candidate, recipe: Recipe) -> Candidate:
    """Takes out each wall, pile and track that the puzzle does as well without."""
    width = recipe.width + 3
    for place in range(width, len(room.board) - width):
        if room.board[place] not in ".oPzZ@\n" and 0 < place % width <= recipe.width:
            plainer = judged(f"{room.board[:place]}.{room.board[place + 1 :]}", recipe)
            if plainer and plainer.grade.par == room.grade.par and plainer.merit >= room.merit - 3:
                room = plainer
    return room


def strip(board: str) -> str:
    """Returns the board before each push, with that push drawn on it, and at the end."""
    world, frames = build(board), [board.split()]
    world.lead_in = 0
    for push in solve(world).route:
        (x, y), rows = push.at, world.rows()
        rows[y] = rows[y][:x] + ARROWS[push.direction] + rows[y][x + 1 :]
        frames.append(rows)
        for command in play_route(world, [push]):
            world.step(command)
    frames.append(world.rows())
    return "\n".join("  ".join(rows) for rows in zip(*frames, strict=True))


def find(recipe: Recipe, seed: int, work: int, count: int) -> list[Candidate]:
    found = invent(recipe, Random(derive_seed(seed, *recipe)), build)
    rooms = sorted(filter(None, islice(found, work)), key=lambda room: -room.merit)
    chosen: list[Candidate] = []
    for room in rooms:
        is_new = all(sum(map(str.__ne__, room.board, each.board)) > 6 for each in chosen)
        if len(chosen) < count and is_new:
            chosen.append(room)
    return [tidied(room, recipe) for room in chosen]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("recipes", nargs="+", type=recipe_of)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--work", type=int, default=50_000, help="positions for each recipe")
    parser.add_argument("--count", type=int, default=2, help="rooms to print for each recipe")
    args = parser.parse_args()
    for recipe in args.recipes:
        for room in find(recipe, args.seed, args.work, args.count):
            print(f"merit {room.merit}: {room.grade}\n{strip(room.board)}\n", flush=True)
