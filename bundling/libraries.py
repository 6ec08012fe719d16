"""Installs the game and its libraries for another system, without what no player needs."""

import re
import shutil
import subprocess
import sys
from importlib.metadata import Distribution
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from bundling.notices import Part
from bundling.targets import PYTHON, ROOT, BuildError, Target

PIP = [sys.executable, "-m", "pip", "--disable-pip-version-check", "--quiet"]
FONTS = [f"pyxel/examples/assets/PixelMplus{size}-Regular.ttf" for size in (10, 12)]
UNUSED = (
    *("bin", "pyxel-*", "*.dist-info/direct_url.json", "*.dist-info/RECORD"),
    *("numpy/**/tests", "numpy/**/*.pyi", "numpy/_core/include", "numpy/*/lib/*.[al]*"),
    *("numpy/f2py", "numpy/distutils"),
    *("PIL/_avif.*", "pillow.libs/libavif*", "PIL/.dylibs/libavif*"),
)
_LICENCE_FILE = re.compile(r"(?i)licen[cs]e|copying|notice")


def build_wheel(folder: Path) -> Path:
    subprocess.run([*PIP, "wheel", "--no-deps", "--wheel-dir", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


def install(target: Target, wheel: Path, site: Path, python: Path) -> None:
    """Installs `wheel` in `site`. `python` is the bundle's version, and runs on this computer."""
    options = ["--no-compile", "--only-binary=:all:", "--root-user-action=ignore"]
    options += [f"--python-version={PYTHON}"]
    options += [f"--platform={tag}" for tag in target.wheel_tags]
    # `zoneinfo` finds its data in tzdata, wherever the folder is.
    command = [*PIP, "--python", python, "install", *options, "--target", site, wheel, "tzdata"]
    subprocess.run([str(word) for word in command], check=True)
    check_requirements(target, site)


def check_requirements(target: Target, site: Path) -> None:
    """Looks for what only the target needs, as pip goes by the system that it runs on."""
    installed = {canonicalize_name(path.name.split("-")[0]) for path in site.glob("*.dist-info")}
    for library in map(Distribution.at, site.glob("*.dist-info")):
        for needed in map(Requirement, library.requires or ()):
            applies = not needed.marker or needed.marker.evaluate(target.markers)
            if applies and canonicalize_name(needed.name) not in installed:
                raise BuildError(f"{library.name} needs {needed.name} on {target}; install it too")


def trim(site: Path) -> None:
    """Deletes tests, build tools and the AVIF codec, and all of pyxel but the fonts."""
    fonts = {name: (site / name).read_bytes() for name in FONTS}
    for path in [path for pattern in ("pyxel", *UNUSED) for path in site.glob(pattern)]:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)
    for name, content in {**fonts, "pyxel/__init__.py": b""}.items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_bytes(content)


def parts(site: Path) -> list[Part]:
    return [_part(info) for info in site.glob("*.dist-info") if not info.match("nyango-*")]


def _part(info: Path) -> Part:
    about = Distribution.at(info).metadata
    named = [
        *about.get_all("License-Expression", []),
        *(row.split(" :: ")[-1] for row in about.get_all("Classifier", []) if "License ::" in row),
        *about.get_all("License", []),
    ]
    files = (path for path in info.rglob("*") if path.is_file())
    return Part(
        canonicalize_name(about["Name"]),
        about["Version"],
        next((name.splitlines()[0] for name in named if name), "see its folder"),
        "the package of that name on PyPI",
        sorted(path for path in files if _LICENCE_FILE.search(str(path.relative_to(info)))),
    )
