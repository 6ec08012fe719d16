"""Profiles, score tables, pruning, and a data folder that travels."""

import gzip
import shutil

import pytest
from driver import Driver
from short_runs import (
    TAPS,
    amend,
    begin,
    install,
    kept,
    leave_a_save,
    open_mode,
    play,
    records,
    score,
    scored,
    snapshot,
    spawn,
    table,
    told,
)

from nyango import Command
from nyango.engine.replay.recording import Recording
from nyango.launcher.profiles.profile import BEST_SCORES, RECENT_REPLAYS


@pytest.fixture(autouse=True)
def taps(home):
    install(home, TAPS)


def test_the_best_scores_are_listed_in_order_each_with_its_replay():
    points = [5, 90, 1000, 200, 7, 7, 30, 41, 52, 63, 74, 1]
    scored(*points)
    driver = open_mode("taps")
    assert "best 1000" in driver.reads()
    assert table(driver, "taps") == sorted(points, reverse=True)[:BEST_SCORES]
    driver.choose("title.records")
    driver.press("RIGHT", "DOWN", "DOWN", "ENTER")
    driver.wait(500)
    assert (driver.on, driver.session.run.score) == ("ReplayScreen", 200)


def test_each_rule_set_has_its_own_table_and_a_theme_is_no_rule(home):
    install(home, {"mod.toml": 'id = "plain"\nversion = "1"', "text/en.toml": ""})
    install(home, {"mod.toml": 'id = "tough"\nversion = "2"\n[set]\n"dog.hp" = 9'})
    scored(1)
    scored(2, args=["--theme", "plain", "--lang", "en", "--seed", 9])
    scored(3, args=["--disable", "tree"])
    scored(4, args=["--enable", "tough"])
    scored(5, args=["--set", "dog.hp=4", "--set", "dog.speed=1"])
    scored(6, args=["--set", "dog.speed=1.0", "--set", "dog.hp=2", "--set", "dog.hp=4"])
    scored(7, args=["--set", "taps.ticks=9"])
    # While the mod's code may not run, no score can be tried under other rules.
    tables = {tuple(scores): top for top, scores in records(Driver()) if top.startswith("taps")}
    assert set(tables) == {(2, 1), (3,), (4,), (6, 5), (7,)}
    assert "Off: Trees" in tables[(3,)]
    assert "tough 2" in tables[(4,)]
    assert "dog.hp=4" in tables[6, 5]
    pages = records(Driver("--enable", "taps"))
    assert sorted(scores for top, scores in pages if top.startswith("taps")) == [
        [6, 5, 4, 3, 2, 1],
        [7],
    ]


def test_of_ten_thousand_scores_only_those_that_show_are_read(home, monkeypatch):
    scored(*range(20_001, 20_001 + BEST_SCORES))
    folder = kept(home, "scores")[0].parent
    for points in range(10_000):
        (folder / f"{points}_20200101-000000-{points:06}-00000000.replay").touch()
    read, real = [], Recording.read
    monkeypatch.setattr(Recording, "read", lambda path: read.append(path) or real(path))
    driver = open_mode("taps")
    score(driver, 30_000)
    assert table(driver, "taps")[:2] == [30_000, 20_000 + BEST_SCORES]
    assert len(read) < 100


def test_old_replays_are_pruned_but_never_a_score_a_save_or_a_renamed_one(home, nyango):
    leave_a_save()
    scored(999, 998)
    first, second = kept(home, "replays")
    named = second.rename(second.with_name("my best.replay"))
    scored(*[1] * (RECENT_REPLAYS + 2))
    assert len(kept(home, "replays")) == RECENT_REPLAYS + 1
    assert (first.exists(), named.exists(), len(kept(home, "saves"))) == (False, True, 1)
    [best] = (path for path in kept(home, "scores") if path.name.startswith("999_"))
    assert nyango("replay", best, "--verify", "--enable", "taps").status == 0


def test_a_clock_that_was_set_back_does_not_prune_the_run_just_played(home):
    scored(1)
    [replay] = kept(home, "replays")
    for number in range(RECENT_REPLAYS):
        shutil.copy(replay, replay.with_name(f"29990101-000000-{number:06}-00000000.replay"))
    scored(77)
    assert 77 in table(Driver(), "Recent")


def test_scores_that_cannot_be_read_keep_no_new_one_out(home):
    scored(*range(100, 100 + BEST_SCORES))
    for path in kept(home, "scores"):
        amend(path, lambda file: file.update(version=99))
    scored(3)
    driver = open_mode("taps")
    assert "best 3" in driver.reads()
    assert table(driver, "taps") == [3]


def switch_profile(driver, name=None, new=None):
    driver.game.screens.back_to(driver.game.screens[0])
    driver.choose("title.options")
    driver.choose("options.profile")
    driver.choose(name or "profile.new")
    if new:
        driver.game.type_text(new)
        driver.press("ENTER")
    names = driver.labels()[:-1]
    driver.press("ESCAPE", "ESCAPE")
    driver.choose("taps")
    return names


def test_the_first_profiles_name_chooses_it_and_makes_no_other():
    driver = Driver()
    driver.choose("title.options")
    driver.choose("options.profile")
    driver.choose("profile.new")
    driver.game.type_text(name := driver.game.say.find("profile.first"))
    driver.press("ENTER")
    assert driver.labels()[:-1] == [name]


def test_profiles_with_any_name_keep_their_own_scores(home):
    names = ["にゃんご", "../..", "CON", "a:b*?\\", "default", "x.", "🐈" * 10, "{name}"]
    driver = open_mode("taps")
    for points, name in enumerate(names, 1):
        switch_profile(driver, new=name)
        score(driver, points)
    driver.close()
    driver = open_mode("taps")
    assert driver.game.profile.name == names[-1]
    for points, name in enumerate(names, 1):
        assert sorted(switch_profile(driver, name)) == sorted(["Player", *names])
        assert table(driver, "taps") == [points]
    assert all(path.name.isalnum() and path.name.isascii() for path in home.glob("profiles/*"))
    assert sorted(path.name for path in home.iterdir()) == ["mods", "options.json", "profiles"]


def test_a_name_is_the_same_in_any_case_and_however_its_accents_are_encoded():
    driver = open_mode("taps")
    switch_profile(driver, new="Goご")
    score(driver, 8)
    switch_profile(driver, new="GOこ\u3099")
    assert table(driver, "taps") == [8]


def test_a_profile_whose_file_is_damaged_is_still_offered(home):
    driver = open_mode("taps")
    switch_profile(driver, new="たま")
    score(driver, 8)
    switch_profile(driver, "Player")
    driver.close()
    (kept(home, "replays")[0].parents[1] / "profile.json").write_text("{")
    driver = open_mode("taps")
    switch_profile(driver, "たま")
    assert "set aside" in told(driver)
    assert table(driver, "taps") == [8]


@pytest.mark.parametrize("mode", ["ねこ の[1]", "aux"])
def test_a_mode_with_any_name_is_saved_under_a_portable_one(home, mode):
    files = dict(
        TAPS, **{"plugin.py": TAPS["plugin.py"].replace('Taps("taps")', f"Taps({mode!r})")}
    )
    install(home, files)
    driver = Driver("--enable", "taps")
    driver.choose(mode)
    play(begin(driver), lambda stage: Command(), lambda driver: driver.session.ticks == 2)
    driver.press("ESCAPE")
    driver.choose("pause.leave")
    assert "Continue" in driver.labels()
    score(driver, 4)
    assert table(driver, mode) == [4]
    assert all(name.isascii() and "aux" not in name for name in snapshot(home / "profiles"))


def test_the_folder_holds_no_path_and_works_when_moved(home, tmp_path, monkeypatch, nyango):
    assert nyango("mods", "enable", "taps").status == 0
    scored(12)
    leave_a_save()
    for name, content in snapshot(home).items():
        text = (gzip.decompress(content) if name.endswith(".replay") else content).decode()
        assert home.parent.name not in text, name
    moved = shutil.move(home, tmp_path / "同期 フォルダ [1]")
    monkeypatch.setenv("NYANGO_HOME", str(moved))
    driver = Driver()
    assert table(driver, "taps") == [12]
    driver.choose("taps")
    driver.choose("title.continue")
    assert (driver.session.ticks, told(driver)) == (2, "")


@pytest.mark.parametrize(
    "mark", [" (Mac's conflicted copy 2027-01-02)", ".sync-conflict-20270102-1", " 2", "-DESKTOP"]
)
def test_conflict_copies_count_once_and_are_left_alone(home, mark):
    scored(10, 20)
    leave_a_save()
    (home / "options.json").write_text('{"format": "nyango-options", "version": 1}')
    files = [*home.glob("profiles/**/*.replay"), home / "options.json"]
    copies = [shutil.copy(path, path.with_stem(path.stem + mark)) for path in files]
    lower, _ = sorted(path for path in files if "scores" in path.parts)
    twin = lower.parent.with_name(lower.parent.name + mark)
    twin.mkdir()
    for path in lower.parent.glob("10_*"):
        copies = [each for each in copies if each != path]
        path.rename(twin / path.name)
    driver = open_mode("taps")
    score(driver, 15)
    assert [scores for _, scores in records(driver)] == [[], [20, 15, 10], [0], [15, 20, 10]]
    assert told(driver) == ""
    assert all(copy.exists() for copy in copies)


def test_two_running_copies_lose_none_of_each_others_scores():
    code = """
driver = open_mode("taps")
print(flush=True)
input()
for points in sys.argv[1:]:
    score(driver, int(points))
driver.close()
assert told(driver) == ""
"""
    with spawn(code, *range(1, 41, 2)) as odd, spawn(code, *range(2, 41, 2)) as even:
        for process in (odd, even):
            process.stdout.readline()
        for process in (odd, even):
            print(file=process.stdin, flush=True)
    assert (odd.returncode, even.returncode) == (0, 0)
    assert table(Driver(), "taps") == list(range(40, 40 - BEST_SCORES, -1))


def test_a_running_copy_keeps_the_options_that_another_has_changed():
    first, second = Driver(), Driver()
    first.game.change_options(music=1)
    first.close()
    second.game.change_options(effects=2)
    second.close()
    options = Driver().game.options
    assert (options.music, options.effects) == (1, 2)
