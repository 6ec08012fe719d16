"""The drawing and sound context that screens share."""

from collections.abc import Sequence

from nyango.app.outfit import Outfit
from nyango.app.preferences import Preferences
from nyango.app.stage_view.effects import Comfort
from nyango.engine.assets.library import Library, packs_of
from nyango.engine.assets.text import Translator
from nyango.engine.core.plugin import Pack
from nyango.engine.core.rules import Rules
from nyango.engine.shell.application import Host
from nyango.engine.shell.audio import Audio
from nyango.engine.shell.input.bindings import Device
from nyango.engine.shell.render.atlas import Clip
from nyango.engine.shell.render.canvas import PORTRAIT, Canvas


class Ui:
    """The canvas, the assets in use, the language, the audio and the animation clock."""

    host: Host

    def __init__(self, preferences: Preferences, rules: Rules) -> None:
        self._preferences = preferences
        self.audio = Audio(
            lambda folder, name: self.library.audio(folder, name),
            lambda path, reason: self.library.report(reason, path),
        )
        self.window_shape: Canvas = PORTRAIT
        self.portrait_only = False
        self.device: Device = "keyboard"
        """The one that was last used, and that prompts are written for."""
        self.pointer = -1.0, -1.0
        """Where it was last seen, on the canvas."""
        self.clock_ms = 0.0
        self._outfit = Outfit()
        self._prepared: Library | None = None
        self.load_assets(rules)

    @property
    def canvas(self) -> Canvas:
        """The window's shape, unless the screen that shows is portrait only."""
        return PORTRAIT if self.portrait_only else self.window_shape

    @property
    def language(self) -> str:
        return self._preferences.language

    @property
    def say(self) -> Translator:
        return self.library.translator(self.language)

    @property
    def comfort(self) -> Comfort:
        options = self._preferences.options
        return Comfort(options.reduce_flash, options.reduce_shake)

    def clip(self, sprite_id: str) -> Clip:
        return self.host.clip(sprite_id)

    def load_assets(self, rules: Rules) -> None:
        """Makes the assets of these rules the menus' own."""
        packs, prepared, self._prepared = packs_of(rules), self._prepared, None
        library = prepared if prepared and prepared.packs == packs else self.library_of(packs)
        self._menu_library = self.library = library
        self._problems_taken = 0
        self.audio.forget()

    def prepare_assets(self, rules: Rules) -> Library:
        """Returns the assets that `load_assets` will use next, so that they can be read ahead."""
        self._prepared = self.library_of(packs_of(rules))
        return self._prepared

    def library_for(self, rules: Rules) -> Library:
        """Returns the assets of these rules: the menus' own, already loaded, if they are alike."""
        packs = packs_of(rules)
        return self._menu_library if packs == self._menu_library.packs else self.library_of(packs)

    def library_of(self, packs: Sequence[Pack]) -> Library:
        """Returns the assets of these packs, with the cat in what it wears."""
        return Library(packs, tailor=self._outfit.tailor)

    def dress(self, outfit: Outfit) -> None:
        """Changes what the cat wears, in the menus and in the runs that are opened from now on."""
        if outfit != self._outfit:
            self._outfit, self._prepared = outfit, None
            self._menu_library = self.library_of(self._menu_library.packs)
            self.use_library(None)

    def use_library(self, library: Library | None) -> None:
        """Draws and plays from these assets, or with None from the menus' own."""
        library = library or self._menu_library
        if library is not self.library:
            if library.problems is not self.library.problems:
                self._problems_taken = len(library.problems)
            self.library = library
            self.audio.forget()

    def take_problems(self) -> list[str]:
        """Returns the problems with assets that have come up since the last call."""
        problems = self.library.problems[self._problems_taken :]
        self._problems_taken += len(problems)
        return problems
