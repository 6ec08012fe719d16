"""The screen during the build phase."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from nyango import Box, Drawable, Panel, Sprite, Text, Words, words

from ..handling.counter import Counter, Spot
from ..handling.layout import CARD_WIDTH, WIDTH
from ..rules.shop import OFFERS
from . import faces, scenery, wording

if TYPE_CHECKING:
    from ..night import Night

MIDDLE = WIDTH // 2
EXPLANATION_TOP, EXPLANATION_HEIGHT = 308, 98


def draw(night: Night, counter: Counter, now: float) -> tuple[list[Drawable], list[Drawable]]:
    """The field, and what lies over it."""
    camera = night.spectacle.camera(now)
    field = [*scenery.sky(camera), *scenery.land(camera, now, ()), *scenery.tray(camera)]
    overlay: list[Drawable] = [
        Box(0, 0, WIDTH, scenery.BOTTOM, "hanabi_dark", 0.6),
        *_heading(night, counter),
    ]
    spots = counter.spots()
    focus = spots[counter.focus]
    marked = counter.by_keys or counter.armed
    # The focus comes last, so that its frame lies over its neighbours.
    for spot in sorted(spots, key=lambda spot: spot is focus):
        shown = _card if spot.kind == "card" else _button
        overlay += shown(night, counter, spot, marked and spot is focus)
    return field, [*overlay, *_explanation(counter, focus if marked else None)]


def _heading(night: Night, counter: Counter) -> Iterator[Drawable]:
    shop = counter.shop
    yield Text(words("hanabi.build", night=night.title), 6, 7, "cream", "large", outline="ink")
    points = f"{shop.workshop.points:,}"
    yield Sprite("hanabi_icon.points", WIDTH - 24 - 8 * len(points), 4)
    yield Text(points, WIDTH - 5, 7, "yellow", "digits", "right")
    yield Panel("panel.bar", 3, 25, 239, 20)
    yield Text(wording.twist(night.show.twist), 9, 30, "cream", width=145)
    yield Text(words("hanabi.target", points=f"{night.target:,}"), 236, 30, align="right")
    yield Sprite("hanabi_garland", 0, 46)
    yield Text(shop.shelf.prompt(shop), MIDDLE, 68, align="centre", width=WIDTH - 8, outline="ink")


def _card(night: Night, counter: Counter, spot: Spot, focused: bool) -> Iterator[Drawable]:
    shop, (x, y, _, _) = counter.shop, spot.area
    card = shop.shelf.cards(shop)[spot.number]
    if focused:
        yield faces.halo(x, y)
    multiplier = dict(night.show.twist.multipliers).get(card.colour, 1)
    yield from faces.face(card, night.show.book, x, y, multiplier=multiplier)
    if not spot.enabled:
        yield faces.veil(x, y, 0.62)
    if shop.shelf is OFFERS and spot.number in shop.picked:
        yield Sprite("hanabi_stamp", x + CARD_WIDTH // 2, y + 38)


def _button(night: Night, counter: Counter, spot: Spot, focused: bool) -> Iterator[Drawable]:
    shop, area, (x, y) = counter.shop, spot.area, spot.area.centre
    lit = focused or spot == counter.touched
    colour = "ink" if lit else "white" if spot.enabled else "slate"
    yield Panel("panel.button_focus" if lit else "panel.button", *area)
    if spot.kind == "service":
        service = list(shop.services.values())[spot.number]
        price = words("hanabi.price", points=f"{service.price(shop):,}")
        yield Text(_label(counter, spot), x, y - 12, colour, align="centre", width=area.width)
        yield Text(price, x, y, "yellow" if colour == "white" else colour, align="centre")
    else:
        yield Text(_label(counter, spot), x, y - 7, colour, "large", "centre", area.width)


def _label(counter: Counter, spot: Spot) -> Words:
    if spot.kind == "service":
        return words(f"hanabi.service.{list(counter.shop.services)[spot.number]}")
    if spot.kind == "page":
        page = (counter.page + spot.number) % counter.pages + 1
        key = "hanabi.button.next" if spot.number > 0 else "hanabi.button.previous"
        return words(key, page=page, pages=counter.pages)
    return words(f"hanabi.button.{spot.kind}", n=len(counter.shop.workshop.deck))


def _explanation(counter: Counter, spot: Spot | None) -> Iterator[Drawable]:
    shop = counter.shop
    if spot and spot.kind == "card":
        card = shop.shelf.cards(shop)[spot.number]
        height = min(EXPLANATION_HEIGHT, 48 + 13 * len(card.results))
        yield from faces.explanation(card, EXPLANATION_TOP, height)
        if spot.enabled and shop.shelf.id != "deck" and height < EXPLANATION_HEIGHT:
            hint = words("hanabi.hint.choose" if counter.by_keys else "hanabi.hint.again")
            yield Text(hint, WIDTH - 10, EXPLANATION_TOP + height - 15, "aqua", align="right")
        return
    about = words("hanabi.hint.build")
    if spot and spot.kind == "service":
        about = words(f"hanabi.{list(shop.services)[spot.number]}.about")
    yield Panel("panel.bar", 3, EXPLANATION_TOP, WIDTH - 6, 35)
    yield Text(about, 10, EXPLANATION_TOP + 5, "mist", width=WIDTH - 20, lines=2)
