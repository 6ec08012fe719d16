"""Continue, at awkward moments and under rules that have changed."""

import json
import shutil

import pytest
from driver import Driver
from short_runs import (
    DRILL,
    TAPS,
    begin,
    drill_command,
    edit,
    install,
    kept,
    kill_when_ready,
    load,
    open_mode,
    play,
    records,
    snapshot,
    table,
    told,
)

from nyango import Command, Pointer
from nyango.engine.grid.world import World
from nyango.engine.replay.session import CHECK_EVERY


def balls(driver):
    return driver.session.stage.tagged("rollable")


def on_second_stage(driver):
    stage = driver.session.stage
    return stage.number == 2 and stage.tick > 5


MOMENTS = {
    "in the lead-in": lambda driver: driver.session.ticks == 3,
    "mid-roll": lambda driver: any(ball.busy and ball.cell.x == 6 for ball in balls(driver)),
    "during a hold": lambda driver: driver.session.stage.stopped_at is not None,
    "as a stage ends": lambda driver: driver.session.stage.outcome == "cleared",
    "on the tally": lambda driver: driver.on == "TallyScreen",
    "in a bonus stage": lambda c: c.session.stage.plan.interlude and c.session.stage.tick > 90,
    "on a hashed tick": lambda driver: driver.session.ticks == CHECK_EVERY,
    "on a later stage": on_second_stage,
}


@pytest.fixture(autouse=True)
def drill(home):
    return install(home, DRILL)


def quit_at(moment, *args):
    driver = play(begin(open_mode("drill", *args)), until=moment)
    driver.close()
    return driver


def carry_on(*args, mode="drill"):
    driver = open_mode(mode, *args)
    # Choosing a row lets a frame pass, which a tally would use.
    driver.screen._rows[driver.labels().index("Continue")].activate()
    driver.wait(0)
    return driver


def finish_and_verify(driver, nyango, home, *args, **how):
    summary = play(driver, **how).session.summary()
    driver.close()
    newest = max(kept(home, "scores"), key=lambda path: path.name.partition("_")[2])
    done = nyango("replay", newest, "--verify", "--json", *args)
    assert (done.status, done.records, summary["outcome"]) == (0, [summary], "won")
    return summary


def test_quitting_at_every_awkward_moment_changes_nothing(home, nyango):
    unbroken = finish_and_verify(begin(open_mode("drill")), nyango, home)
    driver = begin(open_mode("drill"))
    for name, moment in MOMENTS.items():
        if name == "on a hashed tick" and driver.session.ticks > CHECK_EVERY:
            continue
        before = play(driver, until=moment).session.summary()
        for _ in range(2):
            driver.close()
            driver = carry_on()
            assert driver.session.summary() == before, name
            assert len(kept(home, "saves")) <= 2
    assert finish_and_verify(driver, nyango, home) == unbroken
    assert kept(home, "saves") == []
    assert table(Driver(), "drill") == [unbroken["score"]] * 2


@pytest.mark.parametrize("moment", ["on the tally", "on a hashed tick"])
def test_a_continued_run_waits_for_the_player(home, nyango, moment):
    quit_at(MOMENTS[moment])
    driver = carry_on()
    before = driver.session.summary()
    driver.wait(2000)
    assert driver.on == "TallyScreen" or driver.screen.countdown
    assert driver.session.summary() == before
    finish_and_verify(driver, nyango, home)


def test_after_a_kill_the_run_goes_on_from_the_last_autosave(home, nyango):
    saved = kill_when_ready("""
driver = begin(open_mode("drill"))
play(driver, lambda stage: Command(), until=lambda driver: driver.screen.recording)
driver.game.launcher.data_folder.flush()
saved = driver.session.summary()
driver.wait(1000)
print(json.dumps(saved), flush=True)
input()
""")
    driver = carry_on()
    assert driver.session.summary() == json.loads(saved)
    finish_and_verify(driver, nyango, home)


def test_an_interruption_within_a_tick_does_not_spoil_the_save(monkeypatch):
    driver = play(begin(open_mode("drill")), until=MOMENTS["mid-roll"])
    driver.press("ESCAPE")
    play(driver, until=MOMENTS["during a hold"])
    saved = driver.screen.recording.summary

    def interrupt(world, command):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(World, "update", interrupt)
        driver.wait(100)
    driver.close()
    assert carry_on().session.hash() == saved.hash


def test_any_mode_is_saved_and_continued_with_its_own_state(home, nyango):
    install(home, TAPS)
    driver = begin(open_mode("taps", "--set", "taps.stages=3"))
    before = play(driver, taps, lambda driver: driver.session.ticks == 12).session.summary()
    driver.close()
    driver = carry_on(mode="taps")
    assert driver.session.summary() == before
    finish_and_verify(driver, nyango, home, "--enable", "taps", command=taps)


@pytest.mark.parametrize("args", [(), ("--set", "cat.lives=7"), ("--disable", "koban")])
def test_a_save_keeps_its_own_rules_whatever_the_command_line_says(home, args):
    first = play(begin(open_mode("drill", "--set", "cat.lives=7")), until=on_second_stage)
    rule_set, before = first.screen.rule_set, first.session.summary()
    first.close()
    driver = carry_on(*args)
    assert (driver.screen.rule_set, driver.session.summary()) == (rule_set, before)


def test_a_save_goes_on_under_its_own_data_whatever_becomes_of_the_mod(home, nyango, drill):
    unbroken = finish_and_verify(begin(open_mode("drill")), nyango, home)
    quit_at(on_second_stage)
    before = load(kept(home, "saves")[0])["summary"]
    edit(drill / "campaigns/drill.toml", "#c......#", "#......c#")
    driver = carry_on()
    assert (driver.session.summary(), told(driver)) == (before, "")
    driver.close()
    shutil.rmtree(drill)
    driver = continue_from_records()
    assert "The mod drill is not installed" in told(driver)
    assert finish_and_verify(driver, nyango, home) == unbroken


def test_trying_again_after_such_a_save_takes_todays_rules(drill):
    quit_at(MOMENTS["mid-roll"])
    edit(drill / "campaigns/drill.toml", "#c......#", "#......c#")
    driver = carry_on()
    driver.press("ESCAPE")
    driver.choose("pause.restart")
    driver.choose("pause.restart")
    assert driver.session.stage.rows()[5] == "#......c#"


def continue_from_records(*args):
    driver = Driver(*args)
    driver.choose("title.records")
    driver.press("LEFT", "LEFT", "DOWN", "ENTER")
    driver.choose("title.continue")
    return driver


def taps(stage):
    return Command(pointer=Pointer(stage.tick, 3))


def quit_taps_on_its_second_stage(home):
    mod = install(home, TAPS | {"plugin.py": TAPS["plugin.py"].replace("setting(1,", "setting(3,")})
    play(begin(open_mode("taps")), taps, lambda driver: driver.session.ticks == 7).close()
    return mod / "plugin.py"


def test_a_save_whose_code_is_gone_says_which_and_is_kept(home):
    code = quit_taps_on_its_second_stage(home)
    shutil.move(code.parent, home / "aside")
    before = snapshot(home / "profiles")
    driver = continue_from_records()
    assert "the mod taps 1.0, which is not installed" in driver.reads()
    assert "The save is kept" in driver.reads()
    assert driver.text_faults() == []
    driver.close()
    assert snapshot(home / "profiles") == before
    shutil.move(home / "aside", code.parent)
    assert carry_on(mode="taps").session.stage.number == 2


def test_code_that_now_leads_elsewhere_offers_the_stage_again(home, nyango):
    edit(quit_taps_on_its_second_stage(home), "command.pointer.x,", "command.pointer.x + 1,")
    [save] = kept(home, "saves")
    driver = carry_on(mode="taps")
    assert ("The rules have changed" in driver.reads(), driver.text_faults()) == (True, [])
    driver.choose("save.restart_stage")
    assert (driver.session.stage.number, driver.session.run.score) == (2, 10)
    finish_and_verify(driver, nyango, home, "--enable", "taps", command=taps)
    assert kept(home, "saves") == [save]
    assert any("Begun under other rules" in top for top, _ in records(Driver()))


def test_a_stage_that_the_mode_has_lost_is_not_played_for_ever(home, nyango):
    edit(quit_taps_on_its_second_stage(home), "rules.values(1)[Settings].stages", "1")
    driver = carry_on(mode="taps")
    driver.choose("save.restart_stage")
    assert finish_and_verify(driver, nyango, home, "--enable", "taps", command=taps)["stage"] == 1


def test_code_that_spares_this_stage_continues_it_and_scores_apart(home, nyango):
    code = quit_taps_on_its_second_stage(home)
    edit(code, "command.pointer.x,", "command.pointer.x + (self.number == 1),")
    driver = carry_on(mode="taps")
    assert (driver.session.ticks, "listed apart" in told(driver)) == (7, True)
    play(driver, taps, lambda driver: driver.session.ticks == 12).close()
    finish_and_verify(carry_on(mode="taps"), nyango, home, "--enable", "taps", command=taps)
    assert any("Begun under other rules" in top for top, _ in records(Driver()))


def test_a_new_run_keeps_the_earlier_save_and_giving_up_keeps_its_replay(home):
    quit_at(MOMENTS["in the lead-in"])
    quit_at(MOMENTS["mid-roll"])
    assert len(kept(home, "saves")) == 2
    driver = carry_on()
    assert MOMENTS["mid-roll"](driver)
    driver.press("ESCAPE")
    driver.choose("pause.restart")
    driver.choose("pause.restart")
    play(driver, drill_command, MOMENTS["in the lead-in"]).close()
    assert (len(kept(home, "saves")), len(kept(home, "replays"))) == (2, 1)
