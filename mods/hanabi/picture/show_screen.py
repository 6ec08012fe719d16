"""The screen during the show."""

from collections.abc import Iterator

from nyango import Box, Drawable, Sprite, Text, ticks, words

from ..input.layout import WIDTH, Rect
from ..night_state import NightState
from ..rules.modifiers import Tool
from . import aiming, breakdown, card_faces, closing, fire, hand, lesson, requests, scenery, wording
from .animations import GROUND_Y, Animations

BAR_LEFT, BAR_WIDTH = 6, 234
IDLE_TICKS = ticks(1200)
TOOLS_TOP, TOOL_PITCH = 381, 20
CAPTION_FOOT = GROUND_Y - 16
BREAKDOWN_TICKS = ticks(3000)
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
        *(fire.risers(fireworks, now) if night.closing else ()),
        *scenery.land(camera, now, fireworks),
        *scenery.crowd(camera, now, excitement, fireworks),
        *scenery.tray(camera),
        *(() if night.show.over else fire.shell(animations, now, night.shell.flying)),
    ]
    overlay = [
        Sprite("hanabi_shade", 0, 0),
        *(() if requests.is_shown(night, animations, now) else scenery.shouts(now, excitement)),
        *_scoreboard(night, animations),
    ]
    if night.closing or night.outcome != "playing":
        return field, [*overlay, *closing.draw(night, animations, now)]
    return field, [
        *overlay,
        *_counters(night, animations, now),
        *_toolbar(night),
        *requests.draw(night, animations, now),
        *(() if night.show.over else _caption(night, animations, now)),
        *aiming.aids(night, animations, now),
        *hand.draw(night, animations, now),
    ]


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
    left = BAR_LEFT + 12 * bool(night.judge)
    if night.judge:
        yield Sprite("hanabi_emblem.judge", BAR_LEFT, 37)
    yield Text(wording.twist(show.twist), left, 36, "cream", width=150, outline="ink")
    target, colour = words("hanabi.target", points=f"{night.target:,}"), "mist"
    if animations.has_met_target:
        target, colour = words("hanabi.target_met"), "yellow"
    yield Text(target, BAR_LEFT + BAR_WIDTH, 36, colour, align="right", outline="ink")


def _counters(night: NightState, animations: Animations, now: float) -> Iterator[Drawable]:
    """Draws what lasts from card to card, and the latest burst, over the town and the river."""
    show, y = night.show, GROUND_Y - 12
    chain = words("hanabi.counted", name=words("hanabi.factor.chain"), n=show.chain)
    left = show.twist.burst_limit - show.bursts
    rows = (
        (show.chain, show.last_colour, chain),
        (show.guards, "guard", words("hanabi.result.guard", n=show.guards)),
        (show.twist.burst_limit, "burst", words("hanabi.bursts_left", n=left)),
    )
    for count, emblem, text in rows:
        if count:
            yield Box(0, y, 72, 13, "hanabi_dark", 0.6)
            yield Sprite(f"hanabi_emblem.{emblem}", BAR_LEFT, y + 1)
            yield Text(text, BAR_LEFT + 12, y, outline="ink")
            y -= 13
    if (latest := animations.latest) and (night.teaches or now - latest.tick < BREAKDOWN_TICKS):
        name = words(f"hanabi.shape.{latest.shape.id}")
        name = words(f"hanabi.cores.{latest.cores}", shape=name) if latest.cores else name
        width = 84 + 56 * bool(latest.cores)
        yield Box(WIDTH - width, GROUND_Y - 12, width, 13, "hanabi_dark", 0.6)
        yield Text(name, WIDTH - 5, GROUND_Y - 12, "cream", align="right", outline="ink")
        yield from breakdown.draw(latest.burst, GROUND_Y + 1)


def _tools(night: NightState) -> list[tuple[Tool, Rect]]:
    tools = [each for each in night.show.modifiers if isinstance(each, Tool)]
    left = WIDTH - 2 - TOOL_PITCH * len(tools)
    return [(tool, Rect(left + TOOL_PITCH * n, TOOLS_TOP, 18, 18)) for n, tool in enumerate(tools)]


def _toolbar(night: NightState) -> Iterator[Drawable]:
    """Draws the tools. One lights up while it would act on the selected card."""
    show, shell, applying = night.show, night.shell, []
    if shell.flying and show.hand:
        shot = shell.shot(night.show_input.pull, show.settings)
        applying = show.applying(show.hand[night.show_input.selected], shot)
    for tool, area in _tools(night):
        yield Box(*area, "yellow" if tool in applying else "night", 0.9)
        yield Sprite(tool.sprite, area.x + 1, area.y + 1)


def _caption(night: NightState, animations: Animations, now: float) -> Iterator[Drawable]:
    """Draws the one panel that suits the moment. It lies over the town, clear of the bursts."""
    show_input, show = night.show_input, night.show
    under = (tool for tool, area in _tools(night) if night.hover and area.holds(night.hover))
    is_grounded = not night.shell.flying
    is_idle = is_grounded and now - animations.still_since >= IDLE_TICKS
    card = None if show_input.pointer else hand.hovered(night) or next(under, None)
    if not card and night.teaches and (step := lesson.step(night)):
        yield from lesson.draw(night, step, now)
    elif night.judge and not night.flights:
        # The mouse rests on a card as the show starts, and that must not hide the judge's rule.
        height = card_faces.explanation_height(card) if card else 0
        rule = wording.modifier(night.judge)
        yield from card_faces.note(words("hanabi.judged"), rule, CAPTION_FOOT - height - 36, 36)
        yield from card_faces.explanation(card, CAPTION_FOOT - height, height) if card else ()
    elif card or (is_idle and not night.hover and not show_input.pointer):
        card = card or show.hand[show_input.selected]
        height = card_faces.explanation_height(card)
        yield from card_faces.explanation(card, CAPTION_FOOT - height, height)
    if is_idle and not (night.flights or night.teaches or show_input.pointer) and night.number == 1:
        hint = words("hanabi.hint.keys" if show_input.by_keys else "hanabi.hint.pointer")
        yield Text(hint, MIDDLE, 222, "cream", "small", "centre", WIDTH - 12, 2, "ink")
