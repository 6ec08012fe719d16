"""Watching a replay: pause, seek and speed."""

import pytest
from couch import FRAME_MS, Couch
from keeping import DRILL, amend, drill_command, install, kept, open_mode, play, told

from nyango.engine.shell.screens.watch import SKIP_TICKS


@pytest.fixture
def hashes(home):
    """Plays a run, and gives the state's hash at each tick."""
    install(home, DRILL)
    couch, found = open_mode("drill"), {}
    couch.screen._rows[0].activate()  # Choosing the row would let the first tick pass.

    def command(stage):
        found[couch.session.ticks] = couch.session.hash()
        return drill_command(stage)

    summary = play(couch, command).session.summary()
    couch.close()
    return found | {summary["ticks"]: summary["hash"]}


def watch(*args, wide=False):
    couch = Couch(*args, wide=wide)
    couch.choose("title.records")
    couch.press("LEFT", "DOWN", "ENTER")
    assert couch.on == "ReplayScreen"
    return couch


def settle(couch):
    while couch.screen._target is not None:
        couch.wait(FRAME_MS)
    return couch.session.ticks


def ticks_in(couch, frames):
    before = couch.session.ticks
    couch.wait(frames * FRAME_MS)
    return couch.session.ticks - before


def test_pause_and_speed(hashes):
    couch = watch()
    assert ticks_in(couch, 8) == 8
    couch.press("ENTER")
    assert ticks_in(couch, 8) == 0
    couch.press("UP", "ENTER")
    assert (ticks_in(couch, 8), "x2" in couch.reads()) == (16, True)
    couch.press(*["DOWN"] * 5)
    assert (ticks_in(couch, 8), "x0.25" in couch.reads()) == (2, True)
    assert couch.session.hash() == hashes[couch.session.ticks]
    couch.press("ESCAPE")
    assert couch.on == "RecordsScreen"


def test_seeking_either_way_shows_the_run_as_it_was(hashes):
    couch = watch()
    couch.press("ENTER")
    tick, last = couch.session.ticks, max(hashes)
    assert last > 2 * SKIP_TICKS + tick
    for key in ["RIGHT", "RIGHT", "LEFT", "RIGHT", *["RIGHT"] * 9, *["LEFT"] * 9, "RIGHT"]:
        couch.press(key)
        tick = min(max(tick + (SKIP_TICKS if key == "RIGHT" else -SKIP_TICKS), 0), last)
        assert settle(couch) == tick
        assert couch.session.hash() == hashes[tick]
    assert told(couch) == ""


@pytest.mark.parametrize(("language", "wide"), [("en", False), ("ja", True)])
def test_the_pointer_works_the_buttons_and_drags_the_bar(hashes, language, wide):
    couch = watch("--lang", language, wide=wide)
    assert couch.text_faults() == []
    bar, keys = couch.screen._bar(), couch.screen._keys()
    couch.click(*keys["confirm"].centre)
    couch.game.point("down", bar.right - 2, bar.y)
    couch.game.point("up", bar.x + bar.width / 2, bar.y + 40)
    middle = settle(couch)
    assert abs(middle - max(hashes) / 2) <= 1
    assert (ticks_in(couch, 5), couch.session.hash()) == (0, hashes[middle])
    couch.click(*keys["back"].centre)
    assert couch.on == "RecordsScreen"


def test_it_plays_through_every_stage_stops_and_can_start_again(hashes):
    couch = watch()
    couch.press("UP", "UP", "UP")
    assert "seek" in couch.reads()
    couch.wait(10_000)
    assert "seek" not in couch.reads()
    assert (couch.session.run.outcome, couch.session.ticks) == ("won", max(hashes))
    assert told(couch) == ""
    couch.press("ENTER")
    assert settle(couch) == 0
    assert ticks_in(couch, 2) == 16


def test_one_that_has_gone_astray_says_so(hashes, home):
    amend(kept(home, "replays")[0], lambda file: file["openings"][0][1].update(score=1))
    couch = watch()
    couch.press("UP", "UP", "UP")
    couch.wait(3000)
    assert "no longer plays out" in told(couch)
