"""What the cat wears, and which of its pictures show that."""

import re
from typing import NamedTuple

import attrs

from nyango.app.outfit.dyeing import Figure, dyed
from nyango.engine.assets.library import Library, parse_colour
from nyango.engine.assets.sheets import Sheet
from nyango.engine.shell.render.canvas import Rect

CAT = "cat"
FIGURES = {
    # Its mouth is of the collar's red, and two pixels wide.
    CAT: Figure(narrowest_band=3),
    "title_nyango": Figure(neck=Rect(45, 78, 44, 12), bell=Rect(61, 88, 12, 10)),
    "ending_nyango": Figure(neck=Rect(76, 69, 20, 20)),
    **dict.fromkeys(("menu_peek", "menu_cursor"), Figure(neck=Rect(0, 0, 0, 0))),
}
SAMPLE_CLIP = "walk_down"
_MARK = "~"
"""In a sheet's name, the colours of a coat and of a collar each follow one."""
_SAMPLE = re.compile(rf"{CAT}{_MARK}([#\w,]*){_MARK}([#\w,]*)")


class Outfit(NamedTuple):
    """The colours of a coat and of a collar, as `#rrggbb`. With none, the cat has its own."""

    coat: tuple[str, ...] = ()
    collar: tuple[str, ...] = ()

    @property
    def sample(self) -> str:
        """The id of a sprite of the cat in this outfit, whatever it wears."""
        return _MARK.join([CAT, *map(",".join, self)])

    def tailor(self, library: Library, name: str, sheet: Sheet | None) -> Sheet | None:
        """Dresses a sheet if it is of the cat, and makes the sheets of samples."""
        if name == CAT + _MARK:
            plain = Library(library.packs).sheet(CAT)
            return plain and _sample_of(plain)
        if parts := _SAMPLE.fullmatch(name):
            sampled = Outfit(*(tuple(part.split(",")) for part in parts.groups()))
            return sampled._dress(library.sheet(CAT + _MARK), FIGURES[CAT], library)
        # A place's version of a sheet, and the clips that are added to one, are named after it.
        figure = FIGURES.get(re.split("[@+]", name)[0])
        return self._dress(sheet, figure, library) if figure else sheet

    def _dress(self, sheet: Sheet | None, figure: Figure, library: Library) -> Sheet | None:
        coat, collar = ([*filter(None, map(parse_colour, part))] for part in self)
        if not (sheet and (coat or collar)):
            return sheet
        return sheet._replace(image=dyed(sheet, figure, library.colour, coat, collar))


def _sample_of(sheet: Sheet) -> Sheet:
    """Cuts out the one clip that a sample needs, as dyeing a whole sheet for each is slow."""
    clip, height = sheet.clip(SAMPLE_CLIP), sheet.layout.frame[1]
    rows = 0, clip.row * height, sheet.image.width, sheet.corners(clip)[-1][1] + height
    layout = attrs.evolve(sheet.layout, clips={SAMPLE_CLIP: attrs.evolve(clip, row=0)})
    return Sheet(sheet.image.crop(rows), layout)
