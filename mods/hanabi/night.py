"""One night: the build phase that leads up to it, and then the show."""

import attrs

from nyango import TRANSIENT, Command, Stage, View, Words, words

from .config import Settings
from .handling.counter import Counter
from .handling.layout import HEIGHT, WIDTH
from .handling.sling import Sling
from .picture import build_screen, show_screen
from .picture.scenery import BLEED
from .picture.spectacle import Spectacle
from .rules import scoring
from .rules.book import Book
from .rules.cards import FirstCard
from .rules.flight import Pull, Shell
from .rules.shop import Shop, Workshop
from .rules.show import Show
from .rules.twist import CALM

AFTERGLOW_MS = 2600
SPENT_GRAVITY = 3
"""With no card left to play there is nothing to wait for, so the shell drops faster."""


@attrs.define(eq=False, kw_only=True)
class Night(Stage):
    show: Show = attrs.field(init=False)
    counter: Counter | None = None
    """The build phase, while it lasts."""
    shell: Shell = attrs.Factory(Shell)
    sling: Sling = attrs.Factory(Sling)
    spectacle: Spectacle = attrs.field(init=False, metadata=TRANSIENT)

    def __attrs_post_init__(self) -> None:
        book, workshop = Book.of(self.rules), self.run.state(Workshop)
        deck = workshop.deck or [row.card for row in self.rules.table(FirstCard).values()]
        workshop.deck = [book.mended(card) for card in deck]
        twist = self.rules.hooks.hanabi_twist(night=self) or CALM
        self.show = Show(book, self.settings(Settings), twist, deck=[])
        self.spectacle = Spectacle(self)
        self._build_or_deal()

    @property
    def target(self) -> int:
        return scoring.target(self.number, self.show.settings)

    @property
    def title(self) -> Words:
        return words("hanabi.night", number=self.number)

    def tips(self) -> list[Words]:
        show = self.show
        if self.counter or show.over or self.shell.flying:
            return []
        lessons = {"chain": show.bursts > 0, "badge": show.bursts > 0, "order": self.number > 1}
        return [words(f"hanabi.tip.{name}") for name, due in lessons.items() if due]

    def hashed_state(self) -> object:
        # Only what a player could see. Recordings store its hash, so it must never change.
        show, shell, workshop = self.show, self.shell, self.run.state(Workshop)
        offers = self.counter.shop.offers if self.counter else []
        piles = [
            [card[:3] for card in pile] for pile in (show.hand, show.deck, offers, workshop.deck)
        ]
        return piles, shell.x, shell.y, show.twist, show.combo, show.chain, workshop.points

    def view(self, now: float) -> View:
        screen = build_screen.draw(self, self.counter, now) if self.counter else None
        field, overlay = screen or show_screen.draw(self, now)
        camera = self.spectacle.camera(now), 0
        return View((WIDTH, HEIGHT), field, camera, overlay, music="hanabi", bleed=BLEED)

    def update(self, command: Command) -> None:
        if self.counter:
            self.counter.update(command)
            if self.counter.done:
                self.run.state(Workshop).builds += 1
                self._build_or_deal()
        elif not self.show.over:
            self._perform(command)
            if self.show.over:
                self.after(AFTERGLOW_MS, _judge)
        elif self.shell.flying:
            self.shell.fly(self.show.settings.gravity)
        self.spectacle.update()

    def _build_or_deal(self) -> None:
        workshop = self.run.state(Workshop)
        if workshop.builds < self.number - 1:
            self.counter = Counter(Shop(self))
            self.counter.shop.restock()
            return
        self.sling.by_keys = bool(self.counter and self.counter.by_keys)
        self.counter = None
        shuffled = self.random("deck").shuffled(workshop.deck)
        self.show.deck = [card._replace(serial=serial) for serial, card in enumerate(shuffled)]
        self.show.land()
        self.spectacle.open()

    def _perform(self, command: Command) -> None:
        show, shell = self.show, self.shell
        if pull := self.sling.update(command, show.hand, show.settings):
            self._release(pull)
        if shell.flying:
            shell.fly(show.settings.gravity * (1 if show.hand else SPENT_GRAVITY))
            if not shell.flying:
                self.spectacle.land()
                show.land()
                self.sling.reset()

    def _release(self, pull: Pull) -> None:
        show, shell = self.show, self.shell
        if not (show.hand and shell.accepts(pull, show.settings)):
            return
        if shell.flying:
            place, shot = self.sling.selected, shell.shot(pull.power(show.settings))
            self.spectacle.play(show.hand[place], show.holds(show.hand[place], shot))
            bursts = show.play(place, shot)
            for burst in bursts:
                for reason, points in burst.parts.items():
                    if points:
                        self.add_points(points, f"hanabi_{reason}")
            self.spectacle.burst(bursts)
            self.sling.reset()
        else:
            self.spectacle.launch()
        shell.fling(pull, show.settings)


def _judge(night: Night) -> None:
    score, target = night.show.score, night.target
    if score >= target:
        night.outcome, night.ending = "cleared", "hanabi_cheers"
        night.run.state(Workshop).points += scoring.pay(score, target, night.show.settings)
    else:
        night.outcome, night.ending = "lost", "hanabi_short"
    night.spectacle.close()
