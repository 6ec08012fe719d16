"""Ticks a second of `nyango balance --jobs 1`, beside the same command at an earlier commit.

The two have different stages and bots, so each one's time is divided by the ticks that it played.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.harness import ROOT, compare, in_turns
from benchmarks.released import BASELINE, exported

COMMAND = ["balance", "--jobs", "1", "--runs", "12", "--seed", "9001", "--json"]
# This runs in either source, so it can use only what both have.
COUNTING = """
import time
from nyango.cli import main
from nyango.cli.balance import workers

attempt, attempts = workers.attempt, []
workers.attempt = lambda *args: attempts.append(attempt(*args)) or attempts[-1]
main()
print(sum(each.ticks for each in attempts) / time.process_time())
"""


def ticks_a_second(source: Path, skill: str) -> float:
    """Counts the whole process's CPU time, from the start of Python."""
    command = [sys.executable, "-c", COUNTING, *COMMAND, "--skill", skill]
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"PYTHONPATH": str(source), "NYANGO_HOME": home}
        output = subprocess.check_output(command, cwd=source, env=environment, text=True)
    return float(output.splitlines()[-1])


def report(earlier: Path, skill: str) -> None:
    rates = in_turns(
        {
            "ours": lambda: ticks_a_second(ROOT, skill),
            "earlier": lambda: ticks_a_second(earlier, skill),
        },
        rounds=3,
    )
    compare(f"Ticks a second, {skill}", rates["ours"], BASELINE, rates["earlier"], at_least=2)


def main() -> None:
    with exported() as earlier:
        for skill in ("casual", "expert"):
            report(earlier, skill)
