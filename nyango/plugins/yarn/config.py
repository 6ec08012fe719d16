"""The ball of yarn, and its settings."""

from nyango import Body, setting, settings

YARN = Body("yarn", glyph="o", tags={"solid", "rollable", "alignable"})


@settings
class Settings:
    speed: float = setting(16.0, "Cells a second.", least=1, most=30)
    damage: int = setting(1, "Hit points that a ball takes from each enemy.", most=99)
    stun_ms: int = setting(1000, "How long a survivor is stunned.")
    hop_after: int = setting(
        3, "Blocked pushes in a row that make a ball hop; 0 is never.", most=99
    )
    fewest: int = setting(8, "The fewest balls on a stage.", most=999)
    most: int = setting(10, "The most balls on a stage. It overrules `fewest`.", most=999)
    lane: int = setting(3, "Free cells that each ball has ahead of it, one way.", least=1, most=126)
    apart: int = setting(2, "The least distance between two balls.", least=2, most=16)
    edge_share: float = setting(0.0, "The least share of balls that are near the rim.", most=1)
    edge: int = setting(3, "How many cells from the rim count as near it.", least=1, most=64)
