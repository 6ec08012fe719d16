"""Has the bot play the town in each way that a target of docs/balance.md speaks of."""

import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from benchmarks.harness import verdict
from benchmarks.playing import chosen
from nyango.bot.measuring import Attempt, Difference, Figures, attempt
from nyango.engine.core.stage import Goal, Skill

SEEDS = range(10_001, 10_201)
STAGES = range(1, 6)
Target = tuple[bool, str]
choices_of = cache(chosen)


class Way(NamedTuple):
    """One way to play. With no stage it is a whole run."""

    skill: Skill
    stage: int | None = None
    goal: Goal = "score"
    args: tuple[str, ...] = ()

    def __str__(self) -> str:
        what = f"stage {self.stage}" if self.stage else "run"
        return " ".join((self.skill, self.goal, what, *self.args))


def play(way: Way, seed: int) -> tuple[Attempt, str]:
    """Returns an attempt and its rank."""
    choices = choices_of(*way.args)
    session, mode = choices.session(way.stage or 1, seed), choices.mode
    played = attempt(session, way.skill, way.goal, whole_run=not way.stage)
    rank = (
        mode.stage_rank(session.stage) if way.stage else mode.run_rank(choices.rules, played.score)
    )
    return played, rank.name if rank else ""


@cache
def attempts(way: Way) -> tuple[Attempt, ...]:
    """Plays every seed, and prints the figures."""
    with ProcessPoolExecutor() as pool:
        results = list(pool.map(partial(play, way), SEEDS))
    played = tuple(each for each, _ in results)
    found = Figures.of(played)
    line = f"{way}: {found.rate:.1%} ({found.interval[0]:.0%}-{found.interval[1]:.0%})"
    if found.score_when_won:
        ranks = sorted(Counter(rank for each, rank in results if each.won).items())
        line += f"; if won {found.seconds_when_won:.0f} s, {found.score_when_won:,.0f} points, "
        line += " ".join(f"{name} {count}" for name, count in ranks)
    print(line, flush=True)
    return played


def rate(way: Way) -> float:
    return Figures.of(attempts(way)).rate


def winning_scores(way: Way) -> list[int]:
    return sorted(each.score for each in attempts(way) if each.won)


def stage_targets() -> Iterator[Target]:
    skills: list[Skill] = ["random", "novice", "casual", "expert"]
    random, _, casual, _ = ([rate(Way(skill, stage)) for stage in STAGES] for skill in skills)
    yield max(random) < 0.05, "random input clears each stage under 5% of the time"
    yield casual[0] >= 0.9, "casual clears Stage 1 at least 90% of the time"
    yield all(a >= b for a, b in pairwise(casual)), "casual clears no stage more than the last"
    yield 0.3 <= casual[-1] <= 0.6, "casual clears Stage 5 30-60% of the time"
    for mechanic in ("tree", "churu"):
        ways = Way("casual", 5, args=("--disable", mechanic)), Way("casual", 5)
        cost = Difference.of(*([100 * each.won for each in attempts(way)] for way in ways))
        assert cost.interval
        found = f"{cost.mean:.1f} ({cost.interval[0]:.1f} to {cost.interval[1]:.1f})"
        yield cost.mean >= 15, f"{mechanic} is worth at least 15 points on Stage 5: {found}"


def run_targets() -> Iterator[Target]:
    casual, expert = Way("casual"), Way("expert")
    for way in (casual, expert):
        seconds = Figures.of(attempts(way)).seconds_when_won or 0
        yield 180 <= seconds <= 300, f"{way.skill}'s mean win lasts three to five minutes"
        gain = fmean(winning_scores(way)) / fmean(winning_scores(way._replace(goal="rush")))
        yield gain >= 2, f"{way.skill}'s mean win is at least 2x its rush's: {gain:.2f}"
    yield rate(expert) >= 0.5, "expert wins at least half of its runs"
    scores = winning_scores(expert)
    lead, tenth = fmean(scores) / fmean(winning_scores(casual)), len(scores) // 10
    yield lead >= 1.5, f"expert's mean win is at least 1.5x casual's: {lead:.2f}"
    best, worst = fmean(scores[-tenth:]), fmean(scores[:tenth])
    yield (
        best >= 1.4 * worst,
        f"its best tenth is at least 1.4x its worst: {best:,.0f}, {worst:,.0f}",
    )
    kitten = rate(Way("novice", args=("--difficulty", "kitten")))
    yield kitten >= 0.5, "novice wins at least half of its runs on Kitten"
    tiger = rate(Way("expert", args=("--difficulty", "tiger")))
    yield 0.15 <= tiger <= 0.4, "expert wins 15-40% of its runs on Tiger"


def main() -> None:
    targets = [*run_targets(), *stage_targets()]
    for met, target in targets:
        print(verdict(met, target))
    if not all(met for met, _ in targets):
        sys.exit(1)
