"""Scenarios for held controls, and for modes that are written in code."""

import pytest
from driver import Driver
from mod_files import add_mod, write
from scenario_runs import scenario_with
from short_runs import TAPS, begin, install, kept

CHARGE = """
[[rule]]
when = "release"
if = { cause = "action" }
then = { points = "count" }

[[rule]]
when = "enter"
if = { by = "cat", holding = "action" }
then = { points = 10000 }
"""


def test_a_release_says_how_long_the_control_was_held(home):
    add_mod(home, "charge", CHARGE)
    play = scenario_with("charge", "#P...c#")
    assert play.play("hold action", "wait 500")["score"] == 0
    assert play.world.held_ms("action") == 500
    assert play.play("release action")["score"] == 517
    assert play.world.held_ms("action") is None


def test_the_quickest_tap_is_released_a_tick_later(home):
    add_mod(home, "charge", CHARGE)
    assert scenario_with("charge", "#P...c#").play("act", "wait 100")["score"] == 17


def test_a_control_stays_held_through_other_steps(home):
    add_mod(home, "charge", CHARGE)
    assert scenario_with("charge", "#P...c#").play("hold action", "move right 2")["score"] == 20000


def test_a_mods_control_keeps_its_step_where_a_step_has_its_name(home):
    rows = '[[control]]\nid = "hold"\n[[rule]]\nwhen = "press"\nthen = { points = 3 }'
    add_mod(home, "older", rows)
    assert scenario_with("older", "#P...c#").play("hold")["score"] == 3


def sim(nyango, home, text, *args):
    install(home, TAPS)
    file = write(home.parent, {"s.toml": f'mode = "taps"\n{text}'}) / "s.toml"
    return nyango("sim", file, "--enable", "taps", *args)


def test_a_coded_mode_takes_the_pointer_and_goes_from_stage_to_stage(nyango, home):
    text = """
        script = ["point 7 0", "wait 17", "lift", "wait 1000", "next", "point 100 0"]
        set = { "taps.stages" = 2 }
    """
    (result,) = sim(nyango, home, text, "--json").records
    assert (result["outcome"], result["stage"], result["score"]) == ("playing", 2, 114)
    assert len(result["state"]["Album"]["rolls"]) == 1


def test_a_wrong_expectation_of_a_coded_mode_fails(nyango, home):
    outcome = sim(nyango, home, 'script = ["wait 1000"]\nexpect.state.Album.rolls = []')
    assert outcome.status == 1
    assert 's.toml:3: expected state = {"Album": {"rolls": []}}, got' in outcome.err


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ('board = "#P#"', "s.toml:1: taps is not played on the grid"),
        ("expect.cat = [1, 1]", "s.toml:2: unknown result 'cat'"),
        ('script = ["next"]', "s.toml:2: `next` comes before the stage has ended"),
        ('script = ["hold acton"]', "did you mean 'action'"),
        ("stored.Albm = {}", "s.toml:2: unknown class 'Albm'; did you mean 'Album'"),
        ("stored.Album.rolls = 3", "Album has no field 'rolls' of that type"),
    ],
)
def test_mistakes_are_named(nyango, home, text, says):
    outcome = sim(nyango, home, text)
    assert (outcome.status, says in outcome.err) == (2, True), outcome.err


@pytest.mark.parametrize("ending", ["release", "pause"])
def test_a_key_is_held_until_it_comes_up_or_play_pauses_and_that_replays(nyango, home, ending):
    add_mod(home, "charge", CHARGE.partition("\n\n")[0])
    driver = begin(Driver("--enable", "charge", "--seed", 1, "--disable", "sand"))
    driver.wait(1600)
    driver.game.press("keyboard", "SPACE")
    driver.wait(500)
    if ending == "release":
        driver.game.release("keyboard", "SPACE")
    else:
        driver.press("ESCAPE", "ESCAPE")
    driver.wait(100)
    assert driver.session.stage.tally["bonus"] == 500
    driver.close()
    assert nyango("replay", kept(home, "saves")[0], "--verify").status == 0
