"""Draws the error banner, the tag and the inspector of `--dev`."""

from collections.abc import Iterator, Sequence

from nyango.engine.assets.typeface import typeface
from nyango.engine.shell.render.canvas import Canvas, Rect
from nyango.engine.view.drawables import Box, Drawable, Text, Words, words
from nyango.workbench.dev.inspector import Call

LINE = 12
MOST_ERROR_LINES = 7
AGE_WIDTH = 30


def error(canvas: Canvas, heading: Words, message: str) -> Iterator[Drawable]:
    width = canvas.whole.width - 8
    lines = typeface("small").wrap(message, width, MOST_ERROR_LINES).lines
    yield Box(0, 0, canvas.whole.width, 13 * (len(lines) + 1) + 6, "wine", 0.9)
    yield Text(heading, 4, 3, "yellow", width=width)
    for number, line in enumerate(lines, 1):
        yield Text(line, 4, 3 + 13 * number)


def tag(canvas: Canvas, text: str) -> Iterator[Drawable]:
    width, x = typeface("small").measure(text) + 8, canvas.whole.centre[0]
    yield Box(x - width // 2, 0, width, LINE + 2, "pine", 0.9)
    yield Text(text, x, 2, align="centre")


def calls_a_page(canvas: Canvas) -> int:
    return _places(canvas)[1].height // (LINE * (1 + canvas.wide))


def _places(canvas: Canvas) -> tuple[Rect, Rect]:
    """Returns the areas for the keys and for the calls. Both keep clear of the grid's field."""
    whole, field = canvas.whole, canvas.field
    if canvas.wide:
        bar = Rect(0, whole.bottom - 7 * LINE - 4, field.x - 2, 7 * LINE + 4)
        return bar, Rect(field.right + 2, 46, whole.right - field.right - 2, whole.height - 46)
    bar = Rect(0, whole.bottom - 2 * LINE - 4, whole.width, 2 * LINE + 4)
    return bar, Rect(0, field.bottom, whole.width, bar.y - field.bottom)


def inspector(canvas: Canvas, status: Words, calls: Sequence[Call] | None) -> Iterator[Drawable]:
    """Draws the inspector. With no `calls` it is only a bar of keys."""
    bar, area = _places(canvas)
    yield Box(*bar, "ink", 0.97)
    yield from _keys(bar, status, canvas.wide)
    if calls is not None:
        yield Box(*area, "ink", 0.97)
        yield from _calls(area, calls, canvas.wide)


def _keys(bar: Rect, status: Words, wide: bool) -> Iterator[Drawable]:
    x, y, width = bar.x + 4, bar.y + 3, bar.width - 8
    yield Text(status, x, y, "yellow", width=width if wide else width // 2)
    if wide:
        for row, key in enumerate(
            ("play", "second_back", "tick_back", "tick", "second", "list"), 1
        ):
            yield Text(words(f"dev.key_{key}"), x, y + row * LINE, "mist", width=width)
    else:
        yield Text(words("dev.keys_top"), x + width, y, "mist", align="right", width=width // 2)
        yield Text(words("dev.keys_bottom"), x, y + LINE, "mist", width=width)


def _calls(area: Rect, calls: Sequence[Call], wide: bool) -> Iterator[Drawable]:
    """Draws the list of hook calls, with two lines for each in a narrow column."""
    face, height = typeface("small"), LINE * (1 + wide)
    left, right = area.x + 3, area.right - 2
    if not calls:
        yield Text(words("dev.no_hooks"), left, area.y + 1, "mist", width=right - left, lines=3)
    for row, (hook, ticks_ago, answers) in enumerate(calls):
        y = area.y + 1 + row * height
        age = str(-ticks_ago) if isinstance(ticks_ago, int) else ticks_ago
        yield Text(age, left + AGE_WIDTH - 4, y + LINE * wide, "steel", align="right")
        x = left if wide else left + AGE_WIDTH
        name = face.wrap(hook, right - x if wide else 100, 1).lines[0]
        yield Text(name, x, y, "yellow" if ticks_ago == 0 else "white")
        x, y = (left + AGE_WIDTH, y + LINE) if wide else (x + max(face.measure(name) + 5, 75), y)
        # Those that took it come first, as the line may be cut short.
        for took, colour in ((True, "lime"), (False, "steel")):
            names = ",".join(plugin for plugin, answer in answers.items() if answer is took)
            if names and right - x >= 20:
                shown = face.wrap(names, right - x, 1).lines[0]
                yield Text(shown, x, y, colour)
                x += face.measure(shown) + 5
