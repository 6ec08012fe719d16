"""The half of a menu that is seen: its layout, its frame, its rows and its cursor."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from nyango.app.screen import Screen
from nyango.app.stack import ScreenStack
from nyango.app.stage_view.presenter import backdrop
from nyango.app.ui import Ui
from nyango.app.widgets import frame, glyphs, menu_layout
from nyango.app.widgets.frame import FOOTER_HEIGHT, PADDING, POSTCARD, ROOF_HEIGHT
from nyango.app.widgets.glyphs import Prompt
from nyango.app.widgets.lettering import LINE
from nyango.app.widgets.menu_layout import Margins, MenuLayout
from nyango.app.widgets.rows import ROW_HEIGHT, draw_row, is_plain, row_height
from nyango.engine.shell.input.bindings import BACK, CONFIRM
from nyango.engine.shell.render.canvas import Layer, Rect
from nyango.engine.view.drawables import Box, Drawable, Group, Panel, Sprite, Text, Words, words
from nyango.engine.view.menu import Row

MOST_ROWS_MEASURED = 40
MOST_ABOUT_LINES = 4
GLIDE_MS = 28
# In landscape a full page stands beside the title's Nyango, who says what each row is for.
WIDE_PAGE = Rect(190, 3, 282, 266)
SPEECH = Rect(5, 4, 174, 100)
SPEECH_TAIL_X = 112
NYANGO = Sprite("title_nyango", 120, 245)


class Postcard(NamedTuple):
    """The picture beside a menu in landscape. In portrait its figure alone sits on the roof."""

    scenery: str
    figure: str
    rise: int = 0
    """How far above the scenery's roof the figure stands."""


class _Drawn(NamedTuple):
    key: object
    """All that it depends on, besides the rows and the focus."""
    layout: MenuLayout
    page: Group
    next_paragraph: Group


class MenuPicture(Screen):
    """Lays out and draws rows. All but the cursor is one group, made again only on a change."""

    overlay = True
    width = 0
    """Narrower than the page, if given."""
    framed = True
    closable = True
    fills_page = False
    """For a menu whose length changes, so that its top row stays under the pointer."""
    postcard: Postcard | None = None
    remark: str | Words = ""
    """What Nyango says, beside a full page, of a row that has no `about`."""

    def __init__(self, ui: Ui, screens: ScreenStack) -> None:
        self.ui, self.screens = ui, screens
        self.focus = 0
        self._first = 0
        self._rows: Sequence[Row] = ()
        self._hovered = ""
        self._drawn: _Drawn | None = None
        self._opened_ms = -math.inf
        self._cursor: tuple[float, float] | None = None
        """The height at which it was last drawn, and when."""

    def heading(self) -> str | Words:
        return ""

    def prompt(self) -> str | Words:
        """Returns a line to show at the foot, in place of the keys."""
        return ""

    def area(self) -> Rect:
        if self._is_beside_cat:
            return WIDE_PAGE
        page = self.ui.canvas.page
        width = min(self.width or page.width, page.width) + self._postcard_width
        if self.postcard and not self.ui.canvas.wide:
            figure = self.ui.clip(self.postcard.figure).height - 20
            page = page._replace(y=page.y + figure, height=page.height - figure)
        return page.centred(width, page.height)

    def preface_height(self) -> int:
        """Returns the room between the heading and the rows, which `preface` fills."""
        return 0

    def preface(self, area: Rect) -> Iterator[Drawable]:
        return iter(())

    def row_height(self, row: Row, width: int) -> int:
        return row_height(self.ui.say, row, width)

    def draw_row(self, row: Row, place: Rect, focused: bool) -> Iterator[Drawable]:
        plain = all(map(is_plain, self._rows))
        arrow = {"left": -1, "right": 1}.get(self._hovered, 0)
        return draw_row(self.ui.say, row, place, focused, plain, arrow * focused)

    def on_open(self) -> None:
        self._opened_ms, self._cursor, self._hovered = self.ui.clock_ms, None, ""

    def layers(self) -> list[Layer]:
        if self.screens.top is not self and self.screens.top.overlay:
            return []
        layout = self._layout()
        assert self._drawn
        age_ms = math.inf if self.ui.comfort.reduce_shake else self.ui.clock_ms - self._opened_ms
        offset = frame.opening_offset(age_ms)
        menu = [Layer([self._drawn.page, *self._paw(layout)], offset)]
        if self._drawn.next_paragraph.members:
            menu.append(Layer([self._drawn.next_paragraph], offset, clip=layout.body))
        if not self.framed or (self._is_beside_cat and is_over_title(self.screens)):
            return menu
        if self._is_beside_cat:
            return [Layer(list(self._scenery())), *menu]
        return [Layer([Box(*self.ui.canvas.whole, "ink", 0.5)]), *menu]

    def prompts(self, scrolls: bool) -> list[Prompt]:
        """Returns what the device in use does here."""
        if self.ui.device == "pointer":
            wheel = Prompt((glyphs.WHEEL,), words("menu.scroll"))
            click = Prompt((glyphs.CLICK,), words("menu.click"))
            return [click] * self._is_workable + [wheel] * scrolls
        keys, row = self.ui.say.common, self._rows[self.focus] if self._rows else Row("")
        prompts = []
        if row.activate:
            prompts.append(Prompt((keys.get(CONFIRM, ""),), words("menu.choose")))
        elif row.adjust:
            prompts.append(Prompt("←→", words("menu.change")))
        elif scrolls:
            prompts.append(Prompt("↑↓", words("menu.scroll")))
        return prompts + [Prompt((keys.get(BACK, ""),), words("menu.back"))] * self.closable

    @property
    def _is_workable(self) -> bool:
        return any(row.activate or row.adjust for row in self._rows)

    @property
    def _is_beside_cat(self) -> bool:
        if not (self.framed and self.ui.canvas.wide):
            return False
        # In a run, a full page brings Nyango with it. A mode's cover is left in view.
        in_run = not any(each.is_front_page for each in self.screens.visible())
        return is_over_title(self.screens) or (in_run and not self.width)

    @property
    def _postcard_width(self) -> int:
        return POSTCARD.width + 8 if self.postcard and self.ui.canvas.wide else 0

    def _scenery(self) -> Iterator[Drawable]:
        """Draws Nyango in front of the scene of the screen beneath. The title's has its own."""
        scene = self.screens.visible()[0].scene
        yield from backdrop(self.ui, scene, self.ui.clock_ms)
        if scene != Screen.scene:
            yield NYANGO

    def _layout(self) -> MenuLayout:
        ui = self.ui
        key = ui.canvas.name, ui.say, ui.say.common, ui.device, ui.library, self._hovered
        if not self._drawn or self._drawn.key != key:
            layout = self._lay_out()
            page = Group(list(self._draw(layout)))
            self._drawn = _Drawn(key, layout, page, self._next_paragraph(layout))
        return self._drawn.layout

    def _lay_out(self) -> MenuLayout:
        area, side = self.area(), PADDING * self.framed
        top = ROOF_HEIGHT * self.framed + self.preface_height()
        bottom = (PADDING + FOOTER_HEIGHT) * self.framed + self._about_height()
        margins = Margins(side + self._postcard_width, top, side, bottom)
        width, room = area.width - margins.left - side, area.height - top - bottom
        heights = [self.row_height(row, width) for row in self._rows]
        if sum(heights) > room:
            width -= menu_layout.SCROLL_BAR_WIDTH
            heights = [self.row_height(row, width) for row in self._rows]
        self._first = menu_layout.first_shown(heights, room, self._first, self.focus)
        least = (
            ROOF_HEIGHT + POSTCARD.height + PADDING - top - bottom if self._postcard_width else 0
        )
        return menu_layout.lay_out(
            area, margins, heights, self._first, room if self.fills_page else least
        )

    def _about_height(self) -> int:
        """Returns the room that the longest `about` needs under the rows.

        Keeping that room for every row holds the rows still as the focus moves.
        """
        abouts = {self.ui.say(row.about) for row in self._rows[:MOST_ROWS_MEASURED] if row.about}
        if self._is_beside_cat or not abouts:
            return 0
        width = self.area().width - self._postcard_width - 2 * PADDING
        return 12 + LINE * max(frame.speech_lines(each, width, MOST_ABOUT_LINES) for each in abouts)

    def _draw(self, layout: MenuLayout) -> Iterator[Drawable]:
        body, height = layout.body, self.preface_height()
        if self.framed:
            yield from self._draw_frame(layout.frame)
            yield from self._draw_footer(layout)
        yield from self.preface(Rect(body.x, body.y - height, body.width, height))
        yield from self._draw_rows(layout)
        if bar := layout.scroll_bar:
            shown, count = len(layout.places), len(self._rows)
            yield from frame.scroll_bar(bar, self._first, shown, count, self._hovered == "bar")
        yield from self._draw_about(body)

    def _draw_rows(self, layout: MenuLayout) -> Iterator[Drawable]:
        for index, place in layout.places.items():
            # A lone row that does nothing needs no mark.
            focused = index == self.focus and (len(self._rows) > 1 or self._is_workable)
            yield from self.draw_row(self._rows[index], place, focused)
        if self.fills_page and layout.places and not layout.scroll_bar:
            last = layout.places[len(self._rows) - 1]
            for y in range(last.bottom + 2, layout.body.bottom - ROW_HEIGHT + 1, ROW_HEIGHT):
                yield Panel("panel.field", last.x, y, last.width, ROW_HEIGHT - 2, alpha=0.3)

    def _next_paragraph(self, layout: MenuLayout) -> Group:
        """Draws the next paragraph, whose top fills the room that is left under the rows."""
        index = max(layout.places, default=0) + 1
        if index >= len(self._rows) or not (row := self._rows[index]).detail:
            return Group([])
        last = layout.places[index - 1]
        place = last._replace(y=last.bottom + 2, height=row_height(self.ui.say, row, last.width))
        return Group(list(draw_row(self.ui.say, row, place, focused=False, plain=False)))

    def _draw_frame(self, place: Rect) -> Iterator[Drawable]:
        card = self.postcard
        if not (card or self._is_beside_cat or is_over_title(self.screens)):
            yield from frame.peeking_cat(place)
        if card and not self._postcard_width:
            yield Sprite(card.figure, place.centre[0], place.y + (-2 if card.rise else 3))
        yield from frame.shop_front(self.ui.say, place, self.heading())
        if not self._is_beside_cat and place.x >= frame.LANTERN_ROOM:
            yield from frame.lanterns(place)
        if self.closable:
            yield from frame.arrow_button(frame.back_place(place), "left", self._hovered == "back")
        if card and self._postcard_width:
            top = place.y + (ROOF_HEIGHT + place.height - PADDING - POSTCARD.height) // 2
            picture = POSTCARD._replace(x=place.x + PADDING, y=top)
            yield from frame.postcard(card.scenery, picture)
            yield Sprite(card.figure, picture.centre[0], picture.bottom - 14 - card.rise)

    def _draw_footer(self, layout: MenuLayout) -> Iterator[Drawable]:
        place, x = layout.frame, layout.body.centre[0]
        say, device, y = self.ui.say, self.ui.device, frame.footer_top(place)
        if line := self.prompt():
            yield Text(line, x, y + 1, "mist", align="centre", width=place.width - 2 * PADDING)
        else:
            prompts = self.prompts(bool(layout.scroll_bar))
            yield from glyphs.centred_prompts(say, device, prompts, x, y)

    def _draw_about(self, body: Rect) -> Iterator[Drawable]:
        about = self._rows[self.focus].about if self._rows else ""
        if self._is_beside_cat and (about := about or self.remark):
            lines = frame.speech_lines(self.ui.say(about), SPEECH.width, SPEECH.height // LINE)
            height = lines * LINE + 9
            yield from frame.speech(
                self.ui.say, about, SPEECH._replace(y=SPEECH.bottom - height, height=height)
            )
            yield Sprite("glyph.tail", SPEECH_TAIL_X, SPEECH.bottom - 3)
        elif about and (height := self._about_height()):
            place = Rect(body.x, body.bottom + 1, body.width, height - 3)
            yield from frame.speech(self.ui.say, about, place)

    def _paw(self, layout: MenuLayout) -> list[Drawable]:
        """Returns the cursor, which glides to the focused row."""
        place, now = layout.places.get(self.focus), self.ui.clock_ms
        if not place or not (self._is_workable or len(self._rows) > 1):
            return []
        goal = place.y + 10
        y, then = self._cursor or (goal, now)
        y = goal + (y - goal) * math.exp((then - now) / GLIDE_MS)
        self._cursor = y, now
        return [frame.cursor((place.x + 4, round(y)))]


def is_over_title(screens: ScreenStack) -> bool:
    """Returns whether the title's picture shows behind the top screen, and no mode's cover."""
    base, *above = screens.visible() or [Screen()]
    return base.is_home and all(each.framed for each in above if isinstance(each, MenuPicture))
