"""The author's own clears. Only their input is kept, so a result is known by playing it again."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import attrs
import tomlkit

from nyango.engine.core.command import IDLE, Command
from nyango.engine.core.time import ticks
from nyango.engine.files.atomic import write_whole
from nyango.engine.files.documents import Document
from nyango.engine.files.errors import BadInput
from nyango.engine.replay.inputs import Inputs
from nyango.engine.replay.session import Session
from nyango.workbench.editor.excerpt import Excerpt

FILE = "source/clears.toml"
LONGEST_TICKS = ticks(600_000)
MOST_KEPT = 200


class Result(NamedTuple):
    score: int
    ticks: int

    @classmethod
    def of(cls, session: Session) -> "Result | None":
        """Returns None unless the stage has been cleared."""
        stage = session.stage
        return cls(session.run.score, stage.tick) if stage.outcome == "cleared" else None

    def beats(self, other: "Result | None") -> bool:
        return not other or (self.score, -self.ticks) > (other.score, -other.ticks)


def commands_of(inputs: Inputs) -> Iterator[Command]:
    """Yields a command for each tick. Input that makes no sense yields none."""
    try:
        changes, command = dict(inputs.commands()), IDLE
    except ValueError:
        return
    for tick in range(LONGEST_TICKS):
        yield (command := changes.get(tick, command))


@attrs.frozen
class _ClearsFile:
    best: dict[str, Inputs]


def _key(stage: Excerpt) -> str:
    return Excerpt(row=stage.row).fingerprint(ignoring=("name", "note", "place"))


class Clears:
    """The best clear of each stage, by a hash of the stage's own row."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE
        self._best = self._read()
        self._unsaved: dict[str, Inputs] = {}

    def of(self, stage: Excerpt) -> Inputs | None:
        return self._best.get(_key(stage))

    def add(self, stage: Excerpt, inputs: Inputs) -> None:
        self._best[_key(stage)] = inputs
        self._unsaved = self._unsaved | {_key(stage): inputs}

    def save(self) -> None:
        if unsaved := self._unsaved:
            latest = [*(self._read() | unsaved).items()][-MOST_KEPT:]
            best = {key: attrs.asdict(inputs) for key, inputs in latest}
            write_whole(self._path, tomlkit.dumps({"best": best}).encode())
            if self._unsaved is unsaved:
                self._unsaved = {}

    def _read(self) -> dict[str, Inputs]:
        try:
            return Document.read(self._path).as_model(_ClearsFile).best
        except BadInput:  # The stages are then merely not marked as cleared.
            return {}
