"""The pause menu."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from nyango.app.screens.dialogs import Dialog
from nyango.app.screens.how_to_play import HowToScreen, page_rows
from nyango.app.screens.menu import Menu
from nyango.app.screens.options import OptionsScreen
from nyango.app.screens.rows import LINE
from nyango.engine.view.drawables import Drawable, Text, Words, words
from nyango.engine.view.menu import Row

if TYPE_CHECKING:
    from nyango.app.game import Game
    from nyango.app.screens.play import PlayScreen
    from nyango.engine.shell.render.canvas import Rect


def share_row(game: Game, play: PlayScreen) -> Row:
    def copy() -> None:
        from nyango.engine.modding.compatibility.sharing import share_code

        session = play.session
        code = share_code(play.rule_set, session.rules, session.run.seed, game.launcher.catalogue)
        game.host.set_clipboard_text(code)
        game.launcher.notices.append(words("notice.copied", code=code))

    return Row(words("pause.share"), copy)


class PauseScreen(Menu):
    width = 220

    def __init__(self, game: Game, play: PlayScreen) -> None:
        super().__init__(game)
        self._play = play
        game.audio.pause(True)

    def heading(self) -> Words:
        return words("pause.heading")

    def rows(self) -> Sequence[Row]:
        game, play = self.game, self._play
        session = play.session
        restart = words("pause.restart")
        confirm = Dialog(
            game,
            restart,
            words("pause.restart_sure"),
            (restart, lambda: play.retry(play.fixed_seed)),
        )
        return [
            Row(words("pause.resume"), game.pop),
            Row(
                words("title.how_to"),
                lambda: game.push(HowToScreen(game, session.mode, session.run.rules)),
            ),
            *page_rows(game, session.run.rules, session.stage),
            Row(words("title.options"), lambda: game.push(OptionsScreen(game, in_run=True))),
            share_row(game, play),
            Row(restart, lambda: game.push(confirm)),
            Row(words("pause.leave"), play.leave),
        ]

    def preface_height(self) -> int:
        return LINE * (3 if self._play.session.stage.note else 1) + 4

    def preface(self, area: Rect) -> Iterator[Drawable]:
        stage, x = self._play.session.stage, area.centre[0]
        where = words("pause.where", stage=stage.title, seed=stage.run.seed)
        yield Text(where, x, area.y, "mist", align="centre", width=area.width)
        yield Text(stage.note, x, area.y + LINE, "cream", align="centre", width=area.width, lines=2)
