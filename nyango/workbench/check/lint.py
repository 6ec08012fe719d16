"""Finds what loads without complaint, and then does nothing or takes another's place."""

import ast
import re
from collections.abc import Iterable, Mapping

from nyango.engine.assets.text import PLACEHOLDER
from nyango.engine.core.mode import Mode
from nyango.engine.core.plugin import Control, Plugin, mod_part
from nyango.engine.core.rules import Rules
from nyango.engine.files.errors import Origin, unknown
from nyango.engine.files.messages import recognised, tr
from nyango.engine.grid.kinds import Kind
from nyango.engine.modding.discovery.mod import Mod
from nyango.engine.shell.input.bindings import BACK, CONFIRM, DIRECTION_CONTROLS, TOOL_CONTROLS
from nyango.engine.shell.input.names import BUTTONS, key_names
from nyango.workbench.check.asset_references import AssetRef, code_trees
from nyango.workbench.check.declared import written_at
from nyango.workbench.check.findings import Findings, did_you_mean
from nyango.workbench.overrides import asset_entries


def check_collisions(
    mod: Mod, own: list[Plugin], rules: Rules, mods: Mapping[str, Mod], findings: Findings
) -> None:
    controls = [*DIRECTION_CONTROLS, *TOOL_CONTROLS, *rules.table(Control).values()]
    owners = {each: mods.get(mod_part(p.id)) for p in rules.known for each in p.declarations}
    for mine in (each for plugin in own for each in plugin.declarations):
        taken: list[tuple[str, str, Control | Kind]]
        if isinstance(mine, Kind) and mine.glyph:
            kinds = (kind for kind in rules.table(Kind).values() if kind.id != mine.id)
            taken = [("glyph", kind.glyph, kind) for kind in kinds if kind.glyph == mine.glyph]
        elif isinstance(mine, Control):
            rivals = [c for c in controls if c.id != mine.id and _share_a_mode(c, mine, rules)]
            taken = [("key", k, c) for c in rivals for k in c.keys if k in mine.keys]
            taken += [("button", b, c) for c in rivals for b in c.buttons if b in mine.buttons]
        else:
            continue
        for what, name, other in taken:
            owner = owners.get(other)
            message = tr(
                "{mine} and {other} both have the {what} {name}; choose another",
                mine=mine.id,
                other=f"{other.id} ({written_at(owner, other, what, name)})" if owner else other.id,
                what=recognised(what),
                name=repr(name),
            )
            findings.warn(message, written_at(mod, mine, what, name))


def check_bindings(mod: Mod, own: list[Plugin], findings: Findings) -> None:
    known = {"key": key_names(), "button": set(BUTTONS)}
    for control in (each for p in own for each in p.declarations if isinstance(each, Control)):
        for what, names in (("key", control.keys), ("button", control.buttons)):
            for name in (name for name in names if name not in known[what]):
                remedy = did_you_mean(name.upper() if what == "key" else name, known[what], 0.6)
                message = tr(
                    "{control} has the unknown {what} {name}; name another{hint}",
                    control=control.id,
                    what=recognised(what),
                    name=repr(name),
                    hint=remedy,
                )
                findings.problem(message, written_at(mod, control, what, name))


def check_tags(refs: Iterable[AssetRef], rules: Rules, findings: Findings) -> None:
    known = {"enemy", *(tag for each in rules.declared for tag in getattr(each, "tags", ()))}
    for ref in sorted(ref for ref in refs if ref.kind == "tag" and ref.name not in known):
        remedy = tr(
            "give it to something, or fix the name{hint}", hint=did_you_mean(ref.name, known)
        )
        findings.warn(
            tr("nothing has the tag {name}; {remedy}", name=repr(ref.name), remedy=remedy),
            ref.origin,
        )


def check_placeholders(
    refs: Iterable[AssetRef], own: list[Plugin], rules: Rules, findings: Findings
) -> None:
    """Reports placeholders that nothing fills, which the player would see with their braces."""
    controls = (*DIRECTION_CONTROLS, *TOOL_CONTROLS, *rules.table(Control).values())
    anywhere = {"move", CONFIRM, BACK, *(control.id for control in controls)}
    settings = {*rules.schema, *(key[:-2] + "s" for key in rules.schema if key.endswith("_ms"))}
    helps = [f"{plugin.id}.help" for plugin in own] + [f"mode_help.{m}" for m in rules.table(Mode)]
    uses = [(key, settings) for key in helps]
    uses += [(ref.name, set(ref.placeholders)) for ref in refs if ref.placeholders is not None]
    for entry in (entry for entry in asset_entries(own[0]) if entry.key.startswith("text/")):
        for given in (given for key, given in uses if key == entry.key.split("/", 2)[2]):
            for name in sorted(set(PLACEHOLDER.findall(entry.value)) - given - anywhere):
                message = tr(
                    "the line has an {unknown}", unknown=unknown("placeholder", name, given)
                )
                if not given:
                    message = tr(
                        "nothing fills {{{name}}} where this line is used; write it out", name=name
                    )
                findings.problem(message, entry.origin)


def check_comparisons(mod: Mod, rules: Rules, findings: Findings) -> None:
    """Warns of code such as `item == "milk"`, which is never true, as a kind is not its id."""
    kinds = rules.table(Kind)
    for path, tree in code_trees(mod):
        controls = {"ACTION", *re.findall(r"^(\w+) = Control\(", ast.unparse(tree), re.MULTILINE)}
        for node in ast.walk(tree):
            match node:
                case ast.Compare(
                    ast.Name("control"), [ast.Eq() | ast.NotEq()], [ast.Name(name)]
                ) if name in controls:
                    message = tr("`control` is an id; compare it with {name}.id", name=name)
                    findings.warn(message, Origin(path, node.lineno))
                case ast.Compare(
                    ast.Name("item" | "tile" | "kind") | ast.Attribute(_, "kind") as left,
                    [ast.Eq() | ast.NotEq()],
                    [ast.Constant(str(name))],
                ) if name in kinds:
                    message = tr(
                        "a kind never equals its id; compare {left}.id", left=ast.unparse(left)
                    )
                    findings.warn(message, Origin(path, node.lineno))


def _share_a_mode(one: Control, other: Control, rules: Rules) -> bool:
    """Returns whether any mode listens to both controls."""
    modes = rules.table(Mode).values()
    return one in (*DIRECTION_CONTROLS, *TOOL_CONTROLS) or any(
        {one, other} <= set(mode.controls(rules)) for mode in modes
    )
