"""Sheets as pixel editors export them: enlarged, or with Aseprite's JSON."""

import io
import json
import random
from itertools import groupby

import pytest
from mod_files import png, write
from PIL import Image

from nyango.engine.assets.library import Library
from nyango.engine.core.plugin import Pack
from nyango.engine.files.folders import shipped
from nyango.engine.shell.render.atlas import ATLAS_SIDE, Atlas

GAME = Pack(shipped("assets"))
CROW = Library([GAME]).sheet("crow")
TIMES = (100, 300, 50, 70)


def encoded(image, scale=1):
    file = io.BytesIO()
    size = image.width * scale, image.height * scale
    image.resize(size, Image.Resampling.NEAREST).save(file, "PNG")
    return file.getvalue()


@pytest.fixture
def themed(tmp_path):
    """The library with a pack for each table of files, laid over the game's."""

    def make(*packs):
        folders = [tmp_path / str(number) for number in range(len(packs))]
        for folder, files in zip(folders, packs, strict=True):
            write(folder / "sprites", files)
        return Library([GAME, *map(Pack, folders)])

    return make


def mirrored_crow():
    return CROW.image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)


@pytest.mark.parametrize("scale", [1, 2, 3, 4])
@pytest.mark.parametrize("layout", [{}, {"crow.toml": CROW.sources[1].read_bytes()}], ids=len)
def test_a_whole_multiple_draws_at_the_originals_size(themed, scale, layout):
    library = themed({"crow.png": encoded(mirrored_crow(), scale), **layout})
    sheet = library.sheet("crow")
    assert (sheet.image, sheet.layout, library.problems) == (mirrored_crow(), CROW.layout, [])


def test_an_enlarged_sheet_may_replace_another(themed):
    library = themed(
        {"crow.png": encoded(CROW.image, 2)}, {"crow.png": encoded(mirrored_crow(), 3)}
    )
    assert library.sheet("crow").image == mirrored_crow()


@pytest.mark.parametrize("size", [(192, 864), (256, 576), (256, 1728), (64, 288), (129, 577)])
def test_any_other_misfit_is_named_and_the_original_is_drawn(themed, size):
    library = themed({"crow.png": png("red", size)})
    assert library.sheet("crow").image == CROW.image
    (problem,) = library.problems
    assert "crow.png: is {}x{}, and replaces a sheet of 128x576".format(*size) in problem


@pytest.mark.parametrize("size", [(16, 16), (16, 72)])
def test_a_picture_for_the_games_sheet_may_lie_over_a_theme_that_cuts_it_anew(themed, size):
    recut = {"crow.png": png("red", size), "crow.toml": "frame = [8, 8]"}
    library = themed(recut, {"crow.png": encoded(mirrored_crow())})
    sheet = library.sheet("crow")
    assert (sheet.image, sheet.layout, library.problems) == (mirrored_crow(), CROW.layout, [])
    assert themed(recut, {"crow.png": png("blue", size)}).sheet("crow").layout.frame == (8, 8)


def test_a_sheet_with_a_layout_of_its_own_keeps_its_size(themed):
    library = themed({"crow.png": encoded(CROW.image, 2), "crow.toml": "frame = [64, 64]"})
    assert library.sheet("crow").image.size == (256, 1152)


def test_an_enlarged_sheet_has_a_largest_size(themed):
    library = themed({"crow.png": png(0, (128 * 16, 576 * 16), "1")})
    assert library.sheet("crow").image == CROW.image
    assert "16,777,216 in all" in library.problems[0]


def drawing(number, side=16):
    """Each frame is a block of its own colour, size and place."""
    image = Image.new("RGBA", (side, side))
    image.paste((number + 1, 0, 0, 255), (number, 2, 8 + 2 * number, 9 + number))
    return image


def exported(*tags, name="slug", array=False, trim=False, pad=0, scale=1, side=16, edit=None):
    """Aseprite's two files. The frames are packed out of order, with gaps between them."""

    def box(*numbers, keys="xywh"):
        return {key: number * scale for key, number in zip(keys, numbers, strict=True)}

    picture, frames = Image.new("RGBA", (80, 80)), {}
    for number, ms in enumerate(TIMES):
        whole = drawing(number, side)
        bounds = whole.getbbox() if trim else (0, 0, side, side)
        part, (x, y) = whole.crop(bounds), [(41, 40), (1, 1), (40, 3), (2, 41)][number]
        picture.paste(part, (x + pad, y + pad))
        frames[f"{name} {8 + number}.aseprite"] = {
            "frame": box(x, y, part.width + 2 * pad, part.height + 2 * pad),
            "rotated": False,
            "trimmed": trim,
            "spriteSourceSize": box(*bounds[:2], *part.size),
            "sourceSize": box(side, side, keys="wh"),
            "duration": ms,
        }
    data = {
        "frames": [{"filename": key, **each} for key, each in frames.items()] if array else frames,
        "meta": {"image": "sheet.png", "size": box(80, 80, keys="wh"), "scale": "1"},
    }
    if tags:
        data["meta"]["frameTags"] = list(tags)
    if edit:
        edit(data)
    return {f"{name}.png": encoded(picture, scale), f"{name}.json": "\ufeff" + json.dumps(data)}


def tag(name="walk", first=0, last=2, direction="forward", **rest):
    return {"name": name, "from": first, "to": last, "direction": direction, **rest}


def shown(library, sprite, ms, side=16):
    """Which drawing the atlas holds for each stretch of a clip's first `ms`, and for how long."""
    texture = Image.new("RGBA", (ATLAS_SIDE, 256))
    clip = Atlas(library, lambda x, y, image: texture.paste(image, (x, y))).clip(sprite)
    assert (library.problems, clip.width, clip.height) == ([], side, side)
    drawings = [drawing(number, side) for number in range(len(TIMES))]
    return [
        (drawings.index(texture.crop((x, y, x + side, y + side))), len(list(run)))
        for (x, y), run in groupby(clip.frame(age, 0, 0).region[:2] for age in range(ms))
    ]


@pytest.mark.parametrize("array", [False, True], ids=["hash", "array"])
@pytest.mark.parametrize("packing", [{}, {"trim": True}, {"trim": True, "pad": 2}], ids=str)
def test_tags_become_clips_with_each_frames_own_time(themed, array, packing):
    library = themed(exported(tag(), tag("Hit Left", 2, 3), array=array, **packing))
    assert shown(library, "slug.walk_up", 550) == [(0, 100), (1, 300), (2, 50), (0, 100)]
    assert shown(library, "slug.hit_left", 170) == [(2, 50), (3, 70), (2, 50)]


@pytest.mark.parametrize(
    ("direction", "repeat", "order"),
    [
        ("reverse", None, "210210"),
        ("pingpong", None, "01210121"),
        ("pingpong_reverse", "0", "21012101"),
        ("forward", "1", "012"),
        ("reverse", "2", "210210"),
        ("pingpong", "1", "012"),
        ("pingpong", "2", "01210"),
        ("pingpong_reverse", 3, "2101210"),
    ],
)
def test_each_direction_and_repeat(themed, direction, repeat, order):
    library = themed(exported(tag(direction=direction, **({"repeat": repeat} if repeat else {}))))
    steps = [(int(number), TIMES[int(number)]) for number in order]
    length = sum(ms for _, ms in steps)
    assert shown(library, "slug", length) == steps
    if int(repeat or 0):
        assert library.sheet("slug").clip("walk").length_ms == length
        assert shown(library, "slug", length + 999)[-1] == (steps[-1][0], steps[-1][1] + 999)


def test_a_formatter_may_sort_the_frames_by_name(themed):
    def by_name(data):
        data["frames"] = dict(sorted(data["frames"].items()))

    assert shown(themed(exported(edit=by_name)), "slug", 520) == [*enumerate(TIMES)]


def test_frames_that_are_named_by_their_tags_keep_their_order(themed):
    def by_tag(data):
        names = ["walk 0", "walk 1", "hit 0", "hit 1"]
        data["frames"] = dict(zip(names, data["frames"].values(), strict=True))

    assert shown(themed(exported(edit=by_tag)), "slug", 520) == [*enumerate(TIMES)]


def test_a_ping_pong_of_one_frame(themed):
    library = themed(exported(tag("walk", 3, 3, "pingpong", repeat="2")))
    assert shown(library, "slug", 500) == [(3, 500)]


def test_with_no_tags_every_frame_is_the_one_clip(themed):
    library = themed(exported(trim=True, edit=lambda data: data.pop("meta")))
    assert shown(library, "slug.walk", 620) == [*enumerate(TIMES), (0, 100)]


@pytest.mark.parametrize("scale", [1, 2, 3])
def test_an_export_takes_the_size_and_place_of_the_sheet_that_it_replaces(themed, scale):
    library = themed(exported(tag(), name="crow", side=32, trim=True, scale=scale))
    assert shown(library, "crow.walk_left", 450, side=32) == [(0, 100), (1, 300), (2, 50)]
    assert library.sheet("crow").layout.origin == CROW.layout.origin


def test_a_layout_with_no_clips_sizes_and_places_an_export(themed):
    library = themed(exported(tag(), scale=2) | {"slug.toml": "frame = [16, 16]\norigin = [1, 2]"})
    assert shown(library, "slug", 400) == [(0, 100), (1, 300)]
    assert library.sheet("slug").layout.origin == (1, 2)


def test_a_theme_may_replace_an_exports_picture_alone(themed):
    library = themed(exported(tag()), {"slug.png": exported(scale=2)["slug.png"]})
    assert shown(library, "slug", 400) == [(0, 100), (1, 300)]
    assert library.sheet("slug").sources[0].parts[-3] == "1"


def test_a_wall_is_still_chosen_by_its_neighbours(themed):
    library = themed(exported(tag("wall"), name="alley_tiles"))
    picks = [each.sheet("alley_tiles").clip("wall").pick for each in (library, Library([GAME]))]
    assert picks[0] == picks[1] != "time"


@pytest.mark.parametrize(
    "files",
    [
        {"crow.json": '{"frames": [{"frame": {"x": 0, "y": 0, "w": 128, "h": 576}}]}'},
        {"crow.json": '{"notes": "of my own"}'},
        {"crow.json": "{", "crow.toml": CROW.sources[1].read_bytes()},
    ],
    ids=["the whole sheet as one frame", "other JSON", "a layout with clips"],
)
def test_json_that_says_less_than_the_layout_gives_way(themed, files):
    library = themed({"crow.png": encoded(mirrored_crow()), **files})
    sheet = library.sheet("crow")
    assert (sheet.image, sheet.layout, library.problems) == (mirrored_crow(), CROW.layout, [])


def with_frame(**changes):
    return exported(name="crow", array=True, edit=lambda data: data["frames"][0].update(changes))


@pytest.mark.parametrize(
    ("files", "says"),
    [
        (exported(tag(last=4), name="crow"), "the tag 'walk' names frames that it lacks"),
        (exported(tag(direction="revers"), name="crow"), "did you mean 'reverse'?"),
        (exported(tag(repeat="often"), name="crow"), "'repeat' must be from 0 to 65535"),
        (exported(tag(repeat="60000"), name="crow"), "over 4096 frames"),
        (with_frame(duration=0), "'duration' must be from 1"),
        (with_frame(rotated=True), "a frame is rotated"),
        (with_frame(frame={"x": 0}), "'y' is missing"),
        (with_frame(frame={"x": 70, "y": 0, "w": 16, "h": 16}), "export the two together"),
        (with_frame(sourceSize={"w": 2000, "h": 2001}), "keep a sheet within"),
        (with_frame() | {"crow.png": png("red", (90, 80))}, "crow.png: is 90x80, which is not"),
        (with_frame() | {"crow.toml": "frame = [10, 10]"}, "has frames of 16x16"),
        (with_frame() | {"crow.json": '{"frames": []}'}, "it has no frames"),
        (with_frame() | {"crow.json": '{"frames":\n['}, "line 2"),
        (with_frame() | {"crow.json": "[" * 100_000}, "crow.json: cannot be read"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_export_is_named_and_the_original_is_drawn(themed, files, says):
    library = themed(files)
    assert library.sheet("crow").image == CROW.image
    assert says in library.problems[0]


def test_any_value_in_an_export_is_read_or_refused(themed):
    chance = random.Random(1)

    def spoil(data):
        while True:
            key = chance.choice(list(data) if isinstance(data, dict) else range(len(data)))
            if not isinstance(data[key], dict | list) or chance.random() < 0.2:
                data[key] = chance.choice([None, -1, 0, 1.5, 65535, True, "", "x", [], [1], {}])
                return
            data = data[key]

    for _ in range(200):
        library = themed(exported(tag(repeat="2"), trim=True, edit=spoil))
        assert bool(library.sheet("slug")) != bool(library.problems)
