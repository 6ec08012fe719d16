"""The board: its size, its plain tiles, and how a stage opens."""

from nyango.engine.core.settings import setting, settings
from nyango.engine.grid.kinds import FLOOR, WALL

__all__ = ["FLOOR", "WALL", "Settings"]


@settings
class Settings:
    width: int = setting(16, "Cells across, rim included.", least=8, most=128)
    height: int = setting(16, "Cells down, rim included.", least=8, most=128)
    ready_ms: int = setting(1500, "The pause before a stage starts.", most=10_000)
    drop_ms: int = setting(10_000, "How long a dropped item lies.")
    blink_ms: int = setting(2000, "For how much of that time it blinks.")
    draws: int = setting(
        60, "Fresh starts before the generator gives up, at 16×16.", least=1, most=10_000
    )
    tries: int = setting(2, "Attempts at each phase of one draw.", least=1, most=100)
    roomy_draws: int = setting(6, "Draws that fail before it settles for a plainer board.")
