"""How to play, which is made from the plugins' own texts and settings."""

from collections.abc import Sequence

from nyango.app.controls import Controls
from nyango.app.screens.menu import Menu
from nyango.app.screens.naming import PluginNamer, in_teaching_order, mode_name
from nyango.app.stack import ScreenStack
from nyango.app.ui import Ui
from nyango.engine.core.mode import Mode
from nyango.engine.core.rules import Rules
from nyango.engine.view.drawables import Words, words
from nyango.engine.view.menu import Row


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
