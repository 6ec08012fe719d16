"""The screen during the show."""

from collections.abc import Iterator

from nyango import Box, Drawable, Sprite, Text, ticks, words

from ..input.layout import WIDTH
from ..night_state import NightState
from ..rules import scoring
from . import aiming, card_faces, fire, hand, scenery, wording
from .animations import Animations

BAR_LEFT, BAR_WIDTH = 6, 234
IDLE_TICKS = ticks(1200)
MIDDLE = WIDTH // 2


def draw(
    night: NightState, animations: Animations, now: float
) -> tuple[list[Drawable], list[Drawable]]:
    """Returns the field and the overlay."""
    camera, excitement = animations.camera(now), animations.excitement(now)
    fireworks = animations.sky_at(now)
    field = [
        *scenery.sky(camera),
        *fire.fireworks(fireworks, now),
        *scenery.land(camera, now, fireworks),
        *scenery.crowd(camera, now, excitement, fireworks),
        *scenery.tray(camera),
        *(() if night.show.over else fire.shell(animations, now, night.shell.flying)),
    ]
    overlay = [
        Sprite("hanabi_shade", 0, 0),
        *scenery.shouts(now, excitement),
        *_scoreboard(night, animations),
        *_streaks(night, animations),
        *_instructions(night, animations, now),
        *aiming.aids(night, animations, now),
        *hand.draw(night, animations, now),
    ]
    return field, overlay


def _scoreboard(night: NightState, animations: Animations) -> Iterator[Drawable]:
    show, score = night.show, round(animations.score)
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


def _streaks(night: NightState, animations: Animations) -> Iterator[Drawable]:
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
    if opened := [firework for firework in animations.fireworks if firework.tick <= night.tick]:
        name = words(f"hanabi.shape.{opened[-1].shape.id}")
        yield Text(name, WIDTH - 5, 51, "cream", align="right", outline="ink")


def _instructions(night: NightState, animations: Animations, now: float) -> Iterator[Drawable]:
    """Draws what the selected card does and how to launch, while the shell is on the ground."""
    show_input, show = night.show_input, night.show
    pulling = show_input.pull and not show_input.by_keys
    if night.shell.flying or pulling or show.over or now - animations.still_since < IDLE_TICKS:
        return
    card = show.hand[show_input.selected]
    yield from card_faces.explanation(card, 140, 34 + 13 * len(card.results))
    if night.number == 1 or not show.bursts:
        # Nobody knows yet which device is in the player's hands, so the keys are always named.
        names = ("keys",) if show_input.by_keys else ("pointer", "keys")
        for name, y, colour in zip(names, (222, 256), ("cream", "steel"), strict=False):
            hint = words(f"hanabi.hint.{name}")
            yield Text(hint, MIDDLE, y, colour, "small", "centre", WIDTH - 12, 2, "ink")
