"""Draws the end of a night: its best burst and its pay, the farewell, or the finale."""

from collections.abc import Iterator

from nyango import Box, Drawable, Panel, Text, ticks, words

from ..input.layout import CARD_PITCH, HAND_TOP, MARGIN, WIDTH
from ..night_state import NightState
from ..rules.progress import Festival
from . import breakdown, card_faces
from .animations import LAST_VOLLEY, Animations

MIDDLE = WIDTH // 2
FAREWELL_TOP = 236
PROMPT_AFTER = ticks(1500)
NEAR = 0.85
"""A night that reached this share of its target was a near miss."""


def draw(night: NightState, animations: Animations, now: float) -> Iterator[Drawable]:
    if not (closing := night.closing) or night.outcome != "playing":
        yield from _summary(night)
        return
    if closing.kind == "finale":
        yield from _finale(night, animations, now)
    else:
        yield from _farewell(night)
        yield from _summary(night)
    if now - closing.since > PROMPT_AFTER:
        prompt = words(
            "hanabi.hint.go_on_keys" if night.show_input.by_keys else "hanabi.hint.go_on"
        )
        yield Text(prompt, MIDDLE, 356, "mist", align="centre", outline="ink")


def _summary(night: NightState) -> Iterator[Drawable]:
    """Fills the empty tray, which stays in view under the result."""
    if best := night.best_burst:
        yield Text(words("hanabi.best_burst"), MIDDLE, HAND_TOP + 8, "cream", align="centre")
        yield from breakdown.draw(best, HAND_TOP + 22)
    if night.outcome == "cleared":
        pay = words("hanabi.earned", coins=f"{night.coins:,}")
        yield Text(pay, MIDDLE, HAND_TOP + 54, "yellow", align="centre")


def _farewell(night: NightState) -> Iterator[Drawable]:
    score, target, top = night.show.score, night.target, FAREWELL_TOP
    yield Panel("panel.bar", 15, top, WIDTH - 30, 88, 0.92)
    short = words("hanabi.farewell.short", points=f"{target - score:,}")
    yield Text(short, MIDDLE, top + 8, "yellow", "large", "centre", WIDTH - 40)
    share = words(
        "hanabi.farewell.share",
        score=f"{score:,}",
        target=f"{target:,}",
        percent=100 * score // target,
    )
    yield Text(share, MIDDLE, top + 25, "mist", align="centre", width=WIDTH - 40)
    kind_word = words(f"hanabi.farewell.{_encouragement(night)}")
    yield Text(kind_word, MIDDLE, top + 43, "cream", "small", "centre", WIDTH - 46, 3)


def _encouragement(night: NightState) -> str:
    """Returns the id of the words that suit this loss."""
    if night.run.state(Festival).won:
        return "won"
    if night.show.score >= NEAR * night.target:
        return "near"
    if -night.tally.get("hanabi_height", 0) > night.show.score / 4:
        return "height"
    return "cards" if night.show.bursts < 0.7 * night.show.deck_size else "build"


def _finale(night: NightState, animations: Animations, now: float) -> Iterator[Drawable]:
    """Draws the heading, and the cards that have just been fired."""
    heading = words("hanabi.festival.finale")
    yield Box(0, 334, WIDTH, 35, "hanabi_dark", 0.7)
    yield Text(heading, MIDDLE, 338, "yellow", "large", "centre")
    fired = [each.card for each in animations.fireworks if each.card and each.tick <= now]
    for place, card in enumerate(fired[-LAST_VOLLEY:]):
        yield from card_faces.face(
            card, night.show.card_pool, MARGIN + CARD_PITCH * place, HAND_TOP
        )
