"""Has the game write a data folder under `samples/`, for the present rules and formats.

    python tests/storage/record_sample.py [--replace]

`--replace` writes over the folder that is there. Never use it on one that a release has shipped.
"""

import argparse
import json
import os
import shutil
import sys
from pathlib import Path

HERE = Path(__file__).parent
sys.path.insert(0, str(HERE.parent))

from couch import Couch  # noqa: E402
from keeping import begin, install, play  # noqa: E402

from nyango.engine.kernel.autoplay import Autopilot  # noqa: E402
from nyango.engine.kernel.mode import Mode  # noqa: E402
from nyango.engine.kernel.stage import Run  # noqa: E402
from nyango.engine.modding.catalogue import Catalogue  # noqa: E402
from nyango.engine.storage.options import OPTIONS  # noqa: E402
from nyango.engine.storage.profile import PROFILE  # noqa: E402
from nyango.engine.storage.recording import REPLAY, RULES_VERSION  # noqa: E402

VERSIONS = [f"{each.name}{each.version}" for each in (OPTIONS, PROFILE, REPLAY)]
PRESENT = HERE / "samples" / "-".join([f"rules{RULES_VERSION}", *VERSIONS])
# Every later release must read these back, so add to them but change none.
CHOSEN = {
    "profile": "たま",
    "language": "en",
    "music": 3,
    "effects": 5,
    "reduce_flash": True,
    "layout": "portrait",
    "keys": {"action": ["J"]},
    "buttons": {"dash": ["rightshoulder"]},
    "switches": {"absent": False},
    "settings": {"absent.size": 2},
}
TOUGH = {"mod.toml": 'id = "tough"\nversion = "1.0"\n\n[set]\n"dog.hp" = 3\n'}


def settings_by_stage():
    """The recorded runs may never meet a number that has been changed, so all are listed."""
    rules = Catalogue().rules({})
    town = rules.find(Mode, "town")
    stages = range(1, town.length(rules) + 1)
    values = [town.setup(Run(rules=rules, seed=1, stage=stage)).values for stage in stages]
    return {key: [each.value(key) for each in values] for key in rules.schema}


def let_the_bot_play(skill, goal, *args, until=lambda session: session.over):
    couch, pilot = begin(Couch(*args)), Autopilot(skill, goal)
    play(couch, lambda _: pilot.command(couch.session), lambda _: until(couch.session))
    couch.close()


def record(home):
    os.environ["NYANGO_HOME"] = str(home)
    install(home, TOUGH)
    couch = Couch()
    couch.game.change_options(**CHOSEN)
    couch.close()
    let_the_bot_play("expert", "score", "--seed", 1)
    let_the_bot_play("novice", "score", "--seed", 2)
    altered = "--enable", "tough", "--disable", "dash", "--set", "cat.lives=5"
    let_the_bot_play("casual", "rush", "--seed", 3, *altered)
    let_the_bot_play(
        "expert", "rush", "--seed", 4, until=lambda s: s.stage.number == 2 and s.stage.tick > 30
    )
    lines = (f"{json.dumps(key)}: {json.dumps(row)}" for key, row in settings_by_stage().items())
    (home / "settings-by-stage.json").write_text("{\n  " + ",\n  ".join(lines) + "\n}\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--replace", action="store_true", help="for an unreleased folder only")
    if parser.parse_args().replace:
        shutil.rmtree(PRESENT, ignore_errors=True)
    if PRESENT.exists():
        sys.exit(f"{PRESENT} exists. Raise a version, or give --replace if it was never released.")
    record(PRESENT)
    print(f"Wrote {PRESENT}")
