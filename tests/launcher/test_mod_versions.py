"""Saves, replays and scores across the updates of a mod with code."""

import re
import shutil

import attrs
import pytest
from driver import Driver
from short_runs import begin, edit, install, kept, load, play, told

from nyango.bot.autoplay import Autopilot
from nyango.engine.replay.recording import Recording

PURSE = {
    "mod.toml": """id = "purse"
version = "1.0"

[[counter]]
id = "seen"

[[rule]]
when = "defeat"
then.count.seen = "seen + 1"

[[rule]]
when = "stage_clear"
then.points = "seen * purse.rate"
""",
    "plugin.py": """
import attrs
from nyango import Enemy, hookimpl, setting, settings, state

@settings
class Settings:
    count: int = 1
    hp: int = 1
    speed: float = 1.0
    points: int = 5
    rate: int = setting(3, "Points for each coin.")

MOTH = Enemy("moth", "M", {"harmless"}, "crow", stats=Settings, behaviour="roam")

@state
class Tally:
    coins: int = 0
    met: list[str] = attrs.Factory(list)

@hookimpl
def on_stage_start(world):
    world.run.state(Tally).met.append(MOTH.id)
    world.after(1000, _earn)

def _earn(world):
    tally = world.run.state(Tally)
    tally.coins += 1
    world.award(tally.coins * world.settings(Settings).rate * tally.met.count(MOTH.id), "bonus")
    world.after(1000, _earn)
""",
}
SHORT = "--seed", 2, "--set", "cat.lives=30"


@pytest.fixture
def mod(home, nyango):
    folder = install(home, PURSE)
    nyango("mods", "enable", "purse")
    return folder


@pytest.fixture
def save(home, mod):
    """A run that was left on its third stage."""
    driver, pilot = begin(Driver(*SHORT)), Autopilot("expert", "rush")
    is_due = lambda c: c.session.stage.number == 3 and c.session.stage.tick > 200  # noqa: E731
    play(driver, lambda _: pilot.command(driver.session), is_due).close()
    return kept(home, "saves")[0]


def update(folder, *changes, migration=""):
    for old, new in changes:
        for file in (path for path in folder.glob("*.*") if old in path.read_text("utf-8")):
            edit(file, old, new)
    if migration:
        edit(folder / "mod.toml", '"1.0"', '"2.0"')
        with (folder / "mod.toml").open("a") as file:
            file.write(f'\n[[migration]]\nversion = "2.0"\n{migration}\n')


def carry_on():
    driver = Driver()
    driver.screen._rows[driver.labels().index("Continue")].activate()
    driver.wait(0)
    return driver


def goes_on_exactly(save, nyango, home):
    """Continues the save, and gives what the player was told."""
    saved = load(save)["summary"]
    assert nyango("replay", save, "--verify").status == 0
    driver = carry_on()
    said = told(driver)
    assert (driver.on, driver.session.summary(), driver.session.tape.start) == (
        "PlayScreen",
        saved,
        0,
    )
    driver.wait(2100 + 1500)
    driver.close()
    done = nyango("replay", kept(home, "saves")[-1], "--verify")
    assert (done.status, load(kept(home, "saves")[-1])["summary"] != saved) == (0, True)
    return said


def test_private_names_may_change_freely(home, nyango, mod, save):
    update(mod, ("_earn", "_pay_out"), ("MOTH", "PEST"))
    assert goes_on_exactly(save, nyango, home) == ""


@pytest.mark.parametrize(
    ("change", "named"),
    [(("coins", "gold"), "purse:Tally.coins"), (("Tally", "Wallet"), "purse:Tally")],
)
def test_state_that_fits_nothing_is_played_anew_named_and_kept(
    home, nyango, mod, save, change, named
):
    before = save.read_bytes()
    update(mod, change)
    assert f"no place for the saved {named}." in goes_on_exactly(save, nyango, home)
    assert save.read_bytes() == before


def test_where_it_cannot_be_played_anew_the_player_is_asked(mod, save):
    update(mod, ("coins", "gold"), ("+= 1", "+= 2"))
    driver = carry_on()
    assert "no place for the saved purse:Tally.coins" in driver.reads()
    assert (driver.on, driver.text_faults()) == ("Dialog", [])


MIGRATIONS = {
    "a field": ([("coins", "gold")], 'fields = { "Tally.coins" = "gold" }'),
    "a class and its field": (
        [("Tally", "Wallet"), ("coins", "gold")],
        'states.Tally = "Wallet"\nfields.Wallet.coins = "gold"',
    ),
    "a setting": ([("rate", "worth")], 'settings = { "purse.rate" = "purse.worth" }'),
    "an enemy": ([('"moth"', '"beetle"')], 'ids.moth = "beetle"'),
    "a counter": ([("seen", "felled")], 'ids.seen = "felled"'),
    "a function": (
        [
            ("coins += 1", "cents += 100"),
            ("tally.coins *", "tally.cents // 100 *"),
            ("coins: int", "cents: int"),
            (
                "def _earn",
                "def to_cents(states):\n    for tally in filter(None, [states.get('Tally')]):\n"
                "        tally['cents'] = 100 * tally.pop('coins')\n\ndef _earn",
            ),
        ],
        'function = "to_cents"',
    ),
}


@pytest.mark.parametrize("name", MIGRATIONS)
def test_a_migration_carries_everything_over(home, nyango, mod, save, name):
    changes, migration = MIGRATIONS[name]
    table = nyango("records", "--json").records[0]["table"]
    update(mod, *changes, migration=migration)
    driver = begin(Driver(*SHORT))
    today = driver.screen.rule_set.key
    assert nyango("records", "--json").records[0]["table"] == today != table
    assert goes_on_exactly(save, nyango, home) == ""
    assert save not in kept(home, "saves")
    assert goes_on_exactly(kept(home, "saves")[-1], nyango, home) == ""


def test_a_mod_may_change_its_own_id(home, nyango, mod, save):
    update(mod, ("purse", "wallet"), migration='ids.purse = "wallet"')
    assert "--enable wallet" in nyango("replay", save, "--verify").err
    nyango("mods", "disable", "purse")
    nyango("mods", "enable", "wallet")
    assert goes_on_exactly(save, nyango, home) == ""


def test_a_stored_setting_follows_its_new_name_or_is_named(mod):
    driver = Driver()
    driver.game.change_options(settings={"purse.rate": 9})
    driver.close()
    update(mod, ("rate", "worth"))
    assert "Your setting purse.rate no longer fits" in told(Driver())
    update(mod, migration='settings = { "purse.rate" = "purse.worth" }')
    driver = Driver()
    assert (driver.game.rules.values(1).value("purse.worth"), told(driver)) == (9, "")


@pytest.mark.parametrize(
    ("row", "said"),
    [
        ('version = "3.0"', "mod.toml:16: this migration is for 3.0"),
        ('version = "next"', 'write it like "1.0.0"'),
        ('version = "1.0"\nids.moth = 3', "has no new name for 'moth'"),
        ('version = "1.0"\nfunction = "absent"', "plugin.py has no function 'absent'"),
    ],
)
def test_a_mistaken_migration_is_explained(nyango, mod, row, said):
    with (mod / "mod.toml").open("a") as file:
        file.write(f"\n[[migration]]\n{row}\n")
    done = nyango("stage", "--enable", "purse")
    assert (done.status, said in done.err) == (2, True)


def install_update(mod, nyango, tmp_path, *changes):
    newer = shutil.copytree(mod, tmp_path / "purse")
    update(newer, ('"1.0"', '"2.0"'), *changes)
    assert nyango("mods", "install", newer).status == 0


def test_where_the_new_code_differs_the_replaced_copy_plays_it(home, nyango, mod, save, tmp_path):
    install_update(mod, nyango, tmp_path, ("+= 1", "+= 2"))
    assert "earlier copy of purse (1.0)" in goes_on_exactly(save, nyango, home)
    driver = begin(Driver(*SHORT))
    driver.wait(4500)
    assert driver.session.stage.tally == {"bonus": 6}


def test_the_replaced_copy_needs_the_usual_consent(home, nyango, mod, save, tmp_path):
    marker = tmp_path / "ran"
    edit(mod / "plugin.py", "import attrs", f"import attrs\nopen({str(marker)!r}, 'w').close()")
    file = tmp_path / "run.replay"
    nyango("bot", "--record", file, "--skill", "random")
    install_update(mod, nyango, tmp_path, ("+= 1", "+= 2"))
    nyango("mods", "disable", "purse")
    marker.unlink()
    done = nyango("replay", file, "--verify")
    assert (done.status, "--enable purse" in done.err, marker.exists()) == (1, True, False)
    assert nyango("replay", file, "--verify", "--enable", "purse").status == 0


def test_with_no_such_copy_each_stage_shows_up_to_where_it_differs(nyango, mod, save):
    update(mod, ("tally.coins += 1", "tally.coins += 1 + (world.number == 2)"))
    done = nyango("replay", save, "--verify")
    assert (done.status, "first differs" in done.err, "files of the mod purse" in done.err) == (
        1,
        True,
        True,
    )

    driver, recording = Driver(), Recording.read(save)
    driver.game.routes.starter.watch(recording)
    driver.press("UP", "UP", "UP")
    shown = {}
    while driver.session.ticks < recording.summary.ticks:
        driver.game.update(17)
        shown[driver.session.stage.number] = driver.session.stage.tick
        driver.game._toasts._left_ms = 6000
    assert shown[1] > 200 and 0 < shown[2] <= 600 and shown[3] > 200
    assert told(driver).count("no longer plays out") == 1
    assert "Stage 2 no longer plays out" in told(driver) and "files of the mod purse" in told(
        driver
    )


TWINS = {
    "mod.toml": 'id = "twins"\nversion = "1"',
    "coins.py": "from nyango import state\n\n@state\nclass Tally:\n    count: int = 0\n",
    "plugin.py": """
from nyango import hookimpl, state
from . import coins

@state
class Tally:
    count: int = 0

@state
class Survey:
    cells: int = 0
    share: int = 0

@hookimpl
def on_stage_start(world):
    world.run.state(Tally).count += 1
    world.run.state(coins.Tally).count += 100
    survey = world.run.state(Survey)
    survey.cells, survey.share = survey.cells | 1 << 16_511, survey.share + 0.5
    world.award(world.run.state(Tally).count + world.run.state(coins.Tally).count, "bonus")
""",
}


def test_classes_of_one_name_and_numbers_of_any_size_are_saved_whole(home, nyango):
    install(home, TWINS)
    nyango("mods", "enable", "twins")
    driver, pilot = begin(Driver(*SHORT)), Autopilot("expert", "rush")
    is_due = lambda c: c.session.stage.number == 2 and c.session.stage.tick  # noqa: E731
    before = play(driver, lambda _: pilot.command(driver.session), is_due).session
    driver.close()
    again = carry_on()
    assert again.session.stage.tally == {"bonus": 202}
    assert [*map(attrs.astuple, again.session.run.states.changed())] == [
        *map(attrs.astuple, before.run.states.changed())
    ]


@pytest.mark.parametrize(
    ("changes", "migration", "status", "said"),
    [
        (
            [("_earn", "_pay")],
            "ids = {}",
            0,
            [
                r"Saves: (\d+) of \1 go on from the same tick",
                "Replays: 1 of 1 play to their end.",
                "Scores: 1 of 1 stay in their table.",
            ],
        ),
        ([("coins", "gold")], 'fields.Tally.coins = "gold"', 0, ["Scores: 1 of 1 stay"]),
        ([("coins", "gold")], "ids = {}", 1, ["the saved state purse:Tally.coins fits nothing"]),
        ([("rate", "worth")], "ids = {}", 1, ["the setting purse.rate is gone"]),
        (
            [("setting(3", "setting(4")],
            "ids = {}",
            0,
            ["1 of 1 play to their end", r"earlier rules \(purse.rate=3\)"],
        ),
        (
            [("+= 1", "+= 2")],
            "ids = {}",
            0,
            ["have to start their stage again", "only with the earlier copy"],
        ),
        ([], "", 1, ["its version is not above 1.0"]),
    ],
)
def test_check_says_what_an_update_costs(nyango, tmp_path, changes, migration, status, said):
    mod = install(tmp_path, PURSE | {"mod.toml": PURSE["mod.toml"] + '[set]\n"cat.lives" = 30\n'})
    assert nyango("mods", "pack", mod, "--out", tmp_path / "old.zip").status == 0
    update(mod, *changes, migration=migration)
    done = nyango("mods", "check", mod, "--since", tmp_path / "old.zip", "--runs", 1, "--stage", 1)
    assert (done.status, [line for line in said if not re.search(line, done.out)]) == (status, [])
