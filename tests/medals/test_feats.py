"""Each of the game's medals is earned by a scripted feat, and not by one that falls short."""

from functools import cache

import attrs
import pytest

from nyango.bot.script import Hands, parse_step
from nyango.engine.core.mode import Mode
from nyango.engine.core.settings import Change
from nyango.engine.grid.plan import StagePlan
from nyango.engine.modding.loading.catalogue import Catalogue
from nyango.engine.replay.session import Session
from nyango.medals.book import game_book
from nyango.medals.checks import problems_of
from nyango.medals.feats import FeatReader
from nyango.medals.watcher import Watcher

STILL = {
    **dict.fromkeys(["crow.speed", "dog.speed", "board.ready_ms"], 0),
    **dict.fromkeys(["koban.drop_rate", "koban.heavy_drop_rate", "milk.drop_rate"], 0),
    **dict.fromkeys(["fishbone.drop_rate", "matatabi.drop_rate", "nail.drop_rate"], 0),
    "score_chain.window_ms": 3000,
    "koban.bonus_ms": 6000,
}
ROLL = "push right, wait 1000"
SLOW_ROLL = "wait 20000, " + ROLL
SPARE = "/#/#c#"
"""Walls in a crow, so that the stage goes on."""
WIPE = "#Po.c#", ROLL
LINE = "#Po.#/#..o#/#..o#" + SPARE, "push right, wait 4000"
BRUISED = "#Pc#/#.o#/#..#", "move right, move left, move down 2, move right, push up, wait 1000"
FOUR = "#..o#/#Po.#/#..o#/#..o#", ROLL
LATE = "#.o.#/#Po.#/#..o#/#..o#", "push right, wait 500, move up, " + ROLL
HOLD, IN_HOLD = "#.o.c#/#Po.##/#..o##/#..o##", "push right, wait 500, move up, " + ROLL
BULLRING = "#n#####/#P...c#"
KOBAN = "#kPo.c#", "move left, move right, " + ROLL
BONUS = None, "wait 7000"
RANKS = ("S", 10_000), ("A", 0)


def case(*stages, first=1, crowned=False, **settings):
    """Stages are a board and a script each. A setting's dot is written as two underscores."""
    return stages, first, crowned, {key.replace("__", "."): n for key, n in settings.items()}


def won(*last, **settings):
    return case(*[WIPE] * (5 - len(last)), *last, **settings)


def dig(count):
    return "#P" + "s" * count + "o.c#", "push right, move right, " * count + ROLL


def scratch(count):
    return "#P" + "nc" * count + "#" + SPARE, "move right, act, wait 400, move right, " * count


# Each medal's feat, and the nearest miss.
CASES = {
    "two_birds": (case(("#Po.cc#", ROLL)), case(WIPE)),
    "hat_trick": (case(("#Po.ccc#", ROLL)), case(("#Po.cc#", ROLL))),
    "strike": (case(("#Po.cccc#", ROLL)), case(("#Po.ccc#", ROLL))),
    "long_shot": (case(("#Po......c#", ROLL)), case(("#Po.....c#", ROLL))),
    "matador": (
        case(
            (BULLRING, "wait 300, move up, wait 450, act, wait 400"),
            crow__speed=4,
            crow__scatter_ms=0,
        ),
        case(scratch(1)),
    ),
    "neat_row": (case(LINE), case(WIPE)),
    "snack_time": (case(FOUR), case(LINE)),
    "latecomer": (case(LATE), case(FOUR)),
    "full_house": (case(("#..o#/#..o#/#Po.#/#..o#/#..o#", ROLL)), case(FOUR)),
    "sitting_ducks": (case((HOLD + SPARE, IN_HOLD)), case(WIPE)),
    "both_ways": (case((HOLD, IN_HOLD)), case((HOLD + SPARE, IN_HOLD + ", wait 3000"))),
    "shake_and_roll": (
        case(("##T###/##Poc#", "push up, " + ROLL)),
        case(("##T###/##Poc#", "push up, wait 1500, " + ROLL)),
    ),
    "windfall": (case(("###T###/#ccPcc#", "push up")), case(("###T####/#ccPc.c#", "push up"))),
    "excuse_me": (case(("#T##/#Pc#", "push up, move right")), case(("#T##/#Pc#", "move right"))),
    "underdog": (
        case(("#nPnd#", "move right, act, wait 400, move left 2, move right 2, act, wait 400")),
        case(scratch(1)),
    ),
    "sharp_claws": (case(scratch(3)), case(scratch(2))),
    "excavator": (case(dig(25)), case(dig(24))),
    "clean_paws": (case(WIPE, first=3), case(dig(1), first=3)),
    "tables_turned": (case(("#Pud...#", "move right 5")), case(("#Puc...#", "move right 5"))),
    "rampage": (case(("#Pucccccc#", "move right 7")), case(("#Pucccuccc#", "move right 8"))),
    "zoomies": (
        case(("#Pao.cc#", "move right, " + ROLL)),
        case(("#Pao.cc#", "move right, " + SLOW_ROLL)),
    ),
    "every_trick": (
        case(("#Pncuco.c#", "move right, act, wait 400, move right 3, " + ROLL)),
        case(("#Puco.c#", "move right 2, " + ROLL)),
    ),
    "saved_by_milk": (case(("#Pm#", "move right"), cat__lives=1), case(("#Pm#", "move right"))),
    "fat_cat": (case(("#Pmm#", "move right 2")), case(("#Pm#", "move right"))),
    "prospector": (case(("#P******#", "move right 6")), case(("#P*****#", "move right 5"))),
    "lucky_cat": (case(*[KOBAN, BONUS] * 3), case(*[KOBAN, BONUS] * 2, WIPE)),
    "clean_sweep": (case(WIPE), case(LINE)),
    "quick_paws": (case(WIPE), case((WIPE[0], SLOW_ROLL))),
    "by_a_whisker": (case((WIPE[0], SLOW_ROLL), clock__limit_ms=23_000), case(WIPE)),
    "dogs_first": (case(("#Po.dd#", ROLL), dog__hp=1), case(("#Po.cdd#", ROLL), dog__hp=1)),
    "peacemaker": (case(LINE, first=3), case(LINE, first=2)),
    "unruffled": (case(WIPE, first=3), case(BRUISED, first=3)),
    "night_owl": (won((WIPE[0], "wait 100")), case(*[WIPE] * 4)),
    "night_shadow": (case(WIPE, first=5), case(BRUISED, first=5)),
    "straight_to_the_top": (case(WIPE, crowned=True), case(WIPE)),
    "crown_collector": (
        case(("#Po.ccc#", ROLL), crowned=True),
        case(("#Po.cc#", ROLL), crowned=True),
    ),
    "town_hero": (won(), won((WIPE[0], "wait 61000"))),
    "top_cat": (won(), case(*[WIPE] * 4)),
    "ninth_life": (won(BRUISED, BRUISED), won(BRUISED)),
    "knitter": (case(*[LINE] * 5), case(WIPE, *[LINE] * 4)),
    "no_stragglers": (won(), won(LINE)),
    "gentle_soul": (case(*[LINE] * 5), case(*[LINE] * 4, WIPE)),
    "untouchable": (won(), won(BRUISED)),
    "home_for_tea": (won(), won(*[(WIPE[0], "wait 55000, " + ROLL)] * 3)),
    "tiger": (won(), case(WIPE)),
    "on_a_roll": (case(("#Po.cccc#", ROLL)), case(("#Po.ccc#", ROLL))),
    "unbroken": (case(("#Po." + "c" * 9 + "#", ROLL)), case(("#Po." + "c" * 8 + "#", ROLL))),
    "gold_star": (case(("#Po.cccc#", ROLL)), case(WIPE)),
    "legend": (case(*[("#Po.cccc#", ROLL)] * 5), won()),
}


@cache
def rules_with(settings):
    return Catalogue().rules({}, [Change(key, value) for key, value in settings])


def drawn(board):
    """Pads the rows of a board, which `/` parts, and puts a wall round it."""
    rows = board.split("/")
    width = max(map(len, rows))
    rows = [row.ljust(width, "#") for row in rows]
    return "\n".join(["#" * width] * ("T" not in rows[0]) + rows + ["#" * width])


def earned(stages, first, crowned, settings):
    rules = rules_with(tuple((STILL | settings).items()))
    plans = [StagePlan(board=drawn(board), ranks=RANKS) for board, _ in stages if board]
    plans = [plans[0]] * (first - 1) + plans + [plans[0]] * 5
    run_ranks = tuple((name, 5 * points) for name, points in RANKS)
    town = attrs.evolve(rules.find(Mode, "town"), stages=tuple(plans[:5]), ranks=run_ranks)
    book, session = game_book(), Session.start(rules, town, 1, first)
    reader = FeatReader(book, rules, town)
    statistics, medals = (
        [*map(reader.feat, each.values())] for each in (book.statistics, book.medals)
    )
    watcher = Watcher(statistics, medals, reader.readings, {})
    for _, script in stages:
        watcher.listen(stage := session.playable_stage())
        for enemy in stage.enemies if crowned else ():
            enemy.sprite = "crow_leader"
        for step in filter(None, script.split(", ")):
            for command in Hands().commands(stage, parse_step(step, rules)):
                if stage.outcome != "playing":
                    break
                session.step(command)
                watcher.hear()
    return watcher.reached


@pytest.mark.parametrize("medal", game_book().medals)
def test_a_medal_takes_its_feat(medal):
    feat, miss = CASES[medal]
    assert medal in earned(*feat)
    assert medal not in earned(*miss)


def test_the_games_own_rows_are_as_sound_as_a_mods_must_be():
    document = next(iter(game_book().medals.values())).document
    assert [str(each) for each in problems_of(document, "copy", rules_with(()))] == []
