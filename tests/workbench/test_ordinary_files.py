"""What `check`, `why` and `pack` say of the files that modders really have."""

import os
import re
import sys

import pytest
from mod_making import png, says, write_mod
from tunes import tune

FRAME = '{"frames": [{"frame": {"x": 0, "y": 0, "w": 16, "h": 16}}]}'


@pytest.fixture
def check(nyango, tmp_path):
    def run(*args, **mod):
        folder = write_mod(tmp_path, **mod)
        return nyango("mods", "check", folder, "--mods-dir", tmp_path, "--runs", 0, *args)

    return run


@pytest.fixture
def why(nyango, tmp_path):
    def run(key, **mods):
        for name, mod in mods.items():
            write_mod(tmp_path, name, **mod)
        outcome = nyango("mods", "why", key, "--mods-dir", tmp_path, "--enable", ",".join(mods))
        return (outcome.out + outcome.err).replace("\\", "/").replace(tmp_path.as_posix(), "")

    return run


@pytest.mark.parametrize(
    ("name", "remedy", "status"),
    [
        ("campaigns/harbour.tmx", "a text `board`", 1),
        ("campaigns/harbour.json", "only .toml files", 1),
        ("campaigns/notes.txt", "only .toml files", 0),
        ("sprites/cat.ase", "export a sprite sheet", 1),
        ("Sprites/Cat.JPG", "export it as a PNG", 1),
        ("sprites/more/cat.png", "straight into sprites/", 1),
        ("sprites/milk.psd", "the game reads milk.png, so keep this one in source/", 0),
        ("music/title.mid", "export it as WAV, Ogg, FLAC or MP3", 1),
        ("late/music/title.m4a", "export it as WAV", 1),
        ("maps/a.ldtk", "a text `board`", 0),
        ("cat.png", "move it into sprites/", 0),
        ("audio/meow.wav", "move it into sounds/ or music/", 0),
        ("pixel.ttf", "font cannot be replaced", 0),
        ("mechanics/a.py", "code starts from plugin.py", 0),
        ("data.bin", "keep it in source/", 0),
    ],
)
def test_a_file_that_is_never_read_is_named_with_what_to_use(check, name, remedy, status):
    folder = name.partition("/")[0] if name.startswith("S") else "sprites"
    files = {
        name: "x",
        f"{folder}/milk.png": png(64, 16),
        f"{folder}/milk.toml": "frame = [16, 16]",
    }
    files["late/palette.toml"] = ""
    outcome = check(manifest="[[on_stages]]\nstages = [2]\nassets = './Late/'", files=files)
    assert outcome.status == status and says(outcome, f"{name}: is never read", remedy), outcome.out
    assert outcome.out.count("never read") == 1


def test_notes_sources_and_what_the_code_reads_raise_no_alarm(check):
    files = dict.fromkeys(["LICENSE", "source/cat.ase", "docs/shot.jpg", "a.tmx", "b.csv"], "x")
    outcome = check(code="MAP = 'a.tmx'", files=files | {"README.md": "![](docs/shot.jpg)"})
    assert outcome.status == 0 and "warning" not in outcome.out


def test_a_file_that_gives_way_to_its_neighbour_is_named(check):
    files = {"music/title.mp3": tune("MP3"), "music/title.ogg": tune("OGG")}
    files |= {"sprites/milk.png": png(), "sprites/milk.json": FRAME}
    outcome = check(files=files | {"sprites/milk.toml": "frame = [16, 16]\nclips.idle = {}"})
    assert outcome.status == 0 and outcome.out.count("warning") == 2
    assert says(outcome, "title.mp3: is never read, as title.ogg is used")
    assert says(outcome, "milk.json: is never read, as milk.toml is used")


@pytest.mark.parametrize(("written", "lacking"), [("en", "ja"), ("ja", "en")])
def test_text_in_one_language_is_a_warning(check, written, lacking):
    outcome = check(files={f"text/{written}.toml": 'trial.name = "T"'})
    assert outcome.status == 0
    assert says(outcome, "warning:", f"{written}.toml:1:", f"copy it to {lacking}.toml")


def test_why_reports_an_mp3(why):
    out = why("music/title.mp3", one={"files": {"music/title.mp3": tune("MP3")}})
    assert re.search(r"replaced +one +/one/music/title.mp3", out)


@pytest.mark.parametrize(
    ("key", "files"),
    [
        ("music/title", {"music/title.mid": "x"}),
        ("music/title", {"music/title.ogg": "x"}),
        ("sprites/crow", {"sprites/crow.jpg": "x"}),
        ("sprites/crow", {"sprites/crow.png": png(200, 900)}),
        ("sprites/crow", {"sprites/crow.json": "{}"}),
        ("scenes/alley", {"scenes/alley.toml": "portrait = 1"}),
        ("text/en/title.play", {"text/en.toml": 'title.play = "Go"\nother = 5'}),
        ("palette/orange", {"palette.toml": 'orange = "red"'}),
    ],
)
def test_why_never_reports_a_file_that_is_not_used(why, key, files):
    out = why(key, one={"files": files}, two={"files": files})
    assert "default" in out
    assert not re.search("replaced|conflict|/one/|/two/", out)


def test_why_reports_only_the_file_that_is_played(why):
    files = {"music/title.mp3": tune("MP3"), "music/title.ogg": tune("OGG")}
    assert re.findall(r"/one/\S+", why("music/title", one={"files": files})) == [
        "/one/music/title.ogg"
    ]


@pytest.mark.parametrize(
    ("key", "mod"),
    [
        ("dog.hp", lambda n: {"manifest": f'set = {{ "dog.hp" = {n} }}'}),
        ("title.play", lambda n: {"files": {"text/en.toml": f'title.play = "{n}"'}}),
        ("orange", lambda n: {"files": {"palette.toml": f'orange = "#00000{n}"'}}),
        ("music/title", lambda n: {"files": {"music/title.flac": tune("FLAC", seconds=n)}}),
        (
            "sprites/cat",
            lambda n: {"files": {"sprites/cat.png": png(), "sprites/cat.toml": f"frame=[{n},4]"}},
        ),
    ],
)
def test_two_mods_conflict_only_where_their_values_differ(why, key, mod):
    assert "conflict" not in why(key, one=mod(2), two=mod(2))
    assert "conflict: one" in why(key, one=mod(2), two=mod(4))


def test_a_key_that_two_mods_want_is_blamed_on_the_lines_that_ask_for_it(check, tmp_path):
    write_mod(
        tmp_path, "other", code='NOTE = "C"\nHISS = Control(\n    "hiss",\n    keys=("C",),\n)'
    )
    outcome = check(
        *("--enable", "other"),
        manifest='[[control]]\nid = "purr"\nkeys = [\n"v",\n"c",\n]',
        code='GRADE = "C"',
    )
    assert says(outcome, "trial/mod.toml:7: purr and hiss (", "other/plugin.py:5) both", "'C'")


def test_so_is_a_glyph(check):
    code = 'KEY = "o"\nORB = Item("orb", "o", sprite="milk", sound="milk")'
    assert says(check(code=code), "plugin.py:3: orb and yarn both have the glyph 'o'")


HOPELESS = 'set = { "clock.limit_ms" = 100 }\n'


def test_an_inserted_stage_is_no_shift_in_the_others(check):
    stage = f"[[stage]]\nafter = 0\n{HOPELESS}"
    assert "points" not in check("--runs", 2, "--stage", 1, manifest=stage).out
    outcome = check("--runs", 2, "--stage", 1, "--stage", 2, manifest=stage)
    assert says(outcome, "cleared 2 of 4", "from 100% without the mod to 100% (+0 points)")


def test_a_replaced_stage_is_compared_with_the_one_that_it_replaces(check):
    stages = f"[[stage]]\nafter = 0\n[[stage]]\nreplaces = 1\n{HOPELESS}"
    assert says(
        check("--runs", 2, "--stage", 2, manifest=stages), "from 100% without the mod to 0%"
    )


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux allows such a name")
@pytest.mark.parametrize("name", ["説明.txt", "資料/a.txt"])
def test_a_name_that_is_not_utf8_is_named_and_not_packed(nyango, check, tmp_path, name):
    outcome = check(files={os.fsdecode(name.encode("cp932")): "x"})
    assert outcome.status == 0 and says(outcome, "warning:", "is not UTF-8")
    outcome = nyango("mods", "pack", tmp_path / "trial", "--out", tmp_path / "a.zip")
    assert outcome.status == 2 and says(outcome, ".txt: has a name that is not UTF-8", "rename it")
    assert not (tmp_path / "a.zip").exists()
