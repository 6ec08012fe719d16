"""The menus for one stage: its place, words and size, its mechanics, and its settings."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from nyango.app.screens.menu import cycled
from nyango.app.screens.mods import setting_row
from nyango.app.screens.naming import in_teaching_order, plugin_name, text_or
from nyango.engine.core.graph import reachable
from nyango.engine.core.mode import DIFFICULTY
from nyango.engine.core.plugin import Plugin
from nyango.engine.core.settings import Setting
from nyango.engine.files.documents import flatten
from nyango.engine.grid.plan import Setup
from nyango.engine.modding.manifest.models import OPERATIONS
from nyango.engine.view.drawables import Words, words
from nyango.engine.view.menu import Row
from nyango.workbench.editor.board import Board
from nyango.workbench.editor.desk import Desk
from nyango.workbench.editor.line import LONGEST_NAME, LONGEST_NOTE
from nyango.workbench.editor.palette import places_of
from nyango.workbench.editor.screens.desk_menu import DeskMenu
from nyango.workbench.editor.toml_edits import Table, put, put_setting

LONGEST_ABOUT = 130


class StageScreen(DeskMenu):
    def heading(self) -> Words:
        return words("editor.button.stage")

    def rows(self) -> Sequence[Row]:
        desk, row, board = self.desk, self.desk.state.row, self.desk.board
        place = desk.plan.place

        def next_place(way: int) -> None:
            self._put("place", cycled(places_of(desk.library), place, way))

        def board_row(name: str, value: object, change: Callable[[int], Board]) -> Row:
            return Row(
                words(f"editor.{name}"),
                value=str(value),
                adjust=lambda way: desk.draw(change(way)),
                icon=f"editor_icon.{'across' if name in ('width', 'across') else 'down'}",
                about=words("editor.size_about" if value else "editor.slide_about"),
            )

        return [
            Row(
                words("editor.place"),
                value=text_or(self.ui.say, f"editor.places.{place}", place),
                adjust=next_place,
                icon="menu_icon.globe",
                about=words("editor.place_about"),
            ),
            *(
                self.text_row(
                    f"editor.{key}", row.get(key, ""), partial(self._put, key), most, icon
                )
                for key, most, icon in (
                    ("name", LONGEST_NAME, "editor_icon.paint"),
                    ("note", LONGEST_NOTE, "menu_icon.book"),
                )
            ),
            Row(
                words("editor.mechanics"),
                self.opener(partial(MechanicsScreen, desk)),
                icon="icon.mod",
                about=words("editor.mechanics_about"),
            ),
            Row(
                words("editor.settings"),
                self.opener(partial(SettingGroupsScreen, desk)),
                icon="menu_icon.gear",
                about=words("editor.settings_about"),
            ),
            board_row(
                "width", board.width, lambda way: board.resized(board.width + way, board.height)
            ),
            board_row(
                "height", board.height, lambda way: board.resized(board.width, board.height + way)
            ),
            board_row("across", "", lambda way: board.slid(way, 0)),
            board_row("down", "", lambda way: board.slid(0, way)),
        ]

    def _put(self, key: str, value: object) -> None:
        self.desk.edit(lambda row: put(row, key, value))


class MechanicsScreen(DeskMenu):
    """Switches mechanics for this stage, and mods for all of the mod's stages."""

    def heading(self) -> Words:
        return words("editor.mechanics")

    def rows(self) -> Sequence[Row]:
        playable = self.desk.playable
        mechanics = in_teaching_order(self.ui.say, playable.mode.switches(playable.rules))
        return [*map(self._mechanic_row, mechanics), *self._mod_rows()]

    def _mechanic_row(self, plugin: Plugin) -> Row:
        desk, say = self.desk, self.ui.say
        mods, own = desk.studio.launcher.catalogue.mods, desk.state.row.get("disable", [])
        rules = desk.playable.rules.without(desk.plan.disable)
        on, about = plugin.id in rules.plugins, text_or(say, f"{plugin.id}.about", "")
        # Switching one on brings what it needs.
        wanted = reachable({plugin.id}, lambda name: _requirements(desk, name))
        off = [*own, plugin.id] if on else [name for name in own if name.lower() not in wanted]
        flip = partial(desk.edit, lambda row: put(row, "disable", off))
        if needed := rules.dropouts.get(plugin.id):
            about = words("setup.needs", about=about, needs=plugin_name(say, mods, needed))
        row = Row(plugin_name(say, mods, plugin.id), flip, on=on, icon=plugin.icon or "icon.mod")
        if wanted.intersection(desk.playable.excerpt.shared.get("disable", ())):
            return row._replace(activate=None, about=words("editor.off_in_campaign"))
        return row._replace(about=about)

    def _mod_rows(self) -> Iterator[Row]:
        desk, studio = self.desk, self.desk.studio
        catalogue, required = studio.launcher.catalogue, desk.playable.excerpt.requires
        for name, mod in catalogue.mods.items():
            is_offered = (mod.shipped or name in studio.mods.rules.plugins) and not mod.cosmetic
            if name != desk.project.id and (name in required or is_offered):
                yield Row(
                    studio.name_of(mod),
                    partial(desk.require, name, name not in required),
                    on=name in required,
                    icon="icon.mod",
                    about=words("editor.mod_about"),
                )


def _requirements(desk: Desk, name: str) -> Sequence[str]:
    return next((each.requires for each in desk.playable.rules.known if each.id == name), ())


class SettingGroupsScreen(DeskMenu):
    """Lists whatever has settings, with how many of them this stage changes."""

    def heading(self) -> Words:
        return words("editor.settings")

    def rows(self) -> Sequence[Row]:
        desk, changed = self.desk, _own_keys(self.desk)
        rules = desk.playable.rules
        return [
            Row(
                _group_name(desk, group),
                self.opener(partial(SettingsScreen, desk, group)),
                str(sum(found.key in changed for found in settings) or ""),
                icon=rules.plugins[settings[0].owner].icon or "menu_icon.gear",
            )
            for group, settings in _groups(desk).items()
        ]


class SettingsScreen(DeskMenu):
    def __init__(self, desk: Desk, group: str) -> None:
        super().__init__(desk)
        self._group = group

    def heading(self) -> str | Words:
        return _group_name(self.desk, self._group)

    def rows(self) -> Sequence[Row]:
        desk, say, playable = self.desk, self.ui.say, self.desk.playable
        values = Setup.of(playable.excerpt.number, desk.plan, playable.rules).values
        settings, changed = _groups(desk).get(self._group, []), _own_keys(desk)

        def store(key: str, value: object) -> None:
            desk.edit(lambda row: put_setting(row, key, value))

        def reset(row: Table) -> None:
            for found in settings:
                put_setting(row, found.key, None)

        rows = []
        for found in settings:
            field = found.key.rpartition(".")[2]
            row = setting_row(self, found, values.value(found.key), partial(store, found.key))
            plain = text_or(say, f"editor.field.{field}", field)
            rows.append(
                row._replace(
                    label=text_or(say, f"setting.{found.key}", plain),
                    about=text_or(say, f"setting.{found.key}_about", _about(found, say.language)),
                    icon="editor_icon.paint" if found.key in changed else "",
                )
            )
        if any(found.key in changed for found in settings):
            rows.append(Row(words("controls.reset"), partial(desk.edit, reset)))
        return rows


def _about(found: Setting, language: str) -> str | Words:
    """Returns what a setting is for. The code says that in English alone."""
    if language == "en" and 0 < len(found.about) <= LONGEST_ABOUT:
        return found.about
    return words("editor.setting_about", setting=found.key, default=found.default)


def _groups(desk: Desk) -> dict[str, list[Setting]]:
    rules, groups = desk.playable.rules.without(desk.plan.disable), dict[str, list[Setting]]()
    for found in rules.schema.values():
        if found.owner in rules.plugins and found.key != DIFFICULTY:
            groups.setdefault(found.key.rpartition(".")[0], []).append(found)
    return groups


def _group_name(desk: Desk, group: str) -> str | Words:
    say, mods = desk.studio.ui.say, desk.studio.launcher.catalogue.mods
    return text_or(say, f"editor.piece.{group}", plugin_name(say, mods, group))


def _own_keys(desk: Desk) -> set[str]:
    row = desk.state.row
    return {key.lower() for operation in OPERATIONS for key in flatten(row.get(operation, {}))}
