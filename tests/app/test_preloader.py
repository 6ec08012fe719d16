"""The next stage is built over the frames before it, whatever mods are on."""

import pytest
from driver import FRAME_MS, Driver
from mod_files import add_mod
from tour import finish_stage

from nyango import Command, Mode
from nyango.app import preloader
from nyango.engine.core.command import GIVE_UP
from nyango.engine.modding.containment import watchdog
from nyango.engine.replay.opening import Opening
from nyango.engine.replay.session import Session

NOTES_ITS_STEP = """
    import threading

    __all__ = ["NOTES"]
    NOTES = []

    def note(draft):
        NOTES.append((draft.setup.number, threading.current_thread().name))

    STEP = Step("note", "items", note)
"""
HIDES_ERRORS = """
    class Careless(Campaign):
        def begin(self, run):
            try:
                return super().begin(run)
            except:
                plan = StagePlan(board="###\\n#P#\\n###")
                return self.world_for(run, Setup.of(1, plan, run.rules))

    MODE = Careless("careless", stages=(StagePlan(), StagePlan()))
"""
COUNTS_STAGES = """
    __all__ = ["Stages"]

    @state
    class Stages:
        begun: int = 0

    @hookimpl
    def on_stage_start(world):
        world.run.state(Stages).begun += 1
"""


def started(*args):
    driver = Driver("--seed", 1, *args)
    driver.choose("title.play")
    return driver


def test_a_stage_with_a_mods_step_is_built_before_it_opens_and_comes_out_the_same(
    home, monkeypatch
):
    monkeypatch.setattr(preloader, "WORK_SECONDS", -1)  # One step a frame.
    add_mod(home, "noter", code=NOTES_ITS_STEP)
    driver = started("--enable", "noter")
    notes = driver.session.rules.exports("noter").NOTES
    finish_stage(driver, "cleared")
    built, session = notes.count((2, "MainThread")), driver.session
    wanted = Session(session.mode, Opening.of(session.run).run(session.rules))
    assert built
    driver.press("ENTER", "ENTER")
    assert (driver.on, session.stage.number) == ("PlayScreen", 2)
    assert notes.count((2, "MainThread")) == built
    assert session.stage.layout.rows() == wanted.stage.layout.rows()


@pytest.mark.parametrize("failure", ["1 / 0", "while True: pass"])
def test_a_step_that_fails_or_hangs_is_reported_as_its_stage_opens(home, monkeypatch, failure):
    monkeypatch.setattr(watchdog, "HANG_SECONDS", 0.5)
    code = f"def fail(draft):\n    if draft.setup.number == 2:\n        {failure}\n"
    add_mod(home, "broken", code=code + 'STEP = Step("fail", "items", fail)')
    driver = started("--enable", "broken")
    finish_stage(driver, "cleared")
    assert not driver.session.tape.drops
    driver.press("ENTER", "ENTER")
    assert (driver.on, driver.session.stage.number) == ("PlayScreen", 2)
    assert [mod for _, mod in driver.session.tape.drops] == ["broken"]


def test_a_mode_that_catches_everything_still_gets_its_board(home):
    add_mod(home, "careless", code=HIDES_ERRORS)
    driver = Driver("--enable", "careless")
    game = driver.game
    session = Session.start(game.rules, game.rules.find(Mode, "careless"), 1)
    game.preloader.prepare(session)
    driver.wait(FRAME_MS)
    game.preloader.hand_over(session)
    assert session.stage.grid.width > 3


def test_a_cosmetic_mod_keeps_its_state_from_stage_to_stage(home):
    add_mod(home, "counter", code=COUNTS_STAGES, cosmetic=True)
    driver = started("--enable", "counter")
    finish_stage(driver, "cleared")
    driver.press("ENTER", "ENTER")
    run = driver.session.run
    assert "counter" in run.rules.cosmetic
    assert run.state(run.rules.exports("counter").Stages).begun == 2


@pytest.fixture
def noting(home, monkeypatch):
    """A game that takes one step a frame, with a mod that notes two steps of each board."""
    monkeypatch.setattr(preloader, "WORK_SECONDS", -1)
    notes = []
    monkeypatch.setattr("builtins.NOTES", notes, raising=False)  # Continue imports the mod again.
    code = """
        def note(draft):
            NOTES.append(draft.setup.number)

        STEPS = Step("one", "items", note), Step("two", "items", note)
    """
    add_mod(home, "noter", code=code)
    return started("--enable", "noter,ghost"), notes


def notes_by_frame(driver, notes, key):
    """Chooses a row, and returns how many notes each frame then adds."""
    counts, before = [], len(notes)
    driver.screen.focus = driver.labels().index(driver.game.say.find(key))
    driver.game.press("keyboard", "ENTER")
    while driver.game.is_loading or len(counts) < 300:
        driver.game.update(FRAME_MS)
        driver.game.render(driver._draw)
        counts.append(len(notes) - before - sum(counts))
    return counts


def test_a_retry_and_its_ghost_are_built_a_step_at_a_time(noting):
    driver, notes = noting
    driver.session.step(Command(pressed=(GIVE_UP,)))
    driver.wait(2500)
    driver.game.launcher.data_folder.flush()
    counts = notes_by_frame(driver, notes, "result.retry")
    assert (driver.on, max(counts), sum(counts)) == ("PlayScreen", 1, 4)


def test_a_continued_run_and_its_medals_are_built_a_step_at_a_time(noting):
    driver, notes = noting
    driver.wait(3000)
    driver.press("ESCAPE")
    driver.choose("pause.leave")
    counts = notes_by_frame(driver, notes, "title.continue")
    assert (driver.on, max(counts), sum(counts)) == ("PlayScreen", 1, 4)


def test_a_pause_while_a_stage_is_built_finishes_it(noting):
    driver, _ = noting
    driver.screen.retry(same_seed=True)
    while driver.on != "PlayScreen":
        driver.game.update(FRAME_MS)
    assert driver.game.is_loading and not driver.session.begun
    driver.game.lose_focus()
    assert driver.on == "PauseScreen" and driver.session.begun
    driver.press("ESCAPE")
    driver.wait(100)
    assert driver.session.ticks


def test_leaving_the_window_while_a_save_loads_pauses_the_run():
    driver = started()
    driver.wait(3000)
    ticks = driver.session.ticks
    driver.press("ESCAPE")
    driver.choose("pause.leave")
    driver.screen.focus = driver.labels().index(driver.game.say.find("title.continue"))
    driver.game.press("keyboard", "ENTER")
    assert driver.on == "LoadingScreen"
    driver.game.lose_focus()
    driver.wait(5000)
    assert (driver.on, driver.session.ticks) == ("PauseScreen", ticks)


def test_each_stored_run_that_a_mod_draws_gets_its_own_board(home, monkeypatch):
    boards, seen = {}, {}
    for seed in (1, 2):
        driver = Driver("--seed", seed)
        driver.choose("title.play")
        driver.wait(3000)
        boards[seed] = driver.session.stage.layout.rows()
        driver.session.step(Command(pressed=(GIVE_UP,)))
        driver.wait(2500)
        driver.close()
    monkeypatch.setattr("builtins.SEEN", seen, raising=False)
    code = """
        @hookimpl
        def draw_live(stage, mode, records):
            for record in records.of_mode(mode):
                SEEN[record.seed] = record.stage_at(stage.number, stage.tick).layout.rows()
    """
    add_mod(home, "rivals", cosmetic=True, code=code)
    driver = Driver("--seed", 3, "--enable", "rivals")
    driver.choose("title.play")
    driver.wait(100)
    assert seen == boards
