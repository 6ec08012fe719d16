"""Stages that need another mod, and campaigns whose class is in code."""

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
