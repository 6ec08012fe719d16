"""A campaign's difficulties, on the command line and in scenarios."""

import pytest
from levels import LEVELS
from short_runs import DRILL, edit, install

BOARD = 'board = """\n#####\n#P.c#\n#####\n"""\n'
ON = "--enable", "levels", "--mode", "levels"


@pytest.fixture
def campaign(home):
    return install(home, LEVELS) / "campaigns/levels.toml"


@pytest.fixture
def sim(nyango, tmp_path):
    def run(text, *args):
        (file := tmp_path / "scenario.toml").write_text(text, encoding="utf-8")
        return nyango("sim", file, "--json", *args)

    return run


def test_cat_is_the_default_and_the_others_are_easier_and_harder(sim):
    def speed(name):
        text = f'{BOARD}mode = "town"\ndifficulty = "{name}"\n[expect.settings]\n"crow.speed" = 0'
        return float(sim(text).err.split('got {"crow.speed": ')[1].split("}")[0])

    assert speed("kitten") < speed("") == speed("cat") < speed("Tiger")
    assert (
        sim(BOARD).records[0]["lives"]
        == 3
        < sim(BOARD, "--difficulty", "kitten").records[0]["lives"]
    )


def test_the_order_is_row_difficulty_mod_player(campaign, home, sim):
    text = 'enable = ["levels"]\nmode = "levels"\ndifficulty = "kitten"\n'
    install(home, {"mod.toml": 'id = "twice"\nversion = "1"\n[multiply]\n"cat.lives" = 2'})
    asked = [], ["--enable", "twice"], ["--set", "cat.lives=1"], ["--difficulty", "cat"]
    assert [sim(text, *args).records[0]["lives"] for args in asked] == [5, 10, 1, 3]


def test_a_difficulty_switches_off_and_changes_some_stages_only(campaign, sim):
    text = 'enable = ["levels"]\nmode = "levels"\nscript = ["push right", "wait 500"]\n'
    first, second = (sim(f"{text}stage = {n}", "--difficulty", "lion").records[0] for n in (1, 2))
    assert (first["score"], second["score"], "f" in first["board"][1]) == (1950, 2550, False)


def test_a_replay_carries_its_difficulty(campaign, nyango, tmp_path):
    file = tmp_path / "run.replay"
    played = nyango("bot", *ON, "--difficulty", "lion", "--record", file, "--json")
    edit(campaign, '"crow.points" = 3', '"crow.points" = 4')
    assert nyango("replay", file, "--verify", "--json").records == played.records
    assert nyango("replay", file, "--verify", "--difficulty", "kitten").status == 1
    assert nyango("replay", file, "--verify", "--difficulty", "loin").status == 2


@pytest.mark.parametrize("command", ["bot", "stage", "balance", "records", "mods why cat.lives"])
def test_an_unknown_difficulty_is_refused(nyango, command):
    done = nyango(*command.split(), "--difficulty", "tigre")
    assert (done.status, "--difficulty" in done.err, "'tiger'" in done.err) == (2, True, True)


def test_a_scenario_names_the_line_of_an_unknown_difficulty(sim):
    done = sim(f'difficulty = "hard"\n{BOARD}')
    assert (done.status, "scenario.toml:1" in done.err, "kitten" in done.err) == (2, True, True)


def test_a_mode_without_the_difficulty_says_so_and_plays_as_usual(home, nyango):
    install(home, DRILL)
    args = "bot", "--enable", "drill", "--mode", "drill", "--seed", 1, "--json"
    done = nyango(*args, "--difficulty", "kitten")
    assert (done.records, "has no difficulty" in done.err) == (nyango(*args).records, True)


def test_why_names_the_difficulty(campaign, nyango):
    chosen = nyango("mods", "why", "cat.lives", *ON, "--difficulty", "kitten").out
    assert "it is 5" in chosen and "add 2 = 5 (kitten)" in chosen
    assert "The difficulty kitten would change it" in nyango("mods", "why", "cat.lives", *ON).out


def test_balance_compares_two_difficulties(campaign, nyango):
    args = "--stage", 2, "--runs", 2, "--jobs", 1, "--against-difficulty", "lion"
    out = nyango("balance", *ON, *args).out
    assert "1,950" in out and "2,550" in out


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('id = "lion"', 'id = "Kitten"', "two difficulties"),
        ('"cat.lives" = 2', '"cat.life" = 2', "cat.lives"),
        ('disable = ["fishbone"]', 'disable = ["fishbones"]', "'fishbone'"),
        ("stages = [2]", "stages = [0]", "stage numbers"),
        ("rank_scale = 0.5", "rank_scale = nan", "rank_scale"),
        ("S = 9000", "Superb = 9000", "one or two letters"),
        ("S = 9000", 'S = "many"', "many"),
    ],
)
def test_a_wrong_row_is_named_with_its_file(campaign, nyango, old, new, said):
    edit(campaign, old, new)
    done = nyango("stage", *ON)
    assert (done.status, "levels.toml" in done.err, said in done.err) == (2, True, True)
