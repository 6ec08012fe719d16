"""Walks a patrol through its menus, and ends its stages at will."""

import sys

from nyango import Command, Lives, MenuStage
from nyango.cli.arguments import parse
from nyango.cli.choices import Choices
from nyango.engine.core.command import IDLE
from nyango.engine.core.menu_stage import CHOOSE

EASY = (
    *("patrol.waves.count=1", "crow.count=1", "crow.hp=1", "cat.lives=30", "cat.most_lives=30"),
    *("patrol.sumo.hp=1", "giant_crow.hp=1", "patrol.fox.hp=1", "board.ready_ms=0"),
)


def settings(*assignments):
    return [part for each in assignments for part in ("--set", each)]


def part(name):
    """A module of the mod, as it was last loaded."""
    return sys.modules[f"nyango_mods.patrol.{name}"]


class Walk:
    def __init__(self, *args, seed=1, stage=1):
        self.choices = Choices(parse(["bot", "--mode", "patrol", *map(str, args)]))
        self.start(seed, stage)

    def start(self, seed, stage=1):
        self.session = self.choices.session(stage, seed)
        return self

    stage = property(lambda self: self.session.playable_stage())
    run = property(lambda self: self.session.run)
    route = property(lambda self: self.run.state(part("run.route").Route))
    purse = property(lambda self: self.run.state(part("purse").Purse))
    lives = property(lambda self: part("run.route").lives_of(self.run))
    held = property(lambda self: part("charms").held(self.run))
    offered = property(lambda self: {choice.id: choice for choice in self.stage.offered})

    @property
    def at(self):
        """The kind of the menu that is open, or else the stage's number."""
        stage = self.stage
        return stage.id.removeprefix("patrol_") if isinstance(stage, MenuStage) else stage.number

    def choose(self, *ids):
        for each in ids:
            assert each in self.offered
            self.session.step(Command(pressed=(CHOOSE, each)))
        return self

    def end(self, outcome="cleared"):
        world = self.stage
        world.lead_in = 0
        world.after(1, lambda world: world.finish(outcome, "wipeout"))
        self.session.step(IDLE)

    def go_on(self):
        """Clears the stage, or takes the first choice that closes the menu."""
        if isinstance(self.stage, MenuStage):
            self.choose(next(c.id for c in self.stage.offered if c.enabled and not c.stays))
        else:
            self.end()

    def visit(self, kind, subject="", *, koban=0, lives=3, charms=()):
        """Opens a menu in a new run, with these in hand."""
        self.start(1)
        stop = part("run.route").Stop
        self.route.cat, self.route.stops = "nyango", [stop(kind, subject), stop("streets")]
        self.purse.koban, self.run.state(Lives).left = koban, lives
        for name in charms:
            part("charms").take(self.run, part("charms").designed(name))
        assert self.at == kind
        return self
