"""The opening and the lesson, as a newcomer meets them."""

import random

import pytest
from driver import Driver

from nyango.app.teaching.guide import FOLDER
from nyango.engine.view.drawables import words

LOOKS = [(language, wide) for language in ("en", "ja") for wide in (False, True)]
ROOMS = range(1, 7)


def in_the_lesson(*args, room=1, wide=False):
    driver = Driver(*args, wide=wide, newcomer=True)
    driver.choose("title.play")
    while driver.on == "OpeningScreen":
        assert driver.text_faults() == []
        driver.wait(300)
        driver.press("ENTER")
    driver.screen.begin_room(room)
    driver.wait(50)
    return driver


def follow_the_marks(driver, check=lambda: None):
    """Clicks what is marked or, where nothing is, an enemy, until the room is cleared."""
    for turn in range(80):
        world, advice = driver.session.stage, driver.screen._advice
        if world.outcome != "playing":
            assert world.outcome == "cleared"
            driver.wait(1800)
            return
        check()
        if advice and advice.at:
            push = advice._push
            there = not push or advice._is_in_place(world)
            driver.click(
                *driver.over(*advice.at if there else push.at.step(push.direction.opposite))
            )
        elif advice and advice.status:
            cell = world.enemies[0].cell
            if cell == world.cat.cell:
                cell = random.Random(turn).choice(list(world.grid.cells_of(world.reachable(cell))))
            driver.click(*driver.over(*cell))
        driver.wait(700)
    raise AssertionError("\n".join(driver.session.stage.rows()))


def test_each_room_has_a_solution(nyango):
    assert "6 passed, 0 failed" in nyango("mods", "test", FOLDER / "rooms").out


@pytest.mark.parametrize(("language", "wide"), LOOKS)
def test_the_marks_lead_through_every_room_into_the_first_run(home, language, wide):
    driver = in_the_lesson("--lang", language, wide=wide)

    def check():
        for driver.game.ui.device in ("keyboard", "gamepad", "pointer"):
            driver.wait(0)
            assert driver.text_faults() == []

    for room in ROOMS:
        assert driver.session.stage.number == room
        follow_the_marks(driver, check)
    check()
    driver.game.launcher.data_folder.flush()
    assert [path.name for path in driver.game.profile.folder.rglob("*")] == ["profile.json"]
    assert {"tip.push", "tip.tree", "tip.churu"} <= driver.game.profile.tips_seen
    driver.choose("lesson.go")
    assert (driver.on, driver.session.mode.id) == ("PlayScreen", "town")


@pytest.mark.parametrize("room", ROOMS)
@pytest.mark.parametrize("seed", range(3))
def test_no_mashing_of_keys_loses_a_room_or_spoils_it(room, seed):
    driver, chance = in_the_lesson(room=room), random.Random(seed)
    game = driver.game
    for _ in range(150):
        if driver.session.stage.outcome != "playing":
            break
        name = chance.choice(["UP", "DOWN", "LEFT", "RIGHT", "SPACE", "SPACE", "X"])
        game.press("keyboard", name)
        for _ in range(chance.randrange(1, 5)):
            game.update(50)
        game.release("keyboard", name)
        assert driver.session.stage.cat.hp == 3
    driver.wait(0)
    follow_the_marks(driver)


def test_a_wrong_roll_and_a_vanished_sharpener_each_start_the_room_again():
    for room, cells in ((1, [(2, 2), (2, 3)]), (4, [(3, 2), (4, 2)])):
        driver = in_the_lesson(room=room)
        start = driver.session.stage.rows()
        for cell in cells:
            driver.click(*driver.over(*cell))
            driver.wait(900)
        assert driver.session.stage.rows() != start
        driver.wait(12_000)
        assert driver.session.stage.rows() == start


def test_a_touch_is_explained_and_costs_nothing():
    driver = in_the_lesson()
    driver.click(*driver.over(5, 3))
    driver.wait(1000)
    assert driver.game.say(words("lesson.hurt")) in driver.reads()
    assert driver.session.stage.cat.hp == 3


def test_it_has_the_standard_rules_whatever_is_switched_and_the_run_has_the_players():
    args = "--disable", "sand,tree", "--enable", "twists,raccoon", "--set", "yarn.damage=0"
    driver = in_the_lesson(*args, "--theme", "winter")
    assert driver.game.library.packs == driver.game.ui.library_for(driver.game.rules).packs
    for _ in ROOMS:
        follow_the_marks(driver)
    driver.choose("lesson.go")
    assert driver.session.rules is driver.game.rules


@pytest.mark.parametrize("way", ["opening", "button", "menu"])
def test_skipping_starts_the_run_and_is_remembered(way):
    if way == "opening":
        driver = Driver(newcomer=True)
        driver.choose("title.play")
        driver.press("ESCAPE")
    elif way == "button":
        driver = in_the_lesson(room=3)
        driver.click(240, 12)
    else:
        driver = in_the_lesson()
        driver.press("ESCAPE")
        driver.choose("lesson.skip_all")
    assert [type(each).__name__ for each in driver.game.screens] == ["TitleScreen", "PlayScreen"]
    driver.game.launcher.data_folder.flush()
    again = Driver(newcomer=True)
    again.choose("title.play")
    assert again.on == "PlayScreen"


def test_a_room_names_the_pause_key_once():
    driver = in_the_lesson()
    assert driver.reads().splitlines().count("Esc") == 1
    assert "Skip" in driver.reads()


def test_closing_the_window_leaves_it_for_next_time():
    in_the_lesson(room=2).close()
    driver = Driver(newcomer=True)
    driver.choose("title.play")
    assert driver.on == "OpeningScreen"


def test_one_who_has_played_gets_it_only_from_the_title():
    before = Driver()
    before.choose("title.play")
    before.wait(2000)
    before.close()
    driver = Driver(newcomer=True)
    driver.choose("title.new")
    assert driver.on == "PlayScreen"
    driver.screen.leave()
    driver.choose("title.lesson")
    assert driver.on == "OpeningScreen"
    driver.press("ESCAPE")
    assert driver.on == "TitleScreen"


def test_a_modder_is_not_sent_to_it():
    driver = Driver("--dev", newcomer=True)
    driver.choose("title.play")
    assert driver.on == "DevPlayScreen"


def test_the_hud_counts_lessons():
    driver = in_the_lesson(room=2)
    assert "Lesson 2/6" in driver.reads()
    driver.close()
