"""The bot's skill levels. Balance is measured against them, so tune the game and not these."""

from typing import NamedTuple

from nyango.engine.core.stage import Skill


class SkillLevel(NamedTuple):
    """The human limits that the bot plays under."""

    reaction_ms: int
    """How old its picture of enemies and dangers is."""
    press_ms: int
    """How long it stands still after pressing the action button."""
    foresight: int
    """How many of its own steps ahead it looks for danger."""
    lapses: float
    """How often in a second it loses track of one enemy for a moment."""
    timing_ms: int
    """The most by which it misjudges the moment for an attack."""


SKILL_LEVELS: dict[Skill, SkillLevel] = {
    "novice": SkillLevel(reaction_ms=400, press_ms=250, foresight=3, lapses=1.0, timing_ms=160),
    "casual": SkillLevel(reaction_ms=250, press_ms=150, foresight=4, lapses=0.5, timing_ms=80),
    "expert": SkillLevel(reaction_ms=150, press_ms=80, foresight=5, lapses=0.1, timing_ms=20),
}
