"""Tools, and the judges' rules, which work in the same way."""

import pytest
from fireworks import HANABI, Maker, part
from test_hanabi_build import with_rows
from test_hanabi_cards import FLAT

from nyango import Box

# Each tool, a hand that is played in order, and what each card then scores.
HANDS = [
    ("drum", "red, red, rainbow, rainbow, blue", [100, 250, 100, 100, 100]),
    ("banner", "red, red, blue", [100, 400, 100]),
    ("prism", "red, rainbow", [100, 140]),
    ("brush", "red always paint+1, blue, green", [100, 200, 100]),
    ("brush", "red always repaint+1, blue, green", [100, 200, 200]),
    ("kaleidoscope", "rainbow, red, red", [100, 200, 100]),
    ("dango", "red, blue, green, red", [100, 100, 150, 150]),
    ("pinwheel", "red, blue, blue", [100, 200, 100]),
    ("feather", ", ".join(["red"] * 8), [100] * 7 + [200]),
    ("box", "red", [320]),
    ("mortar", "red always size+3, red always size+4", [400, 900]),
    ("shell", "red always extra+1, red always extra+2", [200, 540]),
    ("clappers", "red, red", [250, 100]),
    ("lantern", "red, red", [100, 250]),
    ("steps", "red, red always size+1, red always size+1", [100, 300, 200]),
]
# Each tool, a shot that it pays for with what that scores, and a shot that it does not.
SHOTS = [
    ("ladder", {"y": 190}, 130, {"y": 210}),
    ("mirror", {"y": 345}, 140, {"y": 320}),
    ("chime", {"vy": -20}, 140, {"vy": -90}),
    ("sparkler", {"down": 40}, 200, {"down": 50}),
    ("kite", {"across": 60, "down": 20}, 140, {"across": 60, "down": 40}),
]
OTHER_TOOLS = {"fuse", "fan", "dye", "glasses", "tray", "balloon", "scoop", "bell", "purse"}


def held(maker):
    return [tool.id for tool in part("rules.shop").held_tools(maker.session.run)]


def test_there_are_28_tools_and_each_is_tested():
    tools = Maker().night.rules.table(part("rules.modifiers").Tool)
    assert set(tools) == {row[0] for row in HANDS + SHOTS} | OTHER_TOOLS and len(tools) == 28


@pytest.mark.parametrize(("tool", "hand", "scores"), HANDS)
def test_tools_that_reward_an_order(tool, hand, scores):
    maker = Maker(*FLAT).equip(tool)
    assert maker.play_all(*hand.split(", ")) == scores
    assert sum(maker.night.tally.values()) == maker.show.score


@pytest.mark.parametrize(("tool", "good", "score", "other"), SHOTS)
def test_tools_that_reward_a_way_of_flying(tool, good, score, other):
    maker = Maker(*FLAT).equip(tool).deal("red", "red")
    assert [maker.play(**good), maker.play(**other)] == [score, 100]


def test_tools_that_raise_the_bonuses_multiply_one_another():
    scores = Maker().equip("fuse", "fan", "drum").play_all("red", "red", "red")
    assert scores[2] == round(100 * 1.24 * 1.2 * 2.5)


def test_tools_that_change_the_hand_and_the_deck():
    assert len(Maker().equip("tray").show.hand) == 7
    show = Maker().equip("bell").show
    assert len(show.hand + show.deck) == 20
    maker = Maker().equip("scoop")
    maker.play_all(*["red"] * 5)
    assert len(maker.show.hand) == 3


def test_tools_that_keep_a_chain_a_combo_or_a_colour():
    maker = Maker().equip("dye", "balloon")
    maker.play_all("red always extra+9", "blue", "green")
    maker.land()
    assert (maker.show.chain, maker.show.combo) == (12, 8)
    maker = Maker(*FLAT, twist="red_not_blue").equip("glasses")
    assert maker.play_all("blue", "red") == [100, 200]


def test_a_tool_lights_up_while_it_would_act():
    maker = Maker().equip("prism")
    maker.pull()
    for colour, lit in (("red", False), ("rainbow", True)):
        boxes = maker.deal(colour).drawn(Box)
        assert [box.colour == "yellow" for box in boxes if box.width == box.height == 18] == [lit]


def test_three_are_held_at_most_and_one_sells_for_half():
    maker = Maker().build(points=9000)
    maker.buy("tools")
    offers = list(maker.shop.shelf.cards(maker.shop))
    for _ in offers:
        maker.take(0)
    left = 9000 - sum(tool.price for tool in offers[:3])
    assert (held(maker), maker.workshop.points) == ([tool.id for tool in offers[:3]], left)
    assert "hanabi.tools.full" not in maker.lines()
    maker.press("card", 0)
    assert "hanabi.tools.full" in maker.lines()
    maker.take(len(offers) - 3)
    assert maker.workshop.points == left + offers[0].price // 2
    maker.take(0)
    maker.press("back")
    maker.press("start")
    assert list(maker.show.modifiers) == offers[1:4]


def test_no_tool_is_sold_on_credit_and_looking_again_changes_no_offer():
    maker, seen = Maker().build(points=100), set()
    for _ in range(2):
        maker.buy("tools")
        seen.add(tuple(maker.shop.shelf.cards(maker.shop)))
        maker.take(0)
        maker.press("back")
    assert (len(seen), held(maker), maker.workshop.points) == (1, [], 100)


TOOL = """
id = "more"
version = "1.0"
requires = ["hanabi"]

[[table.hanabi_tool]]
id = "umbrella"
price = 400
icon = "hanabi_icon.tools"
measure = "falling"
least = 1
times = 1.5
"""


def test_a_row_of_another_mod_adds_a_tool(home):
    maker = Maker(*FLAT, *with_rows(home, TOOL)).equip("umbrella").deal("red", "red")
    assert [maker.play(vy=50), maker.play(vy=-50)] == [150, 100]


def test_a_bad_tool_is_reported_by_file_and_key(home, nyango):
    bad = with_rows(home, TOOL.replace("1.5", "-1"))
    _, _, err = nyango("bot", *HANABI, *bad, "--goal", "rush")
    assert "mod.toml" in err and "times" in err and "Traceback" not in err


def judged(rule):
    only = "--set", f"hanabi.judges.only={rule}", "--set", "hanabi.judges.first=1"
    return Maker(*FLAT, *only, on=["judges"])


def test_every_third_night_from_the_fourth_is_judged_by_another_rule():
    maker = Maker(on=["judges"])
    judges = {night: maker.start(1, night).night.judge for night in range(1, 14)}
    assert [night for night, judge in judges.items() if judge] == [4, 7, 10, 13]
    assert len(set(judges.values()) - {None}) == 4


def test_no_colour_is_worthless_on_a_judged_night():
    maker = Maker(twist="", on=["judges"])
    for night, least in ((4, 0.5), (5, 0)):
        twists = (maker.start(seed, night).show.twist for seed in range(20))
        assert min(by for twist in twists for _, by in twist.multipliers) == least


@pytest.mark.parametrize(
    ("rule", "hand", "scores"),
    [
        ("slow_start", "red, red", [0, 100]),
        ("no_misses", "red last size+1, red last size+1", [0, 200]),
        ("no_small", "red, red always size+1", [50, 200]),
    ],
)
def test_judges_of_the_cards(rule, hand, scores):
    maker = judged(rule)
    assert "hanabi.judged" in maker.lines()
    assert maker.play_all(*hand.split(", ")) == scores
    assert maker.night.tally["hanabi_judge"] < 0


def test_judges_of_the_flight():
    maker = judged("high_only").deal("red", "red")
    assert [maker.play(y=190), maker.play(y=210)] == [100, 50]
    maker = judged("heavy").deal("red", "red")
    assert [maker.play(vy=-50), maker.play(vy=50)] == [100, 50]
    assert maker.show.settings.gravity == pytest.approx(230 * 1.3)
    assert len(judged("small_hand").show.hand) == 4
    maker = judged("short_chain")
    maker.play_all("red always extra+14")
    maker.land()
    assert maker.show.chain == 10
