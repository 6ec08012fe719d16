"""Which table a score is in, on the title screen, in the records and in `nyango records`."""

import shutil

import pytest
from driver import Driver
from mod_files import add_mod
from short_runs import TAPS, begin, edit, install, kept, open_mode, play, records, scored, settled

from nyango import Command, Mode
from nyango.bot.autoplay import Autopilot
from nyango.engine.replay.playback import Playback


def let_the_bot_play(mode, *args):
    """Plays a short run to its end, and gives the score."""
    driver, pilot = Driver(*args), Autopilot("novice", "rush")
    driver.game.routes.starter.begin(driver.game.rules.find(Mode, mode), driver.game.rules, 3)
    session = play(
        driver, lambda _: pilot.command(driver.session), lambda c: c.session.over
    ).session
    driver.close()
    return session.run.score


def tables(nyango, *args):
    found = {}
    for line in nyango("records", "--json", *args).records:
        found.setdefault(line["table"], []).append(line["score"])
    return found


@pytest.mark.parametrize("mod", ["hanabi", "puzzles", "endless", "hanabi_extras"])
def test_a_mod_with_a_game_of_its_own_leaves_the_town_alone(nyango, mod):
    score = let_the_bot_play("town")
    before = tables(nyango)
    assert nyango("mods", "enable", mod).status == 0
    assert f"Player - best {score}" in Driver().reads()
    let_the_bot_play("town")
    assert tables(nyango) == {key: [score, score] for key in before}


def test_the_grid_is_no_part_of_hanabis_table(home, nyango):
    for args in (
        [],
        ["--disable", "dog"],
        ["--enable", "twists,raccoon,patrol", "--set", "cat.lives=9"],
    ):
        score = let_the_bot_play("hanabi", "--enable", "hanabi", *args)
    assert len({path.parent for path in kept(home, "scores")}) == 1
    assert list(tables(nyango).values()) == [[score] * 3]
    let_the_bot_play("hanabi", "--enable", "hanabi", "--set", "hanabi.hand=4")
    assert len(tables(nyango, "--enable", "hanabi")) == 2


THING = '[[enemy]]\nid = "ghost"\nglyph = "g"\n'
LATENT = {
    "a count": (THING + "count = 1", True),
    "a drop": ('[[item]]\nid = "ghost"\ndrop_rate = 0.5', True),
    "a replaced kind": ('[[enemy]]\nid = "crow"\nglyph = "c"', True),
    "a rule": ('[[rule]]\nwhen = "defeat"\nthen.points = 1', True),
    "chance before the guard": (
        THING + '[[rule]]\nwhen = "defeat"\nif = {chance = 0.5, thing = "ghost"}\nthen.points = 1',
        True,
    ),
    "a setting of its own things": (THING + '[set]\n"ghost.count" = 1', True),
    "a stage": ("[[stage]]\nafter = 1", True),
    "a twist": ('[[twist]]\nid = "a"\nnote = "A"', True),
    "an unused enemy": (THING, False),
    "a rule about it": (
        THING + '[[rule]]\nwhen = "defeat"\nif.thing = "ghost"\nthen.points = 1',
        False,
    ),
    "a setting of another game": ('requires = ["hanabi"]\n[set]\n"hanabi.hand" = 3', False),
}


@pytest.mark.parametrize("hook", ["on_dash", "on_tree_shake", "breaks_through"])
def test_a_mod_with_only_a_mechanics_own_hook_is_part_of_the_towns_rules(home, hook):
    code = f"from nyango import hookimpl\n@hookimpl\ndef {hook}(world): world.award(7, 'bonus')"
    add_mod(home, "eager", files={"plugin.py": code})
    assert [mod.id for mod in begin(Driver("--enable", "eager")).screen.rule_set.mods] == ["eager"]


@pytest.mark.parametrize("name", LATENT)
def test_a_mod_is_part_of_the_towns_rules_if_it_can_change_them(home, name):
    written, matters = LATENT[name]
    install(home, {"mod.toml": f'id = "latent"\nversion = "1"\n{written}'})
    named = [mod.id for mod in begin(Driver("--enable", "latent")).screen.rule_set.mods]
    assert named == ["latent"] * matters


def test_a_mod_that_names_an_idle_one_takes_it_into_the_recording(home, nyango, tmp_path):
    install(home, {"mod.toml": f'id = "latent"\nversion = "1"\n{THING}'})
    drawn = '[[stage]]\nreplaces = 1\nboard = "#Po.g#"'
    install(home, {"mod.toml": f'id = "user"\nversion = "1"\n{drawn}'})
    file = tmp_path / "run.replay"
    assert nyango("bot", "--enable", "latent,user", "--seed", 1, "--record", file).status == 0
    shutil.rmtree(home / "mods")
    assert nyango("replay", file, "--verify").status == 0


@pytest.mark.parametrize(
    "stray",
    [
        "CHANGELOG.txt",
        "plugin.py.bak",
        "plugin (Mac's conflicted copy 2027-01-02).py",
        "mechanics/part.sync-conflict-20270102-1.py",
        "campaigns/side (1).toml",
        "plugin.py",
    ],
)
def test_a_comment_or_a_stray_file_costs_a_code_mod_nothing(home, nyango, stray):
    mod = install(home, TAPS | {"mechanics/part.py": "", "campaigns/side.toml": "[[stage]]"})
    scored(40)
    with (mod / stray).open("a") as file:
        file.write("\n# A comment\n" if stray == "plugin.py" else "not = [valid")
    done = nyango("replay", kept(home, "scores")[0], "--verify", "--enable", "taps")
    assert (done.status, done.err) == (0, "")
    assert "Player - best 40" in settled(open_mode("taps")).reads()
    scored(30)
    assert list(tables(nyango, "--enable", "taps").values()) == [[40, 30]]


def test_a_score_is_tried_once_and_in_short_steps(home, monkeypatch):
    score = let_the_bot_play("town", "--set", "churu.points=1")
    strides, real = [], Playback.play_to

    def counting(playback, tick):
        strides.append(tick - playback.session.ticks)
        real(playback, tick)

    monkeypatch.setattr(Playback, "play_to", counting)
    driver = Driver()
    assert (strides, "no score yet" in driver.reads()) == ([], True)
    assert f"Player - best {score}" in settled(driver).reads()
    assert len(strides) > 1 and max(strides) <= 300
    driver.close()
    strides.clear()
    assert f"Player - best {score}" in Driver().reads()
    assert (records(Driver())[0][1], strides) == ([score], [])


def test_when_the_rules_really_change_the_earlier_best_shows_until_there_is_a_new_one(home):
    mod = install(home, TAPS)
    scored(40)
    edit(mod / "plugin.py", 'setting(5, "How', 'setting(6, "How')
    driver = settled(open_mode("taps"))
    assert ("Player - earlier best 40" in driver.reads(), driver.text_faults()) == (True, [])
    scored(30)
    driver = settled(open_mode("taps"))
    assert "Player - best 30" in driver.reads()
    pages = {tuple(scores): top for top, scores in records(driver)}
    assert "Earlier rules: taps.ticks=5." in pages[(40,)]
    assert "Earlier" not in pages[(30,)]


def test_a_run_played_below_full_speed_is_marked_even_once_it_is_continued(home, nyango):
    install(home, TAPS)
    driver = open_mode("taps", "--set", "taps.ticks=50")
    driver.game.change_options(speed=70)
    play(begin(driver), lambda _: Command(), lambda driver: driver.session.ticks == 9).close()
    driver = open_mode("taps")
    driver.game.change_options(speed=125)
    driver.choose("title.continue")
    play(driver, lambda _: Command()).close()
    scored(5)
    assert {line["score"]: line["speed"] for line in nyango("records", "--json").records} == {
        0: 70,
        5: 100,
    }
    driver = Driver()
    driver.choose("title.records")
    driver.press("LEFT")
    assert (driver.reads().count("All clear"), driver.reads().count("All clear (70%)")) == (2, 1)


def test_records_lists_every_score_and_save(home, nyango):
    assert (nyango("records", "--json").out, nyango("records").status) == ("", 0)
    install(home, TAPS)
    scored(*range(1, 13))
    play(begin(Driver()), lambda _: Command(), lambda driver: driver.session.ticks == 9).close()
    *scores, save = nyango("records", "--json").records
    assert [(each["kind"], each["mode"], each["score"]) for each in scores] == [
        ("score", "taps", points) for points in range(12, 0, -1)
    ]
    assert (save["kind"], save["mode"], save["stage"]) == ("save", "town", 1)
    assert nyango("replay", save["file"], "--verify").status == 0
    assert save["table"] in nyango("records").out
