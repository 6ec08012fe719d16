"""The running game, apart from its window: a stack of screens and what they share."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from nyango.app.preloader import Preloader
from nyango.app.screen import Phase, Screen
from nyango.app.stage_view.effects import Comfort
from nyango.app.toasts import Toasts
from nyango.engine.assets.library import Library
from nyango.engine.assets.text import Translator, system_language
from nyango.engine.core.faults import CONTAINED, blame
from nyango.engine.core.mode import Mode
from nyango.engine.core.rules import Rules
from nyango.engine.files.errors import BadInput
from nyango.engine.modding.built_in import DEFAULT_MODE
from nyango.engine.modding.compatibility.ranking import Ranking
from nyango.engine.modding.launcher import Launcher
from nyango.engine.replay.opening import Opening
from nyango.engine.replay.session import Session
from nyango.engine.replay.share_code import fresh_seed
from nyango.engine.shell.audio import Audio
from nyango.engine.shell.input.bindings import BACK, CONFIRM, Bindings, Device, Input
from nyango.engine.shell.render.atlas import Clip
from nyango.engine.shell.render.canvas import PORTRAIT, Canvas, Layer, Rect
from nyango.engine.storage.options import MOST_VOLUME, Options
from nyango.engine.storage.profile import Profile
from nyango.engine.view.drawables import Box, Drawable, words

if TYPE_CHECKING:
    from nyango.app.screens.play import PlayScreen

REPEAT_AFTER_MS, REPEAT_EVERY_MS = 350, 80
FADE_MS = 220


class Host(Protocol):
    """What the game needs of its window."""

    def clip(self, sprite_id: str) -> Clip: ...
    def apply(self, options: Options) -> None: ...
    def get_clipboard_text(self) -> str: ...
    def set_clipboard_text(self, text: str) -> None: ...


class Game:
    host: Host

    def __init__(self, launcher: Launcher, rules: Rules, language: str | None = None) -> None:
        self.launcher = launcher
        self._open_profile()
        self.audio = Audio(
            lambda folder, name: self.library.audio(folder, name),
            lambda path, reason: self.library.report(reason, path),
        )
        self.input = Input()
        self.screens: list[Screen] = []
        self.window_shape: Canvas = PORTRAIT
        self.device: Device = "keyboard"
        self.clock_ms = 0.0
        self.seed: int | None = None
        """Set where the command line gave one."""
        self._named_language = language
        self._system_language = system_language()
        self._toasts = Toasts()
        self._dark_ms = 0.0
        self.preloader: Preloader | None = None
        self.next_seed = fresh_seed()
        """Drawn ahead, so that the first stage of the next run can be prepared."""
        self._portrait_only = False
        self._repeating: tuple[object, str, float] | None = None
        self._keys_named: object = None
        self._newly_installed = False
        self.use_rules(rules)
        self.use_mode(self.main_mode, rules)
        self._set_volumes()

    @property
    def options(self) -> Options:
        return self.launcher.options.current

    @property
    def language(self) -> str:
        return self._named_language or self.options.language or self._system_language

    @property
    def say(self) -> Translator:
        return self.library.translator(self.language)

    @property
    def comfort(self) -> Comfort:
        return Comfort(self.options.reduce_flash, self.options.reduce_shake)

    @property
    def main_mode(self) -> Mode:
        return self.rules.find(Mode, DEFAULT_MODE)

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    def clip(self, sprite_id: str) -> Clip:
        return self.host.clip(sprite_id)

    def use_rules(self, rules: Rules) -> None:
        """The rules that a new run starts from, and whose assets the menus use."""
        self.rules = rules
        self.shelf = self.library = Library.of(rules)
        self._problems_told = 0
        self.audio.forget()

    def reload_mods(self) -> None:
        """Loads the mods that are on now."""
        launcher, self._newly_installed = self.launcher, False
        try:
            self.use_rules(launcher.rules())
        except BadInput:
            # What the command line asked for may no longer fit, and the player's latest wish wins.
            launcher.named, launcher.assignments, launcher.share = {}, [], None
            self.use_rules(launcher.rules())

    def use_library(self, library: Library) -> None:
        if library is not self.library:
            if library.problems is not self.library.problems:
                self._problems_told = len(library.problems)
            self.library = library
            self.audio.forget()

    def use_mode(self, mode: Mode, rules: Rules) -> None:
        """Whose controls the keys work, and the prompts name."""
        self._controls, self._present_name = mode.controls(rules), rules.present_name
        self._has_screen_buttons = not mode.whole_screen
        self._bind()

    def change_options(self, **changes: object) -> None:
        self.launcher.options.change(**changes)
        if "language" in changes:
            self._named_language = None
        if "profile" in changes:
            self._open_profile()
            self.profile.remember()
        if "layout" in changes or "fullscreen" in changes:
            self.host.apply(self.options)
        self._bind()
        self._set_volumes()

    def prepare(self, session: Session) -> None:
        """Starts on the stage that a session is to begin next."""
        if not (self.preloader and self.preloader.is_for(session)):
            opening, canvas = Opening.of(session.run), self.window_shape
            shelf = self.shelf_for(session.rules)
            self.preloader = Preloader(session.mode, session.run.rules, opening, shelf, canvas)

    def shelf_for(self, rules: Rules) -> Library:
        """The menus' own assets where they will do, as those are loaded already."""
        shelf = Library.of(rules)
        return self.shelf if shelf.packs == self.shelf.packs else shelf

    def new_play(
        self, session: Session, continues: Path | None = None, fixed_seed: bool = False
    ) -> "PlayScreen":
        """The screen for a run. `--dev` has another."""
        from nyango.app.screens.play import PlayScreen  # It imports this module.

        return PlayScreen(self, session, continues, fixed_seed)

    def announcements(self) -> list[Drawable]:
        """What is drawn over every screen."""
        return self._toasts.drawables(self)

    def push(self, screen: Screen) -> None:
        if self.screens and not screen.overlay:
            self.fade_in()
        self.screens.append(screen)
        self._uncover()

    def pop(self, count: int = 1) -> None:
        """With no screen left, the game ends."""
        for _ in range(min(count, len(self.screens))):
            closing = self.screens.pop()
            closing.on_close()
            if not closing.overlay:
                self.fade_in()
        self._uncover()

    def replace(self, screen: Screen) -> None:
        self.screens.pop().on_close()
        self.push(screen)

    def fade_in(self) -> None:
        self._dark_ms = FADE_MS

    def back_to(self, screen: Screen) -> None:
        self.pop(len(self.screens) - 1 - self.screens.index(screen))

    def quit(self) -> None:
        self.pop(len(self.screens))

    def update(self, ms: float) -> None:
        self.clock_ms += ms
        self._dark_ms = max(0, self._dark_ms - ms)
        if self._repeating and self.clock_ms >= self._repeating[2]:
            source, meaning, _ = self._repeating
            self._repeating = source, meaning, self.clock_ms + REPEAT_EVERY_MS
            self._dispatch(lambda screen: screen.on_menu(meaning))
        self._dispatch(lambda screen: screen.update(ms))
        for problem in self.library.problems[self._problems_told :]:
            self.launcher.data_folder.notice(words("notice.asset", problem=problem))
        self._problems_told = len(self.library.problems)
        self._toasts.update(ms, self.launcher.notices)
        self.audio.update()

    def render(self, draw: Callable[[Callable[[], list[Layer]]], None]) -> None:
        """Calls `draw(layers)`. It must bind the assets in use before asking for layers."""

        def show(_: Screen) -> None:
            first = max(i for i, screen in enumerate(self.screens) if not screen.overlay)
            base, shown = self.screens[first], self.screens[first:]

            def layers() -> list[Layer]:
                found = [layer for screen in shown for layer in screen.layers()]
                if self.preloader and self.preloader.library is self.library:
                    # Drawn where nothing shows, which makes the renderer pack it.
                    found.append(Layer(self.preloader.next_to_warm(), clip=Rect(0, 0, 0, 0)))
                on_top = self.announcements()
                if self._dark_ms:
                    on_top.insert(
                        0, Box(*self.canvas.whole, "ink", round(self._dark_ms / FADE_MS, 1))
                    )
                return [*found, Layer(on_top)] if on_top else found

            def frame() -> None:
                self.use_library(base.library())
                self._name_keys()
                draw(layers)

            base.guarded(frame)

        self._dispatch(show)

    @property
    def canvas(self) -> Canvas:
        """The window's shape, unless the screen insists on portrait."""
        return PORTRAIT if self._portrait_only else self.window_shape

    def press(self, device: Device, name: str) -> None:
        """A key or a pad's button has gone down."""
        self.device = device
        if not self.screens:
            return
        screen, source = self.screen, (device, name)
        taken: list[bool] = []
        self._dispatch(lambda screen: taken.append(screen.on_press(device, name)))
        meaning = self.bindings.menu_meaning(device, name)
        if taken == [False] and meaning:
            self._dispatch(lambda screen: screen.on_menu(meaning))
            if meaning not in (CONFIRM, BACK) and self.screens and self.screen is screen:
                self._repeating = source, meaning, self.clock_ms + REPEAT_AFTER_MS

    def release(self, device: Device, name: str) -> None:
        self.input.release((device, name))
        if self._repeating and self._repeating[0] == (device, name):
            self._repeating = None

    def point(self, phase: Phase, x: float, y: float) -> None:
        if phase == "down":
            self.device = "pointer"
        self._dispatch(lambda screen: screen.on_pointer(phase, x, y))

    def scroll(self, rows: int) -> None:
        self._dispatch(lambda screen: screen.on_scroll(rows))

    def type_text(self, text: str) -> None:
        self._dispatch(lambda screen: screen.on_text(text))

    def lose_focus(self) -> None:
        """Also when a pad is unplugged. No release will come for what is held."""
        self.input.clear()
        self._repeating = None
        self._dispatch(lambda screen: screen.on_focus_lost())

    def install(self, path: Path) -> None:
        """A file has been dropped on the window."""
        try:
            for mod in self.launcher.install(path):
                key = "notice.updated" if mod.id in self.rules.plugins else "notice.installed"
                self.launcher.notices.append(words(key, mod=mod.name))
        except BadInput as error:
            problem = str(error).replace(str(path.absolute()), path.name)
            self.launcher.notices.append(words("notice.not_installed", problem=problem))
        self._newly_installed = True
        self._dispatch(self._open)

    def _open(self, screen: Screen) -> None:
        # A run keeps the mods that it began with.
        if self._newly_installed and all(each.overlay or each.is_home for each in self.screens):
            self.reload_mods()
        screen.on_open()

    def _uncover(self) -> None:
        bases = [screen for screen in self.screens if not screen.overlay]
        self._portrait_only = bool(bases) and bases[-1].portrait_only
        self.input.clear()
        self._repeating = None
        if self.screens:
            self._open(self.screen)

    def _dispatch(self, event: Callable[[Screen], object]) -> None:
        """A mod that fails outside a run is switched off until the next start."""
        if not self.screens:
            return
        try:
            event(self.screen)
        except CONTAINED as error:
            fault = blame(error)
            if not fault and not isinstance(error, BadInput):
                raise
            if fault and any(screen.survive(fault) for screen in self.screens[::-1]):
                return
            self.launcher.notices.append(words("notice.failed", problem=str(fault or error)))
            if fault:
                self.launcher.named[fault.mod] = False
                self.launcher.problems[fault.mod] = str(fault)
                self.use_rules(self.rules.without([fault.mod]))
            self.pop(max(len(self.screens) - 1, not self.screens[0].is_home))

    def _name_keys(self) -> None:
        """Lets any line of text say `{action}`, `{confirm}` and so on for the device in use."""
        device, say = self.device, self.say
        if device == "pointer" and not self._has_screen_buttons:
            device = "keyboard"
        if self._keys_named != (device, say, self.bindings):
            self._keys_named = device, say, self.bindings
            say.name_keys(self.bindings.labels(device, say))

    def _open_profile(self) -> None:
        self.profile = Profile(self.launcher.data_folder, self.options.profile)
        self.ranking = Ranking(self.profile, self.launcher.restorer)

    def _bind(self) -> None:
        """A control that its mod has renamed keeps the player's bindings."""
        keys, buttons = (
            {self._present_name(name): bound for name, bound in stored.items()} | stored
            for stored in (self.options.keys, self.options.buttons)
        )
        self.bindings = Bindings(self._controls, keys, buttons)

    def _set_volumes(self) -> None:
        self.audio.set_volumes(self.options.music / MOST_VOLUME, self.options.effects / MOST_VOLUME)
