"""The part of the HUD that says how far a run has come, and what there is to beat."""

from collections.abc import Iterator

from nyango.engine.assets.text import Translator
from nyango.engine.assets.typeface import typeface
from nyango.engine.core.stage import Stage
from nyango.engine.grid.world import World
from nyango.engine.shell.render.canvas import Canvas, Rect
from nyango.engine.view.drawables import Drawable, Panel, Text, Words, words

HEIGHT = 16
WIDE_TOP = 84


def stage_line(stage: Stage, last: int | None, key: str) -> str | Words:
    if not isinstance(stage, World):
        return ""
    if stage.plan.interlude or not last:
        return stage.title
    return words(key, number=stage.number, last=last)


def best_line(stage: Stage, best: int | None) -> tuple[str | Words, str]:
    """Returns the words for the score to beat, and their colour."""
    if stage.run.is_practice:
        return words("hud.practice"), "mist"
    if not best or not isinstance(stage, World):
        return "", ""
    if stage.run.score > best:
        return words("result.record"), "aqua"
    return words("result.best", best=best), "cream"


def plates(
    canvas: Canvas, say: Translator, stage: str | Words, best: tuple[str | Words, str]
) -> Iterator[Drawable]:
    """Draws the two lines: under the field in portrait, and under the tools in landscape."""
    field = canvas.field
    for place, (line, colour) in enumerate([(stage, "white"), best]):
        if not line:
            continue
        width = min(typeface("small").measure(say(line)) + 10, 106 if canvas.wide else 126)
        if canvas.wide:
            plate = Rect(
                canvas.whole.right - 4 - width, WIDE_TOP + place * (HEIGHT + 1), width, HEIGHT
            )
        else:
            plate = Rect(field.right - width if place else field.x, field.bottom + 2, width, HEIGHT)
        yield Panel("panel.bar", *plate)
        yield Text(line, plate.centre[0], plate.y + 2, colour, align="centre", width=width - 6)
