"""Charms together: cascades, their bounds, what a stage keeps, the HUD and the bot."""

import pytest
from invariants import check_places, check_plans
from wearing import code, loaded, picture_of, wearing

from nyango import (
    ACTION,
    Change,
    Command,
    Effect,
    Mode,
    Random,
    Run,
    Setup,
    Sound,
    StagePlan,
    ticks,
)
from nyango.engine.grid.campaign import build_world, lay_out
from nyango.engine.replay.hashing import fingerprint

CROWDED = {"crow.count": 5, "dog.count": 2, "dog.hp": 4, "cat.lives": 99, "patrol.waves.count": 9}


def deeds(world):
    return {each.charm.key: each.deeds for each in code().records(world.run)}


def street(charms, seed, changes):
    """A generated stage of a run that holds these charms."""
    run = Run(rules=loaded()[0].rules(), seed=seed)
    for charm in charms:
        code().take(run, charm)
    plan = StagePlan(changes=tuple(Change(*pair) for pair in changes.items()))
    setup = Setup.of(1, plan, run.rules)
    return build_world(run, setup, lay_out(run, setup))


def bot_plays(world, ms, skill="expert"):
    bot = world.rules.find(Mode, "town").bot(skill, "score", 1)
    while world.outcome == "playing" and world.tick < ticks(ms):
        world.step(bot(world))
        yield


def test_one_push_runs_through_four_charms_which_show_and_ring_in_turn():
    scenario = wearing(
        "comet,mallet,firesand,thunder,fan", "Po..#s.... ......c... .......... ........c."
    )
    world = scenario.world
    scenario.play("push right", "wait 1500")
    shown = [cue.sprite for cue in world.cues if isinstance(cue, Effect) and not cue.fade]
    icons = [name.partition(".")[2] for name in shown if name.startswith("patrol_charm.")]
    chimes = [cue.id[-1] for cue in world.cues if isinstance(cue, Sound) and cue.id[-1].isdigit()]
    assert icons == ["mallet", "firesand", "thunder", "fan", "thunder", "fan"]
    assert chimes == list("123344")
    assert not world.enemies
    assert code().longest_cascade(world.run) == 6
    assert [deeds(world)[name].get("felled") for name in ("firesand", "thunder")] == [1, 1]


@pytest.mark.parametrize(
    "names", ["scissors,boomerang,compass,mirror++", "scissors,wind_chime,broom"]
)
def test_charms_that_feed_each_other_for_ever_are_cut_off(names):
    scenario = wearing(names, "..ddddd " * 2 + "Poddddd " + "..ddddd " * 2, {"dog.hp": 99})
    world = scenario.world
    scenario.play("push right", "wait 6000")
    before = [enemy.hp for enemy in world.enemies]
    scenario.play("wait 2000")
    assert code().longest_cascade(world.run) == 24
    assert [enemy.hp for enemy in world.enemies] == before


def test_the_bottom_wall_lists_a_cascade_for_a_while():
    scenario = wearing("ram,firesand", "P.ss...")

    def listed():
        field = scenario.world.view(scenario.world.tick).field
        return [each.id for each in field if getattr(each, "id", "").startswith("patrol_charm.")]

    scenario.play("dash right", "wait 600")
    assert sorted(listed()) == ["patrol_charm.firesand"] * 2 + ["patrol_charm.ram"] * 2
    scenario.play("wait 2000")
    assert listed() == []


def test_the_last_defeat_of_a_stage_still_pays():
    purse = code().Charm(trigger="third_defeat", results=(("koban", 2),))
    world = street([purse], 1, {"crow.count": 3, "raccoon.count": 0})
    for enemy in world.enemies:
        world.damage(enemy, 1, "nail")
        world.deliver()
    assert (world.outcome, deeds(world)[purse.key]["koban"]) == ("cleared", 2)


def test_koban_cannot_be_farmed():
    scenario = wearing("beckoning_cat", "Pffffff")
    scenario.play("move right 6", "wait 400")
    assert deeds(scenario.world)["beckoning_cat"] == {"stages": 1, "used": 6, "koban": 4}


def test_a_ball_that_makes_a_line_does_not_roll_back():
    result = wearing("boomerang", "Poc.oo").play("push right", "wait 3500")
    assert result["outcome"] == "cleared"


@pytest.mark.parametrize("name", ["ram", "sickle", "feather"])
def test_a_safe_dash_that_ends_on_an_enemy_costs_nothing(name):
    assert wearing(name, "P..d").play("dash right", "wait 400")["lives"] == 3


def test_a_touch_hurts_again_once_the_shield_is_gone_and_defeats_mend_the_umbrella():
    scenario = wearing("umbrella++", "Pdo" + "c" * 9 + ".")
    assert scenario.play("move right", "wait 1500")["lives"] == 3
    assert scenario.play("wait 1000")["lives"] == 2
    scenario.play("push right", "wait 3000")
    assert (scenario.world.cat.hp, deeds(scenario.world)["umbrella"]["lives"]) == (2, 2)


def test_the_hud_shows_five_slots_lit_by_a_use_and_dim_while_resting():
    scenario = wearing("comet,handball", "P....")

    def slots():
        return next(each for each in scenario.world.view(0).hud if each.flashes)

    assert slots().icons == (
        "patrol_charm.comet",
        "patrol_charm.handball",
        *["patrol_pouch.empty"] * 3,
    )
    scenario.play("push right", "wait 100")
    assert slots().flashes[0] == 0 < slots().flashes[1]
    scenario.play("wait 1000")
    assert slots().flashes[1] < 0
    scenario.play("wait 3200")
    assert slots().flashes[1] == 0


@pytest.mark.parametrize("seed", range(1, 4))
def test_the_generators_route_makes_its_line_with_every_power_of_yarn(seed):
    names = ("boomerang", "compass", "broom", "spider", "basket")
    changes = {"crow.count": 0, "raccoon.count": 0, "bomb_yarn.count": 0}
    world = street([code().designed(name) for name in names], seed, changes)
    for cell, direction in world.layout.routes["three_route"]:
        behind = cell.step(direction.opposite)
        world.break_tile(behind)
        world.place(world.cat, behind)
        world.step(Command(direction, (ACTION.id,)))
        for _ in range(80):
            world.step(Command())
    for _ in range(ticks(3000)):
        world.step(Command())
    assert (world.outcome, world.ending) == ("cleared", "align")


@pytest.mark.parametrize("seed", range(1, 13))
def test_any_build_keeps_every_ball_adds_nothing_solid_and_plays_the_same_again(seed):
    def play():
        run = Run(rules=loaded()[0].rules(), seed=seed)
        charms = code().offer(run, Random(seed * 7919 << 40), 5, district=3)
        world = street(charms, seed, CROWDED)
        balls, solid = world.tagged("rollable"), world.solid_tiles
        for _ in bot_plays(world, 12_000, "expert" if seed % 2 else "random"):
            if world.tick % 10 == 0:
                check_places(world)
                check_plans(world)
        assert world.tagged("rollable") == balls
        assert not world.solid_tiles & ~solid
        world.view(world.tick)
        return fingerprint(world)

    assert play() == play()


def test_a_boss_is_not_moved_and_keeps_its_guard():
    scenario = wearing("clogs++,mirror++", "P...G....", {"giant_crow.speed": 0})
    boss = scenario.world.enemies[0]
    before = boss.cell, boss.hp - 1
    scenario.play("dash right", "wait 900")
    assert (boss.cell, boss.hp) == before


@pytest.mark.parametrize(
    ("name", "board", "deed"),
    [
        ("handball", "P.....c", "felled"),
        ("fishing_rod", "P..c.o", "felled"),
        ("sickle", "Pc.....", "felled"),
        ("conch", "P.c", "stuns"),
        ("acorn", "T..P.c", "felled"),
        ("firesand", "P..sc", "felled"),
        ("shovel", "Ps....c", "felled"),
        ("cat_paw", "TPd..", "hits"),
        ("corner", "P..... .o.... ....oo", "lines"),
        ("bridge", "P..... .o.... ...... .....o .....o", "lines"),
    ],
)
def test_the_bot_uses_a_charm_that_needs_using(name, board, deed):
    world = wearing(name, board).world
    for _ in bot_plays(world, 3000):
        pass
    assert deeds(world)[name].get(deed), picture_of(world)
