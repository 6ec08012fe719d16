"""Holds the renderer's picture to a full repaint. `python repainting.py SCENE` plays one scene."""

import random
import sys
from unittest import mock

from driver import FRAME_MS, Driver
from PIL import ImageChops
from tour import let_the_bot_play

from nyango import Box, Flash, Group, Panel, Shake, Sparks, Spray, Sprite, Text
from nyango.engine.replay.session import Session
from nyango.engine.shell.render.canvas import LANDSCAPE, PORTRAIT, Layer, Rect
from nyango.engine.shell.render.offscreen import OffscreenTarget
from nyango.engine.shell.render.pieces import Bundle
from nyango.engine.view.drawables import Ground


def every_stroke(layers, _areas):
    """Paints all of every layer, with no regard to where a piece lies or to what hides it."""
    from nyango.engine.shell.render.painter import SETTING

    def walk(pieces):
        for *_, content, _ in pieces:
            yield from walk(content.pieces) if isinstance(content, Bundle) else [content]

    return [
        (each + SETTING.pack(*placement, *clip)) * 4
        if isinstance(each, bytes)
        else (each, placement, clip)
        for pieces, placement, clip in layers
        for each in walk(pieces)
    ]


class Twins(Driver):
    """Draws each frame twice: as the game does, and from nothing. They must be alike."""

    size = 270, 480
    coarse = False
    kept = None

    def _draw(self, layers):
        game = self.game
        if not self.kept:
            self._target = OffscreenTarget(game.library, game.say, PORTRAIT, 1)
            self.kept = self._target.renderer
            self.fresh = type(self.kept)(game.library, game.say)
            self.shares = []
            """How much of each frame was repainted."""
        for renderer in (self.kept, self.fresh):
            renderer.use(game.library, game.say)
        self.layers = layers()
        self.compare(self.layers, game.clock_ms)

    def compare(self, layers, clock_ms=0):
        from nyango.engine.shell.render import painter

        frame = layers, self.game.canvas, self.size, clock_ms, False, self.coarse
        with mock.patch.object(
            self.kept._painter, "paint", wraps=self.kept._painter.paint
        ) as paint:
            has_changed = self.kept.draw(*frame)
        painted = [call.args for call in paint.call_args_list]
        areas = [area for where, _, areas in painted if where is self.kept.frame for area in areas]
        assert has_changed == bool(areas)
        width, height = self.kept.frame.size
        self.shares.append(sum(map(painter.size_of, areas)) / width / height)
        self.fresh.forget()
        with mock.patch.object(painter, "_strokes", every_stroke):
            self.fresh.draw(*frame)
        wrong = ImageChops.difference(self.kept.capture(), self.fresh.capture()).getbbox()
        assert not wrong, f"frame {len(self.shares)} at {self.size} differs in {wrong}"
        assert not painter.gl.glGetError()

    def frames(self, count, play=False):
        for _ in range(count):
            let_the_bot_play(self, 2 * FRAME_MS) if play else self.wait(2 * FRAME_MS)

    def resize(self, width, height):
        self.size = width, height
        self.game.resize(LANDSCAPE if width > height else PORTRAIT)

    def start(self, stage):
        game = self.game
        session = Session.start(game.rules, game.mods.main_mode, 9001, stage)
        game.screens.push(game.routes.play(session, fixed_seed=True))


def play():
    """A fade, play that changes the ground, a shake, a flash, a pause and other sizes."""
    twins = Twins("--set", "board.ready_ms=0", "--set", "cat.lives=99")
    twins.frames(3)
    twins.start(5)
    grounds = set()
    for size in ((540, 960), (401, 700), (640, 300), (270, 480)):
        twins.resize(*size)
        let_the_bot_play(twins, 1500)
        for _ in range(12):
            twins.frames(1, play=True)
            grounds.add(twins.layers[1].drawables[0])
        assert any(0 < share < 0.1 for share in twins.shares[-12:])
        twins.screen.presenter.effects.add(Shake(3, 130))
        twins.frames(5, play=True)
        assert max(twins.shares[-5:]) > 0.3
    assert len(grounds) > 5
    twins.screen.presenter.effects.add(Flash("white"))
    twins.frames(8, play=True)
    twins.press("ESCAPE")
    twins.frames(12)
    twins.game.change_options(language="ja")
    twins.press("DOWN")
    twins.wait(0)
    assert twins.shares[-1] == 0


def weather():
    twins = Twins("--enable", "winter")
    twins.frames(8)
    assert "snow.near" in twins.sprites()
    twins.start(1)
    twins.resize(500, 290)
    twins.frames(15, play=True)
    assert "snow.near" in twins.sprites()


def scrolling():
    twins = Twins("--set", "board.width=30", "--set", "board.height=30")
    twins.start(1)
    offsets = set()
    for _ in range(25):
        let_the_bot_play(twins, 200)
        offsets.add(twins.layers[1].offset)
    assert len(offsets) > 2


def anything():
    """All that a mod may draw, changed a little at random for each frame."""
    twins, chance = Twins(), random.Random(1)
    pick = chance.choice

    def spot():
        return [pick([chance.randrange(-20, 280), chance.uniform(-20, 280)]) for _ in "xy"]

    def drawable():
        alpha, angle = pick([1, 1, 0.5]), pick([0, 0, 0, 45, chance.uniform(0, 360)])
        colour, sides = pick(["red", "aqua", "white"]), [pick([1, 7.5, 30, 250, -12]) for _ in "wh"]
        sprite = pick(["cat", "tree", "fx.stars", "night_tiles.floor", "icon.hint"])
        spray = Spray(
            count=40,
            form=pick(["ring", "sphere", "disc"]),
            reach=pick([5, 40]),
            scatter=pick([0, 1]),
            squash=pick([0.5, 2]),
            rise=pick([0, 60]),
            fall=pick([0, 80]),
            size=pick([0.1, 6]),
            trail=pick([0, 5]),
            trail_spread=pick([0, 30]),
        )
        return pick(
            [
                Sprite(sprite, *spot()),
                Sprite(sprite, *spot(), None, alpha, colour, 0.3, pick([1, 0.7, 2, -1]), angle),
                Box(*spot(), *sides, colour, alpha, angle),
                Box(pick([float("nan"), float("inf"), -1e6]), 50, 2e6, 3, colour),
                Panel("panel.window", *spot(), 61, 37, alpha),
                Text(pick(["Nyango", "ねこ", ""]), *spot(), colour, outline="ink"),
                Sparks(spray, *spot(), chance.uniform(0, 1200), [colour], pick([0.5, 1.5])),
            ]
        )

    def ground(holes):
        cells = [(x, y) for x in range(0, 160, 16) for y in range(0, 160, 16)]
        tiles = [Sprite("night_tiles.floor", *cell) for cell in cells if cell not in holes]
        return Ground([*tiles, Sprite("tree", 16 * chance.randrange(10), 0)], (160, 160), 16)

    sizes = (270, 480), (540, 960), (333, 555), (200, 300), (700, 500)
    for twins.size, twins.coarse in [*((size, False) for size in sizes), ((540, 960), True)]:
        lists = [[drawable() for _ in range(8)] for _ in range(3)]
        places = [((0, 0), 1, None)] * 3
        floor = ground(())
        for number in range(60):
            which, at = chance.randrange(3), chance.randrange(8)
            members = lists[which]
            match chance.randrange(8):
                case 0:
                    members.append(members.pop(at))
                case 1:
                    members[at] = pick(members)
                case 2:
                    members[at] = Group([pick(members), drawable(), drawable()])
                case 3:
                    offset = chance.uniform(-9, 9), chance.uniform(0, 90)
                    clip = pick([None, Rect(30, 40, 150, 170)])
                    places[which] = offset, pick([1, 1, 0.25, 0.5625, 2]), clip
                case 4:
                    floor = ground(pick([(), [(48, 48)]]))
                case _:
                    members[at] = drawable()
            drawn = lists[0], [floor, *lists[1]], lists[2]
            layers = [Layer(each, *place) for each, place in zip(drawn, places, strict=True)]
            twins.compare(layers[: pick([3] * 9 + [1])], 40 * number)
    assert sum(share < 0.25 for share in twins.shares) > 80
    assert not twins.game.library.problems


if __name__ == "__main__":
    globals()[sys.argv[1]]()
