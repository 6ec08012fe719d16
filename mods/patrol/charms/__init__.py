"""Charms. This module names what the rest of the patrol calls; `mechanics/charms.py` plays them."""

from .charm import Charm, designed, designs, family, upgraded
from .offers import can_matter, generate, offer, price, rarity
from .pouch import (
    Record,
    build,
    give_up,
    held,
    is_full,
    longest_cascade,
    records,
    slots,
    take,
    upgrade,
)
from .rows import FAMILIES, Design
from .valuing import worth
from .wording import EMPTY_ICON, about, deeds, family_icon, icon, name

__all__ = [
    "EMPTY_ICON",
    "FAMILIES",
    "Charm",
    "Design",
    "Record",
    "about",
    "build",
    "can_matter",
    "deeds",
    "designed",
    "designs",
    "family",
    "family_icon",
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
    "slots",
    "take",
    "upgrade",
    "upgraded",
    "worth",
]
