"""How often the bot earns each medal, and what judging costs.

Run `python -m benchmarks.medals [RUNS]`. The bot plays that many seeds in each way, and each run is
then judged from its file, as the title screen does.
"""

import statistics
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from nyango.app.medals.history import judge_stored
from nyango.bot.autoplay import autoplay
from nyango.engine.core.mode import DIFFICULTY, Mode
from nyango.engine.core.stage import Goal, Skill
from nyango.engine.files.names import new_run_name
from nyango.engine.modding.built_in import DEFAULT_MODE
from nyango.engine.modding.containment.supervisor import Supervisor
from nyango.engine.replay.recording import Recording
from nyango.engine.replay.session import Session
from nyango.launcher.launcher import Launcher
from nyango.launcher.profiles.profile import Profile
from nyango.medals.book import game_book
from nyango.medals.judge import Judge
from nyango.medals.ledger import Ledger

WAYS: list[tuple[Skill, Goal, str]] = [
    ("casual", "score", "cat"),
    ("expert", "score", "cat"),
    ("expert", "rush", "cat"),
    ("expert", "score", "tiger"),
]
FIRST_SEED = 7001


def judged(launcher: Launcher, recording: Recording, steps_ms: list[float]) -> Ledger:
    """Returns the ledger of a new profile that has just this run."""
    name = new_run_name()
    profile = Profile(launcher.data_folder, name[-8:])
    profile.keep(name, recording)
    ledger = Ledger(launcher.data_folder, profile.folder / "medals.json")
    judge, files = Judge(game_book(), ledger, launcher.catalogue), [profile.recent()[0].path]
    began = time.thread_time()
    for _ in judge_stored(judge, profile, files, launcher.restorer):
        steps_ms.append(1000 * (time.thread_time() - began))
        began = time.thread_time()
    return ledger


def main(runs: int, home: Path) -> None:
    launcher, earned, best = Launcher(home), [Counter[str]() for _ in WAYS], Counter[str]()
    steps_ms: list[float] = []
    for (skill, goal, difficulty), counts in zip(WAYS, earned, strict=True):
        launcher.assignments = [f"{DIFFICULTY}={difficulty}"]
        rules = launcher.rules()
        for seed in range(FIRST_SEED, FIRST_SEED + runs):
            session = Session.start(rules, rules.find(Mode, DEFAULT_MODE), seed)
            autoplay(Supervisor(session, print), skill, goal)
            file = judged(launcher, Recording.of(session), steps_ms).now
            counts.update(file.earned.keys())
            best |= Counter(file.progress)
    print(f"Runs of {runs} that earn it: {', '.join('/'.join(way) for way in WAYS)}")
    for key, medal in game_book().medals.items():
        columns = "".join(f"{counts[key]:4}" for counts in earned)
        print(f"{key:20}{medal.row.tier:7}{columns}   best {best[key]} of {medal.row.goal}")
    print(
        f"Judging a run takes {len(steps_ms) // (runs * len(WAYS))} steps. Main thread: median "
        f"{statistics.median(steps_ms):.1f} ms, 99th percentile "
        f"{statistics.quantiles(steps_ms, n=100)[-1]:.1f} ms, slowest {max(steps_ms):.1f} ms."
    )
    launcher.data_folder.flush()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(int(sys.argv[1]) if sys.argv[1:] else 10, Path(folder))
