"""The conditions and results that a run has, and the cards that can be made of them."""

import attrs

from nyango import Random, Rules

from .cards import PLAIN_COLOURS, RAINBOW, Card, Condition, Result

RAINBOW_CHANCE = 0.1
MOST_RESULTS = 3


@attrs.frozen
class CardPool:
    conditions: dict[str, Condition]
    results: dict[str, Result]

    @classmethod
    def of(cls, rules: Rules) -> "CardPool":
        return cls(rules.table(Condition), rules.table(Result))

    def cost(self, card: Card) -> int:
        return sum(self.results[name].cost * amount for name, amount in card.results)

    def suits(self, card: Card, result: Result) -> bool:
        """Returns whether the result would add anything to the card."""
        if result.id in self.conditions[card.condition].never_with:
            return False
        paints = any(self.results[name].paints != "nothing" for name, _ in card.results)
        if result.id in dict(card.results):
            return result.stacks
        # A second coat of paint would only cover the first.
        return not (paints and result.paints != "nothing")

    def spare(self, card: Card) -> int:
        return self.conditions[card.condition].budget - self.cost(card)

    def generate(self, random: Random) -> Card:
        """Returns a card whose results use up its condition's budget, or all but a point of it."""
        colour = RAINBOW if random.chance(RAINBOW_CHANCE) else random.choice(PLAIN_COLOURS)
        blanks = [
            Card(colour, condition.id, ())
            for condition in self.conditions.values()
            if colour not in condition.never_on
        ]
        card = random.choice([blank for blank in blanks if self.affordable(blank)])
        while options := self.affordable(card):
            # Leaning toward more of the same makes for bold cards that read at a glance.
            again = [result for result in options if result.id in dict(card.results)]
            card = card.adding(random.choice(options + 2 * again).id, 1)
            if self.spare(card) <= 1:  # Or most cards would be padded with the cheapest result.
                break
        return card

    def affordable(self, card: Card) -> list[Result]:
        """Returns the results of which the generator could add one more."""
        left = self.spare(card)
        has = dict(card.results)
        return [
            result
            for result in self.results.values()
            if result.cost <= left
            and has.get(result.id, 0) < result.most
            and (result.id in has or len(has) < MOST_RESULTS)
            and self.suits(card, result)
        ]

    def without_missing_rows(self, card: Card) -> Card:
        """Returns a saved card, without the rows of any mod that has gone since."""
        if card.condition not in self.conditions:
            return Card(card.colour, next(iter(self.conditions)), ())
        return card._replace(results=tuple(row for row in card.results if row[0] in self.results))
