import pytest
from desk import MANIFEST, Desk, paying

TAKER = """
    from nyango import hookimpl

    @hookimpl
    def on_push(world, cell):
        return world.tiles[cell].id == "tree" or None

    @hookimpl(wrapper=True)
    def hud():
        return (yield)
"""


def latest(desk, hook):
    return next((call for call in desk.screen.inspector.calls() if call.hook == hook), None)


def test_it_pauses_steps_and_rewinds(tmp_path):
    desk = Desk(tmp_path)
    desk.break_sand()
    ticks, state = desk.session.ticks, desk.session.full_hash()
    desk.press("F1")
    desk.wait(500)
    assert desk.session.ticks == ticks
    assert f"Tick {ticks}" in desk.reads()
    for key, tick in (("F3", ticks - 1), ("F2", ticks - 61), ("F2", 0), ("F4", 1), ("F5", 61)):
        desk.press(key)
        assert (desk.session.ticks, desk.score) == (tick, 10 * (tick > 20))
    desk.press(*["F4"] * (ticks - 61))
    assert desk.session.full_hash() == state


def test_play_goes_on_from_where_it_was_rewound_to(tmp_path):
    desk = Desk(tmp_path)
    desk.break_sand()
    desk.press("F2", "F2", "ESCAPE")
    desk.wait(2000)
    assert (desk.session.ticks, desk.score) == (121, 0)


def test_a_held_key_repeats_and_steps_take_the_players_input(tmp_path):
    desk = Desk(tmp_path)
    desk.press("F1", "RIGHT", "SPACE")
    ticks = desk.session.ticks
    desk.game.press("keyboard", "F4")
    desk.wait(1000)
    desk.game.release("keyboard", "F4")
    assert ticks + 5 < desk.session.ticks < ticks + 15
    desk.press("F5")
    state = desk.session.full_hash()
    desk.press("F3", "F4")
    assert (desk.score, desk.session.full_hash()) == (10, state)
    desk.press("F1")
    assert desk.score == 10


def test_it_shows_who_took_each_hook(tmp_path):
    desk = Desk(tmp_path, plugin=TAKER)
    desk.break_sand()
    desk.press("F1")
    answers = latest(desk, "on_push").answers
    assert [name for name, took in answers.items() if took] == ["sand"]
    assert answers["mine"] is False
    assert latest(desk, "on_tile_break").answers["nail"]
    assert latest(desk, "hud").ticks_ago is None
    assert latest(desk, "hud").answers["mine"]
    assert "on_push\nsand\n" in desk.reads()

    desk.press("UP", "SPACE")
    while latest(desk, "on_push").ticks_ago:
        desk.press("F4")
        assert desk.session.ticks < 100
    assert latest(desk, "on_push").answers == {"mine": True}
    desk.press("F2", "F2")
    assert latest(desk, "on_push") is None


def test_leaving_the_window_holds_the_board_in_view_for_the_edit(tmp_path):
    desk = Desk(tmp_path, plugin=paying(5))
    desk.break_sand()
    ticks = desk.session.ticks
    desk.game.lose_focus()
    desk.wait(500)
    desk.save("plugin.py", paying(7))
    assert (desk.on, desk.session.ticks, desk.score) == ("DevPlayScreen", ticks, 17)
    assert "on_push" not in desk.reads()
    desk.press("F6")
    assert "on_push" in desk.reads()
    assert "hud" not in desk.reads()
    desk.press("F6")
    assert "hud" in desk.reads()
    desk.press("F6")
    assert "hud" not in desk.reads() and "No hooks" not in desk.reads()


@pytest.mark.parametrize("wide", [False, True])
@pytest.mark.parametrize("language", ["en", "ja"])
def test_its_text_fits(tmp_path, language, wide):
    desk = Desk(tmp_path, "--lang", language, wide=wide, plugin=paying(5))
    faults = desk.text_faults()
    desk.break_sand()
    desk.press("F1")
    faults += desk.text_faults()
    desk.save("mod.toml", MANIFEST + '[[rule]]\nwhen = "tile_break"\nthen = { clear = "wipeout" }')
    faults += desk.text_faults()
    desk.save("plugin.py", "raise ValueError('long ' * 500)")
    assert desk.error
    assert faults + desk.text_faults() == []
