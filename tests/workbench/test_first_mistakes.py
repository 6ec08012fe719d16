"""A newcomer's ordinary mistakes each get a message that leads to the remedy."""

import pytest
from mod_making import png, says, write_mod

from nyango.testing import scenario

STATS = """
@settings
class Settings:
    count: int = 1
    speed: float = 1.0
"""
ALL_STATS = STATS + "    hp: int = 1\n    points: int = 1\n"
ON_START = "@hookimpl\ndef on_stage_start(world):\n    "
GOAL = '[[setting]]\nid = "goal"\ndefault = 3\n'


def rule(then="points = 1", test="chance = 1", when="enter"):
    return f'[[rule]]\nwhen = "{when}"\nif = {{ {test} }}\nthen = {{ {then} }}\n'


def text(english, japanese=None):
    return {"text/en.toml": english, "text/ja.toml": japanese or english}


def hud(arguments):
    return f"@hookimpl\ndef hud(world):\n    return HudItem({arguments})"


@pytest.mark.parametrize(
    ("mod", "line"),
    [
        ({"manifest": rule(test="chance = 50")}, ("mod.toml:5:", "write 0.5")),
        ({"manifest": rule(when="timer")}, ("mod.toml:3:", "ms = 5000")),
        ({"manifest": rule("clear = true")}, ("mod.toml:6:", "ending.VALUE")),
        ({"manifest": rule('count = "a + 1"')}, ("must be a table", "pushes + 1")),
        ({"manifest": rule('points = "score / 2"')}, ("cannot use /", "0.5 * score")),
        ({"manifest": GOAL + rule('points = "goal"')}, ("did you mean 'trial.goal'",)),
        (
            {"manifest": GOAL, "files": text('trial.help = "{goal}"')},
            ("en.toml:1:", "placeholder 'goal'", "'trial.goal'"),
        ),
        (
            {"manifest": rule('say = "trial.hi"'), "files": text('trial.hi = "{score}"')},
            ("en.toml:1:", "nothing fills {score}"),
        ),
        (
            {
                "code": hud('"status", text=words("trial.left", count=1)'),
                "files": text('trial.left = "{count}"', 'trial.left = "{n}"'),
            },
            ("ja.toml:1:", "placeholder 'n'", "count"),
        ),
        ({"files": {"text/jp.toml": 'trial.name = "T"'}}, ("jp.toml:", "ja.toml")),
        ({"code": hud('"top"')}, ("plugin.py:2:", "slot is 'top'", "'status'")),
        ({"code": hud('"status", "milk"')}, ("icons is 'milk'", "tuple[str, ...]")),
        ({"code": hud('"status", text=3')}, ("text is 3", "str | Words")),
        ({"code": ON_START + "world.after(9, print())"}, ("plugin.py:4:", "without ()")),
        ({"code": STATS + ON_START + "Settings.speed"}, ("world.settings(Settings)",)),
        ({"code": ON_START + 'world.pose(world.cat, "victroy", 9)'}, ("py:4:", "'victory'")),
        ({"code": '@hookimpl\ndef on_pickup(item): item == "milk"'}, ("py:3:", "item.id")),
        ({"code": 'X = Status("x", glow="purple")'}, ("colour 'purple'", "violet")),
        ({"code": "@settings\nclass S:\n  n = setting(1, '')"}, ("n: int = setting(",)),
        ({"code": STATS + 'E = Enemy("e", stats=Settings)'}, ("py:6:", "add hp, points")),
        ({"code": 'class S: ...\nE = Enemy("e", stats=S)'}, ("py:3:", "put @settings")),
        (
            {"code": ALL_STATS + 'E = Enemy("e", stats=Settings, behaviour=roam)'},
            ("plugin.py:8:", "Behaviour's id"),
        ),
        (
            {
                "code": ALL_STATS
                + 'Behaviour("b", roam)\nE = Enemy("e", stats=Settings, behaviour="b")'
            },
            ("plugin.py:9:", "NAME = Behaviour"),
        ),
        (
            {
                "files": {
                    "sprites/trial.png": png(),
                    "sprites/trial.toml": "frame = [16, 16]\nclips.a.row = 1",
                }
            },
            ("trial.png:", "rows count from 0"),
        ),
    ],
)
def test_check_leads_to_the_remedy(nyango, tmp_path, mod, line):
    outcome = nyango("mods", "check", write_mod(tmp_path, **mod), "--runs", 1, "--stage", 1)
    assert says(outcome, *line), outcome.out


def test_a_new_key_is_not_taken_for_another_of_its_table(nyango, tmp_path):
    folder = write_mod(tmp_path, manifest=rule('clear = "painted"'))
    out = nyango("mods", "check", folder, "--runs", 0).out
    assert "'ending.painted'" in out and "did you mean" not in out


def test_a_list_in_a_state_is_not_shared(nyango, tmp_path):
    code = """
        @state
        class Bag:
            held: list = []

        @hookimpl
        def on_spawn(world, actor):
            actor.state(Bag).held.append(1)
            assert actor.state(Bag).held == [1]
    """
    folder = write_mod(tmp_path, code=code, files={"tests/two.toml": 'board = "P#cc"'})
    assert nyango("mods", "test", folder).status == 0


@pytest.mark.parametrize(
    ("expected", "line"),
    [
        ("counters.steps = 2", ("1 passed",)),
        ("counters.steps = 3", ('got {"steps": 2}',)),
        ('outcome = "won"', ("walk.toml:4:", "choose from cleared, lost, playing")),
    ],
)
def test_what_a_scenario_can_expect(nyango, tmp_path, expected, line):
    manifest = '[[counter]]\nid = "steps"\n' + rule('count.steps = "steps + 1"')
    walk = f'board = "P..."\nscript = ["move right 2"]\n[expect]\n{expected}'
    folder = write_mod(tmp_path, manifest=manifest, files={"tests/walk.toml": walk})
    assert says(nyango("mods", "test", folder), *line)


def test_steps_in_a_list_are_refused():
    with pytest.raises(TypeError, match="each step as text"):
        scenario("P.").play(["wait 100"])


@pytest.mark.parametrize(
    ("command", "remedy"),
    [
        ("stage --enable trial", "add --mods-dir trial"),
        ("mods why trial.goal", "add --mods-dir trial --enable trial"),
        ("mods enable trial", "nyango mods install trial"),
    ],
)
def test_a_mod_in_the_current_folder_is_pointed_out(nyango, tmp_path, monkeypatch, command, remedy):
    monkeypatch.chdir(write_mod(tmp_path, manifest=GOAL).parent)
    outcome = nyango(*command.split())
    assert outcome.status == 2 and says(outcome, remedy), outcome.err


def test_a_zip_does_not_hide_the_folder_that_it_was_packed_from(nyango, tmp_path):
    nyango("mods", "pack", write_mod(tmp_path, manifest=GOAL), "--out", tmp_path)
    write_mod(tmp_path, manifest=GOAL.replace("3", "7"))
    outcome = nyango("mods", "why", "trial.goal", "--mods-dir", tmp_path, "--enable", "trial")
    assert says(outcome, "default 7") and not outcome.err


def test_a_named_copy_that_is_passed_over_is_reported(nyango, tmp_path):
    folder = write_mod(tmp_path)
    nyango("mods", "install", folder)
    write_mod(tmp_path, manifest="name = unquoted")
    outcome = nyango("stage", "--stage", 1, "--mods-dir", folder, "--enable", "trial")
    assert says(outcome, "is used, not", "mod.toml:3:")


def test_new_needs_no_template_and_install_takes_several_mods(nyango, tmp_path):
    for name in ("one", "two"):
        assert nyango("mods", "new", name, "--dir", tmp_path).status == 0
    outcome = nyango("mods", "install", tmp_path / "one", tmp_path / "two")
    assert says(outcome, "Installed one") and says(outcome, "Installed two")


def test_every_bad_colour_is_named_at_once(nyango, tmp_path):
    folder = write_mod(tmp_path, files={"palette.toml": 'blue = "e58fb5"\nnavy = "#a47"'})
    outcome = nyango("mods", "check", folder, "--runs", 0)
    assert says(outcome, "palette.toml:1:", "'blue'") and says(outcome, "palette.toml:2:", "'navy'")


def test_every_table_of_a_mod_that_is_not_required_is_named(nyango, tmp_path):
    rows = '[[table.patrol_charm]]\nid = "a"\n[[table.hanabi_tool]]\nid = "b"'
    outcome = nyango("mods", "check", write_mod(tmp_path, manifest=rows), "--runs", 0)
    assert says(outcome, "mod.toml:3:", "'patrol_charm'", "`requires`")
    assert says(outcome, "mod.toml:5:", "'hanabi_tool'", "`requires`")


def test_a_misspelt_place_is_one_problem(nyango, tmp_path):
    folder = write_mod(tmp_path, manifest='[[stage]]\nafter = 0\nplace = "harbor"')
    outcome = nyango("mods", "check", folder, "--runs", 1, "--stage", 1)
    assert says(outcome, "mod.toml:5:", "place 'harbor'", "'harbour'"), outcome.out
    assert says(outcome, "1 problem."), outcome.out


@pytest.mark.parametrize(("scene", "is_warned"), [("rooftops", True), ("drizzle", False)])
def test_weather_alone_is_said_to_empty_the_backdrop(nyango, tmp_path, scene, is_warned):
    files = {f"scenes/{scene}.toml": '[[weather]]\nsprite = "fx.leaves"'}
    outcome = nyango("mods", "check", write_mod(tmp_path, files=files), "--runs", 0)
    assert outcome.status == 0
    assert says(outcome, "backdrop is empty", f"mods why scenes/{scene}") == is_warned


@pytest.mark.parametrize(
    ("path", "count"),
    [("tests/one.toml", 1), ("tests/more", 2), ("tests", 3), ("mod.toml", 3), ("text", 3)],
)
def test_a_path_within_a_mod_picks_its_scenarios(nyango, tmp_path, path, count):
    files = {f"tests/{name}.toml": 'board = "P."' for name in ("one", "more/two", "more/three")}
    folder = write_mod(tmp_path, files=files | text('trial.name = "Trial"'))
    assert says(nyango("mods", "test", folder / path), f"trial: {count} passed, 0 failed")


def test_a_wrong_score_is_broken_down(nyango, tmp_path):
    roll = 'board = "Po.c#"\nscript = ["push right", "wait 1000"]\nexpect.score = 400'
    folder = write_mod(tmp_path, files={"tests/roll.toml": roll})
    assert says(nyango("mods", "test", folder), "enemies 400", "wipeout 3000")


@pytest.mark.parametrize("tool", ["check", "test"])
def test_files_are_named_from_the_current_folder(nyango, tmp_path, monkeypatch, tool):
    monkeypatch.chdir(write_mod(tmp_path, manifest='set = { "dog.hpp" = 1 }').parent)
    outcome = nyango("mods", tool, "trial")
    assert says(outcome, "trial/mod.toml:3:") and not says(outcome, "/trial/mod.toml")


def test_a_folder_given_for_an_id_leads_to_the_id(nyango, tmp_path):
    folder = write_mod(tmp_path).rename(tmp_path / "ためし")
    outcome = nyango("stage", "--mods-dir", folder, "--enable", "ためし")
    assert outcome.status == 2 and says(outcome, "write its id, 'trial'")


def test_a_label_for_the_setting_of_an_item_is_no_near_miss(nyango, tmp_path):
    item = '[[item]]\nid = "bell"\nsprite = "milk"'
    folder = write_mod(tmp_path, manifest=item, files=text('setting.bell.drop_rate = "Chance"'))
    assert nyango("mods", "check", folder, "--runs", 0).status == 0


@pytest.mark.parametrize(
    ("mod", "table", "keys"),
    [
        ("patrol", "charm", 'when = "dig"\nthen = { blast = 1 }'),
        ("hanabi", "tool", 'price = 300\nmeasure = "altitude"\nleast = 50\ntimes = 2'),
    ],
)
def test_a_row_with_no_name_to_show_is_a_problem(nyango, tmp_path, mod, table, keys):
    row = f'requires = ["{mod}"]\n[[table.{mod}_{table}]]\nid = "zeppelin"\n{keys}'
    outcome = nyango("mods", "check", write_mod(tmp_path, manifest=row), "--runs", 0)
    assert says(outcome, "mod.toml:5:", f"no text '{mod}.{table}.zeppelin'"), outcome.out


CARD = 'colour = "red"\ncondition = "{}"\nresult = "{}"'


@pytest.mark.parametrize(
    ("table", "keys", "line", "meant"),
    [
        ("first_card", CARD.format("alwys", "size"), 7, "always"),
        ("first_card", CARD.format("always", "sise"), 8, "size"),
        ("deck", "[[table.hanabi_deck.cards]]\n" + CARD.format("chain2", "size"), 8, "chain_2"),
        ("condition", 'budget = 3\nnever_with = ["repant"]', 7, "repaint"),
        ("condition", 'budget = 3\nnever_on = ["rainbo"]', 7, "rainbow"),
    ],
)
def test_a_misspelt_name_in_a_hanabi_row_is_warned_of(nyango, tmp_path, table, keys, line, meant):
    row = f'requires = ["hanabi"]\n[[table.hanabi_{table}]]\nid = "mine"\n{keys}'
    outcome = nyango("mods", "check", write_mod(tmp_path, manifest=row), "--runs", 0)
    assert says(outcome, "warning", f"mod.toml:{line}:", f"did you mean '{meant}'?"), outcome.out


def test_a_hanabi_card_may_name_a_row_that_its_own_mod_adds(nyango, tmp_path):
    rows = (
        'requires = ["hanabi"]\n[[table.hanabi_first_card]]\nid = "mine"\n'
        + CARD.format("odd", "size")
        + '\n[[table.hanabi_condition]]\nid = "odd"\nbudget = 3'
    )
    names = text('hanabi.condition.odd = "Odd"\nhanabi.condition_about.odd = "Always:"')
    outcome = nyango("mods", "check", write_mod(tmp_path, manifest=rows, files=names), "--runs", 0)
    assert outcome.status == 0 and "warning" not in outcome.out, outcome.out
