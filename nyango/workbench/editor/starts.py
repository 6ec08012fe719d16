"""What a new stage can start from."""

from nyango.engine.core.rules import Rules
from nyango.engine.grid.campaign import Campaign
from nyango.engine.grid.world import World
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
    """Returns a stage as it opened, with its place, its settings and the mods that those need."""
    plan, rules, board = world.plan, world.rules, Board.of(world.layout)
    keys = [change.key for change in plan.changes if change.key in rules.schema]
    changed = {
        key: value
        for key in keys
        if (value := world.values.value(key)) != rules.schema[key].default
    }
    owners = {rules.schema[key].owner for key in changed} | set(plan.disable)
    mods = {piece.mod for piece in pieces_of(rules) if piece.kind.glyph in board.text}
    mods |= {mod_of(plugin) for plugin in rules.known if plugin.id in owners}
    row = {"place": plan.place, "disable": list(plan.disable), "set": changed, "board": board.text}
    return Excerpt(row=row, requires=sorted(mods - {""}))
