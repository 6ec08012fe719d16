"""Stages between a campaign's own, and the ready-made menu."""

import pytest
from mod_files import add_mod
from scenario_runs import scenario_with, verified_run
from shops import SHOP

from nyango.engine.files.errors import BadInput

CLEAR = ("push right", "wait 1000", "next")
BROKEN = "class Broken(Stage):\n  def update(self, command): 1 / 0\n"
LONG_LIVED = ("--set", "cat.lives=30")


def at_the_shop(home, board="#Po.c#", **keys):
    add_mod(home, "shop", code=SHOP)
    play = scenario_with("shop", board, **keys)
    play.play(*CLEAR)
    return play


def test_a_choice_that_stays_can_be_taken_until_it_is_disabled(home):
    play = at_the_shop(home)
    score = play.result()["score"]
    play.play("choose speed", "choose speed")
    play.expect(outcome="playing", score=score - 200, choices=["leave"], lives=3)
    with pytest.raises(BadInput, match="is not enabled"):
        play.play("choose speed")
    play.play("choose leave", "next")
    play.expect(stage=2, settings={"cat.speed": 7})


def test_the_bonus_stage_comes_first_and_the_shop_only_once(home):
    add_mod(home, "shop", code=SHOP)
    play = scenario_with("shop", "#Pko.c#")
    play.play("move right", *CLEAR)
    assert play.world.plan.interlude == "bonus"
    play.play("wait 21000", "next", "choose leave", "next")
    assert (play.world.number, play.world.plan.interlude) == (2, "")


def test_none_follows_the_last_stage(home):
    with pytest.raises(BadInput, match="after the run has ended"):
        at_the_shop(home, mode="town", stage=5)


def test_a_choice_that_is_not_offered_is_named(home):
    with pytest.raises(BadInput, match="did you mean 'speed'"):
        at_the_shop(home).play("choose sped")


@pytest.mark.parametrize("bot", ["--skill=expert", "--skill=random", "--goal=blind"])
def test_the_bot_shops_and_the_run_replays(nyango, home, bot):
    paid = '@hookimpl\ndef on_run_end(run, stage): run.score = round(run.setting("cat.speed"))'
    first = '@hookimpl\ndef on_stage_start(world): world.finish("cleared", "")'
    add_mod(home, "shop", code=f"{SHOP}\n{paid}\n{first}")
    summary = verified_run(nyango, home, "shop", bot)
    assert summary["outcome"] == "won"
    assert summary["score"] == 13 if bot == "--skill=expert" else 5 <= summary["score"] < 13


def test_any_stage_or_a_plan_can_be_one_and_when_decides(nyango, home):
    code = """
        import attrs

        @attrs.define(eq=False, kw_only=True)
        class Card(Stage):
            def update(self, command):
                if ACTION.id in command.pressed:
                    self.add_points(10**7, "bonus")
                    self.outcome = "cleared"

            def view(self, now):
                return View((256, 256), [])

        def card(run):
            values = run.rules.values(run.stage)
            return Card(rules=run.rules, seed=1, run=run, number=run.stage, values=values)

        CARD = Interlude("card", card, when=lambda run: run.stage % 2 == 0)
        ROOM = Interlude("room", lambda run: StagePlan(board="#Po.c#"), lambda run: run.stage == 1)

        @hookimpl
        def on_stage_start(world):
            if world.plan.interlude == "room":
                world.award(10**8, "bonus")
    """
    add_mod(home, "cards", code=code)
    summary = verified_run(nyango, home, "cards", "--skill", "expert", *LONG_LIVED)
    assert (summary["stage"], summary["score"] // 10**7) == (5, 12)


@pytest.mark.parametrize(
    ("begin", "says"),
    [
        ("lambda run: 1 / 0", "ZeroDivisionError"),
        ("lambda run: Broken(rules=run.rules, seed=1, run=run, number=1, values=None)", "Zero"),
        ("lambda run: None", "a Stage or a StagePlan"),
        ('lambda run: MenuStage.of(run, "m", lambda menu: ["a"])', "a list of Choice"),
        ('lambda run: MenuStage.of(run, "m", lambda menu: [Choice("a", "A")] * 2)', "of its own"),
        (
            'lambda run: MenuStage.of(run, "m", lambda m: [Choice("a", "A", lambda m: 1 / 0)])',
            "Zero",
        ),
    ],
)
def test_the_run_goes_on_past_one_that_fails(nyango, home, begin, says):
    numbers = "@hookimpl\ndef on_stage_start(world): world.run.score += 10 ** (6 + world.number)"
    add_mod(home, "count", code=numbers)
    add_mod(home, "bad", code=f'{BROKEN}BAD = Interlude("bad", {begin})')
    options = ("--skill", "expert", "--disable", "koban", *LONG_LIVED)
    summary = verified_run(nyango, home, "bad,count", *options)
    assert (summary["dropped"], summary["score"] // 10**7) == (["bad"], 11111)
    assert says in nyango("bot", "--seed", 3, "--enable", "bad", *options).err


@pytest.mark.parametrize(
    "code",
    [
        'X = Interlude("m", lambda run: MenuStage.of(run, "m", lambda menu: 1 / 0))',
        'X = Interlude("m", lambda r: MenuStage.of(r, "m", lambda m: [Choice("a", "A", '
        "lambda menu: 1 / 0, stays=True)]))",
        "@hookimpl\ndef on_store(run): 1 / 0",
        "@hookimpl\ndef draw_live(stage): 1 / 0",
        'X = Page("p", lambda rules, stage: [], picture=lambda rules, stage, size: 1 / 0)',
    ],
)
def test_check_tries_what_comes_between_and_after_stages(nyango, home, code):
    outcome = nyango("mods", "check", add_mod(home, "bad", code=code), "--runs", 1, "--stage", 1)
    assert (outcome.status, "ZeroDivisionError" in outcome.out) == (1, True)


def test_a_forgotten_next_is_named(home):
    add_mod(home, "shop", code=SHOP)
    with pytest.raises(BadInput, match="put `next` first"):
        scenario_with("shop", "#Po.c#").play("push right", "wait 1000", "choose speed")


@pytest.mark.parametrize(
    ("code", "says"),
    [
        (SHOP.replace("icon.dash", "icon.dsh"), "unknown clip 'dsh'"),
        ('X = Page("p", lambda storage: [])', "takes (rules, stage), and then any of storage"),
        ('X = Page("p", lambda rules, stage: [Row("A", lambda row: 1)])', "takes nothing"),
        ('@hookimpl\ndef hud(world): world.held_ms("acton")', "did you mean 'action'"),
        ("@hookimpl\ndef on_control(control): return control != ACTION or None", "ACTION.id"),
    ],
)
def test_check_names_a_newcomers_mistakes(nyango, home, code, says):
    folder = add_mod(home, "shop", code=code)
    assert says in nyango("mods", "check", folder, "--runs", 1, "--stage", 1).out
