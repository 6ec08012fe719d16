"""The run set-up: a difficulty, a seed, and a switch for each mechanic."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Protocol

from nyango.app.screen import Screen
from nyango.app.screens.difficulty import DifficultyChoice, difficulty_rows, with_difficulty
from nyango.app.screens.mechanic_row import mechanic_row
from nyango.app.screens.menu import Menu
from nyango.app.screens.naming import PluginNamer, in_teaching_order
from nyango.app.screens.starting import RunStarter
from nyango.app.screens.text_entry import TextEntry
from nyango.app.stack import ScreenStack
from nyango.app.ui import Ui
from nyango.engine.core.mode import Mode
from nyango.engine.core.plugin import Plugin
from nyango.engine.core.random import MAX_SEED
from nyango.engine.core.rules import Rules
from nyango.engine.files.errors import BadInput
from nyango.engine.grid.campaign import Campaign
from nyango.engine.modding.built_in import DEFAULT_MODE
from nyango.engine.modding.loading.problems import Unplayable
from nyango.engine.view.drawables import Words, words
from nyango.engine.view.menu import Row
from nyango.launcher.compatibility.share_code import LONGEST_CODE, Share


class RuleSource(Protocol):
    """Works out the rules for a set of switches or a share code."""

    def rules(self, for_run: Mapping[str, bool], *, share: Share | None) -> Rules: ...
    def take_code(self, code: str) -> tuple[Share, dict[str, bool]]: ...


class SetupScreen(Menu):
    """The menu that sets up one run. Of its choices, only the difficulty is stored."""

    def __init__(
        self,
        ui: Ui,
        screens: ScreenStack,
        source: RuleSource,
        starter: RunStarter,
        plugin_name: PluginNamer,
        mode_id: str,
        difficulty: DifficultyChoice,
        practice: Callable[[Campaign, Rules, int | None], Screen],
    ) -> None:
        super().__init__(ui, screens)
        self._source, self._starter, self._plugin_name = source, starter, plugin_name
        self._difficulty, self._practice = difficulty, practice
        self._over_code = ""
        """A difficulty that was chosen in place of the share code's."""
        self.mode_id = mode_id
        self.seed = starter.seed
        self.switches: dict[str, bool] = {}
        self.share: Share | None = None

    def heading(self) -> Words:
        return words("title.setup")

    def rows(self) -> Sequence[Row]:
        rules = self._source.rules(self.switches, share=self.share)
        rules = with_difficulty(rules, self._over_code) if self._over_code else rules
        mode = rules.find(Mode, self.mode_id)
        self.ui.audio.music("title")
        warning = next(iter(mode.warnings(rules)), words("setup.start_about"))
        seed = words("setup.random") if self.seed is None else str(self.seed)
        typed = "" if self.seed is None else str(self.seed)
        seed_entry = TextEntry(
            self.ui,
            self.screens,
            words("setup.seed"),
            self._set_seed,
            typed,
            digits=True,
            longest=len(str(MAX_SEED)),
            about=words("setup.seed_about"),
        )
        code_entry = TextEntry(
            self.ui,
            self.screens,
            words("setup.code"),
            self._take_code,
            longest=LONGEST_CODE,
            about=words("setup.code_about"),
        )
        return [
            Row(
                words("setup.start"),
                partial(self._starter.begin, mode, rules, self.seed),
                icon="menu_icon.play",
                about=warning,
            ),
            *difficulty_rows(self.ui.say, mode, rules, self._set_difficulty),
            *([self._practice_row(mode, rules)] if isinstance(mode, Campaign) else []),
            Row(
                words("setup.seed"),
                partial(self.screens.push, seed_entry),
                seed,
                icon="icon.dice",
                about=words("setup.seed_about"),
            ),
            Row(
                words("setup.code"),
                partial(self.screens.push, code_entry),
                icon="menu_icon.share",
                about=words("setup.code_about"),
            ),
            *(
                self._switch(plugin, rules)
                for plugin in in_teaching_order(self.ui.say, mode.switches(rules))
            ),
        ]

    def _practice_row(self, mode: Campaign, rules: Rules) -> Row:
        return Row(
            words("practice.open"),
            self.opener(lambda: self._practice(mode, rules, self.seed)),
            icon="score_icon.target",
            about=words("practice.about"),
        )

    def _set_difficulty(self, name: str) -> None:
        if self.share:
            self._over_code = name
        else:
            self._difficulty.choose(name)

    def _switch(self, plugin: Plugin, rules: Rules) -> Row:
        on = plugin.id in rules.plugins

        def flip() -> None:
            self.switches[plugin.id] = not on
            if not on:  # Switching one on brings what it needs.
                self.switches |= dict.fromkeys(sorted(rules.with_requirements([plugin.id])), True)

        return mechanic_row(self.ui.say, self._plugin_name, rules, plugin, flip)

    def _set_seed(self, text: str) -> None:
        if text and int(text) > MAX_SEED:
            raise BadInput(self.ui.say(words("setup.seed_too_large", most=MAX_SEED)))
        self.seed = int(text) if text else None

    def _take_code(self, code: str) -> None:
        source, say = self._source, self.ui.say
        try:
            share, switches = source.take_code(code)
            mode = source.rules(switches, share=share).find(Mode, share.mode or DEFAULT_MODE)
        except Unplayable as error:
            raise BadInput(say(error.reason)) from None
        except BadInput:
            raise BadInput(say(words("setup.bad_code"))) from None
        self.seed, self.switches, self.mode_id, self.focus = share.seed, switches, mode.id, 0
        self.share, self._over_code = share, ""
