"""The replay file. A save is one whose run is not over, and a score is one that is."""

from datetime import UTC, date, datetime
from pathlib import Path
from typing import Any, Literal

import attrs

from nyango.engine.core.random import MAX_SEED
from nyango.engine.core.storage import StorageReads
from nyango.engine.core.time import ticks
from nyango.engine.files.errors import unreadable
from nyango.engine.files.formats import Damaged, Format, TooLarge
from nyango.engine.files.messages import recognised, tr
from nyango.engine.files.structure import unstructure
from nyango.engine.replay.inputs import Inputs
from nyango.engine.replay.opening import Opening
from nyango.engine.replay.rule_set import RuleSet
from nyango.engine.replay.session import CHECK_EVERY, Session
from nyango.engine.replay.tape import FULL_SPEED, Tape
from nyango.engine.replay.upgrades import NO_CHECK, add_held_controls, add_rules_as_data

REPLAY = Format("replay", compressed=True, upgrades=(add_rules_as_data, add_held_controls))
SUFFIX = ".replay"
MAX_TICKS = ticks(24 * 3_600_000)
MAX_STAGE = 100_000
MAX_SCORE = 10**30
MAX_DROPS = 1000


@attrs.frozen
class Summary:
    """How a run stood when it was recorded."""

    outcome: Literal["playing", "won", "lost"]
    stage: int
    score: int
    ticks: int
    hash: str
    dropped: list[str]


@attrs.frozen
class ReplayFile:
    """The content of a replay file."""

    rule_set: RuleSet
    summary: Summary
    recorded: str
    openings: list[tuple[int, Opening]]
    inputs: Inputs
    checks: str
    """The state's hash at each multiple of CHECK_EVERY ticks, with spaces between."""
    drops: list[tuple[int, str]]
    speed: int = FULL_SPEED
    hash_checked: bool = True
    stored: dict[str, dict[str, Any]] = attrs.Factory(dict)
    """What the run has read from the profile's storage."""
    run_id: str = ""


@attrs.frozen
class Recording:
    """A run's rules, tape and summary."""

    rule_set: RuleSet
    summary: Summary
    tape: Tape
    recorded: str
    """When, in ISO 8601."""
    hash_checked: bool = True
    """Whether the summary's hash is of the kind that playing it again gives."""

    @classmethod
    def of(cls, session: Session, rule_set: RuleSet | None = None) -> "Recording":
        """Returns a copy of the run so far."""
        reads = session.tape.reads.recorded(session.rules)
        return cls(
            rule_set or RuleSet.played_in(session),
            Summary(**session.summary()),
            attrs.evolve(session.tape.until(session.ticks), reads=reads),
            datetime.now(UTC).isoformat(timespec="seconds"),
        )

    @property
    def seed(self) -> int:
        return self.tape.openings[self.tape.start].seed

    @property
    def is_practice(self) -> bool:
        return self.tape.openings[self.tape.start].is_practice

    @property
    def day(self) -> date | None:
        """The day that it was begun for, if it is a daily run."""
        return self.tape.openings[self.tape.start].day

    @property
    def twist(self) -> str:
        return self.tape.openings[self.tape.start].twist

    def ends_like(self, session: Session) -> bool:
        """Returns whether a session has come to this recording's summary."""
        played = session.summary()
        if not self.hash_checked:
            played["hash"] = self.summary.hash
        return Summary(**played) == self.summary

    def encode(self) -> bytes:
        """Returns the file's bytes. Raises TooLarge for a run that `read` would refuse."""
        tape = self.tape
        assert type(tape.openings[tape.start]) is Opening, "no file can start within a stage"
        if self.summary.ticks > MAX_TICKS:
            raise TooLarge(tr("the run has lasted over 24 hours"))
        file = ReplayFile(
            self.rule_set,
            self.summary,
            self.recorded,
            list(tape.openings.items()),
            Inputs.of(tape.commands),
            " ".join(tape.checks.get(tick, NO_CHECK) for tick in _check_ticks(tape, self.summary)),
            tape.drops,
            tape.speed,
            self.hash_checked,
            tape.reads.states,
            tape.run_id,
        )
        try:
            _check_ranges(file)
        except ValueError as error:
            raise TooLarge(str(error)) from None
        return REPLAY.encode(unstructure(file))

    @classmethod
    def read(cls, path: Path) -> "Recording":
        """Reads a replay file. Raises Damaged, TooNew or OSError."""
        file = REPLAY.read(path, ReplayFile)
        try:
            _check_ranges(file)
            tape = Tape(dict(file.openings), file.inputs.commands(), {}, file.drops, file.speed)
            tape.reads, tape.run_id = StorageReads(file.stored), file.run_id
            due, checks = _check_ticks(tape, file.summary), file.checks.split()
            # So a replay that has gone astray is never followed for long.
            if len(checks) != len(due):
                raise ValueError(tr("its length does not match its hashes"))
            tape.checks = {
                at: each for at, each in zip(due, checks, strict=True) if each != NO_CHECK
            }
        except ValueError as error:
            raise Damaged(path, REPLAY.name, error) from None
        return cls(file.rule_set, file.summary, tape, file.recorded, file.hash_checked)

    @classmethod
    def open(cls, path: Path) -> "Recording":
        """Reads a replay file that a user has named. Every failure is a BadInput."""
        try:
            return cls.read(path)
        except OSError as error:
            raise unreadable(path, error) from None


def _check_ticks(tape: Tape, summary: Summary) -> range:
    return range((tape.start // CHECK_EVERY + 1) * CHECK_EVERY, summary.ticks + 1, CHECK_EVERY)


def _check_ranges(file: ReplayFile) -> None:
    summary, openings = file.summary, [opening for _, opening in file.openings]
    stages = [summary.stage, file.rule_set.first_stage, *(each.stage for each in openings)]
    for what, values, least, most in (
        ("date", [datetime.fromisoformat(file.recorded).year], 1900, 3000),
        ("length", [summary.ticks], 0, MAX_TICKS),
        ("list of stages", [len(openings)], 1, MAX_STAGE),
        ("list of stages", [began for began, _ in file.openings], 0, summary.ticks),
        ("list of dropped mods", [len(file.drops)], 0, MAX_DROPS),
        ("speed", [file.speed], 1, FULL_SPEED),
        ("stage", stages, 1, MAX_STAGE),
        ("seed", [each.seed for each in openings], 0, MAX_SEED),
        ("score", [summary.score, *(each.score for each in openings)], -MAX_SCORE, MAX_SCORE),
    ):
        if not all(least <= value <= most for value in values):
            raise ValueError(tr("it has an impossible {what}", what=recognised(what)))
