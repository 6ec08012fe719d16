"""Prints the figures, as a table or as JSON."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from nyango.bot.measuring import Attempt, Difference, Figures
from nyango.cli.output import show, show_json, show_table
from nyango.engine.core.time import TICKS_PER_SECOND, clock_text
from nyango.engine.files.messages import tr


class Row(NamedTuple):
    """The attempts that start at one stage."""

    stage: int
    sides: list[list[Attempt]]
    """For each rule set, one attempt a seed."""

    def differences(self) -> tuple[Difference, Difference]:
        """Returns how the second rule set changes the clear rate and the score."""
        rate = Difference.of(*([each.won for each in side] for side in self.sides))
        if rate.interval:
            low, high = rate.interval
            rate = rate._replace(interval=(max(low, -1.0), min(high, 1.0)))
        return rate, Difference.of(*([each.score for each in side] for side in self.sides))


def show_rows(
    rows: list[Row], labels: list[str], seeds: range, whole_runs: bool, as_json: bool
) -> None:
    if as_json:
        for row in rows:
            show_json(_rounded(_record(row, whole_runs)))
        return
    if whole_runs:
        first, rate = tr("From"), tr("Won")
    else:
        first, rate = tr("Stage"), tr("Cleared")
    headings = [first, f"{rate} (95%)", tr("Time"), tr("Score"), tr("If won")]
    headings += [tr("Won by"), tr("Lost by"), tr("Hurt by")]
    for side, label in enumerate(labels):
        show(
            tr("\nAgainst: {label}", label=label)
            if side
            else tr("Seeds {first} to {last}: {label}", first=seeds[0], last=seeds[-1], label=label)
        )
        show_table(headings, ([row.stage, *_cells(Figures.of(row.sides[side]))] for row in rows))
    if len(labels) > 1:
        show(tr("\nDifference, seed by seed"))
        show_table(
            [first, tr("{rate}, points (95%)", rate=rate), tr("Score (95%)")],
            map(_difference_cells, rows),
        )


def _record(row: Row, whole_runs: bool) -> dict[str, Any]:
    own, *others = (_fields(Figures.of(side), whole_runs) for side in row.sides)
    record = {"stage": row.stage, **own}
    if others:
        rate, score = row.differences()
        record["against"] = others[0]
        record["difference"] = {"clear_rate": rate._asdict(), "score": score._asdict()}
    return record


def _fields(figures: Figures, whole_runs: bool) -> dict[str, Any]:
    fields = {"clear_rate" if k == "rate" else k: v for k, v in figures._asdict().items()}
    if not whole_runs:
        del fields["lost_on"]
    return fields


def _rounded(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _rounded(each) for key, each in value.items()}
    if isinstance(value, tuple):
        return [_rounded(each) for each in value]
    return round(value, 6) if isinstance(value, float) else value


def _cells(figures: Figures) -> list[str]:
    (low, high), seconds = figures.interval, figures.seconds_when_won
    return [
        f"{figures.rate:.1%} ({low * 100:.0f}-{high * 100:.0f})",
        "-" if seconds is None else clock_text(round(seconds) * TICKS_PER_SECOND),
        f"{figures.score:,.0f}",
        "-" if figures.score_when_won is None else f"{figures.score_when_won:,.0f}",
        *map(_counts, (figures.wins, figures.losses, figures.lives_lost)),
    ]


def _counts(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{name} {count}" for name, count in counts.items()) or "-"


def _difference_cells(row: Row) -> list[object]:
    def text(difference: Difference, scale: int, form: str) -> str:
        bounds = tr(" to ").join(format(each * scale, form) for each in difference.interval or ())
        return format(difference.mean * scale, form) + (f" ({bounds})" if bounds else "")

    rate, score = row.differences()
    return [row.stage, text(rate, 100, "+.1f"), text(score, 1, "+,.0f")]
