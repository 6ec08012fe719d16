"""How far Hanabi's bot gets with each plan: `python -m benchmarks.hanabi_plans [OPTIONS]`.

It takes `--runs N` and `--plans A,B`, and any option of `nyango bot`, such as `--seed` for the
first seed, `--skill`, `--set` and `--disable`.
"""

import sys
from argparse import ArgumentParser
from collections import Counter
from statistics import fmean, stdev

from nyango.cli.arguments import parse
from nyango.cli.choices import Choices

PLANS = {
    "never": ("rush", "", False),
    "mixed": ("score", "", False),
    "mostly_red": ("score", "red", False),
    "only_red": ("score", "red", True),
}
"""The bot's goal, the one colour that it picks, and whether it removes the others."""


def night_reached(choices: Choices, plan: str, seed: int) -> int:
    session, (goal, *deck) = choices.session(1, seed), PLANS[plan]
    bots = sys.modules["nyango_mods.hanabi.bot"]
    bot = bots.Bot(choices.args.skill, goal, seed, bots.Plan(*deck))
    while not session.over:
        session.step(bot(session.playable_stage()))
    return session.stage.number


def estimate(values: list[int]) -> str:
    """Returns the mean, with its 95% margin."""
    return f"{fmean(values):.2f} ±{1.96 * stdev(values) / len(values) ** 0.5:.2f}"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=100)
    parser.add_argument("--plans", default=",".join(PLANS))
    args, others = parser.parse_known_args()
    choices = Choices(
        parse(["bot", "--enable", "hanabi", "--mode", "hanabi", "--seed", "1", *others])
    )
    seeds, reached = range(choices.seed, choices.seed + args.runs), {}
    for plan in args.plans.split(","):
        nights = reached[plan] = [night_reached(choices, plan, seed) for seed in seeds]
        early = fmean(night <= 4 for night in nights)
        aimed = fmean(7 <= night <= 10 for night in nights)
        line = f"{plan:10} night {estimate(nights)}, by 4 {early:.0%}, on 7 to 10 {aimed:.0%}"
        if plan != "mixed" and "mixed" in reached:
            gaps = [ours - mixed for ours, mixed in zip(nights, reached["mixed"], strict=True)]
            line += f", against mixed {estimate(gaps)}"
        print(line, dict(sorted(Counter(nights).items())), flush=True)


if __name__ == "__main__":
    main()
