"""Makes a Python that runs from any folder, out of unpacked conda packages."""

import json
import os
import re
import shutil
from pathlib import Path

from bundling.notices import Part
from bundling.targets import PYTHON, PYTHON_DLL, BuildError, Target

LEFT_OUT = re.compile(
    r"""
      readline | ld_impl_.* | zstd          # Under the GPL, or needed only by what is
    | libgcc.* | libstdcxx.* | libgomp      # Graphics drivers need the system's own copies
    | ucrt                                  # Part of Windows 10
    | vcomp14 | _openmp_mutex               # Unused
    | libpython                             # The interpreter has it built in
    """,
    re.VERBOSE,
)
_UNUSED = re.compile(
    r"""
      .*/(__pycache__|site-packages|test|tests|idle_test|config-3[^/]*|_bundled|demos|tzdata)/.*
    | .*/(readline|_test\w+|_ctypes_test|_xxtestfuzz|xxlimited\w*)\.[^/]*(so|pyd)
    | lib/lib(python|form|menu|ncurses\+\+)[^/]*
    | Library/bin/(vc|msvc|concrt)[^/]*
    """,
    re.VERBOSE,
)
# Which files are kept, and where they go. On Windows that is where python.org has them, so that
# no folder has to be on the PATH.
_WINDOWS = {
    r"(python\w*\.(exe|dll)|vcruntime140(_1)?\.dll|zlib\.dll|Lib/.*|DLLs/.*\.pyd)": r"\1",
    r"Library/bin/(.*\.dll)": r"DLLs/\1",
    r"Library/lib/((tcl8|tcl8\.6|tk8\.6)/.*)": r"tcl/\1",
}
_POSIX = {
    rf"(bin/python{PYTHON}|lib/(python{PYTHON}|tcl8|tcl8\.6|tk8\.6)/.*|ssl/cacert\.pem)": r"\1",
    r"(lib/[^/]*\.(so[.\d]*|dylib))": r"\1",
}


def assemble(target: Target, packages: list[Path], runtime: Path) -> list[Part]:
    """Copies what is needed into `runtime`, and returns the packages that it came from."""
    used = [
        package
        for package in packages
        if not LEFT_OUT.fullmatch(package.name) and _copy(target, package, runtime)
    ]
    _isolate(target, runtime)
    return [_part(package) for package in used]


def _copy(target: Target, package: Path, runtime: Path) -> bool:
    """Copies a package's useful files, and says whether it has any."""
    listing = json.loads((package / "info/paths.json").read_bytes())["paths"]
    places = {each["_path"]: _place(target, each["_path"]) for each in listing}
    for name, place in places.items():
        if place:
            (runtime / place).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(package / name, runtime / place, follow_symlinks=False)
    return any(places.values())


def _place(target: Target, name: str) -> str | None:
    for pattern, place in (_WINDOWS if target.system == "windows" else _POSIX).items():
        if (found := re.fullmatch(pattern, name)) and not _UNUSED.fullmatch(name):
            return found.expand(place)
    return None


def _isolate(target: Target, runtime: Path) -> None:
    """Fixes `sys.path`, in worker processes too.

    With a `._pth` file Python heeds no PYTHONPATH, PYTHONHOME, registry key or user's packages.
    """
    if target.system == "windows":
        file, extensions = runtime / Path(PYTHON_DLL).with_suffix("._pth"), "DLLs"
    else:
        file, extensions = runtime / f"{target.interpreter}._pth", f"{target.library}/lib-dynload"
    folders = target.library, extensions, target.site_packages
    lines = (Path(os.path.relpath(runtime / name, file.parent)).as_posix() for name in folders)
    file.write_text("\n".join(lines) + "\n", "ascii")


def _part(package: Path) -> Part:
    index, about = (
        json.loads((package / "info" / name).read_bytes()) for name in ("index.json", "about.json")
    )
    if re.search(r"\bA?GPL", index["license"]):
        raise BuildError(f"{package.name} is under {index['license']}; add it to LEFT_OUT")
    return Part(
        package.name,
        f"{index['version']}, build {index['build']} of conda-forge",
        index["license"],
        about.get("dev_url") or about.get("home", ""),
        sorted(path for path in (package / "info/licenses").rglob("*") if path.is_file()),
    )
