"""The stack of open screens."""

from collections.abc import Callable, Iterator

from nyango.app.screen import Screen

FADE_MS = 220


class ScreenStack:
    """The open screens, the bottom one first. `on_change` is called after each push or pop."""

    def __init__(self, on_change: Callable[[], None]) -> None:
        self._screens: list[Screen] = []
        self._on_change = on_change
        self.fade_ms = 0.0
        """What is left of the fade from black."""

    def __len__(self) -> int:
        return len(self._screens)

    def __iter__(self) -> Iterator[Screen]:
        return iter(self._screens)

    def __getitem__(self, index: int) -> Screen:
        return self._screens[index]

    @property
    def top(self) -> Screen:
        return self._screens[-1]

    def visible(self) -> list[Screen]:
        """Returns the highest screen that is no overlay, followed by the overlays above it."""
        bases = [index for index, screen in enumerate(self._screens) if not screen.overlay]
        return self._screens[bases[-1] :] if bases else []

    def push(self, screen: Screen) -> None:
        if self._screens and not screen.overlay:
            self.fade_in()
        self._screens.append(screen)
        self._on_change()

    def pop(self, count: int = 1) -> None:
        """Closes the top `count` screens. With none left, the game ends."""
        for _ in range(min(count, len(self._screens))):
            closing = self._screens.pop()
            closing.on_close()
            if not closing.overlay:
                self.fade_in()
        self._on_change()

    def replace(self, screen: Screen) -> None:
        self._screens.pop().on_close()
        self.push(screen)

    def back_to(self, screen: Screen) -> None:
        self.pop(len(self._screens) - 1 - self._screens.index(screen))

    def close_all(self) -> None:
        self.pop(len(self._screens))

    def fade_in(self) -> None:
        self.fade_ms = FADE_MS
