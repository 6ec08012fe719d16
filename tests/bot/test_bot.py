"""The bot plays fairly, by tags, and as well as its skill says."""

import copy

import pytest

from nyango.engine.core.command import Command
from nyango.engine.core.mode import Mode
from nyango.engine.core.random import Random
from nyango.engine.modding.loading.catalogue import Catalogue
from nyango.engine.replay.session import Session
from nyango.testing import scenario

MECHANICS = sorted(Catalogue().mechanics)
STILL = {"crow.speed": 0, "dog.speed": 0}
RULES = Catalogue().rules({}, [])
TOWN = RULES.find(Mode, "town")


def play(world, ticks, skill="expert", goal="score", seed=1):
    """Lets the bot play, and returns its commands."""
    bot, commands = TOWN.bot(skill, goal, seed), []
    while world.outcome == "playing" and len(commands) < ticks:
        commands.append(bot(world))
        world.step(commands[-1])
    return commands


def board(picture, changes=None, **keys):
    rows = picture.split()
    if not rows[0].startswith("#"):
        edge = "#" * (len(rows[0]) + 2)
        rows = [edge, *(f"#{row}#" for row in rows), edge]
    return scenario("\n".join(rows), changes or {}, **keys).world


def test_a_run_repeats_and_its_recording_verifies(nyango, tmp_path):
    file = tmp_path / "run.nyr"
    first = nyango("bot", "--skill", "expert", "--seed", 3, "--json", "--record", file)
    assert first.status == 0
    assert first.records[0]["score"] > 10_000
    assert nyango("bot", "--skill", "expert", "--seed", 3, "--json").records == first.records
    assert nyango("replay", file, "--verify", "--json").records == first.records
    assert file.stat().st_size < 20_000


@pytest.mark.parametrize("skill", ["novice", "casual", "expert", "random"])
def test_it_changes_nothing_by_looking(skill):
    session = Session.start(RULES, TOWN, seed=2, stage=4)
    watched = Session.start(RULES, TOWN, seed=2, stage=4)
    for command in play(session.stage, 900, skill):
        watched.stage.step(command)
    assert session.full_hash() == watched.full_hash()


def other_draws(world):
    def others(streams):
        return {name: Random(world.tick + len(name)) for name in streams}

    return others(world.streams), world.timers, world.seed + 1, others(world.run.streams)


@pytest.mark.parametrize("skill", ["casual", "expert"])
@pytest.mark.parametrize("disguise", [other_draws, lambda world: [None] * 4], ids=["other", "none"])
def test_it_knows_nothing_of_future_draws(skill, disguise):
    """Whenever it looks, the world has other draws to come, or no streams and timers at all."""
    world = Session.start(RULES, TOWN, seed=4, stage=5).stage
    expected = play(copy.deepcopy(world), 1500, skill)
    assert len(expected) > 500
    bot = TOWN.bot(skill, "score", 1)
    for command in expected:
        real = world.streams, world.timers, world.seed, world.run.streams
        world.streams, world.timers, world.seed, world.run.streams = disguise(world)
        assert bot(world) == command
        world.streams, world.timers, world.seed, world.run.streams = real
        world.step(command)


@pytest.mark.parametrize("off", [*MECHANICS, "all", "crow,dog", "align,wipeout"])
def test_it_copes_with_mechanics_off(nyango, off):
    limit = [] if off in ("clock", "all") else ["--set", "clock.limit_ms=20000"]
    outcome = nyango("bot", "--stage", 5, "--seed", 1, "--disable", off, *limit, "--json")
    assert outcome.status == 0
    assert outcome.records[0]["ticks"] > 0


@pytest.mark.parametrize("seed", range(8))
def test_it_copes_with_any_half_of_the_mechanics(nyango, seed):
    off = Random(seed).shuffled([each for each in MECHANICS if each != "clock"])[:8]
    options = ["--disable", ",".join(off), "--set", "clock.limit_ms=15000", "--seed", seed]
    outcome = nyango("bot", "--stage", 5, *options, "--json")
    assert outcome.status == 0
    assert outcome.records[0]["outcome"] in ("won", "lost")


@pytest.mark.parametrize(
    ("mod", "stage"), [("raccoon", 1), ("tracks", 1), ("bomb_yarn", 1), ("giant_crow", 6)]
)
def test_it_clears_stages_with_bundled_mods(nyango, mod, stage):
    options = ["--enable", mod, "--stage", stage, "--runs", 3, "--skill", "expert"]
    outcome = nyango("balance", *options, "--json")
    assert outcome.status == 0
    assert outcome.records[0]["clear_rate"] > 0.5


def test_it_fights_a_modded_enemy(nyango, tmp_path):
    folder = tmp_path / "rats"
    folder.mkdir()
    (folder / "mod.toml").write_text('id = "rats"\nname = "Rats"\nversion = "1.0.0"\n')
    (folder / "plugin.py").write_text(
        "from nyango import Enemy, settings\n"
        "@settings\n"
        "class Settings:\n"
        "    count: int = 3\n"
        "    hp: int = 2\n"
        "    speed: float = 3.0\n"
        "    points: int = 700\n"
        "RAT = Enemy('rat', glyph='r', sprite='dog', stats=Settings)\n"
    )
    options = ["--mods-dir", tmp_path, "--enable", "rats", "--disable", "crow,align"]
    (line,) = nyango("balance", "--stage", 1, "--runs", 4, *options, "--json").records
    assert line["wins"].get("wipeout", 0) >= 3
    assert line["points"]["enemies"] >= 1500


def test_it_walks_round_to_line_up_a_shot():
    world = board("....P... ........ .o.....c", STILL)
    play(world, 300)
    assert world.ending == "wipeout"


def test_it_dodges_a_charge():
    world = board("ss.ssss P.....c ss.ssss", disable=["nail"])
    play(world, 150)
    assert world.cat.hp == 3


def test_it_stuns_with_a_tree_to_get_past():
    world = board("######## TP....d# ########")
    stunned = []
    bot = TOWN.bot("expert", "score", 1)
    for _ in range(200):
        world.step(bot(world))
        stunned.append(world.is_stunned(world.enemies[0]))
    assert any(stunned)
    assert world.cat.hp == 3


def test_it_fetches_a_nail_and_scratches():
    world = board("n.P....... .........c", STILL)
    play(world, 400)
    assert world.ending == "wipeout"


def test_it_digs_and_dashes_for_items():
    world = board("P..fsf")
    commands = play(world, 120)
    assert world.tally == {"items": 1000, "sand": 10}
    assert Command("right", ("dash",)) in commands


def test_it_runs_enemies_down_with_churu():
    world = board("Pu..... ......c .c....d", STILL)
    play(world, 400)
    assert world.ending == "wipeout"


def test_the_goals_clear_a_stage_in_their_own_ways():
    worlds = {goal: Session.start(RULES, TOWN, seed=1).stage for goal in ("score", "rush")}
    for goal, world in worlds.items():
        play(world, 4000, goal=goal)
    assert worlds["rush"].ending == "align"
    assert {"four_line", "wipeout", "items"} <= worlds["score"].tally.keys()


def test_it_settles_for_three_when_time_is_short(nyango):
    options = ["--stage", 2, "--runs", 4, "--set", "clock.limit_ms=24000", "--set", "crow.speed=1"]
    (line,) = nyango("balance", *options, "--skill", "expert", "--json").records
    assert line["wins"].get("align", 0) >= 3


def test_it_gathers_treasure_on_the_bonus_stage(nyango):
    options = ["--stage", 5, "--whole-runs", "--runs", 1, "--set", "koban.drop_rate=1"]
    easy = ["--set", "cat.lives=30", "--disable", "dog,fishbone,matatabi,milk"]
    (line,) = nyango("balance", *options, *easy, "--json").records
    assert line["points"]["treasure"] > 1500


@pytest.mark.parametrize("factor", [0, 1e-9])
def test_it_waits_out_a_mod_that_roots_the_cat(nyango, tmp_path, factor):
    folder = tmp_path / "glue"
    folder.mkdir()
    (folder / "mod.toml").write_text('id = "glue"\nname = "Glue"\nversion = "1.0.0"\n')
    (folder / "plugin.py").write_text(
        "from nyango import hookimpl\n"
        "@hookimpl\n"
        "def speed_factor(world, actor):\n"
        f"    return {factor} if actor is world.cat and 200 < world.tick < 300 else None\n"
    )
    options = ["--mods-dir", folder, "--enable", "glue", "--stage", 5, "--seed", 1]
    (summary,) = nyango("bot", *options, "--json").records
    assert (summary["dropped"], summary["ticks"] > 300) == ([], True)
