"""What holds for each of the small bundled mods, and for all of them together."""

import re
import tomllib
from pathlib import Path

import pytest
from driver import Driver
from tour import let_the_bot_play

from nyango.engine.assets.library import Library
from nyango.engine.assets.typeface import typeface
from nyango.engine.files.documents import flatten
from nyango.engine.modding.loading.catalogue import Catalogue

ROOT = Path(__file__).parents[2]
MODS = ROOT / "mods"
WITH_CODE = ["bomb_yarn", "giant_crow", "puzzles", "raccoon", "tracks"]
THEMES = ["high_contrast", "winter"]
IDS = [*WITH_CODE, *THEMES, "endless", "twists"]
OWN_MODE = {"endless", "giant_crow", "puzzles"}
ALL_RULES = "bomb_yarn,giant_crow,raccoon,tracks,twists"


def toml(path):
    return tomllib.loads(path.read_text(encoding="utf-8"))


def options(mod):
    return ["--enable", mod, *(["--mode", mod] if mod in OWN_MODE else []), "--seed", 1]


def test_the_shipped_list_the_folders_and_the_manual_agree(nyango):
    shipped = toml(ROOT / "assets/shipped-mods.toml")["ids"]
    listed = {record["id"]: record for record in nyango("mods", "list", "--json").records}
    manual = (ROOT / "docs/bundled-mods.md").read_text(encoding="utf-8")
    assert set(IDS) <= set(shipped)
    for mod in shipped:
        assert (MODS / mod / "mod.toml").is_file()
        assert (listed[mod]["enabled"], listed[mod]["problem"]) == (False, None)
        assert f"`{mod}`" in manual
    assert [mod for mod in IDS if listed[mod]["kind"] == "code"] == WITH_CODE


@pytest.mark.parametrize("mod", IDS)
def test_its_scenarios_pass(mod, nyango):
    files = list((MODS / mod / "tests").glob("*.toml"))
    assert all(toml(path)["expect"] for path in files)
    result = nyango("mods", "test", MODS / mod)
    assert result.status == 0, result.out
    assert f"{len(files)} passed" in result.out


@pytest.mark.parametrize("mod", IDS)
def test_it_speaks_both_languages(mod):
    english, japanese = (flatten(toml(MODS / mod / f"text/{name}.toml")) for name in ("en", "ja"))
    assert english.keys() == japanese.keys()
    assert english[f"{mod}.about"] == toml(MODS / mod / "mod.toml")["description"]
    for key, line in english.items():
        assert set(re.findall("{.*?}", line)) == set(re.findall("{.*?}", japanese[key])), key
        assert all(map(typeface("small").has, line + japanese[key])), key


@pytest.mark.parametrize("language", ["en", "ja"])
def test_their_pages_fit_the_screen(language):
    driver = Driver("--enable", ",".join(IDS), "--lang", language)

    def faults_row_by_row():
        faults = []
        for _ in driver.labels():
            faults += driver.text_faults()
            driver.press("DOWN")
        return faults

    driver.choose("title.how_to")
    assert driver.game.say.find("raccoon.name") in driver.labels()
    assert faults_row_by_row() == []
    driver.press("ESCAPE")
    driver.choose("title.mods")
    for mod in IDS:
        driver.choose(f"{mod}.name")
        assert faults_row_by_row() == []
        driver.press("ESCAPE")
    driver.close()


@pytest.mark.parametrize("mod", IDS)
def test_it_plays_on_screen_with_every_picture_and_sound(mod):
    driver = Driver("--enable", mod, "--seed", 1)
    if mod in OWN_MODE:
        driver.choose(f"mode.{mod}")
    driver.choose("title.play")
    for _ in range(12):
        let_the_bot_play(driver, 700)
        assert driver.text_faults() == []
    library, audio = driver.game.library, driver.game.audio
    assert driver.session.ticks > 120
    assert all(library.audio("sounds", name) for name in audio.played)
    assert not audio.tune or library.audio("music", audio.tune)
    driver.close()


@pytest.mark.parametrize("mod", IDS)
def test_what_its_source_names_is_there(mod):
    """Play reaches only some of a mod's pictures, sounds and lines."""
    library = Library.of(Catalogue().rules({mod: True}))
    files = [MODS / mod / "mod.toml", *(MODS / mod).glob("*.py"), *(MODS / mod).glob("camp*/*")]
    source = "".join(path.read_text(encoding="utf-8") for path in files)

    def named(*keys):
        return re.findall(rf'\b(?:{"|".join(keys)})(?: = |\()"([\w.]+)"', source)

    assert named("icon")
    for sprite in named("icon", "sprite", "effect", "Sprite"):
        name, _, clip = sprite.partition(".")
        assert not clip or clip in library.sheet(name).layout.clips, sprite
        assert library.sheet(name), sprite
    assert all(library.audio("sounds", name) for name in named("sound"))
    assert set(named("note", "say", "text", "words")) <= library.catalogue("ja").keys()


@pytest.mark.parametrize("mod", [*ALL_RULES.split(","), "endless", ALL_RULES])
def test_the_bot_plays_it_and_the_replay_verifies(mod, nyango, tmp_path):
    replay = tmp_path / "run.nyango"
    start = [] if mod in OWN_MODE else ["--stage", 4]
    [summary] = nyango("bot", *options(mod), *start, "--record", replay, "--json").records
    assert summary["outcome"] in ("won", "lost")
    assert summary["score"] > 0
    assert summary["dropped"] == []
    assert nyango("replay", replay, "--verify", "--json").records == [summary]


@pytest.mark.parametrize("theme", THEMES)
def test_a_theme_changes_no_run(theme, nyango):
    run = ["bot", "--seed", 2, "--stage", 5, "--json"]
    assert nyango(*run, "--theme", theme).records == nyango(*run).records


@pytest.mark.parametrize("theme", THEMES)
def test_a_theme_fits_the_sheets_and_scenes_beneath_it(theme):
    library = Library.of(Catalogue().rules(dict.fromkeys({*IDS} - {*THEMES} | {theme}, True)))
    for path in (MODS / theme / "sprites").glob("*.png"):
        assert library.sheet(path.stem)
    for path in (MODS / theme / "scenes").glob("*.toml"):
        scene = library.scene(path.stem)
        for prop in (*scene.portrait, *scene.landscape, *scene.weather):
            assert library.sheet(prop.sprite.partition(".")[0]), prop
    assert library.problems == []


@pytest.mark.parametrize("off", ["yarn", "sand", "crow", "align", "all"])
def test_they_run_without_a_mechanic(off, nyango):
    limit = "--set", "clock.limit_ms=8000", "--enable", "clock"
    result = nyango("bot", *options(ALL_RULES), "--disable", off, *limit, "--stage", 5, "--json")
    assert result.records[0]["dropped"] == [], result.err
    assert result.records[0]["ticks"] > 0
