"""What a mod can add to the generator."""

import re

import pytest
from mod_files import add_mod
from stage_checker import TABLE, broken_guarantees

from nyango import CAT, Campaign, Enemy, Guarantee, Phase, Rules, Run, Step, Tile, setting, settings
from nyango.engine.core.plugin import Plugin
from nyango.engine.files.errors import BadInput
from nyango.engine.grid.campaign import lay_out
from nyango.engine.modding.built_in import built_in_plugins


def generated_with(*declarations, stage=2, seed=0, holders=()):
    mod = Plugin("mod", "code", declarations=declarations, settings=holders)
    run = Run(rules=Rules([*built_in_plugins(), mod]), seed=seed, stage=stage)
    return lay_out(run, run.rules.find(Campaign, "town").setup(run))


def test_scattered_ground_leaves_the_rest_of_the_board_alone():
    ice = Tile("ice", "i")
    text = "".join(generated_with(ice, Step("ice", "items", lambda d: d.scatter(ice, 6))).rows())
    assert text.count("i") == 6
    assert text.replace("i", ".") == "".join(generated_with().rows())


def test_scattered_obstacles_break_no_route():
    rock = Tile("rock", "r", {"solid"})
    for seed in range(10):
        step = Step("rocks", "bodies", lambda draft: draft.scatter(rock, 4))
        layout = generated_with(rock, step, seed=seed)
        assert "".join(layout.rows()).count("r") == 4
        # The checker knows no rocks. As sand they block alike, but would count as piles.
        rows = [row.replace("r", "s") for row in layout.rows()]
        broken = broken_guarantees(rows, TABLE[2], **layout.routes)
        assert set(broken) <= {"Open rate", "Spread", "Narrow run"}


def test_a_new_enemy_needs_no_step():
    @settings
    class Stats:
        count: int = setting(3, "")

    mole = Enemy("mole", glyph="M", tags={"digger"}, stats=Stats)
    layout = generated_with(mole, holders=(Stats,))
    assert "".join(layout.rows()).count("M") == 3
    rows = [row.replace("M", "d") for row in layout.rows()]
    assert not broken_guarantees(rows, TABLE[2]._replace(dogs=4), **layout.routes)


def test_a_guarantee_of_its_own_is_met():
    def has_ball_by_rim(draft):
        return draft.mask("rollable") & draft.near_rim(1)

    for seed in range(10):
        rows = generated_with(Guarantee("By the rim", "bodies", has_ball_by_rim), seed=seed).rows()
        assert "o" in rows[1] + rows[-2] + "".join(row[1] + row[-2] for row in rows)


def test_a_guarantee_that_cannot_be_met_gives_its_advice():
    with pytest.raises(BadInput, match=r"'Never'.*lower mod\.hopes"):
        generated_with(Guarantee("Never", "ground", lambda draft: False, "lower mod.hopes"))


@pytest.mark.parametrize(
    "declared",
    ['Step("ice", "item", print)', 'Guarantee("Ice", "item", bool)', 'Phase("ice", "item")'],
)
def test_a_misspelt_phase_is_refused(home, nyango, declared):
    add_mod(home, "ice", code=f"from nyango import Guarantee, Phase, Step\nICE = {declared}\n")
    done = nyango("stage", "--enable", "ice")
    assert done.status == 2
    assert re.search(r"plugin.py:\d+: unknown phase 'item'; did you mean 'items'", done.err)


def test_a_mod_adds_a_phase_of_its_own():
    seen = []

    def look(draft):
        seen.append((bool(draft.where(CAT)), bool(draft.mask("enemy"))))

    generated_with(Step("look", "early", look), Phase("early", after="bodies"))
    assert set(seen) == {(True, False)}


def test_a_mod_draws_its_own_blueprint():
    def is_street(x, y):
        return y in (1, 2, 7, 8, 13, 14) or x == 7

    def draw(draft):
        inside = draft.grid.cells_of(draft.grid.inside)
        draft.blueprint = draft.grid.mask(cell for cell in inside if is_street(*cell))

    layout = generated_with(Step("stripes", "ground", draw))
    rows, inside = layout.rows(), range(1, 15)
    assert sum((rows[y][x] == "s") == is_street(x, y) for x in inside for y in inside) < 20
    assert not broken_guarantees(rows, TABLE[2], **layout.routes)
