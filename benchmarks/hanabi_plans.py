"""How far Hanabi's bot gets with each plan: `python -m benchmarks.hanabi_plans [OPTIONS]`.

It takes `--runs N` and `--plans A,B`, and any option of `nyango bot`, such as `--seed` for the
first seed, `--skill`, `--set` and `--disable`.
"""

import sys
from argparse import ArgumentParser
from collections import Counter
from statistics import fmean, median, stdev
from typing import NamedTuple

from nyango.cli.arguments import parse
from nyango.cli.choices import Choices

PLANS = ("flight", "colour", "rainbow", "thin", "no_spending", "blind", "rush")
"""The bot's four plans, its usual one with no coin spent, and its two other goals."""


class Played(NamedTuple):
    won: bool
    margins: dict[int, float]
    """Each night's score over its target. The last is the night on which the run ended."""


def play(choices: Choices, name: str, seed: int) -> Played:
    session = choices.session(1, seed)
    bots, plans = (sys.modules[f"nyango_mods.hanabi.{part}"] for part in ("bot", "bot.plans"))
    plan = plans.PLANS.get(name, plans.USUAL)._replace(spends=name != "no_spending")
    bot = bots.Bot(choices.args.skill, name if name in ("blind", "rush") else "score", seed, plan)
    margins = {}
    while not session.over:
        stage = session.playable_stage()
        session.step(bot(stage))
        if stage.outcome != "playing" and (target := getattr(stage, "target", 0)):
            margins[stage.number] = sum(stage.tally.values()) / target
    return Played(session.run.outcome == "won", margins)


def estimate(values: list[int]) -> str:
    """Returns the mean, with its 95% margin."""
    return f"{fmean(values):.2f} ±{1.96 * stdev(values) / len(values) ** 0.5:.2f}"


def describe(runs: list[Played]) -> str:
    nights = [max(run.margins) for run in runs]
    margins = (
        median(run.margins[night] for run in runs if night in run.margins)
        for night in range(1, max(nights) + 1)
    )
    return (
        f"night {estimate(nights)}, won {fmean(run.won for run in runs):.0%},"
        f" cleared 3 {fmean(night > 3 for night in nights):.0%},"
        f" cleared 12 {fmean(night > 12 for night in nights):.0%}\n"
        f"  ended on {dict(sorted(Counter(nights).items()))}\n"
        f"  median score over target {' '.join(f'{each:.2f}' for each in margins)}"
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=100)
    parser.add_argument("--plans", default=",".join(PLANS))
    args, others = parser.parse_known_args()
    if unknown := set(args.plans.split(",")).difference(PLANS):
        parser.error(f"unknown plan {min(unknown)!r}; choose among {', '.join(PLANS)}")
    choices = Choices(
        parse(["bot", "--enable", "hanabi", "--mode", "hanabi", "--seed", "1", *others])
    )
    seeds = range(choices.seed, choices.seed + args.runs)
    for name in args.plans.split(","):
        print(f"{name}:", describe([play(choices, name, seed) for seed in seeds]), flush=True)


if __name__ == "__main__":
    main()
