"""How often things drop, over many seeds."""

from collections import Counter

import pytest
from playing import LOOT, STILL, items, start

RATES = {
    "fishbone.drop_rate": 0.25,
    "milk.drop_rate": 0.06,
    "matatabi.drop_rate": 0.10,
    "koban.drop_rate": 0.05,
    "koban.heavy_drop_rate": 0.25,
}
SEEDS, ROW = 20, 100


def about(rate, draws=SEEDS * ROW):
    """Within four standard deviations."""
    return pytest.approx(rate, abs=4 * (rate * (1 - rate) / draws) ** 0.5)


def loot(glyph, changes, seeds=SEEDS, **keys):
    """The share of a row of enemies that drops each item, when one ball defeats them all."""
    found = Counter()
    for seed in range(seeds):
        game = start(
            "Po" + glyph * ROW + " " + "." * (ROW + 2),
            STILL | {"dog.hp": 1} | changes,
            seed=seed,
            **keys,
        )
        assert game.play("push right", "wait 7000")["outcome"] == "cleared"
        found.update(items(game.world))
    return {item: count / (seeds * ROW) for item, count in found.items()}


@pytest.mark.parametrize(("glyph", "koban"), [("c", 0.05), ("d", 0.25)])
def test_each_item_drops_at_its_rate(glyph, koban):
    expected = {"fishbone": 0.25, "milk": 0.06, "matatabi": 0.10, "koban": koban}
    assert loot(glyph, RATES) == {item: about(rate) for item, rate in expected.items()}


def test_switching_items_off_leaves_the_rate_of_the_rest():
    found = loot("c", RATES, seeds=8, disable=["fishbone", "koban"])
    assert found == {"milk": about(0.06, 800), "matatabi": about(0.10, 800)}


def test_an_enemy_drops_one_item_at_most():
    found = loot("c", dict.fromkeys(RATES, 1), seeds=1)
    assert set(found) == set(LOOT)
    assert sum(found.values()) == pytest.approx(1)


@pytest.mark.parametrize(
    ("open_rows", "changes", "expected"),
    [
        (10, {}, 0.20),
        (10, {"nail.drop_rate": 0.9}, 0.14 / 0.5),
        (90, {}, 0.14 / 0.9),
        (90, {"nail.drop_cap": 1}, 0.20),
    ],
)
def test_the_rate_of_nails_is_clipped_by_the_open_rate(open_rows, changes, expected):
    rows = ["s" * 40] * 10 + ["." * 40] * (open_rows - 1) + ["P" + "." * 39]
    nails = 0
    for seed in range(12):
        world = start(" ".join(rows), changes, seed=seed).world
        for cell in list(world.grid.cells_of(world.mask("diggable"))):
            world.break_tile(cell, world.cat)
            world.deliver()
        nails += len(world.items)
    assert nails / 4800 == about(expected, 4800)
