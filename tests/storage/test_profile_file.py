"""profile.json keeps its valid entries, and the tips of every running copy."""

import pytest
from couch import Couch
from keeping import amend, load, told


def see(couch, tip):
    couch.game.profile.tips_seen.add(tip)
    couch.game.profile.remember()
    couch.game.launcher.vault.flush()


@pytest.fixture
def file(home):
    see(Couch(), "old")
    return home / "profiles/default/profile.json"


def test_two_copies_keep_each_others_tips_and_a_reset(file):
    one, other = Couch(), Couch()
    see(one, "a")
    see(other, "b")
    assert load(file)["tips_seen"] == ["old", "a", "b"]
    one.game.profile.tips_seen.clear()
    see(one, "c")
    see(other, "d")
    assert load(file)["tips_seen"] == ["b", "c", "d"]


def test_a_slip_is_named_and_kept(file):
    amend(file, lambda content: content.update(tips_seen=["old", [3]], colour="red"))
    see(couch := Couch(), "new")
    assert couch.game.profile.tips_seen == {"old", "new"}
    assert ("'colour'" in told(couch), "not [3]" in told(couch)) == (True, True)
    assert (load(file)["tips_seen"], load(file)["colour"]) == (["old", [3], "new"], "red")
