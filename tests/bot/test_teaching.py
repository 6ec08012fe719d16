"""Plugins teach the bot through hooks, and tags stand in where no hook names a thing."""

import pytest

from nyango import Command, Mode, ticks
from nyango.bot.skills import SKILL_LEVELS
from nyango.engine.modding.loading.catalogue import Catalogue
from nyango.engine.replay.session import Session
from nyango.launcher.launcher import Launcher
from nyango.testing import Scenario, as_document, scenario

TOWN = Catalogue().rules({}, []).find(Mode, "town")
FUNFAIR = """
from nyango import (
    Ability, Cell, Control, Danger, Item, Tile, Worth, hookimpl, setting, settings, state
)

EMBERS = Tile("embers", glyph="E")
GONG = Tile("gong", glyph="O", tags={"solid"})
TOY = Item("toy", glyph="y")
JUNK = Item("junk", glyph="j", tags={"prize"})
HISS = Control("hiss", keys=("C",))

@settings
class Settings:
    hot_from: int = setting(0, "The tick on which embers start to glow and burn.")
    hot_until: int = setting(0, "The tick on which they go out; 0 for never.")

@state
class Used:
    hiss: bool = False
    gong: bool = False

def is_hot(world):
    config = world.settings(Settings)
    return config.hot_from <= world.tick <= (config.hot_until or world.tick)

@hookimpl
def on_enter(world, actor, cell):
    if actor is world.cat and world.tiles[cell] is EMBERS and is_hot(world):
        world.damage(actor, 1, "embers")

@hookimpl
def on_pickup(world, item):
    world.award(1, item.id)

@hookimpl
def on_pushed(world, kind):
    if kind is GONG:
        world.state(Used).gong = True
        world.award(1, "gong")

@hookimpl
def on_control(world, control):
    if control != HISS.id:
        return None
    world.state(Used).hiss = True
    for enemy in world.enemies:
        if world.cat.cell.within(3, enemy.cell):
            world.stun(enemy, 60_000)
    return True

@hookimpl
def bot_dangers(world):
    if is_hot(world):
        cells = [cell for cell, tile in world.tiles.items() if tile is EMBERS]
        off_the_board = Cell(-5, 99)
        yield Danger([*cells, off_the_board], 0, world.settings(Settings).hot_until or None)

@hookimpl
def bot_worth(world):
    gongs = [cell for cell, tile in world.tiles.items() if tile is GONG]
    worth = {TOY: Worth(2000), JUNK: Worth(0)}
    return worth if world.state(Used).gong else worth | dict.fromkeys(gongs, Worth(900))

@hookimpl
def bot_abilities(world):
    return {HISS: None if world.state(Used).hiss else Ability("stun", 3)}
"""


def play(world, length, skill="expert"):
    """Lets the bot play, and returns its commands."""
    bot, commands = TOWN.bot(skill, "score", 1), []
    while world.outcome == "playing" and len(commands) < length:
        commands.append(bot(world))
        world.step(commands[-1])
    return commands


def walled(picture):
    rows = picture.split()
    edge = "#" * (len(rows[0]) + 2)
    return "\n".join([edge, *(f"#{row}#" for row in rows), edge])


def forget(world, *hooks):
    """Keeps the answers to these hooks from the bot."""
    for hook in hooks:
        del world.rules.heard[hook]
        world.rules.direct[hook] = lambda *_: []


def write_mod(home, code):
    folder = home / "mods" / "funfair"
    folder.mkdir(parents=True)
    (folder / "mod.toml").write_text('id = "funfair"\nname = "Funfair"\nversion = "1.0.0"\n')
    (folder / "plugin.py").write_text(code)


@pytest.fixture
def funfair(home):
    write_mod(home, FUNFAIR)

    def world(picture, changes=None):
        document = as_document(walled(picture), changes, enable=["funfair"], disable=["dash"])
        return Scenario(document, Launcher(home)).world

    return world


@pytest.mark.parametrize("told", [True, False])
@pytest.mark.parametrize("skill", ["casual", "expert"])
@pytest.mark.parametrize("hp", [9, 5], ids=["stomps", "volleys"])
def test_it_dodges_the_giant_crows_marked_cells(hp, skill, told):
    picture = "G........... " + "............ " * 4 + "....P....... " + "............ " * 4
    changes = {"giant_crow.speed": 0.01, "giant_crow.calm_ms": 0, "cat.lives": 50}
    world = scenario(walled(picture), changes, enable=["giant_crow"]).world
    [boss] = world.enemies
    world.damage(boss, 9 - hp, "test")
    world.stun(boss, 100)
    if not told:
        forget(world, "bot_dangers")
    play(world, ticks(20_000), skill)
    assert world.harms == {} if told else world.harms["giant_crow"] >= 2


def lit_bomb(hurts_cat):
    """The bomb is against the wall, so it stays beside the cat, as do the fish bones."""
    changes = {"bomb_yarn.hurts_cat": hurts_cat, "bomb_yarn.fuse_ms": 900}
    game = scenario(walled("......f .....Pb ......f"), changes, enable=["bomb_yarn"])
    game.play("push right")
    return game.world


@pytest.mark.parametrize("told", [True, False])
@pytest.mark.parametrize("skill", ["casual", "expert"])
def test_it_keeps_clear_of_a_lit_bomb(skill, told):
    world = lit_bomb(hurts_cat=True)
    if not told:
        forget(world, "bot_dangers")
    play(world, ticks(1000), skill)
    assert world.harms == ({} if told else {"bomb_yarn": 1})


def test_it_ignores_a_harmless_blast():
    untold = lit_bomb(hurts_cat=False)
    forget(untold, "bot_dangers")
    assert play(lit_bomb(hurts_cat=False), 60) == play(untold, 60)


@pytest.mark.parametrize("told", [True, False])
def test_a_mod_teaches_it_a_danger(funfair, told):
    world = funfair("P..E..f ...E... .......")
    if not told:
        forget(world, "bot_dangers")
    play(world, 200)
    assert (world.tally, world.harms) == (
        {"items": 500, "fishbone": 1},
        {} if told else {"embers": 1},
    )


def test_it_waits_for_a_danger_to_end(funfair):
    world = funfair("P..E..f", {"funfair.hot_until": 150})
    play(world, 300)
    assert (world.tally["items"], world.harms) == (500, {})


@pytest.mark.parametrize("skill", SKILL_LEVELS)
def test_it_learns_of_a_danger_one_reaction_time_late(funfair, skill):
    def commands(hot_from):
        return play(funfair("P" + "." * 12 + "Ef", {"funfair.hot_from": hot_from}), 120, skill)

    warned, unwarned = commands(30), commands(9999)
    reacts = 30 + ticks(SKILL_LEVELS[skill].reaction_ms)
    assert warned[:reacts] == unwarned[:reacts]
    assert warned[: reacts + 20] != unwarned[: reacts + 20]


def test_a_mod_teaches_it_a_prize(funfair):
    world = funfair("jf.P....y")
    play(world, 400)
    assert list(world.tally)[:2] == ["toy", "fishbone"]
    assert "junk" not in world.tally


def test_a_mod_teaches_it_a_cell_to_push(funfair):
    world = funfair("P..... .....O")
    play(world, 300)
    assert world.tally == {"gong": 1}


def test_a_mod_teaches_it_a_control(funfair):
    world = funfair("P......d")
    commands = play(world, 300)
    assert commands.count(Command(pressed=("hiss",))) == 1
    assert world.is_stunned(world.enemies[0])
    assert world.harms == {}


def test_it_dashes_as_far_as_the_dash_goes():
    world = scenario(walled("P....f.."), {"dash.cells": 5}).world
    assert next(command for command in play(world, 60) if command.direction).pressed == ("dash",)


def test_a_wrong_answer_is_the_mods_fault(nyango, home):
    code = "from nyango import *\n@hookimpl\ndef bot_worth(world): return {world.cat.cell: 500}"
    write_mod(home, code)
    outcome = nyango("bot", "--enable", "funfair", "--stage", 5, "--seed", 1, "--json")
    assert outcome.records[0]["dropped"] == ["funfair"]
    assert "bot_worth returned" in outcome.err


@pytest.mark.parametrize("seed", range(3))
def test_tags_alone_tell_it_what_the_standard_mechanics_do(seed):
    # By its tag alone, a crow that is startled looks like one that is about to charge.
    rules = Catalogue().rules({"habits": False}, [])
    told, untold = (Session.start(rules, TOWN, seed=seed, stage=4).stage for _ in range(2))
    forget(untold, "bot_charges", "bot_worth", "bot_abilities")
    assert play(told, 2000, "casual") == play(untold, 2000, "casual")


@pytest.mark.parametrize("advised", [True, False])
def test_it_waits_by_a_tree_when_a_swarm_is_about_to_dive(advised):
    board = "############\nT....P.....#\n#..........#\n#.......ccc#\n############"
    changes = {"swarm.least": 3, "swarm.entrance_ms": 1, "swarm.call_ms": 9000}
    world = scenario(board, changes).world
    if not advised:
        forget(world, "bot_advice")
    play(world, 120)
    assert (world.cat.cell == (1, 1)) == advised
