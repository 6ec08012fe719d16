"""Has the bot play whole night patrols, and reports on its builds and on each charm.

    python -m benchmarks.patrol play runs.jsonl --seed 1 --runs 100 --skill expert --verify
    python -m benchmarks.patrol report runs.jsonl

`play` adds a line for each run, so a long measurement can be made in parts. It also takes the
options of `nyango bot`, such as `--goal`, `--difficulty` and `--set`.
"""

import argparse
import json
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

from nyango import TICKS_PER_SECOND, Setup, World
from nyango.bot.autoplay import autoplay
from nyango.bot.measuring import wilson
from nyango.cli.arguments import parse
from nyango.cli.choices import Choices
from nyango.engine.core.faults import Fault
from nyango.engine.modding.containment.supervisor import Supervisor
from nyango.engine.replay.recording import Recording
from nyango.engine.replay.restoring import verify
from nyango.engine.replay.session import Session

Record = dict[str, Any]


def play(choices: Choices, seed: int, verifying: bool) -> Record:
    """Plays one run, and returns what happened on each of its stages."""
    patrol, args = choices.rules.exports("patrol"), choices.args
    faults: list[Fault] = []
    supervisor = Supervisor(choices.session(1, seed), faults.append)
    begun: dict[World, Record] = {}

    def watch(session: Session) -> bool:
        world = session.stage
        if isinstance(world, World) and world not in begun:
            setup = Setup(world.number, world.plan, world.rules, world.values)
            street = world.run.state(patrol.Route).street
            begun[world] = {
                "lives": world.cat.hp,
                "charms": [(each.key, each.level) for each in patrol.charms.held(world.run)],
                "street": [street.place, street.gang, street.twist, street.reward],
                "clearable": any(world.rules.hooks.can_clear(setup=setup)),
            }
        return False

    autoplay(supervisor, args.skill, args.goal, watch)
    session = supervisor.session
    return {
        "side": f"{args.skill} {args.goal} {choices.mode.difficulty(choices.rules)}",
        "seed": seed,
        "outcome": session.run.outcome,
        "score": session.run.score,
        "seconds": session.ticks / TICKS_PER_SECOND,
        "favourite": patrol.favourite(session.run),
        "build": patrol.charms.build(session.run),
        "faults": [str(fault) for fault in faults],
        "verified": replays_alike(session) if verifying else None,
        "stages": [
            record | {"ending": w.ending, "seconds": w.tick / TICKS_PER_SECOND, "harms": w.harms}
            for w, record in begun.items()
        ],
    }


def replays_alike(session: Session) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "run.replay"
        path.write_bytes(Recording.of(session).encode())
        return verify(Recording.read(path), session.rules) is None


def rate(runs: Sequence[Record]) -> str:
    won = sum(run["outcome"] == "won" for run in runs)
    low, high = wilson(won, len(runs))
    return f"{won / len(runs):.0%} ({100 * low:.0f}–{100 * high:.0f})"


def grouped(runs: Sequence[Record], key: str) -> Iterator[tuple[str, list[Record]]]:
    for name in sorted({run[key] for run in runs}):
        yield name, [run for run in runs if run[key] == name]


def designs(stage: Record) -> set[str]:
    return {key.partition(":")[0] for key, _ in stage["charms"]}


def report_sides(runs: Sequence[Record]) -> None:
    print("| Skill, goal, level | Runs | Won | Minutes if won | Lost on each stage |")
    for side, own in grouped(runs, "side"):
        minutes = fmean([run["seconds"] / 60 for run in own if run["outcome"] == "won"] or [0])
        lost = Counter(len(run["stages"]) for run in own if run["outcome"] != "won")
        print(f"| {side} | {len(own)} | {rate(own)} | {minutes:.1f} | {sorted(lost.items())} |")


def report_builds(runs: Sequence[Record]) -> None:
    print("\n| Favourite family | Runs | Won | Wins in which it was the largest |")
    for family, own in grouped(runs, "favourite"):
        built = sum(run["outcome"] == "won" and run["build"] == family for run in own)
        print(f"| {family} | {len(own)} | {rate(own)} | {built} |")


def report_charms(runs: Sequence[Record], chooser: Sequence[Record]) -> None:
    """Compares the stages on which a charm was held with the mean for that stage and side."""
    alike = defaultdict(list)
    for run in runs:
        for number, stage in enumerate(run["stages"]):
            alike[run["side"], number].append(stage)
    held = defaultdict(list)
    for stages in alike.values():
        lives = fmean(sum(stage["harms"].values()) for stage in stages)
        seconds = fmean(stage["seconds"] for stage in stages)
        for stage in stages:
            for name in designs(stage):
                held[name].append(
                    (sum(stage["harms"].values()) - lives, stage["seconds"] - seconds)
                )
    wins = [designs(run["stages"][-1]) for run in chooser if run["outcome"] == "won"]
    print("\n| Charm | Stages | Lives lost | Seconds | Share of wins |")
    for name, gaps in sorted(held.items()):
        lives, seconds = map(fmean, zip(*gaps, strict=True))
        share = sum(name in build for build in wins) / max(len(wins), 1)
        print(f"| `{name}` | {len(gaps)} | {lives:+.2f} | {seconds:+.0f} | {share:.0%} |")


def report_soak(runs: Sequence[Record]) -> bool:
    """Prints what went wrong, and returns whether anything did."""
    wrong = {
        "faults": [run for run in runs if run["faults"]],
        "unfinished": [run for run in runs if run["outcome"] == "playing"],
        "unclearable": [run for run in runs if not all(s["clearable"] for s in run["stages"])],
        "mismatched": [run for run in runs if run["verified"] is False],
    }
    print(f"\n{len(runs)} runs, {sum(run['verified'] is not None for run in runs)} replayed")
    for name, found in wrong.items():
        print(f"{name}: {[(run['side'], run['seed']) for run in found] or 0}")
    return any(wrong.values())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", choices=("play", "report"))
    parser.add_argument("file", type=Path)
    parser.add_argument("--runs", type=int, default=100)
    parser.add_argument("--verify", action="store_true", help="play each recording again")
    args, others = parser.parse_known_args()
    if args.command == "play":
        choices = Choices(parse(["bot", "--mode", "patrol", "--seed", "1", *others]))
        for seed in range(choices.seed, choices.seed + args.runs):
            line = json.dumps(play(choices, seed, args.verify))
            with args.file.open("a", encoding="utf-8") as file:
                print(line, file=file)
        return 0
    runs = [json.loads(line) for line in args.file.read_text("utf-8").splitlines()]
    expert = [run for run in runs if run["side"] == "expert score cat"]
    report_sides(runs)
    report_builds(expert)
    report_charms(runs, expert)
    return report_soak(runs)


if __name__ == "__main__":
    sys.exit(main())
