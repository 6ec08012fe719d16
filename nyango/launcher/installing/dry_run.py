"""Finds out which mods would load. Any code is imported by another process, never by this one."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from nyango.engine.files.messages import current_language, set_language, tr
from nyango.engine.modding.containment.watchdog import IMPORT_SECONDS
from nyango.engine.modding.discovery.scanning import mods_at
from nyango.engine.modding.loading.catalogue import Catalogue
from nyango.launcher.catalogue import game_catalogue

# The watchdog ends most hangs sooner, and can name their line.
WAIT_SECONDS = 3 * IMPORT_SECONDS


class Outcome(NamedTuple):
    """Which mods loaded, and which did not."""

    loaded: list[str]
    problems: dict[str, str]
    """Why each mod that was wanted is not among them."""


class ModSources(NamedTuple):
    """Where to find the mods, as plain data that can be sent to another process."""

    folders: list[str]
    copies: dict[str, str]
    """By id, the folder or zip to take a mod from, in place of the copy that would be found."""

    def catalogue(self) -> Catalogue:
        catalogue = game_catalogue([Path(folder) for folder in self.folders])
        for place in set(self.copies.values()):
            found = mods_at(Path(place))
            catalogue.mods.update({m.id: m for m in found if self.copies.get(m.id) == place})
        return catalogue


def dry_load(
    sources: ModSources, switches: dict[str, bool], trusted: list[str], run: bool
) -> Outcome:
    """Loads the mods that are on. With `run`, that includes the trusted ones' code."""
    catalogue = sources.catalogue()
    outcome = _load(catalogue, switches, trusted, run_code=False)
    if not run or all(catalogue.mods[name].kind == "data" for name in outcome.loaded):
        return outcome
    with tempfile.TemporaryDirectory(prefix="nyango-", ignore_cleanup_errors=True) as scratch:
        answer = Path(scratch, "answer.json")
        try:
            subprocess.run(
                # -P keeps the current folder, which may be anybody's mod, out of the imports.
                [sys.executable, "-P", "-m", __name__, str(answer)],
                input=json.dumps([sources, switches, trusted, current_language()]).encode(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "TMPDIR": scratch},
                timeout=WAIT_SECONDS,
            )
            return Outcome(*json.loads(answer.read_bytes()))
        except subprocess.TimeoutExpired:
            why = tr(
                "importing the code did not end within {wait_seconds} seconds",
                wait_seconds=WAIT_SECONDS,
            )
        except (FileNotFoundError, ValueError):
            why = tr("importing the code ended the process")
    return Outcome([], dict.fromkeys(outcome.loaded, why) | outcome.problems)


def _load(
    catalogue: Catalogue, switches: dict[str, bool], trusted: list[str], run_code: bool
) -> Outcome:
    result, mods = catalogue.load(switches, trusted, run_code=run_code), catalogue.mods
    loaded = {*(plugin.id for plugin in result.plugins), *result.unread} & mods.keys()
    problems = {name: mods[name].shortened(why) for name, why in result.problems.items()}
    return Outcome(sorted(loaded), problems)


def _main() -> None:
    answer = Path(sys.argv[1])
    sources, switches, trusted, language = json.load(sys.stdin)
    set_language(language)
    outcome = _load(ModSources(*sources).catalogue(), switches, trusted, run_code=True)
    answer.write_text(json.dumps(outcome), "ascii")
    os._exit(0)  # A thread that a mod has started would keep the process alive.


if __name__ == "__main__":
    _main()
