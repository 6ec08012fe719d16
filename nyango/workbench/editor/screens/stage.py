"""The menus for one stage: its place, words and size, its mechanics, and its settings."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from nyango.app.screens.mechanic_row import mechanic_row
from nyango.app.screens.menu import cycled
from nyango.app.screens.mods import setting_row
from nyango.app.screens.naming import in_teaching_order, plugin_name, text_or
from nyango.engine.assets.text import Translator
from nyango.engine.core.mode import DIFFICULTY
from nyango.engine.core.plugin import Plugin
from nyango.engine.core.settings import Setting
from nyango.engine.files.documents import flatten
from nyango.engine.grid.plan import Setup
from nyango.engine.modding.manifest.models import OPERATIONS
from nyango.engine.view.drawables import Words, words
from nyango.engine.view.menu import Row
from nyango.workbench.editor.board import Board
from nyango.workbench.editor.clipping import clipped
from nyango.workbench.editor.line import LONGEST_NAME, LONGEST_NOTE
from nyango.workbench.editor.palette import places_of
from nyango.workbench.editor.project_editor import ProjectEditor
from nyango.workbench.editor.screens.project_menu import ProjectMenu
from nyango.workbench.editor.toml_edits import Table, put, put_setting

ABOUT_WIDTH, ABOUT_LINES = 220, 3


class StageScreen(ProjectMenu):
    def heading(self) -> Words:
        return words("editor.button.stage")

    def rows(self) -> Sequence[Row]:
        editor, row, board = self.editor, self.editor.state.row, self.editor.board
        place = editor.plan.place

        def next_place(way: int) -> None:
            self._put("place", cycled(places_of(editor.library), place, way))

        def board_row(name: str, value: object, change: Callable[[int], Board]) -> Row:
            return Row(
                words(f"editor.{name}"),
                value=str(value),
                adjust=lambda way: editor.draw(change(way)),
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
                self.opener(partial(MechanicsScreen, editor)),
                icon="icon.mod",
                about=words("editor.mechanics_about"),
            ),
            Row(
                words("editor.settings"),
                self.opener(partial(SettingGroupsScreen, editor)),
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
        self.editor.edit(lambda row: put(row, key, value))


class MechanicsScreen(ProjectMenu):
    """Switches mechanics for this stage, and mods for all of the mod's stages."""

    def heading(self) -> Words:
        return words("editor.mechanics")

    def rows(self) -> Sequence[Row]:
        playable = self.editor.playable
        mechanics = in_teaching_order(self.ui.say, playable.mode.switches(playable.rules))
        return [*map(self._mechanic_row, mechanics), *self._mod_rows()]

    def _mechanic_row(self, plugin: Plugin) -> Row:
        editor, say = self.editor, self.ui.say
        mods, own = editor.context.launcher.catalogue.mods, editor.state.row.get("disable", [])
        rules = editor.playable.rules.without(editor.plan.disable)
        wanted = rules.with_requirements([plugin.id])  # Switching one on brings what it needs.
        is_on = plugin.id in rules.plugins
        off = [*own, plugin.id] if is_on else [name for name in own if name.lower() not in wanted]
        flip = partial(editor.edit, lambda row: put(row, "disable", off))
        row = mechanic_row(say, partial(plugin_name, say, mods), rules, plugin, flip)
        if wanted.intersection(editor.playable.excerpt.shared.get("disable", ())):
            return row._replace(activate=None, about=words("editor.off_in_campaign"))
        return row

    def _mod_rows(self) -> Iterator[Row]:
        editor, context = self.editor, self.editor.context
        catalogue, required = context.launcher.catalogue, editor.playable.excerpt.requires
        for name, mod in catalogue.mods.items():
            is_offered = (mod.shipped or name in context.mods.rules.plugins) and not mod.cosmetic
            if name != editor.project.id and (name in required or is_offered):
                yield Row(
                    context.name_of(mod),
                    partial(editor.require, name, name not in required),
                    on=name in required,
                    icon="icon.mod",
                    about=words("editor.mod_about"),
                )


class SettingGroupsScreen(ProjectMenu):
    """Lists whatever has settings, with how many of them this stage changes."""

    def heading(self) -> Words:
        return words("editor.settings")

    def rows(self) -> Sequence[Row]:
        editor, changed = self.editor, _own_keys(self.editor)
        rules = editor.playable.rules
        return [
            Row(
                _group_name(editor, group),
                self.opener(partial(SettingsScreen, editor, group)),
                str(sum(found.key in changed for found in settings) or ""),
                icon=rules.plugins[settings[0].owner].icon or "menu_icon.gear",
            )
            for group, settings in _groups(editor).items()
        ]


class SettingsScreen(ProjectMenu):
    def __init__(self, editor: ProjectEditor, group: str) -> None:
        super().__init__(editor)
        self._group = group

    def heading(self) -> str | Words:
        return _group_name(self.editor, self._group)

    def rows(self) -> Sequence[Row]:
        editor, say, playable = self.editor, self.ui.say, self.editor.playable
        values = Setup.of(playable.excerpt.number, editor.plan, playable.rules).values
        settings, changed = _groups(editor).get(self._group, []), _own_keys(editor)

        def store(key: str, value: object) -> None:
            editor.edit(lambda row: put_setting(row, key, value))

        def reset(row: Table) -> None:
            for found in settings:
                put_setting(row, found.key, None)

        rows = []
        for found in settings:
            row = setting_row(self, found, values.value(found.key), partial(store, found.key))
            name = _name_key(say, found)
            about = clipped(found.about, ABOUT_WIDTH, ABOUT_LINES)
            rows.append(
                row._replace(
                    label=words(name) if name else found.key.rpartition(".")[2],
                    about=text_or(say, f"{name}_about", about),
                    icon="editor_icon.paint" if found.key in changed else "",
                )
            )
        # It is always there, or the rows would move under the mouse at the first change.
        return [*rows, Row(words("controls.reset"), partial(editor.edit, reset))]


def _name_key(say: Translator, found: Setting) -> str:
    """Returns the text key that names a setting, or else any such as `speed`, if there is one."""
    keys = f"setting.{found.key}", f"editor.field.{found.key.rpartition('.')[2]}"
    return next(filter(say.find, keys), "")


def _groups(editor: ProjectEditor) -> dict[str, list[Setting]]:
    """Returns the settings by what they belong to. Those that have a plain name come first."""
    rules, groups = editor.playable.rules.without(editor.plan.disable), dict[str, list[Setting]]()
    say = editor.context.ui.say
    for found in sorted(rules.schema.values(), key=lambda found: not _name_key(say, found)):
        if found.owner in rules.plugins and found.key != DIFFICULTY:
            groups.setdefault(found.key.rpartition(".")[0], []).append(found)
    return groups


def _group_name(editor: ProjectEditor, group: str) -> str | Words:
    say, mods = editor.context.ui.say, editor.context.launcher.catalogue.mods
    return text_or(say, f"editor.piece.{group}", plugin_name(say, mods, group))


def _own_keys(editor: ProjectEditor) -> set[str]:
    row = editor.state.row
    return {key.lower() for operation in OPERATIONS for key in flatten(row.get(operation, {}))}
