"""What a player sees and hears of the charms."""

import pytest
from wearing import wearing

from nyango import Effect, Sound, Sprite


def gauge(scenario):
    world = scenario.world
    return next(each for each in world.view(world.tick).hud if each.flashes).gauges[0]


def effects(scenario, clip):
    """The cells on which a clip has been played, with the rest of its name."""
    cues = (cue for cue in scenario.world.cues if isinstance(cue, Effect) and clip in cue.sprite)
    return {(cue.x // 16, cue.y // 16): cue.sprite.partition(clip)[2] for cue in cues}


def test_a_gauge_fills_as_a_charm_counts():
    scenario = wearing("antlion", "Psss.")
    seen = [gauge(scenario)]
    for _ in range(3):
        scenario.play("push right", "move right", "wait 100")
        seen.append(gauge(scenario))
    assert seen == [0, 0.5, 1, 0]


def test_a_gauge_fills_as_a_charm_rests_and_then_goes():
    scenario = wearing("conch", "P....")
    assert gauge(scenario) is None
    scenario.play("push right", "wait 500")
    early = gauge(scenario)
    scenario.play("wait 1000")
    assert 0 < early < gauge(scenario) < 1
    scenario.play("wait 9000")
    assert gauge(scenario) is None


def test_a_gauge_fills_as_the_umbrella_is_mended():
    scenario = wearing("umbrella", "Pdoccc.")
    scenario.play("move right", "wait 100")
    assert gauge(scenario) == 0
    scenario.play("push right", "wait 1000")
    assert 0 < gauge(scenario) < 1


def test_a_blast_is_not_drawn_over_the_cat():
    scenario = wearing("firesand", "Ps.")
    scenario.play("push right", "wait 100")
    assert effects(scenario, "fx.fire").keys() == {(2, 1), (3, 1)}


@pytest.mark.parametrize(
    ("name", "script", "way"),
    [("whirlpool", "push right", "right"), ("clogs", "dash down", "left")],
)
def test_a_gust_points_the_way_that_enemies_go(name, script, way):
    scenario = wearing(name, "..Po. .....")
    scenario.play(script, "wait 800")
    assert effects(scenario, "gust_")[2, 2] == way


def test_a_stun_of_the_whole_board_rings_a_gong():
    scenario = wearing("temple_bell", "TP......d")
    scenario.play("push left", "wait 100")
    assert Sound("patrol_charm_gong") in scenario.world.cues
    assert (9, 1) in effects(scenario, "daze")


@pytest.mark.parametrize(
    ("name", "board", "script", "clip"),
    [
        ("iron_ball", "Po....", ["wait 100"], "studs"),
        ("broom", "Po........", ["push right", "wait 100"], "sweep_right"),
        ("cat_paw", "TPd", ["push left"], "paw"),
    ],
)
def test_a_power_marks_what_it_changes(name, board, script, clip):
    def is_marked(names):
        scenario = wearing(names, board)
        scenario.play(*script)
        field = scenario.world.view(scenario.world.tick).field
        return f"patrol_charm_fx.{clip}" in [each.id for each in field if isinstance(each, Sprite)]

    assert is_marked(name)
    assert not is_marked("comet")
