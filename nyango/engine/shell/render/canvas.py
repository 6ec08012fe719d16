"""The two shapes of screen, and where things go on each. Units are canvas pixels."""

from collections.abc import Sequence
from typing import NamedTuple

from nyango.engine.view.drawables import Drawable

Point = tuple[int, int]


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width // 2, self.y + self.height // 2

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def inset(self, by: int) -> "Rect":
        return Rect(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def centred(self, width: int, height: int) -> "Rect":
        x, y = self.centre
        return Rect(x - width // 2, y - height // 2, width, height)


class Canvas(NamedTuple):
    name: str
    whole: Rect
    field: Rect
    slots: dict[str, Rect]
    """The HUD's plates; `status` is the area that its readings flow into."""
    caption: Rect
    """Where lessons and notices appear in play."""
    stage_title: Rect
    """Where a stage's title shows as it opens."""
    stick: Point
    buttons: tuple[Point, ...]
    """The mode's on-screen buttons, the large one first."""
    tools: tuple[Point, Point]
    """The pause and hint buttons."""
    page: Rect
    """A full menu."""

    @property
    def wide(self) -> bool:
        return self.whole.width > self.whole.height


PORTRAIT = Canvas(
    "portrait",
    whole=Rect(0, 0, 270, 480),
    field=Rect(7, 112, 256, 256),
    slots={
        "left": Rect(4, 3, 78, 20),
        "centre": Rect(96, 3, 78, 20),
        "right": Rect(204, 3, 62, 20),
        "status": Rect(4, 25, 214, 42),
    },
    caption=Rect(10, 70, 250, 36),
    stage_title=Rect(25, 67, 220, 45),
    stick=(52, 428),
    buttons=((226, 420), (180, 446), (180, 402), (140, 450), (140, 410)),
    tools=((255, 35), (232, 35)),
    page=Rect(8, 20, 254, 440),
)
LANDSCAPE = Canvas(
    "landscape",
    whole=Rect(0, 0, 480, 270),
    field=Rect(112, 7, 256, 256),
    slots={
        "left": Rect(4, 4, 78, 20),
        "centre": Rect(398, 4, 78, 20),
        "right": Rect(414, 26, 62, 20),
        "status": Rect(4, 26, 100, 64),
    },
    caption=Rect(2, 114, 104, 88),
    stage_title=Rect(372, 100, 106, 54),
    stick=(56, 222),
    buttons=((444, 210), (400, 242), (400, 198), (444, 164), (400, 156)),
    tools=((465, 58), (442, 58)),
    page=Rect(70, 6, 340, 258),
)


class Layer(NamedTuple):
    """Drawables that share a position on the canvas. A frame is a list of these."""

    drawables: Sequence[Drawable]
    offset: tuple[float, float] = (0, 0)
    scale: float = 1.0
    clip: Rect | None = None
    place: str = ""
    """Where a sheet has a look of its own for this place, that is drawn."""


class Viewport(NamedTuple):
    """Where a canvas lies in a window, and how many of the window's pixels one of its own takes."""

    x: int
    y: int
    zoom: float

    @classmethod
    def fitting(cls, canvas: Canvas, width: int, height: int, whole: bool = False) -> "Viewport":
        """Returns the largest that fits. With `whole`, a zoom above 1 is rounded down."""
        _, _, across, down = canvas.whole
        zoom = min(max(1, width) / across, max(1, height) / down)
        # A border of a pixel or two is better than resampling the picture for it.
        if zoom >= 1 and (whole or zoom % 1 * min(across, down) <= 2):
            zoom = int(zoom)
        return cls((width - round(across * zoom)) // 2, (height - round(down * zoom)) // 2, zoom)
