"""The solver on each bundled room, beside a plain breadth-first search over sets of cells."""

import statistics
import time
from collections.abc import Callable
from typing import TypeVar

from benchmarks.harness import spread, verdict
from benchmarks.plain_search import Room

T = TypeVar("T")
ROUNDS = 3


def timed(work: Callable[..., T], *args: object) -> tuple[T, float]:
    began = time.process_time()
    result = work(*args)
    return result, (time.process_time() - began) * 1000


def main() -> None:
    from nyango import Campaign, Position, solve
    from nyango.engine.modding.loading.catalogue import Catalogue
    from nyango.solver.fewest import shortest
    from nyango.solver.solve import stage_world

    mods = {"puzzles": True, "tracks": True}
    rules = Catalogue().rules(mods, (), set(mods))
    campaign = rules.find(Campaign, "puzzles")
    rooms = []
    for number in range(1, len(campaign.plans(rules)) + 1):
        world = stage_world(campaign, rules, number)
        room = Room(world.rows(), world.is_on("align"), world.is_on("wipeout"))
        rounds = []
        for _ in range(ROUNDS):
            answer, whole = timed(solve, world)
            _, search = timed(shortest, Position.in_play(world))
            pushes, plain = timed(room.fewest_pushes)
            if not answer.fewest or answer.pushes != pushes:
                raise SystemExit(f"room {number}: {answer}, but the plain search takes {pushes}")
            rounds.append((whole, search, plain))
        rooms.append([statistics.median(times) for times in zip(*rounds, strict=True)])
    wholes, searches, plains = zip(*rooms, strict=True)
    print(f"The plain search, ms a room: {spread(plains)}, {sum(plains):,.0f} for all {len(rooms)}")
    for name, times in (("The search alone", searches), ("Proved and played", wholes)):
        ratios = [plain / ours for plain, ours in zip(plains, times, strict=True)]
        faster = sum(plains) / sum(times)
        print(
            f"{name}, ms a room: {spread(times)}, {sum(times):,.0f} for all; "
            f"{verdict(max(times) <= 1000, 'each within 1 s')}; "
            f"{faster:.1f} times as fast in all, {spread(ratios)} room by room; "
            f"{verdict(faster >= 5, 'at least 5 in all')}"
        )
