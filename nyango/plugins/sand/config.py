"""The pile of sand, and its settings."""

from nyango import Tile, setting, settings
from nyango.plugins.sand.street_plans import PLANS

SAND = Tile("sand", glyph="s", tags={"solid", "diggable"})


@settings
class Settings:
    points: int = setting(10, "For each pile that the cat crumbles.", most=1_000_000)
    plan: str = setting(
        "streets", "The street plan; `streets` grows freely.", choices=("streets", *PLANS)
    )
    open_rate: float = setting(0.55, "The share of inside cells without sand.", least=0.1, most=1)
    open_slack: float = setting(0.02, "How far a board may be from the open rate.", most=1)
    quarter_slack: float = setting(0.15, "How far each quarter of it may be.", most=1)
    block: int = setting(5, "No square of this side is all sand or has none.", least=3, most=128)
    narrow_run: int = setting(4, "The longest straight alley with no opening.", least=1, most=128)
    alley: int = setting(6, "The furthest that an alley goes before it turns.", least=2, most=32)
    yard: int = setting(4, "The longest side of a yard.", least=2, most=16)
    yard_rate: float = setting(0.3, "How often a yard is tried rather than an alley.", most=1)
    clump: int = setting(2, "How thick sand lies where it can.", least=1, most=8)
    rim_pull: float = setting(0.4, "How strongly streets are drawn to a buried rim.", most=20)
    sketches: int = setting(10, "Shapes compared for each one that is dug.", least=1, most=100)
