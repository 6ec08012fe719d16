"""The little arithmetic that rules may do: sums of products, and comparisons. It runs no code."""

import math
import operator
import re
from collections.abc import Callable, Collection
from typing import NamedTuple

import attrs

from nyango.engine.core.plugin import Declaration
from nyango.engine.core.state import state
from nyango.engine.core.time import TICKS_PER_SECOND
from nyango.engine.files.errors import unknown
from nyango.engine.files.messages import tr
from nyango.engine.grid.world import World

LARGEST = 10**15
LONGEST_TEXT = 200
COUNT = "count"
"""The name of the event's own number."""
READINGS: dict[str, Callable[[World], int]] = {
    "score": lambda world: world.run.score,
    "stage_score": lambda world: sum(world.tally.values()),
    "stage": lambda world: world.number,
    "lives": lambda world: world.cat.hp,
    "enemies": lambda world: len(world.enemies),
    "seconds": lambda world: world.elapsed // TICKS_PER_SECOND,
}
_COMPARISONS: dict[str, Callable[[float, float], bool]] = {
    "<=": operator.le,
    ">=": operator.ge,
    "!=": operator.ne,
    "==": operator.eq,
    "=": operator.eq,
    "<": operator.lt,
    ">": operator.gt,
}
_COMPARISON = re.compile(f"({'|'.join(_COMPARISONS)})")


@attrs.frozen(eq=False, repr=False)
class Counter(Declaration):
    """A whole number that rules read and change. It lasts for the run, or for one stage."""

    start: int = 0
    per_stage: bool = False

    def value(self, world: World) -> int:
        return self._values(world).get(self.id, self.start)

    def set(self, world: World, value: float) -> None:
        self._values(world)[self.id] = round(value)

    def _values(self, world: World) -> dict[str, int]:
        return (world if self.per_stage else world.run).state(Counters).values


@state
class Counters:
    values: dict[str, int] = attrs.Factory(dict)


class Amount(NamedTuple):
    """A number, or text such as `"2 * stage + 100"` that names readings, counters and settings."""

    terms: tuple[tuple[float | str, ...], ...]

    @classmethod
    def parse(cls, written: object, names: Collection[str]) -> "Amount":
        text = str(written).strip().lower()
        if type(written) not in (int, float, str) or len(text) > LONGEST_TEXT:
            raise ValueError(tr('must be a number, or a short sum such as "2 * stage + 100"'))
        terms = re.sub(r"(?<=[\w.])\s*-", "+-", text).split("+")
        return cls(tuple(tuple(_factors(term, names)) for term in terms))

    def __str__(self) -> str:
        return " + ".join(" * ".join(map(str, term)) for term in self.terms)

    def value(self, world: World, count: float = 0) -> float:
        total: float = 0
        for term in self.terms:  # Not `sum`, which rounds differently from Python 3.12 on.
            total += math.prod(_factor(world, part, count) for part in term)
        return min(max(total, -LARGEST), LARGEST) if total == total else 0


class Comparison(NamedTuple):
    """A number to be equal to, or text such as `">= 2"` or `"score < target"`."""

    left: Amount | None
    sign: str
    right: Amount

    @classmethod
    def parse(cls, written: object, names: Collection[str]) -> "Comparison":
        if isinstance(written, str) and (wrong := re.search("=[<>]", written)):
            raise ValueError(tr("has {wrong}; write {right}", wrong=wrong[0], right=wrong[0][::-1]))
        parts = _COMPARISON.split(written, maxsplit=1) if isinstance(written, str) else []
        if len(parts) != 3:
            return cls(None, "=", Amount.parse(written, names))
        left = Amount.parse(parts[0], names) if parts[0].strip() else None
        return cls(left, parts[1], Amount.parse(parts[2], names))

    def holds(self, world: World, count: float = 0) -> bool:
        """Returns whether it is true. `count` stands in for a left side that is not written."""
        left = self.left.value(world, count) if self.left else count
        return _COMPARISONS[self.sign](left, self.right.value(world, count))


def _factors(term: str, names: Collection[str]) -> list[float | str]:
    factors: list[float | str] = []
    for written in term.split("*"):
        word = written.strip()
        if word.startswith("-"):
            factors.append(-1)
            word = word[1:].strip()
        if re.fullmatch(r"[0-9]{1,15}(\.[0-9]+)?", word):
            factors.append(float(word) if "." in word else int(word))
        elif word == COUNT or word in READINGS or word in names:
            factors.append(word)
        elif sign := re.search(r"[/%()]", word):
            raise ValueError(
                tr("cannot use {sign}; write only +, - and *, as in 0.5 * score", sign=sign[0])
            )
        else:
            raise ValueError(
                tr("has an {unknown}", unknown=unknown("name", word, [COUNT, *READINGS, *names]))
            )
    return factors


def _factor(world: World, part: float | str, count: float) -> float:
    if not isinstance(part, str):
        return part
    if counter := world.run.allowed.table(Counter).get(part):
        return counter.value(world)
    if part == COUNT:
        return count
    return READINGS[part](world) if part in READINGS else float(world.values.value(part))
