"""Works out whose play a mod can change. Where that is in doubt, it says that it can."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from nyango.engine.core import hookspecs
from nyango.engine.core.faults import mod_of
from nyango.engine.core.mode import Mode
from nyango.engine.core.page import Page
from nyango.engine.core.plugin import (
    EVERY_MODE,
    GAME,
    Control,
    Declaration,
    HookHolder,
    Influence,
    Plugin,
    Table,
)
from nyango.engine.files.documents import flatten
from nyango.engine.grid.kinds import Kind
from nyango.engine.modding.built_in import reserved_ids
from nyango.engine.modding.containment.hook_checks import functions
from nyango.engine.modding.discovery.mod import Mod
from nyango.engine.modding.loading.context import LoadContext
from nyango.engine.modding.manifest.mod_file import Manifest
from nyango.engine.modding.manifest.models import OPERATIONS
from nyango.engine.replay.records import draw_live

_GUARDS = ("thing", "by", "status")


def influence_of(
    mod: Mod,
    code: Sequence[Plugin],
    hooks: Mapping[str, Sequence[HookHolder]],
    context: LoadContext,
) -> Influence:
    """Returns what a mod can affect, given its `code` plugins and their `hooks`."""
    manifest = mod.manifest
    targets = {
        *mod.campaigns,
        *_written_targets(manifest, context),
        *(target for plugin in code for each in plugin.declarations for target in _targets(each)),
        *(
            target
            for holders in hooks.values()
            for holder in holders
            for name, function in functions(holder)
            if (spec := vars(function)["nyango_impl"]["specname"] or name) in context.specs
            for target in _reached_by(context.specs[spec])
        ),
    }
    things = [*manifest.enemy, *manifest.item, *manifest.tile, *manifest.status]
    return Influence(frozenset(targets), frozenset(_named_by(mod, context)), bool(things))


def _reached_by(spec: object) -> set[str]:
    """Returns whose play an implementation of this hook can change."""
    if spec is draw_live:
        return set()
    # `on_store` changes no play, but a continued save has only the mods that could.
    return {EVERY_MODE if spec.__module__ == hookspecs.__name__ else _mod_or_game(spec)}


def _mod_or_game(defined: object) -> str:
    """Returns the mod that defines a hook or a class. A built-in mechanic's is the game's."""
    return mod_of(defined.__module__) or GAME


def _targets(declared: Declaration) -> set[str]:
    if isinstance(declared, Mode):
        return {declared.id}
    if isinstance(declared, Control):
        return {declared.mode or GAME}
    if isinstance(declared, Table) or (isinstance(declared, Page) and declared.where == "title"):
        return set()
    if isinstance(declared, Page) and declared.mode:
        return {declared.mode}
    kinds = (cls for cls in type(declared).__mro__ if issubclass(cls, Declaration))
    return {_mod_or_game(cls) for cls in kinds if cls is not Declaration}


def _written_targets(manifest: Manifest, context: LoadContext) -> Iterator[str]:
    yield from (row.campaign.lower() for row in manifest.stage)
    yield from (row.mode.lower() or GAME for row in manifest.control)
    for name in manifest.table:
        yield from context.declarers.get(name, ())
    scopes = (manifest, *manifest.on_stages)
    for key in (
        key for each in scopes for edit in OPERATIONS for key in flatten(getattr(each, edit))
    ):
        if found := context.rules.schema.get(key.lower()):
            owner = context.rules.plugins[found.owner]
            has_things = any(isinstance(each, Kind) for each in owner.declarations)
            yield owner.id.partition(".")[0]
            yield from [GAME] * (has_things or owner.id in reserved_ids())
    things = [*manifest.enemy, *manifest.item, *manifest.tile]
    own = {row.id for row in (*things, *manifest.status)}
    declared = own | {row.id for row in (*manifest.counter, *manifest.control)}
    if (
        manifest.twist
        or any(scope.hud for scope in scopes)
        or any(row.count or getattr(row, "drop_rate", 0) for row in things)
        or any(context.declarers[name] - {manifest.id} for name in declared)
        or any(not _waits_for(rule, own) for scope in scopes for rule in scope.rule)
    ):
        yield GAME


def _waits_for(rule: dict[str, Any], things: set[str]) -> bool:
    """Returns whether a rule's first condition names one of `things`, and so needs it."""
    conditions = rule.get("if")
    if not conditions or not isinstance(conditions, dict):
        return False
    name, value = next(iter(conditions.items()))
    return name in _GUARDS and str(value).strip().lower() in things


def _named_by(mod: Mod, context: LoadContext) -> set[str]:
    """Returns the mods whose ids, or whose things' ids or glyphs, appear in its files."""
    manifest, campaigns = mod.data.manifest, mod.data.campaigns
    text = json.dumps([manifest, campaigns]).lower()
    names = set(re.findall(r"[\w-]+", text))
    names.update(re.findall(r"\w+", text))  # An amount may subtract one name from another.
    stages = (row for each in (manifest, *campaigns.values()) for row in each.get("stage", ()))
    glyphs = {glyph for row in stages for glyph in row.get("board", "")}
    owners = {
        *(owner for name in names for owner in context.declarers.get(name, ())),
        *(owner for glyph in glyphs for owner in context.glyph_owners.get(glyph, ())),
    }
    return owners - reserved_ids()
