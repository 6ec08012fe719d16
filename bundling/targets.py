"""The systems that a bundle can be built for, and where each keeps its parts."""

import platform
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[1]
PYTHON = "3.11"
"""The version that the tests run on."""
PYTHON_DLL = f"python{PYTHON.replace('.', '')}.dll"
GLIBC = 28
"""The oldest Linux has glibc 2.28, as numpy and Pillow need."""
MACOS = "12.0"


class BuildError(Exception):
    """Why a bundle cannot be built. It is shown as a message."""


class Target(NamedTuple):
    """A system and a processor."""

    system: str
    arch: str
    subdir: str
    """Its name in conda."""
    triple: str
    """Its name in Zig."""

    def __str__(self) -> str:
        return f"{self.system}-{self.arch}"

    @property
    def wheel_tags(self) -> list[str]:
        if self.system == "windows":
            return ["win_amd64"]
        if self.system == "macos":
            return [f"macosx_{MACOS.replace('.', '_')}_{self.arch}"]
        # pip takes older tags for granted on macOS, but not on Linux.
        names = [*(f"manylinux_2_{minor}" for minor in range(GLIBC, 16, -1)), "manylinux2014"]
        return [f"{name}_{self.arch}" for name in names]

    @property
    def markers(self) -> dict[str, str]:
        """The values that a requirement's environment marker is judged by."""
        values = {
            "windows": ("win32", "Windows", "nt", "AMD64"),
            "macos": ("darwin", "Darwin", "posix", self.arch),
            "linux": ("linux", "Linux", "posix", self.arch),
        }[self.system]
        names = "sys_platform", "platform_system", "os_name", "platform_machine"
        python = {"python_version": PYTHON, "python_full_version": PYTHON}
        return dict(zip(names, values, strict=True)) | python

    @property
    def runtime(self) -> str:
        """Python's folder, from the bundle's top. The next three are from this folder."""
        return "Nyango.app/Contents/Resources/runtime" if self.system == "macos" else "runtime"

    @property
    def interpreter(self) -> str:
        return "python.exe" if self.system == "windows" else f"bin/python{PYTHON}"

    @property
    def library(self) -> str:
        return "Lib" if self.system == "windows" else f"lib/python{PYTHON}"

    @property
    def site_packages(self) -> str:
        return f"{self.library}/site-packages"


TARGETS = (
    Target("windows", "x86_64", "win-64", "x86_64-windows-gnu"),
    Target("linux", "x86_64", "linux-64", f"x86_64-linux-gnu.2.{GLIBC}"),
    Target("linux", "aarch64", "linux-aarch64", f"aarch64-linux-gnu.2.{GLIBC}"),
    Target("macos", "arm64", "osx-arm64", f"aarch64-macos.{MACOS}"),
    Target("macos", "x86_64", "osx-64", f"x86_64-macos.{MACOS}"),
)


def this_computer() -> Target:
    system = platform.system().lower().replace("darwin", "macos")
    # Windows on Arm runs x86-64 programs too.
    name = "windows-x86_64" if system == "windows" else f"{system}-{platform.machine()}"
    for target in TARGETS:
        if str(target) == name:
            return target
    raise BuildError(f"bundles cannot be built on {name}; use {', '.join(map(str, TARGETS))}")


def choose(names: list[str], host: Target) -> list[Target]:
    """Returns the targets of names such as `linux-x86_64`, `linux` or `all`.

    A system alone means this computer's processor on its own system, and else the usual one.
    """
    known = {target.system: target for target in reversed((host, *TARGETS))}
    known |= {str(target): target for target in TARGETS}
    if unknown := [name for name in names if name not in {*known, "all"}]:
        raise BuildError(f"unknown target {unknown[0]!r}; choose from all, {', '.join(known)}")
    names = names or (["windows"] if host.system == "windows" else ["windows", "linux"])
    chosen = list(TARGETS if "all" in names else dict.fromkeys(known[name] for name in names))
    if host.system == "windows" and chosen != [host]:
        raise BuildError("the other systems' bundles hold symbolic links; build them in WSL")
    return chosen
