"""One night: the build phase that leads up to it, and then the show."""

from typing import Literal

import attrs

from nyango import TRANSIENT, Command, View, ticks

from .config import Settings
from .input.controls import LAUNCH
from .input.layout import HEIGHT, WIDTH
from .input.shop_menu import ShopMenu
from .night_state import Closing, NightState
from .picture import build_screen, show_screen
from .picture.animations import Animations
from .picture.scenery import BLEED
from .rules import scoring
from .rules.card_pool import CardPool
from .rules.cards import FirstCard
from .rules.flight import Pull
from .rules.progress import Feats, Festival
from .rules.shop import Shop, Workshop
from .rules.show import Burst, Show
from .rules.twist import CALM

FINISH_DELAY_MS = 2600
DEAF_TICKS = ticks(1000)
"""A press that comes sooner in a closing scene was meant for the show."""
SPENT_GRAVITY = 3
"""With no card left to play there is nothing to wait for, so the shell drops faster."""


@attrs.define(eq=False, kw_only=True)
class Night(NightState):
    """Plays a night: passes commands to the rules, and tells the animations what happened."""

    animations: Animations = attrs.field(init=False, metadata=TRANSIENT)

    def __attrs_post_init__(self) -> None:
        card_pool, workshop, hooks = CardPool.of(self.rules), self._workshop, self.rules.hooks
        first = [row.card for row in self.rules.table(FirstCard).values()]
        deck = workshop.deck or hooks.hanabi_first_deck(run=self.run) or first
        workshop.deck = [card_pool.without_missing_rows(card) for card in deck]
        twist = hooks.hanabi_twist(night=self) or CALM
        self.judge = hooks.hanabi_judge(run=self.run, number=self.number)
        self.show = Show(card_pool, self.settings(Settings), twist, deck=[])
        self.show_input.stretch = min(self.show.settings.key_pull, self.show.settings.full_pull)
        self.animations = Animations(self)
        hooks.hanabi_night(night=self)
        self._build_or_deal()

    @property
    def _workshop(self) -> Workshop:
        return self.run.state(Workshop)

    def award(self, points: int, reason: str) -> None:
        """Adds points that count toward the night's target."""
        self.show.score += points
        self.add_points(points, reason)

    def pay(self, coins: int) -> None:
        """Gives the player coins to spend in the workshop."""
        self.coins += coins
        self._workshop.points += coins

    def hashed_state(self) -> object:
        # Only what a player could see. Recordings store its hash, so it must never change.
        show, shell, workshop = self.show, self.shell, self._workshop
        offers = self.shop_menu.shop.offers if self.shop_menu else []
        piles = [
            [card[:3] for card in pile] for pile in (show.hand, show.deck, offers, workshop.deck)
        ]
        return piles, shell.x, shell.y, show.twist, show.combo, show.chain, workshop.points

    def view(self, now: float) -> View:
        camera = self.animations.camera(now)
        if self.shop_menu:
            field, overlay = build_screen.draw(self, self.shop_menu, camera, now)
        else:
            field, overlay = show_screen.draw(self, self.animations, now)
        return View((WIDTH, HEIGHT), field, (camera, 0), overlay, music="hanabi", bleed=BLEED)

    def update(self, command: Command) -> None:
        if self.shop_menu:
            self.shop_menu.update(command)
            if self.shop_menu.done:
                self.shop_menu.shop.close()
                self._build_or_deal()
        elif not self.show.over:
            self._update_show(command)
            if self.show.over:
                self.after(FINISH_DELAY_MS, Night._close)
        elif self.closing:
            self._update_closing(self.closing, command)
        elif self.shell.flying:
            self.shell.fly(self.show.settings.gravity)
        self.animations.update()

    def _build_or_deal(self) -> None:
        if self._workshop.builds < self.number - 1:
            self.shop_menu = ShopMenu(Shop(self))
            self.shop_menu.shop.restock()
            return
        self.show_input.by_keys = bool(self.shop_menu and self.shop_menu.by_keys)
        self.shop_menu = None
        show, deck = self.show, self._workshop.deck
        tools = (each for given in self.rules.hooks.hanabi_modifiers(night=self) for each in given)
        show.equip((*tools, *filter(None, [self.judge])))
        passes = 1 + any(len(deck) <= each.twice_up_to for each in show.modifiers)
        cards = (card for _ in range(passes) for card in self.random("deck").shuffled(deck))
        show.deck = [card._replace(serial=serial) for serial, card in enumerate(cards)]
        show.deck_size = len(deck)
        self._deal()
        self.animations.open()

    def _deal(self) -> None:
        self.show.land()
        self._ask_crowd()

    def _ask_crowd(self) -> None:
        self.show.request = None if self.show.over else self.rules.hooks.hanabi_request(night=self)

    def _update_show(self, command: Command) -> None:
        show, shell = self.show, self.shell
        if pull := self.show_input.update(command, show.hand, show.settings):
            self._release(pull)
        if self.shell_waits:
            shell.vx = shell.vy = 0.0
        elif shell.flying:
            shell.fly(show.settings.gravity * (1 if show.hand else SPENT_GRAVITY))
            if not shell.flying:
                self.animations.land()
                self._deal()
                self.show_input.reset()

    def _release(self, pull: Pull) -> None:
        show, shell = self.show, self.shell
        if not (show.hand and shell.accepts(pull, show.settings)):
            return
        if shell.flying:
            self._play(self.show_input.selected, pull)
            self.show_input.reset()
        else:
            self.flights += 1
            self.animations.launch()
        shell.fling(pull, show.settings)

    def _play(self, place: int, pull: Pull) -> None:
        show, shot = self.show, self.shell.shot(pull, self.show.settings)
        card = show.hand[place]
        met = show.holds(card, shot)
        self.animations.play(card, met)
        bursts = show.play(place, shot)
        for burst in bursts:
            self._count(burst)
        for name, amount in card.results if met else ():
            result = show.card_pool.results[name]
            self.rules.hooks.hanabi_result(night=self, result=result, amount=amount)
        self.animations.burst(bursts)
        if any(burst.request for burst in bursts):
            self._ask_crowd()

    def _count(self, burst: Burst) -> None:
        for reason, points in burst.parts.items():
            if points:
                self.add_points(points, f"hanabi_{reason}")
        self.colours[burst.colour] = self.colours.get(burst.colour, 0) + 1
        if not self.best_burst or burst.points > self.best_burst.points:
            self.best_burst = burst
        feats = self.run.state(Feats)
        feats.note(burst, self.colours)
        if burst.request:
            self.add_points(burst.request.points, "hanabi_requests")
            self.pay(burst.request.coins)
            self.requests_met += 1
            feats.requests += 1

    def _close(self) -> None:
        """Opens the night's closing scene, or ends the night if it has none."""
        kind: Literal["farewell", "finale"] = "finale"
        length = self.finale_ms
        if self.show.score < self.target:
            kind, length = "farewell", self.show.settings.farewell_ms
        if length:
            self.closing = Closing(kind, self.tick, self.tick + ticks(length))
            self.animations.begin_closing(self.closing, self._workshop.deck)
        else:
            self._finish()

    def _update_closing(self, closing: Closing, command: Command) -> None:
        is_pressed = command.pointer or LAUNCH.id in command.pressed
        if self.tick >= closing.until or (is_pressed and self.tick - closing.since >= DEAF_TICKS):
            self._finish()

    def _finish(self) -> None:
        """Ends the night as cleared or lost, by its score."""
        score, festival, feats = self.show.score, self.run.state(Festival), self.run.state(Feats)
        if score < self.target:
            self.outcome, self.ending = "lost", "hanabi_last" if festival.won else "hanabi_short"
        else:
            self.outcome, self.ending = "cleared", "hanabi_cheers"
            self.pay(scoring.pay(score, self.number, self.show.settings))
            feats.nights += 1
            feats.judged += bool(self.judge)
            if self.finale_ms:
                self.ending, festival.won = "hanabi_festival", True
            festival.undecided = festival.won
        self.animations.close()
