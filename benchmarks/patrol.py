"""Has the bot play whole night patrols, and reports on its builds and on each charm.

    python -m benchmarks.patrol play runs.jsonl --seed 1 --runs 100 --skill expert --verify
    python -m benchmarks.patrol play runs.jsonl --seed 1 --skill expert --set patrol.bot_family=sand
    python -m benchmarks.patrol report runs.jsonl

`play` adds a line for each run, so a long measurement can be made in parts. It also takes the
options of `nyango bot`, such as `--goal`, `--difficulty` and `--set patrol.cat=goma`.
"""

import argparse
import json
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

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


class Side(NamedTuple):
    """Who plays, and on what terms. The defaults are the side that the others are compared with."""

    skill: str = "expert"
    goal: str = "score"
    level: str = "cat"
    cat: str = "nyango"
    family: str = "any"


def play(choices: Choices, seed: int, verifying: bool) -> Record:
    """Plays one run, and returns what happened on each of its stages."""
    patrol, args = choices.rules.exports("patrol"), choices.args
    charms, faults = patrol.charms, list[Fault]()
    supervisor = Supervisor(choices.session(1, seed), faults.append)
    begun: dict[World, Record] = {}

    def watch(session: Session) -> bool:
        world = session.stage
        if isinstance(world, World) and world not in begun:
            setup = Setup(world.number, world.plan, world.rules, world.values)
            street = world.run.state(patrol.Route).street
            worn = charms.held(world.run) + [r.charm for r in charms.bonus_records(world.run)]
            begun[world] = {
                "lives": world.cat.hp,
                "charms": {charm.key: charm.level for charm in worn},
                "street": [street.place, street.gang, street.twist, street.reward],
                "clearable": any(world.rules.hooks.can_clear(setup=setup)),
            }
        return False

    autoplay(supervisor, args.skill, args.goal, watch)
    session = supervisor.session
    run, level = session.run, choices.mode.difficulty(choices.rules)
    route = run.state(patrol.Route)
    return {
        "side": Side(args.skill, args.goal, level, route.cat, run.setting("patrol.bot_family")),
        "seed": seed,
        "outcome": run.outcome,
        "score": run.score,
        "seconds": session.ticks / TICKS_PER_SECOND,
        "families": charms.family_counts(run),
        "offered": route.seen,
        "deeds": [(r.charm.key, r.deeds) for r in charms.records(run) + charms.bonus_records(run)],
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


def wins(runs: Sequence[Record]) -> list[Record]:
    return [run for run in runs if run["outcome"] == "won"]


def rate(runs: Sequence[Record]) -> str:
    low, high = wilson(won := len(wins(runs)), len(runs))
    return f"{won / len(runs):.0%} ({100 * low:.0f}–{100 * high:.0f})"


def mean(values: Iterable[float], form: str) -> str:
    return format(fmean(found), form) if (found := list(values)) else ""


def lives_lost(stage: Record) -> int:
    return sum(stage["harms"].values())


def last_worn(run: Record) -> dict[str, int]:
    worn: dict[str, int] = run["stages"][-1]["charms"]
    return worn


def heading(*names: str) -> None:
    print()
    row(*names)
    print("|---" * len(names) + "|")


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|")


def report_sides(sides: dict[Side, list[Record]]) -> None:
    heading(
        *(name.title() for name in Side._fields), "Runs", "Won", "Minutes if won",
        "Lives lost a stage", "Lost in each district", "Of those, on time",
    )  # fmt: skip
    for side, runs in sorted(sides.items()):
        lost = [run["stages"] for run in runs if run["outcome"] != "won"]
        districts = Counter((len(stages) - 1) // 4 for stages in lost)
        row(
            *side,
            len(runs),
            rate(runs),
            mean((run["seconds"] / 60 for run in wins(runs)), ".1f"),
            mean((lives_lost(stage) for run in runs for stage in run["stages"]), ".2f"),
            ", ".join(str(districts[number]) for number in range(3)),
            sum(stages[-1]["ending"].startswith("time") for stages in lost),
        )


def report_builds(sides: dict[Side, list[Record]]) -> None:
    """Compares the runs that commit to each family, and says which the free bot wins with."""
    heading(
        "Committed to", "Runs", "Won", "Its charms at the end", "Wins with its set",
        "Free wins with its set",
    )  # fmt: skip
    free = wins(sides.get(Side(), []))
    for side, runs in sorted(sides.items()):
        if (family := side.family) != "any" and side == Side(family=family):
            row(
                family,
                len(runs),
                rate(runs),
                mean((run["families"].get(family, 0) for run in runs), ".1f"),
                mean((f"{family}_set" in last_worn(run) for run in wins(runs)), ".0%"),
                mean((f"{family}_set" in last_worn(run) for run in free), ".0%"),
            )


def gaps_by_charm(sides: dict[Side, list[Record]]) -> dict[str, list[tuple[float, float]]]:
    """Returns the lives and seconds of each stage with a charm, less the mean of such stages."""
    alike = defaultdict(list)
    for side, runs in sides.items():
        for run in runs:
            for number, stage in enumerate(run["stages"]):
                alike[side._replace(family="any"), number].append(stage)
    gaps = defaultdict(list)
    for stages in alike.values():
        lives, seconds = fmean(map(lives_lost, stages)), fmean(s["seconds"] for s in stages)
        for stage in stages:
            for name in stage["charms"]:
                gaps[name].append((lives_lost(stage) - lives, stage["seconds"] - seconds))
    return gaps


def report_charms(sides: dict[Side, list[Record]]) -> None:
    """Counts the runs that chose their charms, and then the wins of the usual side alone."""
    sides = {side: runs for side, runs in sides.items() if side.goal != "blind"}
    runs, gaps = [run for own in sides.values() for run in own], gaps_by_charm(sides)
    offered = Counter(name for run in runs for name in run["offered"])
    taken = Counter(name for run in runs for name in dict(run["deeds"]))
    deeds: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for name, done in (pair for run in runs for pair in run["deeds"]):
        deeds[name].update(done)
    heading(
        "Charm", "Offered", "Taken", "In wins", "Hits a stage", "Lives lost", "Seconds",
        "Share of the free expert's wins",
    )  # fmt: skip
    for name in sorted({*offered, *taken}):
        done = deeds[name]
        row(
            f"`{name}`",
            offered[name],
            taken[name],
            sum(name in last_worn(run) for run in wins(runs)),
            f"{(done['felled'] + done['hits']) / max(done['stages'], 1):.1f}",
            mean((lives for lives, _ in gaps[name]), "+.2f"),
            mean((seconds for _, seconds in gaps[name]), "+.0f"),
            mean((name in last_worn(run) for run in wins(sides.get(Side(), []))), ".0%"),
        )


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
    sides = defaultdict(list)
    for run in runs:
        sides[Side(*run["side"])].append(run)
    report_sides(sides)
    report_builds(sides)
    report_charms(sides)
    return report_soak(runs)


if __name__ == "__main__":
    sys.exit(main())
