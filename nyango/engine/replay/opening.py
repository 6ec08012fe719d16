"""A run's state as a stage begins, in plain data that can be stored."""

from datetime import date

import attrs

from nyango.engine.core.daily import Daily
from nyango.engine.core.mode import Mode
from nyango.engine.core.random import Random
from nyango.engine.core.rules import Rules
from nyango.engine.core.stage import Practice, Run, Stage
from nyango.engine.core.state import state_fields
from nyango.engine.core.state_data import StateData, from_fields, matches, state_name, to_fields
from nyango.engine.core.storage import StorageReads
from nyango.engine.replay.hashing import fingerprint


@attrs.frozen
class Opening:
    """The run as it was when a stage began. The stage follows from this alone."""

    seed: int
    stage: int
    score: int = 0
    states: StateData = attrs.Factory(dict)
    """The fields of each `@state` class, under `PLUGIN:CLASS`."""
    streams: dict[str, int] = attrs.Factory(dict)
    is_first: bool = False
    """Whether the run has yet to start."""

    @classmethod
    def of(cls, run: Run) -> "Opening":
        states = {
            state_name(type(value), run.allowed): to_fields(value)
            for value in run.states.changed(ignoring=run.allowed.cosmetic)
        }
        streams = {name: stream.position for name, stream in run.streams.items()}
        states = dict(sorted(states.items()))
        return cls(run.seed, run.stage, run.score, states, streams, run.on_first_stage)

    @property
    def is_practice(self) -> bool:
        return f":{Practice.__name__}" in self.states

    @property
    def day(self) -> date | None:
        """The day of a daily run. One that went on as practice has none."""
        try:
            day = date.fromisoformat(self.states[f":{Daily.__name__}"]["day"])
        except (KeyError, TypeError, ValueError):
            return None
        return None if self.is_practice else day

    @property
    def twist(self) -> str:
        return str(self.states.get(f":{Daily.__name__}", {}).get("twist", ""))

    def run(self, rules: Rules, reads: StorageReads | None = None) -> Run:
        """Returns the run under these rules, without what `unmatched_state` names."""
        run = Run(rules=rules, seed=self.seed, stage=self.stage, score=self.score)
        run.on_first_stage, run.reads = self.is_first, reads or run.reads
        run.streams = {name: Random(position) for name, position in self.streams.items()}
        for _, cls, fields, _ in matches(self.states, rules):
            if cls:
                run.states[cls] = from_fields(fields, cls)
        run.apply_adjustments()
        return run

    def stage_in_play(self, mode: Mode, run: Run) -> Stage | None:
        """Returns the stage, where a subclass starts a tape in its middle. No file holds one."""
        return None

    def unmatched_state(self, rules: Rules) -> list[str]:
        """Returns the stored classes and fields that no plugin which is on can take."""
        return [
            unmatched
            for name, cls, _, left_over in matches(self.states, rules)
            for unmatched in ([f"{name}.{field}" for field in left_over] if cls else [name])
        ]

    def agrees_with(self, played: "Opening", rules: Rules) -> bool:
        """Returns whether a replayed opening matches this. Newer code may keep more besides."""
        then, now = self.run(rules), played.run(rules)
        return (
            (self.seed, self.stage, self.score) == (played.seed, played.stage, played.score)
            and all(now.random(name) == stream for name, stream in then.streams.items())
            and all(
                fingerprint(getattr(then.states[cls], field))
                == fingerprint(getattr(now.states[cls], field))
                for _, cls, fields, _ in matches(self.states, rules)
                if cls
                for field in fields.keys() & state_fields(cls)
            )
        )
