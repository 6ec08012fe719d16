"""`nyango balance`, on the grid and on a mode that has none."""

import pytest
from PIL import Image

from nyango.bot.measuring import Difference, wilson

QUICK = ["--stage", 1, "--runs", 4]
# The stage is cleared on even seeds, and lost on odd ones, when the button is pressed.
COIN_TOSS = """
from nyango import Command, Mode, Stage, setting, settings

@settings
class Settings:
    points: int = setting(10, "For each toss.")
    faulty: bool = setting(False, "Whether the mode fails.")

class Toss(Stage):
    def update(self, command):
        assert not self.settings(Settings).faulty
        if command.pressed and self.tick == 60:
            self.add_points(self.settings(Settings).points, "toss")
            lucky = self.run.seed % 2 == 0 and self.number < 8 and self.run.score
            self.outcome, self.ending = ("cleared", "heads") if lucky else ("lost", "tails")

class Tossing(Mode):
    def begin(self, run):
        values = run.rules.values(run.stage)
        return Toss(rules=run.rules, seed=run.seed, run=run, number=run.stage, values=values)

    def bot(self, skill, goal, seed):
        return lambda stage: Command(pressed=("toss",))

TOSSING = Tossing("toss")
BOTLESS = Mode("botless")
"""


def write_mod(folder, name, code):
    (folder / name).mkdir()
    (folder / name / "mod.toml").write_text(f'id = "{name}"\nname = "A mod"\nversion = "1.0.0"\n')
    (folder / name / "plugin.py").write_text(code)
    return ["--mods-dir", folder, "--enable", name]


@pytest.fixture
def toss(tmp_path):
    return [*write_mod(tmp_path, "toss", COIN_TOSS), "--mode", "toss", "--jobs", 1]


def test_json_has_a_line_for_each_stage(nyango):
    outcome = nyango("balance", "--runs", 2, "--jobs", 1, "--json")
    assert (outcome.status, outcome.err) == (0, "")
    assert [line["stage"] for line in outcome.records] == [1, 2, 3, 4, 5]
    for line in outcome.records:
        assert line["runs"] == 2 == sum(line["wins"].values()) + sum(line["losses"].values())
        assert line["interval"][0] <= line["clear_rate"] <= line["interval"][1]
        assert line["score"] == pytest.approx(sum(line["points"].values()))


def test_workers_give_the_same_figures_mods_and_all(nyango, tmp_path):
    code = (
        "from nyango import hookimpl\n@hookimpl\ndef on_stage_start(world): world.award(7, 'gift')"
    )
    options = ["--stage", 1, "--runs", 6, *write_mod(tmp_path, "gift", code), "--json"]
    options += ["--against-disable", "gift,tree", "--against-set", "crow.count=2"]
    (shared,) = nyango("balance", *options, "--jobs", 2).records
    assert [shared] == nyango("balance", *options, "--jobs", 1).records
    assert shared["points"]["gift"] == 7
    assert "gift" not in shared["against"]["points"]


def test_the_seed_is_fixed_unless_given(nyango):
    default = nyango("balance", *QUICK, "--json").records
    assert nyango("balance", *QUICK, "--json", "--seed", 1).records == default
    assert nyango("balance", *QUICK, "--json", "--seed", 50).records != default


def test_a_whole_run_is_the_one_that_the_bot_command_plays(nyango):
    (line,) = nyango("balance", "--whole-runs", "--runs", 1, "--seed", 9, "--json").records
    (summary,) = nyango("bot", "--seed", 9, "--json").records
    assert (line["score"], line["clear_rate"]) == (summary["score"], summary["outcome"] == "won")
    assert sum(line["points"].values()) == line["score"]


def test_skill_tells_and_deaths_have_causes(nyango):
    def measured(skill):
        options = ["--stage", 4, "--runs", 10, "--skill", skill, "--jobs", 1, "--json"]
        return nyango("balance", *options).records[0]

    lines = [measured(skill) for skill in ("random", "novice", "expert")]
    assert lines[0]["clear_rate"] == 0 < lines[2]["clear_rate"]
    assert lines[0]["score"] < lines[1]["score"] < lines[2]["score"]
    assert lines[0]["losses"] == {"caught": 10}
    assert set(lines[0]["lives_lost"]) <= {"crow", "dog"}
    assert sum(lines[0]["lives_lost"].values()) >= 30


def test_a_comparison_is_printed_and_plotted(nyango, tmp_path):
    file = tmp_path / "plot.png"
    options = ["--against-set", "clock.limit_ms=1000", "--plot", file, "--jobs", 1]
    outcome = nyango("balance", *QUICK, *options)
    assert outcome.status == 0
    assert "Against: clock.limit_ms=1000" in outcome.out
    assert "time 4" in outcome.out
    assert "-100.0" in outcome.out
    with Image.open(file) as image:
        assert {(0x3F, 0x7F, 0xBF), (0xE8, 0x92, 0x3A)} <= {c for _, c in image.getcolors()}


def test_an_endless_mode_with_no_grid(nyango, toss):
    lines = nyango("balance", *toss, "--runs", 10, "--against-set", "toss.points=25", "--json")
    assert [line["stage"] for line in lines.records] == [1, 2, 3, 4, 5]
    line = lines.records[0]
    assert (line["clear_rate"], line["seconds_when_won"], line["score"]) == (0.5, 1, 10)
    assert (line["wins"], line["losses"]) == ({"heads": 5}, {"tails": 5})
    assert line["difference"]["score"] == {"mean": 15, "interval": [15, 15]}
    (whole,) = nyango("balance", *toss, "--runs", 10, "--whole-runs", "--json").records
    assert (whole["lost_on"], whole["score"]) == ({"1": 5, "8": 5}, 45)


def test_a_difference_in_rates_stays_within_what_is_possible(nyango, toss):
    options = [
        "--stage",
        1,
        "--runs",
        2,
        "--set",
        "toss.points=0",
        "--against-set",
        "toss.points=1",
    ]
    (line,) = nyango("balance", *toss, *options, "--json").records
    assert line["difference"]["clear_rate"] == {"mean": 0.5, "interval": [pytest.approx(-0.48), 1]}


def test_a_mode_that_fails_is_named(nyango, toss):
    outcome = nyango("balance", *toss, "--set", "toss.faulty=true", "--jobs", 2)
    assert (outcome.status, outcome.out) == (1, "")
    assert "the mod 'toss' failed" in outcome.err


def test_a_mod_that_fails_is_named_once(nyango, tmp_path):
    code = "from nyango import hookimpl\n@hookimpl\ndef on_defeat(): 1 / 0"
    outcome = nyango("balance", *QUICK, *write_mod(tmp_path, "shaky", code), "--json")
    assert outcome.status == 1
    assert outcome.err.count("the mod 'shaky' failed") == 1
    assert outcome.records[0]["clear_rate"] > 0


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--runs", 0], "from 1 to"),
        (["--stage", 6], "from 1 to 5"),
        (["--against-disable", "tre"], "did you mean 'tree'"),
        (["--against-set", "crow.speed=fast"], "crow.speed must be"),
        (["--plot", "plot.pdf"], "ends in .png"),
        (["--plot", "no/such/folder/plot.png"], "does not exist"),
        (["--set", "crow.count=900", "--runs", 4, "--jobs", 2], "cannot meet the guarantee"),
    ],
)
def test_bad_input_gets_a_message(nyango, options, message):
    outcome = nyango("balance", *options)
    assert (outcome.status, outcome.out) == (2, "")
    assert message in outcome.err


def test_a_mode_with_no_bot_says_so(nyango, toss):
    outcome = nyango("balance", *toss, "--mode", "botless")
    assert outcome.status == 2
    assert "has no bot" in outcome.err


def test_intervals():
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)
    assert Difference.of([1, 1], [2, 4]) == (2, pytest.approx((0.04, 3.96)))
    assert Difference.of([1], [2]) == (1, None)
