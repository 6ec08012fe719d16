"""Settings that are changed, and mechanics and rules that are switched, while a run goes on."""

import pytest
from driver import Driver
from mod_files import add_mod
from scenario_runs import scenario_with, verified_run
from short_runs import amend

ON_MILK = '[[rule]]\nwhen = "pickup"\nif = {{ thing = "milk" }}\nthen = {}\n'
BOARD = "#Pmmo.c#"
CLEAR = ("move right 2", "push right", "wait 1000", "next")


def on_milk(home, then, more=""):
    add_mod(home, "perk", ON_MILK.format(then) + more)


@pytest.mark.parametrize(("result", "later"), [("for_run", 7), ("for_stage", 5)])
def test_a_change_holds_at_once_and_lasts_as_long_as_it_says(home, result, later):
    on_milk(home, f'{{ {result} = {{ add = {{ "cat.speed" = 1 }} }} }}')
    play = scenario_with("perk", BOARD)
    play.play("move right 2")
    assert play.world.speed(play.world.cat) == 7
    play.play(*CLEAR[1:])
    play.expect(stage=2, settings={"cat.speed": later})


def test_a_change_follows_the_players_own_and_stays_in_range(home):
    edits = '{ add = { "cat.speed" = "stage + 1" }, set = { "dog.hp" = "500 * lives" } }'
    on_milk(home, f"{{ for_run = {edits} }}")
    play = scenario_with("perk", BOARD, "--set", "cat.speed=10")
    play.play("move right")
    play.expect(settings={"cat.speed": 12, "dog.hp": 99})


def test_a_change_for_the_run_reaches_the_next_boards(home):
    on_milk(home, '{ for_run = { set = { "crow.count" = 1 }, disable = ["dog", "tree"] } }')
    board = "".join(scenario_with("perk", BOARD).play(*CLEAR)["board"])
    assert (board.count("c"), board.count("d"), board.count("T")) == (1, 0, 0)


def test_a_mechanic_that_goes_off_takes_its_things_and_timers_with_it(home):
    on_milk(home, '{ for_stage = { disable = ["clock", "dog"] } }')
    play = scenario_with("perk", "#Pm.dc#", set={"clock.limit_ms": 2000})
    play.play("move right", "wait 3000")
    play.expect(outcome="playing", board="#.P..c#", on={"clock": False})


def test_a_mechanic_that_comes_on_hears_the_stage_start(home):
    off = '[[rule]]\nwhen = "run_start"\nthen = { for_run = { disable = ["clock"] } }'
    on_milk(home, '{ for_stage = { enable = ["clock"] } }', off)
    play = scenario_with("perk", "#Pm..c#", set={"clock.limit_ms": 2000})
    assert play.play("wait 3000")["outcome"] == "playing"
    assert play.play("move right", "wait 3000")["outcome"] == "lost"


def test_what_the_player_has_switched_off_stays_off(home):
    on_milk(home, '{ for_run = { enable = ["clock"] } }')
    play = scenario_with("perk", BOARD, "--disable", "clock")
    play.play("move right", "wait 100")
    play.expect(on={"clock": False})


def test_a_rule_is_switched_by_its_id(home):
    timer = '[[rule]]\nid = "drip"\non = false\nwhen = "timer"\nms = 1000\nthen = { points = 1 }'
    on_milk(home, '{ for_run = { enable = ["drip"] } }', timer)
    play = scenario_with("perk", "#Pm..c#")
    assert play.play("wait 2500")["score"] == 0
    before = play.play("move right")["score"]
    assert play.play("wait 2000")["score"] == before + 2


def test_a_mod_that_goes_off_and_on_again_keeps_one_timer(home):
    add_mod(home, "drip", '[[rule]]\nwhen = "timer"\nms = 1000\nthen = { points = 1 }')
    play = scenario_with("drip", "#P..c#")
    for on in (False, True):
        play.world.switch("drip", on)
        play.play("wait 100")
    assert play.play("wait 3000")["score"] == 3


def test_the_start_of_a_run_comes_before_its_first_board(nyango, home):
    code = '@hookimpl\ndef on_run_start(run): run.change("crow.count", set=7)'
    add_mod(home, "flock", code=code)
    (stage,) = nyango("stage", "--seed", 1, "--json", "--enable", "flock").records
    assert "".join(stage["board"]).count("c") == 7


def test_a_run_starts_and_ends_once_and_its_changes_replay(nyango, home):
    code = """
        @state
        class Count:
            starts: int = 0

        @hookimpl
        def on_run_start(run):
            run.state(Count).starts += 1
            run.change("cat.lives", set=30)

        @hookimpl
        def on_defeat(world):
            world.run.change("cat.speed", multiply=1.01)
            world.switch("tree", not world.is_on("tree"))

        @hookimpl
        def on_run_end(run, stage):
            stage.add_points(10**9 * run.state(Count).starts, "bonus")
    """
    rule = '[[rule]]\nwhen = "run_end"\nthen = { points = "10000000" }'
    add_mod(home, "flux", rule, code=code)
    summary = verified_run(nyango, home, "flux")
    assert (summary["score"] // 10**7, summary["stage"], summary["dropped"]) == (101, 5, [])


def test_a_change_reaches_a_mode_with_no_grid(home):
    add_mod(
        home, "roomy", code='@hookimpl\ndef on_run_start(run): run.change("hanabi.hand", add=2)'
    )
    plain, roomy = (scenario_with(mods, mode="hanabi") for mods in ("hanabi", "hanabi,roomy"))
    assert len(roomy.stage.show.hand) == len(plain.stage.show.hand) + 2


def test_what_a_failed_mod_switched_is_undone_from_the_next_stage(nyango, home):
    code = """
        @hookimpl
        def on_run_start(run):
            run.change("cat.speed", set=0.5)
            run.change("cat.lives", set=99)
            run.change("crow.count", set=0)

        @hookimpl
        def on_stage_start(world):
            world.after(100, lambda world: 1 / 0)
            world.change("cat.speed", set=5)
    """
    add_mod(home, "frail", code=code)
    play = scenario_with("frail", "#Po.c#")
    play.world.run.drop("frail")
    assert play.world.run.setting("cat.speed") == 5
    assert verified_run(nyango, home, "frail")["dropped"] == ["frail"]


@pytest.mark.parametrize(
    ("then", "says"),
    [
        ('{ for_run = { add = { "cat.sped" = 1 } } }', "did you mean 'cat.speed'"),
        ('{ for_run = { set = { "cat.speed" = 500 } } }', "from 0.5 to 30"),
        ('{ for_run = { add = { "cat.speed" = "lifes" } } }', "did you mean 'lives'"),
        ('{ for_stage = { disable = ["clok"] } }', "did you mean 'clock'"),
        ('{ for_stage = { disable = ["cat"] } }', "unknown mechanic, mod or rule 'cat'"),
        ('{ points = 1 }\nunless = { check = "lives => 2" }', "has =>; write >="),
        ('{ for_run = { ad = { "cat.speed" = 1 } } }', "did you mean 'add'"),
        ("{ points = 1 }\non = false", "needs an id"),
        ('{ points = 1 }\nid = "clock"', "give the rule another"),
    ],
)
def test_a_mistake_is_named_with_its_line(nyango, home, then, says):
    on_milk(home, then)
    status, _, err = nyango("stage", "--enable", "perk")
    assert (status, "mod.toml:" in err, says in err) == (2, True, True), err


def test_a_mistake_in_code_is_that_mods_fault(nyango, home):
    add_mod(home, "typo", code='@hookimpl\ndef on_run_start(run): run.change("cat.sped", add=1)')
    outcome = nyango("bot", "--seed", 1, "--enable", "typo", "--json")
    assert outcome.records[0]["dropped"] == ["typo"]
    assert "plugin.py:3" in outcome.err
    assert "did you mean 'cat.speed'" in outcome.err


def test_a_replay_cannot_bring_a_value_that_is_out_of_range(nyango, home):
    on_milk(home, "{ points = 1 }")
    verified_run(nyango, home, "perk", "--set", "clock.limit_ms=1000")
    made = [{"key": "board.width", "operation": "set", "value": 10**6, "by": "perk"}]
    states = {":Adjustments": {"made": made}}
    amend(home / "run.replay", lambda file: file["openings"][0][1].update(states=states))
    outcome = nyango("replay", home / "run.replay", "--verify")
    assert outcome.status in (1, 2)
    assert "board.width" in outcome.err


def test_why_names_what_may_change_a_setting_or_switch_a_mechanic(nyango, home):
    on_milk(home, '{ for_run = { add = { "cat.speed" = "2 * stage" }, disable = ["clock"] } }')
    code = """
        @hookimpl
        def on_defeat(world):
            world.setting("cat.speed")
            world.change("cat.speed", add=1)
    """
    add_mod(home, "coded", code=code)
    speed, clock = (
        nyango("mods", "why", key, "--enable", "perk,coded").out for key in ("cat.speed", "clock")
    )
    assert "default 5.0" in speed
    assert "perk does for_run cat.speed +(2 * stage) when pickup" in speed
    assert (speed.count("plugin.py"), speed.count("plugin.py:5")) == (1, 1)
    assert "perk does for_run clock off when pickup" in clock


def test_the_inspector_lists_the_changes_in_force(home):
    edits = 'for_run = { add = { "cat.speed" = 1 } }, for_stage = { disable = ["clock"] }'
    add_mod(home, "perk", f'[[rule]]\nwhen = "run_start"\nthen = {{ {edits} }}')
    driver = Driver("--dev", "--enable", "perk")
    driver.choose("title.play")
    driver.wait(500)
    driver.press("F1")
    assert "run\ncat.speed +1\nperk\nstg\nclock off\nperk" in driver.reads()


def test_a_mod_can_hold_back_one_that_it_requires_and_bring_it_in_later(home):
    code = """
        @hookimpl
        def on_run_start(run):
            run.switch("raccoon", False)

        @hookimpl
        def on_stage_end(world):
            world.run.switch("raccoon", True)
    """
    add_mod(home, "later", code=code, requires=["raccoon"])
    add_mod(home, "fan", requires=["raccoon"])
    play = scenario_with("later,fan", "#Po.cr#")
    play.expect(board="#Po.c.#", on={"later": True, "raccoon": False, "fan": False})
    play.play("push right", "wait 1000", "next")
    assert ("r" in "".join(play.result()["board"]), play.world.is_on("fan")) == (True, True)
