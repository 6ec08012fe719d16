"""The screen during the show."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from nyango import Box, Drawable, Sprite, Text, ticks, words

from ..handling.layout import WIDTH
from ..rules import scoring
from . import aiming, faces, fire, hand, scenery, wording

if TYPE_CHECKING:
    from ..night import Night

BAR_LEFT, BAR_WIDTH = 6, 234
IDLE_TICKS = ticks(1200)
MIDDLE = WIDTH // 2


def draw(night: Night, now: float) -> tuple[list[Drawable], list[Drawable]]:
    """The field, and what lies over it."""
    spectacle = night.spectacle
    camera, excitement = spectacle.camera(now), spectacle.excitement(now)
    blooms = spectacle.sky_at(now)
    field = [
        *scenery.sky(camera),
        *fire.blooms(blooms, now),
        *scenery.land(camera, now, blooms),
        *scenery.crowd(camera, now, excitement, blooms),
        *scenery.tray(camera),
        *(() if night.show.over else fire.shell(spectacle, now, night.shell.flying)),
    ]
    overlay = [
        Sprite("hanabi_shade", 0, 0),
        *scenery.shouts(now, excitement),
        *_scoreboard(night),
        *_streaks(night),
        *_briefing(night, now),
        *aiming.aids(night, now),
        *hand.draw(night, now),
    ]
    return field, overlay


def _scoreboard(night: Night) -> Iterator[Drawable]:
    show, score = night.show, round(night.spectacle.score)
    colour = "yellow" if score >= night.target else "white"
    yield Text(night.title, BAR_LEFT, 8, "cream", "large", outline="ink")
    yield Text(f"{score:,}", MIDDLE, 3, colour, "digits", "centre", scale=1 + (score < 10**6))
    yield Sprite("hanabi_icon.deck", 230, 5)
    yield Text(str(len(show.deck)), 247, 8, "white", "digits")
    yield Box(BAR_LEFT - 1, 28, BAR_WIDTH + 2, 5, "dusk")
    yield Box(BAR_LEFT, 29, BAR_WIDTH, 3, "ink")
    filled = round(BAR_WIDTH * min(1, score / night.target))
    yield Box(BAR_LEFT, 29, filled, 3, "yellow" if score >= night.target else "orange")
    yield Text(wording.twist(show.twist), BAR_LEFT, 36, "cream", width=150, outline="ink")
    target = words("hanabi.target", points=f"{night.target:,}")
    yield Text(target, BAR_LEFT + BAR_WIDTH, 36, "mist", align="right", outline="ink")


def _streaks(night: Night) -> Iterator[Drawable]:
    show, y = night.show, 51
    combo = scoring.combo_bonus(show.combo, show.settings)
    chain = scoring.chain_bonus(show.chain, show.settings)
    left = show.twist.burst_limit - show.bursts
    rows = (
        (show.combo, "burst", words("hanabi.combo", n=show.combo, by=f"{combo:.1f}")),
        (show.chain, show.last_colour, words("hanabi.chain", n=show.chain, by=f"{chain:.1f}")),
        (show.guards, "guard", words("hanabi.result.guard", n=show.guards)),
        (show.twist.burst_limit, "burst", words("hanabi.bursts_left", n=left)),
    )
    for count, emblem, text in rows:
        if count:
            yield Sprite(f"hanabi_emblem.{emblem}", BAR_LEFT, y + 1)
            yield Text(text, BAR_LEFT + 12, y, outline="ink")
            y += 13
    if opened := [bloom for bloom in night.spectacle.blooms if bloom.tick <= night.tick]:
        name = words(f"hanabi.shape.{opened[-1].shape.id}")
        yield Text(name, WIDTH - 5, 51, "cream", align="right", outline="ink")


def _briefing(night: Night, now: float) -> Iterator[Drawable]:
    """While the shell waits on the ground: what the selected card does, and how to launch."""
    sling, show = night.sling, night.show
    pulling = sling.pull and not sling.by_keys
    if night.shell.flying or pulling or show.over or now - night.spectacle.still_since < IDLE_TICKS:
        return
    card = show.hand[sling.selected]
    yield from faces.explanation(card, 140, 34 + 13 * len(card.results))
    if night.number == 1 or not show.bursts:
        # Nobody knows yet which device is in the player's hands, so the keys are always named.
        names = ("keys",) if sling.by_keys else ("pointer", "keys")
        for name, y, colour in zip(names, (222, 256), ("cream", "steel"), strict=False):
            hint = words(f"hanabi.hint.{name}")
            yield Text(hint, MIDDLE, y, colour, "small", "centre", WIDTH - 12, 2, "ink")
