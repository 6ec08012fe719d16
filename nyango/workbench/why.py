"""Traces a setting or an asset from its default through each change."""

import inspect
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from nyango.engine.assets.library import PALETTE, Library, folded, index
from nyango.engine.core.mode import Mode
from nyango.engine.core.rules import Rules
from nyango.engine.core.settings import Change, Setting
from nyango.engine.files.errors import BadInput, Origin, unknown
from nyango.engine.files.messages import tr
from nyango.engine.grid.campaign import Campaign
from nyango.engine.grid.plan import Twist
from nyango.engine.modding.discovery.mod import Mod
from nyango.workbench.overrides import Entry, asset_entries, conflicts, stage_list, takes_effect

_FILE_SUFFIX = re.compile(r"\.(png|toml|json|ogg|wav|flac|mp3)$")


def why(
    key: str, rules: Rules, mode: Mode, stages: Sequence[int], installed: Iterable[Mod]
) -> Iterator[str]:
    """Yields the lines of a key's trace. With no `stages`, it covers all of the mode's."""
    key = folded(key.strip()).replace("\\", "/")
    if setting := rules.schema.get(key):
        keys = [key]
        yield from _setting(setting, rules, mode, stages or _stages_of(mode, rules))
        yield from _switched_off(key, rules, installed)
    else:
        entries = [entry for plugin in rules.plugins.values() for entry in asset_entries(plugin)]
        keys = _assets_named(key, entries, rules)
        for found in keys:
            trace = [e for e in entries if e.key == found and _applies_to(e.stages, stages)]
            yield from _asset(found, trace, rules)
    for conflict in conflicts(rules):
        if conflict.later.key in keys and _applies_to(conflict.stages, stages):
            yield str(conflict)


def _applies_to(written: Sequence[int], asked: Sequence[int]) -> bool:
    return not (written and asked) or any(number in written for number in asked)


def _stages_of(mode: Mode, rules: Rules) -> range:
    """Returns a mode's stages; for an endless one, as far as any mod names a stage."""
    planned = len(mode.plans(rules)) if isinstance(mode, Campaign) else 1
    named = (n for plugin in rules.plugins.values() for c in plugin.changes for n in c.stages)
    return range(1, (mode.length(rules) or max([planned, *named])) + 1)


def _setting(setting: Setting, rules: Rules, mode: Mode, stages: Sequence[int]) -> Iterator[str]:
    owner = next(plugin for plugin in rules.known if setting.holder in plugin.settings)
    yield f"{setting.key} ({setting.allowed}): {setting.about}"
    place = _declared_at(setting) or owner.source
    yield _line(tr("default {default}", default=setting.default), owner.id, place)
    if owner.id not in rules.plugins:
        yield tr("  {mod} is off, so this setting does nothing", mod=owner.id)
    levels = mode.levels if isinstance(mode, Campaign) else ()
    laid_by = {c: level.id for level in levels for c in level.changes if c.key == setting.key}
    alike: dict[tuple[Change, ...], list[int]] = {}
    for number in stages:
        row = mode.plan_for(rules, number).changes if isinstance(mode, Campaign) else ()
        changes = rules.changes(number, row)
        alike.setdefault(tuple(c for c in changes if c.key == setting.key), []).append(number)
    for changes_made, numbers in alike.items():
        value, lines = setting.default, []
        for change in changes_made:
            value = setting.after(value, change)
            result = "" if change.operation == "set" else f" = {value}"
            edit = f"{change.operation} {change.value}{result}"
            edit += f" ({laid_by[change]})" if change in laid_by else ""
            lines.append(_line(edit, change.by or "you", change.origin))
        yield tr(
            "On {stages} of {mode} it is {value}",
            stages=stage_list(numbers),
            mode=mode.id,
            value=value,
        )
        yield from lines
    for change, name in laid_by.items():
        if name != mode.difficulty(rules) and _applies_to(change.stages, stages):
            yield tr(
                "The difficulty {name} would change it ({origin}), but is not chosen",
                name=name,
                origin=change.origin,
            )
    for twist in rules.table(Twist).values() if isinstance(mode, Campaign) else ():
        for change in twist.changes:
            if change.key == setting.key:
                yield tr("Where the twist {twist} is drawn, after the mods", twist=twist.id)
                yield _line(f"{change.operation} {change.value}", change.by, change.origin)


def _declared_at(setting: Setting) -> Origin | None:
    """Returns a setting's line in the code, or None if a manifest defines it."""
    if vars(setting.holder)["__nyango_settings__"]:
        return None
    try:
        lines, first = inspect.getsourcelines(setting.holder)
    except (OSError, TypeError):
        return None
    field = setting.key.rpartition(".")[2] + ":"
    offset = next((n for n, line in enumerate(lines) if line.strip().startswith(field)), 0)
    return Origin(Path(inspect.getfile(setting.holder)), first + offset)


def _switched_off(key: str, rules: Rules, installed: Iterable[Mod]) -> Iterator[str]:
    for mod in installed:
        if mod.document and mod.id not in rules.plugins:
            changes = list(mod.manifest.changes(mod.document))
            for number, part in enumerate(mod.manifest.on_stages):
                changes += part.changes(mod.document, "on_stages", number)
            if change := next((each for each in changes if each.key == key), None):
                yield tr(
                    "{mod} would change it ({origin}), but is off", mod=mod.id, origin=change.origin
                )


def _assets_named(key: str, entries: list[Entry], rules: Rules) -> list[str]:
    """Returns the asset keys that `key` means: `cat`, `cat.walk` and `sprites/cat.png` alike."""
    name = _FILE_SUFFIX.sub("", key)
    keys = list(dict.fromkeys(entry.key for entry in entries))
    spellings = (name, name.replace(".", "/", 1))
    found = [k for k in keys if any(f"/{k}".endswith(f"/{spelt}") for spelt in spellings)]
    sheet, _, clip = name.partition(".")
    if not found and clip and _has_clip(rules, sheet, clip):
        found = [f"sprites/{sheet}"]
    if not found:
        short = (each.rpartition("/")[2] for each in keys)
        raise BadInput(unknown("setting or asset", key, [*rules.schema, *short]))
    return found


def _has_clip(rules: Rules, name: str, clip: str) -> bool:
    packs = Library.of(rules).packs
    stacks = (
        Library(packs[:top], min(pack.stages, default=0)) for top, pack in enumerate(packs, 1)
    )
    sheets = filter(None, (library.sheet(name) for library in stacks))
    return any(clip in map(folded, sheet.layout.clips) for sheet in sheets)


def _asset(key: str, written: list[Entry], rules: Rules) -> Iterator[str]:
    yield key
    entries = [entry for entry in written if takes_effect(entry, rules)]
    for entry in entries:
        where = tr("default") if entry.by == entries[0].by else tr("replaced")
        if entry.stages:
            where = tr("{what} on {stages}", what=where, stages=stage_list(entry.stages))
        yield _line(f"{where} {entry.value}".strip(), entry.by, entry.origin)
    for name in dict.fromkeys(entry.by for entry in written):
        if all(entry.by != name for entry in entries):
            yield tr(
                "  {mod} has a file that cannot be used; `nyango mods check` says why", mod=name
            )
    if entries and key.startswith("sprites/"):
        order = list(rules.plugins)
        for name in order[order.index(entries[-1].by) + 1 :]:
            for pack in rules.plugins[name].packs:
                if palette := index(pack.folder).get(PALETTE):
                    yield _line(tr("may be recoloured"), name, palette)


def _line(what: str, by: str, place: object) -> str:
    return f"  {what:24} {by:16} {place}"
