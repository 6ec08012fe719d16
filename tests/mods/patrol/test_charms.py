"""Slots, offers, generated charms, upgrades, their words, and the rows that a mod adds."""

import re
from collections import Counter

import pytest
from mod_files import add_mod, sim, write
from wearing import code, loaded, wearing

from nyango import Random, Run
from nyango.engine.assets.library import Library
from nyango.engine.assets.text import Translator
from nyango.engine.assets.typeface import typeface
from nyango.engine.core.state_data import from_fields, to_fields

FAMILIES = ["yarn", "dash", "sand", "tree", "line", "luck"]


@pytest.fixture
def run():
    return Run(rules=loaded()[0].rules(), seed=1)


@pytest.fixture
def charms():
    return code()


def generated(run, count=600):
    random = Random(1)
    return [code().generate(run, random, 1 + number % 3) for number in range(count)]


def translator(run, language):
    return Translator(language, [], Library.of(run.rules).catalogue)


def test_five_slots_fill_and_giving_one_up_frees_it(run, charms):
    for name in ("comet", "drum", "fan", "rake", "acorn"):
        charms.take(run, charms.designed(name))
    with pytest.raises(ValueError, match="give up a charm first"):
        charms.take(run, charms.designed("conch"))
    charms.give_up(run, 1)
    charms.take(run, charms.designed("conch"))
    assert [each.key for each in charms.held(run)] == ["comet", "fan", "rake", "acorn", "conch"]
    assert [(each.charm.key, each.held) for each in charms.records(run)][-1] == ("drum", False)
    assert charms.build(run) == "tree"


def test_a_pact_outlasts_its_charm_and_is_not_offered_again(run, charms):
    charms.take(run, charms.designed("axe"))
    charms.give_up(run, 0)
    assert (run.is_on("tree"), run.is_on("patrol"), run.setting("yarn.damage")) == (False, True, 2)
    offered = [each for n in range(200) for each in charms.offer(run, Random(n * 977), 3)]
    assert not {"axe", "acorn", "woodpecker", "generated:tree"} & {each.key for each in offered}
    assert "shake" not in {name for each in offered for name, _ in each.results}


def test_a_held_edit_lasts_only_its_stage():
    world = wearing("iron_ball", "P").world
    assert (world.setting("yarn.damage"), world.run.setting("yarn.damage")) == (3, 1)


def test_offers_are_distinct_new_and_in_time_cover_every_design(run, charms):
    charms.take(run, charms.designed("comet"))
    random, seen = Random(5), Counter()
    for number in range(500):
        keys = [each.key for each in charms.offer(run, random, 3, 1 + number % 3)]
        assert len(set(keys)) == 3
        seen.update(keys)
    assert set(charms.designs(run.rules)) - set(seen) == {"comet"}
    assert 0.2 < sum(n for key, n in seen.items() if "generated" in key) / 1500 < 0.4


@pytest.mark.parametrize("family", FAMILIES)
def test_each_family_has_enough_for_a_build(run, charms, family):
    offered = charms.offer(run, Random(1), 8, family=family)
    assert [charms.family(run.rules, each) for each in offered] == [family] * 8


def test_a_family_that_a_pact_has_emptied_still_fills_an_offer(run, charms):
    charms.take(run, charms.designed("stone_statue"))
    offered = charms.offer(run, Random(1), 4, family="dash")
    assert len({each.key for each in offered}) == 4
    assert all(charms.can_matter(run, each) for each in offered)


def test_generated_charms_spend_most_of_a_budget_and_a_condition_pays(run):
    spent = {True: [], False: []}
    for number, charm in enumerate(generated(run)):
        trigger, condition, results = code("charms.charm").rule_of(run.rules, charm)
        cost = sum(row.cost * units for row, units in results)
        funds = trigger.budget * condition.factor * (1 + number % 3 / 4)
        assert int(funds) / 2 < cost <= funds
        spent[charm.condition == "always"].append(cost / trigger.budget)
    plain, conditional = (sum(spent[key]) / len(spent[key]) for key in (True, False))
    assert conditional > 1.4 * plain


def test_pairs_that_can_never_matter_are_not_made(run):
    made = generated(run, 4000)
    pairs = {(c.trigger, part) for c in made for part in (c.condition, *dict(c.results))}
    pairs |= {(c.condition, name) for c in made for name, _ in c.results}
    assert {("defeat", "stunned"), ("stun", "wound"), ("line", "koban"), ("dig", "close")} <= pairs
    assert not pairs & {
        ("dash", "stunned"), ("defeat", "wound"), ("line", "stun_all"), ("start", "blast"),
        ("start", "late"), ("tree", "shake"), ("hurt", "shield"), ("stop", "trap"),
        ("alone", "blast"), ("healthy", "heal"), ("tree", "by_wall"), ("defeat", "chained"),
    }  # fmt: skip


def test_a_condition_on_cascades_comes_once_a_held_charm_could_meet_it(run, charms):
    charms.take(run, charms.designed("rake"))
    assert {each.trigger for each in generated(run, 3000) if each.condition == "chained"} == {
        "dig",
        "third_dig",
        "fifth_dig",
    }


def test_one_row_gives_a_charm_its_play_its_words_and_its_upgrade(run, charms):
    charm = charms.Charm(trigger="double", results=(("stun_all", 2),))
    better = charms.upgraded(run.rules, charm)
    english, japanese = translator(run, "en"), translator(run, "ja")
    about = english(charms.about(run.rules, charm))
    assert about == "When one roll fells 2: stun all for 2 s (6 times a stage)."
    assert english(charms.name(run.rules, better)) == "Woolly Gong+"
    assert "すべての敵が3秒気絶する" in japanese(charms.about(run.rules, better))
    for held, board, expected in ((charm, "cc", 0), (better, "cc", 1), (better, "c.", 0)):
        scenario = wearing("", f"Po{board}.. .....d")
        charms.take(scenario.world.run, held)
        code("mechanics.charms").on_stage_start(scenario.world)
        assert scenario.play("push right", "wait 2600")["enemies"][0]["stunned"] == expected


def test_an_upgrade_always_changes_the_words_and_stops_at_the_third_level(run, charms):
    english = translator(run, "en")
    for charm in (*map(charms.designed, charms.designs(run.rules)), *generated(run, 100)):
        while better := charms.upgraded(run.rules, charm):
            texts = {english(charms.about(run.rules, each)) for each in (charm, better)}
            assert len(texts) == 2
            assert charms.price(run.rules, better) > charms.price(run.rules, charm)
            charm = better
        assert charm.level in (1, 3)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_charm_has_a_picture_and_words_that_fit(run, charms, language):
    say, library, font = translator(run, language), Library.of(run.rules), typeface("small")
    say.name_keys({"action": "SPACE"})
    designed = [charms.designed(name, 3) for name in charms.designs(run.rules)]
    for charm in (*designed, *generated(run)):
        name, about = say(charms.name(run.rules, charm)), say(charms.about(run.rules, charm))
        assert not re.search(r"patrol\.|[{}]", name + about)
        assert all(map(font.has, name + about))
        assert len(font.wrap(about, 230, 9)) <= 3, about
        sheet, _, clip = charms.icon(run.rules, charm).partition(".")
        assert clip in library.sheet(sheet).layout.clips
    assert len({charms.icon(run.rules, each) for each in designed}) == len(designed)


def test_the_patrols_own_rows_pass_the_checks_that_a_mods_do(run):
    for table in code("charms.tables").CHARM_ROWS[:4]:
        for row in run.rules.table(table.row).values():
            assert not list(table.check(row, run.rules)), row


def test_the_record_tells_what_each_did_and_survives_a_save(charms):
    scenario = wearing("thunder,beckoning_cat,fan", "Poc... ...... c.c...", {"dash.cells": 3})
    scenario.play("push right", "wait 1500")
    run, pouch = scenario.world.run, code("charms.pouch").Pouch
    lines = [translator(run, "en")(charms.deeds(each)) for each in charms.records(run)]
    assert lines == ["Used 3x, felled 2", "Stages held: 1", "Used 3x, 12 s in all"]
    assert from_fields(to_fields(run.state(pouch)), pouch) == run.state(pouch)


def test_the_bot_values_charms_that_set_each_other_off(run, charms):
    tapir, fan = charms.designed("tapir"), charms.designed("fan")
    alone = charms.worth(run, tapir), charms.worth(run, fan)
    charms.take(run, charms.designed("spider"))
    assert charms.worth(run, tapir) > alone[0]
    assert charms.worth(run, fan) == alone[1]


SNACKS = """
[[table.patrol_trigger]]
id = "snack"
event = "pickup"
causes = ["fishbone"]
budget = 8

[[table.patrol_charm]]
id = "lunchbox"
when = "snack"
then = { blast = 2 }
"""


def test_a_data_mod_adds_a_trigger_and_a_charm(nyango, home):
    add_mod(home, "snacks", SNACKS, requires=["patrol"])
    scenario = 'board = "#Pf.cc#"\nscript = ["move right", "wait 200"]\nset = { "crow.speed" = 0 }'
    path = write(home.parent, {"s.toml": scenario}) / "s.toml"
    given = "patrol.charms.given=lunchbox"
    result = nyango("sim", path, "--json", "--enable", "patrol,snacks", "--set", given)
    assert [enemy["at"] for enemy in result.records[0]["enemies"]] == [[5, 0]]


BAD_ROWS = {
    'when = "digg"\nthen = { blast = 1 }': "unknown trigger 'digg'; did you mean 'dig'?",
    'then = { blats = 1 }\nwhen = "dig"': "unknown result 'blats'; did you mean 'blast'?",
    'then = { wound = 1 }\nwhen = "dig"': "'wound' never matters on 'dig'; choose another",
    'then = { blast = 0 }\nwhen = "dig"': "'blast' must have from 1 to 9 units, not 0",
    'held = { add = { "cat.sped" = 1 } }': "unknown setting 'cat.sped'; did you mean 'cat.speed'?",
    'for_run = { disable = ["patrol"] }': "a charm cannot switch off 'patrol'",
}


def test_a_wrong_row_is_reported_with_its_line_and_a_remedy(nyango, home):
    rows = "".join(f'[[table.patrol_charm]]\nid = "c{n}"\n{r}\n' for n, r in enumerate(BAD_ROWS))
    lines = (add_mod(home, "bad", rows, requires=["patrol"]) / "mod.toml").read_text().split("\n")
    said = sim(nyango, home, "--enable", "patrol,bad").err
    for row, message in BAD_ROWS.items():
        named = [f"mod.toml:{n + 1}: {message}" for n, line in enumerate(lines) if line in row]
        assert any(each in said for each in named), said


def test_a_wrong_row_is_reported_in_japanese(nyango, home):
    rows = "".join(f'[[table.patrol_charm]]\nid = "c{n}"\n{r}\n' for n, r in enumerate(BAD_ROWS))
    add_mod(home, "bad", rows, requires=["patrol"])
    said = sim(nyango, home, "--enable", "patrol,bad", "--lang", "ja").err
    assert all(
        each in said for each in ("きっかけ", "意味がありません", "1から9", "オフにできません")
    )
    assert not any(message in said for message in BAD_ROWS.values())
