"""Finds the fewest mods that reproduce a recorded fault."""

from collections.abc import Collection, Iterator
from itertools import combinations, islice
from typing import NamedTuple

import attrs

from nyango.engine.core.command import DIRECTIONS, Command
from nyango.engine.core.faults import CONTAINED, Fault, blame, describe
from nyango.engine.core.mode import Mode
from nyango.engine.core.rules import Rules
from nyango.engine.files.errors import Origin
from nyango.engine.modding.containment.culprit import mods_of
from nyango.engine.replay.playback import Playback
from nyango.engine.replay.recording import Recording
from nyango.engine.replay.session import Session

MOST_TRIALS = 300


class Reproduction(NamedTuple):
    """A fault that has been reproduced, and the fewest `mods` that it needs."""

    fault: Fault
    stage: int
    tick: int
    mods: list[str]
    cleared: list[str]
    """The mods that it does not need."""


def reproduce_faults(recording: Recording, rules: Rules) -> Iterator[Reproduction | str]:
    """Yields each recorded fault's reproduction or, failing that, the dropped mod's id."""
    drops = recording.tape.drops
    for number, (tick, mod) in enumerate(drops):
        earlier = rules.without(name for _, name in drops[:number])
        if mod in earlier.plugins:  # Otherwise it was dropped only with a mod that it requires.
            yield _FaultSearch(recording, earlier, tick, mod).solve() or mod
    # A fault of the mode's own mod ends the run, so nothing is dropped.
    if not drops and recording.summary.outcome == "playing":
        found = _FaultSearch(recording, rules, recording.summary.ticks, "").solve()
        yield from [found] if found else []


class _FaultSearch:
    """Reproduces one fault, by replaying its stage under different sets of mods."""

    def __init__(self, recording: Recording, rules: Rules, tick: int, dropped: str) -> None:
        self._rules, self._tick, self._dropped = rules, tick, dropped
        self._tape = attrs.evolve(recording.tape, drops=[])
        self._mode = rules.find(Mode, recording.rule_set.mode)
        self._mods = list(mods_of(rules))
        later = (began for began in self._tape.openings if began > tick)
        self._stage_end = min(later, default=recording.summary.ticks)

    def solve(self) -> Reproduction | None:
        for command in self._last_commands():
            fault = self._trial(self._mods, command)
            if fault and self._dropped in ("", fault.mod):
                mods = self._fewest(fault, command)
                stage = self._tape.openings[self._tape.opening_before(self._tick)].stage
                cleared = [name for name in self._mods if name not in mods]
                return Reproduction(fault, stage, self._tick, mods, cleared)
        return None

    def _last_commands(self) -> Iterator[Command | None]:
        """Yields the commands to try on the tick that failed, whose own was not recorded."""
        yield None
        nearest = sorted(self._tape.commands, key=lambda change: abs(change[0] - self._tick))
        pointer = next((command.pointer for _, command in nearest if command.pointer), None)
        presses = [(), *((control.id,) for control in self._mode.controls(self._rules))]
        yield from (Command(way, pressed) for pressed in presses for way in (None, *DIRECTIONS))
        if pointer:
            yield Command(pointer=pointer)

    def _fewest(self, fault: Fault, command: Command | None) -> list[str]:
        def reproduces(mods: Collection[str]) -> bool:
            again = self._trial(mods, command)
            return again is not None and again[:2] == fault[:2]

        if reproduces([fault.mod]):  # Most faults need no other mod.
            return [fault.mod]
        needed = self._mods
        for name in reversed(self._mods):
            if reproduces(fewer := [other for other in needed if other != name]):
                needed = fewer
        # Mods that cancel out can each seem needed, so smaller sets are tried outright.
        others = [name for name in self._mods if name != fault.mod]
        smaller = (
            [name for name in self._mods if name == fault.mod or name in chosen]
            for size in range(len(needed) - 1)
            for chosen in combinations(others, size)
        )
        return next(filter(reproduces, islice(smaller, MOST_TRIALS)), needed)

    def _trial(self, mods: Collection[str], last: Command | None) -> Fault | None:
        """Replays with these mods, and returns any fault.

        With no `last` command, the recorded ones go on to the stage's end.
        """
        rules = self._rules.without(name for name in self._mods if name not in mods)
        if self._mode not in rules.declared or not all(name in rules.plugins for name in mods):
            return None
        try:
            playback = Playback(self._mode, rules, self._tape, near=self._tick)
            playback.play_to(self._tick)
            _draw_and_hash(playback.session)
            if last is None:
                playback.play_to(self._stage_end, linger=True)
            elif not playback.session.over:
                playback.session.step(last)
            _draw_and_hash(playback.session)
        except CONTAINED as error:
            # Where no line of a mod was running, the game found the culprit by trial.
            unsound = Fault(self._dropped, Origin(), describe(error))
            return blame(error, mods) or (unsound if self._dropped in mods else None)
        return None


def _draw_and_hash(session: Session) -> None:
    """Draws and hashes the stage, as a fault may lie there and not in the rules."""
    session.stage.view(session.stage.tick)
    session.stage.tips()
    session.hash()
