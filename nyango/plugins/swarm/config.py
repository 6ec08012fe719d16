"""The swarm's settings."""

from nyango import setting, settings


@settings
class Settings:
    least: int = setting(0, "The fewest birds that keep together; at 0 none do.", most=999)
    entrance_ms: int = setting(7000, "The time before the leader's first call.", least=1)
    roost_ms: int = setting(3000, "How long the swarm roosts after its first dive.", least=1)
    scatter_ms: int = setting(4500, "How much longer it roosts after it has been scattered.")
    fright: int = setting(3, "How near a bird a shaken tree must be to scatter them.", most=128)
    haste: float = setting(0.7, "Each later rest is this share of the last.", least=0.1, most=1)
    call_ms: int = setting(1200, "The warning before a dive.", least=1)
    dive_ms: int = setting(14_000, "The longest that a dive lasts.", least=1)
    dive_speed: float = setting(1.7, "Multiplies the birds' speed in a dive.", least=0.1, most=5)
    gain: float = setting(0.1, "What each later dive adds to that.", most=5)
    distance: int = setting(7, "How far from the cat it roosts, if it can.", most=250)
    music: str = setting("", "The tunes that it builds through, with spaces between them.")
