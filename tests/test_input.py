"""Keys, pads and the pointer in play, and how play is paced."""

from itertools import pairwise
from types import SimpleNamespace

import pytest
from couch import FRAME_MS, Couch
from pyglet.event import EventDispatcher

from nyango import Box, Flash, Shake
from nyango.engine.shell.canvas import opening_size
from nyango.engine.shell.gamepads import Gamepads

OPEN_FIELD = ("--seed", 1, "--disable", "all", "--set", "board.ready_ms=0", "--enable", "dash")


def in_play(*args, **options):
    couch = Couch(*OPEN_FIELD, *args, **options)
    couch.choose("title.play")
    couch.choose("setup.anyway")
    return couch, couch.session.stage.cat, couch.session.stage.cat.cell


def hold(couch, name, ms):
    couch.game.press("keyboard", name)
    couch.wait(ms)
    couch.game.release("keyboard", name)
    couch.wait(300)


@pytest.mark.parametrize(
    ("keys", "way"),
    [("UP W", "up"), ("DOWN S", "down"), ("LEFT A", "left"), ("RIGHT D", "right")],
)
def test_arrows_and_wasd_walk_and_a_tap_shorter_than_a_tick_counts(keys, way):
    for key in keys.split():
        couch, cat, start = in_play()
        hold(couch, key, 0)
        assert (cat.facing, cat.cell.distance(start)) == (way, 1)


def test_a_press_shows_on_the_next_frame():
    couch, cat, _ = in_play()
    couch.game.press("keyboard", "LEFT")
    couch.wait(FRAME_MS)
    assert "cat.walk_left" in [getattr(each, "id", "") for each in couch.layers[1].drawables]
    assert cat.busy


def test_the_newer_of_two_held_directions_wins_until_it_is_let_go():
    couch, cat, _ = in_play()
    couch.game.press("keyboard", "LEFT")
    couch.wait(50)
    couch.game.press("keyboard", "UP")
    couch.wait(200)
    assert cat.facing == "up"
    couch.game.release("keyboard", "UP")
    couch.wait(200)
    assert cat.facing == "left"


def test_the_on_screen_stick_and_buttons_work_by_pointer():
    couch, cat, start = in_play()
    x, y = couch.game.canvas.stick
    couch.game.point("down", x, y)
    couch.game.point("drag", x + 80, y + 5)
    couch.wait(100)
    couch.game.point("up", x + 80, y)
    couch.wait(300)
    assert cat.cell == (start.x + 1, start.y)
    couch.click(x - 20, y)
    couch.wait(300)
    couch.click(*couch.game.canvas.buttons[1])
    couch.wait(400)
    assert cat.cell == (max(1, start.x - 3), start.y)


def test_losing_focus_pauses_and_lets_go_of_the_keys():
    couch, cat, _ = in_play()
    couch.game.press("keyboard", "LEFT")
    couch.wait(50)
    couch.game.lose_focus()
    ticks = couch.session.ticks
    couch.wait(1000)
    assert (couch.on, couch.session.ticks) == ("PauseScreen", ticks)
    couch.choose("pause.resume")
    couch.wait(400)
    assert not cat.busy


class Pad(EventDispatcher):
    """Sends the events that pyglet's Controller does."""

    def open(self):
        pass

    def send(self, event, *args):
        self.dispatch_event(event, self, *args)

    def lean(self, x, y):
        self.send("on_stick_motion", "leftstick", SimpleNamespace(x=x, y=y))


for name in ("button_press", "button_release", "stick_motion", "dpad_motion", "trigger_motion"):
    Pad.register_event_type(f"on_{name}")


def test_a_pad_works_once_plugged_in_and_pauses_when_pulled_out():
    couch, cat, start = in_play()
    pads, pad = Gamepads(couch.game), Pad()
    pads.on_connect(pad)
    pad.lean(0.2, 0.1)
    couch.wait(100)
    assert cat.cell == start
    pad.lean(0.3, 0.9)
    couch.wait(100)
    pad.lean(0, 0)
    couch.wait(300)
    assert cat.cell == (start.x, start.y - 1)
    pad.send("on_dpad_motion", SimpleNamespace(x=0, y=-1))
    couch.wait(100)
    pads.on_disconnect(pad)
    couch.wait(0)
    assert couch.on == "PauseScreen"
    assert "A: choose" in couch.reads()
    pads.on_connect(pad)
    pad.send("on_button_press", "a")
    couch.wait(400)
    assert (couch.on, cat.cell) == ("PlayScreen", start)


def test_prompts_name_the_device_in_use():
    couch = Couch()
    for device, phrase in (
        ("keyboard", "Space"),
        ("gamepad", "with A"),
        ("pointer", "the Paw button"),
    ):
        couch.choose("title.how_to", device)
        assert phrase in couch.reads()
        couch.game.pop()


def rebind(couch, action, key, device="keyboard"):
    couch.choose("title.options", device)
    couch.choose("options.controls", device)
    couch.choose(f"control.{action}", device)
    couch.press(key, device=device)
    couch.close()


def test_a_rebound_key_works_after_a_restart_and_leaves_its_old_action():
    rebind(Couch(), "left", "D")
    couch, cat, start = in_play()
    hold(couch, "D", 0)
    assert cat.cell == (start.x - 1, start.y)
    hold(couch, "RIGHT", 0)
    assert cat.cell == start


def test_taking_an_actions_only_button_swaps_the_two():
    rebind(Couch(), "dash", "a", "gamepad")
    buttons = Couch().game.bindings.names["gamepad"]
    assert (buttons["dash"], buttons["action"]) == (["a"], ["b"])


@pytest.mark.parametrize("hertz", [30, 60, 120, 144])
def test_the_game_runs_at_one_speed_and_moves_evenly_on_any_display(hertz):
    couch, _, _ = in_play("--set", "board.width=60")
    before, places = couch.session.ticks, []
    toward_the_middle = "LEFT" if couch.session.stage.cat.cell.x > 30 else "RIGHT"
    couch.game.press("keyboard", toward_the_middle)
    for _ in range(2 * hertz):
        couch.game.update(1000 / hertz)
        couch.wait(0)
        places += [
            each.x
            for each in couch.layers[1].drawables
            if getattr(each, "id", "").startswith("cat.")
        ]
    assert couch.session.ticks - before == pytest.approx(120, abs=1)
    steps = [abs(after - earlier) for earlier, after in pairwise(places[4:])]
    assert steps == pytest.approx([5 * 16 / hertz] * len(steps), rel=0.02)


def test_the_game_speed_option_scales_the_rules_time():
    couch, _, _ = in_play()
    couch.game.change_options(speed=50)
    before = couch.session.ticks
    couch.wait(2000)
    assert couch.session.ticks - before == pytest.approx(60, abs=1)


def flashes_and_shakes(**options):
    couch, _, _ = in_play()
    couch.game.change_options(**options)
    couch.wait(500)
    still, strengths, shaken = couch.layers[1].offset, [0], False
    for _ in range(60):
        couch.session.stage.cue(Flash("white"), Shake(3))
        couch.wait(FRAME_MS)
        boxes = [
            each for layer in couch.layers for each in layer.drawables if isinstance(each, Box)
        ]
        strengths.append(sum(box.alpha for box in boxes if box.colour == "white"))
        shaken |= couch.layers[1].offset != still
    return sum(after > before for before, after in pairwise(strengths)), shaken


def test_the_screen_flashes_three_times_a_second_at_most_and_not_at_all_if_asked():
    assert flashes_and_shakes() == (3, True)
    assert flashes_and_shakes(reduce_flash=True, reduce_shake=True) == (0, False)


@pytest.mark.parametrize(
    ("layout", "desktop", "size"),
    [
        ("auto", (1920, 1080), (540, 960)),
        ("auto", (1366, 768), (960, 540)),
        ("auto", (3840, 2160), (1080, 1920)),
        ("landscape", (1920, 1080), (1440, 810)),
        ("portrait", (1366, 768), (270, 480)),
    ],
)
def test_the_window_opens_in_portrait_where_twice_the_canvas_fits(layout, desktop, size):
    assert opening_size(layout, *desktop) == size
