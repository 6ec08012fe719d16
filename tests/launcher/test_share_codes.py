"""Share codes, in the set-up screen and on the command line."""

import pytest
from driver import Driver
from hypothesis import given, settings
from hypothesis import strategies as st
from short_runs import DRILL, TAPS, begin, edit, install, open_mode, told

from nyango.engine.core.random import MAX_SEED
from nyango.engine.files.errors import BadInput
from nyango.engine.modding.loading.catalogue import Catalogue
from nyango.engine.replay.editions import edition
from nyango.launcher.compatibility.share_code import ALPHABET, Legend, Share

MECHANICS = Catalogue().mechanics
LEGEND = Legend(MECHANICS)
FIRST_LEGEND = Legend([name for name in edition(1).mechanics if "." not in name])
quickly = settings(max_examples=100, derandomize=True, database=None, deadline=None)


def copied_code(driver):
    driver.press("ESCAPE")
    driver.choose("pause.share")
    return driver.clipboard


def enter(code, *args):
    driver = Driver(*args)
    driver.choose("title.setup")
    driver.choose("setup.code")
    driver.game.type_text(code)
    driver.press("ENTER")
    return driver


def full_width(code):
    return "".join("ー" if letter == "-" else chr(ord(letter) + 0xFEE0) for letter in code)


@pytest.mark.parametrize("typed", [str, str.lower, full_width, lambda code: f" {' '.join(code)} "])
def test_a_friend_gets_the_same_seed_and_mechanics(nyango, typed):
    mine = begin(Driver("--disable", "tree,dog"))
    code = copied_code(mine)
    assert len(code) <= 16
    friends = enter(typed(code), "--disable", "nail")
    friends.choose("setup.start")
    assert friends.session.run.rules.plugins.keys() == mine.session.run.rules.plugins.keys()
    assert friends.session.stage.rows() == mine.session.stage.rows()
    printed = nyango("stage", "--code", typed(code), "--json").records[0]
    assert (printed["seed"], printed["board"]) == (mine.session.run.seed, mine.session.stage.rows())


def test_a_code_overrules_the_friends_own_switches(home, nyango):
    install(home, {"mod.toml": 'id = "few"\nversion = "1"\n[set]\n"crow.count" = 1'})
    code = copied_code(begin(Driver("--seed", 7)))
    expected = nyango("stage", "--seed", 7, "--json").out
    nyango("mods", "enable", "few")
    nyango("mods", "disable", "tree")
    assert nyango("stage", "--seed", 7, "--json").out != expected
    assert nyango("stage", "--code", code, "--json").out == expected


def test_a_code_brings_its_mode_and_data_mods_or_names_the_missing_one(home, nyango):
    install(home, DRILL)
    code = copied_code(begin(open_mode("drill")))
    friends = enter(code)
    friends.choose("setup.start")
    assert friends.session.mode.id == "drill"
    other = code + "+absent"
    assert "absent, which is not installed" in enter(other).reads()
    done = nyango("stage", "--code", other)
    assert (done.status, "absent, which is not installed" in done.err) == (2, True)


def test_a_code_never_switches_on_code(home, nyango, tmp_path):
    marker = tmp_path / "ran"
    install(home, TAPS | {"plugin.py": f"open({str(marker)!r}, 'w').close()"})
    code = Share(1, mode="taps", mods=(("taps", "1.0"),)).code(FIRST_LEGEND)
    assert "has code and is off" in enter(code).reads()
    assert nyango("bot", "--code", code).status == 2
    assert not marker.exists()


def test_a_typing_mistake_is_caught(nyango):
    code = Share(123_456, ("tree",)).code(LEGEND)
    slips = {
        code[:at] + new + code[at + 1 :] for at in range(len(code)) for new in ALPHABET.upper()
    }
    taken = []
    for slip in slips - {code}:
        try:
            taken.append(Share.parse(slip, lambda _: LEGEND))
        except BadInput as error:
            assert "typing mistake" in str(error)
    assert len(taken) <= len(slips) / 100
    assert "typing mistake" in enter("!").reads()
    assert nyango("stage", "--code", "Z" * 100_000).status == 2


@quickly
@given(
    st.integers(0, MAX_SEED),
    st.sets(st.sampled_from(MECHANICS)),
    st.sampled_from(["", "endless", "ねこ の+1", "Upper"]),
    st.sampled_from(["", "1.0", "2!1.0+Local.1"]),
    st.text(st.characters(codec="utf-8")),
    st.integers(0, 99),
)
def test_every_code_reads_back(seed, off, mode, version, value, edition):
    share = Share(seed, tuple(sorted(off)), mode, (("m", version),), (("m.n", value),), edition)
    assert Share.parse(share.code(LEGEND), lambda _: LEGEND) == share


@quickly
@given(st.text() | st.text(ALPHABET + "-/+.%=@"))
def test_any_text_is_a_code_or_is_refused(text):
    try:
        assert 0 <= Share.parse(text, lambda _: LEGEND).seed <= MAX_SEED
    except BadInput as error:
        assert "share code" in str(error)


def test_a_released_code_is_spelt_as_it_was():
    share = Share(123_456, ("b", "m.part"), "ねこ", (("m", ""),))
    code = "Y4G2-QE/%E3%81%AD%E3%81%93+m+m.part"
    assert Share.parse(code, lambda _: Legend("abc")) == share
    assert share.code(Legend("abc")) == code


def test_a_code_carries_its_settings_in_place_of_the_friends(home, nyango):
    settings = "--set", "crow.count=2", "--set", "align.clears=no", "--set", "sand.open_rate=0.6"
    mine = begin(Driver("--enable", "raccoon", *settings))
    code = copied_code(mine)
    Driver().game.change_options(settings={"raccoon.count": 4})
    friends = enter(code.lower())
    friends.choose("setup.start")
    assert friends.screen.rule_set == mine.game.screens[-2].rule_set
    assert (
        nyango("stage", "--code", code, "--json").records[0]["board"] == mine.session.stage.rows()
    )
    assert nyango("stage", "--code", code.replace("count=2", "count=3")).status == 2


def test_mods_that_change_nothing_in_a_mode_are_no_part_of_its_code():
    plain = copied_code(begin(Driver("--seed", 7)))
    idle = "--enable", "hanabi,hanabi_extras,puzzles,endless", "--set", "hanabi.hand=3"
    assert copied_code(begin(Driver("--seed", 7, *idle))) == plain
    woken = "--enable", "puzzles", "--set", "sleeping_crow.count=1"
    assert "+puzzles" in copied_code(begin(Driver("--seed", 7, *woken)))


def test_a_code_notices_a_mod_of_another_version(home, nyango):
    mod = install(home, DRILL)
    code = copied_code(begin(open_mode("drill")))
    assert nyango("stage", "--code", code).err == ""
    edit(mod / "mod.toml", '"1.0"', '"1.1"')
    said = "made with drill 1.0, and you have 1.1"
    assert said in nyango("stage", "--code", code).err
    assert said in told(enter(code))


def test_a_code_from_a_later_edition_asks_for_an_update(nyango):
    done = nyango("stage", "--code", Share(1, edition=9999).code(LEGEND))
    assert (done.status, "from a newer Nyango" in done.err) == (2, True)
