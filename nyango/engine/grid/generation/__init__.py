"""Builds boards from the steps and guarantees that plugins bring."""

from nyango.engine.grid.layout import Layout
from nyango.engine.grid.plan import Setup


def generate(setup: Setup, seed: int) -> Layout:
    raise NotImplementedError
