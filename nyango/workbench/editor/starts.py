"""What a new stage can start from."""

from collections.abc import Iterator
from itertools import product
from typing import Any

from nyango.engine.core.plugin import Plugin
from nyango.engine.core.rules import Rules
from nyango.engine.grid.campaign import Campaign
from nyango.engine.grid.plan import StagePlan, Twist
from nyango.engine.grid.rule_language.rule import Reach
from nyango.engine.grid.world import World
from nyango.engine.modding.manifest.campaigns import label
from nyango.engine.replay.session import Session
from nyango.workbench.editor.board import Board
from nyango.workbench.editor.excerpt import Excerpt, world_of
from nyango.workbench.editor.palette import mod_of, pieces_of


def blank() -> Excerpt:
    return Excerpt(row={"place": "rooftops", "board": Board.blank().text})


def generated(rules: Rules, campaign: Campaign, seed: int) -> Excerpt:
    """Returns a board of one of a campaign's stages, which the seed chooses too."""
    number = 1 + seed % len(campaign.plans(rules))
    return played(world_of(Session.start(rules, campaign, seed, number)))


def played(world: World) -> Excerpt:
    """Returns a stage as it opened, with its place, settings and rules, and the mods they need."""
    plan, rules, board = world.plan, world.rules, Board.of(world.layout)
    parts: list[StagePlan | Twist] = [plan, plan.twist] if plan.twist else [plan]
    keys = [change.key for part in parts for change in part.changes if change.key in rules.schema]
    off = list(dict.fromkeys(name for part in parts for name in part.disable))
    changed = {
        key: value
        for key in keys
        if (value := world.values.value(key)) != rules.schema[key].default
    }
    owners = {rules.schema[key].owner for key in changed} | set(off)
    mods = {piece.mod for piece in pieces_of(rules) if piece.kind.glyph in board.text}
    mods |= {mod_of(plugin) for plugin in rules.known if plugin.id in owners}
    row: dict[str, Any] = {"place": plan.place, "disable": off, "set": changed, "board": board.text}
    for plugin in rules.plugins.values():
        written = (table for reach, table in _scopes(plugin) if reach.covers(plan, world.number))
        for table, key in product(written, ("rule", "hud")):
            if table.get(key):
                row[key] = [*row.get(key, ()), *table[key]]
                mods.add(mod_of(plugin))
    return Excerpt(row=row, requires=sorted(mods - {""}))


def _scopes(plugin: Plugin) -> Iterator[tuple[Reach, dict[str, Any]]]:
    """Yields each table of a plugin's files whose rules hold on some stages only."""
    if not plugin.data:
        return
    manifest = plugin.data.manifest
    for part in manifest.get("on_stages", ()):
        yield Reach(stages=tuple(part["stages"])), part
    for twist in manifest.get("twist", ()):
        yield Reach(label=f"{plugin.id}:{twist['id'].lower()}"), twist
    for name, file in {"": manifest, **plugin.data.campaigns}.items():
        if name:
            yield Reach(label=label(plugin.id, name)), file
        for index, stage in enumerate(file.get("stage", ())):
            yield Reach(label=label(plugin.id, name, ("stage", index))), stage
