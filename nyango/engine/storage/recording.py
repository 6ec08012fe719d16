"""The replay file. A save is one whose run is not over, and a score is one that is."""

import json
from datetime import UTC, datetime
from hashlib import blake2b
from pathlib import Path
from typing import Any, Literal

import attrs

from nyango.engine.kernel.errors import BadInput, Origin
from nyango.engine.kernel.rules import Rules
from nyango.engine.kernel.session import CHECK_EVERY, Session
from nyango.engine.kernel.settings import Operation
from nyango.engine.kernel.structure import unstructure
from nyango.engine.kernel.tape import Opening, Tape
from nyango.engine.kernel.time import ticks
from nyango.engine.storage.formats import Damaged, Format, TooLarge
from nyango.engine.storage.inputs import Inputs
from nyango.engine.storage.names import mode_folder
from nyango.engine.storage.share import MAX_SEED

REPLAY = Format("replay", compressed=True)
SUFFIX = ".replay"
RULES_VERSION = 1
"""Raise it with any change to how the built-in rules play out or hash."""
MAX_TICKS = ticks(24 * 3_600_000)
MAX_STAGE = 100_000
MAX_SCORE = 10**30
MAX_DROPS = 1000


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
    carried_over: bool = False
    """Whether the run reached its first stage under other rules, and brought its score along."""
    rules_version: int = RULES_VERSION
    off: list[str] = attrs.Factory(list)
    mods: list[ModStamp] = attrs.Factory(list)
    settings: list[tuple[str, Operation, Any]] = attrs.Factory(list)

    @classmethod
    def of(cls, rules: Rules, mode: str, first_stage: int = 1) -> "RuleSet":
        settings: list[tuple[str, Operation, Any]] = []
        for change in rules.overrides:
            if change.operation == "set":
                settings = [earlier for earlier in settings if earlier[0] != change.key]
            if change.key.partition(".")[0] not in rules.cosmetic:
                settings.append((change.key, change.operation, change.value))
        off = [p.id for p in rules.known if p.kind == "mechanic" and p.id not in rules.plugins]
        return cls(
            mode,
            first_stage,
            off=sorted(name for name in off if name.partition(".")[0] not in rules.cosmetic),
            mods=[ModStamp(p.id, p.version, p.digest) for p in rules.plugins.values() if p.digest],
            settings=settings,
        )

    @classmethod
    def played_in(cls, session: Session) -> "RuleSet":
        tape = session.tape
        rule_set = cls.of(session.rules, session.mode.id, tape.openings[tape.start].stage)
        return attrs.evolve(rule_set, carried_over=tape.start > 0)

    @property
    def key(self) -> str:
        """Scores with one key can be compared. It names their folder, so it must never change."""
        mods = [(mod.id, mod.digest) for mod in self.mods]
        settings = [
            (key, operation, int(value) if type(value) is float and value.is_integer() else value)
            for key, operation, value in sorted(self.settings, key=lambda change: change[0])
        ]
        parts = self.first_stage, self.carried_over, self.rules_version, self.off, mods, settings
        digest = blake2b(json.dumps(parts).encode(), digest_size=5).hexdigest()
        return f"{mode_folder(self.mode)}-{digest}"


@attrs.frozen
class Summary:
    outcome: Literal["playing", "won", "lost"]
    stage: int
    score: int
    ticks: int
    hash: str
    dropped: list[str]


@attrs.frozen
class ReplayFile:
    rule_set: RuleSet
    summary: Summary
    recorded: str
    openings: list[tuple[int, Opening]]
    inputs: Inputs
    checks: str
    """The state's hash at each multiple of CHECK_EVERY ticks, with spaces between."""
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
        return cls(
            rule_set or RuleSet.played_in(session),
            Summary(**session.summary()),
            session.tape.until(session.ticks),
            datetime.now(UTC).isoformat(timespec="seconds"),
        )

    @property
    def seed(self) -> int:
        return self.tape.openings[self.tape.start].seed

    def encode(self) -> bytes:
        """Raises TooLarge."""
        tape = self.tape
        if self.summary.ticks > MAX_TICKS:
            raise TooLarge("the run has lasted over 24 hours")
        file = ReplayFile(
            self.rule_set,
            self.summary,
            self.recorded,
            list(tape.openings.items()),
            Inputs.of(tape.commands),
            " ".join(tape.checks.get(tick, "?") for tick in _check_ticks(tape, self.summary)),
            tape.drops,
        )
        return REPLAY.encode(unstructure(file))

    @classmethod
    def read(cls, path: Path) -> "Recording":
        """Raises Damaged, TooNew or OSError."""
        file = REPLAY.read(path, ReplayFile)
        try:
            _check_ranges(file)
            tape = Tape(dict(file.openings), file.inputs.commands(), drops=file.drops)
            due, checks = _check_ticks(tape, file.summary), file.checks.split()
            # So a replay that has gone astray is never followed for long.
            if len(checks) != len(due):
                raise ValueError("its length does not match its hashes")
            tape.checks = dict(zip(due, checks, strict=True))
        except ValueError as error:
            raise Damaged(path, REPLAY.name, error) from None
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
        ("stage", stages, 1, MAX_STAGE),
        ("seed", [each.seed for each in openings], 0, MAX_SEED),
        ("score", [summary.score, *(each.score for each in openings)], -MAX_SCORE, MAX_SCORE),
    ):
        if not all(least <= value <= most for value in values):
            raise ValueError(f"it has an impossible {what}")
