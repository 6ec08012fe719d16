"""The pause menu."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from nyango.app.screen import Screen
from nyango.app.screens.dialogs import Dialog
from nyango.app.screens.menu import Menu
from nyango.app.screens.menu_picture import Postcard
from nyango.app.screens.play import PlayScreen
from nyango.app.stack import ScreenStack
from nyango.app.ui import Ui
from nyango.app.widgets.lettering import LINE
from nyango.engine.core.mode import Mode
from nyango.engine.core.rules import Rules
from nyango.engine.core.stage import Stage
from nyango.engine.shell.render.canvas import Rect
from nyango.engine.view.drawables import Drawable, Text, Words, words
from nyango.engine.view.menu import Row


class PauseScreen(Menu):
    width = 220
    postcard = Postcard("nap", "ending_nyango")

    def __init__(
        self,
        ui: Ui,
        screens: ScreenStack,
        play: PlayScreen,
        copy_code: Callable[[PlayScreen], None],
        how_to: Callable[[Mode, Rules, Stage], Screen],
        options: Callable[[], Screen],
        page_rows: Callable[[], list[Row]],
    ) -> None:
        super().__init__(ui, screens)
        self._play, self._copy_code = play, copy_code
        self._how_to, self._options, self._page_rows = how_to, options, page_rows
        self.ui.audio.pause(True)

    def heading(self) -> Words:
        return words("pause.heading")

    def rows(self) -> Sequence[Row]:
        play = self._play
        session = play.session
        restart = words("pause.restart")
        confirm = Dialog(
            self.ui,
            self.screens,
            restart,
            words(
                "pause.restart_won" if session.mode.is_won(session.run) else "pause.restart_sure"
            ),
            (restart, lambda: play.retry(play.fixed_seed)),
        )
        return [
            Row(words("pause.resume"), self.screens.pop, icon="menu_icon.play"),
            Row(
                words("title.how_to"),
                self.opener(lambda: self._how_to(session.mode, session.run.rules, session.stage)),
                icon="menu_icon.book",
            ),
            *self._page_rows(),
            Row(words("title.options"), self.opener(self._options), icon="menu_icon.gear"),
            *[Row(words("pause.share"), partial(self._copy_code, play), icon="menu_icon.share")]
            * (not play.is_daily),
            Row(restart, lambda: self.screens.push(confirm), icon="menu_icon.again"),
            Row(words("pause.leave"), play.leave, icon="menu_icon.save"),
        ]

    def preface_height(self) -> int:
        return LINE * (3 if self._play.session.stage.note else 1) + 4

    def preface(self, area: Rect) -> Iterator[Drawable]:
        stage, x = self._play.session.stage, area.centre[0]
        where = words("pause.where", stage=stage.title, seed=stage.run.seed)
        yield Text(where, x, area.y, "white", align="centre", width=area.width)
        yield Text(stage.note, x, area.y + LINE, "cream", align="centre", width=area.width, lines=2)
