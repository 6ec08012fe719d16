"""The base class of screens."""

from collections.abc import Callable

from nyango.engine.assets.library import Library
from nyango.engine.core.faults import Fault
from nyango.engine.shell.application import Phase
from nyango.engine.shell.input.bindings import Device
from nyango.engine.shell.render.canvas import Layer


class Screen:
    """One screen of the game. Only the top one of the stack gets input and time."""

    overlay = False
    """Whether it is drawn over the screen beneath it."""
    portrait_only = False
    is_home = False
    """Whether the game can fall back on it when something fails."""
    is_front_page = False
    """Whether runs are started from it, as from the title. It holds none of its own."""
    needs_steady_frames = False
    """Whether a slow frame would disturb it as much as it would a run."""
    scene = "title"
    """What a full page over it stands in front of, in landscape."""
    is_loading = False
    """Whether the player is waiting for its work, so that no time should pass between frames."""
    takes_text = False
    """Whether it is a text field, which pasting and an input method then work in."""

    def layers(self) -> list[Layer]:
        raise NotImplementedError

    def library(self) -> Library | None:
        """Returns the assets for it and its overlays, or None for the menus' own."""
        return None

    def shows_stage_title(self) -> bool:
        """Returns whether a stage's title is up, which a notice then keeps clear of."""
        return False

    def shows_banner(self) -> bool:
        """Returns whether a stage's banner is up, which a medal then gives way to."""
        return False

    def guarded(self, draw: Callable[[], None]) -> None:
        """Draws a frame. A screen that shows a run recovers here from a mod's fault."""
        draw()

    def recover(self, fault: Fault) -> bool:
        """Handles a mod's fault in this screen or one above it, and returns whether it did."""
        return False

    def update(self, ms: float) -> None:
        pass

    def on_open(self) -> None:
        """Called when the screen comes to the top, for the first time or again."""

    def on_close(self) -> None:
        pass

    def on_press(self, device: Device, name: str) -> bool:
        """Handles a key or button before it is read as a menu's. Returns True to take it."""
        return False

    def on_menu(self, meaning: str) -> None:
        """Handles a direction, `confirm` or `back`."""

    def on_pointer(self, phase: Phase, x: float, y: float) -> None:
        pass

    def on_scroll(self, rows: int) -> None:
        pass

    def on_text(self, text: str) -> None:
        pass

    def on_keys_renamed(self) -> None:
        """Called when the keyboard's layout has changed."""

    def on_focus_lost(self) -> None:
        pass
