"""Measures how well a board's shape tells its place, and how far off its lines are.

python benchmarks/places.py --seeds 200 [--set sand.plan=streets]
"""

import argparse
import importlib
import statistics
import sys
from pathlib import Path

from nyango import Campaign, Layout, Position, Rules, Run, find_line
from nyango.engine.grid.campaign import build_world, lay_out
from nyango.engine.modding.loading.catalogue import Catalogue

sys.path.append(str(Path(__file__).parents[1] / "tests/support"))
CHECKER, SHAPES = map(importlib.import_module, ("stage_checker", "place_shapes"))
FIRST_SEED = 100_000


def stage_of(rules: Rules, stage: int, seed: int) -> tuple[Layout, Position]:
    run = Run(rules=rules, seed=seed, stage=stage)
    setup = rules.find(Campaign, "town").setup(run)
    layout = lay_out(run, setup)
    return layout, Position.in_play(build_world(run, setup, layout))


def pushes_to(length: int, layout: Layout, position: Position) -> int:
    return len(next(filter(None, find_line(position, length, list(layout.routes.values())))))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=200, help="how many for each stage")
    parser.add_argument("--set", action="append", default=[], metavar="ID.KEY=VALUE")
    options = parser.parse_args()
    if options.seeds < 1:
        parser.error("--seeds must be at least 1")
    rules = Catalogue().rules({}, options.set)
    # The classifier learns from as many seeds again.
    middle = FIRST_SEED + options.seeds
    known, unknown = (
        {stage: [stage_of(rules, stage, seed) for seed in seeds] for stage in CHECKER.TABLE}
        for seeds in (range(FIRST_SEED, middle), range(middle, middle + options.seeds))
    )
    rates = SHAPES.hit_rates(
        *(
            {stage: [CHECKER.Board(layout.rows()) for layout, _ in each[stage]] for stage in each}
            for each in (known, unknown)
        )
    )
    print("| Stage | Place named | Three within two pushes | Pushes to three | Pushes to four |")
    print("|---|---|---|---|---|")
    for stage, drawn in unknown.items():
        near = statistics.mean(position.line_within(2) for _, position in drawn)
        three, four = (statistics.mean(pushes_to(n, *each) for each in drawn) for n in (3, 4))
        print(
            f"| {stage} | {rates[stage]:.1%} | {near:.1%} | {three:.1f} | {four:.1f} |", flush=True
        )


if __name__ == "__main__":
    main()
