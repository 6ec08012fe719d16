"""The count before a continued run goes on."""

import pytest
from driver import Driver


@pytest.fixture
def continued():
    driver = Driver("--seed", 5, "--set", "crow.speed=0")
    driver.choose("title.play")
    driver.wait(4000)
    driver.close()
    driver = Driver("--set", "crow.speed=0")
    driver.choose("title.continue")
    return driver


def test_the_board_shows_and_stands_still_for_a_count_of_three(continued):
    ticks = continued.session.ticks
    for number in "321":
        assert (continued.on, continued.session.ticks) == ("PlayScreen", ticks)
        assert number in continued.reads().splitlines()
        assert "mark.arrow_down" in continued.sprites()
        continued.wait(720)
    assert continued.session.ticks > ticks
    assert "Get ready!" not in continued.reads()
    assert continued.game.audio.played.count("countdown") == 3


@pytest.mark.parametrize("by", ["pausing", "losing focus"])
def test_a_break_in_the_count_starts_it_again(continued, by):
    ticks = continued.session.ticks
    continued.wait(1800)
    continued.press("ESCAPE") if by == "pausing" else continued.game.lose_focus()
    continued.wait(5000)
    continued.choose("pause.resume")
    continued.wait(1800)
    assert continued.session.ticks == ticks
    continued.wait(500)
    assert continued.session.ticks > ticks


def test_a_held_direction_carries_into_play_and_an_earlier_press_does_not(continued):
    continued.press("SPACE", "LSHIFT")
    continued.game.press("keyboard", "LEFT")
    ticks = continued.session.ticks
    while continued.session.ticks == ticks:
        continued.wait(17)
    assert continued.session.command == ("left", (), None, ())


def test_leaving_during_the_count_keeps_the_save(continued):
    summary = continued.session.summary()
    continued.close()
    driver = Driver("--set", "crow.speed=0")
    driver.choose("title.continue")
    assert driver.session.summary() == summary
