"""The base class of the menus that open over the board."""

from collections.abc import Callable

from nyango.app.screens.menu import Menu
from nyango.app.screens.text_entry import TextEntry
from nyango.engine.view.drawables import Words, words
from nyango.engine.view.menu import Row
from nyango.workbench.editor.clipping import clipped
from nyango.workbench.editor.project_editor import ProjectEditor

VALUE_WIDTH = 90


class ProjectMenu(Menu):
    width = 280

    def __init__(self, editor: ProjectEditor) -> None:
        super().__init__(editor.context.ui, editor.context.screens)
        self.editor = editor
        self._state = editor.state

    def update(self, ms: float) -> None:
        self.editor.update(ms)
        if self._state is not self.editor.state:
            self._state = self.editor.state
            self.refresh()

    def text_row(
        self, key: str, written: str, take: Callable[[str], object], longest: int, icon: str
    ) -> Row:
        """Returns a row for words. A key that stands for them stays, unless they are changed."""
        shown, label = self.ui.say(Words(written)) if written else "", words(key)

        def accept(text: str) -> None:
            if text != shown:
                take(text)

        def enter() -> None:
            entry = TextEntry(self.ui, self.screens, label, accept, shown, longest=longest)
            self.screens.push(entry)

        return Row(
            label, enter, clipped(shown, VALUE_WIDTH) or "-", icon=icon, about=words(f"{key}_about")
        )
