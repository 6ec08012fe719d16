"""The screens for switching mods, reading their problems, and choosing settings and a theme."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from nyango.app.active_mods import ActiveMods
from nyango.app.preferences import Preferences
from nyango.app.screens.dialogs import Dialog
from nyango.app.screens.menu import Menu, cycled
from nyango.app.screens.naming import text_or
from nyango.app.screens.text_entry import TextEntry
from nyango.app.screens.theme_rows import theme_row
from nyango.app.stack import ScreenStack
from nyango.app.themes import Themes
from nyango.app.ui import Ui
from nyango.app.widgets.rows import MOST_DETAIL_LINES
from nyango.engine.assets.library import Library
from nyango.engine.assets.typeface import typeface
from nyango.engine.core.plugin import Pack
from nyango.engine.core.rules import Rules
from nyango.engine.core.settings import Setting, Value
from nyango.engine.files.errors import BadInput
from nyango.engine.modding.discovery.mod import Mod
from nyango.engine.modding.loading.problems import in_words
from nyango.engine.view.drawables import Words, words
from nyango.engine.view.menu import Row
from nyango.launcher.bundled_modes import bundled_modes
from nyango.launcher.launcher import Launcher
from nyango.launcher.listing import Entry, list_plugins

DETAIL_WIDTH = 190
LONGEST_PROBLEM = 200


class Description(NamedTuple):
    name: str
    about: str


def describe(mod: Mod, ui: Ui) -> Description:
    """Returns a mod's name and description in the player's language, whether or not it is on."""
    own = Library([Pack(mod.folder)]).catalogue(ui.language) if mod.is_readable else {}
    return Description(
        own.get(f"{mod.id}.name") or ui.say.find(f"{mod.id}.name") or mod.name,
        own.get(f"{mod.id}.about") or mod.manifest.description,
    )


class ModServices(NamedTuple):
    """What switching mods and changing their settings takes."""

    launcher: Launcher
    mods: ActiveMods
    preferences: Preferences


class ModsScreen(Menu):
    def __init__(self, ui: Ui, screens: ScreenStack, services: ModServices) -> None:
        super().__init__(ui, screens)
        self._launcher, self._mods, self._preferences = self._mod_services = services
        if self._launcher.catalogue.is_stale():
            self._launcher.rescan()
        self._mods.reload()

    def heading(self) -> Words:
        return words("title.mods")

    def rows(self) -> Sequence[Row]:
        launcher = self._launcher
        rows = [theme_row(self.ui, Themes(launcher, self._mods, self._preferences))]
        rows += (
            self._mod_row(entry) for entry in list_plugins(launcher) if entry.kind != "mechanic"
        )
        gone, about = words("mods.missing"), words("mods.missing_about")
        rows += (
            Row(name, partial(launcher.forget, name), gone, icon="icon.warning", about=about)
            for name in launcher.missing()
        )
        return [*rows, Row("", detail=words("mods.install"))]

    def _mod_row(self, entry: Entry) -> Row:
        mod, plugin = (
            self._launcher.catalogue.mods[entry.id],
            self._mods.rules.plugins.get(entry.id),
        )
        described = describe(mod, self.ui)
        icon = (plugin.icon or "icon.mod") if plugin else "menu_icon.mod_off"
        off = "mods.when_chosen" if mod.shipped and mod.id in bundled_modes() else "mods.off"
        return Row(
            described.name,
            self.opener(partial(ModScreen, self.ui, self.screens, self._mod_services, mod)),
            words("mods.on" if entry.enabled else off),
            icon="icon.warning" if entry.problem else icon,
            about=words("mods.has_problem") if entry.problem else described.about,
        )


class ModScreen(Menu):
    def __init__(self, ui: Ui, screens: ScreenStack, services: ModServices, mod: Mod) -> None:
        super().__init__(ui, screens)
        self._launcher, self._mods, self._preferences = services
        self.mod = mod

    def on_open(self) -> None:
        if found := self._launcher.catalogue.mods.get(self.mod.id):
            self.mod = found
            super().on_open()
        else:
            self.screens.pop()

    def heading(self) -> str:
        return describe(self.mod, self.ui).name

    def rows(self) -> Sequence[Row]:
        mod = self.mod
        entry = next(e for e in list_plugins(self._launcher, only=mod.id) if e.kind != "mechanic")
        return [
            Row(words("mods.enabled"), partial(self._switch, not entry.enabled), on=entry.enabled),
            *self._problem_rows(entry.problem or ""),
            *self._fact_rows(),
            *self._setting_rows(),
        ]

    def _problem_rows(self, problem: str) -> Iterator[Row]:
        text = self.mod.shortened(self.ui.say(in_words(problem)))
        lines = typeface("small").wrap(text, DETAIL_WIDTH, LONGEST_PROBLEM).lines if text else []
        for at in range(0, len(lines), MOST_DETAIL_LINES):
            paragraph = "\n".join(lines[at : at + MOST_DETAIL_LINES])
            yield Row("" if at else words("mods.problem"), icon="icon.warning", detail=paragraph)

    def _fact_rows(self) -> Iterator[Row]:
        mod, say = self.mod, self.ui.say
        kind = words("mods.code" if mod.kind == "code" else "mods.data")
        author = mod.manifest.author or ", ".join(mod.manifest.authors)
        facts = (
            describe(mod, self.ui).about,
            say(words("mods.facts", id=mod.id, version=mod.version, kind=kind)),
            author and say(words("mods.author", author=author)),
        )
        yield Row("", detail="\n".join(filter(None, facts)))
        for older in mod.shadows:
            unused = words("mods.shadows", version=older.version, file=older.location.name)
            yield Row("", detail=unused)

    def _setting_rows(self) -> Iterator[Row]:
        own = [p for p in self._mods.rules.known if p.id.partition(".")[0] == self.mod.id]
        holders = {holder for plugin in own for holder in plugin.settings}
        settings = [found for found in self._mods.rules.schema.values() if found.holder in holders]
        yield from map(self._setting_row, settings)
        stored = set(map(self._mods.rules.present_name, self._preferences.options.settings))
        if any(found.key in stored for found in settings):
            cleared = dict.fromkeys(found.key for found in settings)
            yield Row(words("controls.reset"), partial(self._store, cleared))

    def _switch(self, on: bool) -> None:
        mod = self.mod
        if not (on and mod.outside_code):
            self._set_switch(on)
            return
        choices = [(words("mods.trust"), partial(self._set_switch, True))]
        if self._launcher.switches().get(mod.id):
            # It was switched on before it had code, and would be asked about at every start.
            choices.insert(0, (words("mods.keep_off"), partial(self._set_switch, False)))
        self.screens.push(
            Dialog(
                self.ui,
                self.screens,
                words("mods.code"),
                words("mods.consent", mod=self.heading()),
                *choices,
            )
        )

    def _set_switch(self, on: bool) -> None:
        self._launcher.switch(self.mod.id, on)
        self._mods.reload()
        self.refresh()

    def _setting_row(self, found: Setting) -> Row:
        value = self._mods.rules.values(stage=0).value(found.key)

        def store(new: object) -> None:
            untouched = (
                Rules(self._mods.rules.known, self._mods.rules.off).values(stage=0).value(found.key)
            )
            self._store({found.key: None if new == untouched else new})

        name = found.key.removeprefix(f"{self.mod.id}.")
        label = text_or(self.ui.say, f"setting.{found.key}", name)
        return setting_row(self, found, value, store)._replace(label=label)

    def _store(self, settings: dict[str, object]) -> None:
        stored, present_name = self._preferences.options.settings, self._mods.rules.present_name
        former = {key: None for key in stored if present_name(key) in settings}
        self._preferences.change(settings=former | settings)
        self._mods.rules = self._launcher.rules()


def setting_row(menu: Menu, found: Setting, value: Value, store: Callable[[object], None]) -> Row:
    """Returns a row that changes a setting by a switch, by arrows or by typing."""
    row = Row(found.key, about=text_or(menu.ui.say, f"setting.{found.key}_about", found.about))

    def take(text: str) -> None:
        if not found.accepts(new := found.parse(text)):
            least, most = f"{found.least:.10g}", f"{found.most:.10g}"
            raise BadInput(menu.ui.say(words("mods.out_of_range", least=least, most=most)))
        store(new)

    if found.kind is bool:
        return row._replace(activate=lambda: store(not value), on=bool(value))
    if found.choices:
        return row._replace(
            value=str(value), adjust=lambda way: store(cycled(found.choices, value, way))
        )
    entry = TextEntry(menu.ui, menu.screens, words("mods.value"), take, str(value))
    row = row._replace(
        activate=partial(menu.screens.push, entry),
        value=f"{value:g}" if found.kind is float else str(value) or "-",
    )
    return (
        row._replace(adjust=lambda way: store(_nudged(found, float(value), way)))
        if found.numeric
        else row
    )


def _nudged(found: Setting, value: float, way: int) -> Value:
    """Returns the value moved up or down by about a tenth of the default."""
    size = abs(float(found.default)) or min(found.most, 10)
    step = 10 ** math.floor(math.log10(size / 2)) if size else 1
    step = max(1, step) if found.kind is int else step
    return found.kind(round(min(max(value + way * step, found.least), found.most), 6))  # type: ignore[no-any-return]
