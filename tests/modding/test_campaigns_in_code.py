"""Stages that need another mod, and campaigns whose class is in code."""

from driver import Driver
from mod_files import add_mod
from short_runs import install

MANIFEST = 'id = "walk"\nversion = "1.0"\noptional = ["tracks"]\n'
PLAIN = '[[stage]]\nboard = "#Po.c#"\n'
ICY = '[[stage]]\nneeds = ["tracks"]\nboard = "#Po~c#"\n'
CODE = 'from nyango import Campaign\n\nWALK = Campaign("walk")\n'


def first_board(nyango, mods):
    return nyango("stage", "--enable", mods, "--mode", "walk", "--json")


def test_a_stage_is_left_out_while_the_mod_that_it_needs_is_off(home, nyango):
    files = {"mod.toml": MANIFEST, "campaigns/walk.toml": ICY + PLAIN, "plugin.py": CODE}
    install(home, files, "walk")
    assert first_board(nyango, "walk").records[0]["board"] == ["#Po.c#"]
    assert first_board(nyango, "walk,tracks").records[0]["board"] == ["#Po~c#"]


def test_a_campaign_cannot_leave_out_all_its_stages(home, nyango):
    install(home, {"mod.toml": MANIFEST, "campaigns/walk.toml": ICY}, "walk")
    assert "without `needs`" in first_board(nyango, "walk").err


def test_a_campaign_in_code_with_no_stages_needs_its_file(home, nyango):
    install(home, {"mod.toml": MANIFEST, "plugin.py": CODE}, "walk")
    assert "write campaigns/walk.toml" in first_board(nyango, "walk").err


def test_a_campaign_that_goes_on_after_its_win_keeps_the_score_when_given_up(home, nyango):
    code = """
        class Encore(Campaign):
            def is_won(self, run):
                return run.score > 0

        ENCORE = Encore("encore", (StagePlan(board="#Ps.c#"),))
    """
    add_mod(home, "encore", code=code)
    driver = Driver("--enable", "encore", "--set", "crow.speed=0")
    driver.choose("encore")
    driver.choose("title.play")
    driver.wait(2000)
    driver.press("RIGHT", "SPACE")
    driver.wait(1000)
    driver.press("ESCAPE")
    driver.choose("pause.restart")
    assert driver.text_faults() == []
    driver.press("DOWN", "ENTER")
    driver.close()
    [kept] = home.glob("profiles/*/scores/*/*")
    [summary] = nyango("replay", kept, "--verify", "--json", "--enable", "encore").records
    assert (summary["outcome"], summary["score"]) == ("won", 10)
