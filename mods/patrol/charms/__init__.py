"""Charms. This module names what the rest of the patrol calls; `mechanics/charms.py` plays them."""

from .charm import Charm, designed, designs, family, set_bonuses, upgraded
from .offers import can_matter, generate, offer, price, rarity, starters
from .pouch import (
    Record,
    bonus_records,
    build,
    family_counts,
    give_up,
    held,
    is_full,
    longest_cascade,
    records,
    slots,
    take,
    upgrade,
)
from .rows import BUILDS, FAMILIES, Design
from .valuing import worth
from .wording import EMPTY_ICON, about, deeds, family_icon, family_progress, icon, name

__all__ = [
    "BUILDS",
    "EMPTY_ICON",
    "FAMILIES",
    "Charm",
    "Design",
    "Record",
    "about",
    "bonus_records",
    "build",
    "can_matter",
    "deeds",
    "designed",
    "designs",
    "family",
    "family_counts",
    "family_icon",
    "family_progress",
    "generate",
    "give_up",
    "held",
    "icon",
    "is_full",
    "longest_cascade",
    "name",
    "offer",
    "price",
    "rarity",
    "records",
    "set_bonuses",
    "slots",
    "starters",
    "take",
    "upgrade",
    "upgraded",
    "worth",
]
