"""The hooks of a run in any mode. Each docstring is the contract."""

from nyango.engine.core.plugin import hookspec
from nyango.engine.core.stage import Run, Stage
from nyango.engine.core.storage import Storage


@hookspec
def on_run_start(run: Run) -> None:
    """Run: a run is about to build its first stage. A continued save does not start again."""


@hookspec
def on_run_end(run: Run, stage: Stage) -> None:
    """Run: the run is won or lost, and `stage` was its last. Points can still be added there."""


@hookspec
def on_store(run: Run, storage: Storage) -> None:
    """Run: the player has finished a run. Add what it did to `storage`, and change nothing else.

    It comes once for each run, however often that was continued. It never comes for a replay, the
    bot, `--dev`, practice or a run that was given up.
    """
