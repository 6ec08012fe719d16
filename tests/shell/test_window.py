"""The real window, under Xvfb, with real keys and clicks."""

import os
import subprocess
import sys
import time

import pytest
from audio_capture import occurrences, read_recording, recording_environment
from PIL import Image, ImageGrab
from tour import every_screen

from nyango.engine.files.folders import shipped

# The cat starts beside a ball, with a crow down its lane. Stage 2 is lost to the clock.
YARD = '''
[set]
"crow.speed" = 0
"board.ready_ms" = 300
"clock.limit_ms" = 600_000

[[stage]]
board = """
#T#T#T#T#T
T........#
#.Po...c.T
T.s......#
#......c.T
#T#T#T#T#T
"""
'''
DUEL = """
[set]
"crow.speed" = 0
"board.ready_ms" = 0
"fishbone.drop_rate" = 0
"koban.drop_rate" = 0

[[stage]]
board = "#Po.c#"

[[stage]]
board = "#Po.c#"
"""


def campaign(home, name, text):
    folder = home / "mods" / name
    (folder / "campaigns").mkdir(parents=True)
    (folder / "mod.toml").write_text(f'id = "{name}"\nversion = "1.0"\n')
    (folder / "campaigns" / f"{name}.toml").write_text(text)
    return "--enable", name, "--mode", name


def test_keys_lead_from_the_title_into_play_and_push_a_ball(open_window, nyango):
    quiet = ("--seed", 5, "--disable", "crow,clock", "--set", "cat.speed=3")
    stage = nyango("stage", *quiet, "--json").records[0]
    window = open_window(*quiet)
    assert window.screen == "TitleScreen"
    window.press("Return")
    window.until("stage.tick > 0")
    assert window.ask("stage.rows()") == stage["board"]

    for push in stage["route"]:
        way = f"type(stage.cat.facing)({push['dir']!r})"
        stand = f"type(stage.cat.cell)(*{push['at']}).step({way}.opposite)"
        while step := window.ask(f"stage.direction_toward(stage.cat, {stand})"):
            window.press(step.title())
            window.until("not stage.cat.busy")
        x, y = push["at"]
        pushed = window.ask("stage.rows()")[y][x]
        window.press(push["dir"].title(), "space")
        window.until(f"stage.rows()[{y}][{x}] != {pushed!r}")
        if pushed == "o":
            break
    assert pushed == "o"
    assert "".join(window.ask("stage.rows()")).count("o") == "".join(stage["board"]).count("o")


def click_tool(window, name):
    window.point("click", *window.ask(f"screen.targets()[{name!r}].centre"))


def draw_a_line_in_one(window):
    click_tool(window, "o")
    for cell in (3, 2), (10, 1), (10, 3):
        place = f"screen.camera.place_of(type(screen.brush.cell){cell})"
        window.point("click", *window.ask(f"{place}.centre"))
    window.until("screen.editor.check.mark == 'proved'")


def test_a_stage_is_drawn_proved_and_played_from_its_line_in_another_profile(open_window):
    window = open_window()
    window.choose("Stage editor")
    window.choose("A blank board")
    window.reach("DrawingScreen")
    draw_a_line_in_one(window)
    window.press("l")
    click_tool(window, "leave")
    window.press("Escape")
    window.choose("Options")
    window.choose("Profile")
    window.choose("New profile")
    window.press("b", "Return")
    while window.screen != "TitleScreen":
        window.press("Escape")
    assert window.ask("game.profile.name") == "b"
    window.choose("Stage editor")
    window.choose("Play a pasted stage")
    window.choose("Play")
    window.until("stage.tick > 0")
    window.press("Right", "space")
    window.reach("PastedScreen")
    assert window.ask("[screen.check.mark, screen.best.score > 0]") == ["proved", True]


def test_every_screen_in_the_real_window(open_window, home, tmp_path):
    mode = campaign(home, "duel", DUEL)
    (home / "mods/duel/plugin.py").write_text(
        "from nyango import Page, Row\nNOTES = Page('notes', lambda rules, stage: [Row('Hello')])\n"
    )
    window = open_window(*mode, "--set", "clock.limit_ms=4000")
    seen = {}

    def on(name):
        window.reach(name)
        window.until("not game.screens.fade_ms and getattr(screen, 'age_ms', 999) > 400")
        window.screenshot(path := tmp_path / f"{name}.png")
        with Image.open(path) as picture:
            assert len(picture.getcolors(1 << 20)) > 20
            seen[name] = picture.tobytes()

    def visit(label, name):
        window.choose(label)
        on(name)

    def clear():
        window.reach("PlayScreen")
        window.press("Right", "space")
        window.reach("TallyScreen")
        window.until("screen.age_ms > 400")

    on("ModeScreen")
    window.choose("Play")
    window.reach("PlayScreen")
    window.press("Right", "space")
    on("TallyScreen")
    window.choose("Next")
    clear()
    visit("Next", "EndingScreen")
    visit("Watch the replay", "ReplayScreen")
    window.press("Escape")
    visit("Points missed", "ReportScreen")
    window.press("Escape")
    visit("Try again", "PlayScreen")
    window.press("Escape")
    on("PauseScreen")
    visit("Start again", "Dialog")
    window.press("Escape", "Escape")
    on("GameOverScreen")
    window.choose("Back to the title")
    window.choose("Set up a run")
    visit("Practise a stage", "PracticeScreen")
    window.press("Return")
    clear()
    visit("Next", "PractisedScreen")
    window.choose("Back to the title")
    while window.screen != "TitleScreen":
        window.press("Escape")
    on("TitleScreen")
    visit("Set up a run", "SetupScreen")
    visit("Seed", "TextEntry")
    window.press("4", "2", "Return")
    assert window.ask("screen.seed") == 42
    window.press("Escape")
    for label, name in (
        ("How to play", "HowToScreen"),
        ("Daily run", "DailyScreen"),
        ("Game modes", "PickerScreen"),
        ("Records", "RecordsScreen"),
        ("notes", "PageScreen"),
    ):
        visit(label, name)
        window.press("Escape")
    visit("Medals", "MedalsScreen")
    visit("Wardrobe", "WardrobeScreen")
    window.press("Escape", "Right", "Return")
    on("StatisticsScreen")
    window.press("Escape", "Escape")
    visit("Lesson", "OpeningScreen")
    while window.screen == "OpeningScreen":
        window.press("Return")
    on("LessonScreen")
    window.press("Escape")
    on("LessonPauseScreen")
    window.ask("game.screens[-2].begin_room(6)")
    window.reach("LessonScreen")
    window.ask("stage.finish('cleared', 'cleared')")
    on("LessonEndScreen")
    window.press("Return")
    visit("Stage editor", "EditorScreen")
    visit("A blank board", "DrawingScreen")
    draw_a_line_in_one(window)
    window.press("v")
    on("SolutionScreen")
    window.reach("DrawingScreen")
    window.press("p")
    on("TrialScreen")
    window.press("p", "t")
    on("StageScreen")
    visit("Mechanics and mods", "MechanicsScreen")
    window.press("Escape")
    visit("Settings", "SettingGroupsScreen")
    window.press("Return")
    on("SettingsScreen")
    window.press("Escape", "Escape", "Escape", "g")
    on("StagesScreen")
    visit("Add a stage", "AddStageScreen")
    window.press("Escape", "Escape")
    click_tool(window, "share")
    on("ShareScreen")
    window.choose("Copy the stage's line")
    click_tool(window, "leave")
    visit("Play a pasted stage", "PastedScreen")
    window.press("Escape", "Escape")
    visit("Mods", "ModsScreen")
    visit("duel", "ModScreen")
    window.press("Escape", "Escape")
    visit("Options", "OptionsScreen")
    visit("Profile", "ProfilesScreen")
    window.press("Escape")
    visit("Controls", "ControlsScreen")
    visit("Dash", "CaptureScreen")
    window.press("q")
    window.ask("game.gamepads.on_connect(__import__('fake_pads').unknown_pad())")
    visit("Set up a gamepad", "PadsScreen")
    visit("Odd Pad", "PadMappingScreen")
    window.press("Escape", "Escape", "Escape", "Escape")
    assert window.ask("game.options.keys['dash'][0]") == "Q"
    window.ask("screen.update(60_000)")
    on("DemoScreen")
    window.press("x")

    assert set(seen) == every_screen()
    assert len(set(seen.values())) == len(seen)
    window.choose("Quit")
    assert window.process.wait(30) == 0


def test_the_pointer_plays_and_the_layout_follows_the_window(open_window, home):
    window = open_window(*campaign(home, "yard", YARD), "--stage", 1)
    window.until("stage.tick > 0")
    assert window.ask("[game.canvas.name, *host.window.get_size()]") == ["landscape", 1280, 720]
    window.xdotool("windowsize", window.id, 500, 900)
    window.until("game.canvas.name == 'portrait'")
    window.xdotool("windowsize", window.id, 1100, 600)
    window.until("game.canvas.name == 'landscape'")
    x, y = window.ask("game.canvas.stick")
    window.point("click", x + 20, y)
    window.until("stage.cat.facing == 'right'")
    window.point("click", *window.ask("game.canvas.buttons[0]"))
    window.until("len(stage.enemies) == 1")
    window.point("click", *window.ask("game.canvas.tools[0]"))
    window.reach("PauseScreen")


def test_losing_the_focus_pauses_and_full_screen_keeps_the_picture(open_window, home, tmp_path):
    window = open_window(*campaign(home, "yard", YARD), "--stage", 1)
    other = open_window()
    window.reach("PauseScreen")
    other.xdotool("key", "F11")
    other.until("host.window.fullscreen and game.canvas.name == 'landscape'")
    other.screenshot(tmp_path / "full.png")
    with Image.open(tmp_path / "full.png") as picture:
        assert picture.size == (1280, 1080)
        assert len(picture.getcolors(1 << 20)) > 20


def test_a_still_picture_is_shown_again_and_a_hidden_window_draws_nothing(open_window, tmp_path):
    window = open_window()
    window.ask("setattr(game, 'update', lambda ms: None), setattr(host, '_look_around', int)")
    window.ask("setattr(host, 'swaps', [])")
    window.ask(
        "setattr(host.window, 'flip', lambda f=host.window.flip, s=host.swaps: s.append(f()))"
    )

    def is_on_screen():
        window.screenshot(tmp_path / "kept.png")
        x, y = window.ask("host.window.get_location()")
        with Image.open(tmp_path / "kept.png") as kept:
            box = x, y, x + kept.width, y + kept.height
            seen = ImageGrab.grab(box, xdisplay=window.environment["DISPLAY"])
            return seen.tobytes() == kept.tobytes()

    assert any(is_on_screen() for _ in range(50))
    swaps, frames = window.ask("len(host.swaps), host._frames")
    window.until(f"host._frames > {frames + 10}")
    assert window.ask("len(host.swaps)") == swaps

    hide = "host.window.push_handlers(on_{0}=lambda h=host: setattr(h, 'at_{0}', h._frames))"
    window.ask(hide.format("hide")), window.ask(hide.format("show"))
    window.xdotool("windowunmap", "--sync", window.id)
    time.sleep(0.5)
    window.xdotool("windowmap", "--sync", window.id)
    assert window.until("hasattr(host, 'at_show')")
    assert window.ask("host.at_show == host.at_hide")
    assert any(is_on_screen() for _ in range(50))


def test_the_desktop_gets_the_icon_upright_and_in_its_colours(open_window):
    window = open_window()
    window.until("host._frames > 2")
    pixels = bytes([1, 2, 3, 4] + [9] * 4 * 31 * 33)  # Only the top left one differs.
    image = f"__import__('PIL.Image').Image.frombytes('RGBA', (32, 32), {pixels!r})"
    window.ask(f"host.window.use_icon({image})")
    x11 = "__import__('sys').modules['nyango.engine.shell.systems.x11']"
    icon = window.ask(f"{x11}._numbers(host.window._x_display, {window.id}, b'_NET_WM_ICON')")
    assert icon[:4] == [32, 32, 0x04010203, 0x09090909]


def test_effects_are_heard_on_their_events(open_window, home, tmp_path, monkeypatch):
    monkeypatch.delenv("ALSOFT_DRIVERS")
    wav = tmp_path / "heard.wav"
    window = open_window(*campaign(home, "yard", YARD), "--stage", 1, **recording_environment(wav))
    window.ask("game.change_options(music=0)")
    for keys in (("Down", "space"), ("Right", "space"), ("Up", "Up", "Left", "space")):
        start = window.ask("stage.tick")
        window.until(f"stage.tick > {start} + 150")
        for key in keys:
            window.press(key)
            window.until("not stage.cat.busy")
    start = window.ask("stage.tick")
    window.until(f"stage.tick > {start} + 120")
    assert window.close() == 0

    recording = read_recording(wav)

    def heard(name):
        # Only its start, as the next sound may overlap the rest.
        return occurrences(
            recording, next((shipped("assets") / "sounds").glob(f"{name}.*")), 0.8, seconds=0.15
        )

    assert heard("sand_crumble")[0] < heard("yarn_push")[0] < heard("tree_stun")[0]
    assert heard("bark") == heard("hurt") == []


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")
def test_with_no_display_it_says_so_and_what_still_works():
    environment = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    done = subprocess.run(
        [sys.executable, "-m", "nyango"], env=environment, capture_output=True, text=True
    )
    assert done.returncode == 2
    assert "no display" in done.stderr
    assert "nyango stage, sim, bot" in done.stderr
    assert "Traceback" not in done.stderr


def test_with_old_opengl_it_says_so(display):
    environment = os.environ | {
        "DISPLAY": display,
        "MESA_GL_VERSION_OVERRIDE": "2.1",
        "LIBGL_ALWAYS_SOFTWARE": "1",
    }
    done = subprocess.run(
        [sys.executable, "-m", "nyango"],
        env=environment,
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert done.returncode == 2
    assert "OpenGL 3.3" in done.stderr
    assert "Traceback" not in done.stderr
