"""Plays Hanabi by the commands that a pointer gives."""

import sys

from driver import FRAME_MS, Driver

from nyango import Command, Pointer, Text
from nyango.cli.arguments import parse
from nyango.cli.choices import Choices

HANABI = ("--enable", "hanabi", "--mode", "hanabi")
CALM = ("--set", "hanabi.twists.only=none")
PIXELS_A_UNIT = 270 / 400
SKY = Pointer(135, 200)
CARD_ROW = 440


def part(name):
    """A module of the mod, as it was last loaded."""
    return sys.modules[f"nyango_mods.hanabi.{name}"]


def card(text, serial=0):
    """`red`, or `red chain_2 size+1 draw+2`."""
    colour, condition, *results = text.split() if " " in text else (text, "always")
    rows = tuple((name, int(n)) for name, n in (result.split("+") for result in results))
    return part("rules.cards").Card(colour, condition, rows, serial)


def card_x(place, count=5):
    return 135 + round(53 * (place - (count - 1) / 2))


class Maker:
    """One run, with no window and, unless `twist` names one, no twist. Empty draws at random.

    The lesson, the requests and the judges are off, but for those that `on` names.
    """

    def __init__(self, *args, seed=1, night=1, twist="none", on=()):
        off = [name for name in ("lesson", "requests", "judges") if name not in on]
        chosen = ["bot", *HANABI, "--set", f"hanabi.twists.only={twist}", *map(str, args)]
        chosen += [word for name in off for word in ("--disable", f"hanabi.{name}")]
        self.choices = Choices(parse(chosen))
        self.start(seed, night)

    def start(self, seed, night=1):
        self.session = self.choices.session(night, seed)
        return self

    night = property(lambda self: self.session.stage)
    show = property(lambda self: self.night.show)
    shell = property(lambda self: self.night.shell)
    shop = property(lambda self: self.night.shop_menu.shop)
    workshop = property(lambda self: self.night.run.state(part("rules.shop").Workshop))
    colours = property(lambda self: [each.colour for each in self.show.hand])

    def wait(self, ticks=1):
        for _ in range(ticks):
            self.session.step(Command())

    def hold(self, *points):
        for point in points:
            self.session.step(Command(pointer=Pointer(*point)))

    def tap(self, *points):
        self.hold(*points)
        self.wait()

    def pull(self, across=0, down=40):
        """In pixels. The shell goes the other way."""
        self.tap(SKY, (SKY.x + across, SKY.y + down))

    def deal(self, *hand, deck=("red",) * 6):
        cards = [card(text, serial) for serial, text in enumerate((*hand, *deck))]
        self.show.hand, self.show.deck = cards[: len(hand)], cards[len(hand) :]
        return self

    def play(self, y=250, vy=-100, down=40, across=0):
        """Bursts the selected card about there, launching first if need be. Gives its points."""
        if not self.shell.flying:
            self.pull()
        before, self.shell.y, self.shell.vy = self.show.score, y, vy
        self.pull(across, down)
        return self.show.score - before

    def play_all(self, *hand):
        self.deal(*hand)
        return [self.play() for _ in hand]

    def land(self):
        while self.shell.flying:
            self.wait()

    def end_night(self, score):
        self.deal("red", deck=()).play()
        self.show.score = score
        self.end_scene()

    def end_scene(self):
        while self.night.outcome == "playing":
            self.wait()

    def build(self, points=0):
        """Clears the night, and goes on to the build phase with that many points."""
        self.end_night(self.night.target)
        self.wait()
        self.workshop.points = points
        return self

    def press(self, kind, number=0):
        while kind == "start" and self.night.tick < self.night.shop_menu.starts_from:
            self.wait()
        items = self.night.shop_menu.items()
        self.tap(next(s.area.centre for s in items if (s.kind, s.number) == (kind, number)))

    def take(self, place):
        self.press("card", place)
        if self.night.shop_menu.awaiting is not None:
            self.press("confirm", place)

    def buy(self, service):
        self.press("service", list(self.shop.services).index(service))

    def equip(self, *tools):
        """Starts the second night's show with these tools."""
        self.session.run.state(part("rules.modifiers").Toolbox).held = list(tools)
        self.build().press("start")
        return self

    def lines(self):
        """The text key of each line on the screen."""
        return [getattr(text.text, "key", text.text) for text in self.drawn(Text)]

    def drawn(self, kind):
        view = self.night.view(self.night.tick)
        return [each for each in (*view.field, *view.overlay) if isinstance(each, kind)]

    def cues(self, kind):
        """Those of this kind since it was last asked."""
        found = [cue for cue in self.night.cues if isinstance(cue, kind)]
        self.night.cues.clear()
        return found


def front_page(*args, device="keyboard", wide=False):
    driver = Driver("--enable", "hanabi", "--seed", 1, *args, wide=wide)
    driver.choose("mode.hanabi", device)
    return driver


def new_run(*args, device="keyboard", wide=False):
    driver = front_page(*args, device=device, wide=wide)
    driver.choose("title.play", device)
    return driver


def let_bot_play(driver, until, goal="score"):
    """Through the tallies, up to the frame on which `until(night)` holds or the run is over."""
    bot = driver.session.mode.bot("expert", goal, 1)
    driver.game.controls.input.command = lambda _: bot(driver.session.stage)
    while not until(driver.session.stage) and driver.on != "GameOverScreen":
        driver.game.update(FRAME_MS)
        if driver.on == "TallyScreen" and driver.screen.age_ms > 400:
            driver.press("ENTER")
    del driver.game.controls.input.command
    driver.wait(0)
