"""Hot reload in a stage that has gone on for so long that it starts from a snapshot."""

import pytest
from dev_driver import MANIFEST, YARD, DevDriver

from nyango import Command, Mode, ticks
from nyango.bot.autoplay import Autopilot
from nyango.engine.core.mode import begin_stage
from nyango.engine.replay.restoring import verify
from nyango.engine.replay.session import Session
from nyango.workbench.dev.carrying import CarriedStage
from nyango.workbench.dev.versions import reload_rules

UNTIMED = "--disable", "clock,impatience"
# It scores once a second, so the score tells for how long each version has been in force.
PAYING = """
    from nyango import hookimpl, setting, settings, state

    @settings
    class Settings:
        more: int = setting(0, "Added to each payment")

    @state
    class Paid:
        times: int = 0

    def pay(world):
        world.state(Paid).times += 1
        world.award(1 + world.settings(Settings).more, "bonus")
        world.after(1000, pay)

    @hookimpl
    def on_stage_start(world):
        world.after(1000, pay)
"""
PAYING_TEN = PAYING.replace("award(1 +", "award(10 +")


def idle(driver, seconds):
    for _ in range(seconds // 10):
        for _ in range(ticks(10_000)):
            driver.session.step(Command())
        driver.game.update(0)


def played_for(tmp_path, seconds, plugin=PAYING):
    driver = DevDriver(tmp_path, *UNTIMED, plugin=plugin)
    idle(driver, seconds)
    assert driver.score == seconds
    return driver


def test_a_stage_of_under_three_minutes_is_played_from_its_start(tmp_path):
    driver = played_for(tmp_path, 170)
    driver.save("plugin.py", PAYING_TEN)
    assert driver.score == 1700


@pytest.mark.parametrize("is_paused", [False, True])
@pytest.mark.parametrize(
    "edit", [("plugin.py", PAYING_TEN), ("mod.toml", MANIFEST + "set.mine.more = 9")]
)
def test_an_edit_applies_to_the_last_two_or_three_minutes(tmp_path, edit, is_paused):
    driver = played_for(tmp_path, 330)
    now = driver.session.ticks
    if is_paused:
        driver.game.lose_focus()
    driver.save(*edit)
    assert (driver.error, driver.session.ticks, driver.score) == (None, now, 180 + 150 * 10)
    driver.save("mod.toml", MANIFEST)
    driver.save("plugin.py", PAYING)
    assert driver.score == 330


def test_the_snapshot_moves_on_though_edits_keep_coming(tmp_path):
    driver = played_for(tmp_path, 150)
    for number in range(6):
        idle(driver, 50)
        driver.save("mod.toml", f"{MANIFEST}# {number}")
        assert ticks(120_000) <= driver.session.ticks - driver.session.tape.start < ticks(181_000)
    assert driver.score == 450


@pytest.mark.parametrize(
    ("fields", "shown"),
    [
        ("extra: int = 7\n        times: int = 0", "Paid(extra=7, times=200)"),
        ("times: float = 0.5", "Paid(times=140.5)"),
    ],
)
def test_a_field_that_is_new_or_retyped_takes_its_default(tmp_path, fields, shown):
    driver = played_for(tmp_path, 200)
    driver.save("plugin.py", PAYING.replace("times: int = 0", fields))
    assert shown in map(repr, driver.session.stage.states.values())


@pytest.mark.parametrize(
    "plugin",
    [
        PAYING_TEN.replace("pay", "earn"),
        PAYING_TEN.replace("Paid", "Earned"),
        PAYING_TEN + "        world.cat.hp = 9",
    ],
    ids=["a timer's function is renamed", "a state class is renamed", "it begins otherwise"],
)
def test_what_no_snapshot_can_take_is_played_from_the_start(tmp_path, plugin):
    driver = played_for(tmp_path, 200)
    driver.break_sand()
    driver.save("mod.toml", MANIFEST + "# The tape now starts at a snapshot.")
    idle(driver, 200)
    driver.save("mod.toml", MANIFEST + "# And now at one that is after the input.")
    assert driver.session.tape.start > ticks(210_000)
    driver.save("plugin.py", plugin)
    assert (driver.error, driver.session.tape.start, driver.score) == (None, 0, 4010 + 10)


def test_a_redrawn_board_shows(tmp_path):
    driver = played_for(tmp_path, 200)
    driver.save("campaigns/yard.toml", YARD.replace("#Ps......#", "#Ps...s..#"))
    assert "#Ps...s..#" in driver.session.stage.rows()


def test_a_timer_with_no_name_leaves_the_stage_to_be_played_from_its_start(tmp_path):
    nameless = "after(1000, lambda world: pay(world))"
    driver = played_for(tmp_path, 200, PAYING.replace("after(1000, pay)", nameless))
    driver.save("plugin.py", PAYING_TEN.replace("after(1000, pay)", nameless))
    assert (driver.error, driver.score) == (None, 2000)


def test_an_edit_that_fails_later_gives_way_to_the_last_version(tmp_path):
    driver = played_for(tmp_path, 200)
    driver.save("plugin.py", PAYING_TEN + "    @hookimpl\n    def on_tile_break(): 1 / 0")
    assert driver.score == 60 + 1400
    driver.break_sand()
    assert "plugin.py" in driver.error and 200 <= driver.score <= 211


def test_the_inspector_goes_back_as_far_as_the_snapshot(tmp_path):
    driver = played_for(tmp_path, 180)
    driver.save("plugin.py", PAYING_TEN)
    driver.press("F1")
    for _ in range(125):
        driver.game.play.on_dev_key("F2")
    assert (driver.error, driver.score) == (None, 60)


def test_its_recording_can_be_watched_and_never_written(tmp_path):
    driver = played_for(tmp_path, 200)
    driver.save("plugin.py", PAYING_TEN)
    idle(driver, 20)
    play = driver.game.play
    play.save()
    assert verify(play.recording, play.rules) is None
    with pytest.raises(AssertionError, match="within a stage"):
        play.recording.encode()


@pytest.mark.parametrize(
    ("mods", "mode", "stage", "more"),
    [
        ("raccoon,bomb_yarn,tracks,twists", "town", 3, ()),
        ("patrol", "patrol", 8, ()),
        ("hanabi", "hanabi", 4, ("--set", "hanabi.judges.only=heavy")),
    ],
)
def test_a_bundled_stage_that_is_carried_over_plays_on_the_same(tmp_path, mods, mode, stage, more):
    game = DevDriver(tmp_path, "--enable", mods, *more, mode=None).game
    session = Session.start(game.rules, game.rules.find(Mode, mode), 5, stage)
    pilot = Autopilot("casual", "score")
    for _ in range(400):
        session.step(pilot.command(session))
    opening = session.tape.openings[session.tape.opening_before(400)]
    carried = CarriedStage(session.stage, begin_stage(session.mode, opening.run(game.rules)))
    commands = []
    for _ in range(200):
        commands.append(pilot.command(session))
        session.step(commands[-1])
    expected = session.full_hash()

    game.launcher.rescan()
    rules = reload_rules(game.launcher, game.rules, ())
    again = Session(rules.find(Mode, mode), opening.run(rules), 400)
    again.begin_stage(carried.under(begin_stage(again.mode, again.run)))
    for command in commands:
        again.step(command)
    assert again.full_hash() == expected


SNAIL = """
    from nyango import Behaviour, Cell, Enemy, hookimpl, setting, settings

    @settings
    class Stats:
        count: int = setting(0, "How many")
        hp: int = setting(1, "Hit points")
        speed: float = setting(1.0, "Cells a second")
        points: int = setting(1, "For a defeat")

    def one(world, enemy):
        world.award(1, "bonus")

    def ten(world, enemy):
        world.award(10, "bonus")

    WAYS = Behaviour("poor", one), Behaviour("rich", ten)
    SNAIL = Enemy("snail", glyph="S", sprite="crow", stats=Stats, behaviour="poor")

    @hookimpl
    def on_stage_start(world):
        world.spawn(SNAIL, Cell(6, 1))
"""


@pytest.mark.parametrize(
    ("old", "new", "times", "sprite"),
    [
        ('behaviour="poor"', 'behaviour="rich"', 10, "crow"),
        ('"poor", one', '"poor", ten', 10, "crow"),
        ('sprite="crow"', 'sprite="dog"', 1, "dog"),
    ],
)
def test_an_enemy_on_the_board_takes_a_new_behaviour_or_sprite(tmp_path, old, new, times, sprite):
    driver = DevDriver(tmp_path, *UNTIMED, plugin=SNAIL)
    idle(driver, 200)
    before = driver.score
    driver.save("plugin.py", SNAIL.replace(old, new))
    snail = next(each for each in driver.session.stage.actors if each.kind.id == "snail")
    assert before and (driver.error, driver.score, snail.sprite) == (None, before * times, sprite)


def test_a_new_row_of_a_table_reaches_a_long_night(tmp_path):
    driver = DevDriver(tmp_path, "--enable", "hanabi", mode="hanabi")
    idle(driver, 200)
    row = 'requires = ["hanabi"]\n[[table.hanabi_result]]\nid = "salvo"\ncost = 6\nextra = 1\n'
    driver.save("mod.toml", MANIFEST + row)
    assert "salvo" in driver.session.stage.show.card_pool.results
