"""Reads what a medal or a statistic waits for, against the plugins that are loaded."""

from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from nyango.engine.core.mode import Mode
from nyango.engine.core.plugin import GAME, specs_in
from nyango.engine.core.rules import Rules
from nyango.engine.files.errors import unknown
from nyango.engine.grid.rule_language import built_in_words as built_in
from nyango.engine.grid.rule_language.amounts import Amount
from nyango.engine.grid.rule_language.rule import Clause, Reach
from nyango.engine.grid.rule_language.vocabulary import Condition, Moment
from nyango.engine.modding.data_rules.reader import LocatedScope, RuleReader, Vocabulary
from nyango.engine.modding.manifest.models import Keys, Scope
from nyango.medals.book import CONDITION_KEYS, Book, Entry
from nyango.medals.readings import readings_of
from nyango.medals.rows import FeatRow, StatisticRow

SPANS = ("stage", "run", "total", "ago")
"""The ways to read a statistic, each written before its id: `run.wins`."""
STAGE_END = "stage_end"


def is_stunned_by(moment: Moment, cause: str) -> bool:
    """The event's enemy is stunned by this mechanic, or was as it fell."""
    return bool(moment.actor and moment.actor.stuns.get(cause.lower(), 0) > moment.world.tick)


def is_drawn_as(moment: Moment, sheet: str) -> bool:
    """Whoever is in the event is drawn from this sheet."""
    return bool(moment.actor and moment.actor.sprite == sheet.lower())


# Drawing a chance would change the play, and a mod's own condition might.
CONDITIONS = [
    *(each for each in built_in.CONDITIONS if each.function is not built_in.by_chance),
    Condition("stunned_by", is_stunned_by, str),
    Condition("sprite", is_drawn_as, str),
]


class Trigger(NamedTuple):
    event: str
    conditions: list[Clause]
    exceptions: list[Clause]


class Feat(NamedTuple):
    """A medal or a statistic, ready to be watched for."""

    entry: Entry[Any]
    trigger: Trigger
    amount: Amount
    reset: Trigger | None
    statistics: Collection[str]
    """The keys of all the book's statistics, whether or not a run counts for them."""


class FeatReader(RuleReader):
    """Reads a book's medals and statistics. What is wrong with them is put in `problems`."""

    def __init__(self, book: Book, rules: Rules, mode: Mode) -> None:
        super().__init__("", Vocabulary(rules))
        self.readings = readings_of(rules, mode)
        self._book = book
        self._numbers: dict[str, set[str]] = {}
        self._conditions = {each.id: each for each in CONDITIONS}
        self._events = {STAGE_END, *(event.id for event in built_in.EVENTS), *_own_facts(rules)}

    def feat(self, entry: Entry[FeatRow]) -> Feat | None:
        """Returns None for one that names something which these rules lack."""
        before, row = len(self.problems), entry.row
        at = LocatedScope(Scope(), entry.document, entry.keys, Reach())
        self._vocabulary.numbers = self._numbers_for(entry.mod)
        trigger = self._trigger(at, (), entry.written)
        amount = self._value(at, ("amount",), row.amount, Amount, [])
        reset = None
        if isinstance(row, StatisticRow) and row.reset:
            for key in row.reset.keys() - {"when", *CONDITION_KEYS}:
                self._report(at, ("reset", key), unknown("key", key, ["when", *CONDITION_KEYS]))
            reset = self._trigger(at, ("reset",), row.reset)
        feat = Feat(entry, trigger, amount, reset, self._book.statistics)
        return feat if len(self.problems) == before else None

    def _numbers_for(self, mod: str) -> set[str]:
        if mod not in self._numbers:
            ids = [each.row.id for each in self._book.statistics.values() if each.mod in ("", mod)]
            self._numbers[mod] = {*self.readings, *(f"{span}.{n}" for span in SPANS for n in ids)}
        return self._numbers[mod]

    def _trigger(self, at: LocatedScope, keys: Keys, written: dict[str, Any]) -> Trigger:
        event = str(written.get("when", "")).strip().lower()
        if event not in self._events:
            self._report(at, (*keys, "when"), unknown("event", event, self._events))
        conditions, exceptions = (
            [*self._clauses(at, (*keys, key), written.get(key, {}), "condition", self._conditions)]
            for key in CONDITION_KEYS
        )
        return Trigger(event, conditions, exceptions)


def _own_facts(rules: Rules) -> Iterator[str]:
    """Yields the hooks that mechanics and mods declare, which they may `emit`."""
    for holder in (each for plugin in rules.known if plugin.id != GAME for each in plugin.hooks):
        yield from specs_in(holder)
