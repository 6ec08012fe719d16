"""Turns a new stage, or a mod that exists, into a project."""

import tomlkit

from nyango.engine.files.errors import BadInput
from nyango.engine.modding.discovery.mod import Mod
from nyango.engine.modding.manifest.models import StageRow
from nyango.engine.view.drawables import words
from nyango.workbench.editor import starts
from nyango.workbench.editor.context import Context
from nyango.workbench.editor.excerpt import Excerpt
from nyango.workbench.editor.project import Project, free_id, known_part
from nyango.workbench.editor.toml_edits import stage_text


def has_stages(mod: Mod) -> bool:
    return bool(mod.manifest.stage) or any(name.startswith("campaigns/") for name in mod.names)


def is_editable(mod: Mod) -> bool:
    """Returns whether a mod is a folder of the player's, and not a zip or one of the game's own."""
    return not mod.shipped and not mod.unpack


def begun(context: Context, stage: Excerpt) -> Project:
    shared = f"{tomlkit.dumps(stage.shared)}\n" if stage.shared else ""
    return _new(context, stage.requires, shared + stage_text(stage.row))


def opened(context: Context, mod: Mod) -> Project:
    """Opens a mod or, if it cannot be changed where it is, a new one with a copy of its stages."""
    if not mod.document:
        raise BadInput(str(mod.problem))
    blank = stage_text(starts.blank().row)
    if is_editable(mod):
        return Project.open(mod, blank)
    rows = mod.document.data.get("stage", ())
    added = "\n".join(stage_text(known_part(row, StageRow)) for row in rows)
    campaign = next((document.text for document in mod.campaigns.values()), added or blank)
    optional = [each.id for each in mod.optional if each.id in context.launcher.catalogue.mods]
    return _new(context, [mod.id, *optional], campaign)


def _new(context: Context, requires: list[str], campaign: str) -> Project:
    launcher = context.launcher
    mod_id, number = free_id(launcher.mods_folder, launcher.catalogue.mods)
    name = context.ui.say(words("editor.new_name")) + f" {number}" * (number > 1)
    return Project.new(mod_id, launcher.mods_folder / mod_id, name, requires, campaign)
