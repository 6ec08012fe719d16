"""Each of a mode's choices about the screen works alone, and `whole_screen` makes them all."""

import pytest
from driver import Driver
from short_runs import install

CHOICES = {
    "portrait_only",
    "fills_screen",
    "takes_pointer",
    "hides_buttons",
    "hides_hints",
    "hides_grid_help",
}
PLUGIN = """
import attrs
from nyango import Control, Mode, Stage, View

@attrs.define(eq=False, kw_only=True)
class Round(Stage):
    def update(self, command):
        if command.pointer:
            self.add_points(1, "bonus")

    def view(self, now):
        return View((540, 540), [])

class Plain(Mode):
    {attributes}

    def begin(self, run):
        values = run.rules.values(run.stage)
        return Round(rules=run.rules, seed=run.seed, run=run, number=run.stage, values=values)

MODE = Plain("plain")
JUMP = Control("jump", ("J",), ("x",), icon="icon.action", mode="plain")
"""


def choices_seen(home, attributes):
    """Plays a mode with these attributes in a wide window, and returns the choices that show."""
    manifest = 'id = "plain"\nversion = "1.0"\n'
    install(home, {"mod.toml": manifest, "plugin.py": PLUGIN.format(attributes=attributes)})
    driver = Driver("--enable", "plain", wide=True)
    driver.choose("plain")
    driver.choose("title.how_to")
    has_grid_help = bool(driver.labels())
    driver.press("ESCAPE")
    driver.choose("title.play")
    driver.wait(500)
    canvas = driver.game.canvas
    names_keys = "Esc" in driver.reads()
    driver.press("H")
    answers_hint = "menu_deny" in driver.game.audio.played
    driver.click(*canvas.field.centre)
    drawn = driver.sprites()
    seen = {
        "portrait_only": [not canvas.wide],
        "fills_screen": [driver.layers[1].scale * 540 > canvas.field.width + 1],
        "takes_pointer": [driver.session.run.score > 0, "stick.base" not in drawn],
        "hides_buttons": ["pad.big" not in drawn, not names_keys],
        "hides_hints": ["icon.hint" not in drawn, not answers_hint],
        "hides_grid_help": [not has_grid_help],
    }
    assert "icon.pause" in drawn
    assert all(len(set(signs)) == 1 for signs in seen.values()), seen
    return {name for name, signs in seen.items() if signs[0]}


def test_a_mode_makes_no_choice_by_default(home):
    assert choices_seen(home, "") == set()


@pytest.mark.parametrize("choice", sorted(CHOICES))
def test_each_choice_works_alone(home, choice):
    assert choices_seen(home, f"{choice} = True") == {choice}


@pytest.mark.parametrize("attributes", ["whole_screen = True", "whole_screen = property(bool)"])
def test_whole_screen_makes_every_choice(home, attributes):
    assert choices_seen(home, attributes) == CHOICES


@pytest.mark.parametrize("choice", sorted(CHOICES))
def test_one_choice_can_be_taken_out_of_whole_screen(home, choice):
    assert choices_seen(home, f"whole_screen = True; {choice} = False") == CHOICES - {choice}
