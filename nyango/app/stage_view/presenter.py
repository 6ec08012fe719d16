"""Composes what a stage shows into a frame: backdrop, field, effects and HUD."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Protocol

from nyango.app.stage_view import choices, hud, progress
from nyango.app.stage_view.effects import Effects
from nyango.app.stage_view.legend import legend
from nyango.app.widgets.group_cache import GroupCache
from nyango.app.widgets.lettering import fitted
from nyango.engine.assets.library import Library
from nyango.engine.assets.text import Translator
from nyango.engine.core.command import Direction, Pointer
from nyango.engine.core.menu_stage import MenuStage
from nyango.engine.core.mode import Mode
from nyango.engine.core.stage import Stage
from nyango.engine.shell.input.bindings import PAUSE, Device
from nyango.engine.shell.render.atlas import Clip
from nyango.engine.shell.render.canvas import Canvas, Layer, Rect
from nyango.engine.view.drawables import Box, Drawable, Group, HudItem, Panel, Sprite, Text, View

BLINK_MS = 500
BACKDROP_MS = 80
GLOW_RINGS = 8
WEATHER_SPACING = 32


class DrawContext(Protocol):
    """The canvas, assets and text to draw with, for a window or an exported picture."""

    @property
    def canvas(self) -> Canvas: ...
    @property
    def library(self) -> Library: ...
    @property
    def say(self) -> Translator: ...
    def clip(self, sprite_id: str) -> Clip: ...


def backdrop(context: DrawContext, scene: str, clock_ms: float) -> Iterator[Drawable]:
    yield from _props(context, scene, clock_ms)
    yield from _weather(context, scene, clock_ms)


def _weather(context: DrawContext, scene: str, clock_ms: float) -> Iterator[Drawable]:
    whole, seconds = context.canvas.whole, clock_ms / 1000
    for layer in context.library.scene(scene).weather:
        clip = context.clip(layer.sprite)
        width, height = max(clip.width, WEATHER_SPACING), max(clip.height, WEATHER_SPACING)
        left, top = int(layer.drift * seconds % width), int(layer.fall * seconds % height)
        for y in range(top - height, whole.height, height):
            for x in range(left - width, whole.width, width):
                yield Sprite(layer.sprite, x, y, clock_ms)


def _props(context: DrawContext, scene: str, clock_ms: float) -> Iterator[Drawable]:
    layouts = context.library.scene(scene)
    for prop in layouts.landscape if context.canvas.wide else layouts.portrait:
        x: float = prop.at[0]
        if prop.drift:
            width = context.clip(prop.sprite).width
            # In steps of half a pixel, so that most frames have nothing to repaint.
            drifted = round(2 * prop.drift * clock_ms / 1000) / 2
            x = (x + width + drifted) % (context.canvas.whole.width + 2 * width) - width
        yield Sprite(prop.sprite, x, prop.at[1], clock_ms + prop.delay_ms)


def _frame(edge: Rect, thickness: int, colour: str, alpha: float = 1.0) -> list[Drawable]:
    x, y, width, height = edge
    side = y + thickness, thickness, height - 2 * thickness
    return [
        Box(x, y, width, thickness, colour, alpha),
        Box(x, edge.bottom - thickness, width, thickness, colour, alpha),
        Box(x, *side, colour, alpha),
        Box(edge.right - thickness, *side, colour, alpha),
    ]


def _border(field: Rect) -> list[Drawable]:
    # The inner one reaches under the field, as far as a shake can uncover.
    return _frame(field.inset(-3), 2, "ink", 0.3) + _frame(field.inset(-1), 8, "ink")


@lru_cache(maxsize=16)
def _fitted(area: Rect, width: int, height: int) -> tuple[Rect, float]:
    """Returns where a field of this size is shown, and at what scale."""
    scale = min(area.width / width, area.height / height)
    # A small board is enlarged only by a whole factor, which keeps its pixels square.
    scale = scale if scale < 1 else int(scale)
    return area.centred(round(width * scale), round(height * scale)), scale


class Presenter:
    def __init__(
        self, context: DrawContext, mode: Mode, play: Callable[[str, float], None] | None = None
    ) -> None:
        self._context = context
        self.mode = mode
        self._group = GroupCache()
        self._placement: tuple[float, float, float] = (0, 0, 1)
        self._seen = Rect(0, 0, 0, 0)
        self._first_choice = 0
        self.effects = Effects(lambda sprite: context.clip(sprite).length_ms, play)
        self.music = ""
        self.key_names: Mapping[str, str] = {}
        """The label of each control's key or pad button."""
        self.device: Device = "pointer"
        """The stick and buttons show for the pointer, and `key_names` for the others."""
        self.hovered = ""
        """The control whose button the pointer is on."""
        self.best: int | None = None
        """The score to beat."""
        self.counting = "hud.stage"
        """The key of the text that counts the stages."""
        self._length = lru_cache(maxsize=1)(mode.length)

    def take_cues(self, stage: Stage) -> None:
        while stage.cues:
            self.effects.add(stage.cues.popleft())

    def pointer_at(self, x: float, y: float) -> Pointer:
        """Converts a point of the canvas to the units of the view that was last drawn."""
        left, top, scale = self._placement
        return Pointer(round((x - left) / scale), round((y - top) / scale))

    def on_field(self, x: float, y: float) -> tuple[float, float] | None:
        """Returns the point of the field that was last drawn at a point of the canvas, if any."""
        left, top, scale = self._placement
        point = self._seen.x + (x - left) / scale, self._seen.y + (y - top) / scale
        return point if self._seen.holds(*point) else None

    def layers(
        self,
        stage: Stage,
        view: View,
        buttons: Sequence[hud.Button] = (),
        held: Collection[str] = (),
        direction: Direction | None = None,
        marks: Sequence[Drawable] = (),
    ) -> list[Layer]:
        """Returns the frame for a view.

        With no `buttons` there are no on-screen controls. `marks` are drawn on the field.
        """
        context, effects = self._context, self.effects
        canvas, clock_ms = context.canvas, effects.clock_ms
        self.music = view.music
        if isinstance(stage, MenuStage):
            return [Layer(list(self._menu(stage, view, buttons)))]
        width, height = view.size
        shown, scale = _fitted(
            canvas.whole if self.mode.fills_screen else canvas.field, width, height
        )
        self._placement = shown.x, shown.y, scale
        (shake_x, shake_y), (camera_x, camera_y) = effects.shake(), view.camera
        seen = self._seen = Rect(round(camera_x), round(camera_y), width, height)
        offset = shown.x - camera_x * scale + shake_x, shown.y - camera_y * scale + shake_y

        # The props move slowly, so they need not be placed on every frame.
        lately = clock_ms // BACKDROP_MS * BACKDROP_MS
        behind = [self._group(self._behind, view.scene, shown, lately, reads=context.library)]
        dimmed = clock_ms % BLINK_MS >= BLINK_MS * 0.6 and any(item.urgent for item in view.hud)
        on_hud = (
            self.device,
            self.key_names,
            self.hovered,
            view.hud,
            buttons,
            held,
            direction,
            dimmed,
        )
        front: list[Drawable] = [
            *_weather(context, view.scene, clock_ms),
            *self._glow(view),
            self._group(self._panel, canvas, context.say, *on_hud),
            *self._progress(stage),
            *effects.on_canvas(canvas),
            *self._stage_title(stage),
        ]
        field = [*view.field, *marks, *effects.on_field(seen)]
        place, clip = view.place or view.scene, shown if view.scrolls else None
        layers = [Layer(behind, place=place), Layer(field, offset, scale, clip, place)]
        if bleed := round(view.bleed * scale):
            wide = shown._replace(x=shown.x - bleed, width=shown.width + 2 * bleed)
            wings = [Box(x, wide.y, bleed, wide.height, "ink", 0.45) for x in (wide.x, shown.right)]
            layers[1:] = layers[1]._replace(clip=wide), Layer(wings, clip=wide, place=place)
        if view.overlay:
            layers.append(Layer(view.overlay, (shown.x, shown.y), scale, place=place))
        return [*layers, Layer(front, place=place)]

    def menu_layout(self, menu: MenuStage) -> choices.ChoiceLayout:
        layout = choices.lay_out(menu, self._context.canvas, self._context.say, self._first_choice)
        self._first_choice = next(iter(layout.parts.places))
        return layout

    def _menu(
        self, menu: MenuStage, view: View, buttons: Sequence[hud.Button]
    ) -> Iterator[Drawable]:
        context, canvas, say = self._context, self._context.canvas, self._context.say
        items = [item._replace(text=say(item.text)) for item in view.hud if item.slot != "button"]
        pause = [button for button in buttons if button.action == PAUSE]
        shown = menu.offered, menu.focus, menu.text, canvas, say, self.device, self.key_names
        yield from backdrop(context, view.scene, self.effects.clock_ms)
        yield Box(*canvas.whole, "ink", 0.35)
        yield self._group(self._choices, menu, reads=shown)
        yield self._group(hud.readings, canvas, items, False)
        yield self._group(hud.controls, canvas, pause, (), (), None, False, False, self.hovered)
        yield from self.effects.on_canvas(canvas)

    def _choices(self, menu: MenuStage) -> Iterator[Drawable]:
        layout = self.menu_layout(menu)
        return choices.draw(menu, layout, self._context.say, self.device, self.key_names)

    def _behind(self, scene: str, field: Rect, clock_ms: float) -> Iterator[Drawable]:
        yield from _props(self._context, scene, clock_ms)
        if not self.mode.fills_screen:
            yield self._group(_border, field)

    def _panel(
        self,
        canvas: Canvas,
        say: Translator,
        device: Device,
        key_names: Mapping[str, str],
        hovered: str,
        readings: Sequence[HudItem],
        buttons: Sequence[hud.Button],
        held: Collection[str],
        direction: Direction | None,
        dimmed: bool,
    ) -> Iterator[Group]:
        """Draws the HUD and the controls, as groups that are cached separately."""
        items = [item._replace(text=say(item.text)) for item in readings if item.slot != "button"]
        badges = [item for item in readings if item.slot == "button"]
        walks = bool(buttons) and not self.mode.takes_pointer
        yield self._group(hud.readings, canvas, items, dimmed)
        if device == "pointer":
            pressed = held, direction, dimmed, walks, hovered
            yield self._group(hud.controls, canvas, buttons, badges, *pressed)
        else:
            tools = [button for button in buttons if button.size == "tool"]
            yield self._group(hud.controls, canvas, tools, (), (), None, False, False)
            yield self._group(legend, canvas, device, key_names, buttons, badges, dimmed, walks)

    def _progress(self, stage: Stage) -> Iterator[Drawable]:
        canvas = self._context.canvas
        # In landscape, the stage's title takes this place as the stage opens.
        if not (self.mode.fills_screen or (canvas.wide and stage.lead_in)):
            own, say = f"{self.counting}_{self.mode.id}", self._context.say
            key = own if say.find(own) else self.counting
            number = progress.stage_line(stage, self._length(stage.run.allowed), key)
            best = progress.best_line(stage, self.best)
            yield self._group(progress.plates, canvas, say, number, best)

    def _glow(self, view: View) -> Iterator[Drawable]:
        if not view.glow:
            return
        colour, strength = view.glow
        if self.effects.comfort.reduce_flash:
            strength = 0.4 + strength / 5
        for ring in range(GLOW_RINGS):
            alpha = round(strength * (1 - ring / GLOW_RINGS) ** 1.5, 2)
            yield from _frame(self._context.canvas.whole.inset(2 * ring), 2, colour, alpha)

    def _stage_title(self, stage: Stage) -> Iterator[Drawable]:
        """Draws the stage's title beside the field, so that the player can study the board."""
        if not stage.lead_in:
            return
        canvas = self._context.canvas
        plate, (scale, lines) = canvas.stage_title, (1, 2) if canvas.wide else (2, 1)
        x, width = plate.centre[0], plate.width - 12
        alpha = 1 if stage.lead_in > 10 else 0.5
        font, _ = fitted(self._context.say(stage.title), width // scale)
        yield Panel("panel.window", *plate, alpha)
        top, y = (plate.y + 7, plate.y + 21) if canvas.wide else (plate.y + 4, plate.y + 29)
        yield Text(stage.title, x, top, "yellow", font, "centre", width, 1, "ink", scale, alpha)
        yield Text(stage.subtitle, x, y, align="centre", width=width, lines=lines, alpha=alpha)
