"""The build phase, the switches, and what other mods can add."""

import pytest
from fireworks import HANABI, Maker, card, part

from nyango import Sparks, Text

SERVICES = {"reroll", "removal", "upgrades", "tools"}
OTHERS = ("twists", "forecast", "judges", "requests", "festival", "decks", "lesson")


def test_pay_grows_with_the_margin_and_the_night():
    maker, paid = Maker(), []
    for score in (1000, 1200, 2000, 9000):
        maker.start(1).end_night(score)
        paid.append(maker.workshop.points)
    assert paid == [100, 140, 200, 380]
    maker.start(1).build().press("start")
    before = maker.workshop.points
    maker.end_night(2000)
    assert maker.workshop.points - before == 160


def test_up_to_5_of_15_are_picked_free_and_join_the_deck_at_once():
    maker = Maker().build(points=50)
    offers = list(maker.shop.offers)
    assert len(offers) == 15
    maker.press("card", 3)
    assert maker.workshop.deck[10:] == [offers[3]]
    for place in (14, 0, 7, 8, 9):
        maker.take(place)
    assert maker.workshop.deck[10:] == [offers[place] for place in (3, 14, 0, 7, 8)]
    maker.press("start")
    assert (len(maker.show.hand + maker.show.deck), maker.workshop.points) == (15, 50)


@pytest.mark.parametrize(("picks", "coins"), [(0, 400), (2, 240)])
def test_each_pick_that_is_not_used_pays(picks, coins):
    maker = Maker().build()
    for place in range(picks):
        maker.take(place)
    maker.press("start")
    assert (len(maker.show.hand + maker.show.deck), maker.workshop.points) == (10 + picks, coins)


def test_a_pick_can_be_put_back_but_that_brings_no_reroll_back():
    maker = Maker().build(points=500)
    deck, offers = list(maker.workshop.deck), list(maker.shop.offers)
    for place in (0, 1, 2, 3, 4, 1, 9):
        maker.take(place)
    assert maker.workshop.deck == deck + [offers[place] for place in (0, 2, 3, 4, 9)]
    for place in (0, 2, 3, 4, 9):
        maker.take(place)
    maker.buy("reroll")
    assert (maker.workshop.deck, maker.shop.offers, maker.workshop.points) == (deck, offers, 500)


def test_a_pick_that_has_been_upgraded_or_removed_cannot_be_put_back():
    maker = Maker().build(points=300)
    maker.take(0)
    maker.take(1)
    upgrade(maker, "size", 10)
    maker.buy("removal")
    maker.take(11)
    deck = list(maker.workshop.deck)
    maker.take(0)
    maker.take(1)
    assert (maker.workshop.deck, maker.shop.picked) == (deck, [0, 1]) and len(deck) == 11


def test_a_choice_that_costs_coins_waits_for_its_button():
    maker = Maker().build(points=100)
    maker.buy("removal")
    maker.press("card", 2)
    maker.press("card", 3)
    deck = list(maker.workshop.deck)
    assert len(deck) == 10 and "hanabi.action.remove" in maker.lines()
    maker.press("confirm", 3)
    assert (maker.workshop.deck, maker.workshop.points) == (deck[:3] + deck[4:], 0)


@pytest.mark.parametrize(("setting", "is_open"), [("400", True), ("0", False)])
def test_a_double_click_on_that_button_does_not_start_the_show(setting, is_open):
    maker = Maker("--set", f"hanabi.double_click_ms={setting}").build(points=100)
    maker.buy("removal")
    maker.press("card", 2)
    confirm = next(item for item in maker.night.shop_menu.items() if item.kind == "confirm")
    maker.tap(confirm.area.centre)
    maker.tap(confirm.area.centre)
    assert (len(maker.workshop.deck), bool(maker.night.shop_menu)) == (9, is_open)


def test_without_one_click_a_card_takes_two_and_stays_picked():
    maker, sizes = Maker("--set", "hanabi.one_click=false").build(), []
    for _ in range(4):
        maker.press("card", 3)
        sizes.append(len(maker.workshop.deck))
    assert sizes == [10, 11, 11, 11]


def test_rerolls_cost_more_each_time_and_only_until_a_pick():
    maker, left = Maker().build(points=2000), []
    for _ in range(3):
        before = maker.shop.offers
        maker.buy("reroll")
        assert maker.shop.offers != before
        left.append(maker.workshop.points)
    assert left == [1900, 1700, 1400]
    maker.take(0)
    before = maker.shop.offers
    maker.buy("reroll")
    assert (maker.shop.offers, maker.workshop.points) == (before, 1400)
    maker.press("start")
    maker.build(points=100).buy("reroll")
    assert maker.workshop.points == 0


def test_removal_always_costs_100_and_keeps_one_card():
    maker = Maker().build(points=2000)
    deck = list(maker.workshop.deck)
    maker.buy("removal")
    for _ in range(9):
        maker.take(1)
    maker.buy("removal")
    assert (maker.workshop.deck, maker.workshop.points) == (deck[:1], 1100)
    assert maker.shop.shelf.id == "offers"


def upgrade(maker, boost, place):
    maker.session.run.state(part("mechanics.upgrades").Upgrades).boosts = [boost]
    maker.buy("upgrades")
    maker.take(0)
    maker.take(place)


def test_upgrades_merge_or_append_and_cost_more_over_the_run():
    maker = Maker().build(points=1000)
    assert maker.workshop.deck[0] == card("red always size+1")
    upgrade(maker, "size", 0)
    upgrade(maker, "draw", 0)
    assert maker.workshop.deck[0] == card("red always size+2 draw+2")  # Boosts grow too.
    assert maker.workshop.points == 1000 - 200 - 400
    maker.press("start")
    upgrade(maker.build(points=1000), "extra", 1)
    assert maker.workshop.points == 1000 - 600


def test_three_boosts_are_offered_and_backing_out_neither_costs_nor_rerolls():
    maker, seen = Maker().build(points=200), set()
    for _ in range(3):
        maker.buy("upgrades")
        seen.add(tuple(maker.shop.shelf.cards(maker.shop)))
        maker.take(0)
        maker.press("back")
    assert [len(set(boosts)) for boosts in seen] == [3]
    assert maker.workshop.points == 200


@pytest.mark.parametrize("service", sorted(SERVICES - {"tools"}))
def test_nothing_is_sold_on_credit(service):
    maker = Maker().build(points=99)
    before = maker.shop.offers
    maker.buy(service)
    assert (maker.shop.shelf.id, maker.shop.offers, maker.workshop.points) == ("offers", before, 99)


def test_a_large_deck_has_pages():
    maker = Maker().build(points=100)
    maker.workshop.deck += [card("blue")] * 9 + [card("green low")]
    maker.buy("removal")
    maker.press("page", 1)
    (prompt,) = (text.text for text in maker.drawn(Text) if text.y == 68)
    assert {"first": 16, "last": 20, "n": 20}.items() <= dict(prompt.values).items()
    maker.take(19)
    assert len(maker.workshop.deck) == 19 and card("green low") not in maker.workshop.deck


@pytest.mark.parametrize("service", sorted(SERVICES))
def test_a_service_can_be_switched_off(service):
    maker = Maker("--disable", f"hanabi.{service}").build()
    assert set(maker.shop.services) == SERVICES - {service}
    assert [item.kind for item in maker.night.shop_menu.items()].count("service") == 3


def test_twists_can_be_switched_off():
    maker = Maker("--disable", "hanabi.twists", twist="")
    assert {maker.start(seed).show.twist.id for seed in range(10)} == {"none"}


def test_the_bot_plays_with_every_mechanic_off(nyango):
    off = ",".join(f"hanabi.{name}" for name in (*SERVICES, *OTHERS))
    summary = nyango("bot", *HANABI, "--disable", off, "--seed", 1, "--json").records[0]
    assert summary["stage"] > 4 and summary["dropped"] == []


def test_an_unknown_twist_is_refused_with_the_nearest(nyango):
    status, _, err = nyango("bot", *HANABI, "--set", "hanabi.twists.only=limt")
    assert status and "'limt'; did you mean 'limit'" in err and "Traceback" not in err


def test_the_extras_add_a_twist_and_a_shape_with_no_code():
    maker = Maker("--enable", "hanabi_extras", twist="rainbow_night")
    assert maker.night.rules.plugins["hanabi_extras"].kind == "data"
    assert maker.play_all("rainbow", *["red"] * 5)[0] == 300
    palm = maker.night.animations.fireworks[-1].shape
    assert palm.id == "palm" and palm.sprays[0] in [each.spray for each in maker.drawn(Sparks)]


ROWS = """
id = "more"
version = "1.0"
requires = ["hanabi"]

[[table.hanabi_condition]]
id = "gentle"
budget = 6
measure = "pull"
most = 50

[[table.hanabi_result]]
id = "salvo"
cost = 6
extra = 1
draw = 1
"""


def with_rows(home, text):
    (home / "mods/more").mkdir(parents=True)
    (home / "mods/more/mod.toml").write_text(text)
    return "--enable", "more"


def test_one_row_of_another_mod_adds_a_condition_or_a_result(home):
    maker = Maker(*with_rows(home, ROWS))
    offers = [each for seed in range(20) for each in maker.start(seed, night=2).shop.offers]
    assert any(each.condition == "gentle" for each in offers)
    assert any(("salvo", 1) in each.results for each in offers)
    maker.start(1).deal("red gentle salvo+1", "red gentle salvo+1")
    maker.play(down=80)
    maker.play(down=30)
    assert (maker.show.bursts, len(maker.show.hand)) == (3, 1)


def test_a_row_with_an_existing_id_replaces_it(home):
    maker = Maker(*with_rows(home, ROWS.replace('"salvo"', '"size"')))
    maker.play_all("red always size+1")
    assert maker.show.bursts == 2


@pytest.mark.parametrize(
    ("good", "bad", "named"), [("cost = 6", "cost = 0", "cost"), ('"pull"', '"pul"', "measure")]
)
def test_a_bad_row_is_reported_by_file_and_key(home, nyango, good, bad, named):
    _, _, err = nyango("bot", *HANABI, *with_rows(home, ROWS.replace(good, bad)), "--goal", "rush")
    assert "mod.toml" in err and named in err and "Traceback" not in err
