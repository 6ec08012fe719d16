"""Which theme is in use, and changing it. High contrast is a theme with a switch of its own."""

from nyango.app.active_mods import ActiveMods
from nyango.app.preferences import Preferences
from nyango.engine.assets.library import Library
from nyango.engine.core.plugin import Pack
from nyango.engine.core.rules import Rules
from nyango.launcher.launcher import Launcher

HIGH_CONTRAST = "high_contrast"


class Themes:
    """A theme can be on by the option, by its switch as a mod, or by the command line.

    Their ids are mods' ids, and the standard look's is empty.
    """

    def __init__(self, launcher: Launcher, mods: ActiveMods, preferences: Preferences) -> None:
        self._launcher, self._mods, self._preferences = launcher, mods, preferences

    @property
    def available(self) -> list[str]:
        catalogue = self._launcher.catalogue
        themes = (name for name, mod in catalogue.mods.items() if mod.is_theme)
        return ["", *(name for name in themes if name not in catalogue.problems_if_on)]

    @property
    def in_use(self) -> str:
        """Of the themes that are on, the one whose art is on top."""
        return ["", *self._on()][-1]

    def name(self, theme: str, language: str) -> str:
        mod = self._launcher.catalogue.mods[theme]
        return Library([Pack(mod.folder)]).catalogue(language).get(f"{theme}.name") or mod.name

    def choose(self, theme: str, in_run: bool = False) -> None:
        """Puts a theme in place of the one in use. The standard one takes the place of all."""
        self._replace([self.in_use] if theme else self._on(), theme, in_run)

    def switch_contrast(self, in_run: bool = False) -> None:
        shown, before = self.in_use, self._preferences.options.theme_before_contrast
        self._preferences.change(theme_before_contrast="" if shown == HIGH_CONTRAST else shown)
        usual = before if before in self.available else ""
        self._replace([shown], usual if shown == HIGH_CONTRAST else HIGH_CONTRAST, in_run)

    def packs_for(self, rules: Rules) -> tuple[Pack, ...]:
        """Returns the assets of a run that is under way, with the themes that are now on."""
        themes, mods = self.available, self._launcher.catalogue.mods
        own = (plugin for name, plugin in rules.plugins.items() if name not in themes)
        kept = (pack for plugin in own for pack in plugin.packs)
        return (*kept, *(pack for name in self._on() for pack in mods[name].packs))

    def _on(self) -> list[str]:
        """Returns the themes that are on, lowest first."""
        names, launcher = list(self._mods.rules.plugins), self._launcher
        if self._mods.needs_reload:
            switches = launcher.switches()
            names = [*(n for n in names if switches.get(n) and n != launcher.theme), launcher.theme]
        # The command line may name any mod as the theme.
        themes = {*self.available, launcher.named_theme} - {""}
        return [name for name in names if name in themes]

    def _replace(self, old: list[str], theme: str, in_run: bool) -> None:
        launcher = self._launcher
        for name in (*old, launcher.named_theme, theme):
            launcher.named.pop(name, None)
        launcher.named_theme = ""
        # A run keeps the mods that it began with, so only its looks change until it is left.
        self._mods.needs_reload = in_run
        self._preferences.change(theme=theme, switches=dict.fromkeys(old))
        if not in_run:
            self._mods.reload()
