"""A month of days, on which those that were played are marked."""

from collections.abc import Iterator, Mapping
from datetime import date

from nyango.engine.assets.text import Translator
from nyango.engine.shell.render.canvas import Rect
from nyango.engine.view.drawables import Box, Drawable, Panel, Text, words

CELL_WIDTH, CELL_HEIGHT = 18, 13
HEAD = 28
WIDTH, HEIGHT = 7 * CELL_WIDTH + 7, HEAD + 6 * CELL_HEIGHT + 2


def cells(month: date, x: int, y: int) -> dict[date, Rect]:
    """Returns where each day of a month lies, in weeks that begin on Sunday."""
    first = month.replace(day=1)
    places = {}
    for offset in range(min(31, (date.max - first).days + 1)):
        if (day := date.fromordinal(first.toordinal() + offset)).month == first.month:
            week, weekday = divmod(first.isoweekday() % 7 + offset, 7)
            left, top = x + 4 + weekday * CELL_WIDTH, y + HEAD + week * CELL_HEIGHT
            places[day] = Rect(left, top, CELL_WIDTH - 1, CELL_HEIGHT - 1)
    return places


def draw(
    say: Translator, x: int, y: int, chosen: date, today: date, won: Mapping[date, bool]
) -> Iterator[Drawable]:
    """Draws the chosen day's month. `won` says of each day that was played whether it was won."""
    yield Panel("panel.field", x, y, WIDTH, HEIGHT)
    month = words("daily.month", year=chosen.year, month=words(f"month.{chosen.month}"))
    yield Text(month, x + WIDTH // 2, y + 2, "yellow", align="centre", width=WIDTH - 6)
    for place, name in enumerate(say(words("daily.weekdays")).split()[:7]):
        middle = x + 4 + place * CELL_WIDTH + CELL_WIDTH // 2
        yield Text(name, middle, y + 15, {0: "pink", 6: "sky"}.get(place, "mist"), align="centre")
    for day, cell in cells(chosen, x, y).items():
        if day in (chosen, today):
            yield Box(*cell.inset(-1), "white" if day == chosen else "aqua")
        if day in won:
            fill, ink = "yellow" if won[day] else "orange", "ink"
        else:
            fill, ink = ("dusk", "white") if day <= today else ("night", "steel")
        yield Box(*cell, fill)
        yield Text(str(day.day), cell.centre[0] + 1, cell.y, ink, align="centre")
