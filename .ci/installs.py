"""Installs the game outside the checkout, from a wheel and from a git URL, and runs it there."""

import json
import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PIP = [sys.executable, "-m", "pip", "--disable-pip-version-check", "--quiet"]


def check(source: str, scratch: Path) -> None:
    venv.create(scratch / "venv", symlinks=True)
    subprocess.run([*PIP, "--python", scratch / "venv/bin/python", "install", source], check=True)

    def nyango(*args: str) -> str:
        done = subprocess.run(
            [scratch / "venv/bin/nyango", *args],
            cwd=scratch,
            env=os.environ | {"NYANGO_HOME": str(scratch / "home")},
            capture_output=True,
            text=True,
        )
        # A missing asset is only a warning, so any word on standard error fails.
        assert not done.returncode and not done.stderr, (args, done.stdout, done.stderr)
        return done.stdout

    listed = {
        line["id"]: line for line in map(json.loads, nyango("mods", "list", "--json").splitlines())
    }
    for manifest in ROOT.glob("mods/*/mod.toml"):
        assert listed[manifest.parent.name]["problem"] is None
    nyango("stage", "--seed", "1", "--theme", "winter", "--lang", "ja", "--png", "stage.png")
    nyango("bot", "--seed", "1", "--enable", "raccoon", "--record", "run.replay")
    nyango("replay", "run.replay", "--verify")
    nyango("mods", "new", "trial", "--template", "enemy", "--dir", "made")
    nyango("mods", "test", "made/trial")
    installed = next(scratch.glob("venv/lib/*/site-packages/nyango"))
    for folder in ("sprites", "scenes", "sounds", "music", "text"):
        shipped = sorted(path.name for path in (installed / "assets" / folder).iterdir())
        assert shipped == sorted(path.name for path in (ROOT / "assets" / folder).iterdir())
    print(f"Installed from {source.split(':')[0].rpartition('.')[2]}: it runs with its assets.")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        subprocess.run([*PIP, "wheel", "--no-deps", "--wheel-dir", scratch, ROOT], check=True)
        check(str(next(scratch.glob("*.whl"))), scratch / "wheel")
        check(f"git+{ROOT.as_uri()}", scratch / "git")


if __name__ == "__main__":
    main()
