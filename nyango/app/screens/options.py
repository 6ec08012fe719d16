"""Options, key bindings and profiles."""

from collections.abc import Sequence
from functools import partial

from nyango.app.game import Game
from nyango.app.screens.dialogs import Dialog, TextEntry
from nyango.app.screens.menu import Menu, cycled
from nyango.app.screens.naming import text_or
from nyango.engine.assets.text import LANGUAGES
from nyango.engine.files.errors import BadInput
from nyango.engine.shell.input.bindings import Device, key_label
from nyango.engine.storage.options import MOST_VOLUME, SPEEDS
from nyango.engine.storage.profile import profile_names
from nyango.engine.view.drawables import Words, words
from nyango.engine.view.menu import Row

LAYOUTS = ("auto", "portrait", "landscape")
LONGEST_NAME = 10
CAPTURE_MS = 5000


def profile_name(name: str) -> str | Words:
    return name or words("profile.first")


class OptionsScreen(Menu):
    def __init__(self, game: Game, in_run: bool = False) -> None:
        super().__init__(game)
        self._in_run = in_run
        game.audio.pause(False)  # so that its volume can be judged

    def heading(self) -> Words:
        return words("title.options")

    def rows(self) -> Sequence[Row]:
        game, options = self.game, self.game.options
        language = words(f"language.{game.language}")
        profile = self._row("profile")._replace(
            activate=lambda: game.push(ProfilesScreen(game)), value=profile_name(options.profile)
        )
        return [
            self._choice("language", LANGUAGES, language, game.language),
            self._choice("music", range(MOST_VOLUME + 1), str(options.music)),
            self._choice("effects", range(MOST_VOLUME + 1), str(options.effects)),
            self._choice("speed", SPEEDS, f"{options.speed}%"),
            self._switch("reduce_flash"),
            self._switch("reduce_shake"),
            self._choice("layout", LAYOUTS, words(f"options.{options.layout}")),
            self._switch("fullscreen"),
            self._row("controls")._replace(activate=lambda: game.push(ControlsScreen(game))),
            *([] if self._in_run else [profile]),
            self._row("tips")._replace(activate=self._reset_tips),
        ]

    def _row(self, name: str) -> Row:
        return Row(words(f"options.{name}"), about=words(f"options.{name}_about"))

    def _switch(self, name: str) -> Row:
        on = getattr(self.game.options, name)
        return self._row(name)._replace(
            activate=lambda: self.game.change_options(**{name: not on}), on=on
        )

    def _choice(
        self, name: str, values: Sequence[object], shown: str | Words, current: object = None
    ) -> Row:
        current = current or getattr(self.game.options, name)

        def adjust(change: int) -> None:
            value = cycled(values, current, change)
            # A number stops at its ends: nobody wants silence to wrap round to full volume.
            if not isinstance(value, int) or (value - current) * change > 0:  # type: ignore[operator]
                self.game.change_options(**{name: value})

        return self._row(name)._replace(value=shown, adjust=adjust)

    def _reset_tips(self) -> None:
        self.game.profile.tips_seen.clear()
        self.game.profile.remember()
        self.game.launcher.notices.append(words("notice.tips_reset"))


class ControlsScreen(Menu):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._device: Device = "gamepad" if game.device == "gamepad" else "keyboard"

    def heading(self) -> Words:
        return words("options.controls")

    def rows(self) -> Sequence[Row]:
        game, device = self.game, self._device

        def other_device(_: int) -> None:
            self._device = "keyboard" if device == "gamepad" else "gamepad"

        def reset() -> None:
            table = _table_of(device)
            game.change_options(**{table: dict.fromkeys(getattr(game.options, table))})

        rows = [
            Row(words("controls.device"), value=words(f"controls.{device}"), adjust=other_device)
        ]
        for action, names in game.bindings.names[device].items():
            label = text_or(game, f"control.{action}", action)
            capture = partial(game.push, CaptureScreen(game, device, action, label))
            rows.append(Row(label, capture, ", ".join(map(key_label, names[:2])) or "-"))
        return [*rows, Row(words("controls.reset"), reset)]


class CaptureScreen(Dialog):
    """Waits for a key. It gives up by itself, as every key but Esc may be chosen."""

    def __init__(self, game: Game, device: Device, action: str, label: str | Words) -> None:
        super().__init__(
            game, words("options.controls"), words(f"controls.press_{device}", control=label)
        )
        self._device, self._action = device, action
        self._left_ms: float = CAPTURE_MS

    def rows(self) -> Sequence[Row]:
        return [Row(words("menu.cancel"), self.game.pop)]

    def prompt(self) -> Words:
        return words("controls.waiting")

    def update(self, ms: float) -> None:
        self._left_ms -= ms
        if self._left_ms <= 0:
            self.game.pop()

    def on_press(self, device: Device, name: str) -> bool:
        if device != self._device or name == "ESCAPE" or name.startswith("stick_"):
            return False
        changes = self.game.bindings.rebound(device, self._action, name)
        self.game.change_options(**{_table_of(device): changes})
        self.game.audio.play("menu_select")
        self.game.pop()
        return True


def _table_of(device: Device) -> str:
    return "keys" if device == "keyboard" else "buttons"


class ProfilesScreen(Menu):
    width = 220

    def heading(self) -> Words:
        return words("options.profile")

    def rows(self) -> Sequence[Row]:
        game = self.game
        game.launcher.data_folder.flush()
        names = sorted({*profile_names(game.launcher.data_folder), game.options.profile})

        def choose(name: str) -> None:
            game.change_options(profile=name)

        def create(name: str) -> None:
            if not name:
                raise BadInput(game.say(words("profile.empty")))
            choose(next((known for known in names if known.casefold() == name.casefold()), name))

        entry = TextEntry(
            game,
            words("profile.new"),
            create,
            longest=LONGEST_NAME,
            about=words("options.profile_about"),
        )
        return [
            *(
                Row(profile_name(name), partial(choose, name), on=name == game.options.profile)
                for name in names
            ),
            Row(words("profile.new"), partial(game.push, entry)),
        ]
