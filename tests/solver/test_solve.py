"""The solver's verdicts: what it solves, what it proves impossible, and what it leaves open."""

import copy
import re
import tracemalloc
from pathlib import Path

import pytest
from mod_files import add_mod

from benchmarks.plain_search import Room
from nyango import (
    DIRECTIONS,
    Command,
    Leeway,
    Random,
    Solver,
    play_route,
    plugins,
    set_aside,
    solve,
)
from nyango.engine.modding.built_in import built_in_plugins
from nyango.engine.replay.hashing import fingerprint
from nyango.testing import Scenario, as_document, scenario
from nyango.testing.mod_under_test import ModUnderTest

NO_HOPS = {"yarn.hop_after": 0}
STILL = {"crow.speed": 0, "dog.speed": 0}
ROOM = {"enable": ["puzzles", "tracks"], "disable": ["clock", "churu", "nail"]}
SEALED = "######### #Po...o.# ######### #.....c.# #########"


def world(rows, set=None, **keys):
    return scenario("\n".join(rows.split()), set, **keys).world


def modded(home, rows, rest="", code=None, set=NO_HOPS):
    [bench] = ModUnderTest.all_at(add_mod(home, "extra", rest, code))
    return Scenario(as_document("\n".join(rows.split()), set), bench).world


def random_room(seed, pieces, width=5, height=4):
    cells = Random(seed).shuffled([*pieces.ljust(width * height, ".")])
    rows = ["".join(cells[at : at + width]) for at in range(0, len(cells), width)]
    return " ".join(f"#{row}#" for row in ["#" * width, *rows, "#" * width])


def clears(start, answer):
    played = copy.deepcopy(start)
    assert set_aside(played) == answer.set_aside
    for command in answer.commands:
        played.step(command)
    return played.outcome == "cleared"


@pytest.mark.parametrize(
    "pieces", ["Pooo#", "Poooss#", "PoozZ#s", "PoooZ", "Poozz~~@@>", "Pooo~v<@@s"]
)
def test_it_agrees_with_a_plain_search(pieces):
    solved = 0
    for seed in range(15):
        rows = random_room(seed, pieces)
        start = world(rows, NO_HOPS, **ROOM)
        answer = solve(start)
        assert answer.pushes == Room(rows.split()).fewest_pushes(), rows
        if answer.verdict == "solved":
            assert answer.fewest and clears(start, answer), rows
            solved += 1
    assert solved


def test_no_play_at_random_clears_what_is_impossible():
    proofs = set()
    for seed in range(60):
        rows = random_room(seed, ["Pooo###", "Poo#####zs", "Po#####cn"][seed % 3], 4, 4)
        start = world(rows, {"yarn.hop_after": seed % 2, "cat.lives": 9}, enable=["puzzles"])
        if (answer := solve(start, 50)).verdict == "impossible":
            proofs.add(answer.reason)
            random = Random(seed)
            for _ in range(600):
                pressed = random.choice([(), ("action",), ("action",), ("dash",)])
                for command in [Command(random.choice(DIRECTIONS), pressed)] * 3:
                    start.step(command)
            assert start.outcome != "cleared", rows
    assert proofs == {"out_of_reach", "exhausted"}


@pytest.mark.parametrize(
    ("rows", "changes", "verdict", "reason"),
    [
        (SEALED, NO_HOPS, "impossible", "out_of_reach"),
        (
            SEALED,
            {},
            "impossible",
            "out_of_reach",
        ),  # A ball may hop in, but none can push it there.
        (SEALED, {"impatience.after_ms": 5000}, "unknown", "moving_enemies"),
        (SEALED.replace("#.....c", "#oooo.c"), {}, "unknown", "no_route"),
        ("####### #Po...# #####s# #c....# #######", NO_HOPS, "unknown", "moving_enemies"),
        ("###### #o..o# #.P..# #o...# ######", NO_HOPS, "impossible", "out_of_reach"),
        ("###### #o..o# #.P..# #o...# ######", {}, "unknown", "no_route"),
        ("##### #Pnc# #####", STILL, "unknown", "unpredicted"),
        ("##### #Puc# #####", STILL, "unknown", "unpredicted"),
        ("##### #Psc# #####", STILL, "unknown", "no_route"),  # The sand may hide a nail.
        ("##### #Psc# #####", STILL | {"nail.drop_rate": 0}, "impossible", "out_of_reach"),
        ("###### #Po.c# ######", STILL | {"yarn.damage": 0}, "impossible", "out_of_reach"),
        ("######### #Po..oo.# #########", {"clock.limit_ms": 100}, "unknown", "unconfirmed"),
        ("######### #Po..oo.# #########", {"align.clears": False}, "impossible", "out_of_reach"),
        ("###### #Pooo# ######", {}, "solved", "fewest"),
    ],
)
def test_a_verdict_says_no_more_than_is_proved(rows, changes, verdict, reason):
    answer = solve(world(rows, changes), 200)
    assert (answer.verdict, answer.reason) == (verdict, reason)


def test_having_tried_everything_is_no_proof_if_the_cat_could_outrun_a_ball():
    rows = "####### #.....# #.....# #Po...# #..z..# #.....# #######"
    assert solve(world(rows, NO_HOPS, **ROOM)).reason == "exhausted"
    assert solve(world(rows, NO_HOPS | {"yarn.speed": 2}, **ROOM)).verdict == "unknown"


def test_a_tough_enemy_takes_as_many_pushes_as_the_settings_say():
    rows = "###### #Po.d# ######"
    for changes, pushes in (({}, 2), ({"dog.hp": 5, "yarn.damage": 2}, 3), ({"dog.hp": 1}, 1)):
        answer = solve(world(rows, STILL | changes))
        assert (answer.pushes, answer.ending, answer.set_aside) == (pushes, "wipeout", 0)


def test_moving_enemies_are_set_aside_and_it_says_so():
    start = world("######### #Po..oo.# #...c..d# #########")
    answer = solve(start)
    assert (answer.pushes, answer.set_aside, answer.words.key) == (1, 2, "solver.fewest_aside")
    assert clears(start, answer)


def test_to_set_aside_an_enemy_that_nothing_can_reach_is_no_solution():
    start = world("####### #Po..z# ####### #..c..# #######", NO_HOPS, **ROOM)
    assert solve(start).verdict == "impossible"


def test_a_boss_is_not_set_aside():
    start = world("######### #Po..oo.# #.......# #...G...# #########", enable=["giant_crow"])
    assert solve(start, 100).verdict == "unknown"


def test_a_line_of_four_is_no_solution_where_it_brings_churu():
    rows = "####### #oo.o.# #..o..# #..P..# #######"
    assert solve(world(rows, disable=["churu"])).pushes == 1
    assert solve(world(rows)).route != [((3, 2), "up")]


def test_the_cat_walks_through_an_enemy_only_where_it_must():
    start = world("########## #Pc.o..oo# ##########", STILL)
    assert clears(start, solve(start))
    assert solve(world("########## #Pc.o..oo# ##########", STILL | {"cat.lives": 1})).pushes is None


def test_a_piece_that_nothing_predicts_is_solved_by_playing():
    start = world("####### #Pb...# ####.c# #######", STILL, enable=["bomb_yarn"])
    answer = solve(start)
    assert (answer.pushes, answer.fewest) == (1, False) and clears(start, answer)


EXIT = """
[[tile]]
id = "exit"
glyph = "E"

[[rule]]
when = "enter"
if.thing = "exit"
then.clear = "exit"
"""


def test_a_written_rule_can_be_the_way_to_clear(home):
    start = modded(home, "###### #P.sE# ######", EXIT)
    answer = solve(start)
    assert (answer.pushes, answer.ending) == (1, "exit") and clears(start, answer)


@pytest.mark.parametrize(
    ("rest", "code", "verdict"),
    [
        (EXIT, None, "impossible"),  # There is no such tile on this board.
        ('[[rule]]\nwhen = "push"\nthen.points = 5', None, "impossible"),
        ('[[rule]]\nwhen = "timer"\nms = 50000\nthen.blast = 1', None, "unknown"),
        ('[[rule]]\nwhen = "stage_clear"\nthen.for_run.set."cat.speed" = 9', None, "unknown"),
        ("", "@hookimpl\ndef on_rest(world): ...", "unknown"),
        ("", "LEEWAY = Leeway('extra')\n@hookimpl\ndef on_rest(world): ...", "impossible"),
    ],
)
def test_impossible_holds_whatever_mods_do(home, rest, code, verdict):
    assert solve(modded(home, SEALED, rest, code), 100).verdict == verdict


def test_a_warp_leads_through_walls():
    rows = "####### #Po.@.# ####### #@..c.# #######"
    assert solve(world(rows, STILL, enable=["tracks"])).pushes == 1


def test_every_mechanic_that_can_change_a_board_declares_its_leeway():
    verbs = r"world\.(finish\(.cleared|(spawn|remove|set_tile|break_tile|place|hop|push|damage)\()"
    declaring = {
        plugin.id
        for plugin in built_in_plugins()
        if any(isinstance(each, Leeway) for each in plugin.declarations)
    }
    folder = Path(plugins.__file__).parent
    changing = {
        path.relative_to(folder).parts[0].removesuffix(".py")
        for path in folder.rglob("*.py")
        if re.search(verbs, path.read_text(encoding="utf-8"))
    }
    assert "yarn" in changing and changing <= declaring


KENNEL = "######### #.......# #......Z# #...#..z# #.......# #.o.o.#.# ##..P..## #########"


def test_slices_come_to_the_same_answer_and_leave_the_world_alone():
    start = world(KENNEL, NO_HOPS, **ROOM)
    before, solver = fingerprint(start), Solver(start)
    steps = next(count for count in range(1, 1000) if solver.step())
    assert steps > 5 and solver.answer == solver.step() == solve(start)
    assert fingerprint(start) == before
    for command in play_route(start, solver.answer.route):
        start.step(command)
    assert start.outcome == "cleared"


def test_with_too_little_effort_it_claims_no_par():
    answer = solve(world(KENNEL, NO_HOPS, **ROOM), effort=2)
    assert not answer.fewest and answer.verdict != "impossible"


def test_a_long_search_takes_little_memory():
    start = world(random_room(3, "Pooo" + "s" * 60 + "#" * 12, 14, 14), **ROOM)
    tracemalloc.start()
    answer = solve(start, 400)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert not answer.fewest and peak < 4_000_000


def test_a_large_board_is_solved_without_a_par():
    rows = random_room(3, "P" + "o" * 9 + "s" * 70, 14, 14)
    start = world(rows, **ROOM)
    answer = solve(start, 100)
    assert answer.verdict == "solved" and clears(start, answer)


@pytest.mark.parametrize("rows", [KENNEL, "####### #o.Z..# #P.o..# #.z.o.# #.....# #######"])
def test_following_hints_among_sleepers_takes_the_fewest_pushes(rows):
    start = world(rows, NO_HOPS, **ROOM)
    for _ in range(Room(rows.split()).fewest_pushes()):
        before = start.situation()
        push = next(filter(None, start.rules.hooks.find_hint(world=start)))
        for command in play_route(start, [push]):
            start.step(command)
        assert start.situation() != before
    assert start.outcome == "cleared"
