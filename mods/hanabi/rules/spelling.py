"""Finds the names in a mod's rows that nothing has. Another mod may add them, so they only warn."""

from collections.abc import Iterator

from nyango import Rules, translated, unknown

from .cards import COLOURS, Condition, DeckCard, FirstCard, Result, StartingDeck

Warnings = Iterator[tuple[str, str]]
"""Each is a key of the row, and a message."""
RESULT = translated("result", ja="効果")


def in_card(card: FirstCard | DeckCard, rules: Rules) -> Warnings:
    if card.condition not in (conditions := rules.table(Condition)):
        yield "condition", unknown("condition", card.condition, conditions)
    if card.result not in (results := rules.table(Result)):
        yield "result", unknown(RESULT, card.result, results)


def in_deck(deck: StartingDeck, rules: Rules) -> Warnings:
    for index, card in enumerate(deck.cards):
        for key, message in in_card(card, rules):
            yield f"cards.{index}.{key}", message


def in_condition(condition: Condition, rules: Rules) -> Warnings:
    for name in condition.never_with:
        if name not in (results := rules.table(Result)):
            yield "never_with", unknown(RESULT, name, results)
    for name in condition.never_on:
        if name not in COLOURS:
            yield "never_on", unknown("colour", name, COLOURS)
