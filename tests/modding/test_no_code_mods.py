"""Each thing that a mod can do with no code, done by a mod that is written here."""

import wave

import pytest
from driver import Driver
from PIL import Image

from nyango.engine.assets.library import Library
from nyango.engine.modding.loading.catalogue import Catalogue

RED, BLUE = (255, 0, 0, 255), (0, 0, 255, 255)
QUIET = """
disable = ["fishbone", "koban", "matatabi", "wipeout"]
[set]
"crow.speed" = 0
"dog.speed" = 0
"milk.drop_rate" = 0
"nail.drop_rate" = 0
"""


@pytest.fixture
def write(home):
    """Writes a mod. A file is given as text, as a colour for a picture, or as None for a sound."""

    def write_mod(manifest="", files=(), name="mine"):
        own = {"mod.toml": f'id = "{name}"\nversion = "1.0"\n{manifest}', **dict(files)}
        for inner, content in own.items():
            path = home / "mods" / name / inner
            path.parent.mkdir(parents=True, exist_ok=True)
            if isinstance(content, str):
                path.write_text(content, encoding="utf-8")
            elif content:
                Image.new("RGBA", (16, 16), content).save(path)
            else:
                with wave.open(str(path), "wb") as sound:
                    sound.setparams((1, 2, 22050, 0, "NONE", ""))
                    sound.writeframes(bytes(2000))
        return home / "mods" / name

    return write_mod


@pytest.fixture
def rules(home):
    return lambda *names: Catalogue([home / "mods"]).rules(dict.fromkeys(names, True))


@pytest.fixture
def sim(nyango, tmp_path):
    """Plays steps in a corridor, or on a board whose rows are split by spaces."""

    def play(board, *script, head="", enable="mine"):
        rows = board.split()
        rim = "#" * (len(rows[0]) + 2)
        drawn = "\n".join([rim, *(f"#{row}#" for row in rows), rim])
        path = tmp_path / "scenario.toml"
        path.write_text(f'board = """\n{drawn}\n"""\nscript = {list(script)}\n{head}\n{QUIET}')
        result = nyango("sim", path, "--enable", enable, "--json")
        assert result.status == 0, result.err
        [state] = result.records
        return state | {"board": " ".join(row[1:-1] for row in state["board"][1:-1])}

    return play


@pytest.fixture
def stage(nyango):
    def generate(number, *options):
        result = nyango(
            "stage", "--enable", "mine", "--stage", number, "--seed", 1, "--json", *options
        )
        assert result.status == 0, result.err
        return result.records[0]

    return generate


def count(record, glyph):
    return "".join(record["board"]).count(glyph)


def colour_of(library, sheet):
    return library.sheet(sheet).image.getpixel((0, 0))


# Themes


def test_a_theme_replaces_only_the_parts_that_it_brings(write, rules):
    files = {
        "sprites/milk.png": RED,
        "sprites/milk.toml": "frame = [16, 16]",
        "sounds/caw.wav": None,
        "music/title.wav": None,
        "text/ja.toml": 'crow.name = "烏"',
    }
    folder = write(files=files)
    usual, themed = Library.of(rules()), Library.of(rules("mine"))
    assert colour_of(themed, "milk") == RED
    assert themed.audio("sounds", "caw") == folder / "sounds/caw.wav"
    assert themed.audio("music", "title") == folder / "music/title.wav"
    assert themed.catalogue("ja") == usual.catalogue("ja") | {"crow.name": "烏"}
    assert themed.catalogue("en") == usual.catalogue("en")
    assert themed.sheet("cat").image == usual.sheet("cat").image
    assert themed.audio("sounds", "bark") == usual.audio("sounds", "bark")
    assert themed.problems == []


def test_one_small_picture_can_stand_in_for_an_animated_sheet(write, rules):
    write(files={"sprites/dog.png": RED})
    library = Library.of(rules("mine"))
    assert colour_of(library, "dog") != RED
    assert "describe it in dog.toml" in library.problems[0]

    write(files={"sprites/dog.toml": "frame = [16, 16]"})
    library = Library.of(rules("mine"))
    assert colour_of(library, "dog") == RED
    assert library.sheet("dog").clip("walk_left").frames == 1
    assert library.problems == []


def test_a_palette_recolours_sprites_and_menus(write, rules):
    write(files={"palette.toml": 'orange = "#0000ff"'})
    usual, themed = Library.of(rules()), Library.of(rules("mine"))
    fur = (*usual.colour("orange"), 255)
    before, after = (
        {c: n for n, c in each.sheet("cat").image.getcolors()} for each in (usual, themed)
    )
    assert themed.colour("orange") == BLUE[:3]
    assert after[BLUE] == before[fur]
    assert fur not in after


def test_a_theme_replaces_what_another_mod_brings(write):
    files = {
        "sprites/warp.png": RED,
        "sprites/warp.toml": "frame = [16, 16]",
        "sounds/warp.wav": None,
        "text/en.toml": 'tracks.name = "Rails"',
    }
    # By its name it would load first, and be covered.
    folder = write(files=files, name="aaa")
    driver = Driver("--enable", "tracks", "--theme", "aaa")
    assert colour_of(driver.game.library, "warp") == RED
    assert driver.game.library.audio("sounds", "warp") == folder / "sounds/warp.wav"
    driver.choose("title.how_to")
    assert "Rails" in driver.labels()
    driver.close()


def test_a_theme_can_dress_some_stages_alone(write, rules):
    files = {
        "late/sprites/milk.png": RED,
        "late/sprites/milk.toml": "frame = [16, 16]",
        "late/palette.toml": 'ink = "#0000ff"',
        "late/sounds/caw.wav": None,
        "late/music/night.wav": None,
        "late/text/en.toml": 'crow.name = "Ravens"',
    }
    folder = write('[[on_stages]]\nstages = [4, 5]\nassets = "late"', files)
    for number in range(1, 6):
        library = Library.of(rules("mine")).on_stage(number)
        changed = [
            colour_of(library, "milk") == RED,
            library.colour("ink") == BLUE[:3],
            folder in library.audio("sounds", "caw").parents,
            folder in library.audio("music", "night").parents,
            library.catalogue("en")["crow.name"] == "Ravens",
        ]
        assert changed == [number >= 4] * 5


def test_the_game_shows_a_stage_in_that_stages_dress(write):
    files = {"first/text/en.toml": 'place.rooftops = "Up top"'}
    write('[[on_stages]]\nstages = [1]\nassets = "first"', files)
    driver = Driver("--theme", "mine")
    driver.choose("title.play")
    driver.wait(500)
    assert "Up top" in driver.reads()
    driver.close()


# Settings


@pytest.mark.parametrize(
    ("operation", "expected"),
    [("set", [2, 2, 2]), ("add", [6, 8, 9]), ("multiply", [8, 12, 14])],
)
def test_a_setting_changes_on_all_stages_or_some(operation, expected, write, stage):
    write(f'[{operation}]\n"crow.count" = 2')
    assert [count(stage(number), "c") for number in (1, 2, 3)] == expected
    write(f'[[on_stages]]\nstages = [2]\n{operation} = {{ "crow.count" = 2 }}')
    assert [count(stage(number), "c") for number in (1, 2, 3)] == [4, expected[1], 7]


def test_settings_apply_in_load_order_and_the_command_line_comes_last(write, stage):
    write('[add]\n"crow.count" = 1', name="other")
    write('requires = ["other"]\n[multiply]\n"crow.count" = 2')
    assert count(stage(1, "--enable", "other"), "c") == (4 + 1) * 2
    assert count(stage(1, "--enable", "other", "--set", "crow.count=3"), "c") == 3


def test_another_mods_setting_changes_too(write, stage):
    write('requires = ["raccoon"]\n[set]\n"raccoon.count" = 3')
    assert count(stage(1, "--enable", "raccoon"), "r") == 3


# Stages and campaigns

ROOM = '"""\n######\n#Po.c#\n######\n"""'


def test_generated_and_drawn_stages_join_the_town(write, stage):
    write(
        f"[[stage]]\nafter = 1\nboard = {ROOM}\n"
        '[[stage]]\nreplaces = 3\nset = { "crow.count" = 1 }\n'
        '[[stage]]\nset = { "crow.count" = 2, "board.width" = 20 }'
    )
    stages = [stage(number) for number in range(1, 8)]
    assert [count(record, "c") for record in stages] == [4, 1, 6, 1, 8, 9, 2]
    assert stages[1]["board"] == ["######", "#Po.c#", "######"]
    assert len(stages[6]["board"][0]) == 20
    assert stages[6]["route"]


def test_a_campaign_is_played_from_start_to_end(write, nyango):
    campaign = (
        'set = { "crow.speed" = 0 }\n'
        f"[[stage]]\nboard = {ROOM}\n"
        '[[stage]]\nset = { "crow.count" = 1, "dog.count" = 0 }\n'
    )
    write(files={"campaigns/stroll.toml": campaign})
    options = "--enable", "mine", "--mode", "stroll", "--seed", 1, "--skill", "expert", "--json"
    [summary] = nyango("bot", *options).records
    assert (summary["outcome"], summary["stage"]) == ("won", 2)


def test_an_endless_campaign_hardens_with_each_lap(write, stage):
    campaign = (
        'endless = true\neach_lap.add = { "crow.count" = 2 }\n'
        '[[stage]]\nset = { "crow.count" = 1 }\n'
        '[[stage]]\nset = { "crow.count" = 2 }\n'
    )
    write(files={"campaigns/laps.toml": campaign})
    assert [count(stage(n, "--mode", "laps"), "c") for n in range(1, 6)] == [1, 2, 3, 4, 5]


# Enemies, items and tiles


@pytest.mark.parametrize(("behaviour", "ends"), [("chase", 3), ("flee", 7), ("stand", 5)])
def test_an_enemy_takes_a_behaviour(behaviour, ends, write, sim):
    write(f'[[enemy]]\nid = "mole"\nglyph = "M"\nbehaviour = "{behaviour}"\nspeed = 2')
    assert sim("P...M...", "wait 1000")["enemies"][0]["at"] == [ends, 1]


def test_an_enemy_borrows_a_mechanics_behaviour_and_tags(write, sim):
    write(
        '[[enemy]]\nid = "hawk"\nglyph = "H"\nbehaviour = "crow"\nspeed = 0.1\n'
        '[[enemy]]\nid = "mole"\nglyph = "M"\ntags = ["digger"]'
    )
    assert sim("P....H", "wait 1200")["lives"] == 2
    assert "s" not in sim("P....sM", "wait 1200")["board"]


def test_an_enemys_numbers_are_settings(write, sim, stage):
    write('[[enemy]]\nid = "mole"\nglyph = "M"\ncount = 2\nhp = 2\nspeed = 0\npoints = 77')
    assert count(stage(1), "M") == 2
    assert count(stage(1, "--set", "mole.count=5"), "M") == 5
    assert sim("PoM.", "push right", "wait 300")["enemies"][0]["hp"] == 1
    assert sim("PoM.", *["push right", "wait 300"] * 2)["score"] == 77


def test_an_item_is_placed_dropped_and_picked_up(write, sim, stage):
    write('[[item]]\nid = "tuna"\nglyph = "t"\ncount = 3\npoints = 250\ndrop_rate = 1')
    assert count(stage(1), "t") == 3
    assert sim("Pt", "move right")["score"] == 250
    assert sim("Poc.", "push right", "wait 500")["board"] == "P.to"


def test_a_tile_does_what_its_tags_say(write, sim, stage):
    write(
        '[[tile]]\nid = "rock"\nglyph = "R"\ntags = ["solid"]\ncount = 2\n'
        '[[tile]]\nid = "hay"\nglyph = "h"\ntags = ["solid", "diggable"]'
    )
    assert count(stage(1), "R") == 2
    assert sim("Po.R.", "push right", "wait 500")["board"] == "P.oR."
    assert sim("RPh", "push left", "push right")["board"] == "RP."


# Rules


def rule(when, then, condition="", extra=""):
    return f'[[rule]]\nwhen = "{when}"\nif = {{ {condition} }}\nthen = {{ {then} }}\n{extra}\n'


def test_the_second_crow_of_a_roll_drops_milk(write, sim):
    write(rule("defeat", 'drop = "milk"', 'thing = "crow", cause = "yarn", count = 2'))
    assert sim("Po.ccc.", "push right", "wait 600")["board"] == "P...m.o"
    assert sim("Po.c...", "push right", "wait 600")["board"] == "P.....o"


@pytest.mark.parametrize(
    ("event", "board", "step", "times"),
    [
        ("stage_start", "P", "wait 100", 1),
        ("stage_clear", "Po.oo", "push right", 1),
        ("defeat", "Pocc.", "push right", 2),
        ("wound", "Pod.", "push right", 1),
        ("hurt", "Pc.", "move right 2", 1),
        ("contact", "Pcc.", "move right 3", 2),
        ("pickup", "Pm", "move right", 1),
        ("push", "P", "push up", 1),
        ("tile_break", "Ps", "push right", 1),
        ("enter", "P...", "move right 3", 3),
        ("rest", "Po..", "push right", 1),
        ("line", "Po.oo", "push right", 1),
        ("timer", "P", "wait 100", 4),
        ("press", "P", "purr", 1),
    ],
)
def test_each_event_comes_as_often_as_it_happens(event, board, step, times, write, sim):
    period = "ms = 1000" * (event == "timer")
    write('[[control]]\nid = "purr"\n' + rule(event, "points = 1_000_000", extra=period))
    assert sim(board, step, "wait 4000")["score"] // 1_000_000 == times


@pytest.mark.parametrize(
    ("holds", "fails"),
    [
        ('thing = "sand"', 'thing = "yarn"'),
        ('tag = "diggable"', 'tag = "rollable"'),
        ('by = "cat"', 'by = "dog"'),
        ('by_tag = "cat"', 'by_tag = "enemy"'),
        ('count = "< 1"', "count = 1"),
        ('check = "lives * 2 = 6"', 'check = "lives > cat.lives"'),
        ('status = "nail"', 'status = "matatabi"'),
        ("chance = 1", "chance = 0"),
    ],
)
def test_each_condition_holds_or_fails(holds, fails, write, sim):
    exception = f"unless = {{ {holds} }}"
    write(
        rule("push", "points = 100", holds)
        + rule("push", "points = 2000", fails)
        + rule("push", "points = 40000", extra=exception)
    )
    assert sim("Pns", "move right", "push right")["score"] == 100 + 10


@pytest.mark.parametrize(
    ("result", "key", "expected"),
    [
        ('drop = "milk"', "board", "Pm....c"),
        ('tile = "wall"', "board", "P#....c"),
        ('points = "7 * lives - 1"', "score", 20 + 10),
        ("heal = 2", "lives", 5),
        ("damage = 1", "lives", 2),
        ("blast = 1", "enemies", []),
        ("blast = { amount = 1, reach = 4 }", "board", "P.....c"),
        ("stun = 1000", "enemies", [{"kind": "crow", "at": [7, 1], "hp": 1, "stunned": True}]),
        ('give = "nail"', "status", ["nail"]),
        ('give = { status = "nail", ms = 50 }', "status", []),
        ('give = "nail", take = "nail"', "status", []),
        ("reset = true", "board", "Ps....c"),
        ('clear = "done"', "outcome", "cleared"),
        ('lose = "done"', "outcome", "lost"),
    ],
)
def test_each_result_happens(result, key, expected, write, sim):
    write(rule("tile_break", result))
    assert sim("Ps....c", "push right", "wait 200")[key] == expected


def test_spawning_and_scattering_keep_their_distance(write, sim):
    write(
        rule("stage_start", 'spawn = "dog"')
        + rule("stage_start", 'scatter = "milk"', extra="times = 9")
    )
    assert sim("P.....")["board"] == "P.mmmd"


def test_a_rule_speaks_sounds_and_shows(write):
    write(
        rule(
            "push", 'say = "Ouch!", sound = "bark", effect = "fx.stars", shake = 2, sprite = "dog"'
        )
    )
    driver = Driver("--enable", "mine")
    driver.choose("title.play")
    driver.wait(2000)
    world = driver.session.stage
    world.push(world.cat, world.cat.facing)
    world.deliver()
    assert {"Banner", "Effect", "Shake"} <= {type(cue).__name__ for cue in world.cues}
    driver.wait(300)
    assert "Ouch!" in driver.reads()
    assert "bark" in driver.game.audio.played
    assert world.cat.sprite == "dog"
    driver.close()


def test_counters_and_the_events_count_go_into_amounts(write, sim):
    write(
        '[[counter]]\nid = "felled"\nstart = 10\n'
        + rule("defeat", 'count.felled = "felled + count"')
        + rule("rest", 'points = "felled * 10000"')
    )
    assert sim("Poccc.", "push right", "wait 600")["score"] // 10000 == 10 + 1 + 2 + 3


def test_a_rule_can_be_for_some_stages(write, sim):
    write('[[on_stages]]\nstages = [2]\nrule = [{ when = "stage_start", then.heal = 1 }]')
    assert [sim("P", head=f"stage = {n}")["lives"] for n in (1, 2, 3)] == [3, 4, 3]


EXTENSION = """
from nyango import Amount, Condition, Event, Moment, Result

def spawned(world, actor):
    return Moment(world, actor.cell, actor.kind, actor)

def toughen(moment, amount):
    moment.actor.hp += round(moment.value(amount))

WORDS = [
    Event("spawned", "on_spawn", spawned),
    Condition("column", lambda moment, x: moment.cell.x == x, int),
    Result("toughen", toughen, Amount),
]
"""


def test_a_code_mod_adds_events_conditions_and_results(write, sim, nyango):
    write('requires = ["words"]\n' + rule("spawned", 'toughen = "lives + 1"', "column = 4"))
    write(files={"plugin.py": EXTENSION}, name="words")
    assert [enemy["hp"] for enemy in sim("P.cc", enable="mine,words")["enemies"]] == [1, 5]
    kinds = {record["id"]: record["kind"] for record in nyango("mods", "list", "--json").records}
    assert (kinds["mine"], kinds["words"]) == ("data", "code")


@pytest.mark.parametrize(
    ("written", "advice"),
    [
        (rule("defeet", "heal = 1"), "did you mean 'defeat'"),
        (rule("defeat", "heel = 1"), "did you mean 'heal'"),
        (rule("defeat", 'drop = "mlk"'), "did you mean 'milk'"),
        (rule("defeat", "points = \"__import__('os')\""), "cannot use ("),
    ],
)
def test_a_mistake_in_a_rule_is_explained(written, advice, write, nyango):
    write(written)
    result = nyango("stage", "--enable", "mine")
    assert result.status == 2
    assert "mod.toml:" in result.err
    assert advice in result.err


# Twists

TWISTS = """
[[twist]]
id = "flock"
note = "Twice the crows."
multiply = { "crow.count" = 2 }

[[twist]]
id = "calm"
note = "No crows."
disable = ["crow"]

[[twist]]
id = "kind"
note = "One more life."
needs = ["milk"]
stages = [3]
rule = [{ when = "stage_start", then.heal = 1 }]
"""


def test_each_stage_draws_one_twist_and_plays_by_it(write, stage):
    write(TWISTS)
    crows = {"Twice the crows.": 2, "No crows.": 0, "One more life.": 1}
    stages = [stage(number) for number in (1, 2, 3)]
    assert {record["twist"] for record in stages} == crows.keys()
    assert stages[2]["twist"] == "One more life."
    for record, usual in zip(stages, (4, 6, 7), strict=True):
        assert count(record, "c") == usual * crows[record["twist"]]
    assert stage(3, "--disable", "milk")["twist"] != "One more life."


def test_a_twists_rules_hold_only_while_it_is_drawn(write, sim):
    write(TWISTS)
    assert [sim("P", head=f'twist = "mine:{name}"')["lives"] for name in ("kind", "calm")] == [4, 3]


def test_a_twist_is_announced_as_the_stage_opens(write, stage):
    write(TWISTS)
    driver = Driver("--enable", "mine", "--seed", 1)
    driver.choose("title.play")
    driver.wait(500)
    assert stage(1)["twist"] in driver.reads()
    driver.close()
