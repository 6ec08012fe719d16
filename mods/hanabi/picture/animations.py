"""The state of the animations: the camera, the fireworks, the cards and the crowd's mood."""

from collections import deque
from collections.abc import Sequence
from math import cos, exp, pow, sin
from typing import NamedTuple

from nyango import TICKS_PER_SECOND, Banner, Flash, Popup, Shake, Sound, millis, ticks

from ..input.layout import CARD_WIDTH, PIXELS_A_UNIT, WIDTH, hand_slots
from ..night_state import Closing, NightState
from ..rules.cards import COLOURS, RAINBOW, Card
from ..rules.flight import GROUND
from ..rules.request import Request
from ..rules.show import Burst
from .shapes import Shape

STIFFNESS, DAMPING = 60, 14
SLIDE_RATE = 16
GROUND_Y = round(GROUND * PIXELS_A_UNIT)
RIGHTMOST = WIDTH - CARD_WIDTH
TRAIL_TICKS = 36
EXTRA_TICKS, LONGEST_VOLLEY = 9, 90
"""Between the bursts of one card. They all score at once, and are only shown in turn."""
MOST_CORES = 3
RISE_TICKS = 36
"""How long a shell of a closing scene takes to go up."""
LAST_VOLLEY, LAST_VOLLEY_TICKS = 5, ticks(3600)
FAREWELL_GAP = ticks(2400)
CALMING_SECONDS = 2.2
CHEER_GAP = ticks(650)
AMBIENT_GAP = ticks(750)
SPECTRUM = ("red", "gold", "lemon", "green", "cyan", "blue", "violet", "rose")


class Firework(NamedTuple):
    """A burst in the sky, in pixels."""

    tick: int
    x: float
    y: float
    shape: Shape
    burst: Burst
    cores: int = 0
    """Inner rings: one for each time that the combo has been round all the shapes."""
    card: Card | None = None
    """In the finale, the card that it shows."""

    @property
    def colours(self) -> tuple[str, ...]:
        names = SPECTRUM if self.burst.colour == RAINBOW else (self.burst.colour,)
        return tuple(f"hanabi_{name}" for name in names)

    @property
    def light(self) -> str:
        """The colour that it casts on the town."""
        return "hanabi_gold" if self.burst.colour == RAINBOW else self.colours[0]

    @property
    def scale(self) -> float:
        return (1.5 - 0.65 / pow(self.burst.size, 0.6)) * (1 + 0.08 * self.cores)

    def over(self, tick: int) -> bool:
        sprays = (*self.shape.sprays, *self.shape.trimmings)
        return all(millis(tick - self.tick) > spray.length_ms for spray in sprays)


class LeavingCard(NamedTuple):
    """A card on its way out of the hand."""

    tick: int
    card: Card
    x: float
    played: bool
    met: bool = False


def eased(value: float, goal: float, seconds: float) -> float:
    return value + (goal - value) * (1 - exp(-SLIDE_RATE * seconds))


def noise(number: int) -> int:
    """Returns a pseudo-random number for drawing, without using the rules' random streams."""
    mixed = (number * 0x9E3779B1) & 0xFFFFFFFF
    return ((mixed ^ mixed >> 15) * 0x85EBCA6B & 0xFFFFFFFF) >> 8


def ambient_fireworks(shapes: Sequence[Shape], since: int, now: float) -> list[Firework]:
    """Returns the latest of an endless run of unscored bursts, to either side of x = 0."""
    latest = int(now - since) // AMBIENT_GAP
    return [
        Firework(
            since + number * AMBIENT_GAP,
            (-1) ** number * (30 + noise(number) % 60),
            60 + noise(number + 1) % 90,
            shapes[number % len(shapes)],
            Burst(COLOURS[number % len(COLOURS)], 1, 0),
        )
        for number in range(max(0, latest - 7), latest + 1)
    ]


class Animations:
    def __init__(self, night: NightState) -> None:
        self._night = night
        self._camera_x = self._camera_speed = 0.0
        self._mood = 0, 0.0
        self._last_cheer = -CHEER_GAP
        self.latest: Firework | None = None
        """The last scoring burst that has opened."""
        self.granted: tuple[int, Request] | None = None
        """The last request that was met, and when."""
        self.has_met_target = False
        self._selected = 0
        self.score = 0.0
        """Runs after the true one."""
        self.still_since = 0
        self.fireworks: list[Firework] = []
        self.trail: deque[tuple[int, float, float]] = deque(maxlen=TRAIL_TICKS)
        self.card_x: dict[int, float] = {}
        self.leaving: deque[LeavingCard] = deque(maxlen=16)

    @property
    def _shapes(self) -> list[Shape]:
        return list(self._night.rules.table(Shape).values())

    def between(self, now: float) -> float:
        """Returns the seconds from the last tick to `now`."""
        return min(now - self._night.tick, 1) / TICKS_PER_SECOND

    def camera(self, now: float) -> float:
        """Returns the left edge of the screen, in pixels."""
        return (self._camera_x + self._camera_speed * self.between(now)) * PIXELS_A_UNIT - WIDTH / 2

    def shell_at(self, now: float) -> tuple[float, float]:
        shell, seconds = self._night.shell, self.between(now)
        x, y = shell.x + shell.vx * seconds, min(GROUND, shell.y + shell.vy * seconds)
        return x * PIXELS_A_UNIT, y * PIXELS_A_UNIT

    def excitement(self, now: float) -> float:
        """Returns the crowd's excitement, from 0 to 1."""
        since, level = self._mood
        return level * exp(-(now - since) / TICKS_PER_SECOND / CALMING_SECONDS)

    def sky_at(self, now: float) -> list[Firework]:
        """Returns the fireworks to draw, with an encore once the night is cleared."""
        night = self._night
        if night.outcome != "cleared":
            return self.fireworks
        encore = ambient_fireworks(self._shapes, night.tick, now)
        middle = self.camera(now) + WIDTH / 2
        return [*self.fireworks, *(firework._replace(x=middle + firework.x) for firework in encore)]

    def update(self) -> None:
        night, step = self._night, 1 / TICKS_PER_SECOND
        pull = STIFFNESS * (night.shell.x - self._camera_x) - DAMPING * self._camera_speed
        self._camera_speed += pull * step
        self._camera_x += self._camera_speed * step
        if night.shell.flying:
            self.trail.append((night.tick, *self.shell_at(night.tick)))
        for firework in self.fireworks:
            if firework.tick == night.tick:
                self._go_off(firework)
        if self.fireworks and self.fireworks[0].over(night.tick):
            del self.fireworks[0]
        self._reveal_score(step)
        self._slide_cards(step)

    def open(self) -> None:
        self.still_since = self._night.tick
        self._night.cue(Banner(self._night.title, 1100, "cream"), Sound("hanabi_deal"))

    def launch(self) -> None:
        self._night.sound("hanabi_launch")

    def play(self, card: Card, met: bool) -> None:
        night = self._night
        x = self.card_x.get(card.serial, RIGHTMOST)
        self.leaving.append(LeavingCard(night.tick, night.show.painted(card), x, True, met))
        if met:
            night.sound("hanabi_pick", 0.5)

    def burst(self, bursts: Sequence[Burst]) -> None:
        night = self._night
        x, y = self.shell_at(night.tick)
        gap = min(EXTRA_TICKS, max(1, LONGEST_VOLLEY // max(1, len(bursts))))
        for number, burst in enumerate(bursts):
            away, turn = 52 * bool(number), 2.4 * burst.combo
            place = x + away * cos(turn), min(y + 0.7 * away * sin(turn), GROUND_Y)
            self.fireworks.append(self._firework(night.tick + number * gap, *place, burst))

    def shape_of(self, combo: int) -> Shape:
        return self._shapes[(combo - 1) % len(self._shapes)]

    def _firework(self, tick: int, x: float, y: float, burst: Burst) -> Firework:
        cores = min((burst.combo - 1) // len(self._shapes), MOST_CORES)
        return Firework(tick, x, y, self.shape_of(burst.combo), burst, cores)

    def land(self) -> None:
        night = self._night
        self.still_since = night.tick
        self.leaving += [
            LeavingCard(night.tick, card, self.card_x.get(card.serial, RIGHTMOST), played=False)
            for card in night.show.hand
        ]
        night.cue(Sound("hanabi_land"), Sound("hanabi_deal", delay_ms=120))
        if night.show.hand:
            night.cue(Flash("white", 0.16), Sound("hanabi_discard"))

    def begin_closing(self, closing: Closing, deck: Sequence[Card]) -> None:
        night, start = self._night, closing.since + RISE_TICKS
        middle = self.camera(night.tick) + WIDTH / 2
        if closing.kind == "finale":
            self.fireworks += self._finale(deck, middle, start, closing.until - LAST_VOLLEY_TICKS)
            night.cue(Sound("hanabi_clear"), Sound("hanabi_launch"))
            return
        night.sound("hanabi_goodnight")
        if best := night.best_burst:
            again = best._replace(points=0, request=None)
            moments = range(start, closing.until, FAREWELL_GAP)
            self.fireworks += [self._firework(tick, middle, 130, again) for tick in moments]

    def _finale(self, deck: Sequence[Card], middle: float, start: int, end: int) -> list[Firework]:
        """Returns a burst for each card, ever faster and grander, and then the best all at once."""
        card_pool, shapes = self._night.show.card_pool, len(self._shapes)
        cards, fireworks = sorted(deck, key=card_pool.cost), []

        def add(card: Card, tick: float, x: float, y: float, combo: int) -> None:
            size = 1 + sum(card_pool.results[name].size * n for name, n in card.results)
            firework = self._firework(round(tick), middle + x, y, Burst(card.colour, size, combo))
            fireworks.append(firework._replace(card=card))

        for number, card in enumerate(cards):
            done = number / len(cards)
            x, y = (-1) ** number * (20 + noise(number) % 70), 100 + noise(number + 99) % 110
            combo = 1 + number % shapes + shapes * int(done * MOST_CORES)
            add(card, start + (end - start - RISE_TICKS) * pow(done, 0.75), x, y, combo)
        for number, card in enumerate(best := cards[-LAST_VOLLEY:]):
            side = (-1) ** number * ((len(best) - number) // 2)
            add(card, end + 4 * number, 48 * side, 130 + 25 * abs(side), 5 + shapes * MOST_CORES)
        return fireworks

    def close(self) -> None:
        night = self._night
        if night.outcome == "cleared":
            self._mood = night.tick, 1.0
            night.cue(Sound("hanabi_ovation"), Sound("hanabi_clear"))
        elif not night.closing:
            night.sound("hanabi_goodnight")

    def _reveal_score(self, step: float) -> None:
        night = self._night
        unopened = sum(each.burst.points for each in self.fireworks if each.tick > night.tick)
        revealed = night.show.score - unopened
        self.score = eased(self.score, revealed, step / 2)
        if not self.has_met_target and revealed >= night.target:
            self.has_met_target = True
            night.sound("hanabi_upgrade")

    def _go_off(self, firework: Firework) -> None:
        night, burst = self._night, firework.burst
        if night.closing and not firework.card:  # A farewell is quiet.
            night.sound(firework.shape.sound, 0.4)
            return
        night.cue(
            Sound(firework.shape.sound, 1 if firework.y > 0 else 0.6),
            Flash(firework.light, 0.12),
            Shake(firework.shape.shake * firework.scale, 260),
            *(Sound("hanabi_ring", 0.5, 110 * (1 + core)) for core in range(firework.cores)),
        )
        if firework.card:
            self._cheer(0.1)
            return
        colour = "steel" if not burst.points else "pink" if firework.y < 0 else "white"
        night.cue(Popup(f"+{burst.points}", firework.x, max(firework.y - 8, 76), colour))
        self.latest = firework
        if burst.request:
            self.granted = night.tick, burst.request
            night.cue(Sound("hanabi_clear", 0.6))
        self._cheer(burst.points / night.target + 0.3 * bool(burst.request))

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
        """Moves each card toward its slot. New ones come in from the right."""
        night, show_input, hand = self._night, self._night.show_input, self._night.show.hand
        self.card_x = {
            card.serial: eased(self.card_x.get(card.serial, RIGHTMOST), slot.x, step)
            for card, slot in zip(hand, hand_slots(len(hand)), strict=True)
        }
        if show_input.dragging and show_input.held is not None and show_input.pointer:
            left = show_input.pointer.x - show_input.grip
            self.card_x[hand[show_input.held].serial] = min(max(left, 0), RIGHTMOST)
        if show_input.selected != self._selected and not night.shell.flying:
            night.sound("hanabi_select")
        self._selected = show_input.selected
