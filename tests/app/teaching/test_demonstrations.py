"""How to play's demonstrations show what their texts say."""

import pytest
from driver import Driver

from nyango.app.teaching.demonstration import Demonstration, demonstration_file
from nyango.engine.assets.library import Library
from nyango.engine.core.mode import Mode
from nyango.engine.grid.plan import Setup
from nyango.engine.modding.loading.catalogue import Catalogue


def under(world, status):
    return any(each.id == status for each in world.cat.statuses)


SHOWS = {
    "cat": lambda w: not w.enemies,
    "yarn": lambda w: not w.enemies and w.tagged("rollable")[0].cell != (9, 2),
    "align": lambda w: w.ending == "align",
    "churu": lambda w: under(w, "churu") and not w.enemies and not w.harms,
    "sand": lambda w: w.tally["sand"] and w.tagged("rollable")[0].cell == (7, 2),
    "tree": lambda w: [bool(enemy.stunned_until) for enemy in w.enemies] == [True, False],
    "nail": lambda w: not w.enemies and not w.harms,
    "crow": lambda w: w.enemies[0].stunned_until and not w.harms,
    "dog": lambda w: not w.enemies and not w.harms and w.cat.pushes == 2,
    "dog_dig": lambda w: "s" not in w.rows()[2] and not w.harms,
    "dash": lambda w: w.cat.cell == (7, 2),
    "fishbone": lambda w: w.tally["items"] == 3 * w.setting("fishbone.points"),
    "milk": lambda w: w.harms and w.cat.hp == w.setting("cat.lives"),
    "matatabi": lambda w: under(w, "matatabi"),
    "koban": lambda w: w.tally["treasure"] and not w.items,
    "wipeout": lambda w: w.ending == "wipeout",
    "clock": lambda w: w.ending == "time",
    "bomb_yarn": lambda w: not w.enemies and w.tally["sand"] and not w.harms,
    "raccoon": lambda w: not w.enemies and w.cat.pushes == 2,
    "tracks": lambda w: not w.enemies,
}
BELL = {
    "mod.toml": 'id = "bell"\nversion = "1.0"\n[[item]]\nid = "bell"\nglyph = "B"\n'
    'sprite = "milk"\npoints = 70\n',
    "text/en.toml": 'bell = { name = "Bell", help = "It rings." }',
}


@pytest.fixture(scope="module")
def rules():
    return Catalogue().rules(dict.fromkeys(["bomb_yarn", "raccoon", "tracks"], True))


@pytest.mark.parametrize("name", SHOWS)
def test_each_plays_out_with_the_numbers_of_every_stage(rules, name):
    path, plans = demonstration_file(Library.of(rules), name), rules.find(Mode, "town").plans(rules)
    stages = [Setup.of(number, plan, rules).values for number, plan in enumerate(plans, 1)]
    for number, values in enumerate([rules.values(0), *stages]):
        shown = Demonstration(path, name, rules, values)
        while not shown.is_over:
            shown.step()
        assert SHOWS[name](shown.world), (number, shown.world.rows())


def looking_at(label, *args, wide=False):
    driver = Driver(*args, wide=wide)
    driver.choose("title.how_to")
    driver.choose(label)
    return driver


def install(home, demonstration=None):
    for name, text in (BELL | {"how_to_play/bell.toml": demonstration}).items():
        if text:
            (path := home / "mods/bell" / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)
    return home / "mods/bell"


@pytest.mark.parametrize("wide", [False, True])
def test_it_moves_without_a_sound_and_starts_again(wide):
    driver = looking_at("align.name", wide=wide)
    first, heard = driver.screen.showcase.shown, len(driver.game.audio.played)
    driver.wait(2000)
    assert any(sprite.startswith("yarn.held") for sprite in driver.sprites())
    driver.wait(4000)
    assert driver.screen.showcase.shown is not first
    assert driver.game.audio.played[heard:] == []
    assert "fourth ball" in driver.reads()


def test_from_the_pause_menu_it_has_that_stages_numbers_and_leaves_the_run_alone(home):
    (home / "mods/slow").mkdir(parents=True)
    manifest = '[[on_stages]]\nstages = [1]\nset = { "tree.stun_ms" = 4500 }'
    (home / "mods/slow/mod.toml").write_text(f'id = "slow"\nversion = "1.0"\n{manifest}')
    driver = looking_at("tree.name", "--enable", "slow")
    assert "for 1 s" in driver.reads()
    driver.press("ESCAPE")
    driver.choose("title.play")
    driver.press("ESCAPE")
    before = driver.session.full_hash()
    driver.choose("title.how_to")
    driver.choose("tree.name")
    driver.wait(3000)
    assert "for 4.5 s" in driver.reads()
    assert "fx.stars" in driver.sprites()
    assert driver.session.full_hash() == before


def test_a_mechanic_that_is_off_still_takes_part_in_anothers():
    driver = looking_at("tree.name", "--disable", "crow")
    assert len(driver.screen.showcase.shown.world.enemies) == 2


def test_a_data_mod_gives_its_own(home):
    install(home, 'board = "#P.B.#"\nscript = ["move right 3"]')
    driver = looking_at("Bell", "--enable", "bell")
    driver.wait(1200)
    assert driver.screen.showcase.shown.world.run.score == 70


@pytest.mark.parametrize("wide", [False, True])
def test_without_one_the_text_still_shows(home, wide):
    install(home)
    driver = looking_at("Bell", "--enable", "bell", wide=wide)
    assert driver.screen.showcase is None
    assert "It rings." in driver.reads()
    assert driver.text_faults() == []


@pytest.mark.parametrize(
    ("written", "problem"),
    [
        ('board = "#P.#"\nscript = ["fly"]', "bell.toml:2"),
        ('board = "#..#"\nscript = []', "exactly one cat"),
        ('board = "#P#"\nscript = []\nneeds = ["yran"]', "yarn"),
        ('board = "#P#"\nscript = []\nset = { "cat.sped" = 1 }', "cat.speed"),
    ],
)
def test_a_wrong_one_is_reported_in_play_and_by_the_check(home, nyango, written, problem):
    folder = install(home, written)
    driver = looking_at("Bell", "--enable", "bell")
    driver.wait(1000)
    assert driver.on == "HowToScreen"
    assert "It rings." in driver.reads()
    assert problem in driver.game.library.problems[0]
    checked = nyango("mods", "check", folder, "--runs", 1)
    assert checked.status == 1
    assert problem in checked.out + checked.err


@pytest.mark.parametrize(
    ("name", "start"), [("Giant crow", "Keep off the red cells"), ("Night Patrol", "Walk three")]
)
def test_a_mode_with_no_help_of_its_own_opens_with_that_of_its_mod(name, start):
    driver = Driver()
    for label in ("Game modes", name, "How to play"):
        driver.choose(label)
    assert driver.labels()[0] == name and driver.labels().count(name) == 1
    assert start in driver.reads() and not driver.text_faults()
