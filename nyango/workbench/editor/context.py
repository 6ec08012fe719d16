"""The parts of the game that the editor's screens use."""

from collections.abc import Callable
from functools import partial

from nyango.app.game import Game
from nyango.app.screens.dialogs import Choice, Dialog
from nyango.app.screens.mods import describe
from nyango.engine.assets.library import Library
from nyango.engine.core.faults import CONTAINED
from nyango.engine.core.plugin import Pack
from nyango.engine.core.random import fresh_seed
from nyango.engine.core.rules import Rules
from nyango.engine.grid.campaign import Campaign
from nyango.engine.grid.world import World
from nyango.engine.modding.discovery.mod import Mod
from nyango.engine.view.drawables import Words, words
from nyango.engine.view.menu import Row
from nyango.workbench.editor import starts
from nyango.workbench.editor.clipping import clipped
from nyango.workbench.editor.excerpt import Excerpt, Loader
from nyango.workbench.editor.stage_check import problem_of

PROBLEM_WIDTH, PROBLEM_LINES, NAME_WIDTH = 220, 11, 140


class Context:
    def __init__(self, game: Game) -> None:
        self.ui, self.screens, self.launcher = game.ui, game.screens, game.launcher
        self.mods, self.controls, self.profiles = game.mods, game.controls, game.profiles
        self.play_services, self._routes = game.routes.play_services, game.routes
        self.loader = Loader(game.launcher)
        self._names: dict[Mod, str] = {}
        self._library: Library | None = None

    def rescan(self) -> None:
        self.launcher.rescan()
        self.loader.forget()

    def library_for(self, rules: Rules, *own: Pack) -> Library:
        """Returns the assets of these rules, under the player's own mods and theme."""
        usual = self.ui.library_for(self.mods.rules)
        packs = tuple(dict.fromkeys((*Library.of(rules).packs, *usual.packs, *own)))
        if packs == usual.packs:
            return usual
        if not self._library or self._library.packs != packs:
            self._library = self.ui.library_of(packs)
        return self._library

    def name_of(self, mod: Mod) -> str:
        if mod not in self._names:
            self._names[mod] = clipped(describe(mod, self.ui).name, NAME_WIDTH)
        return self._names[mod]

    def tell(self, notice: Words) -> None:
        self.launcher.notices.append(notice)

    def ask(self, heading: Words, message: str | Words, *choices: Choice) -> None:
        self.screens.push(Dialog(self.ui, self.screens, heading, message, *choices))

    def attempt(self, action: Callable[[], object]) -> bool:
        """Does something that bad input or a mod may spoil, and then says why in a dialog."""
        try:
            action()
        except CONTAINED as error:
            problem = problem_of(error).replace(str(self.launcher.mods_folder), "mods")
            self.ui.audio.play("menu_deny")
            self.ask(words("editor.cannot"), clipped(problem, PROBLEM_WIDTH, PROBLEM_LINES))
            return False
        return True

    def start_rows(self, take: Callable[[Excerpt], object]) -> list[Row]:
        """Returns a row for each way to start a stage."""
        ways: list[tuple[str, str, Callable[[], Excerpt]]] = [
            ("blank", "editor_icon.paint", starts.blank)
        ]
        if isinstance(town := self.mods.main_mode, Campaign):
            rules = self.mods.rules
            ways += [
                ("generated", "icon.dice", lambda: starts.generated(rules, town, fresh_seed()))
            ]
        session = self._routes.last_played
        if session and session.begun and isinstance(world := session.stage, World):
            ways += [("played", "icon.replay", partial(starts.played, world))]

        def begin(start: Callable[[], Excerpt]) -> None:
            self.attempt(lambda: take(start()))

        return [
            Row(
                words(f"editor.start.{name}"),
                partial(begin, start),
                icon=icon,
                about=words(f"editor.start.{name}_about"),
            )
            for name, icon, start in ways
        ]
