"""Writes the rules that the game and its bundled mods have now as an edition, for share codes.

    python tests/storage/record_edition.py [--replace]

`--replace` writes over the latest edition. Never use it on one that a release has shipped.
"""

import argparse
import json

from nyango.engine.files.structure import unstructure
from nyango.engine.modding.loading.catalogue import Catalogue
from nyango.engine.replay.editions import edition_path, latest_edition
from nyango.engine.replay.rule_set import RuleSet


def shipped_rules():
    """Returns the rules of the game and of all its bundled mods, as an edition holds them."""
    catalogue = Catalogue()
    names = [mod.id for mod in catalogue.mods.values() if mod.shipped and not mod.cosmetic]
    rules = catalogue.rules(dict.fromkeys(names, True))
    return RuleSet.of_plugins(rules, rules.known)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--replace", action="store_true", help="for an unreleased edition only")
    path = edition_path(latest_edition() + (not parser.parse_args().replace))
    content = json.dumps(unstructure(shipped_rules()), ensure_ascii=False, indent=1)
    path.write_text(content + "\n", encoding="utf-8", newline="\n")
    print(f"Wrote {path}")
