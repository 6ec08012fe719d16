"""An earlier commit of the game, taken from git history, to time today's beside."""

import compileall
import io
import os
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.harness import ROOT

BASELINE = "873f75b"


@contextmanager
def exported(commit: str = BASELINE) -> Iterator[Path]:
    """Yields a folder that holds the commit's game, compiled as `clean_room` compiles today's."""
    command = ["git", "archive", "--format=zip", commit, "nyango", "assets", "mods"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True)
    if done.returncode:
        sys.exit(f"This benchmark needs a git clone whose history has commit {commit}.")
    with tempfile.TemporaryDirectory() as folder:
        zipfile.ZipFile(io.BytesIO(done.stdout)).extractall(folder)
        compileall.compile_dir(Path(folder, "nyango"), quiet=1)
        yield Path(folder)


def timed_command(source: Path, home: Path, *args: object) -> tuple[float, str]:
    """Runs the `nyango` of `ROOT` or of an export, and returns its wall seconds and its output.

    Give each source a data folder of its own, as an older game refuses a newer one's files.
    """
    command = [sys.executable, "-m", "nyango", *map(str, args)]
    environment = os.environ | {"PYTHONPATH": str(source), "NYANGO_HOME": str(home)}
    began = time.perf_counter()
    done = subprocess.run(command, cwd=source, env=environment, capture_output=True, text=True)
    seconds = time.perf_counter() - began
    if done.returncode:
        raise RuntimeError(done.stdout + done.stderr)
    return seconds, done.stdout
