"""The list of the mods' pages, for when the title has no room for them all."""

from collections.abc import Sequence

from nyango.app.screens.menu import Menu
from nyango.app.stack import ScreenStack
from nyango.app.ui import Ui
from nyango.engine.view.drawables import Words, words
from nyango.engine.view.menu import Row


class PageList(Menu):
    def __init__(self, ui: Ui, screens: ScreenStack, pages: Sequence[Row]) -> None:
        super().__init__(ui, screens)
        self._pages = pages

    def heading(self) -> Words:
        return words("title.pages")

    def rows(self) -> Sequence[Row]:
        return self._pages
