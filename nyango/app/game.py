"""The running game: builds its parts, and passes the window's events to the top screen."""

import math
from collections.abc import Callable, Collection, Iterator
from pathlib import Path

from nyango.app.active_mods import ActiveMods
from nyango.app.controls import Controls
from nyango.app.medals.banner import MedalBanner
from nyango.app.preferences import Preferences
from nyango.app.preloader import Preloader
from nyango.app.profiles import Profiles
from nyango.app.routes import Routes
from nyango.app.screen import Screen
from nyango.app.screens.front_page import SETTLED_MS
from nyango.app.screens.play import PlayScreen
from nyango.app.screens.viewer import Viewer
from nyango.app.stack import FADE_MS, ScreenStack
from nyango.app.themes import Themes
from nyango.app.toasts import Toasts
from nyango.app.ui import Ui
from nyango.engine.assets.library import Library
from nyango.engine.assets.text import Translator
from nyango.engine.core.faults import CONTAINED, blame
from nyango.engine.core.rules import Rules
from nyango.engine.files.errors import BadInput
from nyango.engine.shell.application import Draw, Host, Phase
from nyango.engine.shell.audio import Audio
from nyango.engine.shell.input.bindings import BACK, CONFIRM, Device
from nyango.engine.shell.input.gamepads import Gamepads
from nyango.engine.shell.input.layout import KeyboardLayout
from nyango.engine.shell.render.canvas import Canvas, Layer
from nyango.engine.storage.options import MOST_VOLUME, Options
from nyango.engine.view.drawables import Box, Drawable, words
from nyango.launcher.launcher import Launcher
from nyango.launcher.profiles.profile import Profile

REPEAT_AFTER_MS, REPEAT_EVERY_MS = 350, 80
TAP_MS = 250


class Game:
    """The shell's `Application`. No screen is given it: `Routes` hands each the parts it uses."""

    def __init__(
        self,
        launcher: Launcher,
        rules: Rules,
        language: str | None = None,
        play_screen: Callable[..., PlayScreen] = PlayScreen,
    ) -> None:
        self.launcher = launcher
        self.preferences = Preferences(launcher.options, language, self._apply_options)
        self.profiles = Profiles(launcher, lambda: self.rules, self.options.profile)
        self.ui = Ui(self.preferences, rules)
        self.ui.dress(self.profiles.medals.outfit)
        self.mods = ActiveMods(launcher, rules, self.ui.load_assets)
        self._themes = Themes(launcher, self.mods, self.preferences)
        self._restyled = False
        self.gamepads = Gamepads(self, launcher.data_folder.notice)
        self.controls = Controls(self.preferences, self.gamepads, self.mods.main_mode, rules)
        self.screens = ScreenStack(self._on_stack_change)
        self.preloader = Preloader(self.ui)
        self.routes = Routes(
            self.ui,
            self.screens,
            self.preferences,
            self.controls,
            self.profiles,
            self.mods,
            self.preloader,
            launcher,
            play_screen,
        )
        self._toasts, self._medal_banner = Toasts(), MedalBanner(self.ui)
        self._repeating: tuple[object, str, float] | None = None
        self._down: set[tuple[Device, str]] = set()
        self._pressed_ms = -math.inf
        self.warm_up: Iterator[None] | None = None
        """What is left to load while the title rests."""
        self._set_volumes()

    @property
    def running(self) -> bool:
        return bool(self.screens)

    @property
    def screen(self) -> Screen:
        return self.screens.top

    @property
    def options(self) -> Options:
        return self.preferences.options

    @property
    def profile(self) -> Profile:
        return self.profiles.current

    @property
    def rules(self) -> Rules:
        return self.mods.rules

    @property
    def library(self) -> Library:
        return self.ui.library

    @property
    def say(self) -> Translator:
        return self.ui.say

    @property
    def canvas(self) -> Canvas:
        return self.ui.canvas

    @property
    def clock_ms(self) -> float:
        return self.ui.clock_ms

    @property
    def audio(self) -> Audio:
        return self.ui.audio

    @property
    def device(self) -> Device:
        return self.ui.device

    @property
    def is_pressed(self) -> bool:
        """Whether a key or a pad's button is down, or has just been tapped."""
        return bool(self._down) or self.clock_ms - self._pressed_ms < TAP_MS

    @property
    def is_playing(self) -> bool:
        """Whether a run or the like is open, even under a menu."""
        return any(screen.needs_steady_frames for screen in self.screens)

    @property
    def is_loading(self) -> bool:
        return bool(self.screens) and self.screen.is_loading

    @property
    def takes_text(self) -> bool:
        return bool(self.screens) and self.screen.takes_text

    def attach(self, host: Host) -> None:
        self.ui.host = host

    def resize(self, shape: Canvas) -> None:
        self.ui.window_shape = shape

    def use_keyboard(self, layout: KeyboardLayout) -> None:
        self.controls.layout = layout
        self.controls.rebind()
        self._dispatch(lambda screen: screen.on_keys_renamed())

    def change_options(self, **changes: object) -> None:
        self.preferences.change(**changes)

    def quit(self) -> None:
        self.screens.close_all()

    def update(self, ms: float) -> None:
        self.ui.clock_ms += ms
        self.screens.fade_ms = max(0, self.screens.fade_ms - ms)
        if self._repeating and self.clock_ms >= self._repeating[2]:
            source, meaning, _ = self._repeating
            self._repeating = source, meaning, self.clock_ms + REPEAT_EVERY_MS
            self._dispatch(lambda screen: screen.on_menu(meaning))
        self.preloader.work()
        self._dispatch(lambda screen: screen.update(ms))
        self._warm_up()
        for problem in self.ui.take_problems():
            self.launcher.data_folder.notice(words("notice.asset", problem=problem))
        self._toasts.update(ms, self.launcher.notices)
        if not (self.screens and self.screen.shows_banner()):
            self._medal_banner.update(ms, self.profiles.medals.news)
        self.audio.update()

    def render(self, draw: Draw) -> None:
        def show(_: Screen) -> None:
            shown = self.screens.visible()

            def frame() -> None:
                self.ui.use_library(shown[0].library())
                self.controls.name_keys(self.ui.device, self.say)
                draw(lambda: self._layers(shown))

            shown[0].guarded(frame)

        self._dispatch(show)

    def announcements(self) -> list[Drawable]:
        """Returns what is drawn over every screen."""
        toasts = self._toasts.drawables(self.canvas, self.say, self.screen.shows_stage_title())
        return toasts if self.screen.shows_banner() else [*toasts, *self._medal_banner.drawables()]

    def press(self, device: Device, name: str) -> None:
        """Handles a key or a gamepad button that has gone down."""
        self.ui.device, self._pressed_ms = device, self.clock_ms
        self._down.add((device, name))
        if not self.screens:
            return
        screen, source = self.screen, (device, name)
        taken: list[bool] = []
        self._dispatch(lambda screen: taken.append(screen.on_press(device, name)))
        meaning = self.controls.bindings.menu_meaning(device, name)
        if taken == [False] and meaning:
            self._dispatch(lambda screen: screen.on_menu(meaning))
            if meaning not in (CONFIRM, BACK) and self.screens and self.screen is screen:
                self._repeating = source, meaning, self.clock_ms + REPEAT_AFTER_MS

    def release(self, device: Device, name: str) -> None:
        self._down.discard((device, name))
        self.controls.input.release((device, name))
        if self._repeating and self._repeating[0] == (device, name):
            self._repeating = None

    def point(self, phase: Phase, x: float, y: float) -> None:
        """Handles the pointer. The window sends `hover` only for a move that is meant."""
        if phase in ("hover", "down"):
            self.ui.device = "pointer"
        self._dispatch(lambda screen: screen.on_pointer(phase, x, y))

    def scroll(self, rows: int) -> None:
        self.ui.device = "pointer"
        self._dispatch(lambda screen: screen.on_scroll(rows))

    def type_text(self, text: str) -> None:
        self._dispatch(lambda screen: screen.on_text(text))

    def lose_focus(self) -> None:
        """Drops all held input, as no release will come. Unplugging a gamepad does this too."""
        self._down.clear()
        self._release_all()
        self._dispatch(lambda screen: screen.on_focus_lost())

    def install(self, path: Path) -> None:
        """Installs a file that has been dropped on the window."""
        self.mods.install(path)
        self._dispatch(self._open)

    def _warm_up(self) -> None:
        is_resting = self.screens and self.screen.is_home and self.clock_ms > SETTLED_MS
        if is_resting and self.warm_up and next(self.warm_up, True):
            self.warm_up = None

    def _layers(self, shown: list[Screen]) -> list[Layer]:
        layers = [layer for screen in shown for layer in screen.layers()]
        layers += self.preloader.hidden_layers()
        on_top = self.announcements()
        if fade_ms := self.screens.fade_ms:
            on_top.insert(0, Box(*self.canvas.whole, "ink", round(fade_ms / FADE_MS, 1)))
        return [*layers, Layer(on_top)] if on_top else layers

    def _open(self, screen: Screen) -> None:
        # A run keeps the mods that it began with.
        in_menus = all(each.overlay or each.is_front_page for each in self.screens)
        if self.mods.needs_reload and in_menus:
            self.mods.reload()
            self._restyled = False
        screen.on_open()

    def _on_stack_change(self) -> None:
        shown = self.screens.visible()
        self.ui.portrait_only = bool(shown) and shown[0].portrait_only
        self._release_all()
        if self.screens:
            self._open(self.screen)
        self._restyle()

    def _restyle(self) -> None:
        """Dresses the runs that are open in a theme that was chosen during one."""
        for screen in self.screens if self._restyled else ():
            if isinstance(screen, Viewer):
                packs = self._themes.packs_for(screen.session.rules)
                if packs != screen.run_library.packs:
                    screen.run_library = self.ui.library_of(packs)

    def _release_all(self) -> None:
        self.controls.input.clear()
        self._repeating = None

    def _dispatch(self, event: Callable[[Screen], object]) -> None:
        """Sends an event to the top screen, and switches off a mod that fails outside a run."""
        if not self.screens:
            return
        try:
            event(self.screen)
        except CONTAINED as error:
            fault = blame(error)
            if not fault and not isinstance(error, BadInput):
                raise
            if fault and any(screen.recover(fault) for screen in [*self.screens][::-1]):
                return
            self.launcher.notices.append(words("notice.failed", problem=str(fault or error)))
            if fault:
                self.mods.switch_off(fault)
            self.screens.pop(max(len(self.screens) - 1, not self.screens[0].is_home))

    def _apply_options(self, changed: Collection[str]) -> None:
        if "profile" in changed:
            self.profiles.open(self.options.profile)
            self.profile.remember()
            self.ui.dress(self.profiles.medals.outfit)
        if "layout" in changed or "fullscreen" in changed:
            self.ui.host.apply(self.options)
        if "theme" in changed and self.mods.needs_reload:
            self._restyled = True
            self._restyle()
        self.controls.rebind()
        self._set_volumes()

    def _set_volumes(self) -> None:
        self.audio.set_volumes(self.options.music / MOST_VOLUME, self.options.effects / MOST_VOLUME)
