"""The solver on the bundled rooms, beside a plain breadth-first search over sets of cells."""

import statistics
import time
from collections.abc import Callable, Iterable
from typing import TypeVar

from benchmarks.harness import spread, verdict
from benchmarks.plain_search import Room
from nyango import Campaign, Position, Random, StagePlan, World, solve
from nyango.engine.modding.loading.catalogue import Catalogue
from nyango.solver.fewest import shortest
from nyango.solver.solve import stage_world

T = TypeVar("T")
ROUNDS = 3
LARGER_SEEDS = range(50_000, 50_020)
LARGER_SIDE = 8
LARGER_PIECES = "Poooosss######"


def timed(work: Callable[..., T], *args: object) -> tuple[T, float]:
    began = time.process_time()
    result = work(*args)
    return result, (time.process_time() - began) * 1000


def larger_room(seed: int) -> StagePlan:
    side = LARGER_SIDE
    cells = Random(seed).shuffled([*LARGER_PIECES.ljust(side * side, ".")])
    rows = ["".join(cells[at : at + side]) for at in range(0, len(cells), side)]
    return StagePlan(board="\n".join(f"#{row}#" for row in ["#" * side, *rows, "#" * side]))


def measure(world: World) -> list[float]:
    """Returns the milliseconds of a whole solve, of its search, and of the plain search."""
    room, rounds = Room(world.rows(), world.is_on("align"), world.is_on("wipeout")), []
    for _ in range(ROUNDS):
        answer, whole = timed(solve, world)
        found, search = timed(shortest, Position.in_play(world))
        pushes, plain = timed(room.fewest_pushes)
        if not found.exhaustive or answer.pushes != pushes:
            raise SystemExit(f"{world.rows()}: {answer}, but the plain search takes {pushes}")
        rounds.append((whole, search, plain))
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def report(title: str, worlds: Iterable[World]) -> None:
    wholes, searches, plains = zip(*map(measure, worlds), strict=True)
    print(f"{len(plains)} {title}. Plain, ms a room: {spread(plains)}, {sum(plains):,.0f} in all")
    for name, times in (("The search alone", searches), ("Proved and played", wholes)):
        ratios = [plain / ours for plain, ours in zip(plains, times, strict=True)]
        faster = sum(plains) / sum(times)
        print(
            f"  {name}, ms a room: {spread(times)}, {sum(times):,.0f} in all; "
            f"{verdict(max(times) <= 1000, 'each within 1 s')}; "
            f"{faster:.1f} times as fast in all, {spread(ratios)} room by room; "
            f"{verdict(faster >= 5, 'at least 5 in all')}",
            flush=True,
        )


def main() -> None:
    mods = {"puzzles": True, "tracks": True}
    rules = Catalogue().rules(mods | {"churu": False}, (), set(mods))
    bundled = rules.find(Campaign, "puzzles")
    larger = Campaign("larger", tuple(map(larger_room, LARGER_SEEDS)))
    for title, campaign in (("bundled rooms", bundled), ("larger rooms", larger)):
        numbers = range(1, len(campaign.plans(rules)) + 1)
        report(title, (stage_world(campaign, rules, number) for number in numbers))
