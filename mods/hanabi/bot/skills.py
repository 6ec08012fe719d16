"""How well each kind of bot plays."""

from typing import NamedTuple


class SkillLevel(NamedTuple):
    foresight: int
    """How many cards ahead it plans."""
    pause: int
    """Ticks that it takes over each move."""
    timing: float
    """How often it troubles to meet a condition of height, fall or pull."""
    misjudgement: float
    """By what share it may misjudge a card on offer."""


SKILLS = {
    "novice": SkillLevel(foresight=1, pause=40, timing=0.4, misjudgement=1.0),
    "casual": SkillLevel(foresight=2, pause=28, timing=0.8, misjudgement=0.4),
    "expert": SkillLevel(foresight=5, pause=18, timing=1.0, misjudgement=0.0),
}
