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
from nyango.engine.core.collector import collect_seldom
from nyango.engine.core.faults import CONTAINED, blame
from nyango.engine.files.messages import current_language, set_language, tr
from nyango.engine.modding.containment.supervisor import ModeLost

MOST_JOBS = 61
"""Windows can wait on no more processes than this."""
BATCH = 4

_sides: list[Side] = []
"""A worker's copy of the sides. Rules hold modules, so they are built again rather than sent."""


class Task(NamedTuple):
    """One attempt to play."""

    side: int
    stage: int
    seed: int


class WorkerError(Exception):
    """An error that ends the measurement. It holds only a message, to cross processes."""


def play_all(args: Namespace, sides: list[Side], tasks: list[Task]) -> dict[Task, Attempt]:
    jobs = min(args.jobs or _cores(), -(-len(tasks) // BATCH), MOST_JOBS)
    results = (
        _in_parallel(args, tasks, jobs)
        if jobs > 1
        else (_play(sides, task, args.whole_runs) for task in tasks)
    )
    attempts: dict[Task, Attempt] = {}
    with closing(results), progress(tr("Playing"), len(tasks)) as show_done:
        for task, result in zip(tasks, results, strict=True):
            attempts[task] = result
            show_done(len(attempts))
    return attempts


def _cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def _in_parallel(args: Namespace, tasks: list[Task], jobs: int) -> Generator[Attempt, None, None]:
    # Windows and macOS can only spawn. Doing so everywhere leaves one behaviour to test.
    pool = ProcessPoolExecutor(
        jobs, multiprocessing.get_context("spawn"), _init_worker, (args, current_language())
    )
    try:
        yield from pool.map(_work, tasks, [args.whole_runs] * len(tasks), chunksize=BATCH)
    except BrokenExecutor:
        raise WorkerError(tr("a worker process died; try --jobs 1 to see why")) from None
    finally:
        pool.shutdown(cancel_futures=True)


def _init_worker(args: Namespace, language: str) -> None:
    set_language(language)
    # Ctrl+C reaches every process, and only the parent should answer it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _sides[:] = sides_of(args)
    collect_seldom()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _work(task: Task, whole_run: bool) -> Attempt:
    return _play(_sides, task, whole_run)


def _play(sides: list[Side], task: Task, whole_run: bool) -> Attempt:
    _, choices, skill, goal = sides[task.side]
    try:
        return attempt(choices.session(task.stage, task.seed), skill, goal, whole_run)
    except CONTAINED as error:
        if fault := error.fault if isinstance(error, ModeLost) else blame(error):
            raise WorkerError(
                tr(
                    "stage {stage}, seed {seed}: {fault}",
                    stage=task.stage,
                    seed=task.seed,
                    fault=fault,
                )
            ) from None
        raise
