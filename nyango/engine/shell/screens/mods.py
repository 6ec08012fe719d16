"""Where players switch mods, read their problems, change their settings and choose a theme."""

import math
from collections.abc import Sequence
from functools import partial

from nyango.engine.assets.library import Library
from nyango.engine.assets.typeface import typeface
from nyango.engine.kernel.errors import BadInput
from nyango.engine.kernel.menu import Row
from nyango.engine.kernel.plugin import Pack
from nyango.engine.kernel.settings import Setting, Value
from nyango.engine.kernel.view import Words, words
from nyango.engine.modding.catalogue import Catalogue
from nyango.engine.modding.mod import Mod
from nyango.engine.modding.survey import survey
from nyango.engine.shell.game import Game
from nyango.engine.shell.screens.dialogs import Dialog, TextEntry
from nyango.engine.shell.screens.guide import text_or
from nyango.engine.shell.screens.menu import MOST_DETAIL_LINES, Menu, cycled

DETAIL_WIDTH = 200
LONGEST_PROBLEM = 200


def reload_mods(game: Game) -> None:
    launcher = game.launcher
    try:
        game.use_rules(launcher.rules())
    except BadInput:
        # What the command line asked for may no longer fit, and the player's latest wish wins.
        launcher.named, launcher.assignments = {}, []
        game.use_rules(launcher.rules())


class Described:
    """A mod's name and description in the player's language, whether or not it is on."""

    def __init__(self, game: Game, mod: Mod) -> None:
        own = (
            Library([Pack(mod.location)]).catalogue(game.language)
            if mod.shipped or mod.id in game.rules.plugins
            else {}
        )
        self.name = own.get(f"{mod.id}.name") or game.say.find(f"{mod.id}.name") or mod.name
        self.about = own.get(f"{mod.id}.about") or mod.manifest.description


class ModsScreen(Menu):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        game.launcher.rescan()
        self._shown: Catalogue | None = None

    def on_open(self) -> None:
        # A zip that is dropped on the window makes a new catalogue.
        if self._shown is not self.game.launcher.catalogue:
            self._shown = self.game.launcher.catalogue
            reload_mods(self.game)
        super().on_open()

    def heading(self) -> Words:
        return words("title.mods")

    def rows(self) -> Sequence[Row]:
        game, launcher = self.game, self.game.launcher
        mods = launcher.catalogue.mods
        themes = ["", *(name for name, mod in mods.items() if mod.is_theme)]

        def turn_theme(change: int) -> None:
            launcher.named.pop(launcher.named_theme, None)
            theme, launcher.named_theme = cycled(themes, launcher.theme, change), ""
            game.change_options(theme=theme)
            reload_mods(game)

        theme = (
            Described(game, mods[launcher.theme]).name
            if launcher.theme in mods
            else words("mods.no_theme")
        )
        rows = [
            Row(
                words("mods.theme"), value=theme, adjust=turn_theme, about=words("mods.theme_about")
            )
        ]
        for entry in survey(launcher):
            if entry.kind != "mechanic":
                described = Described(game, mods[entry.id])
                rows.append(
                    Row(
                        described.name,
                        partial(game.push, ModScreen(game, mods[entry.id])),
                        words("mods.on" if entry.enabled else "mods.off"),
                        icon="icon.warning" if entry.problem else "icon.mod",
                        about=words("mods.has_problem") if entry.problem else described.about,
                    )
                )
        return [*rows, Row("", detail=words("mods.install"))]


class ModScreen(Menu):
    def __init__(self, game: Game, mod: Mod) -> None:
        super().__init__(game)
        self.mod = mod

    def on_open(self) -> None:
        if found := self.game.launcher.catalogue.mods.get(self.mod.id):
            self.mod = found
            super().on_open()
        else:
            self.game.pop()

    def heading(self) -> str:
        return Described(self.game, self.mod).name

    def rows(self) -> Sequence[Row]:
        game, mod = self.game, self.mod
        entry = next(e for e in survey(game.launcher, only=mod.id) if e.kind != "mechanic")
        kind = words("mods.code" if mod.kind == "code" else "mods.data")
        facts = words("mods.facts", id=mod.id, version=mod.version, kind=kind)
        rows = [
            Row(words("mods.enabled"), partial(self._switch, not entry.enabled), on=entry.enabled),
            Row("", detail=f"{Described(game, mod).about}\n{game.say(facts)}".strip()),
            *(
                Row(
                    "",
                    detail=words("mods.shadows", version=older.version, file=older.location.name),
                )
                for older in mod.shadows
            ),
        ]
        # The folder is long and known, so only the path within it is shown.
        problem = (entry.problem or "").replace(str(mod.location.parent), "…")
        lines = (
            typeface("small").wrap(problem, DETAIL_WIDTH, LONGEST_PROBLEM).lines if problem else []
        )
        for at in range(0, len(lines), MOST_DETAIL_LINES):
            paragraph = "\n".join(lines[at : at + MOST_DETAIL_LINES])
            rows.append(
                Row("" if at else words("mods.problem"), icon="icon.warning", detail=paragraph)
            )
        own = [p for p in game.rules.known if p.id.partition(".")[0] == mod.id]
        holders = {holder for plugin in own for holder in plugin.settings}
        settings = [found for found in game.rules.schema.values() if found.holder in holders]
        rows += map(self._setting_row, settings)
        if any(found.key in game.options.settings for found in settings):
            cleared = dict.fromkeys(found.key for found in settings)
            rows.append(Row(words("controls.reset"), partial(self._store, cleared)))
        return rows

    def _switch(self, on: bool) -> None:
        game, mod = self.game, self.mod
        if not (on and mod.outside_code):
            self._set_switch(on)
            return
        choices = [(words("mods.trust"), partial(self._set_switch, True))]
        if game.launcher.switches().get(mod.id):
            # It was switched on before it had code, and would be asked about at every start.
            choices.insert(0, (words("mods.keep_off"), partial(self._set_switch, False)))
        game.push(Dialog(game, words("mods.code"), words("mods.consent", mod=mod.name), *choices))

    def _set_switch(self, on: bool) -> None:
        self.game.launcher.switch(self.mod.id, on)
        reload_mods(self.game)
        self.refresh()

    def _setting_row(self, found: Setting) -> Row:
        game = self.game
        value = game.rules.values(stage=0).value(found.key)
        label = text_or(game, f"setting.{found.key}", found.key.removeprefix(f"{self.mod.id}."))
        row = Row(label, about=text_or(game, f"setting.{found.key}_about", found.about))

        def store(new: object) -> None:
            self._store({found.key: None if new == found.default else new})

        def take(text: str) -> None:
            if not found.accepts(new := found.parse(text)):
                raise BadInput(
                    game.say(
                        words(
                            "mods.out_of_range",
                            least=f"{found.least:.10g}",
                            most=f"{found.most:.10g}",
                        )
                    )
                )
            store(new)

        if found.kind is bool:
            return row._replace(activate=lambda: store(not value), on=bool(value))
        if found.choices:
            return row._replace(
                value=str(value), adjust=lambda way: store(cycled(found.choices, value, way))
            )
        entry = TextEntry(game, words("mods.value"), take, str(value))
        row = row._replace(
            activate=partial(game.push, entry),
            value=f"{value:g}" if found.kind is float else str(value) or "-",
        )
        return (
            row._replace(adjust=lambda way: store(_nudged(found, float(value), way)))
            if found.numeric
            else row
        )

    def _store(self, settings: dict[str, object]) -> None:
        self.game.change_options(settings=settings)
        self.game.rules = self.game.launcher.rules()


def _nudged(found: Setting, value: float, way: int) -> Value:
    """A step of about a tenth of the default."""
    size = abs(float(found.default)) or min(found.most, 10)
    step = 10 ** math.floor(math.log10(size / 2)) if size else 1
    step = max(1, step) if found.kind is int else step
    return found.kind(round(min(max(value + way * step, found.least), found.most), 6))  # type: ignore[no-any-return]
