"""The menu that shares a stage as a line, or its mod as a zip."""

from collections.abc import Sequence
from functools import partial

from nyango.engine.files.errors import BadInput, Origin
from nyango.engine.files.messages import reason_of
from nyango.engine.modding.discovery.scanning import mods_at
from nyango.engine.view.drawables import Words, words
from nyango.engine.view.menu import Row
from nyango.workbench.editor.line import LONGEST_NAME, Shared, write_line
from nyango.workbench.editor.project_editor import ProjectEditor
from nyango.workbench.editor.screens.project_menu import ProjectMenu
from nyango.workbench.pack import pack, zip_name

ZIPS = "shared"
"""The folder of the data folder that zips go into."""


def copy_line(editor: ProjectEditor) -> None:
    context, check, row = editor.context, editor.check, editor.state.row
    check.finish_replay()
    # The friend has none of this mod's text.
    said = {key: context.ui.say(Words(row[key])) for key in ("name", "note") if row.get(key)}
    shared = Shared(editor.playable.excerpt.with_row(**said), check.clear if check.best else None)
    if context.attempt(lambda: context.ui.host.set_clipboard_text(write_line(shared))):
        context.tell(words("editor.copied", mark=check.headline))


class ShareScreen(ProjectMenu):
    width = 250

    def heading(self) -> Words:
        return words("editor.button.share")

    def rows(self) -> Sequence[Row]:
        editor = self.editor
        is_on = bool(editor.context.launcher.switches().get(editor.project.id))
        return [
            Row(
                words("editor.line"),
                self._copy,
                icon="menu_icon.share",
                about=words("editor.line_about"),
            ),
            Row(
                words("editor.zip"),
                partial(editor.context.attempt, self._zip),
                icon="menu_icon.save",
                about=words("editor.zip_about"),
            ),
            self.text_row(
                "editor.mod_name", editor.project.name, editor.rename, LONGEST_NAME, "icon.mod"
            ),
            Row(
                words("editor.listed_mode"),
                partial(self._switch, not is_on),
                on=is_on,
                icon="menu_icon.star",
                about=words("editor.listed_mode_about"),
            ),
        ]

    def _copy(self) -> None:
        self.screens.pop()
        copy_line(self.editor)

    def _is_saved(self) -> bool:
        editor = self.editor
        editor.save()
        if not editor.flush() and self.screens.top is self:
            editor.context.ask(words("editor.cannot"), words(f"editor.trouble.{editor.trouble}"))
        return not editor.trouble

    def _zip(self) -> None:
        if not self._is_saved():
            return
        context, mod = self.editor.context, mods_at(self.editor.project.folder)[0]
        context.rescan()
        if problem := mod.problem or context.launcher.catalogue.problems_if_on.get(mod.id):
            raise BadInput(problem)
        target = context.launcher.data_folder.folder / ZIPS / zip_name(mod)
        try:
            pack(mod, target)
        except OSError as error:
            raise BadInput(reason_of(error), Origin(target)) from None
        self.ui.host.set_clipboard_text(str(target.absolute()))
        context.ask(words("editor.zip"), words("editor.zipped", file=f"{ZIPS}/{target.name}"))

    def _switch(self, on: bool) -> None:
        context = self.editor.context
        if self._is_saved():
            context.rescan()
            mod = self.editor.installed
            if on and mod and mod.outside_code:  # Consent to run code is asked for in one place.
                context.ask(words("editor.cannot"), words("editor.has_code"))
            else:
                context.launcher.switch(self.editor.project.id, on)
