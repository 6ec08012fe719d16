"""The menu that shares a stage as a line, or its mod as a zip."""

from collections.abc import Sequence
from functools import partial

from nyango.engine.files.errors import BadInput, Origin
from nyango.engine.files.messages import reason_of
from nyango.engine.modding.discovery.scanning import mods_at
from nyango.engine.view.drawables import Words, words
from nyango.engine.view.menu import Row
from nyango.workbench.editor.desk import Desk
from nyango.workbench.editor.line import LONGEST_NAME, Shared, write_line
from nyango.workbench.editor.screens.desk_menu import DeskMenu
from nyango.workbench.pack import pack, zip_name

ZIPS = "shared"
"""The folder of the data folder that zips go into."""


def copy_line(desk: Desk) -> None:
    studio, judge, row = desk.studio, desk.judge, desk.state.row
    judge.finish_replay()
    # The friend has none of this mod's text.
    said = {key: studio.ui.say(Words(row[key])) for key in ("name", "note") if row.get(key)}
    shared = Shared(desk.playable.excerpt.with_row(**said), judge.clear if judge.best else None)
    if studio.attempt(lambda: studio.ui.host.set_clipboard_text(write_line(shared))):
        studio.tell(words("editor.copied", mark=judge.headline))


class ShareScreen(DeskMenu):
    width = 250

    def heading(self) -> Words:
        return words("editor.button.share")

    def rows(self) -> Sequence[Row]:
        desk = self.desk
        is_on = bool(desk.studio.launcher.switches().get(desk.project.id))
        return [
            Row(
                words("editor.line"),
                self._copy,
                icon="menu_icon.share",
                about=words("editor.line_about"),
            ),
            Row(
                words("editor.zip"),
                partial(desk.studio.attempt, self._zip),
                icon="menu_icon.save",
                about=words("editor.zip_about"),
            ),
            self.text_row(
                "editor.mod_name", desk.project.name, desk.rename, LONGEST_NAME, "icon.mod"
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
        copy_line(self.desk)

    def _is_saved(self) -> bool:
        desk = self.desk
        desk.save()
        if not desk.flush() and self.screens.top is self:
            desk.studio.ask(words("editor.cannot"), words(f"editor.trouble.{desk.trouble}"))
        return not desk.trouble

    def _zip(self) -> None:
        if not self._is_saved():
            return
        studio, mod = self.desk.studio, mods_at(self.desk.project.folder)[0]
        studio.rescan()
        if problem := mod.problem or studio.launcher.catalogue.problems_if_on.get(mod.id):
            raise BadInput(problem)
        target = studio.launcher.data_folder.folder / ZIPS / zip_name(mod)
        try:
            pack(mod, target)
        except OSError as error:
            raise BadInput(reason_of(error), Origin(target)) from None
        self.ui.host.set_clipboard_text(str(target.absolute()))
        studio.ask(words("editor.zip"), words("editor.zipped", file=f"{ZIPS}/{target.name}"))

    def _switch(self, on: bool) -> None:
        studio = self.desk.studio
        if self._is_saved():
            studio.rescan()
            mod = self.desk.installed
            if on and mod and mod.outside_code:  # Consent to run code is asked for in one place.
                studio.ask(words("editor.cannot"), words("editor.has_code"))
            else:
                studio.launcher.switch(self.desk.project.id, on)
