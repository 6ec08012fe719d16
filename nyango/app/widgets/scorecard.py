"""A rank's rosette, and the table of points that were won and missed."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from nyango.engine.assets.text import Translator
from nyango.engine.core.ranks import Rank
from nyango.engine.shell.render.canvas import Rect
from nyango.engine.view.drawables import Box, Drawable, Panel, Sprite, Text, Words, words

METALS = "gold", "silver", "bronze", "plain"
ROSETTE = 30
COLUMN = 54
HEAD = 16
ROOMY_LINE = 15
STAMP_MS = 180


class Line(NamedTuple):
    name: str | Words
    won: int
    missed: int


def lines_of(say: Translator, won: Mapping[str, int], missed: Mapping[str, int]) -> list[Line]:
    """Returns a line for each reason. Those that have no text share the line `score.bonus`."""
    lines: dict[str, Line] = {}
    for reason in dict.fromkeys([*won, *missed]):
        key = f"score.{reason}" if say.find(f"score.{reason}") else "score.bonus"
        _, had, lacked = lines.get(key, Line("", 0, 0))
        lines[key] = Line(words(key), had + won.get(reason, 0), lacked + missed.get(reason, 0))
    return list(lines.values())


def condensed(lines: Sequence[Line], most: int) -> list[Line]:
    """Returns no more than `most` lines, with the smallest added up in the last."""
    if len(lines) <= most:
        return list(lines)
    small = sorted(lines, key=lambda line: abs(line.won) + line.missed)[: len(lines) - most + 1]
    rest = Line(words("tally.rest"), sum(s.won for s in small), sum(s.missed for s in small))
    return [*(line for line in lines if line not in small), rest]


def table(area: Rect, lines: Sequence[Line], shown: int) -> Iterator[Drawable]:
    """Draws the first `shown` lines. The second column is there only if something was missed."""
    has_missed = any(line.missed for line in lines)
    left, right = area.x + 6, area.right - 6
    middle = right - COLUMN * has_missed
    yield Panel("panel.field", *area)
    yield Text(words("tally.won"), middle, area.y + 3, "mist", align="right")
    if has_missed:
        yield Text(words("tally.missed"), right, area.y + 3, "blush", align="right")
    yield Box(left, area.y + HEAD - 1, right - left, 1, "slate")
    step = min(ROOMY_LINE, (area.height - HEAD - 3) // max(len(lines), 1))
    for place, (name, won, missed) in enumerate(lines[:shown]):
        y, figure = area.y + HEAD + 1 + place * step, f"{won:+}" if won else "-"
        room = middle - left - 8 * len(figure) - 2
        yield Text(name, left, y, "white" if won else "steel", width=room)
        yield Text(figure, middle, y, "cream" if won else "steel", "digits", "right")
        if missed:
            yield Text(str(missed), right, y, "pink", "digits", "right")


def rosette(rank: Rank, x: int, y: int, age_ms: float = STAMP_MS) -> list[Drawable]:
    """Draws a rank with its middle at a point. It comes down like a stamp."""
    lift = round(10 * max(0, 1 - age_ms / STAMP_MS) ** 2)
    scale = 2 if len(rank.name) == 1 else 1
    metal = METALS[min(rank.place, len(METALS) - 1)]
    top = y - lift - 6 * scale - 1
    return [
        Sprite(f"rank.{metal}", x - ROSETTE // 2, y - lift - ROSETTE // 2, flash=lift / 10),
        Text(rank.name, x + 1, top, "ink", "bold", "centre", scale=scale),
    ]


def next_rank(rank: Rank) -> Words:
    if not rank.next_name:
        return words("rank.top")
    return words("rank.next", rank=rank.next_name, points=rank.short_by)
