"""The small screen in How to play, on which a demonstration plays over and over."""

from collections.abc import Callable, Iterator

from nyango.app.stage_view import hud
from nyango.app.stage_view.effects import Effects
from nyango.app.teaching.demonstration import Demonstration
from nyango.app.ui import Ui
from nyango.app.widgets import glyphs
from nyango.engine.core.time import millis
from nyango.engine.shell.render.canvas import Layer, Rect
from nyango.engine.view.drawables import Box, Drawable, HudItem, Text, View

TICK_MS = millis(1)
SIZE = 176, 96
BEFORE_MS, AFTER_MS = 500, 1100
FADE_MS = 150
KEY_MS = 350


class Showcase:
    """Plays what `begin` returns, without sound, and begins again when that is over."""

    _key: tuple[str, float]  # The last control that was used, and when.

    def __init__(self, ui: Ui, begin: Callable[[], Demonstration]) -> None:
        self._ui, self._begin = ui, begin
        self._start()

    def update(self, ms: float) -> None:
        shown = self.shown
        self._age_ms += ms
        self._owed_ms += ms
        while self._owed_ms >= TICK_MS and not shown.is_over:
            self._owed_ms -= TICK_MS
            shown.step()
            for control in (shown.command.direction, *shown.command.held, *shown.command.pressed):
                self._key = (str(control), self._age_ms) if control else self._key
        while shown.world.cues:
            self._effects.add(shown.world.cues.popleft())
        self._effects.advance(ms)
        if shown.is_over and self._owed_ms >= AFTER_MS:
            self._start()
        else:
            self._view = self._look()

    def layers(self, area: Rect) -> list[Layer]:
        view = self._view
        (width, height), (x, y) = view.size, view.camera
        scale = min(1, area.width / width, area.height / height)
        place = area.centred(round(width * scale), round(height * scale))
        field = [*view.field, *self._effects.on_field(Rect(round(x), round(y), width, height))]
        offset = place.x - x * scale, place.y - y * scale
        return [Layer(field, offset, scale, place), Layer(list(self._front(area)), clip=area)]

    def _start(self) -> None:
        self.shown = self._begin()
        self._effects = Effects(lambda sprite: self._ui.clip(sprite).length_ms)
        self._age_ms, self._owed_ms = 0.0, -float(BEFORE_MS)
        self._key = "", 0.0
        self._view = self._look()

    def _look(self) -> View:
        world, ahead = self.shown.world, max(self._owed_ms, 0) / TICK_MS
        return world.view(world.tick + (min(ahead, 0.999) if world.outcome == "playing" else ahead))

    def _front(self, area: Rect) -> Iterator[Drawable]:
        ui, wanted = self._ui, self.shown.written.hud
        readings: list[HudItem] = [
            item._replace(slot="status", text=ui.say(item.text))
            for item in self._view.hud
            if item.slot != "button" and item.icons and item.icons[0] in wanted
        ]
        corner = area._replace(x=area.x + 1, y=area.bottom - hud.PLATE_HEIGHT - 1)
        yield from hud.readings(ui.canvas._replace(slots={"status": corner}), readings, False)
        for banner in self._effects.banners:
            x, y = area.centre[0], area.y + 2
            yield Text(banner.text, x, y, banner.colour, "bold", "centre", area.width, 2, "ink")
        control, pressed_ms = self._key
        name = ui.say.common.get(control)
        if name and ui.device != "pointer" and self._age_ms - pressed_ms < KEY_MS:
            left = area.right - 2 - glyphs.keys_width(ui.device, [name])
            yield from glyphs.draw_keys(ui.device, [name], left, area.bottom - glyphs.SIDE - 1)
        left_ms = AFTER_MS - self._owed_ms if self.shown.is_over else FADE_MS
        if (lit := min(self._age_ms, left_ms) / FADE_MS) < 1:
            yield Box(*area, "ink", round(1 - lit, 1))
