"""One night: the build phase that leads up to it, and then the show."""

import attrs

from nyango import TRANSIENT, Command, View, Words, words

from .config import Settings
from .input.layout import HEIGHT, WIDTH
from .input.shop_menu import ShopMenu
from .night_state import NightState
from .picture import build_screen, show_screen
from .picture.animations import Animations
from .picture.scenery import BLEED
from .rules import scoring
from .rules.card_pool import CardPool
from .rules.cards import FirstCard
from .rules.flight import Pull
from .rules.shop import Shop, Workshop
from .rules.show import Show
from .rules.twist import CALM

FINISH_DELAY_MS = 2600
SPENT_GRAVITY = 3
"""With no card left to play there is nothing to wait for, so the shell drops faster."""


@attrs.define(eq=False, kw_only=True)
class Night(NightState):
    """Plays a night: passes commands to the rules, and tells the animations what happened."""

    animations: Animations = attrs.field(init=False, metadata=TRANSIENT)

    def __attrs_post_init__(self) -> None:
        card_pool, workshop = CardPool.of(self.rules), self.run.state(Workshop)
        deck = workshop.deck or [row.card for row in self.rules.table(FirstCard).values()]
        workshop.deck = [card_pool.without_missing_rows(card) for card in deck]
        twist = self.rules.hooks.hanabi_twist(night=self) or CALM
        self.show = Show(card_pool, self.settings(Settings), twist, deck=[])
        self.animations = Animations(self)
        self._build_or_deal()

    def award(self, points: int, reason: str) -> None:
        """Adds points that count toward the night's target."""
        self.show.score += points
        self.add_points(points, reason)

    def tips(self) -> list[Words]:
        show = self.show
        if self.shop_menu or show.over or self.shell.flying:
            return []
        lessons = {"chain": show.bursts > 0, "badge": show.bursts > 0, "order": self.number > 1}
        return [words(f"hanabi.tip.{name}") for name, due in lessons.items() if due]

    def hashed_state(self) -> object:
        # Only what a player could see. Recordings store its hash, so it must never change.
        show, shell, workshop = self.show, self.shell, self.run.state(Workshop)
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
                self.run.state(Workshop).builds += 1
                self._build_or_deal()
        elif not self.show.over:
            self._update_show(command)
            if self.show.over:
                self.after(FINISH_DELAY_MS, _judge)
        elif self.shell.flying:
            self.shell.fly(self.show.settings.gravity)
        self.animations.update()

    def _build_or_deal(self) -> None:
        workshop = self.run.state(Workshop)
        if workshop.builds < self.number - 1:
            self.shop_menu = ShopMenu(Shop(self))
            self.shop_menu.shop.restock()
            return
        self.show_input.by_keys = bool(self.shop_menu and self.shop_menu.by_keys)
        self.shop_menu = None
        shuffled = self.random("deck").shuffled(workshop.deck)
        self.show.deck = [card._replace(serial=serial) for serial, card in enumerate(shuffled)]
        self.show.land()
        self.animations.open()

    def _update_show(self, command: Command) -> None:
        show, shell = self.show, self.shell
        if pull := self.show_input.update(command, show.hand, show.settings):
            self._release(pull)
        if shell.flying:
            shell.fly(show.settings.gravity * (1 if show.hand else SPENT_GRAVITY))
            if not shell.flying:
                self.animations.land()
                show.land()
                self.show_input.reset()

    def _release(self, pull: Pull) -> None:
        show, shell = self.show, self.shell
        if not (show.hand and shell.accepts(pull, show.settings)):
            return
        if shell.flying:
            place, shot = self.show_input.selected, shell.shot(pull.power(show.settings))
            card = show.hand[place]
            met = show.holds(card, shot)
            self.animations.play(card, met)
            bursts = show.play(place, shot)
            for burst in bursts:
                for reason, points in burst.parts.items():
                    if points:
                        self.add_points(points, f"hanabi_{reason}")
            for name, amount in card.results if met else ():
                result = show.card_pool.results[name]
                self.rules.hooks.hanabi_result(night=self, result=result, amount=amount)
            self.animations.burst(bursts)
            self.show_input.reset()
        else:
            self.animations.launch()
        shell.fling(pull, show.settings)


def _judge(night: Night) -> None:
    """Ends the night as cleared or lost, by its score."""
    score, target = night.show.score, night.target
    if score >= target:
        night.outcome, night.ending = "cleared", "hanabi_cheers"
        night.run.state(Workshop).points += scoring.pay(score, target, night.show.settings)
    else:
        night.outcome, night.ending = "lost", "hanabi_short"
    night.animations.close()
