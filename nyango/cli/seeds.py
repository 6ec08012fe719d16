"""The seeds of a command that goes through several."""

from nyango.engine.core.random import MAX_SEED
from nyango.engine.files.errors import BadInput, Origin
from nyango.engine.files.messages import tr


def seeds_from(first: int, count: int) -> range:
    """Returns `count` consecutive seeds, each of which `--seed` must accept."""
    if first + count - 1 > MAX_SEED:
        message = tr(
            "{count} seeds from it would pass the largest, {most_seed}; give a smaller one",
            count=count,
            most_seed=MAX_SEED,
        )
        raise BadInput(message, Origin("--seed"))
    return range(first, first + count)
