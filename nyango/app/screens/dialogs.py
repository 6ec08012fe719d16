"""The small menu that says or asks one thing."""

from collections.abc import Callable, Iterator, Sequence

from nyango.app.screens.menu import Menu
from nyango.app.stack import ScreenStack
from nyango.app.ui import Ui
from nyango.app.widgets import frame
from nyango.app.widgets.frame import PADDING
from nyango.app.widgets.lettering import LINE
from nyango.engine.shell.render.canvas import Rect
from nyango.engine.view.drawables import Drawable, Words, words
from nyango.engine.view.menu import Row

Choice = tuple[Words, Callable[[], object]]
MOST_LINES = 12


class Dialog(Menu):
    """A message, with its choices. The one that changes nothing comes first."""

    width = 290

    def __init__(
        self,
        ui: Ui,
        screens: ScreenStack,
        heading: Words,
        message: str | Words,
        *choices: Choice,
    ) -> None:
        super().__init__(ui, screens)
        self._heading, self._message, self._choices = heading, message, choices

    def heading(self) -> Words:
        return self._heading

    def rows(self) -> Sequence[Row]:
        def choosing(action: Callable[[], object]) -> Callable[[], None]:
            def choose() -> None:
                self.screens.pop()
                action()

            return choose

        cancel = Row(words("menu.cancel" if self._choices else "menu.ok"), self.screens.pop)
        return [cancel, *(Row(label, choosing(action)) for label, action in self._choices)]

    def preface_height(self) -> int:
        room = self.area().width - 2 * PADDING
        return LINE * frame.speech_lines(self.ui.say(self._message), room, MOST_LINES) + 14

    def preface(self, area: Rect) -> Iterator[Drawable]:
        yield from frame.speech(self.ui.say, self._message, area._replace(height=area.height - 5))
