"""Where the window opens, and how it keeps time."""

import json
import time

import pytest

from nyango.engine.shell.pacing import Pacer
from nyango.engine.shell.placement import Monitor, monitor_under, opening_place, remembered
from nyango.engine.shell.render.canvas import Rect
from nyango.engine.storage.options import Options


def monitor(width, height, x=0, name="first", bars=72):
    return Monitor(name, Rect(x, 0, width, height), Rect(x, 32, width, height - bars))


FIRST, SECOND = monitor(1366, 768), monitor(2560, 1440, -2560, "second")


@pytest.mark.parametrize(
    ("options", "desktop", "size"),
    [
        ({}, (1920, 1080), (1728, 972)),
        ({}, (1366, 768), (1228, 691)),
        ({}, (3840, 2160), (3456, 1944)),
        ({}, (1280, 1024), (1280, 720)),
        ({}, (1080, 1920), (972, 1728)),
        ({"whole_pixels": True}, (1920, 1080), (1440, 810)),
        ({"layout": "portrait"}, (1920, 1080), (547, 972)),
        ({"layout": "landscape"}, (1080, 1920), (1080, 608)),
    ],
)
def test_a_first_window_is_as_large_as_fits(options, desktop, size):
    assert opening_place(Options(**options), [monitor(*desktop)])[2:] == size


def test_it_keeps_clear_of_a_menu_bar_and_a_dock():
    laptop = monitor(1470, 956, bars=160)
    place = opening_place(Options(layout="portrait"), [laptop])
    assert (place.y, place.bottom) == (laptop.room.y, laptop.room.bottom)


def test_it_returns_to_its_monitor_wherever_that_now_is_or_else_fits_the_primary_one():
    place = Rect(-2400, 100, 2000, 1000)
    options = Options(**remembered(place, monitor_under(place, [FIRST, SECOND])))
    assert opening_place(options, [FIRST, SECOND]) == place
    moved = monitor(2560, 1440, 1366, "second")
    assert opening_place(options, [FIRST, moved]) == place._replace(x=1366 + 160)
    assert opening_place(options, [FIRST]) == FIRST.room.centred(1366, 683)


@pytest.mark.parametrize(
    "window",
    [
        {"x": 10**30, "y": -(10**30), "width": 600, "height": 400},
        {"width": 10**30, "height": 400},
        {"width": -5, "height": 0},
        {"x": 3},
    ],
)
def test_any_stored_place_ends_up_on_the_monitor(window):
    place, room = opening_place(Options(monitor="first", window=window), [FIRST]), FIRST.room
    assert room.x <= place.x < place.right <= room.right
    assert room.y <= place.y < place.bottom <= room.bottom


def test_the_real_window_opens_where_it_was_left(open_window, home):
    window = open_window()
    window.xdotool("windowsize", window.id, 400, 700, "windowmove", window.id, 210, 120)
    window.until("game.canvas.name == 'portrait' and host.window.get_location() == (210, 120)")
    window.xdotool("key", "F11")
    window.until("host.window.fullscreen")
    assert window.close() == 0
    stored = json.loads((home / "options.json").read_text())["window"]
    assert stored == {"x": 210, "y": 120, "width": 400, "height": 700}

    window = open_window()
    assert window.ask("host.window.get_size()") == [1280, 1080]
    window.ask("game.change_options(fullscreen=False)")
    assert window.ask("[*host.window.get_location(), *host.window.get_size()]") == [
        *stored.values()
    ]


def test_minimised_it_draws_nothing_and_restored_its_picture_moves(open_window, tmp_path):
    window = open_window()
    before = window.ask("host._frames")
    window.xdotool("windowunmap", "--sync", window.id)
    time.sleep(2)
    window.xdotool("windowmap", "--sync", window.id, "windowfocus", "--sync", window.id)
    assert window.ask("host._frames") - before < 10
    pictures = set()
    for number in range(2):
        window.press("Down")
        window.screenshot(path := tmp_path / f"{number}.png")
        pictures.add(path.read_bytes())
    assert len(pictures) == 2


def test_only_a_real_move_makes_the_mouse_the_device_in_use(open_window):
    window = open_window("--seed", 1, "--disable", "all", "--stage", 1)

    def device_after(*xs):
        for x in xs:
            window.xdotool("mousemove", "--window", window.id, x, 300)
        window.ask("None")
        return window.ask("game.device")

    assert window.ask("game.device") == "keyboard"
    window.xdotool("keydown", "Left")
    window.until("game.is_pressed")
    assert device_after(100, 200, 300) == "keyboard"
    window.xdotool("keyup", "Left")
    window.until("not game.is_pressed")
    time.sleep(0.4)
    assert device_after(303, 298, 305) == "keyboard"
    assert device_after(360) == "pointer"


@pytest.mark.parametrize("vsync", [False, True])
@pytest.mark.parametrize(("reported", "hertz"), [(60, 60), (120, 120), (143.9, 144), (0, 60)])
def test_frames_come_at_the_displays_rate(reported, hertz, vsync):
    pacer, now, frames = Pacer(), 100.0, 0
    pacer.set_rate(reported)
    while now < 110:
        now, frames = now + 0.003, frames + 1
        if vsync:
            now += -now % (1 / hertz)
        now += pacer.wait(now) + 0.0005  # Timers are late.
    assert frames == pytest.approx(10 * hertz, abs=3)
