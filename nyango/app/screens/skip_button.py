"""The button in the top right corner that skips the opening or the lesson."""

from collections.abc import Iterator

from nyango.app.ui import Ui
from nyango.app.widgets import glyphs
from nyango.engine.shell.render.canvas import Canvas, Rect
from nyango.engine.view.drawables import Drawable, Panel, Text, words

WIDTH = 78


def skip_place(canvas: Canvas) -> Rect:
    return Rect(canvas.whole.right - WIDTH - 4, 3, WIDTH, 20)


def skip_button(ui: Ui, control: str = "") -> Iterator[Drawable]:
    """Draws it as a button or, where a `control` skips too, with the key of that."""
    place, skip = skip_place(ui.canvas), words("lesson.skip")
    if ui.device == "pointer" or not control:
        is_lit = ui.device == "pointer" and place.holds(*ui.pointer)
        yield Panel("panel.button_focus" if is_lit else "panel.button", *place)
        yield Text(skip, place.centre[0], place.y + 4, "ink" if is_lit else "white", align="centre")
        return
    prompts = [glyphs.Prompt((ui.say.common.get(control, ""),), skip)]
    width = glyphs.prompts_width(ui.say, ui.device, prompts) + 8
    yield Panel("panel.bar", *place._replace(x=place.right - width, width=width))
    yield from glyphs.draw_prompts(ui.say, ui.device, prompts, place.right - width + 4, place.y + 3)
