"""Copies the docs into a bundle, for a player or a modder who has nothing else."""

import shutil
from pathlib import Path

from bundling.targets import ROOT, Target


def write(target: Target, top: Path) -> None:
    """Writes `docs` and the changelog. A link to a mod's source then leads to the bundle's copy."""
    shutil.copytree(ROOT / "docs/images", top / "docs/images")
    shutil.copyfile(ROOT / "CHANGELOG.md", top / "CHANGELOG.md")
    mods = f"{target.runtime}/{target.site_packages}/nyango/mods"
    for page in ROOT.glob("docs/*.md"):
        text = page.read_text("utf-8").replace("](../mods/", f"](../{mods}/")
        (top / "docs" / page.name).write_text(text, "utf-8")
