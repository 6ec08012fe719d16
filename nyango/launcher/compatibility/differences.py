"""Describes how one set of rules differs from a later one."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

from nyango.engine.core.plugin import RuleData
from nyango.engine.core.settings import as_typed
from nyango.engine.files.documents import flatten
from nyango.engine.replay.rule_set import RuleSet
from nyango.engine.view.drawables import Words, words

_SET_ASIDE = {"set": None, "migration": None}


def differences(then: RuleSet, now: RuleSet) -> list[Words]:
    """Returns a few words on each thing that `then` had otherwise, changes of data first."""
    # Screens show only the first few, and a number tells a player more than a flag does.
    defaults = sorted(then.defaults.items(), key=lambda item: isinstance(item[1], bool))
    found = [
        *(
            words("earlier.without", name=name)
            for name in now.mechanics
            if name not in then.mechanics
        ),
        *(_setting(key, value) for key, value in defaults if now.defaults.get(key, value) != value),
        *(
            difference
            for name, data in then.data.items()
            for difference in _in_data(name, data, now.data.get(name, data))
        ),
    ]
    present = {mod.id: mod.digest for mod in now.mods}
    edited = (mod for mod in then.mods if present.get(mod.id, mod.digest) != mod.digest)
    # An edit that shows in the data needs no further word.
    return found or [words("earlier.mod", mod=mod.id, version=mod.version) for mod in edited]


def _setting(key: str, value: Any) -> Words:
    return words("earlier.setting", setting=key, value=as_typed(value))


def _in_data(name: str, then: RuleData, now: RuleData) -> Iterator[Words]:
    for campaign, written in then.campaigns.items():
        present = now.campaigns.get(campaign, {})
        stages: Iterator[Any] = zip_longest(
            written.get("stage", ()), present.get("stage", ()), fillvalue={}
        )
        for number, (old, new) in enumerate(stages, 1):
            for change in _in_scope(old, new, words("earlier.rules")):
                yield words("earlier.on_stage", change=change, stage=number)
        other = words("earlier.rules_of", name=campaign)
        yield from _in_scope(written | {"stage": None}, present | {"stage": None}, other)
    yield from _in_scope(then.manifest, now.manifest, words("earlier.rules_of", name=name))
    for table, rows in then.rows.items():
        present_rows = now.rows.get(table, rows)
        changed = (
            row["id"] for row in (*rows, *present_rows) if (row in rows) != (row in present_rows)
        )
        yield from (words("earlier.row", table=table, row=row) for row in dict.fromkeys(changed))


def _in_scope(then: dict[str, Any], now: dict[str, Any], other: Words) -> Iterator[Words]:
    """Yields the settings that had another value, and `other` for any further difference."""
    old, new = (flatten(each.get("set", {})) for each in (then, now))
    for key in (key for key in old if old[key] != new.get(key)):
        yield _setting(key, old[key])
    if new.keys() - old.keys() or then | _SET_ASIDE != now | _SET_ASIDE:
        yield other
