"""The hooks that the engine calls directly answer as any other does."""

import pytest
from mod_files import add_mod
from scenario_runs import scenario_with

HALF = "@hookimpl\ndef speed_factor({}):\n    return 0.5\n"
WRAPPER = "@hookimpl(wrapper=True)\ndef speed_factor(actor):\n    return [*(yield), 0.5]\n"


@pytest.mark.parametrize(
    "code", [*map(HALF.format, ("", "world", "actor", "actor, world")), WRAPPER]
)
def test_an_answer_counts_whatever_arguments_it_takes(home, code):
    add_mod(home, "slow", code=code)
    world = scenario_with("slow", "#P.c#").world
    assert world.speed(world.cat) == world.setting("cat.speed") / 2


def test_the_first_taker_has_an_action_and_false_counts_as_an_answer(home):
    thinks = (
        "@hookimpl({})\ndef on_think(enemy, world):\n    world.award({}, 'idea')\n    return {}\n"
    )
    add_mod(home, "early", code=thinks.format("tryfirst=True", 1, None))
    add_mod(home, "taker", code=thinks.format("", 100, False))
    add_mod(home, "late", code=thinks.format("trylast=True", 10_000, True))
    assert scenario_with("early,taker,late", "#P.c#").play("wait 50")["score"] == 101
