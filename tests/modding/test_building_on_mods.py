"""Importing what another mod exports, and implementing its hooks."""

import pytest
from mod_files import add_mod
from scenario_runs import scenario_with, verified_run

RALLY = "#Po..r.#\n#c######"
ON_SHOVE = '@hookimpl\ndef raccoon_shove(world): world.award(7, "bonus")\n'


def test_a_required_mods_exports_can_be_imported_and_stay_its_own(home):
    code = f"from nyango_mods.raccoon import RACCOON\n{ON_SHOVE}"
    add_mod(home, "fan", code=code, requires=["raccoon"])
    play = scenario_with("fan", RALLY, set={"raccoon.speed": 0})
    assert play.play("push right", "wait 1200")["score"] == 7
    assert play.rules.exports("raccoon").RACCOON in play.rules.declared
    assert play.rules.exports("raccoon").RACCOON not in play.rules.plugins["fan"].declarations


def test_a_name_that_is_not_exported_is_refused_with_the_remedy(nyango, home):
    add_mod(home, "nosy", code="from nyango_mods.raccoon import Mischief", requires=["raccoon"])
    outcome = nyango("stage", "--enable", "nosy")
    assert "plugin.py:2: ImportError" in outcome.err
    assert "lists in `__all__`: RACCOON, Settings" in outcome.err


@pytest.mark.parametrize(("mods", "score"), [("fan,raccoon", 7), ("fan", 0)])
def test_an_optional_mods_hook_is_called_while_that_mod_is_on(home, mods, score):
    add_mod(home, "fan", code=ON_SHOVE, optional=["raccoon"])
    board, still = (RALLY, {"raccoon.speed": 0}) if score else (RALLY.replace("r", "."), {})
    play = scenario_with(mods, board, set=still)
    assert play.play("push right", "wait 1200")["score"] == score
    assert bool(play.rules.exports("raccoon")) == bool(score)


@pytest.mark.parametrize(
    ("hook", "mods", "meant"),
    [("on_tile_brake", "fan", "on_tile_break"), ("racoon_shove", "fan,raccoon", "raccoon_shove")],
)
def test_a_misspelt_hook_is_still_caught(nyango, home, hook, mods, meant):
    add_mod(home, "fan", code=f"@hookimpl\ndef {hook}(world): ...", optional=["raccoon"])
    assert f"did you mean {meant!r}" in nyango("stage", "--enable", mods).err


def test_a_new_kind_of_hanabi_result_is_dealt_scored_and_replayed(nyango, home):
    code = """
        from nyango_mods.hanabi import FirstCard, Result

        PRIZE = Result("prize", cost=2, most=3)
        CARD = FirstCard("prized", "red", "always", "prize")

        @hookimpl
        def hanabi_result(night, result, amount):
            if result is PRIZE:
                night.award(10**9 * amount, "bonus")
    """
    add_mod(home, "prize", code=code, requires=["hanabi"])
    play = scenario_with("prize", mode="hanabi")
    assert play.rules.exports("hanabi").Result("more", cost=1, most=2).stacks
    only_nights = ("--mode", "hanabi", "--skill", "novice", "--set", "hanabi.hand=5")
    add_mod(home, "stop", code=STOP_AFTER_ONE, requires=["prize"])
    assert verified_run(nyango, home, "prize,stop", *only_nights)["score"] > 10**9


STOP_AFTER_ONE = """
    @hookimpl
    def hanabi_twist(night):
        if night.number > 1:
            night.outcome = "lost"
"""


@pytest.mark.parametrize(
    ("code", "says"),
    [
        ("def later():\n  from nyango_mods import raccoon", "plugin.py:3: it imports raccoon"),
        (ON_SHOVE, "raccoon_shove cannot be checked without its mod; add --enable raccoon"),
        ("def add(run): run.stored(int).count += 1", "plugin.py:2: `stored` gives a copy"),
    ],
)
def test_check_names_what_would_fail_later_or_in_silence(nyango, home, code, says):
    folder = add_mod(home, "fan", code=code, optional=["raccoon"])
    assert says in nyango("mods", "check", folder, "--runs", 1, "--stage", 1).out


def test_check_names_a_misspelt_optional_mod(nyango, home):
    outcome = nyango("mods", "check", add_mod(home, "fan", optional=["racoon"]), "--runs", 0)
    assert "no mod 'racoon' is installed (did you mean 'raccoon'?)" in outcome.out
