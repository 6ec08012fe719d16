"""Pixel grids that know their place in a cell, and the ways to combine them into frames."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

import attrs
from PIL import Image

from assets.source.art.sheet import ASSETS, Clip, blank, colour, write_sheet

CELL = 16
FACINGS = ("down", "up", "left", "right")
SIDEWAYS = ("left", "right")
STEPS = {"down": (0, 1), "up": (0, -1), "left": (-1, 0), "right": (1, 0)}

# One letter a colour, the same in every grid. A dot is clear.
INKS = {
    "k": ("ink", 255),
    "n": ("night", 255),
    "d": ("dusk", 255),
    "s": ("slate", 255),
    "t": ("steel", 255),
    "m": ("mist", 255),
    "w": ("white", 255),
    "c": ("cream", 255),
    "l": ("sand_light", 255),
    "a": ("sand", 255),
    "A": ("sand_dark", 255),
    "b": ("brown", 255),
    "B": ("brown_dark", 255),
    "L": ("orange_light", 255),
    "o": ("orange", 255),
    "r": ("rust", 255),
    "R": ("red", 255),
    "W": ("wine", 255),
    "p": ("pink", 255),
    "P": ("blush", 255),
    "Y": ("yellow", 255),
    "i": ("lime", 255),
    "g": ("green", 255),
    "G": ("pine", 255),
    "M": ("moss", 255),
    "q": ("aqua", 255),
    "S": ("sky", 255),
    "u": ("blue", 255),
    "U": ("navy", 255),
    "v": ("violet", 255),
    "V": ("plum", 255),
    # Translucent: a shadow, smoked glass, a haze and a glow.
    "_": ("ink", 90),
    "=": ("ink", 190),
    "~": ("white", 90),
    "*": ("yellow", 120),
}

Point = tuple[int, int]


@attrs.frozen
class Part:
    """Letters of `INKS` by position; (0, 0) is the top left of the cell."""

    pixels: Mapping[Point, str] = attrs.field(factory=dict)

    def __add__(self, front: "Part") -> "Part":
        return Part({**self.pixels, **front.pixels})

    def __sub__(self, hole: "Part") -> "Part":
        return self.where(lambda x, y: (x, y) not in hole.pixels)

    def where(self, keep: Callable[[int, int], bool]) -> "Part":
        return Part({at: ink for at, ink in self.pixels.items() if keep(*at)})

    def within(self, shape: "Part") -> "Part":
        return self.where(lambda x, y: (x, y) in shape.pixels)

    def at(self, right: int, down: int) -> "Part":
        return Part({(x + right, y + down): ink for (x, y), ink in self.pixels.items()})

    def centred(self, x: float = CELL / 2, y: float = CELL / 2) -> "Part":
        xs, ys = zip(*self.pixels, strict=True)
        return self.at(
            int((2 * x - min(xs) - max(xs) - 1) // 2), int((2 * y - min(ys) - max(ys) - 1) // 2)
        )

    def mirrored(self) -> "Part":
        return Part({(CELL - 1 - x, y): ink for (x, y), ink in self.pixels.items()})

    def paired(self) -> "Part":
        return self + self.mirrored()

    def turned(self, quarters: int = 1) -> "Part":
        """Clockwise about the middle of the cell."""
        pixels = self.pixels
        for _ in range(quarters % 4):
            pixels = {(CELL - 1 - y, x): ink for (x, y), ink in pixels.items()}
        return Part(pixels)

    def pointing(self, facing: str) -> "Part":
        """Turns a part that was drawn pointing right."""
        if facing == "left":
            return self.mirrored()
        return self.turned({"right": 0, "down": 1, "up": 3}[facing])

    def stretched(self, column: int, row: int, wider: int, taller: int) -> "Part":
        """Repeats a column and a row. It grows to both sides, and upward."""

        def spread(at: int, seam: int, more: int) -> range:
            return range(at + more * (at > seam), at + more * (at >= seam) + 1)

        pixels = {
            (new_x, new_y): ink
            for (x, y), ink in self.pixels.items()
            for new_x in spread(x, column, wider)
            for new_y in spread(y, row, taller)
        }
        return Part(pixels).at(-wider // 2, -taller)

    def swapped(self, old: str, new: str) -> "Part":
        table = str.maketrans(old, new)
        return Part({at: ink.translate(table) for at, ink in self.pixels.items()})

    def filled(self, ink: str) -> "Part":
        return Part(dict.fromkeys(self.pixels, ink))

    def outlined(self, ink: str = "k") -> "Part":
        return stack(self.at(*step) for step in STEPS.values()).filled(ink) + self

    def boxed(self, ink: str = "k") -> "Part":
        """An outline that covers the corners too."""
        return stack(self.at(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)).filled(ink) + self

    def edge(self, right: int, down: int) -> "Part":
        """The pixels that have nothing at this offset from them."""
        return self - self.at(-right, -down)


def grid(text: str, x: int = 0, y: int = 0) -> Part:
    """Reads rows of letters, split by any white space, with the first letter at (x, y)."""
    return Part(
        {
            (x + column, y + row): ink
            for row, line in enumerate(text.split())
            for column, ink in enumerate(line)
            if ink != "."
        }
    )


def strip(text: str, x: int = 0, y: int = 0) -> list[Part]:
    """Reads several grids that stand side by side."""
    rows = [line.split() for line in text.strip().splitlines()]
    return [grid(" ".join(column), x, y) for column in zip(*rows, strict=True)]


def stack(parts: Iterable[Part]) -> Part:
    return sum(parts, Part())


def block(ink: str, x: int, y: int, width: int, height: int) -> Part:
    return grid(f"{ink * width} " * height, x, y)


def disc(ink: str, x: float, y: float, radius: float) -> Part:
    return block(ink, int(x - radius) - 1, int(y - radius) - 1, *[int(2 * radius) + 4] * 2).where(
        lambda column, row: (column + 0.5 - x) ** 2 + (row + 0.5 - y) ** 2 <= radius**2
    )


def shadow(width: int = 14, y: int = 13) -> Part:
    left = (CELL - width) // 2
    return block("_", left + 2, y, width - 4, 4) + block("_", left, y + 1, width, 2)


def toward(part: Part, facing: str) -> Part:
    return part.mirrored() if facing == "left" else part


def side_lit(part: Part, facing: str, base: str, light: str, dark: str) -> Part:
    """Mirrors a right-facing part if need be, then lights it, so the light never flips."""
    part = toward(part, facing)
    return part + part.edge(-1, 0).swapped(base, light) + part.edge(1, 0).swapped(base, dark)


@attrs.frozen
class Motion:
    """A clip that is still made of parts."""

    frames: list[Part]
    ms: int = 100
    loop: bool = True
    pick: str = "time"


def each_facing(name: str, motion: Callable[[str], Motion]) -> dict[str, Motion]:
    return {f"{name}_{facing}": motion(facing) for facing in FACINGS}


def render(part: Part, size: Point, origin: Point = (0, 0)) -> Image.Image:
    image = blank(*size)
    for (x, y), ink in part.at(*origin).pixels.items():
        if not (0 <= x < size[0] and 0 <= y < size[1]):
            raise ValueError(f"pixel {(x, y)} is outside a frame of {size}")
        image.putpixel((x, y), colour(*INKS[ink]))
    return image


def write(
    name: str,
    clips: Mapping[str, Motion | Part],
    size: Point,
    origin: Point = (0, 0),
    folder: Path = ASSETS / "sprites",
) -> None:
    """Bakes a sheet. A bare part is a clip of one frame."""
    baked = {}
    for clip_name, clip in clips.items():
        motion = Motion([clip]) if isinstance(clip, Part) else clip
        try:
            frames = [render(frame, size, origin) for frame in motion.frames]
        except ValueError as error:
            raise ValueError(f"{name}.{clip_name}: {error}") from error
        baked[clip_name] = Clip(frames, motion.ms, motion.loop, motion.pick)
    write_sheet(name, baked, origin, folder)
