"""A written rule, and the hooks that set a mod's rules off."""

import functools
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

import attrs

from nyango.engine.core.faults import Fault, ModFault, blame, describe
from nyango.engine.core.plugin import Declaration, hookimpl
from nyango.engine.core.state import state
from nyango.engine.files.errors import Origin
from nyango.engine.files.messages import tr
from nyango.engine.grid.actors import Attempt
from nyango.engine.grid.plan import StagePlan
from nyango.engine.grid.rule_language.amounts import Amount
from nyango.engine.grid.rule_language.built_in_words import TIMER, attempted, refuse
from nyango.engine.grid.rule_language.vocabulary import Event, Moment, Term
from nyango.engine.grid.world import World

MOST_FIRINGS = 1000
"""How often rules may fire on one tick before they are taken to be going round in a circle."""
MOST_TIMES = 100


class Clause(NamedTuple):
    term: Term
    value: Any
    needs: tuple[Declaration, ...]
    """What it names. While one of those is switched off, it neither holds nor happens."""

    def __call__(self, moment: Moment) -> object:
        return moment.world.rules.declared.issuperset(self.needs) and self.term.function(
            moment, self.value
        )


class Reach(NamedTuple):
    """The stages that something was written for. With nothing given, all."""

    stages: tuple[int, ...] = ()
    label: str = ""
    """Of a campaign, a stage or a twist."""

    def covers(self, plan: StagePlan, number: int) -> bool:
        labelled = self.label in plan.labels or (plan.twist and self.label == plan.twist.id)
        return bool(labelled or not self.label) and (not self.stages or number in self.stages)


@state
class Firings:
    tick: int = -1
    count: int = 0


@state
class RunningTimers:
    rules: set[str] = attrs.Factory(set)


@attrs.frozen(eq=False, repr=False, kw_only=True)
class Rule(Declaration):
    mod: str
    origin: Origin
    event: Event
    conditions: Sequence[Clause]
    exceptions: Sequence[Clause]
    results: Sequence[Clause]
    times: Amount
    """How often its results happen each time that it fires, 100 at most."""
    ms: int = 0
    needs: tuple[str, ...] = ()
    """Plugins without which it sleeps."""
    reach: Reach
    name: str = ""
    """The id that it is switched by, if it has one."""

    @property
    def refuses(self) -> bool:
        return any(clause.term.function is refuse and clause.value for clause in self.results)

    def offer(self, moment: Moment) -> bool:
        """Has its results if it is on and its conditions hold, and returns whether it did."""
        if any(name not in moment.world.rules.plugins for name in self.needs):
            return False
        if self.name and not moment.world.is_on(self.name):
            return False
        try:
            holds = all(condition(moment) for condition in self.conditions)
            if fires := holds and not any(exception(moment) for exception in self.exceptions):
                self._count_firing(moment.world)
                for _ in range(min(round(moment.value(self.times)), MOST_TIMES)):
                    for result in self.results:
                        result(moment)
        except Exception as error:
            fault = blame(error, moment.world.rules.plugins)
            raise ModFault(fault or Fault(self.mod, self.origin, describe(error))) from error
        return fires

    def _count_firing(self, world: World) -> None:
        firings = world.state(Firings)
        firings.count = firings.count + 1 if firings.tick == world.tick else 1
        firings.tick = world.tick
        if firings.count > MOST_FIRINGS:
            message = tr(
                "rules set one another off {most_firings} times on one tick; add a condition",
                most_firings=MOST_FIRINGS,
            )
            raise ModFault(Fault(self.mod, self.origin, message))


def listeners(rules: Iterable[Rule]) -> dict[str, Callable[..., object]]:
    """Returns one hook implementation for each event that these rules wait for."""
    by_event: dict[Event, list[Rule]] = {}
    refusing: list[Rule] = []
    for rule in rules:
        (refusing if rule.refuses else by_event.setdefault(rule.event, [])).append(rule)
    hooks = {f"when_{event.id}": _listener(event, waiting) for event, waiting in by_event.items()}
    return hooks | ({"refuse_attempt": _refuser(refusing)} if refusing else {})


def _refuser(rules: list[Rule]) -> Callable[..., object]:
    @hookimpl
    def refuse_attempt(world: World, attempt: Attempt) -> bool | None:
        waiting = (rule for rule in rules if rule.event.id == attempt.what)
        reached = (rule for rule in waiting if rule.reach.covers(world.plan, world.number))
        return any(rule.offer(attempted(world, attempt)) for rule in reached) or None

    return refuse_attempt


def _listener(event: Event, rules: list[Rule]) -> Callable[..., object]:
    # Wrapping gives it the event's argument names, by which pluggy calls it.
    @functools.wraps(event.describe)
    def listen(*args: Any) -> None:
        moment = event.describe(*args)
        world: World | None = args[0] if event is TIMER else moment and moment.world
        for rule in rules:
            if world and rule.reach.covers(world.plan, world.number):
                if moment:
                    rule.offer(moment)
                elif rule.id not in (running := world.state(RunningTimers).rules):
                    running.add(rule.id)
                    world.after(rule.ms, _fire_timer, rule)

    # Last, so that a rule sees what the mechanics made of the event.
    return hookimpl(specname=event.hook, trylast=True)(listen)


def _fire_timer(world: World, rule: Rule) -> None:
    if rule.mod in world.rules.plugins:
        world.after(rule.ms, _fire_timer, rule)
        rule.offer(Moment(world, world.cat.cell))
    else:
        world.state(RunningTimers).rules.remove(rule.id)
