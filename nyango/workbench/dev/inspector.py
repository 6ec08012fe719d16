"""A paused stage that can be moved through tick by tick, and the hooks that led up to it."""

from collections.abc import Iterator
from typing import NamedTuple

from nyango.engine.core.adjustments import Adjustments
from nyango.engine.core.command import Command
from nyango.engine.core.faults import CONTAINED
from nyango.engine.core.rules import Rules
from nyango.engine.replay.session import Session
from nyango.engine.view.drawables import Words, words
from nyango.workbench.dev.stage_input import StageInput
from nyango.workbench.dev.tracing import traced

SNAPSHOT_EVERY = 600
FIRST_SNAPSHOTS = 3
Answers = dict[str, bool]
"""For each plugin that was called, whether it took the hook."""


class Call(NamedTuple):
    """A line of the list: a hook's latest call, or a change that is in force."""

    hook: str
    ticks_ago: int | Words
    """Words say that it is called to draw the frame, or how long a change lasts."""
    answers: Answers


class Inspector:
    """Steps through a stage and records its hook calls.

    It plays the stage again under traced rules, so that play itself is never slowed. Unless it
    `traces` from the start, it puts that off until the calls are asked for.
    """

    def __init__(self, stage_input: StageInput, rules: Rules, tick: int, traces: bool) -> None:
        self.stage_input, self.rules = stage_input, rules
        self.wanted = tick
        """The tick that was asked for. These rules may end the stage before it."""
        self._history: dict[str, dict[int, Answers]] = {}
        self._drawing: dict[str, Answers] = {}
        self._seeking = False
        self._played_under = traced(rules, self._note) if traces else rules
        self._play_afresh(tick)

    @property
    def session(self) -> Session:
        return self._playback.session

    def move(self, ticks: int, command: Command) -> None:
        """Follows the recorded input, and beyond its end plays `command`.

        Where a mod fails on the way, it stops on the tick before and raises.
        """
        tape, end = self.stage_input.tape, self.stage_input.end
        tick = max(tape.start, self.session.ticks + ticks)
        if tick > end:
            tape.commands.extend([(end, command), (end + 1, command._replace(pressed=()))])
        try:
            self._seek(tick)
        except CONTAINED:
            self._play_afresh(self.session.ticks)
            raise
        finally:
            self.wanted = self.session.ticks
            end = max(end, self.wanted)
            self.stage_input = self.stage_input._replace(end=end)
            tape.commands[:] = tape.until(end).commands

    def calls(self) -> list[Call]:
        """Returns the changes in force, then the latest call of each hook, newest first."""
        if self._played_under is self.rules:
            self._played_under = traced(self.rules, self._note)
            self._play_afresh(self.session.ticks)
            self.session.stage.cues.clear()
        now, calls = self.session.ticks, []
        for hook, history in self._history.items():
            if (tick := max((when for when in history if when <= now), default=None)) is not None:
                calls.append(Call(hook, now - tick, self._mods_first(history[tick])))
        calls.sort(key=lambda call: call.ticks_ago)
        drawn = self._drawing.items()
        calls += [Call(hook, words("dev.drawn"), self._mods_first(each)) for hook, each in drawn]
        return [*self._adjustments(), *calls]

    def _adjustments(self) -> Iterator[Call]:
        stage = self.session.stage
        lasting = stage.run.state(Adjustments).made
        own = [each for each in stage.state(Adjustments).made if each not in lasting]
        for span, made in (("dev.for_run", lasting), ("dev.for_stage", own)):
            for each in made:
                yield Call(str(each), words(span), {each.by: True})

    def _mods_first(self, answers: Answers) -> Answers:
        return {name: answers[name] for name in reversed(self.rules.plugins) if name in answers}

    def _play_afresh(self, tick: int) -> None:
        self._playback = self.stage_input.playback(self._played_under, SNAPSHOT_EVERY)
        # Copies take time, and few will wind back far.
        self._playback.snapshots_from = tick - FIRST_SNAPSHOTS * SNAPSHOT_EVERY
        self._seek(tick)
        self._playback.snapshots_from = 0

    def _seek(self, tick: int) -> None:
        self._playback.jump_toward(tick)
        self._drawing.clear()
        self._seeking = True
        try:
            self.stage_input.play_to(tick, self._playback, self.rules)
        finally:
            self._seeking = False

    def _note(self, hook: str, plugin_id: str, took: bool) -> None:
        if self._seeking:
            tick = self.session.ticks + self.session.mid_tick
            answers = self._history.setdefault(hook, {}).setdefault(tick, {})
        else:
            answers = self._drawing.setdefault(hook, {})
        answers[plugin_id] = took or answers.get(plugin_id, False)
