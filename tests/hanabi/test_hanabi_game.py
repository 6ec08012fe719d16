"""Hanabi inside the game: devices, languages, saves, replays and the commands."""

import tomllib

import pytest
from couch import Couch
from fireworks import CALM, CARD_ROW, HANABI, card, card_x, front_page, let_bot_play, new_run, part

from nyango import Random, Sparks
from nyango.engine.kernel.folders import shipped

BUTTONS = {
    "keyboard": {"go": "SPACE", "next": "E", "previous": "Q", "carry": "X", "back": "BACKSPACE"}
    | {way: way.upper() for way in ("up", "down", "left", "right")},
    "gamepad": {"go": "a", "next": "rightshoulder", "previous": "leftshoulder", "carry": "x"}
    | {"back": "b", "up": "dpup", "down": "dpdown", "left": "stick_left", "right": "stick_right"},
}


def building(night):
    return night.counter


def presser(couch, device):
    def press(*actions):
        for action in actions:
            couch.press(BUTTONS[device][action], device=device)
            couch.wait(20)

    return press


def test_it_is_on_the_title_only_once_enabled():
    assert "Hanabi" not in Couch().labels()
    couch = front_page()
    assert couch.labels()[0] == "Play" and "best 0" in couch.reads()
    assert any(Sparks in map(type, layer.drawables) for layer in couch.layers)
    assert couch.game.audio.tune == "hanabi"
    couch.choose("result.title", "pointer")
    assert (couch.on, couch.game.audio.tune) == ("TitleScreen", "title")


@pytest.mark.parametrize("device", BUTTONS)
def test_keys_and_a_pad_aim_select_reorder_and_burst(device):
    couch = new_run(device=device)
    press, night = presser(couch, device), couch.session.stage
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
    couch = new_run(*CALM, device=device)
    let_bot_play(couch, building)
    press, night = presser(couch, device), couch.session.stage
    shop = night.counter.shop
    deck = list(shop.workshop.deck)
    press("right", "down", "go")
    assert shop.workshop.deck == [*deck, shop.offers[6]]
    press("left", "down", "down", "go")
    assert shop.shelf.id == "removal"
    press("go", "back")
    assert shop.workshop.deck == [*deck[1:], shop.offers[6]]
    press("up", "right", "go")
    assert night.counter is None and len(night.show.hand) == 5


@pytest.mark.parametrize("wide", [False, True])
def test_the_pointer_plays_in_either_shape_of_window(wide):
    couch = new_run(device="pointer", wide=wide)
    night = couch.session.stage
    hand = list(night.show.hand)
    couch.click(card_x(3), CARD_ROW)
    for _ in range(2):
        for phase, y in (("down", 200), ("drag", 260), ("up", 260)):
            couch.game.point(phase, 135, y)
        couch.wait(200)
    assert night.show.hand[:4] == hand[:3] + hand[4:] and night.show.bursts == 1
    assert any(layer.clip and layer.clip.width == 960 for layer in couch.layers)


def test_the_run_set_up_offers_its_mechanics_and_none_of_the_towns():
    couch = front_page()
    couch.choose("title.setup")
    assert {"Twists", "Reroll", "Removal", "Upgrades"} <= set(couch.labels())
    assert "Crows" not in couch.labels()
    couch.choose("Reroll")
    couch.choose("setup.start")
    assert "hanabi.reroll" not in couch.session.rules.plugins


@pytest.mark.parametrize(("option", "felt"), [({}, True), ({"reduce_shake": True}, False)])
def test_shakes_follow_the_players_settings(option, felt):
    couch = new_run()
    couch.game.change_options(**option)
    let_bot_play(couch, lambda night: night.show.bursts)
    assert (couch.screen.presenter.effects.shake() != (0, 0)) == felt


MOMENTS = {
    "in flight": lambda night: night.show.bursts == 3,
    "in the middle of a pull": lambda night: night.show.bursts == 1 and night.sling.pull,
    "choosing a card to upgrade": lambda n: n.counter and n.counter.shop.shelf.id == "upgradable",
    "on a later night": lambda night: night.number == 2 and night.show.bursts,
}


@pytest.mark.parametrize("moment", MOMENTS)
def test_continue_picks_up_exactly(moment):
    couch = new_run()
    let_bot_play(couch, MOMENTS[moment])
    before = couch.session.summary()
    assert before["outcome"] == "playing"
    couch.close()

    couch = front_page()
    couch.choose("title.continue")
    assert couch.session.summary() == before
    bursts = couch.session.stage.show.bursts
    couch.choose("pause.resume")
    couch.wait(100)
    assert couch.session.stage.show.bursts == bursts and couch.text_faults() == []


def test_each_profile_has_its_own_progress():
    couch = new_run()
    couch.wait(100)
    couch.close()
    couch = Couch("--enable", "hanabi")
    couch.game.change_options(profile="guest")
    couch.choose("mode.hanabi")
    assert "Continue" not in couch.labels()


def test_a_finished_run_is_a_best_score_and_a_replay(home, nyango):
    couch = new_run()
    let_bot_play(couch, lambda night: False, goal="rush")
    summary = couch.session.summary()
    assert "lovely show" in couch.reads()
    couch.choose("result.watch")
    couch.close()
    assert f"best {summary['score']}" in front_page().reads()
    replay = max((p for p in home.rglob("*") if "replay" in p.suffix), key=str)
    assert nyango("replay", replay, "--verify", "--json").records == [summary]


def test_hot_reload_changes_the_rules_under_a_flight(home):
    mod = home / "mods/tweak"
    mod.mkdir(parents=True)
    manifest = 'id = "tweak"\nversion = "1.0"\nrequires = ["hanabi"]\n[set]\n'
    (mod / "mod.toml").write_text(manifest)
    couch = new_run("--dev", "--enable", "tweak", *CALM)
    let_bot_play(couch, lambda night: night.show.bursts == 2)
    score = couch.session.run.score
    (mod / "mod.toml").write_text(manifest + '"hanabi.burst_points" = 1000\n')
    for _ in range(3):  # It looks for changes, while no tick passes.
        couch.game.clock_ms += 100
        couch.game.update(0)
    assert couch.session.stage.show.bursts == 2
    assert couch.session.run.score == pytest.approx(10 * score, abs=10)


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
    couch = front_page("--lang", language, wide=wide)
    assert couch.text_faults() == []
    for page in ("title.how_to", "title.setup", "title.options"):
        couch.choose(page)
        for _ in couch.labels():
            assert couch.text_faults() == []
            couch.press("DOWN")
        couch.press("ESCAPE")


@pytest.mark.parametrize("language", ["en", "ja"])
def test_text_fits_all_through_a_run(language):
    couch, seen = new_run("--lang", language, "--enable", "hanabi_extras"), set()

    def check(night):
        shelf = night.counter and (night.counter.shop.shelf.id, night.counter.armed)
        if night.tick % 60 == 0 or (couch.on, shelf) not in seen:
            seen.add((couch.on, shelf))
            couch.wait(0)
            assert couch.text_faults() == []
        return night.number == 3

    couch.wait(1500)
    let_bot_play(couch, check)
    let_bot_play(couch, lambda night: False, goal="rush")
    assert couch.text_faults() == [] and couch.on == "GameOverScreen"
    assert len(seen) >= 7


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_card_and_twist_fits(language):
    couch = new_run("--lang", language, "--enable", "hanabi_extras")
    couch.press("RIGHT")
    couch.wait(1500)
    night, random = couch.session.stage, Random(1)
    book, twists = night.show.book, list(night.rules.table(part("rules.twist").Twist).values())
    cards = [card(f"rainbow {c} {r}+2") for c in book.conditions for r in book.results]
    cards += [book.generate(random) for _ in range(40)]
    cards.append(card("rainbow after_rainbow size+12 draw+3 guard+2 extra+2 paint+1"))
    for number, each in enumerate(cards):
        night.show.hand, night.show.twist = [each], twists[number % len(twists)]
        couch.wait(0)
        assert couch.text_faults() == [], each


def test_building_well_goes_further_than_never_building(nyango):
    def night(*args):
        return nyango("bot", *HANABI, "--seed", 1, "--json", *args).records[0]["stage"]

    assert night("--goal", "rush") <= 4
    assert 7 <= night("--skill", "expert") <= 10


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
