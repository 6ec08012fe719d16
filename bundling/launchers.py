"""Makes what the player starts: each system's program, with its icon.

The compiler is Zig's, which installs with pip and builds for every system.
"""

import plistlib
import shutil
import subprocess
import sys
from importlib.resources import files
from pathlib import Path

from PIL import Image

from bundling.targets import MACOS, PYTHON_DLL, ROOT, Target

NATIVE = Path(__file__).parent / "native"


def write(target: Target, version: str, top: Path, scratch: Path) -> None:
    if target.system == "windows":
        _windows(target, version, top, scratch)
    elif target.system == "macos":
        _macos(target, version, top)
    else:
        _linux(target, top)


def _windows(target: Target, version: str, top: Path, scratch: Path) -> None:
    small = [_icon(side) for side in (16, 32, 48, 64, 128)]
    sizes = [*(icon.size for icon in small), (256, 256)]
    _icon(256).save(scratch / "nyango.ico", sizes=sizes, append_images=small)
    shutil.copy(NATIVE / "nyango.manifest", scratch)
    script = (NATIVE / "nyango.rc").read_text("utf-8")
    numbers = version.replace(".", ",")
    (scratch / "nyango.rc").write_text(script.format(version=version, numbers=numbers), "utf-8")
    headers = files("ziglang") / "lib/libc/include/any-windows-any"
    common = [
        *(NATIVE / "windows.c", scratch / "nyango.rc", f'-DPYTHON_DLL=L"{PYTHON_DLL}"'),
        *("-nostdlib", "-ffreestanding", "-fno-stack-protector", "-isystem", headers),
        *("-Wl,--entry=start", "-lkernel32", "-luser32", "-lshell32"),
    ]
    _compile(target, top / "Nyango.exe", *common, "-Wl,--subsystem,windows")
    # A terminal tries `.com` before `.exe`, so there the word `nyango` means this one.
    _compile(target, scratch / "console.exe", *common, "-Wl,--subsystem,console", "-DCONSOLE")
    shutil.copy(scratch / "console.exe", top / "nyango.com")


def _linux(target: Target, top: Path) -> None:
    python = f"{target.runtime}/{target.interpreter}"
    _compile(target, top / "nyango", NATIVE / "posix.c", f'-DPYTHON="{python}"')
    _icon(256).save(top / "nyango.png")
    for name in ("nyango.desktop", "add-to-menu"):
        shutil.copyfile(NATIVE / name, top / name)
        (top / name).chmod(0o755)


def _macos(target: Target, version: str, top: Path) -> None:
    contents = top / "Nyango.app/Contents"
    (contents / "MacOS").mkdir()
    python = f"../Resources/runtime/{target.interpreter}"
    _compile(target, contents / "MacOS/nyango", NATIVE / "posix.c", f'-DPYTHON="{python}"')
    (top / "nyango").symlink_to("Nyango.app/Contents/MacOS/nyango")
    small = [_icon(side) for side in (32, 64, 128, 256, 512)]
    _icon(1024).save(contents / "Resources/nyango.icns", append_images=small)
    about = {
        "CFBundleName": "Nyango",
        "CFBundleIdentifier": "nyango.Nyango",
        "CFBundlePackageType": "APPL",
        "CFBundleExecutable": "nyango",
        "CFBundleIconFile": "nyango.icns",
        "CFBundleVersion": version,
        "CFBundleShortVersionString": version,
        "LSApplicationCategoryType": "public.app-category.puzzle-games",
        "LSMinimumSystemVersion": MACOS,
        "NSHighResolutionCapable": True,
    }
    (contents / "Info.plist").write_bytes(plistlib.dumps(about))


def _compile(target: Target, program: Path, *args: object) -> None:
    compiler = [sys.executable, "-m", "ziglang", "cc", "-target", target.triple]
    options = ["-Os", "-s", "-rtlib=none", "-Wall", "-Werror", "-o", str(program)]
    subprocess.run([*compiler, *options, *map(str, args)], check=True)


def _icon(side: int) -> Image.Image:
    with Image.open(ROOT / "assets/sprites/app_icon.png") as drawn:
        # A whole factor keeps the pixels square. Other sizes are scaled down from a larger one.
        large: Image.Image = drawn.convert("RGBA").resize((1024, 1024), Image.Resampling.NEAREST)
    return large.resize((side, side), Image.Resampling.BOX)
