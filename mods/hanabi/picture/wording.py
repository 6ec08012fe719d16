"""Puts cards and twists into words."""

from functools import reduce

import attrs

from nyango import Words, words

from ..rules.card_pool import CardPool
from ..rules.cards import RAINBOW, Card
from ..rules.modifiers import Judge, Modifier
from ..rules.twist import Twist


def twist(night: Twist) -> Words:
    parts = [
        words("hanabi.twist.multiplier", colour=words(f"hanabi.colour.{colour}"), by=f"{by:g}")
        for colour, by in night.multipliers
    ]
    if night.burst_limit:
        parts.append(words("hanabi.twist.limit", n=night.burst_limit))
    return _joined("hanabi.twist.both", parts or [words("hanabi.twist.none")])


def modifier(row: Modifier) -> Words:
    """Returns what a tool or a judge's rule does. Its text can quote any of its keys."""
    fields = attrs.asdict(row, recurse=False).items()
    numbers = {name: f"{value:g}" for name, value in fields if not isinstance(value, str)}
    kind = "judge" if isinstance(row, Judge) else "tool"
    return words(f"hanabi.{kind}_about.{row.id}", **numbers)


def times(factor: float) -> Words:
    return words("hanabi.times", by=f"{round(factor, 2 if factor < 10 else 1):g}")


def face_lines(card: Card, card_pool: CardPool) -> list[Words]:
    """Returns the lines on a card's face.

    Paint names no colour, except on a rainbow card, where it takes a second line to say so.
    """
    lines = []
    for name, amount in card.results:
        result = card_pool.results[name]
        if card.colour == RAINBOW and (result.paints, result.paint) == ("next", "own"):
            lines += [words("hanabi.paint_rainbow.first"), words("hanabi.paint_rainbow.second")]
        else:
            lines.append(words(f"hanabi.result.{name}", n=amount))
    return lines


def condition_in_full(card: Card) -> Words:
    return words(f"hanabi.condition_about.{card.condition}")


def results_in_full(card: Card) -> str | Words:
    parts = [words(f"hanabi.result_about.{name}", n=amount) for name, amount in card.results]
    return _joined("hanabi.sentences", parts) if parts else ""


def _joined(key: str, parts: list[Words]) -> Words:
    return reduce(lambda first, second: words(key, first=first, second=second), parts)
