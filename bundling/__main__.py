"""`python run.py bundle`: puts each bundle together, and packs it into `dist`."""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from bundling import archive, conda, elf, launchers, libraries, manual, notices, runtime
from bundling.targets import ROOT, TARGETS, BuildError, Target, choose, this_computer

HERE = Path(__file__).parent
SOURCE_ONLY = (
    r"site-packages.(nyango.(mods|workbench.templates)|pygments|pycparser|markdown_it)\b"
    r"|site-packages.numpy.(testing|ma|polynomial)\b"
    r"|(Lib|python3\.\d+).(idlelib|lib2to3|distutils|turtledemo|pydoc_data)\b"
    r"|(Lib|python3\.\d+).(tkinter|turtle|unittest|doctest|pydoc|xmlrpc|_pydecimal|_pyio)\b"
)
"""What gets no bytecode: mods, which are read from their source, and what is large and unused."""


def build(target: Target, wheel: Path, python: Path, scratch: Path) -> Path:
    """Builds one bundle. `python` is the bundle's version, and runs on this computer."""
    version = wheel.name.split("-")[1]
    top = scratch / f"nyango-{version}-{target}"
    site = top / target.runtime / target.site_packages
    packages = conda.download(target, scratch / "conda")
    parts = runtime.assemble(target, packages, top / target.runtime)
    libraries.install(target, wheel, site, python)
    libraries.trim(site)
    for program in (top / target.runtime / target.interpreter, *top.rglob("*.so*")):
        if not program.is_symlink():
            elf.blank_debug_sections(program)
    shutil.copytree(
        HERE / "nyango_start", site / "nyango_start", ignore=shutil.ignore_patterns("__pycache__")
    )
    launchers.write(target, version, top, scratch)
    notices.write([*parts, *libraries.parts(site), *notices.unlisted_parts(site)], top / "licences")
    shutil.copyfile(ROOT / "LICENSE", top / "LICENSE.txt")
    shutil.copyfile(HERE / "readmes" / f"{target.system}.txt", top / "README.txt")
    manual.write(target, top)
    _compile_bytecode(top / target.runtime / target.library, top, python)
    file = ROOT / "dist" / f"{top.name}.{'zip' if target.system == 'windows' else 'tar.gz'}"
    archive.pack(top, file)
    return file


def _compile_bytecode(library: Path, top: Path, python: Path) -> None:
    # Unchecked bytecode stays valid whatever unpacking does to the files' times.
    options = ["-q", "-j0", "--invalidation-mode=unchecked-hash", "-s", str(top)]
    subprocess.run([python, "-m", "compileall", *options, "-x", SOURCE_ONLY, library], check=True)


def build_all(names: list[str], scratch: Path) -> None:
    host = this_computer()
    targets = choose(names, host)
    runtime.assemble(host, conda.download(host, scratch / "conda"), scratch / "python")
    wheel = libraries.build_wheel(scratch)
    for target in targets:
        print(f"Building {target}...", flush=True)
        file = build(target, wheel, scratch / "python" / host.interpreter, scratch / str(target))
        print(f"Wrote {file.relative_to(ROOT)} ({file.stat().st_size / 1e6:.1f} MB).")


def main() -> None:
    parser = argparse.ArgumentParser(
        "python run.py bundle", description="Builds archives that need no Python, in dist."
    )
    choices = f"windows, linux, macos, all, or one of {', '.join(map(str, TARGETS))}"
    parser.add_argument(
        "targets", nargs="*", metavar="TARGET", help=f"{choices} (default: windows and linux)"
    )
    names = parser.parse_args().targets
    try:
        with tempfile.TemporaryDirectory(prefix="nyango-") as scratch:
            build_all(names, Path(scratch))
    except (BuildError, OSError) as error:
        parser.exit(2, f"bundle: {error}\n")
    except subprocess.CalledProcessError as error:
        sys.exit(f"bundle: {error.cmd[2]} failed, for the reason that it gives above")


if __name__ == "__main__":
    main()
