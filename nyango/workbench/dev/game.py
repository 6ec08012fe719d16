"""The game under `--dev`, which reloads the mods whenever one of their files is saved."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from nyango.app.game import Game
from nyango.app.screens.pause import PauseScreen
from nyango.app.screens.results import Result
from nyango.app.screens.viewer import Viewer
from nyango.engine.core.faults import CONTAINED
from nyango.engine.core.rules import Rules
from nyango.engine.shell.input.bindings import Device
from nyango.engine.view.drawables import Drawable, Words, words
from nyango.launcher.launcher import Launcher
from nyango.workbench.dev import panels
from nyango.workbench.dev.error_banner import ErrorBanner
from nyango.workbench.dev.screen import KEYS, DevPlayScreen
from nyango.workbench.dev.versions import Version, check_assets, check_copies, mods_in, reload_rules
from nyango.workbench.dev.watching import Watcher

LOOK_EVERY_MS = 60
TAG_MS = 1500
GREETING_MS = 5000


class DevGame(Game):
    def __init__(
        self, launcher: Launcher, rules: Rules, language: str | None, warn: Callable[[str], None]
    ) -> None:
        self._banner = ErrorBanner(self._locations, warn)
        super().__init__(
            launcher, rules, language, partial(DevPlayScreen, self._banner, self._version)
        )
        self.profiles.keep_storage_in_memory()
        self.routes.welcome.greets_newcomers = False
        self._named = dict(launcher.named)
        self._tag = words("dev.greeting"), float(GREETING_MS)
        self._next_look_ms = 0.0
        self._watcher = Watcher()
        self._watcher.poll(self._locations())

    @property
    def play(self) -> DevPlayScreen | None:
        return next((each for each in self.screens if isinstance(each, DevPlayScreen)), None)

    @property
    def error(self) -> tuple[Words, str] | None:
        return self._banner.shown

    def update(self, ms: float) -> None:
        play = self.play
        # A replay that is showing needs the code that it began with, so the edit waits for it.
        watching = any(isinstance(each, Viewer) and each is not play for each in self.screens)
        is_busy = watching or self.is_loading
        if self.screens and self.clock_ms >= self._next_look_ms and not is_busy:
            self._next_look_ms = self.clock_ms + LOOK_EVERY_MS
            if self._watcher.poll(self._locations()):
                self._reload()
        super().update(ms)
        if play := self.play:
            play.fall_back()

    def press(self, device: Device, name: str) -> None:
        play = self.play
        if play and name in KEYS and isinstance(self.screen, DevPlayScreen | PauseScreen | Result):
            play.on_dev_key(name)
        else:
            super().press(device, name)

    def announcements(self) -> list[Drawable]:
        drawables = super().announcements()
        if self.error:
            drawables += panels.error(self.canvas, *self.error)
        elif self.clock_ms < self._tag[1]:
            drawables += panels.tag(self.canvas, self.say(self._tag[0]))
        return drawables

    def _version(self) -> Version:
        return Version(self.launcher, self.rules)

    def _reload(self) -> None:
        launcher, play = self.launcher, self.play
        last_good, retrying = self._version(), self._failed()
        try:
            self._switch_on_again(retrying)
            in_use = self._locations()
            launcher.rescan()
            check_copies(launcher, in_use)
            rules = menu_rules = reload_rules(launcher, self.rules, retrying)
            if play and play.rules is not self.rules:
                rules = reload_rules(launcher, play.rules, retrying)
            check_assets(rules, self._watcher.changed())
            switch = play.replay_under(rules) if play else None
        except CONTAINED as error:
            last_good.restore()
            self._banner.show(words("dev.broken"), error, min(self._watcher.changed(), default=""))
            return
        self._watcher.accept()
        for name in mods_in(menu_rules):
            launcher.problems.pop(name, None)
        self._banner.shown = None
        self.preloader.discard()
        self._tag = words("dev.reloaded"), self.clock_ms + TAG_MS
        self.mods.use(menu_rules)
        if play and switch:
            play.earlier.append((last_good, play.rules))
            switch()
        else:
            self._dispatch(lambda screen: screen.on_open())

    def _failed(self) -> list[str]:
        """Returns the mods that the player wants, and that could not load or have failed since."""
        wanted = self.launcher.options.current.switches | self._named
        loaded = mods_in(self.rules)
        return [name for name in self.launcher.problems if wanted.get(name) or name in loaded]

    def _switch_on_again(self, failed: list[str]) -> None:
        """Switches on again the mods that a fault in a menu switched off.

        The consent that is given back covers no new code.
        """
        launcher = self.launcher
        for plugin in self.rules.known:
            mod = launcher.catalogue.mods.get(plugin.id)
            if plugin.id in failed and mod and mod.kind == plugin.kind:
                launcher.named.pop(plugin.id, None)
                if plugin.id in self._named:
                    launcher.named[plugin.id] = True

    def _locations(self) -> list[Path]:
        play, mods = self.play, self.launcher.catalogue.mods
        names = {*mods_in(self.rules), *(mods_in(play.rules) if play else ()), *self._failed()}
        return [mods[name].location for name in names if name in mods]
