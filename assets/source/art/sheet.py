"""Turns frames into a PNG sheet and the TOML file that describes it."""

import textwrap
import tomllib
from collections.abc import Mapping, Sequence
from pathlib import Path

import attrs
from PIL import Image, ImageColor

ASSETS = Path(__file__).parents[2]
PALETTE: dict[str, str] = tomllib.loads((ASSETS / "palette.toml").read_text(encoding="utf-8"))
MAX_SHEET_WIDTH = 512


def colour(name: str, alpha: int = 255) -> tuple[int, int, int, int]:
    red, green, blue = ImageColor.getrgb(PALETTE[name])[:3]
    return red, green, blue, alpha


def blank(width: int, height: int) -> Image.Image:
    return Image.new("RGBA", (width, height))


def picture(text: str, legend: Mapping[str, str]) -> Image.Image:
    """Draws rows of characters; `legend` names each one's colour, and a dot is clear."""
    rows = textwrap.dedent(text).strip("\n").splitlines()
    image = blank(max(map(len, rows)), len(rows))
    for y, row in enumerate(rows):
        for x, character in enumerate(row):
            if character != ".":
                image.putpixel((x, y), colour(legend[character]))
    return image


@attrs.frozen
class Clip:
    frames: Sequence[Image.Image]
    ms: int = 100
    loop: bool = True
    pick: str = "time"


def write_sheet(
    name: str,
    clips: Mapping[str, Clip],
    origin: tuple[int, int] = (0, 0),
    folder: Path = ASSETS / "sprites",
) -> None:
    """Writes NAME.png and NAME.toml. Each clip starts a row, and a long one wraps."""
    sizes = {frame.size for clip in clips.values() for frame in clip.frames}
    if len(sizes) != 1:
        raise ValueError(f"the frames of {name} differ in size: {sorted(sizes)}")
    width, height = sizes.pop()
    longest = max(len(clip.frames) for clip in clips.values())
    columns = max(1, min(longest, MAX_SHEET_WIDTH // width))
    lines = [f"frame = [{width}, {height}]", f"origin = {list(origin)}", "", "[clips]"]
    rows: list[Sequence[Image.Image]] = []
    for clip_name, clip in clips.items():
        keys = [f"row = {len(rows)}", f"frames = {len(clip.frames)}"]
        if clip.pick != "time":
            keys.append(f'pick = "{clip.pick}"')
        elif len(clip.frames) > 1:
            keys.append(f"ms = {clip.ms}")
        if not clip.loop:
            keys.append("loop = false")
        lines.append(f"{clip_name} = {{ {', '.join(keys)} }}")
        rows += [clip.frames[at : at + columns] for at in range(0, len(clip.frames), columns)]
    sheet = blank(columns * width, len(rows) * height)
    for y, row in enumerate(rows):
        for x, frame in enumerate(row):
            sheet.paste(frame, (x * width, y * height))
    folder.mkdir(parents=True, exist_ok=True)
    sheet.save(folder / f"{name}.png", optimize=True)
    (folder / f"{name}.toml").write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")
