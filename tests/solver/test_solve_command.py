"""`nyango solve`, and the part of `mods check` that proves drawn stages."""

import pytest
from mod_files import add_mod, write

LINE = "#########\n#Po..oo.#\n#########\n"
SEALED = "#########\n#Po...o.#\n#########\n#.....c.#\n#########\n"
OPEN = "#######\n#Po...#\n#...c.#\n#######\n"
SLEEPER = '[[enemy]]\nid = "snorer"\nglyph = "y"\nbehaviour = "stand"\nsprite = "crow"\n'


def stages(*boards):
    return "".join(f'[[stage]]\nboard = """\n{board}"""\n' for board in boards)


def test_a_text_board(nyango, tmp_path):
    path = write(tmp_path, {"room.txt": LINE}) / "room.txt"
    done = nyango("solve", path, "--json")
    [record] = done.records
    assert (done.status, record["verdict"], record["pushes"]) == (0, "solved", 1)
    assert record["route"] == [{"at": [2, 1], "dir": "right"}]
    assert "The fewest pushes: 1.\n   1. [2, 1] right" in nyango("solve", path).out
    assert "最短1手" in nyango("solve", path, "--lang", "ja").out
    done = nyango("solve", path, "--json", "--disable", "align")
    assert (done.status, done.records[0]["verdict"]) == (1, "impossible")


def test_a_scenario_brings_its_settings_and_its_script_is_not_played(nyango, tmp_path):
    text = 'board = """\n######\n#Po.d#\n######\n"""\nscript = ["push right"]\nset."dog.speed" = 0'
    path = write(tmp_path, {"room.toml": text}) / "room.toml"
    assert nyango("solve", path, "--json").records[0]["pushes"] == 2
    assert nyango("solve", path, "--json", "--set", "dog.hp=4").records[0]["pushes"] == 4


def test_each_drawn_stage_of_a_campaign(nyango, tmp_path):
    write(tmp_path, {"trip.toml": stages(LINE) + "[[stage]]\n" + stages(SEALED, OPEN)})
    done = nyango("solve", tmp_path / "trip.toml", "--json")
    verdicts = [(record["stage"], record["verdict"]) for record in done.records]
    assert (done.status, verdicts) == (1, [(1, "solved"), (3, "impossible"), (4, "unknown")])
    assert nyango("solve", tmp_path / "trip.toml", "--stage", 1).status == 0


@pytest.mark.parametrize("name", ["", "mod.toml", "campaigns/trip.toml"])
def test_a_campaign_in_a_mod_has_its_pieces(nyango, tmp_path, name):
    files = {"campaigns/trip.toml": stages("######\n#Po.y#\n######\n")}
    done = nyango("solve", add_mod(tmp_path, "trip", SLEEPER, files=files) / name, "--json")
    assert (done.status, [record["pushes"] for record in done.records]) == (0, [1])


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("room.txt", "####\n#P?#\n####", "room.txt:2: unknown glyph"),
        ("room.txt", "", "the board is empty"),
        ("room.txt", b"\xff\xfe#", "is not UTF-8"),
        ("room.toml", "[[stage]]\n", "has no drawn board"),
        ("room.toml", "board = ", "room.toml:1"),
        ("room.toml", stages(LINE) + '[[rule]]\nwhen = "push"\nthen.points = 1', "only a mod"),
        ("other.txt", "", "cannot be read"),
    ],
)
def test_bad_input(nyango, tmp_path, name, content, message):
    done = nyango("solve", write(tmp_path, {name: content}) / name.replace("other", "room"))
    assert done.status == 2 and message in done.err


@pytest.mark.parametrize(
    ("board", "status", "line"),
    [
        (SEALED, 1, "trip.toml:3: stage 1 of trip cannot be cleared"),
        (OPEN, 0, "trip.toml:3: stage 1 of trip is not proved clearable"),
        (LINE, 0, None),
    ],
)
def test_check_fails_the_impossible_and_warns_of_the_unknown(nyango, home, board, status, line):
    names = dict.fromkeys(["text/en.toml", "text/ja.toml"], 'mode.trip = "Trip"')
    folder = add_mod(home, "trip", files={"campaigns/trip.toml": stages(board), **names})
    done = nyango("mods", "check", folder, "--runs", 0)
    assert done.status == status
    assert line in done.out if line else "stage 1 of trip" not in done.out
