"""Mods work however their files were saved, named and zipped, or say how to save them."""

import io
import sys
import unicodedata

import pytest
from code_pages import zipped_as
from driver import Driver
from mod_files import (
    SHORT_RUN,
    TOUGH,
    add_mod,
    dog_hp,
    listed,
    manifest,
    plugin,
    png,
    sim,
    write,
    zipped,
)
from PIL import Image

from nyango.engine.files.folders import shipped

MOD = {"mod.toml": manifest("tough", TOUGH)}
LITTER = {
    ".DS_Store": b"\0",
    "__MACOSX/._mod.toml": b"\0\5\x16\7",
    "__MACOSX/tough/mod.toml": b"\0\5\x16\7",
    "Thumbs.db": b"\0",
}


def under(prefix, files=MOD):
    return {prefix + name: content for name, content in files.items()}


@pytest.mark.parametrize("prefix", ["", "tough-main/", "私の MOD/つよい 犬/", "repo/game/mods/a/"])
@pytest.mark.parametrize("pack", [write, zipped], ids=["folder", "zip"])
def test_a_mod_may_lie_at_the_root_or_four_folders_down(nyango, home, tmp_path, pack, prefix):
    name, files = "ねこ mod (1)" + ".ZIP" * (pack is zipped), LITTER | under(prefix, MOD | LITTER)
    source = pack(tmp_path / "ダウンロード" / name, files)
    assert dog_hp(sim(nyango, home, "--mods-dir", source.parent, "--enable", "tough")) == 3
    assert "Installed tough 1.0.0" in nyango("mods", "install", source).out
    assert [path.name for path in (home / "mods").rglob("*")] == ["tough", "mod.toml"]


def test_deeper_than_that_it_says_what_is_missing(nyango, tmp_path):
    outcome = nyango("mods", "install", zipped(tmp_path / "deep.zip", under("a/b/c/d/e/")))
    assert outcome.status == 2
    assert "has no mod.toml at its root or within four folders" in outcome.err


@pytest.mark.parametrize(
    "make",
    [
        lambda path: zipped(path, under("tough\\")),
        lambda path: zipped(path, {"./": "", "./tough/": "", **under("./tough/")}),
        lambda path: zipped(path, MOD | {"mod.toml:Zone.Identifier": "[ZoneTransfer]"}),
        lambda path: zipped(path, MOD, method=0),
        lambda path: zipped_as(path, under(unicodedata.normalize("NFD", "ゲーム/")), "utf-8"),
    ],
    ids=["PowerShell", "bsdtar", "WSL", "stored", "macOS"],
)
def test_zips_from_any_system_work(nyango, home, make):
    make(home / "mods" / "tough.zip")
    assert dog_hp(sim(nyango, home, "--enable", "tough")) == 3


def test_a_zip_may_hold_several_mods(nyango, tmp_path):
    both = {f"pack/{name}/mod.toml": manifest(name) for name in ("one", "two")}
    nyango("mods", "install", zipped(tmp_path / "pack.zip", both))
    assert nyango("mods", "remove", "one").status == 0
    assert {"one", "two"} & listed(nyango).keys() == {"two"}


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux allows such a name")
def test_a_folder_that_was_unzipped_with_a_garbled_name_works(nyango, home):
    garbled = "ねこ".encode("cp932").decode(errors="surrogateescape")
    write(home / "mods" / garbled, MOD | {f"{garbled}.txt": ""})
    write(home / "mods" / f"{garbled}2", {"notes.txt": ""})
    assert dog_hp(sim(nyango, home, "--enable", "tough")) == 3
    assert "has no mod.toml" in nyango("mods", "list").out
    driver = Driver()
    driver.choose("title.mods")
    driver.choose(f"{garbled}2")
    assert "Problem" in driver.reads()


def test_a_bom_crlf_and_capitals_change_nothing_even_for_a_replay(nyango, home, tmp_path):
    code = "@hookimpl\ndef on_stage_start(world):\n    world.run.score |= 1  # ねこ\n"
    files = {"mod.toml": manifest("tough", TOUGH, name="つよい犬"), "plugin.py": plugin(code)}
    write(tmp_path / "unix", files)
    saved = {name.title(): "\ufeff" + text.replace("\n", "\r\n") for name, text in files.items()}
    zipped(home / "mods" / "windows.zip", saved)
    replay, on = tmp_path / "r", ("--enable", "tough")
    played = nyango("bot", *SHORT_RUN, *on, "--mods-dir", tmp_path / "unix", "--record", replay)
    assert played.records[0]["score"] % 2 == 1
    assert nyango("replay", replay, "--verify", "--json", *on).records == played.records


@pytest.mark.parametrize(
    ("line", "encoding", "says"),
    [
        (
            'name = "ねこ"',
            "cp932",
            "3: is not UTF-8 (it may be Shift-JIS or UTF-16); save it again",
        ),
        ('name = "cat"', "utf-16", "1: is not UTF-8"),
        ('name\u3000= "cat"', "utf-8", "3: found a full-width space (\u3000 U+3000)"),
        ('\u3000name = "cat"', "utf-8", "3: found a full-width space"),
        ('name = "cat"\u3000', "utf-8", "3: found a full-width space"),
        ('requires = [\n"dog",\u3000"crow"]', "utf-8", "4: found a full-width space"),
        ("name = “cat”", "utf-8", '3: found a curly quote (“ U+201C); type a plain " instead'),
        ('name = "cat”', "utf-8", "3: found a curly quote (” U+201D)"),
        ("name = ‘cat’", "utf-8", "3: found a curly quote (‘ U+2018)"),
        ('name ＝ "cat"', "utf-8", "3: found a full-width equals sign"),
        ('[set]\n"dog.hp" = ３', "utf-8", "4: found a full-width digit three"),
        ('name =\u00a0"cat"', "utf-8", "3: found a no-break space"),
        ("```", "utf-8", "3: not valid TOML at column 1: Invalid statement; delete the ``` lines"),
        ('requires = "dog"', "utf-8", "3: 'requires' must be a list in [brackets]"),
        ('require = ["dog"]', "utf-8", "3: unknown key 'require'; did you mean 'requires'?"),
    ],
)
def test_a_manifest_that_cannot_be_read_names_the_line_and_the_cure(
    nyango, tmp_path, line, encoding, says
):
    write(tmp_path, {"mod.toml": manifest("odd", f"{line}\n").encode(encoding)})
    outcome = nyango("stage", "--mods-dir", tmp_path, "--enable", "odd")
    assert "'odd' cannot load" in outcome.err
    assert outcome.status == 2
    assert f"mod.toml:{says}" in outcome.err


def test_a_mod_with_no_readable_id_is_offered_for_an_unknown_one(nyango, home):
    write(home / "mods" / "download", {"mod.toml.txt": manifest("tough")})
    assert "download: has no mod.toml" in nyango("mods", "enable", "tough").err


def test_such_letters_are_welcome_within_text(nyango, home):
    add_mod(home, "a", 'name = "“ねこ”\u3000ｍｏｄ"  # 「めも」\u3000')
    assert listed(nyango)["a"]["problem"] is None


def test_code_in_shift_jis_is_explained(nyango, home):
    add_mod(home, "a", files={"plugin.py": "NAME = 'ねこ'".encode("cp932")})
    assert "plugin.py:1: is not UTF-8 (it may be Shift-JIS)" in listed(nyango)["a"]["problem"]


def with_palette(**options):
    image, file = Image.new("P", (16, 16), 1), io.BytesIO()
    image.putpalette([0, 0, 0, 10, 20, 30])
    image.save(file, "PNG", **options)
    return file.getvalue()


@pytest.mark.parametrize(
    ("picture", "colour"),
    [
        (png((10, 20, 30), mode="RGB"), (10, 20, 30, 255)),
        (png(90, mode="L"), (90, 90, 90, 255)),
        (png((90, 128), mode="LA"), (90, 90, 90, 128)),
        (png(90 * 257, mode="I;16"), (90, 90, 90, 255)),
        (png(1, mode="1"), (255, 255, 255, 255)),
        (with_palette(), (10, 20, 30, 255)),
        (with_palette(transparency=1), (10, 20, 30, 0)),
    ],
    ids=["RGB", "grey", "grey and alpha", "16-bit", "1-bit", "palette", "clear palette"],
)
def test_any_kind_of_png_replaces_a_sprite(home, picture, colour):
    add_mod(
        home, "look", files={"Sprites/Cat.PNG": picture, "Sprites/CAT.toml": "frame = [16, 16]"}
    )
    library = Driver("--theme", "look").game.library
    assert (library.sheet("cat").image.getpixel((0, 0)), library.problems) == (colour, [])


@pytest.mark.parametrize(
    ("name", "rate", "subtype"),
    [
        ("Meow.WAV", 8000, "PCM_U8"),
        ("meow.wav", 44100, "PCM_24"),
        ("meow.wav", 192_000, "FLOAT"),
        ("MEOW.Ogg", 22050, "VORBIS"),
        ("meow.ogg", 48000, "OPUS"),
        ("meow.flac", 96000, "PCM_16"),
        ("meow.MP3", 44100, "MPEG_LAYER_III"),
    ],
)
def test_any_usual_sound_file_replaces_a_sound(home, name, rate, subtype):
    import soundfile

    from nyango.engine.assets import sounds

    file = io.BytesIO()
    soundfile.write(file, [0.1, -0.1] * (rate // 20), rate, subtype, format=name[5:].upper())
    add_mod(home, "voice", files={f"Sounds/{name}": file.getvalue()})
    path = Driver("--theme", "voice").game.library.audio("sounds", "meow")
    with sounds.open_effect(sounds.read_file(path)) as decoder:
        assert (path.name, decoder.samplerate, decoder.frames) == (name, rate, rate // 20 * 2)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("sprites/cat.png", b"GIF89a"),
        ("sprites/cat.png", (shipped("assets") / "sprites/cat.png").read_bytes()[:400]),
        ("sprites/cat.png", png("red")),
        ("sprites/cat.toml", "frame = [0, 0]"),
        ("text/en.toml", "title.play = 5"),
        ("palette.toml", 'ink = "black"'),
        ("scenes/rooftops.toml", "portrait = 1"),
    ],
    ids=["no PNG", "cut short", "too small", "sheet", "text", "palette", "scene"],
)
def test_a_broken_asset_is_named_and_the_one_beneath_is_used(home, name, content):
    add_mod(home, "look", files={name: content})
    driver = Driver("--theme", "look")
    driver.choose("Play")
    driver.wait(50)
    assert driver.on == "PlayScreen"
    assert driver.game.library.sheet("cat").image.height > 16
    assert name.rpartition("/")[2] in driver.reads()


def test_a_theme_that_was_deleted_while_selected(nyango, home):
    theme = zipped(home / "mods" / "a.zip", {"mod.toml": manifest("look")})
    driver = Driver()
    driver.game.change_options(theme="look")
    driver.close()
    assert "look" in Driver().game.rules.plugins
    theme.unlink()
    assert "The theme look is gone" in sim(nyango, home).err
    driver = Driver()
    driver.choose("title.play")
    assert driver.on == "PlayScreen"
    assert "The theme look is gone" in driver.reads()


def test_a_theme_that_is_deleted_during_play_gives_way_to_the_standard_one(home):
    folder = add_mod(home, "look", files={"sprites/milk.png": png("red")})
    library = Driver("--theme", "look").game.library
    (folder / "sprites/milk.png").unlink()
    assert library.sheet("milk").image.getpixel((0, 0)) != (255, 0, 0, 255)
