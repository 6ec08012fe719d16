"""Random streams that give the same numbers on every system and Python version."""

import os
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

import attrs

T = TypeVar("T")
MAX_SEED = (1 << 63) - 1
_MASK = (1 << 64) - 1


def fresh_seed() -> int:
    """Returns a seed for a new run, short enough for a share code."""
    return int.from_bytes(os.urandom(3))


def derive_seed(*names: object) -> int:
    """Returns a seed that depends on each of `names`, and on nothing else."""
    text = "\0".join(map(str, names))
    return int.from_bytes(blake2b(text.encode(), digest_size=8).digest())


@attrs.define
class Random:
    """A 64-bit linear congruential stream, read from its high bits.

    Python promises a stable sequence for `random.random` alone, and its state is too large to
    hash every few seconds.
    """

    position: int

    def below(self, count: int) -> int:
        """Returns a whole number from 0 to `count` - 1."""
        self.position = position = (self.position * 6364136223846793005 + 1) & _MASK
        return position * count >> 64

    def between(self, least: int, most: int) -> int:
        """Returns a whole number from `least` to `most`, both included."""
        return least + self.below(most - least + 1)

    def fraction(self) -> float:
        """Returns a number that is at least 0 and less than 1."""
        return self.below(1 << 53) / (1 << 53)

    def chance(self, probability: float) -> bool:
        return self.fraction() < probability

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def shuffled(self, options: Iterable[T]) -> list[T]:
        result = list(options)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result
