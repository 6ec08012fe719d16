"""The plain data that a mode shows. It names assets by id, and colours by palette name."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from nyango.engine.view.sparks import Sparks


class Words(NamedTuple):
    """A line from the text catalogues, with the values for its `{placeholders}`."""

    key: str
    values: tuple[tuple[str, object], ...] = ()


def words(key: str, **values: object) -> Words:
    """Returns text to be shown in the player's language. A value may be `words` too."""
    return Words(key, tuple(values.items()))


class Sprite(NamedTuple):
    """A clip, as `SHEET.CLIP`, drawn with its sheet's origin at (x, y)."""

    id: str
    x: float
    y: float
    age_ms: float | None = None
    """How long the clip has played. With None it follows the screen's clock."""
    alpha: float = 1.0
    tint: str = ""
    flash: float = 0.0
    """How far toward white it is drawn, from 0 to 1."""
    scale: float = 1.0
    angle: float = 0.0
    """Clockwise degrees around its middle."""
    variant: int = 0
    """Chooses among the frames of a clip that is picked by cell or by neighbours."""
    joins: int = 0
    """Which neighbours it joins: N=1, E=2, S=4, W=8, NE=16, SE=32, SW=64, NW=128."""


Font = Literal["small", "large", "bold", "digits", "digits_small"]


class Text(NamedTuple):
    """Text with its top at y. With a `width` it wraps, to at most `lines` lines."""

    text: str | Words
    x: float
    y: float
    colour: str = "white"
    font: Font = "small"
    align: Literal["left", "centre", "right"] = "left"
    width: int = 0
    lines: int = 1
    outline: str = ""
    scale: int = 1
    alpha: float = 1.0


class Box(NamedTuple):
    """A filled rectangle."""

    x: float
    y: float
    width: float
    height: float
    colour: str
    alpha: float = 1.0
    angle: float = 0.0


class Panel(NamedTuple):
    """A clip cut in nine equal parts and stretched over a rectangle, its corners kept whole."""

    id: str
    x: float
    y: float
    width: int
    height: int
    alpha: float = 1.0
    tint: str = ""


class Group:
    """Drawables that seldom change. The renderer packs a group once, for as long as it is shown."""

    __slots__ = ("__weakref__", "members")

    def __init__(self, members: Sequence["Drawable"]) -> None:
        self.members = members

    def __deepcopy__(self, memo: object) -> "Group":
        return self


class Ground(Group):
    """The tiles under a field, first in its list. The renderer keeps them as one picture.

    They are squares of side `tile` that fill `size` from (0, 0), and may overhang it by one. The
    animated ones are drawn over the still ones.
    """

    __slots__ = ("size", "tile")

    def __init__(self, members: Sequence["Drawable"], size: tuple[int, int], tile: int) -> None:
        super().__init__(members)
        self.size, self.tile = size, tile


Drawable = Sprite | Text | Box | Panel | Group | Sparks


class HudItem(NamedTuple):
    """One reading on the HUD. The screen's layout decides where its slot lies."""

    slot: Literal["left", "centre", "right", "status", "button"]
    """`status` holds any number. The others hold one each, and the rest go to `status`."""
    icons: tuple[str, ...] = ()
    """Sprites, of 16×16 pixels at most."""
    text: str | Words = ""
    fraction: float | None = None
    """Draws a bar this full."""
    urgent: bool = False
    """Makes it blink."""
    control: str = ""
    """In the `button` slot: the control whose on-screen button shows this icon and bar."""
    flashes: tuple[float, ...] = ()
    """For each icon in turn, how far it is lit and lifted, from 0 to 1. Below 0 it is dimmed."""
    gauges: tuple[float | None, ...] = ()
    """For each icon in turn, how full a thin bar under it is. With None it has no bar."""


class View(NamedTuple):
    """All that a stage shows at one moment."""

    size: tuple[int, int]
    """How much of the field shows, in the units of its drawables and of the pointer."""
    field: Sequence[Drawable]
    camera: tuple[float, float] = (0, 0)
    """The point of the field at the top left."""
    overlay: Sequence[Drawable] = ()
    """Drawn over the field and its effects, unmoved by the camera."""
    hud: Sequence[HudItem] = ()
    scene: str = ""
    music: str = ""
    glow: tuple[str, float] | None = None
    """The colour and strength of a glow around the screen's edge."""
    scrolls: bool = False
    """Whether the field is larger than what shows, and so is cut off at its edge."""
    bleed: int = 0
    """How far the field is drawn beyond each side. A window with room shows that part, dimmed."""
    place: str = ""
    """The place whose sheets, `SHEET@PLACE`, are drawn. Without one it is the scene's name."""
