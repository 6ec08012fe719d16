"""How to play, which is made from the plugins' own texts, settings and demonstrations."""

from collections.abc import Iterator, Sequence
from functools import partial

from nyango.app.controls import Controls
from nyango.app.screens.menu import Menu
from nyango.app.screens.naming import PluginNamer, in_teaching_order, mode_name
from nyango.app.stack import ScreenStack
from nyango.app.teaching.demonstration import Demonstration, demonstration_file
from nyango.app.teaching.showcase import SIZE, Showcase
from nyango.app.ui import Ui
from nyango.app.widgets.lettering import LINE
from nyango.engine.core.faults import CONTAINED
from nyango.engine.core.mode import Mode
from nyango.engine.core.rules import Rules
from nyango.engine.core.stage import Stage
from nyango.engine.grid.world import World
from nyango.engine.replay.restoring import trouble
from nyango.engine.shell.render.canvas import Layer, Rect
from nyango.engine.view.drawables import Box, Drawable, Sprite, Text, Words, words
from nyango.engine.view.menu import Row

BORDER = 3
BESIDE_PAGE = Rect(4, 6, *SIZE)
"""Where the demonstration plays in landscape: over Nyango's head."""


class HowToScreen(Menu):
    """Lists what is on, and plays the focused row's demonstration.

    Opened from a run, both have the numbers of its `stage`.
    """

    def __init__(
        self,
        ui: Ui,
        screens: ScreenStack,
        controls: Controls,
        plugin_name: PluginNamer,
        mode: Mode,
        rules: Rules,
        stage: Stage | None = None,
    ) -> None:
        super().__init__(ui, screens)
        self._controls, self._plugin_name = controls, plugin_name
        self._mode, self._rules = mode, rules
        self._stage, self._values = stage, stage.values if stage else rules.values(stage=0)
        self._subjects: list[str] = []
        """The id that names each row's demonstration."""
        self._subject = ""
        self.showcase: Showcase | None = None

    def heading(self) -> Words:
        return words("title.how_to")

    def rows(self) -> Sequence[Row]:
        mode, rules = self._mode, self._rules
        self._controls.use_mode(mode, rules)
        mods = [p for p in rules.plugins.values() if p.is_mod and not mode.hides_grid_help]
        mechanics = [plugin for plugin in mode.switches(rules) if plugin.id in rules.plugins]
        numbers = self._numbers()
        own = f"mode_help.{mode.id}"
        if not self.ui.say.find(own) and mode.id in (mod.id for mod in mods):
            # The mod of the mode's name explains it, so that comes first and only once.
            own, mods = f"{mode.id}.help", [mod for mod in mods if mod.id != mode.id]
        basics = own if self.ui.say.find(own) else "" if mode.hides_grid_help else "cat.help"
        rows = (
            [Row(mode_name(self.ui.say, mode.id), icon="icon.cat", detail=Words(basics, numbers))]
            if basics
            else []
        )
        self._subjects = [mode.id if basics == own else "cat"] * len(rows)
        if basics == own and not mode.hides_grid_help:
            self._subjects.append("cat")
            rows.append(
                Row(words("cat.name"), icon="icon.action", detail=Words("cat.help", numbers))
            )
        for plugin in in_teaching_order(self.ui.say, [*mechanics, *mods]):
            keys = [f"{plugin.id}.help", *[f"{plugin.id}.about"] * (plugin.kind == "mechanic")]
            if key := next(filter(self.ui.say.find, keys), None):
                icon = plugin.icon or "icon.mod"
                self._subjects.append(plugin.id)
                rows.append(
                    Row(self._plugin_name(plugin.id), icon=icon, detail=Words(key, numbers))
                )
        return rows

    def preface_height(self) -> int:
        picture = SIZE[1] + 2 * BORDER + 4 if self._has_picture_on_page else 0
        return picture + (LINE + 1) * isinstance(self._stage, World)

    def preface(self, area: Rect) -> Iterator[Drawable]:
        if isinstance(self._stage, World):
            line, y = words("how_to.numbers", stage=self._stage.title), area.bottom - LINE - 1
            yield Text(line, area.centre[0], y, "mist", align="centre", width=area.width)

    def update(self, ms: float) -> None:
        subject = self._subjects[self.focus] if self._subjects else ""
        try:
            if subject != self._subject:
                self._subject, self.showcase = subject, None
                self.showcase = self._showcase_for(subject)
            elif self.showcase:
                self.showcase.update(ms)
        except CONTAINED as error:  # Its text can still be read, and a paused run is unharmed.
            self.showcase = None
            self.ui.library.report(trouble(error))
        if self.remark != (remark := "" if self.showcase else words("menu.remark_how_to")):
            self.remark, self._drawn = remark, None

    def layers(self) -> list[Layer]:
        layers = super().layers()
        if not (layers and (self.showcase or self._has_picture_on_page)):
            return layers
        area = BESIDE_PAGE
        if self._has_picture_on_page:
            body, (_, drop) = self._layout().body, layers[-1].offset
            top = body.y - self.preface_height() + BORDER + int(drop)
            area = Rect(body.centre[0] - SIZE[0] // 2, top, *SIZE)
        edges = zip((BORDER, BORDER - 1, 0), ("ink", "cream", "night"), strict=True)
        frame: list[Drawable] = [Box(*area.inset(-by), colour) for by, colour in edges]
        if self.showcase:
            return [*layers, Layer(frame), *self.showcase.layers(area)]
        icon = Sprite(
            self._rows[self.focus].icon, area.centre[0] - 24, area.centre[1] - 24, scale=3
        )
        return [*layers, Layer(frame), Layer([icon], clip=area)]

    @property
    def _has_picture_on_page(self) -> bool:
        files = (demonstration_file(self.ui.library, subject) for subject in self._subjects)
        return not self._is_beside_cat and any(files)

    def _showcase_for(self, subject: str) -> Showcase | None:
        if not (path := demonstration_file(self.ui.library, subject)):
            return None
        place = self._stage.plan.place if isinstance(self._stage, World) else "rooftops"
        begin = partial(Demonstration, path, subject, self._rules, self._values, place)
        return Showcase(self.ui, begin)

    def _numbers(self) -> tuple[tuple[str, object], ...]:
        """Returns every setting, for text to quote as `{ID.KEY}`.

        A `KEY_ms` is also given in seconds, as `{ID.KEY_s}`.
        """
        values, numbers = self._values, []
        for key, found in self._rules.schema.items():
            value = values.value(key)
            numbers.append((key, f"{value:g}" if found.kind is float else value))
            if key.endswith("_ms") and found.numeric:
                numbers.append((key.removesuffix("ms") + "s", f"{float(value) / 1000:g}"))
        return tuple(numbers)
