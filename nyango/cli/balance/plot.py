"""Draws clear rates and scores as bar charts, in the game's own pixel font."""

from io import BytesIO
from math import ceil, log10
from typing import NamedTuple

from PIL import Image, ImageDraw

from nyango.bot.measuring import Figures, Interval
from nyango.cli.balance.report import Row
from nyango.engine.assets.typeface import typeface
from nyango.engine.files.messages import tr

PAPER, INK, RULE = "#fffaf0", "#2b2233", "#ddd5c8"
# Blue and orange stay apart for the colour-blind.
COLOURS = ("#3f7fbf", "#e8923a")
LEFT, GAP, TOP, HEIGHT, BOTTOM = 44, 16, 62, 140, 34
LEAST_WIDTH, STAGE_WIDTH = 220, 24
DIVISIONS = 4
SCALE = 2


class Bar(NamedTuple):
    value: float
    interval: Interval | None = None


def plot(rows: list[Row], labels: list[str], whole_runs: bool) -> bytes:
    """Returns the charts as a PNG."""
    figures = {row.stage: [Figures.of(side) for side in row.sides] for row in rows}
    rates = {n: [Bar(f.rate, f.interval) for f in sides] for n, sides in figures.items()}
    scores = {n: [Bar(f.score) for f in sides] for n, sides in figures.items()}
    width = max(LEAST_WIDTH, STAGE_WIDTH * len(rows))
    sheet = _Figure((LEFT + width + GAP) * 2, TOP + HEIGHT + BOTTOM)
    for side, label in enumerate(labels):
        y = 8 + 14 * side
        sheet.draw.rectangle((LEFT, y + 1, LEFT + 8, y + 9), COLOURS[side])
        sheet.write(tr("against: {label}", label=label) if side else label, LEFT + 14, y)
    count = len(rows[0].sides[0])
    if whole_runs:
        axis, title = tr("starting stage"), tr("Runs won, of {count} (95% interval)", count=count)
    else:
        axis, title = tr("stage"), tr("Cleared, of {count} (95% interval)", count=count)
    sheet.chart(LEFT, width, title, axis, rates, 1, ".0%")
    top = _round_up(max(bar.value for bars in scores.values() for bar in bars))
    sheet.chart(2 * LEFT + width + GAP, width, tr("Mean score"), axis, scores, top, ",.0f")
    image, file = sheet.image, BytesIO()
    image.resize((image.width * SCALE, image.height * SCALE), Image.Resampling.NEAREST).save(
        file, "PNG"
    )
    return file.getvalue()


def _round_up(value: float) -> int:
    """Returns a top for the axis whose divisions are round numbers."""
    division = max(1, value / DIVISIONS)
    unit: int = 10 ** int(log10(division))
    return ceil(division / unit) * unit * DIVISIONS


class _Figure:
    def __init__(self, width: int, height: int) -> None:
        self.image = Image.new("RGB", (width, height), PAPER)
        self.draw = ImageDraw.Draw(self.image)

    def write(self, text: str, x: float, y: float, anchor: float = 0) -> None:
        """Draws text. `anchor` is the share of it that lies left of `x`."""
        face = typeface("small")
        left = round(x - face.measure(text) * anchor)
        for letter in text:
            self.image.paste(INK, (left - 1, round(y) - 1), face.glyph(letter))
            left += face.advance(letter)

    def chart(
        self,
        left: int,
        width: int,
        title: str,
        axis: str,
        stages: dict[int, list[Bar]],
        top: int,
        form: str,
    ) -> None:
        def level(value: float) -> int:
            return TOP + round(HEIGHT * (1 - max(0, value) / top))

        self.write(title, left, TOP - 20)
        self.write(axis, left + width / 2, TOP + HEIGHT + 18, anchor=0.5)
        for division in range(DIVISIONS + 1):
            value = top * division / DIVISIONS
            self.draw.line((left, level(value), left + width, level(value)), RULE)
            self.write(format(value, form), left - 4, level(value) - 5, anchor=1)
        slot = width / len(stages)
        for place, (stage, bars) in enumerate(stages.items()):
            middle, thickness = round(left + slot * (place + 0.5)), min(24, int(slot * 0.35))
            self.write(str(stage), middle, TOP + HEIGHT + 5, anchor=0.5)
            for side, (value, interval) in enumerate(bars):
                x = middle + thickness * side - thickness * len(bars) // 2
                self.draw.rectangle((x, level(value), x + thickness - 1, level(0)), COLOURS[side])
                if interval:
                    x += thickness // 2
                    self.draw.line((x, level(interval[0]), x, level(interval[1])), INK)
                    for end in map(level, interval):
                        self.draw.line((x - 2, end, x + 2, end), INK)
