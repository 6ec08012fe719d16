"""The ways in which the bot can build a deck."""

from typing import NamedTuple

FOR_ANY_DECK = ("chime", "mirror", "ladder", "lantern", "steps", "sparkler")


class Plan(NamedTuple):
    tools: tuple[str, ...]
    """Those that it wants, the best first."""
    odds: dict[str, float]
    """How often its deck can meet a condition, where that differs from any deck."""
    # What each result is worth to it, counted in plain bursts.
    draw: float = 1.0
    guard: float = 0.5
    paint: float = 0.6
    rainbow: float = 1.0
    """A rainbow card, or a card that makes one."""
    colour: float = 0.0
    """A card of the colour that it has chosen."""
    most_cards: int = 99
    """It pays to remove its weakest cards beyond this many."""
    spends: bool = True


PLANS = {
    "colour": Plan(
        ("drum", "fuse", "banner", "fan", *FOR_ANY_DECK, "glasses"),
        {"chain_3": 1, "chain_5": 0.95, "change": 0.3, "trio": 0.3},
        colour=2.0,
        draw=1.3,
        rainbow=2.5,
    ),
    "rainbow": Plan(
        ("kaleidoscope", "prism", "brush", "fuse", "dango", *FOR_ANY_DECK),
        {"after_rainbow": 0.85, "trio": 0.8, "chain_3": 0.9, "chain_5": 0.8},
        paint=1.0,
        rainbow=3.0,
    ),
    "flight": Plan(
        ("feather", "fan", "scoop", "tray", "dango", "balloon", *FOR_ANY_DECK),
        {"combo_5": 0.95, "trio": 0.9, "first": 0.3, "last": 0.3},
        draw=3.0,
    ),
    "thin": Plan(
        ("bell", "box", "shell", "mortar", "lantern", *FOR_ANY_DECK),
        {},
        most_cards=23,
    ),
}
USUAL = PLANS["flight"]
