"""The seeds of a command that goes through several."""

from nyango.engine.files.errors import BadInput, Origin
from nyango.engine.replay.share_code import MAX_SEED


def seeds_from(first: int, count: int) -> range:
    """Returns `count` consecutive seeds, each of which `--seed` must accept."""
    if first + count - 1 > MAX_SEED:
        message = f"{count} seeds from it would pass the largest, {MAX_SEED}; give a smaller one"
        raise BadInput(message, Origin("--seed"))
    return range(first, first + count)
