"""Rules that refuse a push, a pick-up or a hit."""

from mod_files import add_mod
from scenario_runs import scenario_with, verified_run

LIMIT = """
[[counter]]
id = "pushes"
per_stage = true

[[rule]]
when = "push"
if = { thing = "yarn" }
then = { count = { pushes = "pushes + 1" } }

[[rule]]
when = "push"
if = { thing = "yarn", check = "pushes >= 1" }
then = { refuse = true, points = 1 }
"""


def refusing(home, event, condition="{}", more=""):
    rule = f'[[rule]]\nwhen = "{event}"\nif = {condition}\nthen = {{ refuse = true{more} }}'
    add_mod(home, "veto", rule)


def test_a_refused_push_moves_nothing_and_is_not_counted(home):
    add_mod(home, "limit", LIMIT)
    play = scenario_with("limit", "#.oPo.s#\n#c######")
    play.play("push left", "wait 500", "push right", "push right", "wait 500")
    play.expect(board="#o.Po.s# #c######", counters={"pushes": 1}, score=2)


def test_a_refused_item_stays_and_the_rule_fires_once_for_each_visit(home):
    refusing(home, "pickup", '{ thing = "milk" }', ", points = 1")
    play = scenario_with("veto", "#Pm.n.c#")
    assert play.play("move right", "wait 1000")["score"] == 1
    play.play("move right 2", "move left 3")
    assert (play.result()["board"], play.result()["status"]) == (["#Pm...c#"], ["nail"])


def test_a_refused_touch_is_harmless_until_it_ends(home):
    refusing(home, "hurt", '{ thing = "crow", check = "score = 0" }', ", points = 1")
    play = scenario_with("veto", "#Pc..d#")
    assert play.play("move right", "wait 1000")["lives"] == 3
    assert play.play("move right", "move left")["lives"] == 2


def test_a_refused_hit_spares_only_what_the_rule_names(home):
    refusing(home, "hit", '{ thing = "crow", cause = "yarn" }')
    play = scenario_with("veto", "#c.oPo.d#")
    play.play("push left", "wait 500", "push right", "wait 500")
    play.expect(enemies=[{"kind": "crow", "hp": 1}, {"kind": "dog", "hp": 1}])


def test_refusals_by_chance_replay_although_the_bot_looks_ahead(nyango, home):
    refusing(home, "hit", "{ chance = 0.5 }", ", points = 1000000")
    assert verified_run(nyango, home, "veto")["score"] > 1_000_000


def test_another_event_cannot_be_refused(nyango, home):
    refusing(home, "tile_break")
    outcome = nyango("stage", "--enable", "veto")
    assert "mod.toml:4: `refuse` goes only with the events push, pickup, hurt, hit" in outcome.err
