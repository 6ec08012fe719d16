"""Does a part of a check in a new process, which loads the mod for itself."""

import gc
import os
import pickle
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from nyango.engine.core.collector import collect_seldom
from nyango.engine.core.rules import Rules
from nyango.engine.modding.discovery.mod import Mod
from nyango.testing.mod_under_test import ModUnderTest
from nyango.workbench.check.lenient_reading import read_leniently

START = f"import gc; gc.disable(); from {__name__} import serve; serve()"
Work = Callable[[Mod, Rules, Any, Path], Iterator[tuple[int, object]]]
"""Is given the mod, its rules, a task and the shared folder. It yields numbered results."""


class OtherProcess(NamedTuple):
    """A process at work. Its results come through files, as the mod may print."""

    process: subprocess.Popen[bytes]
    folder: Path

    def has_result(self, number: int) -> bool:
        return (self.folder / str(number)).exists()

    def result(self, number: int) -> Any:
        """Returns a result, or None if it is not there yet."""
        path = self.folder / str(number)
        return pickle.loads(path.read_bytes()) if path.exists() else None

    def failure(self) -> str | None:
        """Waits for it to end, and returns its last words if it failed."""
        if not self.process.wait():
            return None
        said = (self.folder / "errors").read_bytes().decode(errors="replace")
        return said.strip().rpartition("\n")[2]


@contextmanager
def started(under_test: ModUnderTest, work: Work, task: object) -> Iterator[OtherProcess]:
    """Starts a process that orders sets of text unlike the others, and ends it with the block."""
    address = under_test.path, under_test.folders, list(under_test.switches())
    hash_seed = str(hash(work.__name__) % 4_000_000_000 + 1)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch)
        (folder / "job").write_bytes(pickle.dumps((address, under_test.mod.id, work, task)))
        with (folder / "errors").open("wb") as errors:
            process = subprocess.Popen(
                [sys.executable, "-P", "-c", START, folder],
                env=os.environ | {"PYTHONHASHSEED": hash_seed},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=errors,
            )
        try:
            yield OtherProcess(process, folder)
        finally:
            process.kill()
            process.wait()


def serve() -> None:
    """Does the job in the folder that the command line names. The new process runs it."""
    folder = Path(sys.argv[1])
    tempfile.tempdir = str(folder)  # Once it is killed, it cannot remove the zips that it unpacks.
    address, mod_id, work, task = pickle.loads((folder / "job").read_bytes())
    under_test = next(each for each in ModUnderTest.all_at(*address) if each.mod.id == mod_id)
    read_leniently(under_test, lambda _: None)
    rules = under_test.rules()
    collect_seldom()
    gc.enable()  # `START` paused it for the imports.
    for number, result in work(under_test.mod, rules, task, folder):
        (folder / "next").write_bytes(pickle.dumps(result))
        (folder / "next").replace(folder / str(number))
