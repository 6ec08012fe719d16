"""Hanabi inside the game: devices, languages, saves, replays and the commands."""

import tomllib

import pytest
from driver import Driver
from fireworks import CALM, CARD_ROW, HANABI, card, card_x, front_page, let_bot_play, new_run, part

from nyango import Random, Sparks
from nyango.engine.files.folders import shipped

BUTTONS = {
    "keyboard": {"go": "SPACE", "next": "E", "previous": "Q", "carry": "X", "back": "BACKSPACE"}
    | {way: way.upper() for way in ("up", "down", "left", "right")},
    "gamepad": {"go": "a", "next": "rightshoulder", "previous": "leftshoulder", "carry": "x"}
    | {"back": "b", "up": "dpup", "down": "dpdown", "left": "stick_left", "right": "stick_right"},
}


def building(night):
    return night.shop_menu


def presser(driver, device):
    def press(*actions):
        for action in actions:
            driver.press(BUTTONS[device][action], device=device)
            driver.wait(20)

    return press


def test_it_is_on_the_title_only_once_enabled():
    assert "Hanabi" not in Driver().labels()
    driver = front_page()
    assert driver.labels()[0] == "Play" and "no score yet" in driver.reads()
    assert any(Sparks in map(type, layer.drawables) for layer in driver.layers)
    assert driver.game.audio.tune == "hanabi"
    driver.choose("menu.back", "pointer")
    assert (driver.on, driver.game.audio.tune) == ("PickerScreen", "title")


@pytest.mark.parametrize("device", BUTTONS)
def test_keys_and_a_pad_aim_select_reorder_and_burst(device):
    driver = new_run(device=device)
    press, night = presser(driver, device), driver.session.stage
    a, b, c, d, e = night.show.hand
    press("next", "next", "previous", "carry", "right", "right", "carry")
    assert night.show.hand == [a, c, d, b, e]
    press("right", "right", "up", "go")
    assert night.shell.vx > 0 > night.shell.vy
    speed = night.shell.vy
    press(*["left"] * 4, *["down"] * 10, "go")
    assert night.shell.vx < 0 and speed < night.shell.vy < 0
    assert night.show.hand == [a, c, d, e]


@pytest.mark.parametrize("device", BUTTONS)
def test_keys_and_a_pad_build(device):
    driver = new_run(*CALM, device=device)
    let_bot_play(driver, building)
    press, night = presser(driver, device), driver.session.stage
    shop = night.shop_menu.shop
    deck = list(shop.workshop.deck)
    press("right", "down", "go")
    assert shop.workshop.deck == [*deck, shop.offers[6]]
    press("left", "down", "down", "go")
    assert shop.shelf.id == "removal"
    press("go", "back")
    assert shop.workshop.deck == [*deck[1:], shop.offers[6]]
    press("up", "right", "go")
    assert night.shop_menu is None and len(night.show.hand) == 5


@pytest.mark.parametrize("wide", [False, True])
def test_the_pointer_plays_in_either_shape_of_window(wide):
    driver = new_run(device="pointer", wide=wide)
    night = driver.session.stage
    hand = list(night.show.hand)
    driver.click(card_x(3), CARD_ROW)
    for _ in range(2):
        for phase, y in (("down", 200), ("drag", 260), ("up", 260)):
            driver.game.point(phase, 135, y)
        driver.wait(200)
    assert night.show.hand[:4] == hand[:3] + hand[4:] and night.show.bursts == 1
    assert any(layer.clip and layer.clip.width == 960 for layer in driver.layers)


def test_the_run_set_up_offers_its_mechanics_and_none_of_the_towns():
    driver = front_page()
    driver.choose("title.setup")
    assert {"Twists", "Reroll", "Removal", "Upgrades"} <= set(driver.labels())
    assert "Crows" not in driver.labels()
    driver.choose("Reroll")
    driver.choose("setup.start")
    assert "hanabi.reroll" not in driver.session.rules.plugins


@pytest.mark.parametrize(("option", "felt"), [({}, True), ({"reduce_shake": True}, False)])
def test_shakes_follow_the_players_settings(option, felt):
    driver = new_run()
    driver.game.change_options(**option)
    let_bot_play(driver, lambda night: night.show.bursts)
    assert (driver.screen.presenter.effects.shake() != (0, 0)) == felt


MOMENTS = {
    "in flight": lambda night: night.show.bursts == 3,
    "in the middle of a pull": lambda night: night.show.bursts == 1 and night.show_input.pull,
    "choosing a card to upgrade": lambda n: (
        n.shop_menu and n.shop_menu.shop.shelf.id == "upgradable"
    ),
    "on a later night": lambda night: night.number == 2 and night.show.bursts,
}


@pytest.mark.parametrize("moment", MOMENTS)
def test_continue_picks_up_exactly(moment):
    driver = new_run()
    let_bot_play(driver, MOMENTS[moment])
    before = driver.session.summary()
    assert before["outcome"] == "playing"
    driver.close()

    driver = front_page()
    driver.choose("title.continue")
    assert driver.session.summary() == before
    bursts = driver.session.stage.show.bursts
    driver.wait(2100 + 100)
    assert driver.session.stage.show.bursts == bursts and driver.text_faults() == []


def test_each_profile_has_its_own_progress():
    driver = new_run()
    driver.wait(100)
    driver.close()
    driver = Driver("--enable", "hanabi")
    driver.game.change_options(profile="guest")
    driver.choose("mode.hanabi")
    assert "Continue" not in driver.labels()


def test_a_finished_run_is_a_best_score_and_a_replay(home, nyango):
    driver = new_run()
    let_bot_play(driver, lambda night: False, goal="rush")
    summary = driver.session.summary()
    assert "lovely show" in driver.reads()
    driver.choose("result.watch")
    driver.close()
    assert f"best {summary['score']}" in front_page().reads()
    replay = max((p for p in home.rglob("*") if "replay" in p.suffix), key=str)
    assert nyango("replay", replay, "--verify", "--json").records == [summary]


def test_hot_reload_changes_the_rules_under_a_flight(home):
    mod = home / "mods/tweak"
    mod.mkdir(parents=True)
    manifest = 'id = "tweak"\nversion = "1.0"\nrequires = ["hanabi"]\n[set]\n'
    (mod / "mod.toml").write_text(manifest)
    driver = new_run("--dev", "--enable", "tweak", *CALM)
    let_bot_play(driver, lambda night: night.show.bursts == 2)
    score = driver.session.run.score
    (mod / "mod.toml").write_text(manifest + '"hanabi.burst_points" = 1000\n')
    for _ in range(3):  # It looks for changes, while no tick passes.
        driver.game.ui.clock_ms += 100
        driver.game.update(0)
    assert driver.session.stage.show.bursts == 2
    assert driver.session.run.score == pytest.approx(10 * score, abs=10)


def keys_of(table, prefix=""):
    return {
        key
        for name, value in table.items()
        for key in (keys_of(value, f"{name}.") if isinstance(value, dict) else [name])
        for key in [prefix + key]
    }


@pytest.mark.parametrize("mod", ["hanabi", "hanabi_extras"])
def test_both_languages_have_every_line(mod):
    english, japanese = (
        keys_of(tomllib.loads((shipped("mods") / mod / f"text/{name}.toml").read_text("utf-8")))
        for name in ("en", "ja")
    )
    assert english == japanese != set()


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("wide", [False, True])
def test_the_front_pages_fit(language, wide):
    driver = front_page("--lang", language, wide=wide)
    assert driver.text_faults() == []
    for page in ("title.how_to", "title.setup", "title.options"):
        driver.choose(page)
        for _ in driver.labels():
            assert driver.text_faults() == []
            driver.press("DOWN")
        driver.press("ESCAPE")


@pytest.mark.parametrize("language", ["en", "ja"])
def test_text_fits_all_through_a_run(language):
    rich = "--set", "hanabi.pay=4000", "--set", "hanabi.judges.first=2"
    driver, seen = new_run("--lang", language, "--enable", "hanabi_extras", *rich), set()

    def check(night):
        shelf = night.shop_menu and (night.shop_menu.shop.shelf.id, night.shop_menu.armed)
        if night.tick % 60 == 0 or (driver.on, shelf) not in seen:
            seen.add((driver.on, shelf))
            driver.wait(0)
            assert driver.text_faults() == []
        return night.number == 3

    driver.wait(1500)
    let_bot_play(driver, check)
    driver.session.run.change("hanabi.first_target", set=99_000)
    let_bot_play(driver, lambda night: night.closing, goal="rush")
    assert "short" in driver.reads() or "あと" in driver.reads()
    assert driver.text_faults() == []
    let_bot_play(driver, lambda night: False)
    assert driver.text_faults() == [] and driver.on == "GameOverScreen"
    assert len(seen) >= 7


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_card_and_twist_fits(language):
    driver = new_run("--lang", language, "--enable", "hanabi_extras")
    driver.press("RIGHT")
    driver.wait(1500)
    night, random = driver.session.stage, Random(1)
    card_pool, twists = (
        night.show.card_pool,
        list(night.rules.table(part("rules.twist").Twist).values()),
    )
    cards = [card(f"rainbow {c} {r}+2") for c in card_pool.conditions for r in card_pool.results]
    cards += [card_pool.generate(random) for _ in range(40)]
    cards.append(card("rainbow after_rainbow size+12 draw+3 guard+2 extra+2 paint+1"))
    for number, each in enumerate(cards):
        night.show.hand, night.show.twist = [each], twists[number % len(twists)]
        driver.wait(0)
        assert driver.text_faults() == [], each


def test_building_well_goes_further_than_building_blindly_or_never(nyango):
    def night(*args):
        return nyango("bot", *HANABI, "--seed", 2, "--json", *args).records[0]["stage"]

    goals = (night("--skill", "expert", "--goal", goal) for goal in ("rush", "blind", "score"))
    never, blind, well = goals
    assert never <= 4 and never < blind <= well - 3


@pytest.mark.parametrize("seed", range(3))
def test_random_input_breaks_nothing_and_repeats(nyango, seed):
    args = "bot", *HANABI, "--skill", "random", "--stage", 3, "--seed", seed, "--json"
    first = nyango(*args)
    assert (first.status, first.err, first.records[0]["dropped"]) == (0, "", [])
    assert nyango(*args).records == first.records


def test_balance_measures_it(nyango):
    args = "--runs", 3, "--stage", 1, "--jobs", 1, "--against-set", "hanabi.first_target=99999"
    status, out, _ = nyango("balance", *HANABI, *args)
    assert status == 0 and "hanabi_cheers 3" in out and "hanabi_short 3" in out
