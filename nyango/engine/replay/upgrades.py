"""Turns the content of a replay file of an earlier format into that of the next."""

from typing import Any

import attrs

from nyango.engine.files.messages import tr
from nyango.engine.files.structure import structure, unstructure
from nyango.engine.replay.editions import edition
from nyango.engine.replay.rule_set import ModStamp, RuleSet, data_for

NO_CHECK = "?"


def add_rules_as_data(content: dict[str, Any]) -> dict[str, Any]:
    """Upgrades format 1, which was played under the first edition.

    Its hashes are dropped, as they cover names from the code.
    """
    chosen, first = dict(content["rule_set"]), edition(1)
    if chosen.pop("rules_version", 1) != 1:
        raise ValueError(tr("its rules are of no released version"))
    rule_set = structure(chosen, RuleSet)
    bundled = {(stamp.id, stamp.digest): stamp for stamp in first.mods}
    mods: list[ModStamp] = [bundled.get((mod.id, mod.digest), mod) for mod in rule_set.mods]
    absent = {stamp.id for stamp in first.mods if stamp not in mods}

    def is_known(plugin_id: str) -> bool:
        return plugin_id.partition(".")[0] not in absent

    rule_set = attrs.evolve(
        rule_set,
        mechanics=[name for name in first.mechanics if is_known(name) and name not in rule_set.off],
        mods=mods,
        defaults={key: value for key, value in first.defaults.items() if is_known(key)},
        data=data_for(rule_set.mode, {k: v for k, v in first.data.items() if is_known(k)}),
    )
    checks = " ".join(NO_CHECK for _ in structure(content["checks"], str).split())
    return content | {"rule_set": unstructure(rule_set), "checks": checks, "hash_checked": False}


def add_held_controls(content: dict[str, Any]) -> dict[str, Any]:
    """Upgrades format 2, in which no control was held and no opening was marked as the first."""
    inputs = dict(content["inputs"])
    inputs["kinds"] = [[*kind, []] for kind in inputs["kinds"]]
    openings = [[tick, dict(each, is_first=tick == 0)] for tick, each in content["openings"]]
    return content | {"inputs": inputs, "openings": openings}
