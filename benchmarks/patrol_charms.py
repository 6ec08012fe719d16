"""Measures what each charm of a night patrol adds to a build that is dealt at random.

    python -m benchmarks.patrol_charms play trials.jsonl --trials 600
    python -m benchmarks.patrol_charms report trials.jsonl

In a trial the expert plays half a minute of a late street with five charms, and cannot run out
of lives or of waves. The report fits each outcome as a sum over the charms, by least squares.
It also gives the hits that each charm dealt itself, which vary much less.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy

from nyango import Random, World, derive_seed, ticks
from nyango.bot.autoplay import Autopilot
from nyango.bot.measuring import Z_95
from nyango.cli.arguments import parse
from nyango.cli.choices import Choices

STAGE, TRIAL_TICKS = 10, ticks(30_000)
LIVES, GENERATED_SHARE = 20, 0.15
SETTINGS = f"cat.lives={LIVES}", f"cat.most_lives={2 * LIVES}", "patrol.waves.count=99"
OUTCOMES = "felled", "lives", "koban"


def play(choices: Choices, seed: int) -> dict[str, Any]:
    patrol, session = choices.rules.exports("patrol"), choices.session(STAGE, seed)
    run, charms, random = session.run, patrol.charms, Random(derive_seed("trial", seed))
    deck = random.shuffled(charms.designs(run.rules))
    while not charms.is_full(run):
        is_generated = random.chance(GENERATED_SHARE)
        charm = charms.generate(run, random, 2) if is_generated else charms.designed(deck.pop())
        if charms.can_matter(run, charm):
            charms.take(run, charm)
    world, pilot = session.stage, Autopilot("expert", "score")
    assert isinstance(world, World)
    world.log = []
    while world.tick < TRIAL_TICKS and world.outcome == "playing":
        session.step(pilot.command(session))
    records = [record for record in charms.records(run) if record.held]
    return {
        "charms": [charm.design or "generated" for charm in charms.held(run)],
        "hits": [r.deeds.get("felled", 0) + r.deeds.get("hits", 0) for r in records],
        "felled": sum(fact == "on_defeat" for fact, _ in world.log),
        "lives": world.cat.hp - LIVES,
        "koban": run.state(patrol.Purse).koban,
    }


def report(trials: Sequence[dict[str, Any]]) -> None:
    """Prints each charm's effect beside that of the mean charm, with its 95% margin."""
    names = sorted({name for trial in trials for name in trial["charms"]})
    held = numpy.array([[trial["charms"].count(name) for name in names] for trial in trials])
    outcomes = numpy.array([[trial[key] for key in OUTCOMES] for trial in trials])
    effects, residues, *_ = numpy.linalg.lstsq(held, outcomes, rcond=None)
    spread = numpy.outer(numpy.linalg.inv(held.T @ held).diagonal(), residues)
    margins = Z_95 * numpy.sqrt(spread / (len(trials) - len(names)))
    hits = defaultdict(list)
    for trial in trials:
        for name, count in zip(trial["charms"], trial["hits"], strict=True):
            hits[name].append(count)
    print(f"{len(trials)} trials; mean {', '.join(OUTCOMES)}: {outcomes.mean(0).round(2)}")
    print("| Charm | Trials | Own hits | Enemies felled | Lives | Koban |")
    for place in numpy.argsort(-effects[:, 0]):
        pairs = zip(effects[place] - effects.mean(0), margins[place], strict=True)
        figures = " | ".join(f"{effect:+.1f} ± {margin:.1f}" for effect, margin in pairs)
        own = hits[names[place]]
        print(f"| `{names[place]}` | {len(own)} | {fmean(own):.1f} | {figures} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", choices=("play", "report"))
    parser.add_argument("file", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--trials", type=int, default=600)
    args = parser.parse_args()
    if args.command == "report":
        report([json.loads(line) for line in args.file.read_text("utf-8").splitlines()])
        return
    choices = Choices(parse(["bot", "--mode", "patrol", *(f"--set={each}" for each in SETTINGS)]))
    for seed in range(args.seed, args.seed + args.trials):
        line = json.dumps(play(choices, seed))
        with args.file.open("a", encoding="utf-8") as file:
            print(line, file=file)


if __name__ == "__main__":
    main()
