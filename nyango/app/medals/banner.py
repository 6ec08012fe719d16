"""Announces each medal as it is earned, over the board's rim, where it hides no play."""

from collections import deque
from functools import lru_cache

from nyango.app.medals.badge import badge
from nyango.app.medals.naming import PLAIN_ICON
from nyango.app.medals.profile_medals import News
from nyango.app.ui import Ui
from nyango.app.widgets.lettering import fitted, label
from nyango.engine.assets.library import Library
from nyango.engine.core.plugin import Pack
from nyango.engine.view.drawables import Drawable, Panel, Sprite, Words

SHOWN_MS, SLIDE_MS = 3200, 160
HEIGHT, WIDEST_TEXT = 22, 200
SPARKLES = ((-12, 2, 100), (14, -4, 260), (8, 18, 420))
"""Each one's place beside the badge, and its delay in ms."""
SPARKLE_MS = 360


class MedalBanner:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._shown: News | None = None
        self._age_ms = 0.0

    def update(self, ms: float, waiting: deque[News]) -> None:
        # With more to come, each gives way sooner.
        self._age_ms += ms * (1.5 if waiting else 1)
        if self._age_ms >= SHOWN_MS:
            self._shown = None
        if waiting and not self._shown:
            self._shown, self._age_ms = waiting.popleft(), 0
            self._ui.audio.play("medal" if self._shown.tier else "treasure")

    def drawables(self) -> list[Drawable]:
        if not (news := self._shown):
            return []
        ui, age_ms = self._ui, self._age_ms
        text: str | Words = news.text
        icon = news.icon
        # A mod that was on for one run alone is gone by the time that its last medals show.
        if news.pack and news.pack not in ui.library.packs:
            text, icon = _said((*ui.library.packs, news.pack), ui.language, news.text), PLAIN_ICON
        width = fitted(ui.say(text), WIDEST_TEXT)[1] + 44
        away = max(0, 1 - min(age_ms, SHOWN_MS - age_ms) / SLIDE_MS) * (not ui.comfort.reduce_shake)
        x = ui.canvas.field.centre[0] - width // 2
        y = max(ui.canvas.field.y - 8, 2) - round(HEIGHT * away)
        parts: list[Drawable] = [Panel("menu_plate.sign", x, y, width, HEIGHT)]
        parts += label(ui.say, text, x + 35, y + 4, WIDEST_TEXT, "cream")
        if not news.tier:
            return [*parts, Sprite(icon, x + 11, y + 3)]
        parts += badge(icon, news.tier, x + 4, y - 3)
        for right, down, delay_ms in SPARKLES:
            if 0 <= age_ms - delay_ms < SPARKLE_MS:
                parts.append(Sprite("fx.sparkle", x + 8 + right, y + down, age_ms - delay_ms))
        return parts


@lru_cache(maxsize=1)
def _said(packs: tuple[Pack, ...], language: str, text: Words) -> str:
    return Library(packs).translator(language)(text)
