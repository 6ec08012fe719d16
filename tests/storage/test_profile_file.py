"""profile.json keeps its valid entries, and the tips of every running copy."""

import pytest
from driver import Driver
from short_runs import amend, load, told


def see(driver, tip):
    driver.game.profile.tips_seen.add(tip)
    driver.game.profile.remember()
    driver.game.launcher.data_folder.flush()


@pytest.fixture
def file(home):
    see(Driver(), "old")
    return home / "profiles/default/profile.json"


def test_two_copies_keep_each_others_tips_and_a_reset(file):
    one, other = Driver(), Driver()
    see(one, "a")
    see(other, "b")
    assert load(file)["tips_seen"] == ["old", "a", "b"]
    one.game.profile.tips_seen.clear()
    see(one, "c")
    see(other, "d")
    assert load(file)["tips_seen"] == ["b", "c", "d"]


def test_a_slip_is_named_and_kept(file):
    amend(file, lambda content: content.update(tips_seen=["old", [3]], colour="red"))
    see(driver := Driver(), "new")
    assert driver.game.profile.tips_seen == {"old", "new"}
    assert ("'colour'" in told(driver), "not [3]" in told(driver)) == (True, True)
    assert (load(file)["tips_seen"], load(file)["colour"]) == (["old", [3], "new"], "red")
