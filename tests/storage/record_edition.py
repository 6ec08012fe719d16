"""Writes the rules that the game and its bundled mods have now as an edition, for share codes.

    python tests/storage/record_edition.py [--replace]

`--replace` writes over the latest edition. Never use it on one that a release has shipped.
"""

import argparse
import json

from nyango.engine.files.structure import unstructure
from nyango.engine.modding.loading.catalogue import Catalogue
from nyango.engine.replay.editions import edition_path, latest_edition
from nyango.launcher.compatibility.sharing import shipped_rules

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--replace", action="store_true", help="for an unreleased edition only")
    path = edition_path(latest_edition() + (not parser.parse_args().replace))
    content = json.dumps(unstructure(shipped_rules(Catalogue())), ensure_ascii=False, indent=1)
    path.write_text(content + "\n", encoding="utf-8", newline="\n")
    print(f"Wrote {path}")
