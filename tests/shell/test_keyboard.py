"""Keys on layouts other than the US one. The window's tests switch a real X server's layout."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from driver import Driver
from real_window import require

from nyango import Control
from nyango.engine.shell.input.bindings import Bindings, key_label
from nyango.engine.shell.input.layout import US, KeyboardLayout

# X11's codes for the keys that are W, A, Q, V and left Ctrl on a US keyboard
W, A, Q, V, CTRL = 25, 38, 24, 55, 37
OPEN_FIELD = ("--seed", 1, "--disable", "all", "--enable", "dash", "--stage", 1)
FRENCH = KeyboardLayout(
    {"Q": "a", "A": "q", "W": "z", "Z": "w", "_1": "&", "SLASH": "!"},
    {"A": "Q", "Q": "A", "Z": "W", "W": "Z", "AMPERSAND": "_1", "EXCLAMATION": "SLASH"},
)


@pytest.fixture
def set_layout(display):
    require(shutil.which("setxkbmap"), "setxkbmap is not installed")

    def choose(name):
        subprocess.run(["setxkbmap", name], env=os.environ | {"DISPLAY": display}, check=True)

    yield choose
    choose("us")


def store_first_version(home, keys):
    home.mkdir(exist_ok=True)
    content = {"format": "nyango-options", "version": 1, "keys": keys}
    (home / "options.json").write_text(json.dumps(content))


def labels(window, *names):
    return window.ask(f"''.join(map(game.controls.bindings.label, {names}))")


@pytest.mark.parametrize(("layout", "shown"), [("fr", "ZQSD"), ("ru", "ЦФЫВ"), ("ara", "WASD")])
def test_the_same_keys_walk_on_every_layout_under_its_own_letters(
    open_window, set_layout, layout, shown
):
    set_layout(layout)
    window = open_window(*OPEN_FIELD)
    window.until("stage.tick > 0")
    assert labels(window, *"WASD") == shown
    for code, way in ((W, "up"), (A, "left")):
        window.press(code)
        window.until(f"stage.cat.facing == {way!r} and not stage.cat.busy")
    set_layout("us")
    window.until("game.controls.bindings.label('W') == 'W'")


@pytest.mark.parametrize(("layout", "stored"), [("fr", "A"), ("ru", "user_key(18)"), ("ru", "Q")])
def test_a_binding_from_the_first_release_stays_on_its_key(
    open_window, set_layout, home, layout, stored
):
    store_first_version(home, {"up": [stored]})
    set_layout(layout)
    window = open_window(*OPEN_FIELD)
    window.until("stage.tick > 0")
    window.press(Q)
    window.until("stage.cat.facing == 'up'")


def test_a_text_field_takes_the_layouts_letters_and_pastes_on_any(open_window, set_layout):
    set_layout("ru")
    window = open_window(LC_ALL="C.UTF-8")
    for label in ("Set up a run", "Enter a share code"):
        window.choose(label)
    window.ask("host.set_clipboard_text('猫')")
    window.press(W)
    window.xdotool("keydown", CTRL, "key", V, "keyup", CTRL)
    window.until("screen.text == 'ц猫'")


def test_a_held_key_is_one_press_and_one_let_go_elsewhere_works_again(open_window):
    window, other = open_window(), open_window()
    window.xdotool("windowfocus", "--sync", window.id)
    window.ask(
        "setattr(game, 'seen', []), setattr(game, 'press', lambda _, n: game.seen.append(n))"
    )
    window.xdotool("keydown", W)
    window.until("len(events) > 3")
    window.xdotool("windowfocus", "--sync", other.id, "keyup", W)
    window.until("not game.gamepads.focused")
    window.xdotool("windowfocus", "--sync", window.id)
    window.press(W)
    assert window.ask("game.seen") == ["W", "W"]


def test_an_old_binding_beats_a_default_in_its_place_and_is_stored_by_position_once_changed(home):
    store_first_version(home, {"dash": ["Q", "X"], "hint": ["EXCLAMATION"]})
    driver = Driver()
    driver.game.use_keyboard(FRENCH)
    names = driver.game.controls.bindings.names["keyboard"]
    assert (names["dash"], names["left"], names["hint"]) == (["A", "X"], ["LEFT"], ["SLASH"])
    for label in ("title.options", "options.controls", "control.dash"):
        driver.choose(label)
    driver.press("Q")
    driver.close()
    stored = json.loads((home / "options.json").read_text())
    assert (stored["version"], stored["keys"]["dash"]) == (2, ["Q", "X"])
    assert stored["keys_by_letter"] == {"hint": True}


@pytest.mark.parametrize(
    ("layout", "name", "position"),
    [
        (FRENCH, "Q", "Q"),
        (FRENCH, "EXCLAMATION", "SLASH"),
        (FRENCH, "F9", "F9"),
        (US, "PLUS", "EQUAL"),
        (US, "COLON", "SEMICOLON"),
    ],
)
def test_a_mods_key_is_a_position_or_else_the_key_that_types_it(layout, name, position):
    bindings = Bindings([Control("hiss", (name,))], {}, {}, layout)
    assert bindings.actions("keyboard", position) == ["hiss"]


def test_labels():
    german = KeyboardLayout({"MINUS": "ß", "SEMICOLON": "ö"}, {})
    assert [key_label(name, german) for name in ("MINUS", "SEMICOLON", "Q")] == ["ß", "Ö", "Q"]
    assert [key_label(name, FRENCH) for name in ("_1", "SPACE", "a")] == ["1", "Space", "A"]


def test_only_a_text_field_asks_for_the_input_method(open_window):
    window = open_window()
    window.ask("setattr(game, 'asked', [])")
    window.ask("setattr(host.window, 'allow_input_method', game.asked.append)")
    for label in ("Set up a run", "Seed"):
        window.choose(label)
    window.press("Escape")
    window.until("game.asked == [True, False]")


@pytest.mark.parametrize(("flags", "in_play"), [(0x1FE, 0x1FA), (0x1FF, 0x1FF), (0x1FA, 0x1FA)])
def test_the_sticky_keys_shortcut_is_off_for_a_while_unless_the_player_uses_them(flags, in_play):
    script = f"""
import atexit
from nyango.engine.shell.input.sticky_keys import ShortcutGuard
settings = dict.fromkeys((0x3A, 0x32, 0x34), {flags})
def parameters(action, size, setting, persist):
    assert size == setting[0] == 4 * len(setting) and not persist
    if action in settings:
        setting[1] = settings[action]
    else:
        settings[action - 1] = setting[1]
atexit.register(lambda: print(*settings.values()))
guard = ShortcutGuard(parameters)
for step in (guard.suspend, guard.suspend, guard.restore, guard.suspend):
    step()
    print(*settings.values())
"""
    said = subprocess.check_output([sys.executable, "-c", script], text=True).splitlines()
    wanted = (in_play, in_play, flags, in_play, flags)
    assert said == [f"{each} {each} {each}" for each in wanted]
