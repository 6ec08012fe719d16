"""A run, and the part of every stage that does not depend on its mode."""

import operator
from collections import deque
from collections.abc import Callable, Iterator
from typing import Any, ClassVar, Literal, TypeVar

import attrs

from nyango.engine.core.adjustments import Adjustment, Adjustments, RuleSwitch, calling_mod
from nyango.engine.core.command import Command, Pointer
from nyango.engine.core.faults import Fault, ModFault, defined_at, mod_of
from nyango.engine.core.plugin import owner_of
from nyango.engine.core.random import Random, derive_seed
from nyango.engine.core.rules import Rules
from nyango.engine.core.settings import Operation, Value, Values
from nyango.engine.core.state import TRANSIENT, States, state, state_fields
from nyango.engine.core.storage import StorageReads
from nyango.engine.core.time import ticks
from nyango.engine.core.type_checks import conforms
from nyango.engine.files.messages import tr
from nyango.engine.view.cues import Cue, Sound
from nyango.engine.view.drawables import Drawable, View, Words, words

T = TypeVar("T")
Timer = list[Any]
"""A function and its arguments. Emptying the list cancels it."""
MAX_CASCADE = 10_000
Skill = Literal["random", "novice", "casual", "expert"]
Goal = Literal["score", "rush", "blind"]
Player = Callable[["Stage"], Command]
"""Looks at a stage and gives its next command."""


@state
class Practice:
    """Marks a run that is in no score table, and for which `on_store` never comes."""

    on: bool = False
    one_stage: bool = False
    """Whether it ends with its first stage."""


@attrs.define(eq=False, kw_only=True)
class Store:
    """A place for plugins' state, random streams and changes to the rules."""

    rules: Rules = attrs.field(metadata=TRANSIENT, repr=False)
    seed: int
    states: States = attrs.Factory(States)
    """Its `@state` instances by class. Set or pop one to start it afresh."""
    streams: dict[str, Random] = attrs.Factory(dict)

    def state(self, cls: type[T]) -> T:
        """Returns this store's instance of a `@state` class."""
        return self.states[cls]  # type: ignore[no-any-return]

    def random(self, name: str) -> Random:
        """Returns the stream of this name. Draws from one stream never shift another."""
        if name not in self.streams:
            self.streams[name] = Random(self._stream_start(name))
        return self.streams[name]

    def change(
        self,
        key: str,
        *,
        set: Value | None = None,
        add: float | None = None,
        multiply: float | None = None,
    ) -> None:
        """Changes a setting, such as `cat.speed`, from now until this run or stage ends."""
        edits: dict[Operation, Value | None] = {"set": set, "add": add, "multiply": multiply}
        for operation, value in edits.items():
            if value is not None:
                self.adjust(Adjustment(key, operation, value, calling_mod()))

    def switch(self, name: str, on: bool) -> None:
        """Switches a mechanic, a mod or a written rule until this run or stage ends.

        What the player has switched off stays off.
        """
        self.adjust(Adjustment(name, "switch", on, calling_mod()))

    def is_on(self, name: str) -> bool:
        """Returns whether a mechanic, a mod or a written rule is on."""
        if rule := self.rules.table(RuleSwitch).get(name):
            return self._switches().get(name, rule.on)
        return name in self.rules.plugins

    def adjust(self, adjustment: Adjustment) -> None:
        raise NotImplementedError

    def _switches(self) -> dict[str, bool]:
        return self.state(Adjustments).switches()

    def draws(self) -> list[int]:
        """Returns the positions of the random streams that have been drawn from."""
        streams = self.streams.items()
        return sorted(s.position for name, s in streams if s.position != self._stream_start(name))

    def _stream_start(self, name: str) -> int:
        return derive_seed(self.seed, self.rules.first_name(name))


@attrs.define(eq=False, kw_only=True)
class Run(Store):
    """What lasts from stage to stage. It is saved, so its states hold plain data only."""

    stage: int = 1
    score: int = 0
    outcome: Literal["playing", "won", "lost"] = "playing"
    on_first_stage: bool = attrs.field(default=True, metadata=TRANSIENT)
    """Whether no stage of it has ended yet."""
    allowed: Rules = attrs.field(metadata=TRANSIENT, repr=False)
    """Its `rules` without what has been switched or changed in play."""
    reads: StorageReads = attrs.field(factory=StorageReads, metadata=TRANSIENT, repr=False)
    playing: "Stage | None" = attrs.field(default=None, metadata=TRANSIENT, repr=False)

    @allowed.default
    def _same_rules(self) -> Rules:
        return self.rules

    @property
    def is_practice(self) -> bool:
        """Whether it is a stage played alone, or a lost run that went on. It is not ranked."""
        return self.state(Practice).on

    def setting(self, key: str) -> Any:
        """Returns a setting as the mods, the player and this run have it, with no stage's row."""
        return self.rules.values(self.stage).value(key)

    def stored(self, cls: type[T]) -> T:
        """Returns a copy of a `@state` class from the profile's `Storage`.

        The run's first reading is recorded, and every later one gives the same.
        """
        return self.reads.read(cls, self.allowed)

    def adjust(self, adjustment: Adjustment) -> None:
        adjustment = adjustment.checked(self.allowed)
        is_news = adjustment.operation != "switch" or self.is_on(adjustment.key) != adjustment.value
        self.state(Adjustments).add(adjustment)
        self.apply_adjustments()
        # Switching on what the run has on already must not overrule the stage's row.
        if self.playing and (is_news or not adjustment.value):
            self.playing.adjust(adjustment)

    def apply_adjustments(self) -> None:
        self.rules = self.state(Adjustments).applied_to(self.allowed)

    def drop(self, plugin_id: str) -> None:
        """Goes on without a plugin, its state, and what it has switched or changed."""
        before, self.allowed = self.allowed, self.allowed.without([plugin_id])
        gone = frozenset(before.plugins) - frozenset(self.allowed.plugins)
        self.states.forget(gone)
        self.state(Adjustments).forget(gone)
        self.apply_adjustments()


@attrs.define(eq=False, kw_only=True, on_setattr=attrs.setters.NO_OP)
class Stage(Store):
    """One stage in play. A mode subclasses it, and writes `update` and `view`."""

    has_tally: ClassVar[bool] = True
    """Whether the player is shown its points once it is cleared."""

    run: Run
    number: int
    values: Values = attrs.field(metadata=TRANSIENT, repr=False)
    lead_in: int = 0
    """Ticks of "ready" that are left before the first tick of play."""
    tick: int = 0
    """Ticks of play so far."""
    outcome: Literal["playing", "cleared", "lost"] = "playing"
    ending: str = ""
    """What cleared or lost the stage. The player is shown the text `ending.ID`."""
    tally: dict[str, int] = attrs.Factory(dict)
    """Points won here, by reason. The player is shown the text `score.REASON`."""
    harms: dict[str, int] = attrs.field(factory=dict, metadata=TRANSIENT)
    """Lives lost here, by cause. `nyango balance` reports them, and no rule may read them."""
    timers: dict[int, list[Timer]] = attrs.Factory(dict)
    cues: deque[Cue] = attrs.field(factory=lambda: deque(maxlen=256), metadata=TRANSIENT)
    log: list[tuple[str, dict[str, Any]]] | None = attrs.field(default=None, metadata=TRANSIENT)
    """While it is a list, each fact is added to it. Medals are judged by it, and no rule may be."""
    hover: Pointer | None = attrs.field(default=None, metadata=TRANSIENT)
    """Where the mouse rests, in a mode that takes the pointer. Only `view` may read it."""
    _facts: deque[tuple[Any, dict[str, Any]]] = attrs.field(factory=deque, metadata=TRANSIENT)

    def update(self, command: Command) -> None:
        """Applies one tick's command, after the timers that are due."""
        raise NotImplementedError

    def view(self, now: float) -> View:
        """Returns what to draw at the tick `now`, which may be fractional. It changes nothing."""
        raise NotImplementedError

    @property
    def title(self) -> str | Words:
        return words("stage.number", number=self.number)

    @property
    def subtitle(self) -> str | Words:
        """Shown under the title during the lead-in."""
        return ""

    @property
    def note(self) -> str | Words:
        """One plain line on what is special here. It is shown as the stage opens, and on pause."""
        return ""

    def tips(self) -> list[Words]:
        """Returns short tips that suit this moment. The player is shown each one once."""
        return []

    def hint(self) -> Iterator[list[Drawable] | None]:
        """Searches for advice, yielding None every millisecond or so, then what to draw."""
        return iter(())

    def situation(self) -> object:
        """Returns a value that stays equal for as long as a hint stays true."""
        return self.tick

    def hashed_state(self) -> object:
        """Returns what a replay is checked by, besides the tick, score, outcome and chance.

        By default it is the values of the subclass's fields. Return a choice of them, such as what
        the player sees, and earlier replays still verify once you have added or reordered fields.
        """
        cls: type = type(self)
        own = (name for name in state_fields(cls) if name not in state_fields(Stage))
        return [getattr(self, name) for name in own]

    def settings(self, cls: type[T]) -> T:
        """Returns the values of a `@settings` class on this stage."""
        return self.values[cls]  # type: ignore[no-any-return]

    def setting(self, key: str) -> Any:
        """Returns any setting on this stage by its key, such as `cat.speed`."""
        return self.values.value(key)

    def bot(self, skill: Skill, goal: Goal, seed: int) -> Player | None:
        """Returns a player for when it is an interlude. With none, the bot presses `action`."""
        return None

    def after(self, ms: float, function: Callable[..., object], *args: object) -> Timer:
        """Calls `function(world, *args)` later, at least one tick from now."""
        return self.at(self.tick + ticks(ms), function, *args)

    def at(self, tick: int, function: Callable[..., object], *args: object) -> Timer:
        """Calls `function(world, *args)` on that tick or, if it has come already, on the next."""
        if not callable(function):
            raise TypeError(
                tr(
                    "a timer needs a function, not {function}; name it without ()",
                    function=repr(function)[:40],
                )
            )
        timer = [function, args]
        due = self.timers.setdefault(tick if tick > self.tick else self.tick + 1, [])
        if len(due) >= MAX_CASCADE:
            raise RecursionError(
                tr(
                    "more than {most_cascade} timers are due on one tick",
                    most_cascade=f"{MAX_CASCADE:,}",
                )
            )
        due.append(timer)
        return timer

    def emit(self, fact: str, **details: object) -> None:
        """Queues a fact. Its hook is called, with `world`, once the current step is complete."""
        if self.log is not None:
            self.log.append((fact, details))
        if hook := self.rules.heard.get(fact):
            self._facts.append((hook, details))

    def cue(self, *cues: Cue) -> None:
        """Plays sounds and effects: `Popup`, `Banner`, `Shake` and the like."""
        for cue in cues if self.rules.has_code else ():
            if not conforms(cue, Cue):
                raise TypeError(
                    tr("{cue} is no cue, or has a field of the wrong type", cue=repr(cue)[:80])
                )
        self.cues.extend(cues)

    def sound(self, sound_id: str, volume: float = 1.0) -> None:
        self.cue(Sound(sound_id, volume))

    def add_points(self, points: int, reason: str) -> None:
        """Adds to the score. On the grid, call `award`."""
        self.run.score += operator.index(points)
        self.tally[reason] = self.tally.get(reason, 0) + points

    def check(self) -> None:
        """Raises an error if the score, the stage's number or an outcome is invalid."""
        run = self.run
        if {type(run.score), type(run.stage), type(self.number)} != {int}:
            raise TypeError(tr("the score and the stage's number must be whole numbers"))
        if run.outcome not in ("playing", "won", "lost"):
            raise ValueError(tr("a run's outcome must be playing, won or lost"))
        if self.outcome not in ("playing", "cleared", "lost"):
            raise ValueError(tr("a stage's outcome must be playing, cleared or lost"))

    def step(self, command: Command) -> None:
        if self.lead_in:
            self.lead_in -= 1
            return
        self.tick += 1
        for timer in self.timers.pop(self.tick, ()):
            if timer:
                timer[0](self, *timer[1])
                if self._facts:
                    self.deliver()
                if self.outcome != "playing":
                    return
        self.update(command)
        if self._facts:
            self.deliver()

    def deliver(self) -> None:
        """Delivers the queued facts in order, and then those that they cause."""
        for _ in range(MAX_CASCADE - 1):
            if not self._facts:
                return
            hook, details = self._facts.popleft()
            hook(world=self, **details)
        message = tr(
            "more than {most_cascade} facts set one another off on one tick",
            most_cascade=f"{MAX_CASCADE:,}",
        )
        # The last and a few more go to one listener at a time, to tell who answers with a fact.
        for extra in range(100):
            if not self._facts:
                if extra > 1:
                    break
                return
            hook, details = self._facts.popleft()
            for listener in hook.get_hookimpls():
                queued, given = len(self._facts), details | {"world": self}
                listener.function(*(given[name] for name in listener.argnames))
                if len(self._facts) > queued and (mod := mod_of(listener.function.__module__)):
                    raise ModFault(Fault(mod, defined_at(listener.function), message))
        raise RecursionError(message)

    def adjust(self, adjustment: Adjustment) -> None:
        adjustment = adjustment.checked(self.run.allowed)
        self.state(Adjustments).add(adjustment)
        if adjustment.operation != "switch":
            self.values = self.values.after([adjustment.as_change(self.rules)])
        else:  # A hook that is being called would still reach the plugins that have gone.
            self.at(self.tick, Stage.apply_switches)

    def apply_switches(self) -> None:
        """Brings its plugins in line with its switches."""
        before, allowed = self.rules, self.run.allowed
        own, lasting = self.state(Adjustments), self.run.state(Adjustments)
        switches = dict.fromkeys(before.off, False) | own.switches()
        off = (name for name, on in switches.items() if not on)
        rules = allowed.without(off, own.switchers() | lasting.switchers())
        if rules.plugins.keys() != before.plugins.keys():
            self.switch_rules(rules)

    def _switches(self) -> dict[str, bool]:
        return self.run.state(Adjustments).switches() | super()._switches()

    def switch_rules(self, rules: Rules) -> None:
        """Continues under other rules, without the state and timers of the plugins that go."""
        gone = frozenset(self.rules.plugins) - frozenset(rules.plugins)
        self.rules = rules
        self.states.forget(gone)
        if self.outcome == "playing" and owner_of(type(self)) in gone:  # It is an interlude.
            self.outcome = "cleared"
        for timers in self.timers.values():
            for timer in timers:
                if timer and any(owner_of(part) in gone for part in (timer[0], *timer[1])):
                    timer.clear()
