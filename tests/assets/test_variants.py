"""A sheet's look for one place, its added clips, and themes that know of neither."""

import pytest
from mod_files import png, write

from nyango.engine.assets.library import Library
from nyango.engine.core.plugin import Pack
from nyango.engine.files.folders import shipped

GAME, MODS = shipped("assets"), shipped("mods")
PLACES = ("rooftops", "harbour", "sandbox", "alley", "night")
RELEASED_SIZES = {
    "crow": (128, 576),
    "dog": (128, 448),
    "fx": (256, 480),
    "sand": (506, 160),
    "tree": (168, 72),
    "giant_crow": (256, 728),
}


@pytest.fixture
def themed(tmp_path):
    """The library with one more pack, which has a picture of each given size."""

    def make(sizes):
        write(tmp_path, {f"sprites/{name}.png": png("red", size) for name, size in sizes.items()})
        return Library([Pack(GAME), Pack(MODS / "giant_crow"), Pack(tmp_path)])

    return make


def picture(library, sprite, place=""):
    return library.sprite(sprite, place)[0].sources[0]


@pytest.mark.parametrize("name", ["sand", "tree"])
def test_each_place_has_its_own_look_and_any_other_has_the_usual(themed, name):
    library = themed({})
    for place in PLACES:
        sheet, _ = library.sprite(name, place)
        assert sheet.sources[0].stem == f"{name}@{place}"
        assert sheet.layout.clips.keys() == library.sheet(name).layout.clips.keys()
    assert picture(library, name, "bonus") == GAME / "sprites" / f"{name}.png"


@pytest.mark.parametrize("name", RELEASED_SIZES)
def test_a_theme_for_the_usual_sheet_alone_shows_everywhere(themed, tmp_path, name):
    library = themed({name: RELEASED_SIZES[name]})
    for place in PLACES:
        for clip in library.sheet(name).layout.clips:
            assert tmp_path in picture(library, f"{name}.{clip}_down", place).parents
    assert library.problems == []


@pytest.mark.parametrize("theme", ["winter", "high_contrast"])
@pytest.mark.parametrize("name", ["sand", "tree"])
def test_the_bundled_themes_show_everywhere(theme, name):
    library = Library([Pack(GAME), Pack(MODS / theme)])
    pictures = {picture(library, name, place) for place in PLACES}
    assert {path.parents[1].name for path in pictures} == {theme}
    assert len(pictures) == (5 if theme == "winter" else 1)


def test_a_places_picture_alone_is_cut_like_the_usual_one(themed):
    library = themed({"Crow@Night": (256, 1152)})
    sheet, clip = library.sprite("crow.caw_left", "night")
    assert (sheet.sources[0].stem, sheet.image.size) == ("Crow@Night", (128, 576))
    assert clip == library.sheet("crow").layout.clips["caw_left"]
    assert picture(library, "crow.caw_left", "alley").stem == "crow"


@pytest.mark.parametrize(
    ("misfit", "shown"),
    [("tree", "tree@night"), ("tree@night", "tree@night"), ("crow@night", "crow")],
)
def test_a_misfit_is_reported_and_changes_nothing(themed, misfit, shown):
    library = themed({misfit: (50, 50)})
    assert picture(library, misfit.partition("@")[0], "night") == GAME / "sprites" / f"{shown}.png"
    [problem] = library.problems
    assert f"{misfit}.png" in problem


@pytest.mark.parametrize(
    "sprite",
    [
        *(f"{name}.sleep_left" for name in ("crow", "crow_leader", "dog", "dog_wounded")),
        *("crow_leader.call_up", "fx.zzz", "fx.howl"),
    ],
)
def test_added_clips_are_found_under_their_sheets_name(themed, sprite):
    sheet, clip = themed({}).sprite(sprite, "night")
    assert clip is sheet.layout.clips[sprite.partition(".")[2].partition("_")[0]]


def test_an_added_clip_comes_before_the_sheets_own(themed):
    assert picture(themed({}), "giant_crow.spread_down").stem == "giant_crow+wings"


def test_a_redrawn_actor_keeps_its_look_asleep_and_effects_stay(themed, tmp_path):
    library = themed(RELEASED_SIZES)
    sheet, clip = library.sprite("crow.sleep_left")
    assert tmp_path in sheet.sources[0].parents
    assert clip is sheet.layout.clips["idle_left"]
    assert picture(library, "fx.zzz").stem == "fx+voices"


def test_the_leader_has_every_clip_of_the_crow(themed):
    crow, leader = (themed({}).sheet(name).layout.clips for name in ("crow", "crow_leader"))
    assert leader.keys() == {*crow, "call", "sleep"}
