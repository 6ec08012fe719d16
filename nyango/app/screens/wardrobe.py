"""The wardrobe, in which the player chooses the cat's coat and collar."""

from collections.abc import Iterator, Sequence
from functools import partial

from nyango.app.medals import badge
from nyango.app.medals.naming import about_of, icon_of, name_of
from nyango.app.medals.profile_medals import ProfileMedals
from nyango.app.screens.shelf_menu import Cell, Shelf, ShelfMenu, plate, progress_bar
from nyango.app.stack import ScreenStack
from nyango.app.ui import Ui
from nyango.app.widgets.lettering import label
from nyango.engine.shell.render.canvas import Rect
from nyango.engine.view.drawables import Box, Drawable, Panel, Sprite, Text, Words, words
from nyango.engine.view.menu import Row
from nyango.medals.book import Book, Entry
from nyango.medals.ledger import Garment
from nyango.medals.rows import GarmentRow

Item = Entry[GarmentRow] | None
"""None stands for the cat's own coat or collar."""
MIRROR_HEIGHT = 142


class WardrobeScreen(ShelfMenu):
    card_height = 88

    def __init__(self, ui: Ui, screens: ScreenStack, medals: ProfileMedals, book: Book) -> None:
        super().__init__(ui, screens)
        self._medals, self._book = medals, book

    def heading(self) -> Words:
        return words("wardrobe.heading")

    def shelves(self) -> Sequence[Shelf]:
        height = 42 if self.ui.canvas.wide else 34
        return [
            Shelf(
                words(f"wardrobe.{kind}s"),
                [self._cell(kind, item) for item in (None, *entries.values())],
                height - 2,
                height,
            )
            for kind, entries in (("coat", self._book.coats), ("collar", self._book.collars))
        ]

    def preface_height(self) -> int:
        # In landscape the title's Nyango is in view already.
        return 0 if self.ui.canvas.wide else MIRROR_HEIGHT

    def preface(self, area: Rect) -> Iterator[Drawable]:
        if area.height:
            yield Panel("panel.field", *area._replace(height=area.height - 2))
            yield Sprite("title_nyango", area.centre[0], area.bottom - 6)

    def _cell(self, kind: str, item: Item) -> Cell:
        choose = partial(self._wear, kind, item) if self._is_unlocked(item) else None
        row = Row(_name(kind, item), choose)
        return Cell(row, partial(self._draw_cell, kind, item), partial(self._card, kind, item))

    def _wear(self, kind: str, item: Item) -> None:
        self._medals.wear(kind, Garment(item.key, item.row.colours) if item else None)
        self.ui.dress(self._medals.outfit)
        self.ui.audio.play("meow")

    def _is_unlocked(self, item: Item) -> bool:
        return not item or self._book.is_unlocked(item, self._medals.ledger.now.earned)

    def _is_worn(self, kind: str, item: Item) -> bool:
        worn = self._medals.ledger.now.worn.get(kind)
        return (worn and worn.id) == (item and item.key)

    def _sample(self, kind: str, item: Item) -> str:
        return self._medals.outfit._replace(
            **{kind: tuple(item.row.colours if item else ())}
        ).sample

    def _draw_cell(self, kind: str, item: Item, place: Rect, focused: bool) -> Iterator[Drawable]:
        (x, y), is_open = place.centre, self._is_unlocked(item)
        yield plate(place, focused) if focused or not is_open else Panel("panel.button", *place)
        age_ms, tint = None if focused else 0, "" if is_open else "steel"
        yield Sprite(
            self._sample(kind, item), x - 8, y - 5 - 2 * (kind == "collar"), age_ms, 1, tint
        )
        if kind == "collar":  # On the cat it is too thin to choose by.
            yield from _swatch(item.row.colours if item else ["red"], x - 9, place.bottom - 7)
        if not is_open or self._is_worn(kind, item):
            yield Sprite(f"medal_icon.{'worn' if is_open else 'lock'}", place.right - 16, place.y)

    def _card(self, kind: str, item: Item, place: Rect) -> Iterator[Drawable]:
        say, earned, (x, y, width, _) = self.ui.say, self._medals.ledger.now.earned, place
        yield from label(say, _name(kind, item), x, y - 1, width, "ink", shadow="")
        if self._is_unlocked(item):
            state = words("wardrobe.worn" if self._is_worn(kind, item) else "wardrobe.unlocked")
            yield Sprite(self._sample(kind, item), x + 8, y + 36, scale=2)
            yield Text(state, x + 52, y + 22, "pine", width=width - 52, lines=4)
        elif item and len(earned) < item.row.medals:
            goal = item.row.medals
            yield Text(words("wardrobe.takes_count", count=goal), x, y + 20, "ink", width=width)
            yield from progress_bar(Rect(x, y + 38, width - 44, 7), len(earned) / goal)
            yield Text(f"{len(earned)}/{goal}", x + width - 40, y + 36, "brown")
        elif item and (medal := self._book.medals.get(self._book.medal_for(item))):
            yield from badge.badge(icon_of(medal), medal.row.tier, x - 1, y + 16)
            left, room = x + badge.WIDTH + 2, width - badge.WIDTH - 2
            yield Text(name_of(medal), left, y + 15, "wine", width=room)
            yield Text(about_of(medal), left, y + 27, "ink", width=room, lines=4)


def _name(kind: str, item: Item) -> Words:
    return name_of(item) if item else words(f"wardrobe.own_{kind}")


def _swatch(colours: Sequence[str], x: int, y: int) -> Iterator[Drawable]:
    yield Box(x - 1, y - 1, 20, 6, "ink")
    yield from (Box(x + 3 * n, y, 3, 4, colours[n % len(colours)]) for n in range(6))
