"""The settings of the board and of the cat."""

from nyango.engine.core.settings import setting, settings


@settings
class BoardSettings:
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
    steered_proofs: bool = setting(
        True, "Whether the generator's proofs follow the tiles that steer a roll.", before=False
    )


@settings
class CatSettings:
    speed: float = setting(5.0, "Cells a second.", least=0.5, most=30)
    lives: int = setting(3, "Lives at the start of a run.", least=1, most=99)
    most_lives: int = setting(5, "Healing stops at this many lives.", least=1, most=99)
    grace_ms: int = setting(2000, "How long nothing hurts the cat after a hit.")
