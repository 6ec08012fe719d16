"""The menu of options."""

from collections.abc import Callable, Sequence
from functools import partial

from nyango.app.preferences import Preferences
from nyango.app.profiles import Profiles
from nyango.app.screen import Screen
from nyango.app.screens.menu import Menu, cycled
from nyango.app.screens.naming import profile_name
from nyango.app.screens.profiles import ProfilesScreen
from nyango.app.screens.theme_rows import contrast_row, theme_row
from nyango.app.stack import ScreenStack
from nyango.app.themes import HIGH_CONTRAST, Themes
from nyango.app.toasts import Notices
from nyango.app.ui import Ui
from nyango.engine.assets.text import LANGUAGES
from nyango.engine.storage.options import MOST_VOLUME, SPEEDS
from nyango.engine.view.drawables import Words, words
from nyango.engine.view.menu import Row

LAYOUTS = ("auto", "portrait", "landscape")
ICONS = {
    "language": "menu_icon.globe",
    "music": "menu_icon.music",
    "effects": "menu_icon.speaker",
    "speed": "menu_icon.tortoise",
    "reduce_flash": "menu_icon.flash",
    "reduce_shake": "menu_icon.shake",
    "layout": "menu_icon.layout",
    "fullscreen": "menu_icon.screen",
    "whole_pixels": "menu_icon.pixels",
    "controls": "icon.gamepad",
    "profile": "icon.cat",
    "tips": "icon.hint",
}


class OptionsScreen(Menu):
    def __init__(
        self,
        ui: Ui,
        screens: ScreenStack,
        preferences: Preferences,
        bindings: Callable[[], Screen],
        profiles: Profiles,
        themes: Themes,
        notices: Notices,
        in_run: bool,
    ) -> None:
        super().__init__(ui, screens)
        self._preferences, self._bindings = preferences, bindings
        self._profiles, self._notices = profiles, notices
        self._themes, self._in_run = themes, in_run
        self.ui.audio.pause(False)  # so that its volume can be judged

    def heading(self) -> Words:
        return words("title.options")

    def rows(self) -> Sequence[Row]:
        options = self._preferences.options
        language = words(f"language.{self.ui.language}")
        profile = self._row("profile")._replace(
            activate=self.opener(
                partial(ProfilesScreen, self.ui, self.screens, self._preferences, self._profiles)
            ),
            value=profile_name(options.profile),
        )
        has_contrast = HIGH_CONTRAST in self._themes.available
        return [
            self._choice("language", LANGUAGES, language, self.ui.language),
            self._choice("music", range(MOST_VOLUME + 1), str(options.music)),
            self._choice("effects", range(MOST_VOLUME + 1), str(options.effects)),
            self._choice("speed", SPEEDS, f"{options.speed}%"),
            *([contrast_row(self._themes, self._in_run)] if has_contrast else []),
            self._switch("reduce_flash"),
            self._switch("reduce_shake"),
            theme_row(self.ui, self._themes, self._in_run),
            self._choice("layout", LAYOUTS, words(f"options.{options.layout}")),
            self._switch("fullscreen"),
            self._switch("whole_pixels"),
            self._row("controls")._replace(activate=self.opener(self._bindings)),
            *([] if self._in_run else [profile]),
            self._row("tips")._replace(activate=self._reset_tips),
        ]

    def _row(self, name: str) -> Row:
        return Row(
            words(f"options.{name}"),
            icon=ICONS.get(name, "menu_icon.gear"),
            about=words(f"options.{name}_about"),
        )

    def _switch(self, name: str) -> Row:
        on = getattr(self._preferences.options, name)
        return self._row(name)._replace(
            activate=lambda: self._preferences.change(**{name: not on}), on=on
        )

    def _choice(
        self, name: str, values: Sequence[object], shown: str | Words, current: object = None
    ) -> Row:
        current = current or getattr(self._preferences.options, name)

        is_scale = isinstance(current, int) and current in values
        level = (values.index(current), len(values) - 1) if is_scale else None

        def adjust(change: int) -> None:
            value = cycled(values, current, change)
            # A number stops at its ends: nobody wants silence to wrap round to full volume.
            if not isinstance(value, int) or (value - current) * change > 0:  # type: ignore[operator]
                self._preferences.change(**{name: value})

        return self._row(name)._replace(value=shown, adjust=adjust, level=level)

    def _reset_tips(self) -> None:
        self._profiles.current.tips_seen.clear()
        self._profiles.current.remember()
        self._notices.append(words("notice.tips_reset"))
