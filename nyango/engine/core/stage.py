"""A run, and the part of every stage that does not depend on its mode."""

import operator
from collections import deque
from collections.abc import Callable, Iterator
from typing import Any, Literal, TypeVar

import attrs

from nyango.engine.core.command import Command
from nyango.engine.core.faults import Fault, ModFault, defined_at, mod_of
from nyango.engine.core.plugin import owner_of
from nyango.engine.core.random import Random, derive_seed
from nyango.engine.core.rules import Rules
from nyango.engine.core.settings import Values
from nyango.engine.core.state import TRANSIENT, States, state_fields
from nyango.engine.core.time import ticks
from nyango.engine.core.type_checks import conforms
from nyango.engine.files.messages import tr
from nyango.engine.view.cues import Cue, Sound
from nyango.engine.view.drawables import Drawable, View, Words, words

T = TypeVar("T")
Timer = list[Any]
"""A function and its arguments. Emptying the list cancels it."""
MAX_CASCADE = 10_000


@attrs.define(eq=False, kw_only=True)
class Store:
    """A place for plugins' state and random streams."""

    rules: Rules = attrs.field(metadata=TRANSIENT, repr=False)
    seed: int
    states: States = attrs.Factory(States)
    streams: dict[str, Random] = attrs.Factory(dict)

    def state(self, cls: type[T]) -> T:
        """Returns this store's instance of a `@state` class."""
        return self.states[cls]  # type: ignore[no-any-return]

    def random(self, name: str) -> Random:
        """Returns the stream of this name. Draws from one stream never shift another."""
        if name not in self.streams:
            self.streams[name] = Random(self._stream_start(name))
        return self.streams[name]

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


@attrs.define(eq=False, kw_only=True, on_setattr=attrs.setters.NO_OP)
class Stage(Store):
    """One stage in play. A mode subclasses it, and writes `update` and `view`."""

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

    def switch_rules(self, rules: Rules) -> None:
        """Continues with fewer plugins, and removes the others' state and timers."""
        remaining = self.rules.without(rules.off)
        gone = frozenset(self.rules.plugins) - frozenset(remaining.plugins)
        self.rules = remaining
        self.states.forget(gone)
        for timers in self.timers.values():
            for timer in timers:
                if timer and any(owner_of(part) in gone for part in (timer[0], *timer[1])):
                    timer.clear()
