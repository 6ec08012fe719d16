"""Screens that are made from plugins' own declarations: how to play, and mods' pages."""

from collections.abc import Sequence
from functools import partial

from nyango.app.game import Game
from nyango.app.screens.menu import Menu
from nyango.app.screens.naming import in_teaching_order, mode_name, plugin_name, text_or
from nyango.engine.core.mode import Mode
from nyango.engine.core.page import Page
from nyango.engine.core.rules import Rules
from nyango.engine.core.stage import Stage
from nyango.engine.core.type_checks import conforms, wrong_return
from nyango.engine.view.drawables import Words, words
from nyango.engine.view.menu import Row


def page_rows(game: Game, rules: Rules, stage: Stage | None) -> list[Row]:
    pages = (page for page in rules.table(Page).values() if (page.where == "pause") == bool(stage))
    return [
        Row(
            text_or(game, f"page.{page.id}", page.id),
            partial(game.push, PageScreen(game, page, rules, stage)),
        )
        for page in pages
    ]


class PageScreen(Menu):
    def __init__(self, game: Game, page: Page, rules: Rules, stage: Stage | None) -> None:
        super().__init__(game)
        self._page, self._rules, self._stage = page, rules, stage

    def heading(self) -> str | Words:
        return text_or(self.game, f"page.{self._page.id}", self._page.id)

    def rows(self) -> Sequence[Row]:
        make = self._page.rows
        rows = make(self._rules, self._stage)
        if not conforms(rows, list[Row]):
            owner = next(p for p in self._rules.known if self._page in p.declarations)
            raise wrong_return(owner.id.partition(".")[0], make, rows, "a list of Row")
        return rows


class HowToScreen(Menu):
    def __init__(self, game: Game, mode: Mode, rules: Rules) -> None:
        super().__init__(game)
        self._mode, self._rules = mode, rules

    def heading(self) -> Words:
        return words("title.how_to")

    def rows(self) -> Sequence[Row]:
        game, mode, rules = self.game, self._mode, self._rules
        game.use_mode(mode, rules)
        mods = [
            p
            for p in rules.plugins.values()
            if p.kind in ("data", "code") and not mode.whole_screen
        ]
        mechanics = [plugin for plugin in mode.switches(rules) if plugin.id in rules.plugins]
        numbers = self._numbers()
        own = f"mode_help.{mode.id}"
        basics = own if game.say.find(own) else "" if mode.whole_screen else "cat.help"
        rows = (
            [Row(mode_name(game, mode.id), icon="icon.cat", detail=Words(basics, numbers))]
            if basics
            else []
        )
        if basics == own and not mode.whole_screen:
            rows.append(
                Row(words("cat.name"), icon="icon.action", detail=Words("cat.help", numbers))
            )
        for plugin in in_teaching_order(game, [*mechanics, *mods]):
            keys = [f"{plugin.id}.help", *[f"{plugin.id}.about"] * (plugin.kind == "mechanic")]
            if key := next(filter(game.say.find, keys), None):
                icon = plugin.icon or "icon.mod"
                rows.append(
                    Row(plugin_name(game, plugin.id), icon=icon, detail=Words(key, numbers))
                )
        return rows

    def _numbers(self) -> tuple[tuple[str, object], ...]:
        """Lets text quote any setting as `{ID.KEY}`, and `KEY_ms` in seconds as `{ID.KEY_s}`."""
        values, numbers = self._rules.values(stage=0), []
        for key, found in self._rules.schema.items():
            value = values.value(key)
            numbers.append((key, f"{value:g}" if found.kind is float else value))
            if key.endswith("_ms") and found.numeric:
                numbers.append((key.removesuffix("ms") + "s", f"{float(value) / 1000:g}"))
        return tuple(numbers)
