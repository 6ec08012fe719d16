"""Difficulties, ranks, the HUD's goal, the report and practice, as a player meets them."""

import shutil

import pytest
from driver import Driver
from levels import LEVELS, pushing
from short_runs import amend, begin, install, kept, load, open_mode, play, records, settled

from nyango import Mode
from nyango.testing import Scenario, as_document

COUNTING = """
from nyango import hookimpl, state

@state
class Count:
    runs: int = 0

@hookimpl
def on_store(storage):
    storage.state(Count).runs += 1
"""


@pytest.fixture(autouse=True)
def levels(home):
    return install(home, LEVELS)


def until(driver, screen, stage=99):
    play(driver, pushing(stage), lambda driver: driver.on == screen)
    driver.wait(2000)
    return driver


def in_play(driver, stage, tick):
    def has_come(driver):
        return (driver.session.stage.number, driver.session.stage.tick) == (stage, tick)

    return play(driver, pushing(), has_come)


def difficulty(driver):
    return driver.session.mode.difficulty(driver.session.rules)


def open_practice(driver):
    driver.choose("title.setup")
    driver.choose("practice.open")
    return [bool(row.activate) for row in driver.screen._rows[:3]]


def test_the_choice_is_remembered_by_the_game_and_not_by_the_bot(nyango):
    usual = nyango("stage", "--seed", 1, "--json").out, nyango("mods", "why", "cat.lives").out
    driver = Driver()
    driver.press("LEFT")
    driver.close()
    assert difficulty(begin(Driver())) == "kitten"
    assert difficulty(begin(Driver("--difficulty", "tiger"))) == "tiger"
    assert nyango("mods", "why", "cat.lives").out != usual[1]
    args = "bot", "--seed", 1, "--skill", "random", "--json"
    assert nyango(*args).out == nyango(*args, "--difficulty", "cat").out


def test_a_choice_in_the_game_overrules_the_command_line():
    driver = Driver("--difficulty", "tiger")
    driver.choose("title.setup")
    driver.choose("setup.difficulty")
    driver.choose("setup.start")
    assert difficulty(driver) == "kitten"


def test_a_remembered_difficulty_that_is_gone_gives_way_to_cat():
    driver = open_mode("levels")
    driver.press("LEFT")
    assert difficulty(begin(driver)) == "lion"
    driver.close()
    driver = begin(Driver())
    assert (difficulty(driver), driver.screen.rule_set.settings) == ("cat", [])


def test_a_save_and_a_share_code_keep_their_difficulty():
    driver = in_play(begin(open_mode("levels", "--difficulty", "kitten")), 2, 3)
    driver.press("ESCAPE")
    driver.choose("pause.share")
    driver.close()
    later = open_mode("levels")
    later.choose("title.continue")
    assert (difficulty(later), later.session.stage.cat.hp) == ("kitten", 5)
    friend = Driver("--enable", "levels")
    friend.press("RIGHT")
    friend.choose("title.setup")
    friend.choose("setup.code")
    friend.game.type_text(driver.clipboard)
    friend.press("ENTER")
    friend.choose("setup.start")
    assert difficulty(friend) == "kitten"


def test_each_difficulty_has_a_table_even_where_a_run_plays_the_same(nyango):
    # Lion's first stage differs only by a fish bone, and none is there with that mechanic off.
    for name in ("", "cat", "lion"):
        args = ("--difficulty", name) if name else ()
        driver = begin(open_mode("levels", "--disable", "fishbone", *args))
        until(driver, "GameOverScreen", 1).close()
    listed = nyango("records", "--enable", "levels", "--disable", "fishbone", "--json").records
    assert sorted(each["difficulty"] for each in listed) == ["cat", "cat", "lion"]
    assert len({each["table"] for each in listed}) == 2
    pages = {top.split(":")[0]: scores for top, scores in records(open_mode("levels")) if scores}
    assert (pages["levels - Cat"], pages["levels - lion"]) == ([0, 0], [0])


def test_the_chain_is_seen_and_heard():
    driver = begin(open_mode("levels", "--disable", "wipeout"))
    driver.choose("setup.anyway")
    in_play(driver, 1, 30)
    assert {"2 chain", "x2", "+50%"} <= set(driver.reads().split("\n"))
    assert "chain_1" in driver.game.audio.played


def test_the_no_hit_bonus_grows_in_a_row_up_to_its_limit():
    driver, paid = begin(open_mode("levels")), []
    for _ in range(3):
        tally = until(driver, "TallyScreen").session.stage.tally
        paid.append((tally["no_hit"], tally.get("no_hit_row", 0), driver.screen.rank.name))
        driver.choose("tally.next")
    assert paid == [(650, 0, "B"), (650, 1300, "B"), (650, 1950, "B")]


def test_the_tally_shows_the_rank_and_what_was_missed():
    driver = until(begin(open_mode("levels", "--difficulty", "kitten")), "TallyScreen")
    assert {"A", "550 to S", "Missed", "Items", "500"} <= set(driver.reads().split("\n"))
    assert "rank" in driver.game.audio.played


def test_a_hit_and_a_quick_line_show_as_points_missed():
    written = as_document(
        board="#######\n#cPo..#\n#....o#\n#....o#\n#######",
        set={"crow.speed": 0, "no_hit_bonus.percent": 50, "align.points": 1000},
        disable=["clock"],
    )
    played = Scenario(written)
    played.play("move left", "move right", "push right", "wait 4000")
    town = played.rules.find(Mode, "town")
    worth = {key: played.world.setting(f"{key}.points") for key in ("crow", "wipeout")}
    missed = {"enemies": worth["crow"], "wipeout": worth["wipeout"], "no_hit": 500}
    assert town.points_left(played.stage) == missed


def test_the_hud_shows_the_stage_and_the_best_until_it_is_beaten():
    driver = until(begin(open_mode("levels")), "GameOverScreen", 2)
    assert "Stage 2 - Cat" in driver.reads()
    driver.choose("result.retry")
    assert {"Stage 2/3", "Best 1950"} <= set(in_play(driver, 2, 1).reads().split("\n"))
    assert "New best score!" in in_play(driver, 3, 1).reads()


def test_the_report_covers_the_stages_before_a_save():
    in_play(begin(open_mode("levels")), 3, 2).close()
    driver = open_mode("levels")
    driver.choose("title.continue")
    until(driver, "EndingScreen").choose("report.open")
    driver.wait(500)
    whole, *stages = driver.screen.cards
    assert (whole.won.total(), whole.rank.name, whole.missed) == (9100, "S", {"items": 1500})
    assert [each.won.total() for each in stages] == [1950, 3250, 3900]


def test_only_stages_that_were_reached_can_be_practised_even_once_the_run_is_gone(home):
    assert open_practice(open_mode("levels")) == [True, False, False]
    until(begin(open_mode("levels")), "GameOverScreen", 2).close()
    for folder in ("scores", "replays"):
        shutil.rmtree(home / "profiles/default" / folder)
    assert open_practice(open_mode("levels")) == [True, True, False]


def test_a_profile_of_the_first_version_has_the_stages_that_its_runs_reached(home):
    until(begin(open_mode("levels")), "GameOverScreen", 2).close()
    file = home / "profiles/default/profile.json"
    amend(file, lambda content: (content.pop("reached"), content.update(version=1)))
    driver = open_mode("levels")
    assert (open_practice(driver), list(driver.game.launcher.notices)) == ([True, True, False], [])


def test_practice_is_one_stage_off_the_table_and_its_replay_verifies(home, levels, nyango):
    (levels / "plugin.py").write_text(COUNTING, encoding="utf-8")
    driver = until(begin(open_mode("levels")), "GameOverScreen", 2)
    driver.choose("result.title")
    open_practice(driver)
    driver.press("DOWN", "ENTER")
    for _ in range(2):
        session = until(driver, "PractisedScreen").session
        assert (session.stage.number, session.run.score) == (2, 1950)
        assert "Unranked" in driver.reads()
        driver.choose("result.retry")
    driver.close()
    assert (len(kept(home, "scores")), len(kept(home, "replays"))) == (1, 3)
    assert len(load(home / "profiles/default/storage.json")["runs"]) == 1
    for file in kept(home, "replays"):
        assert nyango("replay", file, "--verify", "--enable", "levels").status == 0


def test_a_lost_run_goes_on_off_the_table_even_through_a_save(home, nyango):
    driver = in_play(begin(open_mode("levels")), 1, 1)
    driver.session.stage.cat.hp = 1
    until(driver, "GameOverScreen", 2).choose("result.go_on")
    stage = in_play(driver, 2, 2).session.stage
    assert (stage.run.score, stage.cat.hp, "Practice" in driver.reads()) == (1950, 3, True)
    driver.close()
    driver = open_mode("levels")
    driver.choose("title.continue")
    assert "Unranked" in until(driver, "EndingScreen").reads()
    driver.choose("report.open")
    driver.wait(1000)
    won = driver.screen.cards[0].won
    assert (won["earlier"], won.total()) == (1950, driver.session.run.score)
    assert driver.text_faults() == []
    driver.press("ESCAPE")
    driver.choose("result.retry")
    assert (driver.session.run.stage, driver.session.run.is_practice) == (1, False)
    driver.close()
    assert [file.name.split("_")[0] for file in kept(home, "scores")] == ["1950"]
    [won] = (file for file in kept(home, "replays") if load(file)["summary"]["outcome"] == "won")
    assert nyango("replay", won, "--verify").status == 0


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("wide", [False, True])
def test_every_line_fits(language, wide):
    args = "--lang", language, "--difficulty", "kitten", "--set", "wipeout.points=23000"
    driver, faults = Driver("--enable", "levels", "--seed", 1, *args, wide=wide), []

    def look(*rows):
        for row in rows:
            driver.choose(row)
            driver.wait(500)
        faults.extend(driver.text_faults())

    look()
    look("levels", "title.play")
    for screen in ("TallyScreen", "GameOverScreen"):
        until(driver, screen, 3)
        look()
    look("report.open")
    driver.press("ESCAPE")
    look("result.go_on")
    until(driver, "EndingScreen")
    look()
    driver.press("ESCAPE")
    look("title.setup", "practice.open")
    driver.press("ENTER")
    until(driver, "PractisedScreen")
    look()
    driver.game.screens.back_to(driver.game.screens[0])
    look("title.records")
    for _ in settled(driver).screen._pages:
        driver.press("RIGHT")
        look()
    assert faults == []
