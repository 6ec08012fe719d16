"""Every screen, in both languages and layouts, by each device."""

import re

import pytest
from driver import Driver
from tour import every_screen, finish_stage, let_the_bot_play, tour

from nyango import Sprite, words
from nyango.app.screens.menu import Menu
from nyango.engine.assets.library import Library
from nyango.engine.assets.text import LANGUAGES, PLACEHOLDER
from nyango.engine.assets.typeface import typeface
from nyango.engine.core.plugin import Pack
from nyango.engine.files.folders import shipped
from nyango.engine.modding.loading.catalogue import Catalogue

CATALOGUES = {code: Library([Pack(shipped("assets"))]).catalogue(code) for code in LANGUAGES}
LOOKS = [(language, wide) for language in LANGUAGES for wide in (False, True)]


@pytest.mark.parametrize("device", ["keyboard", "gamepad", "pointer"])
@pytest.mark.parametrize(("language", "wide"), LOOKS)
def test_each_device_reaches_every_screen_and_all_text_fits(home, device, language, wide):
    driver = Driver("--seed", 5, "--lang", language, wide=wide)
    reached = set()
    for name in tour(driver, home, device):
        reached.add(name)
        screen = driver.screen
        assert driver.text_faults() == [], name
        if isinstance(screen, Menu):
            focus = screen.focus
            for index in [*range(len(screen._rows)), focus]:
                screen._move_to(index)
                driver.wait(0)
                assert driver.text_faults() == [], name
    assert reached == every_screen()


def test_the_check_catches_a_missing_key_a_missing_glyph_and_an_overflow():
    driver = Driver()
    for text, fault in (
        (words("no.such.key"), "missing key"),
        ("\U0001f408", "no glyph"),
        ("far too long " * 5, "overflows"),
    ):
        driver.screen._rows = [driver.screen._rows[0]._replace(label=text)]
        driver.screen._drawn = None
        driver.wait(0)
        assert driver.text_faults()[0].startswith(fault)


def test_the_catalogues_have_the_same_keys_and_placeholders():
    english, japanese = (
        {key: set(PLACEHOLDER.findall(text)) for key, text in CATALOGUES[code].items()}
        for code in ("en", "ja")
    )
    assert english == japanese


@pytest.mark.parametrize("font", ["small", "large", "bold"])
def test_every_letter_of_the_catalogues_has_a_glyph(font):
    letters = {
        letter for texts in CATALOGUES.values() for text in texts.values() for letter in text
    }
    assert [letter for letter in letters if not typeface(font).has(letter)] == []


def test_every_key_that_the_code_names_is_in_the_catalogue():
    source = shipped("assets").parent / "nyango"
    named = {
        key
        for path in source.rglob("*.py")
        if "templates" not in path.parts
        for key in re.findall(r'words\(\s*"([a-z_]+\.[a-z_.]+)"', path.read_text(encoding="utf-8"))
    }
    declared = {f"{name}.{part}" for name in Catalogue().mechanics for part in ("name", "about")}
    assert len(named) > 100
    assert (named | declared) - CATALOGUES["en"].keys() == set()


@pytest.mark.parametrize("device", ["keyboard", "pointer"])
@pytest.mark.parametrize(("language", "wide"), LOOKS)
def test_every_lesson_and_notice_fits_its_bubble(language, wide, device):
    driver = Driver("--lang", language, wide=wide)
    driver.choose("title.play", device)
    for key, text in CATALOGUES[language].items():
        if key.startswith(("tip.", "hint.")) or key.endswith(".note"):
            driver.screen._coach._say(words(key))
        elif key.startswith("notice."):
            driver.game._toasts._shown = words(
                key, **dict.fromkeys(PLACEHOLDER.findall(text), "x" * 20)
            )
        else:
            continue
        driver.wait(0)
        assert driver.text_faults() == []


@pytest.mark.parametrize(
    ("system", "title"), [("ja_JP.UTF-8", "はじめる"), ("en_GB", "Play"), ("de_DE", "Play")]
)
def test_the_systems_language_is_the_default(monkeypatch, system, title):
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setenv("LANG", system)
    assert Driver().labels()[0] == title


def test_options_last_and_a_commands_language_does_not():
    driver = Driver()
    driver.choose("title.options")
    driver.press("DOWN", "LEFT", "DOWN", "DOWN", "LEFT")
    driver.choose("options.reduce_shake")
    driver.choose("options.language")
    driver.close()
    options = Driver().game.options
    assert (options.music, options.speed, options.reduce_shake) == (6, 90, True)
    assert Driver("--lang", "en").labels()[0] == "Play"
    assert Driver().labels()[0] == "はじめる"


def test_the_set_up_switches_mechanics_for_one_run():
    driver = Driver()
    driver.choose("title.setup")
    driver.choose("align.name")
    driver.choose("setup.seed")
    driver.game.type_text("20270104")
    driver.press("ENTER")
    assert [row.on for row in driver.screen._rows[5:8]] == [True, False, False]
    driver.choose("setup.start")
    assert not {"align", "churu"} & driver.session.run.rules.plugins.keys()
    assert driver.session.run.seed == 20_270_104
    driver.press("ESCAPE")
    driver.choose("title.how_to")
    assert "Yarn" in driver.labels()
    assert "Churu" not in driver.labels()
    driver.close()
    assert "churu" in Driver().game.rules.plugins


def test_a_typed_seed_gives_the_stage_that_the_command_prints(nyango):
    driver = Driver()
    driver.choose("title.setup")
    driver.choose("setup.seed")
    driver.game.type_text("4x２")
    driver.press("ENTER")
    driver.choose("setup.start")
    assert (
        driver.session.stage.rows() == nyango("stage", "--seed", 42, "--json").records[0]["board"]
    )


def test_how_to_play_quotes_the_settings_in_force():
    driver = Driver("--set", "churu.invincible_ms=2500")
    driver.choose("title.how_to")
    driver.choose("churu.name")
    assert "for 2.5 seconds" in driver.reads()


def lessons_in_a_stage():
    driver = Driver("--seed", 5, "--set", "crow.speed=0")
    driver.choose("title.new" if "Continue" in driver.labels() else "title.play")
    seen = set()
    for _ in range(30):
        driver.wait(1000)
        seen |= {
            key
            for key in ("push", "tree", "line")
            if driver.game.say(words(f"tip.{key}")) in driver.reads()
        }
    driver.close()
    return seen


def test_stage_one_teaches_the_push_the_tree_and_the_line_once():
    assert lessons_in_a_stage() == {"push", "tree", "line"}
    assert lessons_in_a_stage() == set()


def marks(driver):
    drawn = (each for layer in driver.layers for each in layer.drawables)
    return {each.id for each in drawn if isinstance(each, Sprite) and each.id.startswith("mark.")}


def test_the_hint_key_draws_a_push():
    driver = Driver("--seed", 5, "--set", "crow.speed=0")
    driver.choose("title.play")
    driver.wait(2000)
    assert "mark.paw" not in marks(driver)
    driver.press("H")
    driver.wait(3000)
    assert "mark.paw" in marks(driver)


def test_the_hint_key_says_when_it_sees_no_push():
    driver = Driver("--disable", "align", "--set", "crow.speed=0")
    driver.choose("title.play")
    driver.press("H")
    assert "I see no way" in driver.reads()


def test_game_over_retries_with_one_key():
    driver = Driver()
    driver.choose("title.play")
    finish_stage(driver, "lost")
    assert driver.on == "GameOverScreen"
    driver.press("ENTER")
    assert (driver.on, driver.session.run.score, driver.session.stage.number) == (
        "PlayScreen",
        0,
        1,
    )


def test_a_run_by_the_rules_alone_reaches_the_ending_with_each_places_music():
    driver = Driver("--seed", 3, "--set", "cat.lives=99", "--set", "clock.limit_ms=900000")
    driver.choose("title.play")
    tunes = set()
    while driver.on != "EndingScreen":
        assert driver.game.clock_ms < 3_600_000
        if driver.on == "TallyScreen":
            driver.press("ENTER")
        let_the_bot_play(driver, 1000)
        tunes.add(driver.game.audio.tune)
    assert tunes >= {"rooftops", "harbour", "sandbox", "alley", "night", "ending"}
    assert driver.session.run.outcome == "won"
    played = set(driver.game.audio.played)
    assert played >= {"ready", "yarn_push", "yarn_hit", "sand_crumble", "caw", "meow", "tally"}
    assert played <= set(driver.game.library.ids("sounds"))
    assert driver.game.library.problems == []
