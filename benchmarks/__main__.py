"""`python -m benchmarks [NAME...]`: every comparison by default. The soaks must be named."""

import importlib
import sys

from benchmarks.harness import clean_room

USUAL = (
    "frame",
    "launch",
    "ticks",
    "generation",
    "balance_speed",
    "solving",
    "sparks",
    "idle",
    "scenes",
    "hitches",
    "editing",
    "reloading",
    "records",
    "screens",
    "checking",
    "scaling",
)

with clean_room():
    for name in sys.argv[1:] or USUAL:
        print(f"\n{name}", flush=True)
        importlib.import_module(f"benchmarks.{name}").main()
