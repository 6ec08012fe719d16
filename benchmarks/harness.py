"""What the benchmarks share: fresh processes, a display, and how a comparison is printed."""

import compileall
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parents[1]
ROUNDS = 5
ENOUGH_MS = 3000


@contextmanager
def clean_room() -> Iterator[None]:
    """An empty data folder, silent audio and, on Linux with no display, an Xvfb."""
    # pip has compiled the peers. A checkout has no bytecode until it has been allowed to write it.
    compileall.compile_dir(ROOT / "nyango", quiet=1)
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(NYANGO_HOME=home, ALSOFT_DRIVERS="null", LANGUAGE="en")
        if sys.platform != "linux" or os.environ.get("DISPLAY"):
            yield
            return
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1080x24", "-noreset"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
            assert server.stdout
            os.environ["DISPLAY"] = f":{int(server.stdout.readline())}"
            try:
                yield
            finally:
                server.terminate()


def apart(function: Callable[..., object], *args: object, home: Path | None = None) -> Any:
    """Calls a function in a new process, so that no contender warms or slows another."""
    call = (
        f"import json, {function.__module__} as m; "
        f"print(json.dumps(m.{function.__name__}(*json.loads({json.dumps(args)!r}))))"
    )
    with tempfile.TemporaryDirectory() as empty:
        environment = os.environ | {"NYANGO_HOME": str(home or empty)}
        done = subprocess.run(
            [sys.executable, "-c", call], cwd=ROOT, env=environment, capture_output=True, text=True
        )
    if done.returncode:
        raise RuntimeError(done.stderr)
    return json.loads(done.stdout.splitlines()[-1])


def command_ms(
    *args: object, home: Path | None = None, undo: Callable[[], object] = lambda: None
) -> float:
    """The best of three, or of fewer if it is slow. `undo` follows each, untimed."""
    times, environment = [], os.environ | ({"NYANGO_HOME": str(home)} if home else {})
    for _ in range(3):
        began = time.perf_counter()
        command = [sys.executable, "-m", "nyango", *map(str, args)]
        subprocess.run(command, env=environment, capture_output=True, check=True)
        times.append((time.perf_counter() - began) * 1000)
        undo()
        if sum(times) > ENOUGH_MS:
            break
    return min(times)


def in_turns(
    contenders: Mapping[str, Callable[[], Any]], rounds: int = ROUNDS
) -> dict[str, list[Any]]:
    """Each goes once a round, so that a busy spell on the machine hits all alike."""
    results: dict[str, list[Any]] = {name: [] for name in contenders}
    for _ in range(rounds):
        for name, measure in contenders.items():
            results[name].append(measure())
    return results


def spread(values: Sequence[float]) -> str:
    """The median, then the least and the most."""
    middle = statistics.median(values)
    digits = 0 if middle >= 100 else 1 if middle >= 10 else 2
    return f"{middle:,.{digits}f} ({min(values):,.{digits}f}-{max(values):,.{digits}f})"


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def verdict(met: bool, target: str) -> str:
    return f"{'met' if met else 'MISSED'}: {target}"


def compare(
    work: str,
    ours: Sequence[float],
    peer: str,
    theirs: Sequence[float],
    *,
    at_most: float | None = None,
    at_least: float | None = None,
) -> None:
    """Prints ours divided by theirs, round by round."""
    ratios = [mine / other for mine, other in zip(ours, theirs, strict=True)]
    line = f"{work}: ours {spread(ours)}, {peer} {spread(theirs)}, ratio {spread(ratios)}"
    if at_most is not None:
        line += "; " + verdict(statistics.median(ratios) <= at_most, f"at most {at_most:g}")
    if at_least is not None:
        line += "; " + verdict(statistics.median(ratios) >= at_least, f"at least {at_least:g}")
    print(line, flush=True)
