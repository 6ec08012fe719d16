"""The puzzles as a player meets them: rooms, undo, the picker, the medals and the daily room."""

import json
import shutil
import subprocess
import sys
import tomllib
from collections import Counter
from datetime import date
from functools import partial
from pathlib import Path

import pytest
from driver import Driver
from puzzle_solver import Puzzle

from nyango import (
    TILE_PIXELS,
    Campaign,
    Cell,
    Direction,
    MenuStage,
    Push,
    Text,
    World,
    play_route,
    solve,
)
from nyango.bot.autoplay import Autopilot
from nyango.engine.modding.loading.catalogue import Catalogue
from nyango.engine.replay.recording import Recording
from nyango.launcher import daily
from nyango.solver.solve import stage_world
from nyango.testing import scenario

ROOT = Path(__file__).parents[2]
CAMPAIGN = ROOT / "mods/puzzles/campaigns/puzzles.toml"
ROOMS = tomllib.loads(CAMPAIGN.read_text(encoding="utf-8"))["stage"]
MODS = ["puzzles", "tracks"]


@pytest.fixture(scope="module")
def room():
    rules = Catalogue().rules(dict.fromkeys(MODS, True))
    return partial(stage_world, rules.find(Campaign, "puzzles"), rules)


def opened(*args, **shape):
    """Returns a driver at the picker of a new run."""
    driver = Driver(*args, **shape)
    driver.choose("mode.puzzles")
    has_save = driver.game.say.find("title.new") in driver.labels()
    driver.choose("title.new" if has_save else "title.play")
    driver.wait(400)
    return driver


def medals(home):
    return json.loads(next(home.rglob("medals.json")).read_bytes())


def enter(driver, *keys):
    driver.press(*keys, "ENTER")
    driver.wait(3500)
    return driver.session.stage


def solve_it(driver):
    """Lets the bot play the room, and goes on past the tally."""
    stage, pilot = driver.session.stage, Autopilot("expert", "score")
    while stage.outcome == "playing":
        driver.screen._keeper.medals.step(driver.session, pilot.command(driver.session))
    driver.wait(2200)
    assert driver.on == "TallyScreen"
    driver.press("ENTER")
    driver.wait(400)


def icons(driver):
    return [choice.icon for choice in driver.session.stage.offered]


def test_there_are_four_sets_of_twelve_different_rooms():
    ideas = Counter(each["set"]["puzzles"]["idea"] for each in ROOMS)
    assert ideas == dict.fromkeys(("stoppers", "sand", "sleepers", "tracks"), 12)
    assert len({each["board"] for each in ROOMS}) == len({each["name"] for each in ROOMS}) == 48


@pytest.mark.parametrize("number", range(1, len(ROOMS) + 1))
def test_the_solver_and_a_plain_search_agree_on_the_par(room, number):
    row, answer = ROOMS[number - 1], solve(room(number))
    par = row["set"]["puzzles"]["par"]
    assert (answer.verdict, answer.pushes, answer.fewest) == ("solved", par, True)
    assert len(Puzzle(row["board"], by_line=row["board"].count("o") >= 3).solutions(par)[0]) == par


def test_every_room_is_shown_at_twice_the_size_or_more(room):
    assert all(max(room(number).view(0).size) <= 128 for number in range(1, len(ROOMS) + 1))
    driver = opened()
    enter(driver)
    assert driver.layers[1].scale >= 2


@pytest.mark.parametrize("number", [12, 24, 30, 36, 48])
def test_undo_goes_back_through_every_push(number):
    played = scenario(enable=MODS, mode="puzzles", stage=number)
    world, before = played.world, []

    def things():
        rows = [row.replace("P", ".") for row in world.rows()]
        cat = world.cat.cell
        rows[cat.y] = rows[cat.y][: cat.x] + world.tiles[cat].glyph + rows[cat.y][cat.x + 1 :]
        return rows, [(each.hp, each.sprite) for each in world.enemies], world.pushes

    for push in solve(world).route[:-1]:
        before.append(things())
        for command in play_route(world, [push]):
            world.step(command)
    assert len(before) >= 3
    for earlier in reversed(before):
        played.play("undo")
        assert things() == earlier


@pytest.mark.parametrize(
    ("device", "button"), [("keyboard", "U"), ("gamepad", "b"), ("keyboard", "R"), ("gamepad", "x")]
)
def test_a_button_takes_a_push_back(device, button):
    driver = opened()
    world = enter(driver, "DOWN")
    start = [each.cell for each in world.actors], dict(world.tiles)
    for command in play_route(world, solve(world).route[:1]):
        driver.session.step(command)
    assert world.pushes == 1
    driver.press(button, device=device)
    driver.wait(100)
    assert (([each.cell for each in world.actors], world.tiles), world.pushes) == (start, 0)


def test_a_hint_in_a_dead_end_says_to_undo():
    played = scenario("######\n#.Po.#\n#....#\n#..z.#\n######", enable=MODS, mode="puzzles")
    played.play("push right", "wait 500")
    [marks] = filter(None, played.world.hint())
    assert [each.text.key for each in marks if isinstance(each, Text)] == ["puzzles.dead_end"]


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("wide", [False, True])
def test_the_picker_shows_every_room_and_its_words_fit(language, wide):
    driver = opened("--lang", language, wide=wide)
    menu = driver.session.stage
    assert len(driver.screen.presenter.menu_layout(menu).parts.places) == 48
    driver.press("DOWN")
    assert menu.focus == (12 if wide else 6)
    for _ in ROOMS:
        driver.press("RIGHT")
        assert driver.text_faults() == []


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_rooms_name_and_note_fit(language):
    driver = opened("--lang", language, wide=language == "en")
    for number in range(1, len(ROOMS) + 1):
        driver.press("ENTER")
        driver.wait(700)
        assert (driver.session.stage.number, driver.text_faults()) == (number, [])
        driver.press("M")
        driver.wait(700)
        driver.press("RIGHT")


def test_a_click_on_a_tile_opens_its_room():
    driver = opened()
    driver.click(*driver.screen.presenter.menu_layout(driver.session.stage).parts.places[40].centre)
    driver.wait(400)
    assert driver.session.stage.number == 41


def test_a_medal_is_remembered_by_the_next_run_and_pays_once_in_each():
    driver = opened()
    enter(driver)
    solve_it(driver)
    assert (driver.session.stage.number, driver.session.run.score) == (2, 3000)
    driver.close()

    driver = opened()
    assert icons(driver)[:2] == ["menu_icon.gold", "yarn"]
    assert driver.session.stage.focus == 1
    for keys in (["LEFT"], []):
        enter(driver, *keys)
        solve_it(driver)
        assert isinstance(driver.session.stage, MenuStage)
        assert driver.session.run.score == 3000


def test_leaving_a_room_earns_nothing():
    driver = opened()
    enter(driver, "RIGHT")
    driver.press("M")
    driver.wait(400)
    assert (driver.session.stage.focus, driver.session.run.score) == (1, 0)
    assert not any("menu_icon" in icon for icon in icons(driver))


def test_a_save_keeps_what_can_be_undone():
    driver = opened()
    world = enter(driver, "DOWN")
    for command in play_route(world, solve(world).route[:1]):
        driver.session.step(command)
    driver.close()
    driver = Driver()
    driver.choose("mode.puzzles")
    driver.choose("title.continue")
    driver.wait(3500)
    assert driver.session.stage.pushes == 1
    driver.press("U")
    assert driver.session.stage.pushes == 0


def test_without_tracks_their_set_is_left_out():
    assert len(opened("--disable", "tracks").session.stage.offered) == 36
    assert len(opened("--enable", "puzzles").session.stage.offered) == 48


def test_the_bot_finishes_at_par_and_the_replay_verifies(nyango, tmp_path):
    replay = tmp_path / "run.replay"
    [summary] = nyango("bot", "--mode", "puzzles", "--record", replay, "--json").records
    assert (summary["outcome"], summary["score"], summary["dropped"]) == ("won", 48 * 3000, [])
    assert nyango("replay", replay, "--verify", "--json").records == [summary]


def todays_room(monkeypatch, day):
    monkeypatch.setattr(daily, "today", lambda: day)
    driver = Driver()
    for row in ("mode.puzzles", "title.daily", "daily.play"):
        driver.choose(row)
    while not isinstance(driver.session.stage, World):
        assert driver.text_faults() == []
        driver.wait(500)
    return driver


# Recordings of these days hold no board until the search has ended, so it must never change.
DAILY_ROOMS = {
    date(2027, 1, 4): "####### ##...P# #.#...# #.o.o.# #..o.## #######",
    date(2027, 1, 5): "####### #...z.# #..#o## ##o...# #.P...# #Z.z..# #######",
    date(2027, 1, 6): "####### #..s..# #P.os.# #.o.o.# #.#...# #######",
}


@pytest.mark.parametrize("day", DAILY_ROOMS)
def test_the_daily_room_is_proved_graded_and_the_same_for_all(monkeypatch, day):
    driver = todays_room(monkeypatch, day)
    world = driver.session.stage
    board, par = " ".join(world.layout.rows()), world.setting("puzzles.par")
    assert board == DAILY_ROOMS[day]
    assert len(Puzzle(board, by_line="z" not in board).solutions(par)[0]) == par >= 4
    assert world.subtitle.key.startswith("puzzle_grade.")


def test_the_cabinets_medals_count_each_room_in_par_once_over_all_runs(home):
    for keys in ([], ["LEFT"], []):  # The picker opens on the first room that is unsolved.
        driver = opened()
        enter(driver, *keys)
        solve_it(driver)
        driver.close()
    file = medals(home)
    assert list(file["earned"]) == ["puzzles:puzzle_par"]
    counted = {key.partition("_")[2]: count for key, count in file["progress"].items()}
    assert counted == {"par": 1, "stoppers": 2, "solved": 2, "all_par": 2}


def test_a_daily_room_ends_its_run_and_the_replay_verifies(monkeypatch, nyango, home):
    driver = todays_room(monkeypatch, min(DAILY_ROOMS))
    solve_it(driver)
    assert (driver.session.run.outcome, driver.session.run.score) == ("won", 3000)
    driver.choose("daily.copy")
    assert "⭐" in driver.clipboard.splitlines()
    driver.close()
    assert list(medals(home)["earned"]) == ["puzzles:puzzle_daily"]
    [kept] = home.glob("profiles/*/daily/puzzles/*")
    assert nyango("replay", kept, "--verify").status == 0


def test_the_tool_prints_a_room_of_the_wanted_par():
    tool = ["-m", "assets.source.find_rooms", "ooo#:4x4:3", "--work", "4000", "--count", "1"]
    said = subprocess.check_output([sys.executable, "-X", "utf8", *tool], cwd=ROOT)
    board = " ".join(row.split()[0] for row in said.decode().strip().splitlines()[1:])
    assert len(Puzzle(board, by_line=True).solutions(3)[0]) == 3


@pytest.mark.parametrize("number", [7, 20, 30, 35, 43, 48])
def test_following_the_hints_earns_gold(room, number):
    world = room(number)
    while world.outcome == "playing" and not world.is_decided:
        *_, (_, arrow) = world.hint()
        cell = Cell(arrow.x // TILE_PIXELS, arrow.y // TILE_PIXELS)
        for command in play_route(world, [Push(cell, Direction(arrow.id.rpartition("_")[2]))]):
            world.step(command)
        assert world.pushes <= world.setting("puzzles.par")
    assert world.medal == "gold"


def test_the_last_room_leads_to_the_ending_and_so_does_the_trophy(home):
    driver = opened()
    solved = {each["name"]: 99 for each in ROOMS[1:]}
    driver.close()
    file = {"format": "nyango-storage", "version": 1}
    file["states"] = {"puzzles:Solved": {"pushes": solved}}
    (home / "profiles/default/storage.json").write_text(json.dumps(file))
    driver = opened()
    assert icons(driver)[:2] == ["yarn", "menu_icon.bronze"]
    enter(driver)
    solve_it(driver)
    assert (driver.on, driver.text_faults()) == ("EndingScreen", [])
    driver.choose("report.open")
    driver.wait(500)
    assert driver.text_faults() == []
    driver.close()

    driver = opened(wide=True)
    driver.press("LEFT")
    assert driver.text_faults() == []
    enter(driver)
    assert driver.session.run.outcome == "won"


@pytest.mark.parametrize("sample", sorted(ROOT.glob("tests/storage/samples/*/*/*/saves/puzzles")))
def test_a_released_save_goes_on_in_its_own_rooms(home, sample):
    shutil.copytree(sample, home / "profiles/default/saves/puzzles")
    driver = Driver()
    driver.choose("mode.puzzles")
    driver.choose("title.continue")
    driver.wait(3500)
    saved = Recording.read(next(sample.iterdir())).summary
    assert (driver.session.stage.number, driver.session.run.score) == (saved.stage, saved.score)
    driver.press("R")
    driver.wait(200)
    assert driver.session.stage.rows() == driver.session.stage.layout.rows()
    assert driver.text_faults() == []


def test_a_generated_room_can_be_asked_for(nyango):
    asked = "--set", "puzzles.generate=4", "--set", "puzzles.idea=sleepers", "--seed", 12
    [summary] = nyango("bot", "--mode", "puzzles", *asked, "--json").records
    assert (summary["outcome"], summary["score"]) == ("won", 3000)
