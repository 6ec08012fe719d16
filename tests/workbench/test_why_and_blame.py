"""`nyango mods why` and `blame`."""

import pytest
from driver import Driver
from mod_files import TOUGH, add_mod
from mod_making import png, says, write_mod

SHORT_RUN = ("--seed", 1, "--set", "clock.limit_ms=4000")


def milk(scale):
    return png(160 * scale, 22 * scale)


def on_stages(stages, hp):
    return f'[[on_stages]]\nstages = {stages}\nset = {{ "dog.hp" = {hp} }}'


def test_a_setting_is_traced_from_its_default_through_each_change(nyango, home):
    write_mod(home / "mods", "alpha", '[set]\n"dog.hp" = 3')
    write_mod(home / "mods", "beta", '\n#\n[multiply]\n"dog.hp" = 2')
    write_mod(home / "mods", "idle", '[add]\n"dog.hp" = 1')
    nyango("mods", "enable", "alpha")
    outcome = nyango("mods", "why", "Dog.HP", "--enable", "beta")
    steps = [line.split() for line in outcome.out.replace("\\", "/").splitlines() if line[0] == " "]
    assert steps[0][0] == "default" and "plugins/dog.py:" in steps[0][-1]
    assert steps[-2][:3] == ["set", "3", "alpha"] and steps[-2][-1].endswith("alpha/mod.toml:4")
    assert steps[-1][:5] == ["multiply", "2", "=", "6", "beta"]
    assert steps[-1][-1].endswith("beta/mod.toml:5")
    assert says(outcome, "it is 6") and says(outcome, "idle would change it", "mod.toml:4", "off")
    assert outcome.status == 0 and "conflict" not in outcome.out


def test_a_stages_row_and_the_command_line_are_steps_too(nyango):
    outcome = nyango("mods", "why", "crow.count", "--stage", 1, "--set", "crow.count=9")
    assert says(outcome, "set", "town.toml:") and says(outcome, "set 9", "--set")
    assert says(outcome, "On stage 1 of town it is 9")


@pytest.mark.parametrize(("stages", "clash"), [([2, 3], "stage 2;"), ([3, 4], None)])
def test_two_mods_conflict_only_on_a_stage_that_they_share(nyango, home, stages, clash):
    alpha = write_mod(home / "mods", "alpha", on_stages([1, 2], 3))
    write_mod(home / "mods", "beta", on_stages(stages, 4))
    why = nyango("mods", "why", "dog.hp", "--enable", "alpha,beta")
    check = nyango("mods", "check", alpha, "--runs", 0, "--enable", "beta")
    for outcome in (why, check):
        assert ("conflict:" in outcome.out) == bool(clash)
        assert not clash or says(
            outcome, "alpha/mod.toml:5", "beta/mod.toml:5", clash, "beta loads"
        )


@pytest.mark.parametrize("key", ["milk", "sprites/milk", "sprites/Milk.png"])
def test_an_asset_is_traced(nyango, home, key):
    for scale, name in enumerate(("alpha", "beta"), 1):
        write_mod(home / "mods", name, files={"sprites/milk.png": milk(scale)})
    outcome = nyango("mods", "why", key, "--enable", "alpha,beta")
    assert says(outcome, "default", "assets/sprites/milk.png")
    assert says(outcome, "replaced", "alpha/sprites/milk.png")
    assert says(outcome, "conflict:", "alpha", "beta", "sprites/milk")


def test_assets_on_different_stages_do_not_conflict(nyango, home):
    for stage, name in enumerate(("alpha", "beta"), 1):
        part = f'[[on_stages]]\nstages = [{stage}]\nassets = "own"'
        write_mod(home / "mods", name, part, files={"own/sprites/milk.png": milk(stage)})
    outcome = nyango("mods", "why", "sprites/milk", "--enable", "alpha,beta")
    assert says(outcome, "replaced on stage 2", "beta") and "conflict:" not in outcome.out


def test_a_colour_and_a_line_of_text_are_traced(nyango, home):
    files = {"palette.toml": '#\norange = "#123456"', "text/en.toml": '[score]\nsand = "Grit"'}
    write_mod(home / "mods", "alpha", files=files)
    assert says(nyango("mods", "why", "orange", "--theme", "alpha"), "#123456", "palette.toml:2")
    assert says(nyango("mods", "why", "score.sand", "--theme", "alpha"), "Grit", "en.toml:2")


def test_an_unknown_key_gets_the_nearest(nyango):
    outcome = nyango("mods", "why", "dog.hpp")
    assert outcome.status == 2 and "'dog.hp'" in outcome.err
    assert "--enable raccoon" in nyango("mods", "why", "raccoon.speed").err


@pytest.fixture
def recorded(nyango, home, tmp_path):
    """Records a run of the bot's with these mods and three bystanders, and blames it."""

    def run(*args, **mods):
        for name in ("aside", "middle", "zebra"):
            mods[name] = {"code": "@hookimpl\ndef on_enter(): ..."}
        for name, mod in mods.items():
            write_mod(home / "mods", name, **mod)
        nyango("mods", "enable", *mods)
        nyango("bot", *SHORT_RUN, *args, "--record", tmp_path / "run.replay")
        return lambda *more: nyango("mods", "blame", tmp_path / "run.replay", *more)

    return run


FRAIL = "@hookimpl\ndef on_enter(world):\n    assert world.tick < 100 or world.cat.hp < 6"


def test_blame_finds_the_mods_that_fail_only_together(recorded):
    more = {"manifest": 'add = { "cat.lives" = 2 }'}
    blame = recorded(frail={"code": FRAIL}, more=more, yet_more=more)
    outcome = blame()
    assert outcome.status == 0 and says(outcome, "On stage 1", "frail/plugin.py:4")
    assert outcome.out.splitlines()[-1].endswith(": frail, more, yet_more")
    assert blame("--json").records[0]["cleared"] == ["aside", "middle", "zebra"]


def test_blame_keeps_what_the_guilty_mod_requires(recorded):
    frail = {"manifest": 'requires = ["middle"]', "code": "@hookimpl\ndef on_pushed(): 1 / 0"}
    assert recorded(frail=frail)("--json").records[0]["mods"] == ["middle", "frail"]


def test_blame_answers_for_each_fault(recorded):
    early = {"code": "@hookimpl\ndef on_stage_start(): 1 / 0"}
    late = {"code": "@hookimpl\ndef on_enter(world): assert world.tick < 100"}
    outcome = recorded(early=early, late=late)("--json")
    assert [record["mods"] for record in outcome.records] == [["early"], ["late"]]


def test_blame_finds_a_mod_that_spoilt_the_state(recorded):
    spoiler = {"code": "@hookimpl\ndef on_enter(world): world.run.score = 'lots'"}
    assert recorded(spoiler=spoiler)("--json").records[0]["mods"] == ["spoiler"]


def test_blame_passes_over_a_mod_that_only_required_the_faulty_one(nyango, home, tmp_path):
    add_mod(home, "frail", code="@hookimpl\ndef on_enter(): 1 / 0")
    add_mod(home, "child", TOUGH, requires=["frail"])
    nyango("mods", "enable", "frail,child")
    played = nyango("bot", *SHORT_RUN, "--json", "--record", tmp_path / "run.replay")
    assert played.records[0]["dropped"] == ["frail", "child"]
    outcome = nyango("mods", "blame", tmp_path / "run.replay", "--json")
    assert (outcome.status, outcome.err) == (0, "")
    assert [record["mods"] for record in outcome.records] == [["frail"]]


def test_blame_starts_from_the_stage_of_the_fault(recorded):
    skip = """
        @state
        class Skipped:
            stages: int = 0

        @hookimpl
        def on_enter(world):
            world.run.state(Skipped).stages += 1
            world.finish("cleared", "align")
    """
    late = "@hookimpl\ndef on_enter(world): assert world.number < 3"
    verdict = recorded(skip={"code": skip}, late={"code": late})("--json").records[0]
    assert (verdict["stage"], verdict["mods"]) == (3, ["late"])


def test_blame_finds_the_fault_of_a_mod_that_brings_the_mode(recorded):
    files = {"campaigns/own.toml": "[[stage]]"}
    own = {"code": "@hookimpl\ndef on_enter(world): assert world.tick < 100", "files": files}
    assert recorded("--mode", "own", own=own)("--json").records[0]["mods"] == ["own"]


@pytest.mark.parametrize(
    "body", ["assert world.tick < 30", "return 3 if world.tick > 30 else None"]
)
def test_blame_finds_a_fault_in_what_was_drawn(nyango, home, body):
    write_mod(home / "mods", "aside", code="@hookimpl\ndef on_enter(): ...")
    write_mod(home / "mods", "artist", code=f"@hookimpl\ndef draw_over(world): {body}")
    nyango("mods", "enable", "aside", "artist")
    driver = Driver("--seed", 1, "--set", "board.ready_ms=0", "--set", "clock.limit_ms=1500")
    driver.choose("title.play")
    driver.press("SPACE")
    for _ in range(30):
        driver.wait(200)
    driver.close()
    (replay,) = home.rglob("replays/*")
    assert nyango("mods", "blame", replay, "--json").records[0]["mods"] == ["artist"]


def test_blame_says_when_a_fault_has_been_mended(recorded, home):
    blame = recorded(frail={"code": "@hookimpl\ndef on_enter(): 1 / 0"})
    write_mod(home / "mods", "frail", code="@hookimpl\ndef on_enter(): ...")
    outcome = blame()
    assert outcome.status == 1 and says(outcome, "frail does not come again with the copy at")


def test_blame_runs_no_code_that_the_player_has_not_agreed_to(recorded, nyango):
    blame = recorded(frail={"code": "@hookimpl\ndef on_enter(): 1 / 0"})
    nyango("mods", "disable", "frail")
    assert blame().status == 1 and not blame().out
    assert blame("--enable", "frail").status == 0


def test_blame_on_a_sound_run_or_a_broken_file(recorded, tmp_path):
    blame = recorded()
    assert says(blame(), "records no fault")
    (tmp_path / "run.replay").write_text("junk")
    assert blame().status == 2
