"""Shares attempts among the processor's cores."""

import multiprocessing
import os
import signal
import threading
from argparse import Namespace
from collections.abc import Generator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import closing
from typing import NamedTuple

from nyango.bot.measuring import Attempt, attempt
from nyango.cli.balance.sides import Side, sides_of
from nyango.cli.output import progress
from nyango.engine.core.faults import CONTAINED, blame
from nyango.engine.modding.containment.supervisor import ModeLost

MOST_JOBS = 61
"""Windows can wait on no more processes than this."""
BATCH = 4

_sides: list[Side] = []
"""A worker's own copy. Rules hold modules, so they are built again rather than sent."""


class Trial(NamedTuple):
    side: int
    stage: int
    seed: int


class WorkerLost(Exception):
    """The measurement cannot go on. It holds only its message, so that it crosses processes."""


def play_all(args: Namespace, sides: list[Side], trials: list[Trial]) -> dict[Trial, Attempt]:
    jobs = min(args.jobs or _cores(), -(-len(trials) // BATCH), MOST_JOBS)
    results = (
        _in_parallel(args, trials, jobs)
        if jobs > 1
        else (_play(sides, trial, args.whole_runs) for trial in trials)
    )
    attempts: dict[Trial, Attempt] = {}
    with closing(results), progress("Playing", len(trials)) as show_done:
        for trial, result in zip(trials, results, strict=True):
            attempts[trial] = result
            show_done(len(attempts))
    return attempts


def _cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def _in_parallel(args: Namespace, trials: list[Trial], jobs: int) -> Generator[Attempt, None, None]:
    # Windows and macOS can only spawn. Doing so everywhere leaves one behaviour to test.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _begin_work, (args,))
    try:
        yield from pool.map(_work, trials, [args.whole_runs] * len(trials), chunksize=BATCH)
    except BrokenExecutor:
        raise WorkerLost("a worker process died; try --jobs 1 to see why") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _begin_work(args: Namespace) -> None:
    # Ctrl+C reaches every process, and only the parent should answer it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _sides[:] = sides_of(args)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _work(trial: Trial, whole_run: bool) -> Attempt:
    return _play(_sides, trial, whole_run)


def _play(sides: list[Side], trial: Trial, whole_run: bool) -> Attempt:
    _, choices, skill, goal = sides[trial.side]
    try:
        return attempt(choices.session(trial.stage, trial.seed), skill, goal, whole_run)
    except CONTAINED as error:
        if fault := error.fault if isinstance(error, ModeLost) else blame(error):
            raise WorkerLost(f"stage {trial.stage}, seed {trial.seed}: {fault}") from None
        raise
