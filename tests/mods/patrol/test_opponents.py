"""The patrol's enemies and bosses: what beats each, and what every boss fight promises."""

from functools import cache
from importlib import import_module

import pytest
from driver import Driver

from nyango import Command, Run, Setup, Sprite, Stage, ticks
from nyango.app.teaching.demonstration import Demonstration, demonstration_file
from nyango.engine.assets.library import Library
from nyango.engine.core.settings import Change
from nyango.engine.grid.campaign import build_world, lay_out
from nyango.engine.modding.loading.catalogue import Catalogue
from nyango.testing import scenario

NO_DROPS = ["fishbone", "koban", "matatabi", "milk"]
BOSSES = ["sumo", "giant_crow", "fox"]
HELD_STILL = {"patrol.sumo.speed": 0, "patrol.fox.speed": 0, "patrol.boss.balls": 0}


def on(board, settings=None):
    rows = "\n".join(board.split())
    return scenario(rows, settings, enable=["patrol"], disable=NO_DROPS)


def kinds_in(world):
    return [enemy.kind.id for enemy in world.enemies]


def marked(world):
    sprites = (each for each in world.view(world.tick).field if isinstance(each, Sprite))
    return {(each.x // 16, each.y // 16) for each in sprites if each.id == "giant_crow_fx.danger"}


@cache
def rules_and_arenas():
    rules = Catalogue().rules({"patrol": True})
    streets = import_module("nyango_mods.patrol.run.streets")
    bosses = rules.table(streets.Boss).items()
    return rules, {name: streets.arena_of(rules, boss) for name, boss in bosses}


def arena(name, settings=None, off=(), seed=1):
    rules, arenas = rules_and_arenas()
    run = Run(rules=rules, seed=seed)
    changes = arenas[name].changes + tuple(Change(*pair) for pair in (settings or {}).items())
    setup = Setup(1, arenas[name], rules.without(off), rules.values(1, changes))
    return build_world(run, setup, lay_out(run, setup))


def bot_fights(world, seconds=400):
    bot = world.rules.hooks.make_bot(skill="expert", goal="score", seed=1)
    while world.outcome == "playing" and world.tick < ticks(seconds * 1000):
        world.step(bot(world))
    return world


def wait(world: Stage, ms):
    for _ in range(ticks(ms)):
        world.step(Command())


@pytest.mark.parametrize(
    ("lane", "survives"), [("ot...", False), ("o.t..", False), ("o..t.", True)]
)
def test_a_toad_jumps_a_ball_only_from_afar(lane, survives):
    game = on(f"######## #P{lane}# ########", {"patrol.toad.speed": 0})
    game.play("push right", "wait 800")
    assert kinds_in(game.world) == ["patrol_toad"] * survives
    assert game.world.cat.hp == 3


def test_a_stunned_toad_cannot_jump():
    game = on("######### #Po....t# #########", {"patrol.toad.speed": 0})
    game.world.stun(game.world.enemies[0], 2000)
    assert game.play("push right", "wait 800")["outcome"] == "cleared"


@pytest.mark.parametrize(("step", "lives"), [("wait 1", 2), ("move down", 3)])
def test_a_toads_tongue_hurts_a_cat_that_stays(step, lives):
    game = on("####### #P..t.# #.....# #######")
    assert game.play("wait 300", step, "wait 450")["lives"] == lives


def test_a_daruma_runs_only_behind_the_cats_back():
    game = on("############## #.P.........D# ##############")
    [daruma] = game.world.enemies
    game.play("move right", "wait 2000")
    assert daruma.cell == (12, 1)
    game.play("move left", "wait 200")
    assert daruma.cell == (12, 1), "it rocks first"
    game.play("wait 900", "move right", "wait 200")
    stopped = daruma.cell
    game.play("wait 2000")
    assert daruma.cell == stopped != (12, 1)


def test_a_mole_is_safe_until_a_stun_brings_it_up():
    game = on("##T#### #Po.e.# #######", {"patrol.mole.speed": 0})
    game.play("push right", "wait 500")
    assert kinds_in(game.world) == ["patrol_mole"]
    assert game.play("move right", "push up", "wait 200", "push right", "wait 400")["score"] >= 900


@pytest.mark.parametrize(("step", "lives"), [("move down", 2), ("move down 2", 3)])
def test_a_mole_digs_through_sand_and_comes_up_where_the_cat_was(step, lives):
    game = on("######## #P..s.e# #...#### #...#### ########")
    game.play("wait 1400", step, "wait 700")
    game.expect(lives=lives, enemies=[{"at": [1, 1], "stunned": True}])


@pytest.mark.parametrize(("row", "shielded"), [("....L...", True), (".......L", False)])
def test_a_lantern_shields_those_in_its_light(row, shielded):
    game = on(
        f"########## #Po.c....# #{row}# ##########", {"crow.speed": 0, "patrol.lantern.speed": 0}
    )
    game.play("push right", "wait 500")
    assert ("crow" in kinds_in(game.world)) == shielded


def test_a_stun_puts_a_lantern_out_and_none_shields_another():
    world = on("####### #P.cLL# #######").world
    crow, first, second = world.enemies
    assert world.damage(first, 1, "test")
    world.stun(second, 500)
    assert world.damage(crow, 1, "test")


def test_the_sumo_stops_yarn_only_from_in_front():
    game = on("####### #..Y.o# #..o..# #..P..# #######", HELD_STILL)
    [boss] = game.world.enemies
    game.play("push up", "wait 400")
    assert boss.hp == 12
    game = on("####### #Po.Y.# #######", HELD_STILL)
    game.play("push right", "wait 400")
    game.expect(enemies=[{"hp": 11}])


@pytest.mark.parametrize(("steps", "lives"), [(1, 2), (2, 3)])
def test_a_charge_is_three_cells_wide_and_leaves_a_ball_behind_the_dizzy_sumo(steps, lives):
    game = on(
        "########### #..P.s...Y# #.........# #.........# #.......o.# ###########",
        {"patrol.sumo.calm_ms": 0, "patrol.boss.balls": 0},
    )
    game.play("wait 100", f"move down {steps}", "wait 2300")
    game.expect(lives=lives, enemies=[{"at": [1, 1], "stunned": True}])
    assert game.world.rows()[1] == "#Y...o....#"


def test_a_double_bursts_for_nothing_and_a_hit_on_the_fox_dispels_the_rest():
    game = on("########## #Po.j..F.# #...j....# ##########", HELD_STILL)
    game.play("push right", "wait 150")
    game.expect(score=0, enemies=[{"kind": "patrol_fox", "hp": 12}, {"kind": "patrol_double"}])
    game.play("wait 400")
    game.expect(enemies=[{"kind": "patrol_fox", "hp": 11}])


def test_the_fox_gains_a_double_with_each_phase():
    world, seen = arena("fox", {"cat.lives": 99}), set()
    [fox] = world.enemies
    while fox.hp > 2:
        wait(world, 4000)
        seen.add((fox.sprite, kinds_in(world).count("patrol_double")))
        assert world.damage(fox, 2, "test")
    assert seen == {("patrol_fox", 1), ("patrol_fox_2", 2), ("patrol_fox_3", 3)}
    assert kinds_in(world).count("patrol_wisp") == 3


@pytest.mark.parametrize("name", BOSSES)
def test_a_cascade_takes_two_hit_points_and_one_short_stun(name):
    world = arena(name)
    [boss] = world.enemies
    full = boss.hp
    for _ in range(ticks(1500)):
        for _ in range(5):
            world.damage(boss, 99, "test")
            world.stun(boss, 60_000, "test")
        world.step(Command())
    assert (boss.hp, world.is_stunned(boss)) == (full - 2, False)


def test_the_giant_crow_has_no_such_limits_outside_its_arena():
    world = on("###### #P..G# ######").world
    world.damage(world.enemies[0], 5, "test")
    world.stun(world.enemies[0], 9000)
    assert (world.enemies[0].hp, world.enemies[0].stunned_until) == (4, ticks(9000))


def test_a_line_wounds_a_boss_and_clears_nothing():
    game = on("######### #Po..oo## #.......# #.......# #......F# #########", HELD_STILL)
    game.play("push right", "wait 4000")
    game.expect(outcome="playing", enemies=[{"hp": 10}])


@pytest.mark.parametrize("name", ["sumo", "fox"])
@pytest.mark.parametrize("wounds", [0, 4, 8])
def test_every_attack_is_marked_400_ms_ahead(name, wounds):
    """At the shortest warning, a cat that stands still is hurt only by that or by a touch."""
    world = arena(
        name,
        {
            "cat.lives": 99,
            "cat.grace_ms": 0,
            f"patrol.{name}.warning_ms": 400,
            "patrol.fox.wisps": 0,
        },
    )
    [boss] = world.enemies
    boss.hp -= wounds - 1
    world.damage(boss, 1, "test")
    since, warned = None, []
    for _ in range(ticks(12_000)):
        if boss.cell.distance(world.cat.cell) <= 1 and not since:
            world.place(world.cat, world.fresh_cell(world.cat, world.random("test")))
        lives = world.cat.hp
        world.step(Command())
        if world.cat.hp < lives and not world.touching:
            warned.append(world.tick - (since or world.tick))
        since = (since or world.tick) if world.cat.cell in marked(world) else None
    assert warned
    assert min(warned) >= ticks(400)


@pytest.mark.parametrize("name", BOSSES)
def test_lost_yarn_is_replaced(name):
    world = arena(name, {"cat.lives": 99})
    for ball in world.tagged("rollable"):
        world.remove(ball)
    wait(world, 7000)
    assert len(world.tagged("rollable")) >= 4


@pytest.mark.parametrize("name", BOSSES)
@pytest.mark.parametrize("off", [("tree", "clock"), ("yarn", "nail", "tree", "clock", "wipeout")])
def test_the_bot_beats_each_boss_whatever_is_switched_off(name, off):
    key = name if name == "giant_crow" else f"patrol.{name}"
    world = bot_fights(arena(name, {f"{key}.hp": 3, "cat.lives": 9}, off))
    assert (world.outcome, world.ending) == ("cleared", key.replace(".", "_"))


@pytest.mark.parametrize(
    ("board", "settings"),
    [("#Po...t#", {"patrol.toad.speed": 0}), ("#Po..e.#", {"patrol.mole.speed": 0})],
)
def test_the_bot_holds_a_shot_that_would_come_to_nothing(board, settings):
    def first_command(rows):
        world = on(f"######## {rows} ########", settings | {"crow.speed": 0}).world
        return world.rules.hooks.make_bot(skill="expert", goal="score", seed=1)(world)

    assert not first_command(board).pressed
    assert first_command(board.replace("t", "c").replace("e", "c")).pressed


SHOWS = {
    "toad": lambda w: not w.enemies and w.cat.pushes == 2,
    "daruma": lambda w: not w.enemies,
    "mole": lambda w: not w.enemies,
    "lantern": lambda w: not w.enemies and w.cat.pushes == 3,
    "sumo": lambda w: [boss.hp for boss in w.enemies] == [11],
    "fox": lambda w: [boss.hp for boss in w.enemies] == [11] and w.cat.pushes == 2,
    "boss": lambda w: [boss.hp for boss in w.enemies] == [11],
}


@pytest.mark.parametrize("name", SHOWS)
def test_each_demonstration_shows_the_answer(name):
    rules, _ = rules_and_arenas()
    path = demonstration_file(Library.of(rules), f"patrol.{name}")
    shown = Demonstration(path, f"patrol.{name}", rules, rules.values(0))
    while not shown.is_over:
        shown.step()
    assert SHOWS[name](shown.world), shown.world.rows()
    assert not shown.world.harms


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("wide", [False, True])
def test_each_page_of_how_to_play_fits(language, wide):
    driver = Driver("--enable", "patrol", "--mode", "patrol", "--lang", language, wide=wide)
    driver.choose("title.how_to")
    for name in SHOWS:
        driver.choose(f"patrol.{name}.name")
        assert driver.screen.showcase.shown
        assert not driver.text_faults(), name
