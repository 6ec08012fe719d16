"""Sets Nyango up in `.venv`, the first time, and runs it.

python run.py [ARGUMENT...]    plays, or runs any other `nyango` command
python run.py test [ARGUMENT...]    runs the tests
python run.py lint    runs ruff, mypy and the import rules
python run.py bench [NAME...]    runs the benchmarks, beside their peers
python run.py bundle [TARGET...]    builds archives that need no Python, in `dist`
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
TOOLS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = TOOLS / ("python.exe" if os.name == "nt" else "python")


def set_up(extra: str) -> None:
    """Installs the project, unless this pyproject.toml has been installed from here already."""
    wanted = hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = VENV / f"installed-{extra or 'game'}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text("ascii") == wanted:
        return
    print("Setting up Nyango; this takes a minute, once.", file=sys.stderr)
    # The pip that we have installs into it, as Debian's Python cannot give a venv its own.
    venv.create(VENV, clear=not PYTHON.exists(), symlinks=os.name != "nt")
    target = f".[{extra}]" if extra else "."
    pip = [sys.executable, "-m", "pip", "--python", str(PYTHON), "--disable-pip-version-check"]
    if subprocess.call([*pip, "install", "--quiet", "--editable", target], cwd=ROOT):
        sys.exit("The set-up failed; check the network and that pip is 22.3 or newer, and retry.")
    # Python 3.11 reads this file in the system's code page, and cannot start if a folder's name,
    # such as a Japanese user's, does not fit it. A relative path holds no names.
    for link in VENV.rglob("*nyango*.pth"):
        link.write_text(os.path.relpath(ROOT, link.parent), "ascii")
    stamp.write_text(wanted, "ascii")


def lint() -> int:
    checks = [["ruff", "check"], ["ruff", "format", "--check"], ["lint-imports"], ["mypy"]]
    return max(subprocess.call([str(TOOLS / tool), *args], cwd=ROOT) for tool, *args in checks)


def main(args: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Nyango needs Python 3.11 or newer.")
    task = args[0] if args and args[0] in ("test", "lint", "bench", "bundle") else ""
    set_up(task)
    if task == "lint":
        return lint()
    if task == "test":
        return subprocess.call([PYTHON, "-m", "pytest", "-n", "auto", *args[1:]], cwd=ROOT)
    if task == "bench":
        return subprocess.call([PYTHON, "-m", "benchmarks", *args[1:]], cwd=ROOT)
    if task == "bundle":
        return subprocess.call([PYTHON, "-m", "bundling", *args[1:]], cwd=ROOT)
    return subprocess.call([PYTHON, "-m", "nyango", *args])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
