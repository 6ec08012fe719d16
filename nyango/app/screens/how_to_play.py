"""Screens that are made from plugins' own declarations: how to play, and mods' pages."""

from collections.abc import Sequence
from functools import partial

from nyango.app.controls import Controls
from nyango.app.screens.menu import Menu
from nyango.app.screens.naming import PluginNamer, in_teaching_order, mode_name, text_or
from nyango.app.stack import ScreenStack
from nyango.app.ui import Ui
from nyango.engine.core.mode import Mode
from nyango.engine.core.page import Page
from nyango.engine.core.rules import Rules
from nyango.engine.core.stage import Stage
from nyango.engine.core.type_checks import conforms, wrong_return
from nyango.engine.files.messages import tr
from nyango.engine.view.drawables import Words, words
from nyango.engine.view.menu import Row


def page_rows(ui: Ui, screens: ScreenStack, rules: Rules, stage: Stage | None) -> list[Row]:
    """Returns a row for each of the mods' pages: the pause menu's if a stage is given."""
    pages = (page for page in rules.table(Page).values() if (page.where == "pause") == bool(stage))
    return [
        Row(
            text_or(ui.say, f"page.{page.id}", page.id),
            partial(screens.push, PageScreen(ui, screens, page, rules, stage)),
            icon="icon.mod",
        )
        for page in pages
    ]


class PageScreen(Menu):
    def __init__(
        self, ui: Ui, screens: ScreenStack, page: Page, rules: Rules, stage: Stage | None
    ) -> None:
        super().__init__(ui, screens)
        self._page, self._rules, self._stage = page, rules, stage

    def heading(self) -> str | Words:
        return text_or(self.ui.say, f"page.{self._page.id}", self._page.id)

    def rows(self) -> Sequence[Row]:
        make = self._page.rows
        rows = make(self._rules, self._stage)
        if not conforms(rows, list[Row]):
            owner = next(p for p in self._rules.known if self._page in p.declarations)
            raise wrong_return(owner.id.partition(".")[0], make, rows, tr("a list of Row"))
        return rows


class HowToScreen(Menu):
    remark = words("menu.remark_how_to")

    def __init__(
        self,
        ui: Ui,
        screens: ScreenStack,
        controls: Controls,
        plugin_name: PluginNamer,
        mode: Mode,
        rules: Rules,
    ) -> None:
        super().__init__(ui, screens)
        self._controls, self._plugin_name = controls, plugin_name
        self._mode, self._rules = mode, rules

    def heading(self) -> Words:
        return words("title.how_to")

    def rows(self) -> Sequence[Row]:
        mode, rules = self._mode, self._rules
        self._controls.use_mode(mode, rules)
        mods = [
            p
            for p in rules.plugins.values()
            if p.kind in ("data", "code") and not mode.hides_grid_help
        ]
        mechanics = [plugin for plugin in mode.switches(rules) if plugin.id in rules.plugins]
        numbers = self._numbers()
        own = f"mode_help.{mode.id}"
        basics = own if self.ui.say.find(own) else "" if mode.hides_grid_help else "cat.help"
        rows = (
            [Row(mode_name(self.ui.say, mode.id), icon="icon.cat", detail=Words(basics, numbers))]
            if basics
            else []
        )
        if basics == own and not mode.hides_grid_help:
            rows.append(
                Row(words("cat.name"), icon="icon.action", detail=Words("cat.help", numbers))
            )
        for plugin in in_teaching_order(self.ui.say, [*mechanics, *mods]):
            keys = [f"{plugin.id}.help", *[f"{plugin.id}.about"] * (plugin.kind == "mechanic")]
            if key := next(filter(self.ui.say.find, keys), None):
                icon = plugin.icon or "icon.mod"
                rows.append(
                    Row(self._plugin_name(plugin.id), icon=icon, detail=Words(key, numbers))
                )
        return rows

    def _numbers(self) -> tuple[tuple[str, object], ...]:
        """Returns every setting, for text to quote as `{ID.KEY}`.

        A `KEY_ms` is also given in seconds, as `{ID.KEY_s}`.
        """
        values, numbers = self._rules.values(stage=0), []
        for key, found in self._rules.schema.items():
            value = values.value(key)
            numbers.append((key, f"{value:g}" if found.kind is float else value))
            if key.endswith("_ms") and found.numeric:
                numbers.append((key.removesuffix("ms") + "s", f"{float(value) / 1000:g}"))
        return tuple(numbers)
