"""The forecast, the requests, the lesson, the end of a night, and what lasts between runs."""

import json
from collections import Counter
from datetime import date, timedelta

import pytest
from driver import Driver
from fireworks import CARD_ROW, HANABI, Maker, card, card_x, front_page, let_bot_play, new_run, part
from test_hanabi_cards import FLAT

from nyango import Command, Mode, Pointer, Text
from nyango.engine.core.menu_stage import CHOOSE
from nyango.launcher.daily import DailyRuns

SHORT = ("--set", "hanabi.festival.nights=1")


@pytest.mark.parametrize("seed", range(3))
def test_the_forecast_comes_true(seed):
    maker = Maker(twist="", on=["judges"])
    for first in (1, 5):
        forecast = maker.start(seed, first).night.forecast
        nights = [maker.start(seed, number).night for number in range(first + 1, first + 4)]
        assert forecast == [(night.number, night.show.twist, night.judge) for night in nights]


def test_the_workshop_shows_it_unless_it_is_off():
    for off, nights in (((), 4), (("--disable", "hanabi.forecast"), 1)):
        assert Maker(*off).build().lines().count("hanabi.night") == nights


def test_twists_that_a_mod_chooses_in_secret_are_not_foretold(home):
    (mod := home / "mods/secret").mkdir(parents=True)
    (mod / "mod.toml").write_text('id = "secret"\nversion = "1.0"\nrequires = ["hanabi"]\n')
    (mod / "plugin.py").write_text(
        "from nyango_mods.hanabi import Twist\nfrom nyango import hookimpl\n"
        "@hookimpl\ndef hanabi_twist(night): return Twist('own', red=3)\n"
    )
    night = Maker("--enable", "secret", twist="").night
    assert [each.twist for each in night.forecast] == [None] * 3


def asked(**parts):
    maker = Maker(*FLAT)
    maker.show.request = part("rules.request").Request(500, 20, **parts)
    return maker


def test_a_run_of_colours_is_met_in_order_and_a_rainbow_stands_in():
    maker = asked(colours=("red", "blue", "green"))
    assert maker.play_all("red", "green", "red", "rainbow", "green") == [100] * 4 + [600]
    assert (maker.night.tally["hanabi_requests"], maker.workshop.points) == (500, 20)


def test_a_shape_is_met_by_its_colour_at_its_place_in_the_combo():
    assert asked(colours=("red",), combo=2).play_all("red", "blue", "red") == [100] * 3
    assert asked(colours=("red",), combo=2).play_all("blue", "red") == [100, 600]


def test_a_place_is_met_inside_its_ring():
    maker = asked()
    place = part("rules.request").Place(0, 200, 48)
    maker.show.request = maker.show.request._replace(place=place)
    maker.deal("red", "red")
    assert [maker.play(y=260), maker.play(y=240)] == [100, 600]


def test_the_crowd_asks_for_each_kind_from_the_second_night_and_only_for_what_is_in_hand():
    maker, kinds = Maker(on=["requests"]), set()
    assert maker.show.request is None
    for seed in range(15):
        maker.start(seed, 2).press("start")
        request = maker.show.request
        kinds.add((bool(request.place), bool(request.combo), len(request.colours)))
        lacking = Counter(request.colours) - Counter(maker.colours)
        assert lacking.total() <= maker.colours.count("rainbow")
    assert kinds == {(True, False, 0), (False, True, 1), (False, False, 3)}
    assert (request.points, request.coins) == (60, 20)
    request = Maker(on=["requests"]).equip("purse").show.request
    assert (request.points, request.coins) == (120, 40)


def test_aiming_meets_requests_up_to_three_a_night():
    maker, met = Maker(on=["requests"]), []
    for seed in range(3):
        night, bot = maker.start(seed, 4).night, maker.session.mode.bot("expert", "score", seed)
        while night.outcome == "playing":
            maker.session.step(bot(night))
        met.append(night.requests_met)
    assert max(met) == 3 and min(met) > 0


def lesson(maker):
    (step,) = (
        key for key in maker.lines() if key.startswith("hanabi.lesson.") and "or_" not in key
    )
    return step.removeprefix("hanabi.lesson.")


def test_the_lesson_asks_for_one_move_at_a_time_and_its_first_shell_waits():
    maker = Maker(on=["lesson"]).deal("red", "blue", "red", "green", "green")
    steps = [lesson(maker)]
    maker.pull(down=100)
    maker.wait(1000)
    assert 150 < maker.shell.y < 198
    steps.append(lesson(maker))
    maker.play()
    steps.append(lesson(maker))
    maker.tap((card_x(1, 4), CARD_ROW))
    for _ in range(4):
        steps.append(lesson(maker))
        maker.play()
    steps.append(lesson(maker))
    maker.land()
    steps.append(lesson(maker))
    maker.pull(down=100)
    steps.append(lesson(maker))
    assert steps == [
        *("launch", "burst", "match", "chain", "badge", "badge", "combo"),
        *("landing", "order", "no_waiting"),
    ]
    maker.wait(300)
    assert not maker.shell.flying


def test_in_flight_no_text_lies_over_the_middle_of_the_sky():
    maker = Maker(on=["lesson", "requests"])
    for _ in range(2):
        maker.play_all("red always guard+1", "blue")
        assert [text for text in maker.drawn(Text) if 50 < text.y < 295] == []
        maker.build().press("start")


def test_the_screen_shows_how_the_last_burst_was_scored():
    maker = Maker(twist="red_over_blue").equip("clappers")
    maker.deal("red always size+2").play(y=-260, vy=-230 / 40)
    row = [text.text for text in maker.drawn(Text) if text.y == 365]
    factors = [dict(each.values)["by"] for each in row[1:-1]]
    assert (row[0], factors, row[-1]) == ("100", ["3", "1", "1", "1.5", "0.5", "2.5"], "563")


@pytest.mark.parametrize("wide", [False, True])
def test_hovering_explains_a_card_and_leaves_no_trace_in_the_run(wide):
    driver = new_run(device="pointer", wide=wide)
    night = driver.session.stage
    night.show.hand[3] = card("red trio draw+2", serial=99)
    before = driver.session.full_hash()
    driver.game.point("hover", card_x(3), CARD_ROW)
    driver.wait(0)
    assert "Draw 2 from the deck." in driver.reads() and driver.session.full_hash() == before
    let_bot_play(driver, lambda night: night.shop_menu)
    driver.session.stage.shop_menu.shop.offers[0] = card("blue low size+4")
    driver.game.point("hover", 30, 120)
    driver.wait(0)
    assert "size +4" in driver.reads()


def test_a_card_under_the_mouse_does_not_hide_the_judges_rule():
    maker = Maker(night=4, on=["judges"])
    while maker.night.shop_menu:
        maker.press("start")
    alone = set(maker.lines())
    maker.night.hover = Pointer(card_x(2), CARD_ROW)
    assert "hanabi.judged" in alone and alone < set(maker.lines())


def test_a_loss_has_a_moment_of_its_own_until_a_press():
    maker = Maker()
    maker.deal("red always size+8", deck=()).play()
    maker.wait(170)
    shown = {text.text.key: dict(text.text.values) for text in maker.drawn(Text) if text.y > 230
             and not isinstance(text.text, str)}  # fmt: skip
    assert shown["hanabi.farewell.short"] == {"points": "100"}
    assert {"hanabi.farewell.near", "hanabi.best_burst"} <= shown.keys()
    maker.tap((100, 100))
    assert not maker.session.over  # That press was still meant for the show.
    maker.wait(120)
    maker.session.step(Command(pointer=Pointer(100, 100)))
    assert maker.session.run.outcome == "lost"


def test_the_tenth_night_wins_with_a_finale_of_the_players_own_cards():
    maker = Maker(night=10)
    while maker.night.shop_menu:
        maker.take(0)
        maker.press("start")
    maker.deal("red", deck=()).play()
    maker.show.score = 89_000
    maker.wait(160)
    fired = [each.card for each in maker.night.animations.fireworks if each.card]
    assert Counter(fired[:-5]) == Counter(maker.workshop.deck) and len(fired) == 19 + 5
    maker.end_scene()
    assert maker.night.ending == "hanabi_festival"


@pytest.mark.parametrize(("choice", "last_night"), [("finish", 1), ("go_on", 2)])
def test_a_won_run_stays_won_whether_or_not_it_goes_on(choice, last_night):
    maker = Maker(*SHORT)
    maker.end_night(1000)
    maker.session.step(Command(pressed=(CHOOSE, choice)))
    if not maker.session.over:
        maker.wait()
        maker.press("start")
        maker.end_night(0)
    summary = maker.session.summary()
    assert (summary["outcome"], summary["stage"]) == ("won", last_night)


def restart(driver):
    driver.screen.pause()
    for _ in range(2):
        driver.choose("pause.restart")


def give_up_the_save(driver):
    driver.screen.pause()
    driver.choose("pause.leave")
    driver.press("ESCAPE", "ESCAPE")
    driver.choose("title.records")
    driver.press("LEFT", "LEFT", "DOWN", "ENTER")
    driver.choose("records.give_up")


@pytest.mark.parametrize("give_up", [restart, give_up_the_save])
@pytest.mark.parametrize("is_won", [False, True])
def test_a_run_that_is_given_up_after_its_win_is_ranked_and_counted(nyango, home, give_up, is_won):
    driver = new_run(*SHORT)
    if is_won:
        let_bot_play(driver, lambda stage: hasattr(stage, "offered"))
        driver.wait(600)
        driver.press("ENTER")
        driver.wait(600)
    let_bot_play(driver, lambda night: night.best_burst)
    score = driver.session.run.score
    give_up(driver)
    assert (f"score of {score}" in driver.reads()) == is_won
    driver.close()
    listed = nyango("records", "--enable", "hanabi", *SHORT, "--json").records
    kept = [(each["outcome"], each["score"]) for each in listed if each["kind"] == "score"]
    assert kept == [("won", score)] * is_won
    assert all(each["score"] == 0 for each in listed if each["kind"] == "save")
    for path in home.rglob("*.replay"):
        assert nyango("replay", path, "--verify").status == 0
    stored = "".join(path.read_text() for path in home.rglob("storage.json"))
    assert ('"nights": 1' in stored) == is_won
    if is_won:
        totals = json.loads(next(home.rglob("medals.json")).read_bytes())["totals"]
        assert totals["hanabi:hanabi_wins"] == 1


@pytest.mark.parametrize("goal", ["rush", "blind"])
def test_the_bot_plays_on_after_a_win_and_its_run_replays(nyango, tmp_path, goal):
    record = "--record", tmp_path / "won.replay"
    played = nyango("bot", *HANABI, *SHORT, "--seed", 1, "--goal", goal, "--json", *record).records
    assert played[0]["outcome"] == "won" and played[0]["stage"] > 1
    assert nyango("replay", record[1], "--verify", "--json").records == played


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_win_leads_to_hanabis_own_ending(language):
    driver = new_run(*SHORT, "--lang", language)
    let_bot_play(driver, lambda night: night.closing)
    driver.wait(3000)
    assert driver.text_faults() == []
    driver.press("SPACE")
    driver.wait(2200)
    driver.choose("tally.next")
    driver.wait(600)
    assert driver.text_faults() == []
    driver.press("DOWN", "ENTER")
    driver.wait(2000)
    assert (driver.on, driver.text_faults()) == ("EndingScreen", [])
    assert "hanabi_river" in driver.sprites() and driver.game.audio.tune == "hanabi"


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_finished_run_ends_the_lesson_earns_medals_and_unlocks_the_deck_of_its_feat(
    home, language
):
    driver = new_run("--lang", language)
    night = driver.session.stage
    assert night.teaches
    night.show.hand[0] = card("red always extra+14", serial=99)
    let_bot_play(driver, lambda night: night.number == 2)
    driver.session.run.change("hanabi.first_target", set=99_000)
    let_bot_play(driver, lambda night: False, goal="rush")
    driver.close()
    earned = json.loads(next(home.rglob("medals.json")).read_bytes())["earned"]
    assert "hanabi:hanabi_combo" in earned and "hanabi:hanabi_festival" not in earned

    driver = new_run("--lang", language)
    driver.wait(600)
    decks = {choice.id: choice.enabled for choice in driver.session.stage.offered}
    assert (len(decks), decks["first"], decks["swallow"], decks["painter"]) == (
        4,
        True,
        True,
        False,
    )
    for _ in range(3):
        driver.press("DOWN")
        assert driver.text_faults() == []
    driver.press("ENTER")
    driver.wait(1000)
    night = driver.session.stage
    assert (night.number, night.teaches) == (1, False)
    assert "combo_5" in {each.condition for each in night.show.hand + night.show.deck}


@pytest.mark.parametrize(("deck", "blue", "size"), [("indigo", 6, 10), ("painter", 2, 8)])
def test_a_setting_fixes_the_deck(deck, blue, size):
    colours = [each.colour for each in Maker("--set", f"hanabi.decks.only={deck}").workshop.deck]
    assert (colours.count("blue"), len(colours)) == (blue, size)


def test_each_daily_twist_plays_with_no_menu_and_no_lesson():
    choices, twists = Maker().choices, set()
    runs = DailyRuns(choices.launcher, choices.rules.find(Mode, "hanabi"), choices.rules)
    for day in (date(2030, 1, 1) + timedelta(days) for days in range(8)):
        session, bot = runs.session(day), runs.mode.bot("casual", "score", 1)
        night = session.stage
        while night.outcome == "playing":
            session.step(bot(night))
        assert (night.teaches, night.outcome) == (False, "cleared")
        twists.add(runs.twist(day))
    assert len(twists) == 8


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_daily_page_and_the_medals_fit(language):
    driver = front_page("--lang", language)
    driver.choose("title.daily")
    assert driver.text_faults() == []
    driver = Driver("--lang", language)
    book = driver.game.profiles.medals.whole_book()
    assert sum(entry.mod == "hanabi" for entry in book.medals.values()) == 12


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_tool_rule_request_and_lesson_fits(language):
    driver = new_run("--lang", language, "--enable", "hanabi_extras", device="pointer")
    night, modifiers = driver.session.stage, part("rules.modifiers")

    def fits(about):
        driver.wait(0)
        assert driver.text_faults() == [], about

    let_bot_play(driver, lambda night: fits("lesson") if night.tick % 20 == 0 else night.show.over)
    let_bot_play(driver, lambda night: night.shop_menu)
    night = driver.session.stage
    for judge in night.rules.table(modifiers.Judge).values():
        night.judge = judge
        fits(judge)
    night.shop_menu.shop.services["tools"].begin(night.shop_menu.shop)
    driver.game.point("hover", 135, 140)
    for tool in night.rules.table(modifiers.Tool):
        night.state(part("mechanics.tools").Stall).offers = [tool]
        fits(tool)
    let_bot_play(driver, lambda night: not night.shop_menu, goal="rush")
    for combo in range(2, 6):
        night.show.request = night.show.request._replace(combo=combo, colours=("red",), place=None)
        fits(combo)
    for points in (0, 99_999):
        night.animations.granted = night.tick, night.show.request._replace(points=points)
        fits("thanks")
