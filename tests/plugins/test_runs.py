"""What happens before, between and after stages."""

import pytest
from playing import NO_LOOT, RIGHT, STARTING, STILL, hold, items, statuses, ticks_until, walled

from nyango.engine.core.command import IDLE, Command
from nyango.engine.core.mode import Mode
from nyango.engine.core.settings import Change
from nyango.engine.grid.campaign import Campaign
from nyango.engine.grid.plan import StagePlan
from nyango.engine.modding.loading.catalogue import Catalogue
from nyango.engine.replay.hashing import fingerprint
from nyango.engine.replay.session import Session

WALK_AND_PUSH = Command(RIGHT, ("action",))
QUICK = STARTING | NO_LOOT | STILL | {"board.ready_ms": 0, "clock.points": 0}


def rules_without(*off, changes=None):
    edits = [Change(key, value) for key, value in (changes or {}).items()]
    return Catalogue().rules(dict.fromkeys(off, False), edits)


def campaign(*pictures):
    return Campaign("test", tuple(StagePlan(board=walled(picture)) for picture in pictures))


def begin(*pictures, changes=None):
    return Session.start(rules_without(changes=QUICK | (changes or {})), campaign(*pictures), 1)


def finish(session, command=WALK_AND_PUSH):
    """Plays the next stage to its end, and gives it."""
    stage = session.playable_stage()
    for _ in range(4000):
        session.step(command)
        if stage.outcome != "playing":
            return stage
    raise AssertionError("the stage did not end")


def test_nothing_moves_during_ready():
    world = begin("P.....c d......", changes={"board.ready_ms": 1000, "dog.speed": 2}).stage
    before = world.rows()
    for _ in range(60):
        world.step(Command(RIGHT, ("dash",)))
    assert (world.rows(), world.elapsed, world.cat.busy) == (before, 0, False)
    hold(world, 1, RIGHT)
    assert (world.elapsed, world.cat.busy) == (1, True)


@pytest.mark.parametrize(("first", "lives"), [("Pmo.c", 4), ("Pcoc", 2)])
def test_lives_and_score_carry_over(first, lives):
    session = begin(first + "oo", "Poc")
    score = finish(session).run.score
    second = session.playable_stage()
    assert (second.number, second.cat.hp, second.run.score) == (2, lives, score)
    assert score >= 1400
    finish(session)
    assert (session.run.outcome, session.run.score) == ("won", score + 3400)


def test_nail_churu_and_matatabi_do_not_carry_over():
    session = begin("Pnuao..c", "P.c")
    assert statuses(finish(session)) == {"nail", "churu", "matatabi"}
    second = session.playable_stage()
    assert statuses(second) == set()
    assert ticks_until(second, lambda: second.cat.hp == 2, Command(RIGHT)) == 19


def test_a_stage_is_the_same_however_the_last_one_went():
    def second_stage(first):
        session = begin(first, "Po.c")
        finish(session, Command(RIGHT, ("action", "dash")))
        session.run.score = 0
        return fingerprint(session.playable_stage())

    assert second_stage("Poc") == second_stage("Ps.a.nuo...cc")


def test_each_stage_pays_for_its_own_first_line_of_four():
    board = "....o. ....o. Po...# ....o. ...... ...... ......"
    session = begin(board + " .....c", board + " .....c")
    for _ in range(2):
        world = session.playable_stage()
        session.step(WALK_AND_PUSH)
        ticks_until(world, lambda world=world: "churu" in items(world))
        assert world.tally == {"four_line": 3000}
        world.after(0, type(world).finish, "cleared", "wipeout")
        session.step(IDLE)


@pytest.mark.parametrize(
    ("board", "changes"), [("Pkc", {"cat.lives": 1}), ("Pk", {"clock.limit_ms": 1000})]
)
def test_losing_a_stage_ends_the_run_even_with_a_koban(board, changes):
    session = begin(board, "Poc", changes=changes)
    assert finish(session).outcome == "lost"
    assert session.over
    assert (session.summary()["outcome"], session.summary()["stage"]) == ("lost", 1)


@pytest.mark.parametrize(
    ("boards", "expected"),
    [
        (["Poc", "Poc"], ["1", "2"]),
        (["Pkoc", "Poc"], ["1", "1bonus", "2"]),
        (["Pkkoc", "Poc"], ["1", "1bonus", "2"]),
        (["Poc", "Pkoc"], ["1", "2", "2bonus"]),
        (["Pkoc", "Pkoc"], ["1", "1bonus", "2", "2bonus"]),
        (["kPoc", "Poc"], ["1", "2"]),
    ],
)
def test_a_koban_unlocks_one_bonus_stage(boards, expected):
    session, played = begin(*boards), []
    while not session.over:
        stage = finish(session)
        played.append(f"{stage.number}{stage.plan.interlude}")
    assert (played, session.run.outcome) == (expected, "won")


def test_the_bonus_stage_lasts_twenty_seconds_and_cannot_be_lost():
    session = begin("Pkmoc", "Poc", changes={"clock.limit_ms": 2000})
    finish(session)
    bonus = session.playable_stage()
    assert bonus.enemies == []
    assert (finish(session, IDLE), bonus.outcome, bonus.tick) == (bonus, "cleared", 1200)
    assert session.playable_stage().cat.hp == 4


def test_bonus_treasure_lies_along_lanes_and_under_sand():
    session = begin("Pkoc", changes={"koban.gems": 12})
    finish(session)
    bonus = session.playable_stage()
    assert set(items(bonus)) == {"coin"}
    for cell in list(bonus.grid.cells_of(bonus.mask("diggable"))):
        bonus.break_tile(cell, bonus.cat)
        bonus.deliver()
    assert items(bonus).count("gem") == 12


@pytest.mark.parametrize(
    ("off", "warned"),
    [
        ("", False),
        ("wipeout", False),
        ("align", False),
        ("yarn", False),
        ("crow dog", False),
        ("yarn crow", True),
        ("align wipeout", True),
        ("yarn wipeout", True),
        ("yarn nail", True),
        ("yarn sand", True),
        ("align crow dog", True),
    ],
)
def test_rules_that_leave_no_way_to_clear_say_so(off, warned):
    rules = rules_without(*off.split())
    assert bool(rules.find(Mode, "town").warnings(rules)) is warned


def test_the_warning_names_the_stages_that_cannot_be_cleared():
    [warning] = campaign("Poc", "P.c", "Poo.o", "Po").warnings(rules_without("nail"))
    assert dict(warning.values) == {"stages": "2, 4"}


@pytest.mark.parametrize(
    ("off", "dropouts"),
    [("yarn", {"align", "churu"}), ("align", {"churu"}), ("dog", {"dog_dig"}), ("sand", set())],
)
def test_mechanics_drop_out_with_what_they_need(off, dropouts):
    assert set(rules_without(off).dropouts) == dropouts


def test_the_fixed_defaults():
    """The game's design settles these. The other numbers are there to be tuned."""
    fixed = {
        "board.width": 16,
        "board.height": 16,
        "board.drop_ms": 10_000,
        "board.blink_ms": 2000,
        "churu.invincible_ms": 7000,
        "crow.hp": 1,
        "dog.hp": 2,
        "nail.damage": 1,
        "nail.drop_rate": 0.20,
        "nail.scratch_ms": 200,
        "tree.reach": 2,
        "tree.spacing": 2,
        "tree.stun_ms": 1000,
    }
    values = rules_without().values(1)
    assert {key: values.value(key) for key in fixed} == fixed


@pytest.mark.parametrize(
    ("key", "row"),
    [
        ("sand.open_rate", [0.55, 0.50, 0.48, 0.46, 0.44]),
        ("yarn.fewest", [8, 7, 6, 6, 5]),
        ("yarn.most", [10, 9, 8, 8, 7]),
        ("yarn.lane", [3, 3, 4, 4, 4]),
        ("crow.count", [4, 6, 7, 8, 9]),
        ("dog.count", [0, 1, 2, 2, 3]),
    ],
)
def test_the_fixed_rows_of_the_stage_table(key, row):
    rules = rules_without()
    plans = enumerate(rules.find(Mode, "town").stages, 1)
    assert [rules.values(number, plan.changes).value(key) for number, plan in plans] == row
