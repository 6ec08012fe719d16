"""The steps of a build, on small made-up packages. Nothing is downloaded or compiled."""

import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
import zipfile
from importlib.util import find_spec
from pathlib import Path

import pytest

from bundling import archive, libraries, manual, notices, runtime
from bundling.elf import blank_debug_sections
from bundling.targets import PYTHON, ROOT, TARGETS, BuildError, choose

WINDOWS, LINUX, LINUX_ARM, MAC, _ = TARGETS
LIB = f"lib/python{PYTHON}"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it uses Linux's own tools")


def write(folder, files):
    for name, text in (files if isinstance(files, dict) else dict.fromkeys(files, "")).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return folder


def listing(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def conda_package(folder, files, licence="MIT"):
    info = {
        "paths.json": json.dumps({"paths": [{"_path": name} for name in files]}),
        "index.json": json.dumps({"version": "1.0", "build": "0", "license": licence}),
        "about.json": json.dumps({"home": "https://example.org"}),
        "licenses/COPYING": "terms",
    }
    write(folder / "info", info)
    return write(folder, files)


@pytest.mark.parametrize(
    ("names", "host", "chosen"),
    [
        ([], LINUX_ARM, [WINDOWS, LINUX_ARM]),
        ([], MAC, [WINDOWS, LINUX]),
        ([], WINDOWS, [WINDOWS]),
        (["macos", "linux-x86_64", "macos-arm64"], LINUX_ARM, [MAC, LINUX]),
        (["all"], LINUX, list(TARGETS)),
    ],
)
def test_choosing_targets(names, host, chosen):
    assert choose(names, host) == chosen


@pytest.mark.parametrize(
    ("name", "host", "said"), [("dos", LINUX, "macos"), ("linux", WINDOWS, "WSL")]
)
def test_a_target_that_cannot_be_built_gets_a_remedy(name, host, said):
    with pytest.raises(BuildError, match=said):
        choose([name], host)


def test_linux_keeps_the_standard_library_and_nothing_under_the_gpl(tmp_path):
    kept = [f"bin/python{PYTHON}", f"{LIB}/unittest/mock.py", f"{LIB}/lib-dynload/_ssl.cpython.so"]
    dropped = [f"{LIB}/lib-dynload/readline.cpython.so", f"{LIB}/test/a.py", "include/Python.h"]
    packages = [
        conda_package(tmp_path / "python", kept + dropped),
        conda_package(tmp_path / "libnsl", ["lib/libnsl.so.3"], "LGPL-2.1-only"),
        conda_package(tmp_path / "readline", ["lib/libreadline.so.8"], "GPL-3.0-only"),
        conda_package(tmp_path / "tools", ["bin/tool"], "GPL-3.0-only"),
    ]
    parts = runtime.assemble(LINUX, packages, tmp_path / "out")
    assert listing(tmp_path / "out") == {*kept, "lib/libnsl.so.3", f"bin/python{PYTHON}._pth"}
    assert [(part.name, len(part.files)) for part in parts] == [("python", 1), ("libnsl", 1)]


def test_a_new_library_under_the_gpl_stops_the_build(tmp_path):
    packages = [
        conda_package(tmp_path / "python", [f"bin/python{PYTHON}"]),
        conda_package(tmp_path / "gdbm", ["lib/libgdbm.so.6"], "GPL-3.0-or-later"),
    ]
    with pytest.raises(BuildError, match="gdbm"):
        runtime.assemble(LINUX, packages, tmp_path / "out")


@on_linux
def test_a_program_runs_without_its_debugging_information(tmp_path):
    if not shutil.which("cc"):
        pytest.skip("there is no C compiler")
    source = write(tmp_path, {"a.c": "int main(void) { int odd_local = 7; return odd_local; }"})
    subprocess.run(["cc", "-g", "-gz=none", "a.c"], cwd=source, check=True)
    program = tmp_path / "a.out"
    assert b"odd_local" in program.read_bytes()
    blank_debug_sections(program)
    assert b"odd_local" not in program.read_bytes()
    assert subprocess.run([program]).returncode == 7


def test_windows_needs_no_folder_on_the_path(tmp_path):
    files = ["python.exe", "python.pdb", "Library/bin/ffi-8.dll", "Library/lib/tcl8.6/init.tcl"]
    runtime.assemble(WINDOWS, [conda_package(tmp_path / "python", files)], out := tmp_path / "out")
    (path_file,) = out.glob("*._pth")
    assert listing(out) == {"python.exe", "DLLs/ffi-8.dll", "tcl/tcl8.6/init.tcl", path_file.name}
    assert path_file.read_text().split() == ["Lib", "DLLs", "Lib/site-packages"]


def test_only_the_fonts_are_left_of_pyxel_and_the_game_finds_them(tmp_path):
    site = write(tmp_path, ["pyxel/binding.so", "pyxel-2.dist-info/METADATA", "bin/nyango"])
    write(site, ["numpy/lib/tests/test_a.py", "numpy/lib/a.py", *libraries.FONTS])
    for name in libraries.FONTS:
        shutil.copy(Path(find_spec("pyxel").origin).parents[1] / name, site / name)
    libraries.trim(site)
    assert listing(site) == {*libraries.FONTS, "pyxel/__init__.py", "numpy/lib/a.py"}
    shutil.rmtree(site / "numpy")
    code = "from nyango.engine.assets.typeface import *; typeface('small'); typeface('large')"
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (site, ROOT)))}
    subprocess.run([sys.executable, "-c", code], env=environment, check=True)


def test_a_library_that_only_windows_needs_is_not_forgotten(tmp_path):
    metadata = (
        "Name: some\nVersion: 1\nRequires-Dist: colorama; sys_platform == 'win32'\n"
        "Requires-Dist: sphinx; extra == 'docs'"
    )
    write(tmp_path, {"some-1.dist-info/METADATA": metadata})
    libraries.check_requirements(LINUX, tmp_path)
    with pytest.raises(BuildError, match="some needs colorama"):
        libraries.check_requirements(WINDOWS, tmp_path)


def test_every_licence_text_is_kept(tmp_path):
    files = {
        "some_lib-1.dist-info/METADATA": "Name: Some_Lib\nVersion: 1\nLicense-Expression: MIT",
        "some_lib-1.dist-info/licenses/LICENSE": "its own",
        "some_lib-1.dist-info/licenses/vendored/LICENSE": "another's",
        "_soundfile_data/COPYING": "the LGPL",
    }
    site, out = write(tmp_path / "site", files), tmp_path / "out"
    notices.write([*libraries.parts(site), *notices.unlisted_parts(site)], out)
    assert {path.read_text() for path in (out / "some-lib").iterdir()} == {"its own", "another's"}
    assert listing(out / "libsndfile") == {"COPYING", "libsndfile.txt"}
    assert "M+ FONTS PROJECT" in (out / "PixelMplus/PixelMplus.txt").read_text()
    assert "some-lib 1\n    Licence: MIT" in (out / "README.txt").read_text("utf-8")


def test_a_part_with_no_licence_text_stops_the_build(tmp_path):
    with pytest.raises(BuildError, match=r"add bare\.txt"):
        notices.write([notices.Part("bare", "1", "MIT", "", [])], tmp_path)


@on_linux
def test_archives_have_one_top_folder_and_anybody_can_run_them(tmp_path):
    top = write(tmp_path / "top", ["nyango", "runtime/a.py"])
    (top / "nyango").chmod(0o700)
    archive.pack(top, tmp_path / "dist/a.zip")
    (top / "link").symlink_to("nyango")
    archive.pack(top, tmp_path / "dist/a.tar.gz")
    assert listing(tmp_path / "dist") == {"a.zip", "a.tar.gz"}
    with zipfile.ZipFile(tmp_path / "dist/a.zip") as zipped:
        assert zipped.namelist() == ["top/nyango", "top/runtime/", "top/runtime/a.py"]
    with tarfile.open(tmp_path / "dist/a.tar.gz") as tar:
        assert tar.getmember("top/nyango").mode == 0o755
        assert tar.getmember("top/link").linkname == "nyango"
        assert {(entry.uid, entry.uname) for entry in tar} == {(0, "")}


@on_linux
def test_the_menu_entry_quotes_an_awkward_folder(tmp_path):
    top = write(tmp_path / 'ねこ "$5" 100%', ["nyango.png"])
    for name in ("add-to-menu", "nyango.desktop"):
        shutil.copy(ROOT / "bundling/native" / name, top)
    data = tmp_path / "data"
    subprocess.run(
        ["sh", top / "add-to-menu"], env=os.environ | {"XDG_DATA_HOME": data}, check=True
    )
    entry = (data / "applications/nyango.desktop").read_text("utf-8").splitlines()
    quoted = rf'Exec=env "{tmp_path}/ねこ \\"\\$5\\" 100%%/nyango"'
    assert [line for line in entry if line.startswith("Exec")] == [quoted]
    assert (data / "icons/hicolor/256x256/apps/nyango.png").exists()


@pytest.mark.parametrize("target", TARGETS, ids=str)
def test_every_link_of_the_manual_leads_to_a_file_of_the_bundle(tmp_path, target):
    mods = tmp_path / target.runtime / target.site_packages / "nyango/mods"
    shutil.copytree(ROOT / "mods", mods, copy_function=lambda _, to: Path(to).touch())
    manual.write(target, tmp_path)
    pages = "".join(page.read_text("utf-8") for page in tmp_path.glob("docs/*.md"))
    links = set(re.findall(r'(?:\]\(|src=")(?!http)([\w./-]+)[#)"]', pages))
    assert {"modding.md", "images/editor.png"} <= links
    assert [link for link in links if not (tmp_path / "docs" / link).exists()] == []
