"""The whole game without its window, for tests that need many screens quickly."""

import math

from standby import go_on

from nyango.cli.arguments import parse
from nyango.cli.choices import Choices
from nyango.cli.play import game_maker
from nyango.engine.assets.typeface import typeface
from nyango.engine.grid.geometry import TILE_PIXELS
from nyango.engine.shell.render.atlas import Atlas, AtlasFull
from nyango.engine.shell.render.canvas import LANDSCAPE, PORTRAIT
from nyango.engine.shell.render.packer import DIGITS, Packer
from nyango.engine.view.drawables import Group, Sprite, Text

FRAME_MS = 1000 / 60 + 1e-9


class Sounds:
    """Replaces the audio, and records what is played."""

    def __init__(self):
        self.played, self.tune = [], None

    def play(self, sound_id, volume=1.0):
        self.played.append(sound_id)

    def music(self, music_id):
        self.tune = music_id

    def __getattr__(self, name):
        return lambda *args: None


class Driver:
    """Hosts the game without a window, and packs every frame as the renderer would.

    It plays as somebody who needs no lesson, and who goes on at once wherever play waits for a
    press. With `newcomer`, it leaves all that to the test.
    """

    newcomer = False

    def __init__(self, *args, wide=False, newcomer=False):
        self.newcomer = newcomer
        choices = Choices(parse(["play", *map(str, args)]))
        make_game = game_maker(choices.args)
        self._host(game := make_game(choices.launcher, choices.rules, choices.args.lang))
        game.routes.starter.seed = choices.args.seed
        game.resize(LANDSCAPE if wide else PORTRAIT)
        game.screens.push(game.routes.title())
        self.wait(0)

    @classmethod
    def around(cls, game):
        """Returns a driver for an existing game, whose screens the caller opens."""
        driver = cls.__new__(cls)
        driver._host(game)
        return driver

    def _host(self, game):
        self.game, self.clipboard, self.layers, self._packer = game, "", [], None
        game.attach(self)
        if not self.newcomer:
            update, game.routes.welcome.greets_newcomers = game.update, False
            game.update = lambda ms: (go_on(game), update(ms))
        game.ui.audio = Sounds()

    def clip(self, sprite_id):
        return self._atlas().clip(sprite_id)

    def make_room(self, always=False):
        if empties := always or self._atlas().is_crowded:
            self._packer = None
        return empties

    def apply(self, options):
        self.game.resize(LANDSCAPE if options.layout == "landscape" else PORTRAIT)

    def get_clipboard_text(self):
        return self.clipboard

    def set_clipboard_text(self, text):
        self.clipboard = text

    @property
    def screen(self):
        return self.game.screen

    @property
    def on(self):
        return type(self.screen).__name__

    @property
    def session(self):
        return [screen for screen in self.game.screens if hasattr(screen, "session")][-1].session

    def wait(self, ms):
        """Lets time pass a frame at a time, and draws the last. Loading takes none."""
        for _ in range(round(ms / FRAME_MS)):
            self.finish_loading()
            self.game.update(FRAME_MS)
        self.finish_loading()
        self.game.render(self._draw)

    def finish_loading(self):
        while self.game.is_loading:
            self.game.update(0)

    def press(self, *names, device="keyboard"):
        for name in names:
            self.game.press(device, name)
            self.game.release(device, name)
            self.wait(FRAME_MS)

    def click(self, x, y):
        self.game.point("down", x, y)
        self.game.point("up", x, y)
        self.wait(FRAME_MS)

    def labels(self):
        return [self.game.say(row.label) for row in self.screen._rows]

    def choose(self, label, device="keyboard"):
        """Chooses a menu's row by its label or its text key, with the given device alone.

        What the title lacks is taken for a mode, and chosen in the picker.
        """
        shown = self.game.say.find(label) or label
        if self.on == "TitleScreen" and shown not in self.labels():
            self.choose("title.modes", device)
        labels = self.labels()
        index = labels.index(shown)
        if device == "pointer":
            while index not in (places := self.screen._layout().places):
                bar = self.screen._layout().scroll_bar
                self.click(bar.centre[0], bar.bottom - 3 if index > max(places) else bar.y + 3)
            place = places[index]
            self.click(min(place.x + 30, place.centre[0]), place.centre[1])
            return
        down, confirm = ("DOWN", "ENTER") if device == "keyboard" else ("dpdown", "a")
        for _ in range((index - self.screen.focus) % len(labels)):
            self.game.press(device, down)
            self.game.release(device, down)
        self.press(confirm, device=device)

    def over(self, x, y):
        """Returns the point of the canvas at which the middle of a cell was last drawn."""
        (left, top), scale = self.layers[1].offset, self.layers[1].scale
        return left + (x + 0.5) * TILE_PIXELS * scale, top + (y + 0.5) * TILE_PIXELS * scale

    def drawn(self, kind):
        """Returns each drawable of a kind in the last frame, with its layer."""

        def walk(drawables):
            for drawable in drawables:
                if isinstance(drawable, Group):
                    yield from walk(drawable.members)
                elif isinstance(drawable, kind):
                    yield drawable

        return [(each, layer) for layer in self.layers for each in walk(layer.drawables)]

    def texts(self):
        """Returns each piece of text in the last frame, with its layer."""
        return self.drawn(Text)

    def sprites(self):
        return {sprite.id for sprite, _ in self.drawn(Sprite)}

    def reads(self):
        """Returns the last frame's text, without the copies that are its shadows."""
        texts = [text for text, _ in self.texts()]
        under = [text._replace(y=text.y + 1, colour="ink") for text in texts]
        return "\n".join(self.game.say(text.text) for text in texts if text not in under)

    def text_faults(self):
        """Returns what in the last frame is untranslated, lacks a glyph, or overflows its box."""
        if hasattr(self.screen, "_opened_ms"):  # A menu is judged where it comes to rest.
            self.screen._opened_ms = -math.inf
            self.wait(0)
        say, whole, faults = self.game.say, self.game.canvas.whole, []
        for text, layer in self.texts():
            shown = say(text.text)
            key = getattr(text.text, "key", None)
            if key and key not in next(say.catalogues()):
                faults.append(f"missing key {key}")
            if "{" in shown:
                faults.append(f"unfilled: {shown}")
            if text.font.startswith("digits") and set(shown) <= set(DIGITS):
                continue
            face = typeface(text.font)
            faults += [
                f"no glyph for {letter} in {shown}" for letter in shown if not face.has(letter)
            ]
            lines, cut = face.wrap(shown, text.width // text.scale, text.lines)
            width = max(map(face.measure, lines)) * text.scale
            left = text.x - width * {"left": 0, "centre": 0.5, "right": 1}[text.align]
            bottom = text.y + (len(lines) * face.line_height - 3) * text.scale
            outside = left < 0 or left + width > whole.width or text.y < 0 or bottom > whole.height
            if cut or (outside and layer.offset == (0, 0) and layer.scale == 1 and not layer.clip):
                faults.append(f"overflows: {shown}")
        return faults + self.game.library.problems

    def close(self):
        self.game.quit()
        self.game.launcher.data_folder.flush()

    def _atlas(self):
        if not self._packer or self._packer.atlas.library is not self.game.library:
            self._packer = Packer(Atlas(self.game.library, lambda *_: None), self.game.say)
        return self._packer.atlas

    def _draw(self, layers):
        self.layers = layers()
        try:
            self._pack()
        except AtlasFull:  # The renderer too empties it of what earlier screens have left.
            self._packer = None
            self._pack()

    def _pack(self):
        self._atlas()
        self._packer.translate = self.game.say
        for layer in self.layers:
            self._packer.pack(layer.drawables, self.game.clock_ms, layer.place)
