"""Conditions, results, the score, twists, and the generator."""

from collections import Counter
from itertools import pairwise, permutations

import pytest
from fireworks import Maker, part

from nyango import Random, Sound, Text

FLAT = ("--set", "hanabi.chain_bonus=0", "--set", "hanabi.combo_bonus=0")
COLOURS = {"r": "red", "b": "blue", "g": "green", "w": "rainbow"}
# A red card is played after the cards named by their letters; `.` is a landing.
# Each condition has a history in which it holds, then one in which it just fails.
HISTORIES = {
    "first": ("r.", "r"),
    "combo_3": ("bg", "b.g"),
    "combo_5": ("bgbg", "bgb"),
    "chain_2": ("br", "rb"),
    "chain_3": ("r.w", "bbr"),
    "chain_5": ("rrwr", "brrr"),
    "change": ("b", "bw"),
    "trio": ("bg", "b.g"),
    "after_rainbow": ("bw", "wr"),
}
SHOTS = {
    "high": ({"y": 190}, {"y": 210}),
    "low": ({"y": 345}, {"y": 325}),
    "falling": ({"vy": 5}, {"vy": -20}),
    "full_pull": ({"down": 88}, {"down": 87}),
}


def holds(condition, history="", others=1, **shot):
    maker = Maker(*FLAT)
    for letter in history:
        maker.land() if letter == "." else maker.deal(COLOURS[letter]).play()
    maker.deal(f"red {condition} size+1", *["blue"] * others)
    return {100: False, 200: True}[maker.play(**shot)]


def test_there_are_15_conditions_and_7_results():
    card_pool = Maker().show.card_pool
    assert set(card_pool.conditions) == {"always", "last", *HISTORIES, *SHOTS}
    assert (len(card_pool.conditions), len(card_pool.results)) == (15, 7)


@pytest.mark.parametrize("condition", HISTORIES)
def test_conditions_on_what_went_before(condition):
    assert [holds(condition, history) for history in HISTORIES[condition]] == [True, False]


@pytest.mark.parametrize("condition", SHOTS)
def test_conditions_on_the_shot(condition):
    assert [holds(condition, **shot) for shot in SHOTS[condition]] == [True, False]


def test_always_and_last_card():
    assert holds("always") and holds("always", "rb", others=0)
    assert holds("last", others=0) and not holds("last", others=1)


def test_draw():
    maker = Maker().deal("red always draw+2", deck=["blue", "green", "red"])
    maker.play()
    assert maker.colours == ["blue", "green"]


def test_size_makes_a_burst_larger_and_worth_more():
    maker = Maker(*FLAT)
    assert maker.play_all("red", "red always size+3") == [100, 400]
    small, large = maker.night.animations.fireworks
    assert large.scale > 1.3 * small.scale


@pytest.mark.parametrize(
    ("first", "bursts"),
    [
        ("red always paint+1", "red red green"),
        ("rainbow always paint+1", "rainbow rainbow green"),
        ("red always rainbow+1", "red rainbow green"),
        ("red always repaint+1", "red red red"),
        ("red last repaint+1", "red blue green"),
    ],
)
def test_paints(first, bursts):
    maker = Maker()
    maker.play_all(first, "blue", "green")
    assert [
        firework.burst.colour for firework in maker.night.animations.fireworks
    ] == bursts.split()


def test_no_paint_carries_to_the_next_night():
    maker = Maker()
    deck = list(maker.workshop.deck)
    maker.show.hand[0] = maker.show.hand[0]._replace(
        condition="always", results=(("repaint", 1), ("rainbow", 1))
    )
    maker.play()
    assert len(set(maker.colours)) == 1 and maker.show.next_colour == "rainbow"
    maker.show.deck, maker.show.score = [], 1000
    while maker.night.number == 1:
        maker.wait()
    maker.press("start")
    assert Counter(c[:3] for c in maker.show.hand + maker.show.deck) == Counter(c[:3] for c in deck)
    maker.play_all("blue")
    assert maker.show.last_colour == "blue"


def test_guard_carries_the_chain_over_that_many_changes():
    maker, chains = Maker(), []
    for _ in maker.deal("red always guard+2", "blue", "blue", "green", "red").colours:
        maker.play()
        chains.append(maker.show.chain)
    assert chains == [1, 2, 3, 4, 1]


def test_extra_bursts_count_toward_combo_and_chain():
    maker = Maker()
    assert maker.play_all("red always extra+2") == [100 + 110 + 121]
    assert (maker.show.combo, maker.show.chain) == (3, 3)


def test_the_score_multiplies_size_chain_combo_colour_and_height():
    maker = Maker(twist="red_over_blue")
    maker.play_all("green", "red")
    points = maker.deal("red always size+2").play(y=-260, vy=-230 / 40)
    assert points == round(100 * 3 * 1.05 * 1.1 * 1.5 * 0.5)
    assert sum(maker.night.tally.values()) == maker.session.run.score == maker.show.score


def test_height_costs_nothing_on_screen_and_falls_smoothly_above():
    maker = Maker(*FLAT)
    assert {maker.deal("red").play(y) for y in (500, 250, 5)} == {100}
    above = [maker.deal("red").play(-y) for y in range(0, 900, 20)]
    assert all(0 <= lower - higher <= 6 for lower, higher in pairwise(above))
    assert above[0] == 100 and 0 < above[-1] < 10


def test_the_crowd_cheers_in_proportion():
    heard = []
    for size in (0, 2, 8):
        maker = Maker()
        maker.play_all(f"red always size+{size}")
        heard += [cue for cue in maker.cues(Sound) if cue.delay_ms]
    assert [cue.id for cue in heard] == ["hanabi_ooh", "hanabi_cheer", "hanabi_ovation"]
    assert heard[0].volume < heard[1].volume < heard[2].volume


def test_targets_are_each_the_sum_of_the_two_before():
    maker = Maker()
    targets = [maker.start(1, night).night.target // 1000 for night in range(1, 13)]
    assert targets == [1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144, 233]


def test_meeting_the_target_opens_the_build_phase_and_missing_it_ends_the_run():
    maker = Maker()
    maker.end_night(1000)
    maker.wait()
    assert maker.night.number == 2 and maker.night.shop_menu
    maker.start(1).end_night(999)
    assert maker.session.over and maker.night.ending == "hanabi_short"


def test_there_are_14_twists_and_the_plain_one_is_never_drawn():
    maker = Maker(twist="")
    table = maker.night.rules.table(part("rules.twist").Twist)
    assert Counter((t.red, t.blue, t.green, t.rainbow, t.burst_limit) for t in table.values()) == {
        **{(*rates, 1, 0): 1 for up in ((1.5, 0.5), (2, 0)) for rates in permutations((*up, 1))},
        (2, 2, 2, 2, 10): 1,
        (1, 1, 1, 1, 0): 1,
    }
    assert {maker.start(seed, 2).show.twist.id for seed in range(150)} == set(table) - {"none"}


def test_the_limit_is_drawn_only_where_it_bites_and_ten_bursts_can_meet_the_target():
    maker = Maker(twist="")
    for night, comes_up in ((1, False), (2, True), (3, True), (4, False)):
        drawn = {maker.start(seed, night).show.twist.id for seed in range(80)}
        assert ("limit" in drawn) == comes_up


def test_a_twist_multiplies_two_colours_and_says_so_in_numbers():
    maker = Maker(*FLAT, twist="blue_not_green")
    assert maker.play_all("red", "blue", "green", "rainbow") == [100, 200, 0, 100]
    say = part("picture.wording").twist(maker.show.twist)
    assert say in [text.text for text in maker.drawn(Text)]


def test_the_limit_ends_the_night_on_its_tenth_burst():
    maker = Maker(*FLAT, twist="limit")
    assert maker.play_all("red always extra+7", "red always extra+4", "red") == [1600, 400, 0]
    maker.wait(160)
    assert maker.session.run.stage == 2


def generated(card_pool, seed, count=1500):
    random = Random(seed)
    return [card_pool.generate(random) for _ in range(count)]


def spent(card_pool, card):
    return sum(card_pool.results[name].cost * n for name, n in card.results)


@pytest.mark.parametrize("seed", range(3))
def test_generated_cards_keep_to_their_budget_and_use_it(seed):
    card_pool = Maker().show.card_pool
    for card in generated(card_pool, seed):
        budget = card_pool.conditions[card.condition].budget
        assert budget / 2 <= spent(card_pool, card) <= budget, card
        assert len(dict(card.results)) == len(card.results) <= 3, card
        assert all(1 <= n <= card_pool.results[name].most for name, n in card.results), card


@pytest.mark.parametrize("seed", range(20))
def test_generated_cards_keep_to_their_budget_whatever_the_tables(seed):
    card_pool, random, rows = Maker().show.card_pool, Random(seed), part("rules.cards")
    conditions = [rows.Condition(f"c{n}", random.between(1, 30)) for n in range(6)]
    results = [
        rows.Result(f"r{n}", random.between(1, 1 + 2 * n), random.between(1, 5), size=n % 2)
        for n in range(5)
    ]
    card_pool = type(card_pool)(
        {row.id: row for row in conditions}, {row.id: row for row in results}
    )
    for card in generated(card_pool, seed, 100):
        assert 0 < spent(card_pool, card) <= card_pool.conditions[card.condition].budget, card


def test_every_row_is_generated_but_no_pair_that_could_never_matter():
    card_pool = Maker().show.card_pool
    cards = generated(card_pool, 9)
    pairs = {(card.condition, name) for card in cards for name, _ in card.results}
    assert {pair[0] for pair in pairs} == set(card_pool.conditions)
    assert {pair[1] for pair in pairs} == set(card_pool.results)
    assert ("first", "repaint") in pairs and ("last", "repaint") not in pairs
    assert not [card for card in cards if card[:2] == ("rainbow", "change")]
    assert all(len({"paint", "rainbow", "repaint"} & set(dict(c.results))) <= 1 for c in cards)


def test_a_tighter_condition_has_a_larger_budget():
    conditions = Maker().show.card_pool.conditions
    for ladder in ("always chain_2 chain_3 chain_5", "always combo_3 combo_5"):
        assert all(conditions[a].budget < conditions[b].budget for a, b in pairwise(ladder.split()))
