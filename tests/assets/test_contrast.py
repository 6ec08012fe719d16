"""Crows and the patrol's opponents stand out from every floor, by the contrast ratio of WCAG 2.

A crow's body is the median luminance of a frame inside its outline, so that neither the outline
nor the eyes and beak count for it. A floor is the mean luminance of one of its tiles.
"""

from functools import cache

import numpy as np
import pytest
from PIL import ImageFilter

from nyango.engine.assets.library import Library
from nyango.engine.core.plugin import Pack
from nyango.engine.files.folders import shipped

PLACES = ("rooftops", "harbour", "sandbox", "alley", "night", "bonus", "parlour")
LOOKS = {"usual": (), "winter": ("winter",), "high_contrast": ("high_contrast",)}


def luminance(image):
    levels = np.asarray(image)[..., :3] / 255
    linear = np.where(levels <= 0.04045, levels / 12.92, ((levels + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)


def frames(library, sprite, place):
    sheet, clip = library.sprite(sprite, place)
    width, height = sheet.layout.frame
    return [sheet.image.crop((x, y, x + width, y + height)) for x, y in sheet.corners(clip)]


def body(frame):
    inside = np.asarray(frame.getchannel("A").filter(ImageFilter.MinFilter(3))) == 255
    return np.median(luminance(frame)[inside])


@cache
def library_of(look):
    mods = (Pack(shipped("mods") / mod) for mod in ("puzzles", "patrol", *LOOKS[look]))
    return Library([Pack(shipped("assets")), *mods])


def worst_contrast(look, place, name):
    """Of any frame of a crow that stands, walks or sleeps, on any of the place's tiles."""
    library = library_of(look)
    floors = [luminance(tile).mean() for tile in frames(library, f"{place}_tiles.floor", place)]
    bodies = [
        body(frame)
        for clip in ("idle", "walk", "sleep")
        for facing in ("down", "up", "left", "right")
        for frame in frames(library, f"{name}.{clip}_{facing}", place)
    ]
    return min((max(a, b) + 0.05) / (min(a, b) + 0.05) for a in floors for b in bodies)


@pytest.mark.parametrize("name", ["crow", "crow_leader"])
@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize("look", LOOKS)
def test_a_crow_stands_out_by_three_to_one(look, place, name):
    assert worst_contrast(look, place, name) >= 3


@pytest.mark.parametrize("place", PLACES[:6])
@pytest.mark.parametrize("look", LOOKS)
def test_the_patrols_opponents_stand_out_by_three_to_one(look, place):
    bosses = [f"{boss}{phase}" for boss in ("sumo", "fox") for phase in ("", "_2", "_3")]
    for name in ("toad", "daruma", "mole", "lantern", "wisp", *bosses):
        assert worst_contrast(look, place, f"patrol_{name}") >= 3, name
