"""A mod stays within its own folder, and within the limits that the manual states."""

import stat
import struct
import zipfile

import pytest
from driver import Driver
from mod_files import SCENARIO, add_mod, leaving, link, listed, manifest, png, sim, write, zipped

MOD = {"mod.toml": manifest("odd")}


def refusal(nyango, home, source):
    """What installing says. It must leave nothing behind."""
    outcome = nyango("mods", "install", source)
    assert (outcome.status, list((home / "mods").glob("*"))) == (2, [])
    return outcome.err


@pytest.mark.parametrize(
    "name", ["../out", "a/../../out", "..\\out", "{}/out", "C:/out", "a/.. /out", ".git/../../out"]
)
def test_a_zip_cannot_write_outside_its_target(nyango, home, tmp_path, name):
    source = zipped(tmp_path / "in" / "odd.zip", MOD | {name.format(tmp_path.as_posix()): "x"})
    assert "could lead outside it" in refusal(nyango, home, source)
    assert "could lead outside it" in listed(nyango, "--mods-dir", source)["odd"]["problem"]
    assert [*tmp_path.rglob("out"), *home.parent.rglob("out")] == []


@pytest.mark.parametrize("name", ["CON", "sprites/aux.png", "com1/a.txt", "nul .tar.gz"])
def test_a_zip_cannot_name_a_windows_device(nyango, home, tmp_path, name):
    harmless = MOD | {"console.txt": "x", "com10.txt": "x"}
    source = zipped(tmp_path / "odd.zip", harmless | {name: "x"})
    assert f"{name!r}, which Windows takes for a device" in refusal(nyango, home, source)
    assert nyango("mods", "install", zipped(tmp_path / "fine.zip", harmless)).status == 0


def test_a_zip_cannot_hold_a_link(nyango, home, tmp_path):
    entry = zipfile.ZipInfo("text")
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    source = zipped(tmp_path / "odd.zip", MOD | {entry: str(tmp_path)})
    assert "holds 'text', which could lead outside it" in refusal(nyango, home, source)


@pytest.mark.parametrize("mod_id", ["../out", "/out", "..", "a\\\\b"])
def test_an_id_is_no_path(nyango, home, tmp_path, mod_id):
    source = zipped(tmp_path / "odd.zip", {"mod.toml": manifest(mod_id)})
    assert "mod.toml:1: the mod has the id" in refusal(nyango, home, source)


@pytest.mark.parametrize("name", ["text/en.toml", "text", "mod.toml"])
def test_a_link_cannot_lead_out_of_a_mod(nyango, home, tmp_path, name):
    private = {"text/en.toml": 'odd.name = "private"', "mod.toml": manifest("odd", name="private")}
    write(tmp_path / "private", private)
    folder = write(tmp_path / "odd", {} if name in MOD else MOD)
    link(folder / name, tmp_path / "private" / name)
    assert "is a link" in refusal(nyango, home, folder)
    assert "is a link" in sim(nyango, home, "--mods-dir", folder, "--enable", "odd").err
    driver = Driver("--mods-dir", folder)
    driver.choose("title.mods")
    assert ("odd" in driver.labels(), "private" in driver.labels()) == (True, False)


def test_a_mod_may_be_a_link_and_hold_links_to_its_own_files(nyango, home, tmp_path):
    folder = write(tmp_path / "odd", MOD | {"sprites/milk.png": png("red")})
    link(folder / "sprites/nail.png", "milk.png")
    link(home / "mods/odd", folder)
    assert listed(nyango)["odd"]["problem"] is None
    link(folder / "loop", folder)
    assert listed(nyango)["odd"]["problem"]


@pytest.mark.parametrize("path", ["../other", "{}", "sprites/../../other"])
def test_a_stages_assets_cannot_lie_outside_the_mod(nyango, home, path):
    other = add_mod(home, "other", files={"sprites/milk.png": png("red")})
    written = f"[[on_stages]]\nstages = [1]\nassets = '{path.format(other)}'"
    add_mod(home, "odd", written, files={"sprites/milk.png": png("red")})
    assert "mod.toml:5: the mod has no folder" in listed(nyango)["odd"]["problem"]


def test_a_sprites_name_is_no_path(home):
    write(home / "mods", {"private.png": png("red")})
    add_mod(home, "odd", files={"sprites/milk.png": png("red")})
    library = Driver("--theme", "odd").game.library
    assert library.sheet("../../private") is library.sheet(str(home / "mods/private")) is None


def test_a_data_mod_runs_no_code(nyango, home, tmp_path):
    code = leaving(mark := tmp_path / "ran")
    files = dict.fromkeys(["__init__.py", "mechanics/a.py", "odd.py", "conftest.py"], code)
    text = {"text/en.toml": 'stage.number = "{number.__class__} {0}"'}
    add_mod(home, "odd", files=files | text)
    add_mod(home, "sums", f"[[rule]]\nwhen = 'stage_start'\nthen.points = {code.strip()!r}")
    driver = Driver("--enable", "odd")
    driver.choose("title.play")
    assert "{number.__class__} {0}" in driver.reads()
    assert listed(nyango)["odd"]["kind"] == "data"
    assert "mod.toml:5: 'points'" in sim(nyango, home, "--enable", "sums").err
    assert not mark.exists()


def test_a_zip_is_200_mb_at_most(nyango, home, tmp_path):
    with (source := tmp_path / "odd.zip").open("wb") as file:
        file.truncate((200 << 20) + 1)
    assert "is over 200 MB" in refusal(nyango, home, source)


def declaring(path, size):
    """A zip whose last file holds a megabyte, and claims to hold `size` bytes."""
    raw = bytearray(zipped(path, MOD | {"big": bytes(1 << 20)}).read_bytes())
    struct.pack_into("<I", raw, raw.rindex(b"PK\1\2") + 24, size)
    path.write_bytes(raw)
    return path


@pytest.mark.parametrize(
    ("size", "says"), [(400 << 20, "unpacks to over 400 MB"), (10, "is no readable zip")]
)
def test_a_zip_unpacks_to_400_mb_at_most_and_cannot_lie(nyango, home, tmp_path, size, says):
    assert says in refusal(nyango, home, declaring(tmp_path / "odd.zip", size))


def test_a_zip_with_a_password_is_explained(nyango, home, tmp_path):
    raw = bytearray((source := zipped(tmp_path / "odd.zip", MOD)).read_bytes())
    raw[raw.rindex(b"PK\1\2") + 8] |= 1
    source.write_bytes(raw)
    assert "needs a password" in refusal(nyango, home, source)


def test_a_zip_is_packed_the_usual_way(nyango, home, tmp_path):
    source = zipped(tmp_path / "odd.zip", MOD, zipfile.ZIP_BZIP2)
    assert "unzip it and use the folder" in refusal(nyango, home, source)


@pytest.mark.parametrize("pack", [write, zipped], ids=["folder", "zip"])
def test_a_mod_has_5000_files_at_most(nyango, home, tmp_path, pack):
    source = pack(tmp_path / "odd", MOD | dict.fromkeys(map(str, range(5000)), ""))
    assert "holds over 5000 files" in refusal(nyango, home, source)


@pytest.mark.parametrize(
    ("rest", "says"),
    [
        ("#" * (1 << 20), "mod.toml: is larger than 1 MB"),
        ("a = " + "[" * 5000, "nested too deeply"),
        ("a." * 5000 + "a = 1", "mod.toml:3: a key or value is nested too deeply"),
        ("a = " + "9" * 5000, "is too long"),
        ('[set]\n"board.width" = 129', "mod.toml:4: board.width must be a whole number from 8 to"),
        (f'[[stage]]\nboard = "P{"." * 128}"', "mod.toml:4: a board is at most 128 cells"),
    ],
    ids=["size", "brackets", "dots", "digits", "generated board", "drawn board"],
)
def test_an_oversized_manifest_is_refused(nyango, home, rest, says):
    add_mod(home, "odd", rest)
    assert says in sim(nyango, home, "--enable", "odd").err


@pytest.mark.parametrize(
    ("size", "fits"), [((2048, 512), True), ((2049, 16), False), ((1040, 1024), False)]
)
def test_a_picture_has_a_largest_size(home, size, fits):
    add_mod(home, "odd", files={"sprites/big.png": png(0, size, "1")})
    library = Driver("--theme", "odd").game.library
    assert (library.sheet("big") is not None) == fits
    assert any("within 2048 pixels a side" in problem for problem in library.problems) != fits


def test_rules_that_set_one_another_off_fail_a_scenario(nyango, home, tmp_path):
    add_mod(home, "odd", '[[rule]]\nwhen = "points"\nthen.points = 1\ntimes = 1_000_000')
    outcome = nyango("sim", write(tmp_path, {"s.toml": SCENARIO}) / "s.toml", "--enable", "odd")
    assert outcome.status == 1
    assert "mod.toml:3: rules set one another off 1000 times on one tick" in outcome.err
