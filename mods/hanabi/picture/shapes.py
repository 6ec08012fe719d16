"""The shapes of burst, in the order that a combo goes through them. Lengths are in pixels."""

import attrs

from nyango import Declaration, Spray


@attrs.frozen(eq=False, repr=False)
class Shape(Declaration):
    """The look and sound of a burst. Its name is the text `hanabi.shape.ID`."""

    sprays: tuple[Spray, ...]
    """In the card's colour."""
    trimmings: tuple[Spray, ...] = ()
    """In their own colours, whatever the card's."""
    sound: str = "hanabi_ring"
    shake: float = 1.5


GOLD, EMBER, SILVER = "hanabi_gold", "hanabi_ember", "hanabi_silver"

# fmt: off
RING = Shape("ring", sprays=(
    Spray(count=60, form="ring", reach=68, open_ms=300, fall=6,
          life_ms=(1550, 1750), size=2.8, glow=1.2, trail=60, trail_ms=420, trail_light=0.9),
), trimmings=(
    Spray(count=360, form="ring", reach=68, scatter=0.05, open_ms=300, fall=9, delay_ms=1400,
          life_ms=(1700, 2500), size=1.2, twinkle=1, colours=(SILVER,)),
))

PEONY = Shape("peony", sound="hanabi_peony", sprays=tuple(
    Spray(count=count, form="ring", reach=reach, scatter=0.01, open_ms=320, fall=7,
          life_ms=(1650, 2150), size=2.4, glow=0.9, trail=20, trail_ms=200)
    for count, reach in ((70, 82), (59, 73), (49, 64))
), trimmings=(
    Spray(count=150, form="disc", reach=57, scatter=0.02, open_ms=320, fall=7, size=2.3, glow=0.8,
          life_ms=(1550, 2000), twinkle=0.3, colours=("hanabi_rose", "hanabi_violet", GOLD)),
    Spray(count=56, reach=34, scatter=0.02, open_ms=320, fall=7, life_ms=(1450, 1850),
          size=1.9, glow=0.6, twinkle=0.3, colours=("hanabi_cyan",)),
    Spray(count=24, form="disc", reach=15, open_ms=320, fall=7, life_ms=(1350, 1700),
          size=1.9, glow=0.8, colours=("hanabi_lemon",)),
    Spray(count=420, reach=84, scatter=0.04, open_ms=320, fall=9, delay_ms=1600,
          life_ms=(1800, 2600), size=1.1, twinkle=1, colours=(SILVER, GOLD)),
))

CHRYSANTHEMUM = Shape("chrysanthemum", sound="hanabi_chrysanthemum", shake=2, sprays=(
    Spray(count=72, form="ring", reach=98, scatter=0.015, open_ms=480, fall=3, size=2.1, glow=0.8,
          life_ms=(2000, 2300), tip=SILVER, trail=200, trail_ms=1900, trail_light=1.2, ember=GOLD),
    Spray(count=150, reach=88, scatter=0.02, open_ms=480, fall=3, size=1.3, glow=0.5,
          life_ms=(1900, 2200), tip=SILVER, trail=130, trail_ms=1700, trail_light=0.8, ember=GOLD),
))

CROWN = Shape("crown", sound="hanabi_crown", shake=2.5, sprays=(
    Spray(count=96, form="ring", reach=92, scatter=0.03, squash=0.8, open_ms=480, rise=46,
          fall=44, life_ms=(2400, 2950), size=2.2, glow=0.8, twinkle=0.7,
          trail=200, trail_ms=2000, trail_spread=3, trail_light=1.3, ember=GOLD),
    Spray(count=48, form="ring", reach=52, scatter=0.04, squash=0.8, open_ms=480, rise=52,
          fall=42, life_ms=(2400, 2950), size=2.2, glow=0.8, twinkle=0.7, tip=SILVER, tail=SILVER,
          trail=160, trail_ms=1500, trail_spread=3, trail_light=0.8, ember=GOLD),
))

WILLOW = Shape("willow", sound="hanabi_willow", shake=3.5, sprays=(
    Spray(count=200, reach=116, scatter=0.03, squash=0.82, open_ms=480, rise=30, fall=46,
          life_ms=(2400, 3300), size=2.0, glow=1.0, twinkle=0.5, tail=GOLD,
          trail=220, trail_ms=2600, trail_spread=1.5, trail_light=0.9, ember=EMBER),
))
# fmt: on

SHAPES = (RING, PEONY, CHRYSANTHEMUM, CROWN, WILLOW)
