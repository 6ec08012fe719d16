"""Shares a check's trials with a second process. Each takes the first that neither has begun."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from nyango.engine.core.rules import Rules
from nyango.engine.modding.discovery.mod import Mod
from nyango.testing.mod_under_test import ModUnderTest
from nyango.workbench.check.other_process import OtherProcess, started
from nyango.workbench.check.trials import Result, Tester, Trial

POLL_SECONDS = 0.005


@contextmanager
def shared(
    under_test: ModUnderTest, tester: Tester, trials: Sequence[Trial]
) -> Iterator[Callable[[Trial], Result]]:
    """Yields a function that gives what `tester.make` would, but sooner for these trials."""
    with started(under_test, _help, trials) as helper:
        yield _Share(tester, trials, helper).result


class _Share:
    """This process's part of the work."""

    def __init__(self, tester: Tester, trials: Sequence[Trial], helper: OtherProcess) -> None:
        self._tester, self._helper = tester, helper
        self._numbers = {trial: number for number, trial in enumerate(trials)}
        self._unseen = iter(trials)
        self._made: dict[Trial, Result] = {}

    def result(self, trial: Trial) -> Result:
        number, helper = self._numbers.get(trial), self._helper
        if trial in self._made:
            return self._made[trial]
        if number is None or _claim(helper.folder, number):
            return self._tester.make(trial)
        while not helper.has_result(number) and helper.process.poll() is None:
            self._work_ahead()
        # One that failed there is made again, for an error that names this process's files.
        return helper.result(number) or self._tester.make(trial)

    def _work_ahead(self) -> None:
        for trial in self._unseen:
            if _claim(self._helper.folder, self._numbers[trial]):
                self._made[trial] = self._tester.make(trial)
                return
        time.sleep(POLL_SECONDS)


def _claim(folder: Path, number: int) -> bool:
    """Returns whether this process is the first to ask for a trial."""
    try:
        (folder / f"{number}.claimed").touch(exist_ok=False)
    except FileExistsError:
        return False
    return True


def _help(
    mod: Mod, rules: Rules, trials: Sequence[Trial], folder: Path
) -> Iterator[tuple[int, Result | None]]:
    tester = Tester(mod, rules)
    for number, trial in enumerate(trials):
        if _claim(folder, number):
            result = tester.make(trial)
            yield number, None if result.error else result
