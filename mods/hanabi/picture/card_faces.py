"""Draws a card."""

from collections.abc import Iterator

from nyango import Box, Drawable, Panel, Sprite, Text, Words, words

from ..input.layout import CARD_HEIGHT, CARD_WIDTH, WIDTH
from ..rules.card_pool import CardPool
from ..rules.cards import Card
from ..rules.modifiers import Tool
from . import wording

MIDDLE = CARD_WIDTH // 2
RESULTS_TOP, RESULTS_HEIGHT = 17, 42
MOST_LARGE_LINES = 3


def face(
    card: Card, card_pool: CardPool, x: int, y: int, lit: bool = False, multiplier: float = 1
) -> Iterator[Drawable]:
    """Draws a card.

    With `lit`, its badge shows that the condition holds: by brightness, not by hue alone.
    """
    yield Sprite(f"hanabi_card.{card.colour}", x, y)
    if lit:
        yield Box(x + 2, y + 2, CARD_WIDTH - 4, 13, "yellow")
    icon = (
        card_pool.conditions[card.condition].icon if card.condition in card_pool.conditions else ""
    )
    badge = words(f"hanabi.condition.{card.condition}")
    left = x + MIDDLE - 6 * bool(icon)
    yield Text(badge, left, y + 3, "ink" if lit else "cream", align="centre", width=CARD_WIDTH - 2)
    if icon:
        yield Sprite(icon, x + CARD_WIDTH - 14, y + 4)

    lines = wording.face_lines(card, card_pool)
    large = len(lines) <= MOST_LARGE_LINES
    pitch = 14 if large else (RESULTS_HEIGHT + 4) // len(lines)
    top = y + RESULTS_TOP + max(0, RESULTS_HEIGHT - pitch * len(lines)) // 2 + large
    for row, line in enumerate(lines):
        text = Text(line, x + MIDDLE, top + row * pitch, align="centre", width=CARD_WIDTH)
        yield text._replace(font="large" if large else "small", outline="ink")
    if multiplier != 1:
        tag, colour = words("hanabi.times", by=f"{multiplier:g}"), "yellow"
        colour = colour if multiplier > 1 else "mist"
        yield Text(tag, x + MIDDLE, y + CARD_HEIGHT - 12, colour, align="centre", outline="ink")


def tool_face(tool: Tool, price: int, x: int, y: int) -> Iterator[Drawable]:
    """Draws a tool as a card. A negative price is what it sells for."""
    yield Sprite("hanabi_card.tool", x, y)
    name = words(f"hanabi.tool.{tool.id}")
    yield Text(name, x + MIDDLE, y + 3, "cream", align="centre", width=CARD_WIDTH - 2)
    yield Sprite(tool.sprite, x + MIDDLE - 16, y + 20, scale=2)
    yield Sprite("hanabi_emblem.coin", x + 5, y + CARD_HEIGHT - 13)
    tag = f"{price:,}" if price >= 0 else f"+{-price:,}"
    yield Text(
        tag, x + CARD_WIDTH - 5, y + CARD_HEIGHT - 14, "yellow", align="right", outline="ink"
    )


def halo(x: int, y: int, colour: str = "white", alpha: float = 1) -> Drawable:
    return Sprite("hanabi_frame", x, y, tint=colour, alpha=alpha)


def veil(x: int, y: int, alpha: float) -> Drawable:
    return Sprite("hanabi_card.boost", x, y, tint="hanabi_dark", alpha=alpha)


def explanation_height(card: Card | Tool) -> int:
    return 22 + 13 * (2 if isinstance(card, Tool) else len(card.results))


def explanation(card: Card | Tool, top: int, height: int) -> Iterator[Drawable]:
    """Draws a panel that explains a card or a tool in whole sentences."""
    if isinstance(card, Tool):
        return note(words(f"hanabi.tool.{card.id}"), wording.modifier(card), top, height)
    return note(wording.condition_in_full(card), wording.results_in_full(card), top, height)


def note(heading: Words, body: str | Words, top: int, height: int) -> Iterator[Drawable]:
    yield Panel("panel.bar", 3, top, WIDTH - 6, height)
    yield Text(heading, 10, top + 5, "yellow", width=WIDTH - 20)
    yield Text(body, 10, top + 19, width=WIDTH - 20, lines=max(1, (height - 20) // 13))
