"""The grid's questions about masks, beside the same questions about sets of cells."""

import random

import pytest

from nyango import DIRECTIONS, Grid, in_sight, lined_up


def scattered(seed):
    chance = random.Random(seed)
    grid = Grid(chance.randint(1, 12), chance.randint(1, 12))
    share = chance.random()
    return grid, {cell for cell in grid.cells if chance.random() < share}, chance.choice(grid.cells)


@pytest.mark.parametrize("seed", range(40))
def test_masks_agree_with_sets_of_cells(seed):
    grid, cells, start = scattered(seed)
    bits, bit = grid.mask(cells), grid.bit[start]
    walked = [start]
    for cell in walked:
        walked += [c for c in grid.exits[cell].values() if c in cells and c not in walked]
    assert grid.flood(bit, bits) == grid.mask(walked)
    assert grid.cell_at(bit) == start

    for count in range(1, 5):
        assert grid.near(bit, count) == grid.mask(
            c for c in grid.cells if c.distance(start) <= count
        )
        square = grid.mask(c for c in grid.cells if c.within(count, start))
        assert grid.square(start, count) == square
        rows = [[c.step(way, n) for n in range(count)] for c in cells for way in DIRECTIONS[1::2]]
        assert lined_up(grid, bits, count) == grid.mask(r[0] for r in rows if cells.issuperset(r))

    seen = []
    for way in DIRECTIONS:
        cell = start
        while (cell := cell.step(way)) in grid.bit:
            seen.append(cell)
            if cell not in cells:
                break
    assert in_sight(grid, bit, bits) == grid.mask(seen)
