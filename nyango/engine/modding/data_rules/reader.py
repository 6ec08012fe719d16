"""Reads written rules against the vocabulary and the things of the plugins that are loaded."""

import typing
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any, NamedTuple

import attrs

from nyango.engine.core.adjustments import RuleSwitch
from nyango.engine.core.plugin import Declaration, hookimpl
from nyango.engine.core.rules import Rules
from nyango.engine.files.documents import Document
from nyango.engine.files.errors import BadInput, Problem, unknown
from nyango.engine.files.messages import tr
from nyango.engine.files.structure import StructureError, fits, structure
from nyango.engine.grid.plan import Setup
from nyango.engine.grid.rule_language import built_in_words as built_in
from nyango.engine.grid.rule_language.amounts import Amount, Comparison, Counter
from nyango.engine.grid.rule_language.edits import RuleEdits
from nyango.engine.grid.rule_language.hud_rows import HudEntry
from nyango.engine.grid.rule_language.rule import Clause, Reach, Rule, listeners
from nyango.engine.grid.rule_language.vocabulary import Condition, Event, Result, Term
from nyango.engine.grid.world import World
from nyango.engine.modding.data_rules.edits import read_edits
from nyango.engine.modding.manifest.models import ID, Keys, Scope
from nyango.engine.view.drawables import HudItem

RULE_KEYS = ("when", "if", "unless", "then", "times", "ms", "needs", "id", "on")
SHORTEST_TIMER_MS = 100


class LocatedScope(NamedTuple):
    """A scope, where it was written, and which stages it reaches."""

    scope: Scope
    document: Document
    keys: Keys
    reach: Reach


class Vocabulary:
    """All that a rule can name, given every plugin that is loaded."""

    def __init__(self, context: Rules) -> None:
        self.context = context
        self.events = {row.id: row for row in (*built_in.EVENTS, built_in.TIMER)} | context.table(
            Event
        )
        self.conditions = {row.id: row for row in built_in.CONDITIONS} | context.table(Condition)
        self.results = {row.id: row for row in built_in.RESULTS} | context.table(Result)

    @cached_property
    def numbers(self) -> set[str]:
        numeric = (key for key, found in self.context.schema.items() if found.kind is not str)
        return {*self.context.table(Counter), *numeric}

    def value(self, written: Any, takes: Any, needs: list[Declaration]) -> Any:
        """Reads a value as a term takes it, and adds what it names to `needs`."""
        origin, arguments = typing.get_origin(takes), typing.get_args(takes)
        if type(None) in arguments:
            return self.value(written, arguments[0], needs)
        if takes in (Amount, Comparison):
            return takes.parse(written, self.numbers)
        if origin is dict:
            table = structure(written, dict[str, Any])
            return {
                self.value(key, arguments[0], needs): self.value(part, arguments[1], needs)
                for key, part in table.items()
            }
        if isinstance(takes, type) and issubclass(takes, Declaration):
            name, known = structure(written, str).strip().lower(), self.context.table(takes)
            if name not in known:
                raise ValueError(
                    tr("has an {unknown}", unknown=unknown(takes.__name__.lower(), name, known))
                )
            needs.append(known[name])
            return known[name]
        if isinstance(takes, type) and attrs.has(takes):
            return self._table(written, takes, needs)
        return structure(written, takes)

    def _table(self, written: Any, model: type, needs: list[Declaration]) -> Any:
        """Reads a table as an attrs model. A lone value stands for its first key."""
        fields = attrs.fields_dict(attrs.resolve_types(model))
        table = written if isinstance(written, dict) else {next(iter(fields)): written}
        for key in table:
            if key not in fields:
                raise ValueError(tr("has an {unknown}", unknown=unknown("key", key, fields)))
        for name, field in fields.items():
            if field.default is attrs.NOTHING and name not in table:
                raise ValueError(tr("needs {name}; add it", name=repr(name)))
        return model(
            **{key: self.value(part, fields[key].type, needs) for key, part in table.items()}
        )


def rule_id(written: dict[str, Any]) -> str:
    return str(written.get("id", "")).strip().lower()


def rule_switches(scopes: list[LocatedScope]) -> list[RuleSwitch]:
    """Returns a switch for each rule that has an id. Rules that share one are switched together."""
    rules = (rule for each in scopes for rule in each.scope.rule if "id" in rule)
    return [RuleSwitch(rule_id(rule), rule.get("on") is not False) for rule in rules]


def _exceeds_one(written: Any) -> bool:
    return fits(written, float) and bool(written > 1)


class RuleReader:
    """Makes one mod's hooks from its scopes. What is wrong with them is put in `problems`."""

    def __init__(self, mod_id: str, vocabulary: Vocabulary) -> None:
        self._mod_id, self._vocabulary = mod_id, vocabulary
        self.problems: list[Problem] = []
        self.rules: list[Rule] = []

    def hooks(self, scopes: list[LocatedScope]) -> dict[str, Callable[..., object]]:
        found = [(written, index) for written in scopes for index in range(len(written.scope.rule))]
        rules = [rule for number, at in enumerate(found) if (rule := self._rule(number, *at))]
        self.rules = rules
        hud_rows = [row for written in scopes for row in self._hud_rows(written)]
        hooks: dict[str, Callable[..., object]] = dict(listeners(rules))
        clearing = [r for r in rules if any(clause.term.id == "clear" for clause in r.results)]

        @hookimpl
        def can_clear(setup: Setup) -> bool:
            return any(rule.reach.covers(setup.plan, setup.number) for rule in clearing)

        @hookimpl
        def hud(world: World) -> Iterator[HudItem]:
            for row in hud_rows:
                if row.reach.covers(world.plan, world.number):
                    yield row.shown(world)

        return hooks | {
            f.__name__: f for f, used in ((can_clear, clearing), (hud, hud_rows)) if used
        }

    def _hud_rows(self, written: LocatedScope) -> Iterator[HudEntry]:
        for index, row in enumerate(written.scope.hud):
            amount, out_of = (
                None
                if data is None
                else self._value(written, ("hud", index, key), data, Amount, [])
                for key, data in (("amount", row.amount), ("out_of", row.out_of))
            )
            if amount:
                yield HudEntry(written.reach, row.icon, row.text, amount, out_of)

    def _rule(self, number: int, written: LocatedScope, index: int) -> Rule | None:
        data, keys, before = written.scope.rule[index], ("rule", index), len(self.problems)
        for key in data:
            if key not in RULE_KEYS:
                self._report(written, (*keys, key), unknown("key", key, RULE_KEYS))
        needs = self._value(written, (*keys, "needs"), data.get("needs", []), list[str], [])
        if not set(needs or ()) <= self._vocabulary.context.plugins.keys():
            return None
        for key in ("when", "then"):
            if key not in data:
                self._report(written, keys, tr("the rule has no {key}; add it", key=repr(key)))
        name = str(data.get("when", "")).strip().lower()
        event = self._vocabulary.events.get(name)
        if event is None and "when" in data:
            self._report(written, (*keys, "when"), unknown("event", name, self._vocabulary.events))
        ms = self._value(written, (*keys, "ms"), data.get("ms", 0), int, []) or 0
        if event is built_in.TIMER and "ms" not in data:
            self._report(written, keys, tr("a timer needs its period; add one such as ms = 5000"))
        elif (ms < SHORTEST_TIMER_MS) if event is built_in.TIMER else ms:
            message = tr(
                '`ms` goes with when = "timer", and is at least {shortest_timer_ms}',
                shortest_timer_ms=SHORTEST_TIMER_MS,
            )
            self._report(written, (*keys, "ms"), message)
        times = self._value(written, (*keys, "times"), data.get("times", 1), Amount, [])
        conditions, exceptions, results = (
            list(self._clauses(written, (*keys, key), data.get(key, {}), what, table))
            for key, what, table in (
                ("if", "condition", self._vocabulary.conditions),
                ("unless", "condition", self._vocabulary.conditions),
                ("then", "result", self._vocabulary.results),
            )
        )
        refuses = any(clause.term.function is built_in.refuse for clause in results)
        if refuses and event and event.id not in built_in.REFUSABLE:
            message = tr(
                "`refuse` goes only with the events {events}; wait for one of them",
                events=", ".join(built_in.REFUSABLE),
            )
            self._report(written, (*keys, "when"), message)
        self._check_switch(written, keys, data)
        if event is None or len(self.problems) > before:
            return None
        return Rule(
            f"{self._mod_id}:{number}",
            mod=self._mod_id,
            origin=written.document.origin(*written.keys, *keys),
            event=event,
            conditions=conditions,
            exceptions=exceptions,
            results=results,
            times=times,
            ms=ms,
            needs=tuple(needs or ()),
            reach=written.reach,
            name=rule_id(data),
        )

    def _check_switch(self, written: LocatedScope, keys: Keys, data: dict[str, Any]) -> None:
        self._value(written, (*keys, "on"), data.get("on", True), bool, [])
        name = rule_id(data)
        if ("id" in data or "on" in data) and not ID.fullmatch(name):
            message = tr(
                'a rule that is switched needs an id of a-z, 0-9 and _, such as id = "night"'
            )
            self._report(written, (*keys, "id"), message)
        elif name in self._vocabulary.context.plugins:
            message = tr(
                "{name} is the id of a mechanic or a mod; give the rule another", name=repr(name)
            )
            self._report(written, (*keys, "id"), message)

    def _clauses(
        self,
        written: LocatedScope,
        keys: Keys,
        data: Any,
        what: str,
        terms: typing.Mapping[str, Term],
    ) -> Iterator[Clause]:
        """Yields the clauses of a table, or of a list of tables where a key is repeated."""
        for table in data if isinstance(data, list) else [data]:
            for name, part in (self._value(written, keys, table, dict[str, Any], []) or {}).items():
                if term := terms.get(name):
                    needs: list[Declaration] = []
                    place, about = (*keys, name), term.function.__doc__ or ""
                    value = self._value(written, place, part, term.takes, needs, about)
                    if term.function is built_in.by_chance and _exceeds_one(part):
                        message = tr(
                            "'chance' goes from 0 to 1; for {percent}%, write {chance}",
                            percent=part,
                            chance=f"{part / 100:g}",
                        )
                        self._report(written, place, message)
                    yield Clause(term, value, tuple(needs))
                else:
                    self._report(written, (*keys, name), unknown(what, name, terms))

    def _value(
        self,
        written: LocatedScope,
        keys: Keys,
        data: Any,
        takes: Any,
        needs: list[Declaration],
        about: str = "",
    ) -> Any:
        vocabulary = self._vocabulary
        try:
            if takes is RuleEdits:
                return read_edits(data, self._mod_id, vocabulary.context, vocabulary.numbers)
            return vocabulary.value(data, takes, needs)
        except BadInput as error:
            self._report(written, keys, error.problems[0].message)
            return None
        except (ValueError, StructureError) as error:
            # A value of the wrong shape shows that its key's meaning was only guessed.
            meaning = about.partition("\n")[0] if isinstance(error, StructureError) else ""
            message = tr("{key} {problem}", key=repr(keys[-1]), problem=error)
            if meaning:
                message = tr("{problem}. {meaning}", problem=message, meaning=meaning)
            self._report(written, keys, message)
            return None

    def _report(self, written: LocatedScope, keys: Keys, message: str) -> None:
        self.problems.append(Problem(message, written.document.origin(*written.keys, *keys)))
