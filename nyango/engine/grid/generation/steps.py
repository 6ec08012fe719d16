"""What a plugin declares to take part in building boards."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal, get_args

import attrs

from nyango.engine.core.plugin import Declaration
from nyango.engine.files.errors import unknown

if TYPE_CHECKING:
    from nyango.engine.grid.generation.draft import Draft

Phase = Literal["ground", "plot", "streets", "start", "bodies", "enemies", "items"]
PHASES: tuple[Phase, ...] = get_args(Phase)


def _known_phase(declared: object, field: object, phase: str) -> None:
    if phase not in PHASES:
        raise ValueError(unknown("phase", str(phase), PHASES))


@attrs.frozen(eq=False, repr=False)
class Step(Declaration):
    """Adds something to a draft. The steps of one phase run in the plugins' load order."""

    phase: Phase = attrs.field(validator=_known_phase)
    build: Callable[[Draft], object]


@attrs.frozen(eq=False, repr=False)
class Guarantee(Declaration):
    """Something that is true of every board, from the end of its phase onwards."""

    phase: Phase = attrs.field(validator=_known_phase)
    holds: Callable[[Draft], object]
    advice: str = "change the settings that it depends on"
    """Which settings to change if no board meets it."""
