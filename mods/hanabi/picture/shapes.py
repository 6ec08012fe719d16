"""The shapes of burst, in the order that a combo goes through them. Lengths are in pixels."""

import attrs

from nyango import Declaration, Spray


@attrs.frozen(eq=False, repr=False)
class Shape(Declaration):
    """Its name is the text `hanabi.shape.ID`."""

    sprays: tuple[Spray, ...]
    """In the card's colour."""
    trimmings: tuple[Spray, ...] = ()
    """In their own colours, whatever the card's."""
    sound: str = "hanabi_ring"
    shake: float = 1.5


GOLD, EMBER, SILVER = "hanabi_gold", "hanabi_ember", "hanabi_silver"

# fmt: off
RING = Shape("ring", sprays=(
    Spray(count=56, form="ring", reach=66, open_ms=300, fall=6, life_ms=(1550, 1700),
          size=2.6, glow=1.0, trail=40, trail_ms=260, trail_light=0.8),
), trimmings=(
    Spray(count=112, form="ring", reach=66, scatter=0.03, open_ms=300, fall=9, delay_ms=1350,
          life_ms=(1700, 2150), size=1.1, twinkle=1, colours=(SILVER,)),
))

PEONY = Shape("peony", sound="hanabi_peony", sprays=(
    Spray(count=260, reach=76, scatter=0.012, open_ms=320, fall=7, life_ms=(1550, 1900),
          size=2.0, glow=0.6, trail=6, trail_ms=70),
), trimmings=(
    Spray(count=130, reach=54, scatter=0.02, open_ms=320, fall=7, life_ms=(1450, 1800),
          size=1.9, glow=0.6, twinkle=0.3, colours=("hanabi_rose", "hanabi_rose", "hanabi_violet")),
    Spray(count=80, reach=35, scatter=0.02, open_ms=320, fall=7, life_ms=(1350, 1700),
          size=1.8, glow=0.6, twinkle=0.3, colours=("hanabi_cyan",)),
    Spray(count=36, form="disc", reach=17, open_ms=320, fall=7, life_ms=(1250, 1600),
          size=1.8, glow=0.8, colours=("hanabi_lemon", GOLD)),
))

CHRYSANTHEMUM = Shape("chrysanthemum", sound="hanabi_chrysanthemum", shake=2, sprays=(
    Spray(count=190, reach=92, scatter=0.015, open_ms=500, fall=5, life_ms=(1700, 2000),
          size=1.6, tip=SILVER, trail=100, trail_ms=1500, trail_light=0.95, ember=GOLD),
))

CROWN = Shape("crown", sound="hanabi_crown", shake=2.5, sprays=(
    Spray(count=48, form="ring", reach=88, scatter=0.015, squash=0.6, open_ms=520, rise=56,
          fall=48, life_ms=(2250, 2700), size=2.1, glow=0.7, twinkle=0.35,
          trail=130, trail_ms=1400, trail_spread=1, trail_light=1.0, ember=GOLD),
    Spray(count=30, form="ring", reach=50, scatter=0.02, squash=0.6, open_ms=520, rise=70,
          fall=46, life_ms=(2250, 2700), size=2.1, glow=0.7, twinkle=0.35, tip=SILVER,
          trail=110, trail_ms=1400, trail_spread=1, trail_light=1.0, ember=GOLD),
))

WILLOW = Shape("willow", sound="hanabi_willow", shake=3.5, sprays=(
    Spray(count=150, reach=114, scatter=0.05, squash=0.72, open_ms=480, rise=34, fall=48,
          life_ms=(2400, 3300), size=2.0, glow=1.0, twinkle=0.5, tail=GOLD,
          trail=190, trail_ms=2400, trail_spread=1.5, trail_light=0.8, ember=EMBER),
))
# fmt: on

SHAPES = (RING, PEONY, CHRYSANTHEMUM, CROWN, WILLOW)
