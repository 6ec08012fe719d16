"""The pages of medals and statistics, the wardrobe, and the cat in what it wears."""

import json

import pytest
from driver import Driver
from PIL import Image

from nyango.app.outfit import FIGURES, Outfit
from nyango.engine.assets.library import Library, parse_colour
from nyango.engine.core.plugin import Pack
from nyango.engine.files.folders import shipped
from nyango.medals.book import game_book

BOOK = game_book()
SILVER = parse_colour(BOOK.coats["silver"].row.colours[0])
MINT, BLUE = (128, 255, 192), (0, 0, 250)
OUTFIT = Outfit(("#80ffc0", "#c0ffe0", "#208060"), ("#0000fa",))


def give(home, medals):
    folder = home / "profiles" / "default"
    folder.mkdir(parents=True)
    content = {
        "earned": dict.fromkeys(medals, "2027-01-04"),
        "progress": {"strike": 3},
        "totals": dict.fromkeys(BOOK.statistics, 3723),
    }
    (folder / "medals.json").write_text(
        json.dumps({"format": "nyango-medals", "version": 1, **content})
    )


def focus(driver, key):
    driver.screen._move_to(driver.labels().index(driver.game.say.find(key)))
    driver.wait(0)


def open_page(driver, *keys):
    driver.choose("title.medals")
    for key in keys:
        focus(driver, key)
        driver.press("ENTER")


def colours(library, name="cat"):
    return {colour[:3]: count for count, colour in library.sheet(name).image.getcolors(1 << 20)}


@pytest.mark.parametrize("wide", [False, True])
@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("earned", [[], BOOK.medals], ids=["none", "all"])
def test_every_cell_of_every_page_can_be_reached_and_read(home, wide, language, earned):
    give(home, earned)
    driver, faults = Driver("--lang", language, wide=wide), []
    for keys in ([], ["wardrobe.heading"], ["statistics.heading"]):
        open_page(driver, *keys)
        for _ in driver.labels():
            driver.press("RIGHT")
            assert driver.screen.focus in driver.screen._layout().places
            faults += driver.text_faults()
        driver.press(*["ESCAPE"] * (1 + len(keys)))
    assert set(faults) == set()


def test_a_card_shows_progress_and_what_is_unlocked(home):
    give(home, ["clean_sweep"])
    open_page(driver := Driver())
    focus(driver, "medal.strike")
    assert "3/4" in driver.reads()
    focus(driver, "medal.clean_sweep")
    assert "Earned 2027-01-04" in driver.reads()
    assert "Unlocks: Silver tabby" in driver.reads()


def test_the_arrows_move_through_the_shelves_both_ways():
    open_page(driver := Driver())
    driver.press("DOWN", "RIGHT")
    before = driver.screen._layout().places[driver.screen.focus]
    driver.press("DOWN")
    after = driver.screen._layout().places[driver.screen.focus]
    assert (after.x, after.y > before.y) == (before.x, True)


def test_statistics_show_counts_and_times(home):
    give(home, [])
    open_page(driver := Driver(), "statistics.heading")
    assert {"3,723", "1:02:03"} <= set(driver.reads().splitlines())


def test_only_an_unlocked_coat_can_be_worn_and_it_stays_on(home):
    give(home, ["clean_sweep"])
    open_page(driver := Driver(), "wardrobe.heading", "coat.gold")
    assert driver.game.profiles.medals.outfit == Outfit()
    focus(driver, "coat.silver")
    driver.click(*driver.screen._layout().places[driver.screen.focus].centre)
    assert SILVER in colours(driver.game.library, "title_nyango")
    driver.close()

    again = Driver()
    again.game.routes.starter.begin(again.game.mods.main_mode, again.game.rules, 1)
    again.wait(0)
    assert SILVER in colours(again.game.library)
    again.game.change_options(profile="other")
    assert SILVER not in colours(again.game.ui.library_for(again.game.rules))


@pytest.mark.parametrize("theme", ["", "winter", "high_contrast"])
def test_an_outfit_changes_fur_and_collar_and_no_shape_under_any_theme(theme):
    packs = [Pack(shipped("assets")), *[Pack(shipped("mods") / theme)] * bool(theme)]
    plain, dressed = Library(packs), Library(packs, tailor=OUTFIT.tailor)
    for name in FIGURES:
        assert MINT in colours(dressed, name)
        before, after = (each.sheet(name).image.getchannel("A") for each in (plain, dressed))
        assert before == after
    assert plain.colour("orange") not in colours(dressed)
    assert BLUE in colours(dressed)
    assert plain.colour("red") in colours(dressed), "its mouth stays red"
    assert dressed.sheet("dog").image == plain.sheet("dog").image


@pytest.mark.parametrize("fur", [(150, 150, 160), (60, 90, 200), (10, 10, 10)])
def test_a_mods_own_cat_is_dressed_whatever_its_colours(tmp_path, fur):
    (tmp_path / "sprites").mkdir()
    picture = Image.new("RGBA", (16, 16))
    picture.paste((0, 0, 0, 255), (1, 1, 15, 15))
    picture.paste((*fur, 255), (2, 2, 14, 14))
    picture.save(tmp_path / "sprites" / "cat.png")
    (tmp_path / "sprites" / "cat.toml").write_text("frame = [16, 16]")
    library = Library([Pack(shipped("assets")), Pack(tmp_path)], tailor=OUTFIT.tailor)
    for name in ("cat", OUTFIT.sample):
        found = colours(library, name)
        assert fur not in found
        assert found[MINT] > found[BLUE] >= 12


def test_the_wardrobe_draws_each_coat_and_collar_from_a_picture_of_its_own():
    open_page(driver := Driver(), "wardrobe.heading")
    samples = {name for name in driver.sprites() if name.startswith("cat~")}
    assert len({driver.clip(name).frames[0] for name in samples}) == len(samples) > 20


def test_a_mod_of_medals_is_no_theme_and_has_a_shelf(home):
    folder = home / "mods" / "extra"
    folder.mkdir(parents=True)
    row = '[[medal]]\nid = "a"\nname = "Mine"\nabout = "Go."\nwhen = "hurt"\nmode = "*"'
    (folder / "mod.toml").write_text(f'id = "extra"\nversion = "1.0"\n{row}')
    open_page(driver := Driver("--enable", "extra"))
    driver.screen._move_to(driver.labels().index("Mine"))
    driver.wait(0)
    assert {"Mine", "Go.", "Any mode"} <= set(driver.reads().splitlines())
    assert not driver.game.launcher.catalogue.mods["extra"].is_theme


@pytest.mark.parametrize("wide", [False, True])
def test_a_bundled_mod_that_is_off_has_its_own_words_and_icons(home, wide):
    folder = home / "mods" / "extra"
    for name in ("text", "sprites"):
        (folder / name).mkdir(parents=True)
    row = '[[medal]]\nid = "a"\nicon = "own"\nwhen = "run_start"'
    (folder / "mod.toml").write_text(f'id = "extra"\nversion = "1.0"\n{row}')
    (folder / "text" / "en.toml").write_text('medal.a = "Mine"\nmedal_about.a = "Go."')
    Image.new("RGBA", (16, 16), "red").save(folder / "sprites" / "own.png")
    game = (driver := Driver(wide=wide)).game
    game.launcher.catalogue.mods["extra"].shipped = True
    open_page(driver)
    focus(driver, "medal.a")
    assert "Mine" in driver.reads()
    assert driver.text_faults() == []
    driver.press("ESCAPE")

    # It is on for one run, and the title is back before its medal has been announced.
    game.routes.starter.begin(game.mods.main_mode, game.launcher.rules({"extra": True}), 1)
    play = driver.screen
    play._keeper.medals.step(play.session, play.session.command)
    play.leave()
    driver.wait(500)
    assert "Mine" in driver.reads()
    assert game.library.problems == []
