"""The settings of lines, and their lengths."""

from nyango import SHORTEST_LINE, setting, settings

LINE = SHORTEST_LINE
LONG_LINE = 4


@settings
class Settings:
    hold_ms: int = setting(3000, "How long a line holds before the stage is cleared.", least=1)
    points: int = setting(1000, "For clearing a stage with a line.", most=1_000_000)
    clears: bool = setting(True, "Whether a line clears the stage, or only pays and hops apart.")
    safe_pushes: int = setting(1, "No line can be made within this many pushes.", most=3)
    roomy_pushes: int = setting(0, "Nor within this many, where there is room.", most=3)
    route_rolls: int = setting(3, "Rolls in the route to four, where they fit.", least=3, most=16)
    route_digs: int = setting(0, "Piles that this route has to crumble, where they fit.", most=4)
    detour: int = setting(1, "Further piles that may be in the cat's way on it.", most=99)
    longest_roll: int = setting(7, "The furthest that it rolls a ball.", least=2, most=126)
    hint_ms: int = setting(1000, "Roughly the most work that one hint takes.", most=60_000)
