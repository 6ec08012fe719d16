"""`nyango stage` and `nyango sim`, and the options that the commands share."""

import ctypes.util
import os
import subprocess
import sys

import pytest
from PIL import Image
from real_window import require

from nyango.engine.modding.loading.catalogue import Catalogue

EXAMPLE = '''board = """
########
#Po..c.#
#.....d#
########
"""
script = ["push right", "wait 1000"]
disable = ["fishbone", "milk", "matatabi", "koban"]

[set]
"crow.speed" = 0
"dog.speed" = 0

[expect]
outcome = "playing"
score = 400
'''


@pytest.fixture
def scenario(tmp_path):
    def write(text=EXAMPLE, encoding="utf-8"):
        path = tmp_path / "試し 1.toml"
        path.write_bytes(text.encode(encoding))
        return path

    return write


def test_stage_prints_a_line_for_each_seed(nyango):
    records = nyango("stage", "--stage", 3, "--seed", 7, "--count", 3, "--json").records
    assert [(record["stage"], record["seed"]) for record in records] == [(3, 7), (3, 8), (3, 9)]
    assert list(records[0]) == ["stage", "seed", "board", "route", "three_route"]
    assert list(records[0]["route"][0]) == ["at", "dir"]
    assert records[1] == nyango("stage", "--stage", 3, "--seed", 8, "--json").records[0]
    assert "\n".join(records[0]["board"]) in nyango("stage", "--stage", 3, "--seed", 7).out


@pytest.mark.parametrize("mechanic", Catalogue().mechanics)
def test_each_mechanic_switches_off_and_on_alone(nyango, mechanic):
    assert nyango("stage", "--seed", 1, "--disable", mechanic.upper()).status == 0
    assert nyango("stage", "--seed", 1, "--disable", "all", "--enable", mechanic).status == 0


def test_switches_and_settings_change_the_board_for_that_command_alone(nyango):
    def letters(*args):
        return "".join(
            nyango("stage", "--stage", 2, "--seed", 1, "--json", *args).records[0]["board"]
        )

    assert not set("Tdo") & set(letters("--disable", "tree, dog", "--disable", "yarn"))
    assert letters("--set", "crow.count=2").count("c") == 2
    assert letters().count("c") == 6


def test_what_drops_out_is_named_and_so_is_a_run_that_cannot_be_won(nyango):
    done = nyango("stage", "--json", "--disable", "yarn")
    assert "align is off too, because it needs yarn" in done.err
    assert "churu is off too" in done.err
    assert "no way" not in done.err
    assert len(done.records) == 1
    assert "no way to clear" in nyango("stage", "--disable", "align,wipeout").err
    assert "クリアする方法" in nyango("stage", "--disable", "yarn,nail", "--lang", "ja").err


@pytest.mark.parametrize(
    ("args", "advice"),
    [
        (["--disable", "yran"], "did you mean 'yarn'"),
        (["--enable", "tree", "--disable", "tree"], "both enabled and disabled"),
        (["--set", "dog.hpp=3"], "did you mean 'dog.hp'"),
        (["--set", "dgo.hp=3"], "did you mean 'dog.hp'"),
        (["--set", "dog.hp=2.5"], "a whole number from 1 to 99"),
        (["--set", "dog.hp=0"], "from 1 to 99"),
        (["--set", "nail.drop_rate=lots"], "a number from 0 to 1"),
        (["--set", "crow.speed=nan"], "a number from 0 to 30"),
        (["--set", "dog.hp"], "ID.KEY=VALUE"),
        (["--set", "crow.count=500"], "cannot meet the guarantee"),
        (["--stage", "6"], "from 1 to 5"),
        (["--stage", "0"], "from 1 to"),
        (["--seed", "x"], "whole number"),
        (["--mode", "twon"], "did you mean 'town'"),
        (["--lang", "fr"], "en, ja"),
        (["--mods-dir", "no/such/folder"], "does not exist"),
    ],
)
def test_bad_options_are_refused_with_a_remedy(nyango, args, advice):
    done = nyango("stage", "--json", *args)
    assert (done.status, done.out) == (2, "")
    assert advice in done.err


def test_a_bad_setting_is_put_down_to_its_own_option(nyango):
    assert nyango("bot", "--set", "dog.hp=x").err.startswith("nyango: --set: dog.hp must be")


def test_a_users_text_cannot_steer_the_terminal(nyango, scenario):
    path = scenario(EXAMPLE.replace("outcome", '"\\u001b[2J"'))
    assert "\x1b" not in nyango("sim", path).err + nyango("stage", "--mods-dir", "\x1b[2J").err


def test_sim_prints_the_final_state(nyango, scenario):
    done = nyango("sim", scenario(), "--json")
    assert done.status == 0
    assert done.records == [
        {
            "outcome": "playing",
            "lives": 3,
            "score": 400,
            "cat": [1, 1],
            "board": ["########", "#P....o#", "#.....d#", "########"],
            "enemies": [{"kind": "dog", "at": [6, 2], "hp": 2, "stunned": False}],
            "status": [],
            "counters": {},
        }
    ]


def test_the_command_line_comes_after_the_scenario_and_a_failure_exits_1(nyango, scenario):
    done = nyango("sim", scenario(), "--json", "--set", "crow.points=7")
    assert (done.status, done.records[0]["score"]) == (1, 7)
    assert "試し 1.toml:16: expected score = 400, got 7" in done.err


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + EXAMPLE.replace("\n", "\r\n"),
        EXAMPLE.replace("\n#", "\n    #").replace('\n"""', '  \n\n"""'),
        EXAMPLE.replace("push right", " Push  RIGHT").replace("fishbone", "Fishbone"),
        EXAMPLE.replace('"crow.speed"', "crow.speed"),
    ],
)
def test_a_scenario_reads_the_same_however_it_was_typed(nyango, scenario, text):
    assert nyango("sim", scenario(text), "--json") == nyango("sim", scenario(), "--json")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("#.....d#", "#.. ..d#", ":4: the space at [3, 2] is inside the board"),
        ("#.....d#", "#..?..d#", ":4: unknown glyph '?' at [3, 2]"),
        ("#Po", "#.o", "exactly one cat"),
        ("push right", "psuh right", ":7: unknown step 'psuh'; did you mean 'push'"),
        ("push right", "push east", ":7: unknown direction 'east'"),
        ("wait 1000", "wait", ":7: write the step 'wait' as `wait MS`"),
        ("wait 1000", "wait 999999999", "an hour of game time at most"),
        ("script", "scrip", ":7: unknown key 'scrip'; did you mean 'script'"),
        ("score =", "scor =", ":16: unknown result 'scor'"),
        ('"dog.speed" = 0', '"dog.speed" = "0"', ":12: dog.speed must be a number"),
        ("score = 400", "score =\u3000400", ":16: found a full-width space"),
    ],
)
def test_a_bad_scenario_names_its_line_and_the_others_still_run(
    nyango, scenario, tmp_path, old, new, message
):
    (tmp_path / "good.toml").write_text(EXAMPLE)
    done = nyango("sim", scenario(EXAMPLE.replace(old, new)), tmp_path / "good.toml", "--json")
    assert (done.status, len(done.records)) == (2, 1)
    assert message in done.err


def test_stage_draws_what_the_player_sees_with_no_display(tmp_path):
    require(sys.platform != "linux" or ctypes.util.find_library("EGL"), "libEGL is not installed")
    environment = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    pictures = []
    for stage in (1, 5):
        path = tmp_path / f"{stage}.png"
        command = [sys.executable, "-m", "nyango", "stage", "--stage", str(stage), "--png", path]
        assert (
            subprocess.run(command, env=environment, capture_output=True, check=True).stderr == b""
        )
        with Image.open(path) as picture:
            pictures.append(picture.convert("RGB"))
    for picture in pictures:
        assert picture.size == (1080, 1920)
        assert (255, 127, 163) in [
            colour for _, colour in picture.crop((92, 512, 988, 1408)).getcolors(9999)
        ]
    assert pictures[0].getpixel((540, 200)) != pictures[1].getpixel((540, 200))
