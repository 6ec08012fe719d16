"""A proven stage, beside gym-sokoban's `generate_room`."""

import contextlib
import random
import statistics
import time

from benchmarks.harness import apart, percentile, spread, verdict

SEEDS = range(50_000, 50_300)
PEER_ROOMS = 9


def ours(stage: int) -> list[float]:
    from benchmarks.playing import chosen

    choices, times = chosen(), []
    for seed in SEEDS:
        session = choices.session(stage, seed)
        began = time.process_time()
        session.begin_stage()
        times.append((time.process_time() - began) * 1000)
    return times


def sokoban() -> list[float]:
    """10x10 with 4 boxes, and the step count that its own environment uses at that size."""
    import numpy as np
    from gym_sokoban.envs.room_utils import generate_room

    times = []
    for seed in range(PEER_ROOMS):
        random.seed(seed)
        np.random.seed(seed)
        began, room = time.process_time(), None
        while room is None:
            with contextlib.suppress(RuntimeError, RuntimeWarning):  # Its way of giving up a draw.
                room = generate_room(dim=(10, 10), num_steps=34, num_boxes=4)
        times.append((time.process_time() - began) * 1000)
    return times


def main() -> None:
    theirs = apart(sokoban)
    print(f"A room from gym-sokoban, ms: {spread(theirs)}")
    for stage in range(1, 6):
        times = apart(ours, stage)
        middle, tail = statistics.median(times), percentile(times, 0.99)
        faster = statistics.median(theirs) / middle
        print(
            f"Stage {stage}, ms: {spread(times)}, {faster:,.0f} times as fast, p99 {tail:.1f}; "
            f"{verdict(faster >= 500, 'at least 500')}; "
            f"{verdict(tail <= 5 * middle, 'p99 within 5 medians')}",
            flush=True,
        )
