"""The replay file. A save is one whose run is not over, and a score is one that is."""

from collections.abc import Iterator
from datetime import UTC, datetime
from hashlib import blake2b
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any, Literal

import attrs

from nyango.engine.kernel.command import Command, Direction, Pointer
from nyango.engine.kernel.errors import BadInput, Origin
from nyango.engine.kernel.rules import Rules
from nyango.engine.kernel.session import Session
from nyango.engine.kernel.settings import Operation
from nyango.engine.kernel.structure import unstructure
from nyango.engine.kernel.tape import Opening, Tape
from nyango.engine.kernel.time import ticks
from nyango.engine.storage.files import Format

REPLAY = Format("replay", 1, compressed=True)
SUFFIX = ".replay"
RULES_VERSION = 1
"""Raise it with any change to how the built-in rules play out or hash."""
MAX_TICKS = ticks(24 * 3_600_000)


@attrs.frozen
class ModStamp:
    id: str
    version: str
    digest: str


@attrs.frozen
class RuleSet:
    """All but the seed and the input that decides a run. Cosmetic mods are no part of it."""

    mode: str
    first_stage: int = 1
    rules_version: int = RULES_VERSION
    off: list[str] = attrs.Factory(list)
    mods: list[ModStamp] = attrs.Factory(list)
    settings: list[tuple[str, Operation, Any]] = attrs.Factory(list)

    @classmethod
    def of(cls, rules: Rules, mode: str, first_stage: int = 1) -> "RuleSet":
        cosmetic = {p.id for p in rules.known if p.kind in ("data", "code") and not p.digest}
        return cls(
            mode,
            first_stage,
            off=sorted(
                p.id for p in rules.known if p.kind == "mechanic" and p.id not in rules.plugins
            ),
            mods=[ModStamp(p.id, p.version, p.digest) for p in rules.plugins.values() if p.digest],
            settings=[
                (change.key, change.operation, change.value)
                for change in rules.overrides
                if change.key.partition(".")[0] not in cosmetic
            ],
        )

    @property
    def key(self) -> str:
        """Scores with one key can be compared."""
        mods = [(mod.id, mod.digest) for mod in self.mods]
        settings = sorted(self.settings, key=lambda change: change[0])
        parts = self.first_stage, self.rules_version, self.off, mods, settings
        return f"{self.mode}-{blake2b(ascii(parts).encode(), digest_size=5).hexdigest()}"


@attrs.frozen
class Summary:
    outcome: Literal["playing", "won", "lost"]
    stage: int
    score: int
    ticks: int
    hash: str
    dropped: list[str]


@attrs.frozen
class Inputs:
    """Commands as columns of small numbers, which compress far better than rows."""

    kinds: list[tuple[str, list[str], bool]]
    """Each distinct direction, list of presses, and whether the pointer is down."""
    picks: list[int]
    waits: list[int]
    across: list[int]
    down: list[int]

    @classmethod
    def of(cls, commands: list[tuple[int, Command]]) -> "Inputs":
        kinds: dict[tuple[str, tuple[str, ...], bool], int] = {}
        picks = [
            kinds.setdefault((direction or "", pressed, pointer is not None), len(kinds))
            for _, (direction, pressed, pointer) in commands
        ]
        pointers = [command.pointer for _, command in commands if command.pointer]
        return cls(
            [(str(direction), list(pressed), pointing) for direction, pressed, pointing in kinds],
            picks,
            _steps([tick for tick, _ in commands]),
            _steps([pointer.x for pointer in pointers]),
            _steps([pointer.y for pointer in pointers]),
        )

    def commands(self) -> Iterator[tuple[int, Command]]:
        kinds = {
            number: (Command(Direction(way) if way else None, tuple(pressed)), pointing)
            for number, (way, pressed, pointing) in enumerate(self.kinds)
        }
        pointers = list(map(Pointer, accumulate(self.across), accumulate(self.down)))[::-1]
        if min(self.waits, default=0) < 0:
            raise ValueError("its commands are out of order")
        for tick, pick in zip(accumulate(self.waits), self.picks, strict=True):
            command, pointing = kinds[pick]
            yield tick, command._replace(pointer=pointers.pop()) if pointing else command


def _steps(values: list[int]) -> list[int]:
    return [after - before for before, after in pairwise([0, *values])]


@attrs.frozen
class ReplayFile:
    rule_set: RuleSet
    summary: Summary
    recorded: str
    openings: list[tuple[int, Opening]]
    inputs: Inputs
    checks: list[tuple[int, str]]
    drops: list[tuple[int, str]]


@attrs.frozen
class Recording:
    rule_set: RuleSet
    summary: Summary
    tape: Tape
    recorded: str
    """When, in ISO 8601."""

    @classmethod
    def of(cls, session: Session, rule_set: RuleSet | None = None) -> "Recording":
        """The run so far. It shares nothing that the session will change."""
        summary = Summary(**session.summary())
        tape = session.tape.until(session.ticks)
        first_stage = tape.openings[tape.start].stage
        return cls(
            rule_set or RuleSet.of(session.rules, session.mode.id, first_stage),
            summary,
            tape,
            datetime.now(UTC).isoformat(timespec="seconds"),
        )

    @property
    def seed(self) -> int:
        return self.tape.openings[self.tape.start].seed

    def encode(self) -> bytes:
        tape = self.tape
        file = ReplayFile(
            self.rule_set,
            self.summary,
            self.recorded,
            list(tape.openings.items()),
            Inputs.of(tape.commands),
            list(tape.checks.items()),
            tape.drops,
        )
        return REPLAY.encode(unstructure(file))

    @classmethod
    def read(cls, path: Path) -> "Recording":
        """Raises Damaged, TooNew or OSError."""
        file = REPLAY.read(path, ReplayFile)
        try:
            commands = list(file.inputs.commands())
            tape = Tape(dict(file.openings), commands, dict(file.checks), file.drops)
            datetime.fromisoformat(file.recorded)
            if not 0 <= tape.start <= max(tape.openings) <= file.summary.ticks <= MAX_TICKS:
                raise ValueError("its length is impossible, or over 24 hours")
            if min(opening.stage for opening in tape.openings.values()) < 1:
                raise ValueError("it has an impossible stage")
        except (ValueError, LookupError) as error:
            raise REPLAY.damaged(path, error) from None
        return cls(file.rule_set, file.summary, tape, file.recorded)

    @classmethod
    def open(cls, path: Path) -> "Recording":
        """For a file that a user has named."""
        try:
            return cls.read(path)
        except OSError as error:
            raise BadInput(
                f"cannot be read ({error.strerror}); check the path", Origin(path)
            ) from None
