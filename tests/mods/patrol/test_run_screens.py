"""A patrol on screen: its text, its devices, its saves and what it leaves behind."""

import re
import tomllib
from datetime import date
from pathlib import Path

import pytest
from driver import Driver
from patrols import part

from nyango import MenuStage, Panel
from nyango.engine.assets.typeface import typeface
from nyango.engine.files.documents import flatten
from nyango.launcher import daily

MOD = Path(__file__).parents[3] / "mods/patrol"


def begin(*args, **options):
    driver = Driver("--seed", 3, *args, **options)
    driver.choose("mode.patrol")
    driver.choose("title.play")
    driver.wait(400)
    return driver


def pick(driver, choice_id, device="keyboard"):
    menu = driver.session.stage
    place = [choice.id for choice in menu.offered].index(choice_id)
    if device == "pointer":
        driver.click(*driver.screen.presenter.menu_layout(menu).parts.places[place].centre)
    else:
        right, confirm = ("RIGHT", "ENTER") if device == "keyboard" else ("dpright", "a")
        driver.press(*[right] * ((place - menu.focus) % len(menu.offered)), confirm, device=device)
    driver.wait(700)


def walk_until_the_result(driver, lose_on=None):
    """Yields each menu. The stages between them end as they begin."""
    while driver.on in ("PlayScreen", "TallyScreen"):
        stage = driver.session.stage
        if driver.on == "TallyScreen":
            driver.choose("tally.next")
            driver.wait(400)
        elif isinstance(stage, MenuStage):
            yield stage
            pick(driver, next(c.id for c in stage.offered if c.enabled and not c.stays))
        else:
            outcome, stage.lead_in = "lost" if stage.number == lose_on else "cleared", 0
            stage.after(1, lambda world, outcome=outcome: world.finish(outcome, "wipeout"))
            driver.wait(2000)


def faults_of_each(driver, count):
    faults = []
    for _ in range(count):
        driver.press("RIGHT")
        faults += driver.text_faults()
    return faults


def test_it_speaks_both_languages():
    english, japanese = (
        flatten(tomllib.loads((MOD / f"text/{name}.toml").read_text("utf-8")))
        for name in ("en", "ja")
    )
    assert english.keys() == japanese.keys()
    for key, line in english.items():
        assert set(re.findall("{.*?}", line)) == set(re.findall("{.*?}", japanese[key])), key
        assert all(map(typeface("small").has, line + japanese[key])), key


@pytest.mark.parametrize(("language", "wide"), [("en", False), ("ja", False)])
def test_every_street_event_and_cat_fits(language, wide):
    driver = begin("--lang", language, wide=wide)
    run, rows, route = driver.session.run, part("run.rows"), part("run.route")
    faults = faults_of_each(driver, 4)
    part("charms").take(run, part("charms").designed("ram"))
    run.state(route.Route).cat = "nyango"
    run.reads.states["patrol:Feats"] = {"best": {"stages": 99, "koban": 99, "cascade": 99}}
    events = [route.Stop("event", name) for name in run.rules.table(rows.Event)]
    others = map(route.Stop, ("cat", "shop", "upgrade", "give_up", *["streets"] * 24))
    for number, stop in enumerate([*events, *others]):
        run.seed = number
        run.state(route.Route).stops, run.state(route.Route).cleared = [stop], number % 12
        menu = driver.session.begin_stage()
        faults += faults_of_each(driver, len(menu.offered))
    assert faults == []
    driver.close()


@pytest.mark.parametrize("device", ["keyboard", "gamepad", "pointer"])
def test_each_device_works_the_menus(device):
    driver = begin()
    for choice in ("nyango", "charm_2", "street_2"):
        pick(driver, choice, device)
    assert driver.session.stage.enemies
    assert len(part("charms").held(driver.session.run)) == 1
    driver.close()


def test_a_save_in_a_menu_continues_with_the_same_offer():
    driver = begin()
    pick(driver, "nyango")
    driver.press("DOWN")
    offer = driver.reads()
    driver.press("ESCAPE")
    driver.choose("pause.leave")
    driver.close()
    driver = Driver()
    driver.choose("mode.patrol")
    driver.choose("title.continue")
    driver.wait(400)
    assert driver.reads() == offer
    driver.close()


def test_a_share_code_gives_the_same_offer_and_level():
    driver = begin("--enable", "patrol", "--difficulty", "level_3")
    pick(driver, "nyango")
    offer = [choice.label for choice in driver.session.stage.offered]
    driver.press("ESCAPE")
    driver.choose("pause.share")
    code = driver.clipboard
    driver.close()
    driver = Driver()
    driver.choose("title.setup")
    driver.screen._take_code(code)
    driver.screen.refresh()
    driver.choose("setup.start")
    driver.wait(400)
    pick(driver, "nyango")
    assert [choice.label for choice in driver.session.stage.offered] == offer
    assert driver.session.mode.difficulty(driver.session.rules) == "level_3"
    driver.close()


def test_a_stages_title_leaves_both_rows_of_the_hud_in_view():
    driver = begin("--enable", "patrol", "--set", "patrol.charms.given=drum,comet,broom")
    while isinstance(menu := driver.session.stage, MenuStage):
        pick(driver, menu.offered[0].id)
    panels, status = [each for each, _ in driver.drawn(Panel)], driver.game.canvas.slots["status"]
    [title] = [each for each in panels if each.id == "panel.window"]
    readings = [each for each in panels if each.id == "panel.bar" and status.holds(each.x, each.y)]
    assert len({each.y for each in readings}) == 2
    assert all(each.y + each.height <= title.y for each in readings)
    driver.close()


def test_a_lost_run_shows_its_build_unlocks_a_cat_and_fills_the_collection():
    driver = begin(wide=True)
    list(walk_until_the_result(driver, lose_on=5))
    run, charms, say = driver.session.run, part("charms"), driver.game.say
    assert driver.on == "PageScreen"
    assert "Kasumi can now go!" in driver.labels()
    assert "title_nyango" in driver.sprites()
    assert "title_landscape" not in driver.sprites()  # That is by day.
    for record in (record for record in charms.records(run) if record.held):
        assert say(charms.name(run.rules, record.charm)) in driver.reads()
        assert say(charms.deeds(record)) in driver.reads()
    assert "patrol:patrol_beat" in driver.game.profiles.medals.ledger.now.earned
    seen = {key for key in run.state(part("run.route").Route).seen if ":" not in key}
    driver.choose("tally.next")
    assert driver.on == "GameOverScreen"
    assert "Tonight's charms" in driver.labels()
    driver.wait(400)
    driver.choose("result.title")
    driver.choose("page.patrol_collection")
    assert len(driver.labels()) == len(seen) > 2
    driver.press("ESCAPE")
    driver.choose("title.play")
    assert driver.session.stage.offered[1].enabled
    driver.close()


def test_the_daily_patrol_lends_a_cat_and_marks_only_its_stages(monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: date(2027, 3, 1))
    driver = Driver()
    driver.choose("mode.patrol")
    driver.choose("title.daily")
    driver.press("ENTER")
    driver.wait(400)
    run = driver.session.run
    assert run.state(part("run.route").Route).cat == run.setting("patrol.cat") != ""
    while isinstance(menu := driver.session.stage, MenuStage):
        pick(driver, menu.offered[-1].id)
    while driver.on == "PlayScreen":  # The cat stands still until it is caught.
        driver.wait(2000)
    driver.wait(400)
    driver.choose("tally.next")
    driver.wait(400)
    driver.choose("daily.copy")
    assert "❌" + "⬜" * 11 in driver.clipboard
    driver.close()


def test_the_pause_menu_explains_the_charms_in_a_patrol_alone():
    driver = begin()
    pick(driver, "nyango")
    name, about = driver.session.stage.offered[0].label, driver.session.stage.offered[0].about
    pick(driver, "charm_1")
    driver.press("ESCAPE")
    driver.choose("page.patrol_charms")
    assert all(driver.game.say(each) in driver.reads() for each in (name, about))
    driver.close()
    driver = Driver("--enable", "patrol")
    assert "Collection" not in driver.labels()
    driver.choose("title.play")
    driver.press("ESCAPE")
    assert "Your charms" not in driver.labels()
    driver.close()


def test_it_is_night_in_a_patrol_and_still_day_in_the_town():
    driver = begin()
    assert "patrol_rooftops_portrait" in driver.sprites()
    while isinstance(menu := driver.session.stage, MenuStage):
        pick(driver, menu.offered[0].id)
    place = driver.session.stage.plan.place
    assert f"patrol_{place}_portrait" in driver.sprites()
    assert driver.layers[1].place == place
    assert driver.text_faults() == []
    driver.close()
    driver = Driver("--enable", "patrol")
    driver.choose("title.play")
    assert "rooftops_portrait" in driver.sprites()
    driver.close()


def test_all_four_cats_show_at_once_in_portrait():
    driver = begin()
    assert all(name in driver.reads() for name in ("Nyango", "Kasumi", "Fuku", "Goma"))
    driver.press("DOWN")
    assert driver.session.stage.focus == 2
    driver.close()


def test_the_stage_stays_behind_the_page_of_charms():
    driver = begin(wide=True)
    driver.press("ESCAPE")
    driver.choose("page.patrol_charms")
    assert not any(sprite.startswith("title_") for sprite in driver.sprites())
    driver.close()


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_shop_has_room_for_a_long_charm_and_names_its_family(language):
    driver = begin("--lang", language)
    run, route, charms = driver.session.run, part("run.route"), part("charms")
    run.state(route.Route).cat, run.state(route.Route).stops = "nyango", [route.Stop("shop")]
    shop = run.state(part("menus.shop").Shop)
    shop.is_open, shop.stock = True, [charms.designed("stone_statue")]
    driver.session.begin_stage()
    driver.wait(50)
    assert driver.text_faults() == []
    assert driver.game.say.find("patrol.family.luck") in driver.reads()
    driver.close()
