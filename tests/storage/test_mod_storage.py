"""What mods remember between runs."""

import shutil

import pytest
from driver import Driver
from mod_files import add_mod
from short_runs import (
    TAPS,
    amend,
    edit,
    finish,
    install,
    kept,
    leave_a_save,
    load,
    open_mode,
    score,
    scored,
    spawn,
    told,
)

TALLY = """
@state
class Lifetime:
    runs: int = 0
    points: int = 0
    seen: set[str] = set()

@state
class Diary:
    secret: str = ""

@hookimpl
def on_store(run, storage):
    lifetime = storage.state(Lifetime)
    lifetime.runs += 1
    lifetime.points += run.score
    lifetime.seen.add(run.outcome)
    storage.state(Diary).secret = "unread"

def rows(rules, stage, storage, records):
    lifetime = storage.state(Lifetime)

    def forget():
        lifetime.runs = 0

    best = [each.score for each in records.of_mode("taps")]
    return [Row("Runs", forget, str(lifetime.runs)), Row("Best", value=str(best))]

def picture(rules, stage, storage, size, now):
    yield Text(f"{storage.state(Lifetime).points} points in {size[1]}", 0, 0)

PAGE = Page("tally", rows, picture=picture, height=20)
"""
BONUS = """
@hookimpl
def on_run_end(run, stage):
    stage.add_points(1000 * run.stored(Lifetime).runs, "bonus")
"""


@pytest.fixture(autouse=True)
def tally(nyango, home):
    install(home, TAPS)
    add_mod(home, "tally", code=TALLY)
    nyango("mods", "enable", "tally", "taps")


def stored(home, name="tally:Lifetime"):
    return load(home / "profiles/default/storage.json")["states"][name]


def on_the_page(*args):
    driver = Driver(*args)
    driver.choose("tally")
    return driver


def test_each_finished_run_adds_to_it_and_a_page_shows_it(home):
    scored(30, 50)
    assert stored(home) == {"runs": 2, "points": 80, "seen": ["won"]}
    shown = on_the_page().reads()
    assert "80 points in 20" in shown
    assert "[50, 30]" in shown


def test_a_page_changes_it_as_it_is_by_then(home):
    scored(30)
    driver = on_the_page()
    scored(50)
    driver.choose("Runs")
    assert (stored(home)["runs"], stored(home)["points"]) == (0, 80)


def test_each_profile_has_its_own(home):
    scored(30)
    driver = Driver()
    driver.game.change_options(profile="tama")
    driver.choose("tally")
    assert "0 points" in driver.reads().replace("30 points", "")


def test_a_recording_holds_what_was_read_and_plays_without_the_profile(nyango, home):
    add_mod(home, "tally", code=TALLY + BONUS)
    scored(30, 50, 70)
    replay = shutil.copy(kept(home, "replays")[-1], home / "sent.replay")
    assert load(replay)["stored"] == {
        "tally:Lifetime": {"runs": 2, "points": 1080, "seen": ["won"]}
    }
    shutil.rmtree(home / "profiles")
    verified = nyango("replay", replay, "--verify", "--json")
    assert (verified.status, verified.records[0]["score"]) == (0, 2070)


def test_a_replay_the_bot_and_dev_write_nothing(nyango, home):
    scored(30)
    before = (home / "profiles/default/storage.json").read_bytes()
    assert nyango("replay", kept(home, "replays")[0], "--verify").status == 0
    assert nyango("bot", "--set", "clock.limit_ms=1000").status == 0
    scored(50, args=["--dev"])
    driver = on_the_page("--dev")
    driver.choose("Runs")
    assert driver.screen._rows[0].value == "0"
    driver.close()
    assert (home / "profiles/default/storage.json").read_bytes() == before


def continue_the_save(points):
    driver = open_mode("taps")
    driver.choose("title.continue")
    finish(driver, points)
    driver.close()


def test_a_save_counts_once_however_often_it_is_finished(home):
    leave_a_save()
    [save] = kept(home, "saves")
    copy = save.read_bytes()
    continue_the_save(30)
    save.write_bytes(copy)
    continue_the_save(50)
    assert len(kept(home, "replays")) == 2
    assert (stored(home)["runs"], stored(home)["points"]) == (1, 30)


def test_a_run_that_was_saved_meanwhile_loses_no_other_runs_part(home):
    leave_a_save()
    scored(50)
    continue_the_save(30)
    assert (stored(home)["runs"], stored(home)["points"]) == (2, 80)


def test_copies_of_the_game_that_finish_together_all_count(home):
    copies = [spawn("scored(*[1] * 5)") for _ in range(3)]
    assert [copy.communicate(timeout=200) and copy.returncode for copy in copies] == [0, 0, 0]
    assert stored(home)["runs"] == 15


MIGRATION = """
[[migration]]
version = "2.0"
states = { Lifetime = "Totals" }
fields = { "Totals.points" = "total" }
function = "doubled"
"""


def test_a_migration_applies_once_to_storage_and_to_recordings(nyango, home):
    add_mod(home, "tally", code=TALLY + BONUS)
    scored(30, 50)
    doubled = 'def doubled(states):\n  if "Totals" in states: states["Totals"]["total"] *= 2\n'
    code = (TALLY + BONUS).replace("Lifetime", "Totals").replace(".points", ".total")
    add_mod(home, "tally", MIGRATION, code.replace("points:", "total:") + doubled, version="2.0")
    assert nyango("replay", kept(home, "replays")[1], "--verify").status == 0
    scored(1, 1)
    assert stored(home, "tally:Totals")["total"] == 2 * 1080 + 2001 + 3001


def test_a_field_that_no_longer_fits_is_kept(home):
    scored(30)
    file = home / "profiles/default/storage.json"
    amend(file, lambda content: content["states"]["tally:Lifetime"].update(runs="many", old=4))
    scored(50)
    assert stored(home) | {"seen": None} == {
        "runs": 1,
        "points": 80,
        "seen": None,
        "old": 4,
        "runs (not used)": "many",
    }


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("1 / 0", "ZeroDivisionError"),
        ('storage.state(Notes).text = "x" * 300_000', "200 KB at most"),
        ("storage.state(dict)", "storage holds @state classes"),
        ("storage.state(Notes).count = print", "TypeError"),
    ],
)
def test_a_mod_that_fails_to_store_keeps_nothing_and_costs_others_nothing(nyango, home, line, says):
    code = f"""
        @state
        class Notes:
            count: int = 0
            text: str = ""

        @hookimpl
        def on_store(storage):
            storage.state(Notes).count += 1
            {line}
    """
    add_mod(home, "broken", code=code)
    driver = open_mode("taps", "--enable", "broken")
    score(driver, 30)
    assert says in told(driver)
    states = load(home / "profiles/default/storage.json")["states"]
    assert ("broken:Notes" in states, states["tally:Lifetime"]["runs"]) == (False, 1)
    assert len(kept(home, "scores")) == 1


def test_a_mode_keeps_progress_after_each_stage_and_remembers_the_run_last(home):
    methods = """whole_screen = True

    def keep_progress(self, run, storage):
        storage.state(Album).rolls.append(run.stage)

    def remember(self, run, storage):
        storage.state(Album).rolls.append(0)
"""
    edit(home / "mods/taps/plugin.py", "whole_screen = True", methods)
    scored(30, args=("--set", "taps.stages=2"))
    assert stored(home, "taps:Album")["rolls"] == [2, 2, 0]


def test_a_damaged_file_is_set_aside_and_a_newer_one_is_left_alone(home):
    scored(30)
    file = home / "profiles/default/storage.json"
    amend(file, lambda content: content.update(version=99))
    newer = file.read_bytes()
    scored(50)
    assert file.read_bytes() == newer
    file.write_text("{")
    scored(70)
    assert [each.read_text() for each in file.parent.glob("storage.json.damaged-*")] == ["{"]
    assert stored(home)["points"] == 70
