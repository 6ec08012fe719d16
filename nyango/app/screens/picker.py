"""The picker: a card for each mode, with its picture, its line and its best score."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial

from nyango.app.active_mods import ActiveMods
from nyango.app.preloader import sprites_in
from nyango.app.profiles import Profiles
from nyango.app.screen import Screen
from nyango.app.screens.menu import Menu
from nyango.app.screens.naming import mode_name, text_or
from nyango.app.stack import ScreenStack
from nyango.app.ui import Ui
from nyango.app.widgets.lettering import label
from nyango.engine.core.faults import CONTAINED_IN_GENERATOR
from nyango.engine.core.mode import Mode
from nyango.engine.core.rules import Rules
from nyango.engine.core.steps import Steps, frame_by_frame
from nyango.engine.files.names import mode_folder
from nyango.engine.shell.render.canvas import Rect
from nyango.engine.view.drawables import Box, Drawable, Panel, Sprite, Text, Words, words
from nyango.engine.view.menu import Row
from nyango.launcher.profiles.ranking import Best, Table, tables_in_use

CARD_HEIGHT = 44
PICTURE = Rect(3, 3, 112, 36)


class PickerScreen(Menu):
    """Lists the modes that are on, and the bundled ones, which need not be."""

    def __init__(
        self,
        ui: Ui,
        screens: ScreenStack,
        mods: ActiveMods,
        profiles: Profiles,
        front_page: Callable[[str], Screen],
    ) -> None:
        super().__init__(ui, screens)
        self._mods, self._profiles, self._front_page = mods, profiles, front_page
        self._bests: dict[str, Best] = {}
        self._chosen = ""

    def heading(self) -> Words:
        return words("title.modes")

    def on_open(self) -> None:
        self._mods.leave_mode()
        self._ids = self._mods.mode_ids()
        self.is_loading, self._steps = False, self._find_bests()
        self.ui.audio.music("title")
        super().on_open()

    def update(self, ms: float) -> None:
        if next(self._steps, False):
            self.refresh()

    def rows(self) -> Sequence[Row]:
        say = self.ui.say
        return [
            Row(
                mode_name(say, name),
                partial(self._choose, name),
                self._best(name),
                icon=f"mode_{name}" if self.ui.library.sheet(f"mode_{name}") else "mode_picture",
                about=text_or(say, f"mode_about.{name}", words("picker.about")),
            )
            for name in self._ids
        ]

    def row_height(self, row: Row, width: int) -> int:
        return CARD_HEIGHT

    def draw_row(self, row: Row, place: Rect, focused: bool) -> Iterator[Drawable]:
        picture = PICTURE._replace(x=place.x + PICTURE.x, y=place.y + PICTURE.y)
        yield Panel("panel.button_focus" if focused else "panel.button", *place)
        yield Box(*picture.inset(-1), "ink")
        # A mod's picture may be of any size.
        clip = self.ui.clip(row.icon)
        scale = min(1, picture.width / clip.width, picture.height / clip.height)
        x, y = picture.centre
        left, top = x - clip.width * scale // 2, y - clip.height * scale // 2
        yield Sprite(row.icon, left, top, None if focused else 0, scale=scale)
        left, width = picture.right + 7, place.right - picture.right - 11
        colour, shadow = ("ink", "") if focused else ("white", "ink")
        yield from label(self.ui.say, row.label, left, place.y + 5, width, colour, shadow)
        yield Text(row.value, left, place.y + 23, "brown" if focused else "cream", width=width)

    def _choose(self, mode_id: str) -> None:
        if not (self.is_loading and mode_id == self._chosen):
            self.is_loading, self._chosen = True, mode_id
            self._steps = frame_by_frame(self._open(mode_id))

    def _open(self, mode_id: str) -> Steps[None]:
        rules = yield from self._mods.load_mode(mode_id)
        if rules is not self._mods.rules:
            with suppress(*CONTAINED_IN_GENERATOR):  # The front page says what is wrong.
                yield from self._read_cover(rules.find(Mode, mode_id), rules)
            yield True
        self.screens.push(self._front_page(mode_id))

    def _read_cover(self, mode: Mode, rules: Rules) -> Steps[None]:
        library, whole = self.ui.prepare_assets(rules), self.ui.canvas.whole
        if cover := mode.cover(rules, (whole.width, whole.height), 0):
            for sprite_id in {sprite.id for sprite in sprites_in([*cover.field, *cover.overlay])}:
                yield None
                library.sprite(sprite_id)

    def _best(self, mode_id: str) -> str | Words:
        if (best := self._bests.get(mode_id)) is None:
            return ""
        if best.score is not None:
            return words("picker.best", best=best.score)
        if best.earlier is not None:
            return words("picker.earlier_best", best=best.earlier)
        return words("picker.no_best")

    def _find_bests(self) -> Iterator[bool]:
        """Works out the bests in short steps, and yields True when one may have changed."""
        ranking = self._profiles.ranking
        played = {folder.rpartition("-")[0] for folder in ranking.profile.score_folders()}
        scored = [
            name
            for name in self._ids
            if played.intersection(map(mode_folder, self._mods.rules.names_of(name)))
        ]
        # A mod is loaded only for a mode that has scores to rank.
        self._bests |= {name: Best(None, None) for name in self._ids if name not in scored}
        yield True
        tables = {}
        for name in scored:
            with suppress(*CONTAINED_IN_GENERATOR):  # Choosing the mode says what is wrong with it.
                rules = yield from frame_by_frame(self._mods.load_mode(name))
                yield False
                tables[name] = tables_in_use(Table.of(rules, rules.find(Mode, name)))
                self._bests[name] = ranking.best(tables[name])
            yield True
        for name, in_use in tables.items():
            for has_news in ranking.work(in_use):
                if has_news:
                    self._bests[name] = ranking.best(in_use)
                yield has_news
