"""The course of a patrol: its streets, waves, shops, events, cats and levels."""

from itertools import groupby, pairwise

import pytest
from patrols import EASY, Walk, part, settings

from nyango import MenuStage, Twist, ticks
from nyango.bot.autoplay import Autopilot
from nyango.testing import scenario

FIVE = ("boomerang", "ram", "firesand", "acorn", "corner")


@pytest.fixture
def walk():
    return Walk()


def designs(walk):
    return [charm.design for charm in walk.held]


def test_it_is_three_districts_of_three_streets_and_a_boss(walk):
    assert walk.at == "cat"
    bosses, ways = {}, {}
    while not walk.session.over:
        if walk.at == "streets":
            ways[walk.route.cleared + 1] = len(walk.offered)
        elif not isinstance(walk.stage, MenuStage):
            bosses[walk.at] = [enemy.kind.id for enemy in walk.stage.tagged("boss")]
        walk.go_on()
    assert walk.run.outcome == "won"
    assert ways == dict(enumerate([2, 3, 3, 3] * 3, 1))
    assert list(bosses) == list(range(1, 13))
    found = {number: boss for number, boss in bosses.items() if boss}
    assert found == {4: ["patrol_sumo"], 8: ["giant_crow"], 12: ["patrol_fox"]}


@pytest.mark.parametrize("street", ["street_1", "street_2"])
def test_a_street_has_the_twist_enemies_and_reward_that_its_card_shows(walk, street):
    card = walk.choose("nyango", "leave").offered[street]
    world = walk.choose(street).stage
    assert world.subtitle == card.value
    assert repr(world.note) in repr(card.about)
    for kind in {enemy.kind for enemy in world.enemies if "harmless" not in enemy.tags}:
        count = sum(enemy.kind is kind for enemy in world.enemies)
        assert f"patrol.enemy.{kind.id}', values=())), ('n', {count})" in repr(card.about)
    assert card.label.key == f"patrol.reward.{walk.route.street.reward.removeprefix('second_')}"


def test_streets_differ_and_one_always_leads_to_charms(walk):
    for seed in range(20):
        streets = part("run.streets").streets_to(walk.start(seed).run, 6)
        for name in ("gang", "twist", "reward"):
            assert len({getattr(street, name) for street in streets}) == 3
        assert {"family", "second_family"} & {street.reward for street in streets}


def test_a_family_street_offers_that_family(walk):
    walk.choose("nyango", "leave")
    walk.choose(next(k for k, c in walk.offered.items() if c.label.key.endswith("family"))).end()
    family = f"patrol.family.{walk.route.street.family}"
    assert all(family in repr(each.value) for each in walk.stage.offered[:3])


def test_the_first_offer_has_a_charm_of_each_family_and_counts_toward_its_set(walk):
    cards = [dict(each.value.values) for each in walk.choose("nyango").stage.offered[:-1]]
    assert [(card["family"].key, card["n"], card["of"]) for card in cards] == [
        (f"patrol.family.{family}", 1, 3) for family in ("yarn", "dash", "sand", "tree", "line")
    ]


def test_a_set_bonus_fills_no_slot_and_goes_with_the_third_charm(walk):
    def bonuses():
        return [each.charm.key for each in part("charms").bonus_records(walk.run)]

    walk.visit("give_up", charms=["ram", "fan", "clogs"])
    assert (bonuses(), len(walk.held)) == (["dash_set"], 3)
    walk.choose("slot_1")
    assert bonuses() == []


def test_the_bot_takes_the_family_that_it_is_told_to_commit_to():
    for slot, family in enumerate(("yarn", "dash", "sand", "tree", "line")):
        offered = Walk(*settings(f"patrol.bot_family={family}")).choose("nyango").stage.offered
        assert max(offered, key=lambda choice: choice.worth) is offered[slot]


def test_every_twist_and_gang_can_be_generated_in_the_last_district(walk):
    rows, rules = part("run.rows"), walk.run.rules
    gangs = list(rules.table(rows.Gang))
    for seed, twist in enumerate(rules.table(rows.StreetTwist).values()):
        walk.start(seed, 11).route.cat = "nyango"
        walk.route.street = part("run.route").Street("night", gangs[seed % len(gangs)], twist.id)
        assert walk.stage.enemies
        assert walk.stage.plan.twist is rules.table(Twist).get(twist.twist)


def test_lives_carry_on_and_a_loss_ends_the_run(walk):
    walk.choose("nyango", "leave", "street_1").stage.cat.hp = 2
    walk.end()
    assert walk.lives == 2
    while walk.at != 2:
        walk.choose("leave") if "leave" in walk.offered else walk.go_on()
    assert walk.stage.cat.hp == 2
    walk.end("lost")
    assert walk.run.outcome == "lost"


def test_waves_come_until_the_last_is_felled():
    walk = Walk(*settings("patrol.waves.count=3")).choose("nyango", "leave", "street_1")
    world, felled = walk.stage, 0
    first = sum("harmless" not in enemy.tags for enemy in world.enemies)
    while world.outcome == "playing":
        enemy, before = world.enemies[0], set(world.enemies)
        felled += "harmless" not in enemy.tags
        assert world.damage(enemy, 99, "test")
        world.deliver()
        for new in set(world.enemies) - before:
            assert world.is_stunned(new)
            assert new.cell.distance(world.cat.cell) >= 6
    assert (felled, world.ending) == (3 * first, "wipeout")


def test_a_line_fells_a_wave_and_clears_only_in_the_last():
    board = "########\n#Po....#\n#.....o#\n#.....o#\n#c.c.c.#\n########"
    played = scenario(board, enable=["patrol"], set={"crow.speed": 0, "patrol.waves.count": 2})
    first = played.world.enemies
    played.play("push right", "wait 5000")
    assert all(enemy.gone for enemy in first)
    assert (len(played.world.enemies), played.world.outcome) == (3, "playing")
    played = scenario(board, enable=["patrol"], set={"crow.speed": 0})
    played.play("push right", "wait 5000")
    assert played.world.ending == "align"


def test_a_stage_pays_for_itself_for_no_hit_and_for_the_koban_that_lie(walk):
    def pay(hurt):
        world = walk.start(1).choose("nyango", "leave", "street_1").stage
        before = walk.purse.koban
        world.drop(part("purse").KOBAN, world.enemies[0].cell)
        if hurt:
            world.damage(world.cat, 1, "test")
        world.finish("cleared", "align")
        world.deliver()
        return walk.purse.koban - before, world.setting("patrol.pay")

    (unhurt, plain), (hurt, _) = pay(hurt=False), pay(hurt=True)
    assert unhurt > hurt == plain + 1


def test_a_sixth_charm_takes_the_place_of_one_or_is_left(walk):
    assert walk.visit("offer", charms=FIVE).choose("charm_1").at == "swap"
    new = walk.route.stops[0].charm
    walk.choose("slot_2")
    assert designs(walk)[:4] == ["boomerang", "firesand", "acorn", "corner"]
    assert walk.held[4] == new
    walk.visit("offer", charms=FIVE).choose("charm_1", "leave")
    assert (designs(walk), walk.at) == (list(FIVE), "streets")


def test_the_shop_sells_only_what_the_purse_can_pay_for(walk):
    walk.visit("shop", koban=11).choose("charm_1")
    assert (walk.held, walk.purse.koban) == ([], 11)
    walk.choose("milk")
    assert (walk.lives, walk.purse.koban, "milk" in walk.offered) == (4, 1, False)
    assert walk.choose("leave").at == "streets"


def test_the_shop_charges_for_a_charm_only_once_it_has_a_slot(walk):
    stock = [each.label for each in walk.visit("shop", koban=50, charms=FIVE).stage.offered]
    price = part("charms").price(walk.run.rules, walk.run.state(part("menus.shop").Shop).stock[0])
    walk.choose("charm_1", "leave")
    assert (walk.purse.koban, [each.label for each in walk.stage.offered]) == (50, stock)
    walk.choose("charm_1", "slot_1")
    assert (walk.purse.koban, [each.label for each in walk.stage.offered]) == (
        50 - price,
        stock[1:],
    )


def test_a_bot_that_chooses_blind_does_not_go_round_the_shop_for_ever(walk):
    for seed in range(40):
        walk.visit("shop", koban=50, charms=FIVE)
        bot = walk.session.mode.bot("expert", "blind", seed)
        while walk.at != "streets":
            assert walk.session.ticks < ticks(60_000)
            walk.session.step(bot(walk.stage))


def test_new_stock_costs_more_each_time(walk):
    first = walk.visit("shop", koban=12).offered["charm_1"].label
    assert walk.choose("restock").purse.koban == 8
    assert walk.offered["charm_1"].label != first
    assert walk.choose("restock").purse.koban == 0


def test_a_nap_heals_or_upgrades(walk):
    assert walk.visit("event", "nap", lives=1).choose("sleep").lives == 3
    walk.visit("event", "nap", lives=1, charms=["ram"]).choose("groom", "slot_1")
    assert (walk.lives, walk.held[0].level) == (1, 2)
    assert list(walk.visit("event", "nap", lives=5).offered) == ["sleep", "groom", "leave"]


def test_every_deal_of_a_drawn_event_has_a_cost(walk):
    for event in walk.run.rules.table(part("run.rows").Event).values():
        for deal in event.choice[:-1] if event.weight else ():
            is_pact = deal.charm and part("charms").designs(walk.run.rules)[deal.charm].is_pact
            assert min(deal.koban, deal.lives, -deal.gives_up, deal.worth) < 0 or is_pact, deal


def test_every_deal_can_be_made(walk):
    for event in walk.run.rules.table(part("run.rows").Event).values():
        for deal in event.choice:
            walk.visit("event", event.id, koban=40, lives=2, charms=["ram", "boomerang"])
            assert walk.offered[deal.id].enabled
            walk.choose(deal.id)
            assert (walk.purse.koban, walk.lives) == (40 + deal.koban, 2 + deal.lives)
            while walk.at != "streets":
                walk.go_on()


def test_no_deal_takes_the_last_life(walk):
    assert not walk.visit("event", "fishmonger", lives=1).offered["steal"].enabled


def test_a_gamble_is_paid_for_whether_or_not_it_comes_off(walk):
    ends = set()
    for seed in range(8):
        walk.visit("event", "fortunes", koban=6).run.seed = seed
        ends.add((walk.choose("draw").at, walk.purse.koban))
    assert ends == {("offer", 0), ("streets", 0)}


def test_a_deal_changes_the_rest_of_the_run(walk):
    walk.visit("event", "bathhouse").choose("cold", "street_1")
    assert walk.stage.setting("cat.speed") > 5.5


def test_only_the_first_cat_is_open_at_first(walk):
    assert [choice.enabled for choice in walk.stage.offered] == [True, False, False, False]
    assert walk.choose("kasumi").at == "cat"


@pytest.mark.parametrize(
    ("cat", "charm", "lives"),
    [("kasumi", "ram", 3), ("fuku", "beckoning_cat", 4), ("goma", "shovel", 6)],
)
def test_each_cat_has_its_own_start(cat, charm, lives):
    walk = Walk(*settings(f"patrol.cat={cat}")).choose("street_1")
    assert (designs(walk), walk.stage.cat.hp) == ([charm], lives)
    assert walk.stage.cat.sprite == f"patrol_{cat}"


def test_each_level_adds_to_those_below_it():
    made = []
    for level in ("cat", "level_2", "level_3", "level_4", "level_5"):
        world = Walk("--difficulty", level, stage=2).stage
        made.append(set(world.plan.changes))
    assert all(easier < harder for easier, harder in pairwise(made))


def test_a_district_whose_boss_is_off_ends_with_a_street():
    world = Walk("--disable", "patrol.sumo", stage=4).stage
    assert world.enemies
    assert not world.plan.board


def test_nothing_is_offered_while_charms_are_off():
    assert list(Walk("--disable", "patrol.charms").choose("nyango").offered) == ["leave"]


def test_the_town_gets_no_koban_waves_or_charms(nyango):
    town = ["bot", "--seed", 1, "--stage", 5, "--set", "clock.limit_ms=15000", "--json"]
    required = "bomb_yarn,giant_crow,raccoon,tracks,twists"
    assert nyango(*town, "--enable", "patrol").out == nyango(*town, "--enable", required).out


def test_the_bot_plays_a_whole_run_and_its_replay_verifies(nyango, tmp_path):
    replay, play = tmp_path / "run.replay", ["--skill", "expert", "--goal", "blind", "--seed", 2]
    result = nyango(
        "bot", "--mode", "patrol", *play, *settings(*EASY), "--record", replay, "--json"
    )
    [summary] = result.records
    assert (summary["outcome"], summary["stage"], summary["dropped"]) == ("won", 12, [])
    assert nyango("replay", replay, "--verify", "--json").records == [summary]


def test_the_bot_does_not_stand_staring_at_a_daruma():
    darumas = settings("patrol.daruma.count=2", "crow.count=0", "patrol.waves.count=1")
    session = Walk(*darumas, "--disable", "patrol.charms", seed=31, stage=6).session
    world, pilot, cells = session.stage, Autopilot("expert", "score"), []
    while world.outcome == "playing":
        session.step(pilot.command(session))
        cells.append(world.cat.cell)
    assert max(len(list(stay)) for _, stay in groupby(cells)) < ticks(12_000)


def test_balance_measures_the_first_stage_and_not_the_menus_before_it(nyango):
    result = nyango("balance", "--mode", "patrol", "--stage", 1, "--runs", 1, "--json")
    assert result.records[0]["score"] > 0


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ('patrol_cat]]\nid = "x"\ncharm = "rum"', "mod.toml:6: unknown charm 'rum'; did you mean"),
        ('patrol_gang]]\nid = "x"\nadd = { "dog.cont" = 1 }', "mod.toml:6: unknown setting"),
        ('patrol_twist]]\nid = "x"\ntwist = "twists:bell"', "did you mean 'twists:bells'"),
        ('patrol_district]]\nid = "x"\nplaces = []', "unknown place"),
        ('patrol_reward]]\nid = "x"\nevent = "naps"', "did you mean 'nap'"),
        ('patrol_event]]\nid = "x"\nchoice = [{ id = "a", charm = "q" }]', "unknown charm"),
        ('patrol_event]]\nid = "x"\nchoice = [{ id = "a" }, { id = "a" }]', "two choices"),
    ],
)
def test_a_wrong_row_is_named_with_its_line(row, message, nyango, tmp_path):
    (mod := tmp_path / "extra").mkdir()
    head = 'id = "extra"\nversion = "1.0.0"\nrequires = ["patrol"]\n[[table.'
    (mod / "mod.toml").write_text(head + row)
    result = nyango("bot", "--mods-dir", mod, "--enable", "extra", "--mode", "patrol")
    assert result.status == 2
    assert message in result.err
