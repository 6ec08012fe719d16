"""The daily run: its sameness, its table, its streak and its result."""

import json
import shutil
from datetime import date, timedelta

import pytest
from driver import Driver
from short_runs import DRILL, TAPS, begin, finish, install, kept, open_mode, play, records, told

from nyango import Command
from nyango.launcher import daily
from nyango.launcher.profiles.dailies import longest_streak, streak

DAY = date(2031, 3, 1)
TWISTS = '[[twist]]\nid = "long"\nadd = { "taps.ticks" = 2 }\n[[twist]]\nid = "plain"\n'


@pytest.fixture(autouse=True)
def set_day(monkeypatch):
    def set_to(offset):
        monkeypatch.setattr(daily, "today", lambda: DAY + timedelta(offset))

    set_to(0)
    return set_to


@pytest.fixture
def taps(home):
    install(home, TAPS | {"daily/taps.toml": TWISTS})


def opened(mode=None, *args):
    driver = open_mode(mode, *args) if mode else Driver(*args)
    driver.choose("title.daily")
    return driver


def start(driver):
    driver.choose("daily.play" if "Play today's run" in driver.labels() else "daily.again")
    return driver


def table(driver):
    rows = zip(driver.labels(), driver.screen._rows, strict=True)
    return [(label, int(row.value)) for label, row in rows if label.endswith("clear")]


def test_a_day_is_the_same_whatever_is_switched_on(nyango, set_day):
    plain = start(opened())
    nyango("mods", "enable", "twists", "giant_crow", "winter")
    nyango("mods", "disable", "tree")
    args = "--set", "cat.lives=7", "--difficulty", "tiger", "--disable", "dog", "--seed", 5
    modded = start(opened(None, *args))
    for driver in (plain, modded):
        driver.press("LEFT")
        driver.wait(4000)
    assert modded.session.hash() == plain.session.hash()
    assert modded.screen.rule_set.key == plain.screen.rule_set.key
    assert "winter" in modded.session.rules.plugins
    set_day(1)
    assert start(opened()).session.stage.rows() != plain.session.stage.rows()


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("wide", [False, True])
def test_every_twist_changes_the_town_and_has_its_words(set_day, language, wide):
    driver, seen = Driver("--lang", language, wide=wide), set()
    driver.choose("title.daily")
    runs = driver.screen._runs
    while (twist := runs.twist(daily.today())) not in seen:
        seen.add(twist)
        assert driver.game.say.find(f"daily_twist.{twist}") in driver.reads()
        assert driver.game.say.find(f"daily_twist_about.{twist}") in driver.reads()
        assert not driver.text_faults()
        run = runs.session(daily.today()).run
        keys = run.rules.schema
        assert any(run.setting(key) != runs.rules.values(1).value(key) for key in keys)
        assert not runs.mode.warnings(run.rules)
        set_day(len(seen))
        driver.wait(20)
    assert len(seen) % 7


def test_tries_have_a_table_of_their_own_and_verify(taps, home, nyango):
    driver = opened("taps")
    for points in (20, 50, 30):
        finish(start(driver), points)
    assert table(driver) == [(f"Try {n}: All clear", p) for n, p in ((2, 50), (3, 30), (1, 20))]
    assert start(driver).screen.best_before == 50
    assert not kept(home, "scores")
    assert not [top for top, _ in records(driver) if top.startswith("taps")]
    assert nyango("replay", kept(home, "daily")[0], "--verify", "--enable", "taps").status == 0
    listed = [json.loads(line) for line in nyango("records", "--json").out.splitlines()]
    assert [each["score"] for each in listed if each["table"] == "taps-2031-03-01"][:3] == [
        50,
        30,
        20,
    ]


def test_a_run_counts_for_the_day_on_which_it_began(taps, home, set_day, tmp_path):
    driver = start(opened("taps"))
    ticks = driver.session.run.setting("taps.ticks")
    play(driver, lambda stage: Command(), lambda driver: driver.session.ticks == 2).close()
    shutil.copy(save := kept(home, "saves")[0], tmp_path / "copy")
    set_day(1)
    for points in (10, 15):
        shutil.copy(tmp_path / "copy", save)
        driver = opened("taps")
        driver.choose("title.continue")
        assert driver.session.run.setting("taps.ticks") == ticks
        finish(driver, points)
    assert not table(driver)
    driver.choose("daily.day")
    driver.press("LEFT")
    assert table(driver) == [("Try 1: All clear", 15)]


def test_trying_again_after_midnight_plays_the_new_day(taps, set_day):
    driver = play(start(opened("taps")), lambda stage: Command())
    first = driver.session.run
    set_day(1)
    driver.wait(500)
    assert "Same boards" not in driver.labels()
    assert "New boards" not in driver.labels()
    driver.choose("result.retry")
    assert driver.screen._first.day == DAY + timedelta(1)
    assert {run.setting("taps.ticks") for run in (first, driver.session.run)} == {5, 7}


def test_a_clock_set_back_loses_no_day_and_no_streak(taps, set_day):
    driver = opened("taps")
    for offset in (0, 1, 2, 0):
        set_day(offset)
        driver.wait(20)
        finish(start(driver), 10 + offset)
    assert "Longest 3" in driver.reads()
    driver.click(*driver.screen._cells[DAY + timedelta(2)].centre)
    assert table(driver) == [("Try 1: All clear", 12)]
    driver.press("ESCAPE")
    assert driver.screen._rows[1].value == "3"


@pytest.mark.parametrize(
    ("played", "now", "longest"),
    [((), 0, 0), ((-2, -1), 2, 2), ((-1, 0), 2, 2), ((-4, -3, -2), 0, 3), ((0, 9, 10), 1, 2)],
)
def test_a_streak_lasts_until_a_whole_day_is_missed(played, now, longest):
    days = [DAY + timedelta(offset) for offset in played]
    assert (streak(days, DAY), longest_streak(days)) == (now, longest)


def test_the_result_shows_each_stage_and_the_streak(home, set_day):
    install(home, DRILL | {"daily/drill.toml": ""})
    driver = opened("drill")
    for offset in (0, 1):
        set_day(offset)
        play(start(driver)).wait(500)
        points = driver.session.run.score
        driver.choose("daily.copy")
        driver.choose("result.title")
    expected = f"drill daily 2031-03-02\n⭐⭐\n{points:,} points · try 1 · 2 days in a row"
    assert driver.clipboard == expected
    driver.clipboard = ""
    driver.choose("daily.copy")
    assert driver.clipboard == expected


def test_a_lost_towns_result_is_in_the_players_language():
    driver = Driver("--lang", "ja")
    driver.choose("title.daily")
    driver.choose("daily.play")
    driver.game.controls.input.command = lambda controls: Command(pressed=("action",))
    while driver.on == "PlayScreen":
        driver.game.update(100)
    driver.wait(500)
    driver.choose("daily.copy")
    heading, twist, picture, details = driver.clipboard.splitlines()
    assert heading.endswith("デイリー 2031-03-01")
    assert twist == driver.game.say.find(f"daily_twist.{driver.screen.play.recording.twist}")
    assert picture == "❌⬜⬜⬜⬜"
    assert details.endswith("点 · 1回目")


def test_it_reads_nothing_that_mods_have_stored(home):
    code = """
from nyango import hookimpl

@state
class Level:
    runs: int = 0

@hookimpl
def on_store(run, storage):
    storage.state(Level).runs += 1

@hookimpl
def on_run_start(run):
    run.score += 100 * run.stored(Level).runs
"""
    install(home, TAPS | {"plugin.py": TAPS["plugin.py"] + code, "daily/taps.toml": ""})
    driver = opened("taps")
    finish(start(driver), 5)
    assert start(driver).session.run.score == 0
    driver.screen.leave()
    driver.press("ESCAPE")
    begin(driver)
    assert driver.session.run.score == 100


def test_a_mode_without_the_file_offers_none(home):
    install(home, TAPS)
    assert "Daily run" not in open_mode("taps").labels()


@pytest.mark.parametrize("mistake", ['set = { "taps.tiks" = 1 }', 'disable = ["nothing"]', "x = 1"])
def test_a_mistake_in_the_file_is_named_with_its_line(home, nyango, mistake):
    folder = install(home, TAPS | {"daily/taps.toml": f'[[twist]]\nid = "a"\n{mistake}\n'})
    assert "taps.toml:3" in told(opened("taps"))
    result = nyango("mods", "check", folder, "--runs", 1)
    assert "taps.toml:3" in result.out + result.err


def test_stray_and_damaged_files_cost_no_other_try(taps, home):
    driver = opened("taps")
    for points in (20, 50):
        finish(start(driver), points)
    driver.close()
    worse, better = kept(home, "daily")
    shutil.copy(worse, worse.with_stem(f"{worse.stem} (conflicted copy)"))
    shutil.copy(worse, worse.with_name(worse.name.replace("-03-01", "-13-41")))
    better.write_bytes(b"junk")
    driver = opened("taps")
    assert table(driver) == [("Try 1: All clear", 20)]
    assert "damaged" in told(driver)
