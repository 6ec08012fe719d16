"""Which runs earn medals, in play and from their files, and that none counts twice."""

import json
import shutil
from pathlib import Path

import pytest
from driver import FRAME_MS, Driver

from nyango import Banner
from nyango.bot.autoplay import Autopilot, autoplay
from nyango.engine.core.mode import Mode
from nyango.engine.core.stage import Practice
from nyango.engine.files.names import new_run_name
from nyango.engine.modding.containment.supervisor import Supervisor
from nyango.engine.replay.recording import Recording
from nyango.engine.replay.restoring import Restored, verify
from nyango.engine.replay.session import Session

SAMPLES = Path(__file__).parents[1] / "storage" / "samples"
# Any run earns the first medal at once, and the second after ten steps.
MEDALS = """
[[statistic]]
id = "paces"
when = "enter"
if = { by = "cat" }

[[medal]]
id = "begun"
name = "Off we go"
when = "run_start"

[[medal]]
id = "walker"
when = "enter"
amount = "run.paces"
goal = 10

[[coat]]
id = "mint"
name = "Mint"
colours = ["#80ffc0"]
medal = "begun"
"""


def add_mod(home, name, text):
    folder = home / "mods" / name
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "mod.toml").write_text(f'id = "{name}"\nversion = "1.0"\n{text}', encoding="utf-8")


@pytest.fixture
def start(home):
    add_mod(home, "extra", MEDALS)
    return lambda *args, **keys: Driver("--enable", "extra", "--seed", 3, *args, **keys)


def ledger(driver):
    return driver.game.profiles.medals.ledger.now


def begin(driver, mode="town", stage=1, practice=False):
    game = driver.game
    session = Session.start(game.rules, game.rules.find(Mode, mode), 3, stage)
    session.run.state(Practice).on = practice
    game.screens.push(game.routes.play(session))


def play(driver, until=lambda session: False, skill="novice"):
    """Has the bot's commands stand in for the player's, until the run ends."""
    screen, pilot = driver.screen, Autopilot(skill, "score")
    while not (screen.session.over or until(screen.session)):
        screen._keeper.medals.step(screen.session, pilot.command(screen.session))
    screen.save()


def settle(driver):
    while driver.game.profiles.medals.work():
        pass
    driver.game.launcher.data_folder.flush()


def stored_run(driver, run_id=True):
    """Stores a run as an earlier release would have, with no word of it in the ledger."""
    rules = driver.game.rules
    session = Session.start(rules, rules.find(Mode, "town"), 3)
    autoplay(Supervisor(session, print), "novice", "score")
    session.tape.run_id = new_run_name() if run_id else ""
    return Recording.of(session)


def test_a_total_is_read_in_a_run_that_does_not_add_to_it(home):
    statistic = '[[statistic]]\nid = "naps"\nwhen = "run_start"\ndifficulties = ["kitten"]\n'
    medal = '[[medal]]\nid = "rested"\nwhen = "run_start"\namount = "total.naps"\ngoal = 5\n'
    add_mod(home, "extra", statistic + medal)
    driver = Driver("--enable", "extra")
    ledger(driver).totals["extra:naps"] = 5
    begin(driver)
    driver.wait(100)
    assert "extra:rested" in ledger(driver).earned


def test_a_medal_is_announced_and_stored_as_it_is_earned(start, home):
    driver = start()
    begin(driver)
    driver.press("RIGHT")
    driver.wait(500)
    assert "Off we go" in driver.reads()
    assert "medal" in driver.game.audio.played
    driver.game.launcher.data_folder.flush()
    assert "extra:begun" in json.loads(next(home.rglob("medals.json")).read_bytes())["earned"]
    driver.wait(2500)
    assert "New to wear: Mint" in driver.reads()


def test_a_medal_gives_way_to_a_stages_banner(start):
    driver = start(wide=True)
    begin(driver)
    driver.press("RIGHT")
    driver.wait(500)
    assert "Off we go" in driver.reads()
    driver.session.stage.cue(Banner("Look out", ms=4000))
    driver.wait(3500)
    assert "Look out" in driver.reads()
    assert not {"Off we go", "New to wear: Mint"} & set(driver.reads().splitlines())
    driver.wait(1000)
    assert "Off we go" in driver.reads()


@pytest.mark.parametrize(
    ("args", "counts"),
    [
        ((), True),
        (("--difficulty", "kitten"), True),
        (("--theme", "winter"), True),
        (("--enable", "ghost"), True),
        (("--enable", "hanabi"), True),
        (("--set", "cat.lives=5"), False),
        (("--disable", "dog"), False),
        (("--enable", "twists"), False),
    ],
)
def test_only_the_usual_rules_earn_medals_but_any_add_to_the_statistics(start, args, counts):
    driver = start(*args)
    begin(driver)
    play(driver, lambda session: session.ticks > 5)
    driver.screen.retry(same_seed=True)
    assert ("extra:begun" in ledger(driver).earned) == counts
    assert ledger(driver).totals["runs"] == 1


def test_a_mod_that_replaces_the_town_earns_none_of_its_medals(start, home):
    add_mod(home, "easy", "")
    (home / "mods/easy/campaigns").mkdir()
    board = '[[stage]]\nboard = """\n######\n#Po.c#\n######\n"""\n[stage.set]\n"crow.speed" = 0'
    (home / "mods/easy/campaigns/town.toml").write_text(board)
    driver = start("--enable", "easy")
    begin(driver)
    play(driver, skill="expert")
    assert driver.session.run.outcome == "won"
    assert ledger(driver).earned == {}


def test_a_medal_can_ask_for_a_difficulty_and_allow_a_mod(home):
    row = '[[medal]]\nid = "a"\nwhen = "run_start"\ndifficulties = ["tiger"]\nallows = ["twists"]'
    add_mod(home, "extra", row)
    for difficulty, earned in (("cat", []), ("tiger", ["extra:a"])):
        driver = Driver("--enable", "extra,twists", "--difficulty", difficulty)
        begin(driver)
        play(driver, lambda session: session.ticks > 5)
        assert list(ledger(driver).earned) == earned


def test_a_later_start_and_practice_earn_nothing(start):
    driver = start()
    begin(driver, stage=2)
    play(driver)
    assert ledger(driver).earned == {}
    totals = dict(ledger(driver).totals)
    begin(driver, practice=True)
    play(driver)
    settle(driver)
    assert (ledger(driver).earned, ledger(driver).totals) == ({}, totals)


def test_the_bot_the_demo_a_replay_and_dev_earn_nothing(start, home, nyango):
    assert nyango("bot", "--skill", "novice", "--enable", "extra").status == 0
    driver = start()
    restored = Restored(stored_run(driver), driver.game.rules)
    for screen in (driver.game.routes.demo(), driver.game.routes.replay(restored)):
        driver.game.screens.push(screen)
        driver.wait(3000)
    dev = start("--dev")
    begin(dev)
    dev.press("RIGHT")
    dev.wait(3000)
    assert dev.session.ticks > 0
    for each in (driver, dev):
        each.close()
        assert (ledger(each).earned, ledger(each).totals) == ({}, {})


def test_being_judged_changes_neither_the_play_nor_the_table(start):
    plain = stored_run(Driver())
    driver = start()
    begin(driver)
    play(driver)
    judged = driver.screen.recording
    assert ledger(driver).earned
    assert (judged.summary, judged.tape.checks) == (plain.summary, plain.tape.checks)
    assert judged.rule_set == plain.rule_set
    assert verify(judged, Driver().game.rules) is None


def test_a_run_counts_the_same_whole_continued_or_from_its_file(start, home):
    whole = start()
    begin(whole)
    play(whole)
    expected, recording = ledger(whole), whole.screen.recording
    whole.close()
    assert expected.totals["extra:paces"] > 10

    later = start()
    later.game.change_options(profile="later")
    later.game.profile.keep(new_run_name(), recording)
    later.game.launcher.data_folder.flush()
    settle(later)
    assert "earlier runs" in later.game.say(later.game.launcher.notices[-1])

    parted = start()
    parted.game.change_options(profile="parted")
    begin(parted)
    commands, end = dict(recording.tape.commands), recording.summary.ticks

    def follow(stop):
        screen = parted.screen
        for tick in range(screen.session.ticks, stop):
            screen._keeper.medals.step(screen.session, commands.get(tick, screen.session.command))
        screen.save()

    follow(end // 2)
    parted.screen.leave()
    parted.choose("title.continue")
    follow(end)
    for other in (ledger(later), ledger(parted)):
        assert (other.totals, other.progress) == (expected.totals, expected.progress)
        assert other.earned.keys() == expected.earned.keys()


def test_copies_and_new_medals_never_count_a_run_twice(start, home):
    driver = Driver()
    begin(driver)
    play(driver)
    driver.close()
    totals, replay = dict(ledger(driver).totals), next(home.rglob("replays/*.replay"))
    for name in ("kept for good", new_run_name(), f"{replay.stem} (conflict)"):
        shutil.copy(replay, replay.with_stem(name))
    settle(again := start())
    assert "extra:walker" in ledger(again).earned
    assert ledger(again).totals == totals


def test_each_file_is_played_once(start, monkeypatch):
    driver = start()
    driver.game.profile.keep(new_run_name(), stored_run(driver))
    driver.game.launcher.data_folder.flush()
    settle(driver)
    assert ledger(driver).totals["runs"] == 1
    read = []
    monkeypatch.setattr(Recording, "read", read.append)
    medals = start().game.profiles.medals
    read.clear()
    while medals.work():
        pass
    assert read == []


def test_the_bots_file_and_one_that_does_not_play_out_earn_nothing(start):
    driver = start()
    folder = driver.game.profile.folder / "replays"
    folder.mkdir(parents=True)
    (folder / "bot.replay").write_bytes(stored_run(driver, run_id=False).encode())
    edited = stored_run(driver)
    del edited.tape.commands[3:]
    (folder / f"{new_run_name()}.replay").write_bytes(edited.encode())
    settle(driver)
    assert len(ledger(driver).judged) == 2
    assert (ledger(driver).earned, ledger(driver).totals) == ({}, {})


def test_the_title_finds_medals_in_the_first_releases_scores(home):
    shutil.copytree(SAMPLES / "rules1-options1-profile1-replay1", home)
    driver = Driver()
    for _ in range(20_000):
        driver.screen._idle_ms = 0
        driver.game.update(FRAME_MS)
        if ledger(driver).counted:
            break
    settle(driver)
    assert ledger(driver).earned
    assert ledger(driver).totals["runs"] == 3, "each is both a score and a replay"


def test_two_running_copies_lose_none_of_each_others_runs(start):
    drivers = start(), start()
    for driver in drivers:
        begin(driver)
    for driver in drivers:
        play(driver)
        driver.close()
    assert ledger(start()).totals["runs"] == 2


def test_a_damaged_file_is_set_aside_and_its_medals_are_found_again(start, home):
    driver = start()
    begin(driver)
    play(driver)
    driver.close()
    next(home.rglob("medals.json")).write_text("{")
    settle(again := start())
    assert list(home.rglob("medals.json.damaged-*"))
    assert ledger(again).earned == ledger(driver).earned


def test_a_mod_with_no_code_gives_medals_to_a_mode_off_the_grid(home):
    rows = """requires = ["hanabi"]
[[medal]]
id = "scored"
mode = "hanabi"
when = "points"
amount = "stage_score"
goal = 2

[[medal]]
id = "dealt"
mode = "hanabi"
when = "stage_start"
if = { check = "state.hanabi.workshop.deck > 3" }
unless = { status = "nail" }
"""
    add_mod(home, "extra", rows)
    driver = Driver("--enable", "extra")
    begin(driver, "hanabi")
    play(driver, lambda session: session.run.score > 1)
    assert set(ledger(driver).earned) == {"extra:scored", "extra:dealt"}


@pytest.mark.parametrize(
    ("row", "line", "said"),
    [
        ('[[medal]]\nid = "a"\nwhen = "defet"', 5, "did you mean 'defeat'"),
        ('[[medal]]\nid = "a"\nwhen = "hurt"\nif = { chance = 0.5 }', 6, "unknown condition"),
        ('[[medal]]\nid = "a"\nwhen = "hurt"\namount = "run.winz"', 6, "'run.wins'"),
        ('[[medal]]\nid = "a"\nwhen = "hurt"\nmode = "twon"', 6, "did you mean 'town'"),
        ('[[medal]]\nid = "a"\nwhen = "hurt"\ndifficulties = ["tigre"]', 6, "'tiger'"),
        ('[[medal]]\nid = "a"\nwhen = "hurt"\ngaol = 3', 6, "did you mean 'goal'"),
        ('[[medal]]\nid = "a"\nwhen = "hurt"\ngoal = 0', 3, "at least 1"),
        ('[[medal]]\nid = "a"\nwhen = "hurt"\n' * 2, 7, "used twice"),
        ('[[statistic]]\nid = "a"\nwhen = "hurt"\nreset = { wen = "hit" }', 6, "'when'"),
        ('[[coat]]\nid = "a"\ncolours = ["red"]', 3, "#rrggbb"),
        ('[[collar]]\nid = "a"\ncolours = ["#ff0000"]\nmedal = "strik"', 6, "'strike'"),
    ],
)
def test_a_mistake_is_named_with_its_line(home, nyango, row, line, said):
    add_mod(home, "extra", row)
    result = nyango("stage", "--enable", "extra")
    assert result.status == 2
    assert f"mod.toml:{line}" in result.err
    assert said in result.err


def test_mods_check_names_the_words_that_a_medal_lacks(home, nyango):
    add_mod(home, "extra", '[[medal]]\nid = "a"\nname = "Mine"\nwhen = "hurt"\nicon = "nope"')
    result = nyango("mods", "check", home / "mods" / "extra", "--runs", 1, "--stage", 1)
    assert result.status == 1
    assert "medal_about.a" in result.out + result.err
    assert "nope" in result.out + result.err
