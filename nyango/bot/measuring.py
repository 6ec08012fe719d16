"""Measures how a mode's bot fares. It asks of a mode only what every stage and run has."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from nyango.bot.autoplay import autoplay
from nyango.engine.core.faults import Fault
from nyango.engine.core.menu_stage import MenuStage
from nyango.engine.core.stage import Goal, Skill, Stage
from nyango.engine.core.time import TICKS_PER_SECOND, ticks
from nyango.engine.modding.containment.supervisor import Supervisor
from nyango.engine.replay.session import Session

Z_95 = 1.96
LONGEST_RUN = ticks(60 * 60_000)
"""Where a whole run is cut off, as a good bot may never lose an endless one."""
UNFINISHED = "unfinished"

Interval = tuple[float, float]


class Attempt(NamedTuple):
    """One try at a stage, or at a whole run."""

    won: bool
    ending: str
    stage: int
    """The last stage that it reached."""
    ticks: int
    score: int
    tally: Counter[str]
    harms: Counter[str]
    faults: list[Fault]


def attempt(session: Session, skill: Skill, goal: Goal, whole_run: bool) -> Attempt:
    """Plays the stage that a new session is at, or all the rest of its run too."""
    faults: list[Fault] = []
    supervisor = Supervisor(session, faults.append)
    # Keyed by the tick at which each began, as a mod's fault has its stage built again.
    stages: dict[int, Stage] = {}
    latest: Stage | None = None

    def done(session: Session) -> bool:
        nonlocal latest
        if (stage := session.stage) is not latest:
            latest = stages[session.tape.opening_before(session.ticks)] = stage
        if whole_run:
            return session.ticks >= LONGEST_RUN
        if stage.outcome == "playing":
            return False
        # A menu that leads up to the stage is not the stage.
        return not (isinstance(stage, MenuStage) and session.run.stage == stage.number)

    autoplay(supervisor, skill, goal, until=done)
    session = supervisor.session
    done(session)
    last = session.stage
    won = session.run.outcome == "won" if whole_run else last.outcome == "cleared"
    # A bonus may follow the stage that won the run.
    decider = next(each for each in stages.values() if each.number == last.number) if won else last
    return Attempt(
        won=won,
        ending=(decider.ending or last.outcome) if won or last.outcome == "lost" else UNFINISHED,
        stage=last.number,
        ticks=session.ticks if whole_run else last.tick,
        score=session.run.score,
        tally=_total([stage.tally for stage in stages.values()]),
        harms=_total([stage.harms for stage in stages.values()]),
        faults=faults,
    )


class Figures(NamedTuple):
    """Statistics over many attempts. The means "when won" are None if none was won."""

    runs: int
    rate: float
    interval: Interval
    score: float
    score_when_won: float | None
    seconds_when_won: float | None
    points: dict[str, float]
    """The mean score, by reason."""
    wins: dict[str, int]
    losses: dict[str, int]
    lives_lost: dict[str, int]
    lost_on: dict[int, int]

    @classmethod
    def of(cls, attempts: Sequence[Attempt]) -> "Figures":
        runs = len(attempts)
        won = [each for each in attempts if each.won]
        lost = [each for each in attempts if not each.won]
        points = _total([each.tally for each in attempts])
        return cls(
            runs=runs,
            rate=len(won) / runs,
            interval=wilson(len(won), runs),
            score=fmean(each.score for each in attempts),
            score_when_won=fmean(each.score for each in won) if won else None,
            seconds_when_won=fmean(each.ticks for each in won) / TICKS_PER_SECOND if won else None,
            points={reason: total / runs for reason, total in points.most_common()},
            wins=dict(Counter(each.ending for each in won).most_common()),
            losses=dict(Counter(each.ending for each in lost).most_common()),
            lives_lost=dict(_total([each.harms for each in attempts]).most_common()),
            lost_on=dict(sorted(Counter(each.stage for each in lost).items())),
        )


class Difference(NamedTuple):
    """The mean change between two sets of results."""

    mean: float
    interval: Interval | None
    """Its 95% interval, or None for a single pair."""

    @classmethod
    def of(cls, before: Sequence[float], after: Sequence[float]) -> "Difference":
        """Returns the change seed by seed, which takes out the luck of the board."""
        changes = [new - old for old, new in zip(before, after, strict=True)]
        mean = fmean(changes)
        if len(changes) < 2:
            return cls(mean, None)
        margin = Z_95 * stdev(changes) / sqrt(len(changes))
        return cls(mean, (mean - margin, mean + margin))


def wilson(successes: int, trials: int) -> Interval:
    """Returns Wilson's 95% interval for a rate, which holds up near 0 and 1."""
    extra = Z_95**2
    centre = (successes + extra / 2) / (trials + extra)
    margin = Z_95 * sqrt(successes * (trials - successes) / trials + extra / 4) / (trials + extra)
    return max(0.0, centre - margin), min(1.0, centre + margin)


def _total(counts: Sequence[dict[str, int]]) -> Counter[str]:
    total = Counter[str]()
    for each in counts:
        total.update(each)
    return total
