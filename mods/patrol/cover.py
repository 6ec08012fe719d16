"""The picture behind the front page: the cats on a roof at night, under a string of charms."""

import math

from nyango import Box, Drawable, Rules, Sprite, Text, View, words

from . import charms
from .run.rows import Cat

HUNG, SPACING = 9, 28


def draw(rules: Rules, size: tuple[int, int], now: float) -> View:
    width, height = size
    shape, top = ("landscape", 44) if width > height else ("portrait", 24)
    field: list[Drawable] = [Sprite(f"night_{shape}", 0, 0), Sprite(f"night_{shape}_skyline", 0, 0)]
    designs = list(charms.designs(rules))
    for place in range(HUNG):
        x = 135 + SPACING * (place - HUNG // 2)
        y = top + 82 - (place - HUNG // 2) ** 2
        icon = charms.icon(rules, charms.designed(designs[place * len(designs) // HUNG]))
        field.append(Box(x - SPACING // 2, y - 5, SPACING, 1, "red", angle=4 * (HUNG // 2 - place)))
        field.append(Box(x, y - 5, 1, 6, "red"))
        field.append(Sprite(icon, x - 8, y, angle=8 * math.sin(now / 30 + place)))
    cats = list(rules.table(Cat).values())[:5]
    for place, cat in enumerate(cats):
        x = 119 + 24 * (2 * place + 1 - len(cats))
        y = height - 70 if width > height else top + 134
        field.append(Sprite(f"{cat.sprite}.idle_down", x, y, 17 * now + 430 * place, scale=2))
    logo = Text(words("patrol.name"), 135, top, "cream", "large", "centre", outline="ink", scale=3)
    return View(size, field, overlay=[logo], music="patrol")
