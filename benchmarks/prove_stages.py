"""Generates many stages, checks each with the tests' independent checker, and times the generator.

python benchmarks/prove_stages.py --seeds 10000
"""

import argparse
import math
import runpy
import statistics
import sys
import time
from pathlib import Path

from nyango import Campaign, Run
from nyango.engine.files.errors import BadInput
from nyango.engine.grid.campaign import lay_out
from nyango.engine.modding.loading.catalogue import Catalogue

CHECKER = runpy.run_path(str(Path(__file__).parents[1] / "tests/support/stage_checker.py"))


def prove(stage: int, seeds: int) -> int:
    """Prints each failure and a row of figures, and gives the number of failures."""
    rules = Catalogue().rules({})
    campaign = rules.find(Campaign, "town")
    times, pushes, failures = [], [], 0
    for seed in range(seeds):
        run = Run(rules=rules, seed=seed, stage=stage)
        began = time.process_time()
        try:
            layout = lay_out(run, campaign.setup(run))
        except BadInput as error:
            times.append(time.process_time() - began)
            broken = [str(error)]
        else:
            times.append(time.process_time() - began)
            pushes.append(len(layout.routes["route"]))
            row = CHECKER["TABLE"][stage]
            broken = CHECKER["broken_guarantees"](layout.rows(), row, **layout.routes)
        if broken:
            failures += 1
            print(f"stage {stage}, seed {seed}: {', '.join(broken)}", file=sys.stderr)
    times.sort()
    figures = statistics.median(times), times[math.ceil(0.99 * seeds) - 1], times[-1]
    route = f"{statistics.median(pushes):g} ({min(pushes)}–{max(pushes)})" if pushes else ""
    cells = [stage, seeds, failures, *(f"{1000 * figure:.1f}" for figure in figures), route]
    print("|", " | ".join(map(str, cells)), "|", flush=True)
    return failures


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=1000, help="how many for each stage")
    seeds = parser.parse_args().seeds
    if seeds < 1:
        parser.error("--seeds must be at least 1")
    print("| Stage | Seeds | Failures | Median ms | p99 ms | Slowest ms | Route: median (range) |")
    print("|---|---|---|---|---|---|---|")
    return 1 if sum(prove(stage, seeds) for stage in CHECKER["TABLE"]) else 0


if __name__ == "__main__":
    sys.exit(main())
