"""Options, key bindings and profiles."""

from collections.abc import Callable, Sequence
from functools import partial

from nyango.app.controls import Controls
from nyango.app.preferences import Preferences
from nyango.app.profiles import Profiles
from nyango.app.screens.dialogs import Dialog, TextEntry
from nyango.app.screens.menu import Menu, cycled
from nyango.app.screens.naming import profile_name, text_or
from nyango.app.screens.pads import PadsScreen
from nyango.app.screens.theme_rows import contrast_row, theme_row
from nyango.app.stack import ScreenStack
from nyango.app.themes import HIGH_CONTRAST, Themes
from nyango.app.toasts import Notices
from nyango.app.ui import Ui
from nyango.engine.assets.text import LANGUAGES
from nyango.engine.files.errors import BadInput
from nyango.engine.shell.input.bindings import Device
from nyango.engine.storage.options import MOST_VOLUME, SPEEDS
from nyango.engine.view.drawables import Words, words
from nyango.engine.view.menu import Row

LAYOUTS = ("auto", "portrait", "landscape")
LONGEST_NAME = 10
CAPTURE_MS = 5000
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
CONTROL_ICONS = {way: f"mark.arrow_{way}" for way in ("up", "down", "left", "right")} | {
    name: f"icon.{name}" for name in ("action", "dash", "hint", "pause")
}


class OptionsScreen(Menu):
    def __init__(
        self,
        ui: Ui,
        screens: ScreenStack,
        preferences: Preferences,
        controls: Controls,
        profiles: Profiles,
        themes: Themes,
        notices: Notices,
        in_run: bool,
    ) -> None:
        super().__init__(ui, screens)
        self._preferences, self._controls = preferences, controls
        self._profiles, self._notices = profiles, notices
        self._themes, self._in_run = themes, in_run
        self.ui.audio.pause(False)  # so that its volume can be judged

    def heading(self) -> Words:
        return words("title.options")

    def rows(self) -> Sequence[Row]:
        options = self._preferences.options
        language = words(f"language.{self.ui.language}")
        profile = self._row("profile")._replace(
            activate=lambda: self.screens.push(
                ProfilesScreen(self.ui, self.screens, self._preferences, self._profiles)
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
            self._row("controls")._replace(
                activate=lambda: self.screens.push(
                    ControlsScreen(self.ui, self.screens, self._preferences, self._controls)
                )
            ),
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


class ControlsScreen(Menu):
    def __init__(
        self, ui: Ui, screens: ScreenStack, preferences: Preferences, controls: Controls
    ) -> None:
        super().__init__(ui, screens)
        self._preferences, self._controls = preferences, controls
        self._device: Device = "gamepad" if self.ui.device == "gamepad" else "keyboard"

    def heading(self) -> Words:
        return words("options.controls")

    def rows(self) -> Sequence[Row]:
        device = self._device

        def other_device(_: int) -> None:
            self._device = "keyboard" if device == "gamepad" else "gamepad"

        def reset() -> None:
            options = self._preferences.options
            tables = ("keys", "keys_by_letter") if device == "keyboard" else ("buttons",)
            self._preferences.change(
                **{table: dict.fromkeys(getattr(options, table)) for table in tables}
            )

        rows = [
            Row(
                words("controls.device"),
                value=words(f"controls.{device}"),
                adjust=other_device,
                icon=f"icon.{device}",
            )
        ]
        bindings = self._controls.bindings
        for action, names in bindings.names[device].items():
            label = text_or(self.ui.say, f"control.{action}", action)
            bind = partial(self._bind, device, action)
            capture = self.opener(
                partial(CaptureScreen, self.ui, self.screens, device, label, bind)
            )
            labels = tuple(map(bindings.label, names[:2]))
            keys, buttons = (labels, ()) if device == "keyboard" else ((), labels)
            icon, value = CONTROL_ICONS.get(action, "icon.mod"), ", ".join(labels) or "-"
            rows.append(Row(label, capture, value, icon=icon, keys=keys, buttons=buttons))
        pads = partial(
            PadsScreen, self.ui, self.screens, self._preferences, self._controls.gamepads
        )
        return [
            *rows,
            Row(words("controls.reset"), reset, icon="menu_icon.again"),
            Row(words("pads.heading"), self.opener(pads), icon="icon.gamepad"),
        ]

    def on_keys_renamed(self) -> None:
        self.refresh()

    def _bind(self, device: Device, action: str, name: str) -> None:
        changes = self._controls.bindings.rebound(device, action, name)
        if device == "keyboard":
            self._preferences.change(keys=changes, keys_by_letter=dict.fromkeys(changes))
        else:
            self._preferences.change(buttons=changes)


class CaptureScreen(Dialog):
    """Waits for a key. It gives up by itself, as every key but Esc may be chosen."""

    def __init__(
        self,
        ui: Ui,
        screens: ScreenStack,
        device: Device,
        label: str | Words,
        bind: Callable[[str], None],
    ) -> None:
        super().__init__(
            ui, screens, words("options.controls"), words(f"controls.press_{device}", control=label)
        )
        self._device, self._bind = device, bind
        self._left_ms: float = CAPTURE_MS

    def rows(self) -> Sequence[Row]:
        return [Row(words("menu.cancel"), self.screens.pop)]

    def prompt(self) -> Words:
        return words("controls.waiting")

    def update(self, ms: float) -> None:
        self._left_ms -= ms
        if self._left_ms <= 0:
            self.screens.pop()

    def on_press(self, device: Device, name: str) -> bool:
        if device != self._device or name == "ESCAPE" or name.startswith("stick_"):
            return False
        self._bind(name)
        self.ui.audio.play("menu_select")
        self.screens.pop()
        return True


class ProfilesScreen(Menu):
    width = 220

    def __init__(
        self, ui: Ui, screens: ScreenStack, preferences: Preferences, profiles: Profiles
    ) -> None:
        super().__init__(ui, screens)
        self._preferences, self._profiles = preferences, profiles

    def heading(self) -> Words:
        return words("options.profile")

    def rows(self) -> Sequence[Row]:
        current = self._preferences.options.profile
        names = sorted({*self._profiles.stored_names(), current})

        def choose(name: str) -> None:
            self._preferences.change(profile=name)

        def create(name: str) -> None:
            if not name:
                raise BadInput(self.ui.say(words("profile.empty")))
            choose(next((known for known in names if known.casefold() == name.casefold()), name))

        entry = TextEntry(
            self.ui,
            self.screens,
            words("profile.new"),
            create,
            longest=LONGEST_NAME,
            about=words("options.profile_about"),
        )
        return [
            *(
                Row(profile_name(name), partial(choose, name), on=name == current, icon="icon.cat")
                for name in names
            ),
            Row(words("profile.new"), partial(self.screens.push, entry), icon="menu_icon.star"),
        ]
