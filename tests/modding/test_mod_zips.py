"""Zips as Explorer, the Finder, code hosts and build services make them."""

import io
import stat
import zipfile

import pytest
from code_pages import zipped_as
from mod_files import TOUGH, dog_hp, listed, manifest, png, sim, write, zipped

from nyango.engine.modding.discovery import archive
from nyango.engine.modding.discovery.scanning import mods_at

MOD = {"mod.toml": manifest("tough", TOUGH)}


def zip_bytes(files):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as made:
        for name, content in files.items():
            made.writestr(name, content)
    return file.getvalue()


def installed(nyango, home, source):
    outcome = nyango("mods", "install", source)
    assert outcome.status == 0, outcome.err
    assert dog_hp(sim(nyango, home, "--enable", "tough")) == 3
    folder = home / "mods" / "tough"
    return sorted(p.relative_to(folder).as_posix() for p in folder.rglob("*") if p.is_file())


@pytest.mark.parametrize(
    ("encoding", "folder", "note"),
    [
        ("cp932", "強い犬", "説明書"),
        ("cp932", "表示ソフト", "予定表"),  # Their second bytes are backslashes.
        ("cp932", "ポチ", "ｱﾚｺﾚミ"),
        ("cp932", "長い名前" * 15, "説明" * 50),
        ("cp949", "강아지", "설명"),
        ("gbk", "小狗", "说明"),
        ("cp866", "собака", "описание"),
        ("cp850", "Größe", "léeme"),
    ],
)
def test_explorer_writes_names_in_any_code_page(nyango, home, tmp_path, encoding, folder, note):
    files = MOD | {f"{note}.txt": "", f"{note}2.txt": "", "sprites/milk.png": png("red")}
    files = {f"{folder}/{name}": content for name, content in files.items()}
    names = installed(nyango, home, zipped_as(tmp_path / "a.zip", files, encoding))
    assert [name for name in names if not name.endswith(".txt")] == ["mod.toml", "sprites/milk.png"]
    assert len(names) == 4 and not any("/" in name for name in names if name.endswith(".txt"))


def test_the_finders_names_are_kept(nyango, home, tmp_path):
    files = MOD | {"メモ.txt": "", "notes 1:2.txt": "", "__MACOSX/._mod.toml": "\0"}
    names = installed(nyango, home, zipped_as(tmp_path / "a.zip", files, "utf-8"))
    assert names == ["mod.toml", "notes 1%3A2.txt", "メモ.txt"]


def test_the_rest_of_a_repository_is_left_alone(nyango, home, tmp_path):
    link, odd = zipfile.ZipInfo("repo-main/latest"), zipfile.ZipInfo("repo-main/big")
    link.external_attr, odd.compress_type = (stat.S_IFLNK | 0o777) << 16, zipfile.ZIP_BZIP2
    rest = {link: "/etc", odd: "x", "repo-main/src/aux.c": "", "repo-main/dist/old.zip": "junk"}
    source = zipped(tmp_path / "a.zip", rest | {"repo-main/mods/a/mod.toml": MOD["mod.toml"]})
    assert installed(nyango, home, source) == ["mod.toml"]
    unpacked = mods_at(source)[0].folder.parents[1]
    assert [path.name for path in unpacked.iterdir()] == ["mods"]


@pytest.mark.parametrize("pack", [write, zipped], ids=["folder", "zip"])
def test_a_deep_example_beside_a_mod_is_not_installed(tmp_path, pack):
    files = {"repo/a/mod.toml": manifest("tough"), "repo/docs/b/mod.toml": manifest("example")}
    assert [mod.id for mod in mods_at(pack(tmp_path / "a", files))] == ["tough"]


@pytest.mark.parametrize("wrappers", [1, 2])
def test_a_zip_may_be_wrapped_in_zips(nyango, home, tmp_path, wrappers):
    files = {"tough/mod.toml": MOD["mod.toml"], "tough/sprites/milk.png": png("red")}
    for _ in range(wrappers):
        files = {"dist/a.ZIP": zip_bytes(files), "logs.zip": zip_bytes({"log.txt": ""})}
    source = zipped(tmp_path / "in" / "artifact.zip", files)
    assert dog_hp(sim(nyango, home, "--mods-dir", source.parent, "--enable", "tough")) == 3
    assert installed(nyango, home, source) == ["mod.toml", "sprites/milk.png"]


def test_a_wrapper_of_several_mods_is_not_removed_for_one(nyango, home):
    inner = {f"{name}.zip": zip_bytes({"mod.toml": manifest(name)}) for name in ("one", "two")}
    zipped(home / "mods" / "all.zip", inner)
    assert {"one", "two"} <= listed(nyango).keys()
    assert "holds other mods too" in nyango("mods", "remove", "one").err


def test_a_zip_within_a_mod_is_only_a_file(tmp_path):
    source = zipped(tmp_path / "a.zip", MOD | {"b.zip": zip_bytes({"mod.toml": manifest("b")})})
    assert [mod.id for mod in mods_at(source)] == ["tough"]


def halves(files):
    return {f"{n}.zip": zip_bytes({"mod.toml": manifest(f"m{n}"), **files}) for n in range(2)}


@pytest.mark.parametrize(
    ("files", "says"),
    [
        (lambda: halves({"big": bytes(600_000)}), "a.zip: unpacks to over 1 MB"),
        (lambda: halves(dict.fromkeys(map(str, range(2500)), "")), "a.zip: holds over 5000 files"),
        (
            lambda: {"b.zip": zip_bytes({"c.zip": zip_bytes({"d.zip": zip_bytes(MOD)})})},
            "a.zip: has zips within zips",
        ),
        (lambda: {"b.zip": zip_bytes(MOD | {"../out": ""})}, "b.zip: holds '../out'"),
        (lambda: {"b.zip": "junk"}, "a.zip/b.zip: is no readable zip"),
        (lambda: {"b.zip": zip_bytes({"mod.toml": "id = ?"})}, "a.zip/b.zip/mod.toml:1:"),
    ],
    ids=["size", "files", "depth", "path", "damaged", "manifest"],
)
def test_the_limits_hold_across_nested_zips(nyango, home, tmp_path, monkeypatch, files, says):
    monkeypatch.setattr(archive, "MAX_UNPACKED_BYTES", 1 << 20)
    outcome = nyango("mods", "install", zipped(tmp_path / "a.zip", files()))
    assert (outcome.status, list((home / "mods").glob("*"))) == (2, [])
    assert says in outcome.err.replace("\\", "/")
