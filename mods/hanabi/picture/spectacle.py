"""All that moves for show: the camera, the bursts, the sliding cards and the crowd's mood."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence
from math import cos, exp, pow, sin
from typing import TYPE_CHECKING, NamedTuple

from nyango import TICKS_PER_SECOND, Banner, Flash, Popup, Shake, Sound, millis, ticks, words

from ..handling.layout import CARD_WIDTH, PIXELS_A_UNIT, WIDTH, hand_slots
from ..rules.cards import COLOURS, RAINBOW, Card
from ..rules.flight import GROUND
from ..rules.show import Burst
from .shapes import Shape

if TYPE_CHECKING:
    from ..night import Night

STIFFNESS, DAMPING = 60, 14
SLIDE_RATE = 16
GROUND_Y = round(GROUND * PIXELS_A_UNIT)
RIGHTMOST = WIDTH - CARD_WIDTH
TRAIL_TICKS = 36
EXTRA_TICKS = 9
"""Between the bursts of one card. They all score at once, and are only shown in turn."""
CALMING_SECONDS = 2.2
CHEER_GAP = ticks(650)
FESTIVAL_GAP = ticks(750)
SPECTRUM = ("red", "gold", "lemon", "green", "cyan", "blue", "violet", "rose")


class Bloom(NamedTuple):
    """A burst in the sky, in pixels."""

    tick: int
    x: float
    y: float
    shape: Shape
    burst: Burst

    @property
    def colours(self) -> tuple[str, ...]:
        names = SPECTRUM if self.burst.colour == RAINBOW else (self.burst.colour,)
        return tuple(f"hanabi_{name}" for name in names)

    @property
    def light(self) -> str:
        """What it casts on the town."""
        return "hanabi_gold" if self.burst.colour == RAINBOW else self.colours[0]

    @property
    def scale(self) -> float:
        return 1.5 - 0.65 / pow(self.burst.size, 0.6)

    def over(self, tick: int) -> bool:
        sprays = (*self.shape.sprays, *self.shape.trimmings)
        return all(millis(tick - self.tick) > spray.length_ms for spray in sprays)


class Leaving(NamedTuple):
    """A card on its way out of the hand."""

    tick: int
    card: Card
    x: float
    played: bool
    met: bool = False


def eased(value: float, goal: float, seconds: float) -> float:
    return value + (goal - value) * (1 - exp(-SLIDE_RATE * seconds))


def scramble(number: int) -> int:
    """Luck for what is only shown, which must leave the rules' random streams alone."""
    mixed = (number * 0x9E3779B1) & 0xFFFFFFFF
    return ((mixed ^ mixed >> 15) * 0x85EBCA6B & 0xFFFFFFFF) >> 8


def festival(shapes: Sequence[Shape], since: int, now: float) -> list[Bloom]:
    """The latest of an endless run of bursts that score nothing, to either side of x = 0."""
    latest = int(now - since) // FESTIVAL_GAP
    return [
        Bloom(
            since + number * FESTIVAL_GAP,
            (-1) ** number * (30 + scramble(number) % 60),
            60 + scramble(number + 1) % 90,
            shapes[number % len(shapes)],
            Burst(COLOURS[number % len(COLOURS)], 1, 0, {}),
        )
        for number in range(max(0, latest - 7), latest + 1)
    ]


class Spectacle:
    def __init__(self, night: Night) -> None:
        self._night = night
        self._eye = self._eye_speed = 0.0
        self._mood = 0, 0.0
        self._last_cheer = -CHEER_GAP
        self._revealed = 0
        self._selected = 0
        self.score = 0.0
        """Runs after the true one."""
        self.still_since = 0
        self.blooms: list[Bloom] = []
        self.trail: deque[tuple[int, float, float]] = deque(maxlen=TRAIL_TICKS)
        self.card_x: dict[int, float] = {}
        self.leaving: deque[Leaving] = deque(maxlen=16)

    @property
    def _shapes(self) -> list[Shape]:
        return list(self._night.rules.table(Shape).values())

    def between(self, now: float) -> float:
        """The seconds from the last tick to `now`."""
        return min(now - self._night.tick, 1) / TICKS_PER_SECOND

    def camera(self, now: float) -> float:
        """The left edge of the screen, in pixels."""
        return (self._eye + self._eye_speed * self.between(now)) * PIXELS_A_UNIT - WIDTH / 2

    def shell_at(self, now: float) -> tuple[float, float]:
        shell, seconds = self._night.shell, self.between(now)
        x, y = shell.x + shell.vx * seconds, min(GROUND, shell.y + shell.vy * seconds)
        return x * PIXELS_A_UNIT, y * PIXELS_A_UNIT

    def excitement(self, now: float) -> float:
        """From 0 to 1."""
        since, level = self._mood
        return level * exp(-(now - since) / TICKS_PER_SECOND / CALMING_SECONDS)

    def sky_at(self, now: float) -> list[Bloom]:
        """A night that has met its target ends with an encore."""
        night = self._night
        if night.outcome != "cleared":
            return self.blooms
        encore = festival(self._shapes, night.tick, now)
        middle = self.camera(now) + WIDTH / 2
        return [*self.blooms, *(bloom._replace(x=middle + bloom.x) for bloom in encore)]

    def update(self) -> None:
        night, step = self._night, 1 / TICKS_PER_SECOND
        pull = STIFFNESS * (night.shell.x - self._eye) - DAMPING * self._eye_speed
        self._eye_speed += pull * step
        self._eye += self._eye_speed * step
        if night.shell.flying:
            self.trail.append((night.tick, *self.shell_at(night.tick)))
        for bloom in self.blooms:
            if bloom.tick == night.tick:
                self._go_off(bloom)
        if self.blooms and self.blooms[0].over(night.tick):
            del self.blooms[0]
        self.score = eased(self.score, self._revealed, step / 2)
        self._slide_cards(step)

    def open(self) -> None:
        self.still_since = self._night.tick
        self._night.cue(Banner(self._night.title, 1100, "cream"), Sound("hanabi_deal"))

    def launch(self) -> None:
        self._night.sound("hanabi_launch")

    def play(self, card: Card, met: bool) -> None:
        night = self._night
        x = self.card_x.get(card.serial, RIGHTMOST)
        self.leaving.append(Leaving(night.tick, night.show.painted(card), x, True, met))
        if met:
            night.sound("hanabi_pick", 0.5)

    def burst(self, bursts: Sequence[Burst]) -> None:
        night = self._night
        x, y = self.shell_at(night.tick)
        for number, burst in enumerate(bursts):
            away, turn = 52 * bool(number), 2.4 * burst.combo
            place = x + away * cos(turn), min(y + 0.7 * away * sin(turn), GROUND_Y)
            shape = self._shapes[(burst.combo - 1) % len(self._shapes)]
            self.blooms.append(Bloom(night.tick + number * EXTRA_TICKS, *place, shape, burst))

    def land(self) -> None:
        night = self._night
        self.still_since = night.tick
        self.leaving += [
            Leaving(night.tick, card, self.card_x.get(card.serial, RIGHTMOST), played=False)
            for card in night.show.hand
        ]
        night.cue(Sound("hanabi_land"), Sound("hanabi_deal", delay_ms=120))
        if night.show.hand:
            night.cue(Flash("white", 0.16), Sound("hanabi_discard"))

    def close(self) -> None:
        night = self._night
        if night.outcome == "cleared":
            self._mood = night.tick, 1.0
            night.cue(Sound("hanabi_ovation"), Sound("hanabi_clear"))
        else:
            night.sound("hanabi_goodnight")

    def _go_off(self, bloom: Bloom) -> None:
        night, points = self._night, bloom.burst.points
        night.cue(
            Sound(bloom.shape.sound, 1 if bloom.y > 0 else 0.6),
            Flash(bloom.light, 0.12),
            Shake(bloom.shape.shake * bloom.scale, 260),
            Popup(f"+{points}", bloom.x, max(bloom.y - 8, 112), "white" if points else "steel"),
        )
        if self._revealed < night.target <= self._revealed + points:
            night.cue(Banner(words("hanabi.target_met")), Sound("hanabi_upgrade"))
        self._revealed += points
        self._cheer(points / night.target)

    def _cheer(self, share: float) -> None:
        night = self._night
        level = min(1.0, self.excitement(night.tick) + 1.6 * share**0.8)
        self._mood = night.tick, level
        if share and night.tick - self._last_cheer >= CHEER_GAP:
            self._last_cheer = night.tick
            sound = (
                "hanabi_ovation" if level > 0.8 else "hanabi_cheer" if level > 0.4 else "hanabi_ooh"
            )
            night.cue(Sound(sound, round(0.3 + 0.7 * level, 2), delay_ms=260))

    def _slide_cards(self, step: float) -> None:
        """New cards fan out from the right."""
        night, sling, hand = self._night, self._night.sling, self._night.show.hand
        self.card_x = {
            card.serial: eased(self.card_x.get(card.serial, RIGHTMOST), slot.x, step)
            for card, slot in zip(hand, hand_slots(len(hand)), strict=True)
        }
        if sling.dragging and sling.held is not None and sling.pointer:
            left = sling.pointer.x - sling.grip
            self.card_x[hand[sling.held].serial] = min(max(left, 0), RIGHTMOST)
        if sling.selected != self._selected and not night.shell.flying:
            night.sound("hanabi_select")
        self._selected = sling.selected
