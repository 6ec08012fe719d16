"""Checks a mod's use of other mods, and of storage."""

import ast
from collections.abc import Collection, Iterator

from nyango.engine.core.faults import defined_at
from nyango.engine.core.plugin import MOD_PACKAGE, mod_part
from nyango.engine.core.rules import Rules
from nyango.engine.files.errors import Origin
from nyango.engine.files.messages import tr
from nyango.engine.modding.discovery.mod import Mod
from nyango.workbench.check.asset_references import code_trees
from nyango.workbench.check.findings import Findings, did_you_mean


def check_imports(mod: Mod, findings: Findings) -> None:
    """Warns of an import from a mod that is not required, which works only by luck of order."""
    required = {mod.id, *(each.id for each in mod.requires)}
    for path, tree in code_trees(mod):
        for line, other in _imported_mods(tree):
            if other not in required:
                message = tr(
                    "it imports {mod}, which may be off; name that under `requires`, "
                    "or use `rules.exports`",
                    mod=other,
                )
                findings.warn(message, Origin(path, line))


def check_optional_names(mod: Mod, installed: Collection[str], findings: Findings) -> None:
    """Warns of an optional mod that is not installed, and whose id is close to one that is."""
    assert mod.document
    for name in (each.id for each in mod.optional if each.id not in installed):
        if advice := did_you_mean(name, set(installed) - {mod.id}, cutoff=0.85):
            message = tr("no mod {mod} is installed{advice}", mod=repr(name), advice=advice)
            findings.warn(message, mod.document.origin("optional"))


def check_optional_hooks(mod: Mod, rules: Rules, findings: Findings) -> None:
    """Warns of each hook that nothing declares, as the optional mods that might are off."""
    off = ",".join(each.id for each in mod.optional if each.id not in rules.plugins)
    for name, hook in rules.heard.items():
        for listener in hook.get_hookimpls() if off and not hook.spec else ():
            if mod_part(listener.plugin_name.partition(":")[0]) == mod.id:
                message = tr(
                    "the hook {name} cannot be checked without its mod; add --enable {mods}",
                    name=name,
                    mods=off,
                )
                findings.warn(message, defined_at(listener.function))


def check_stored_copies(mod: Mod, findings: Findings) -> None:
    """Reports `run.stored(Class).field = ...`, which changes a copy that is thrown away."""
    for path, tree in code_trees(mod):
        for node in ast.walk(tree):
            match node:
                case ast.Attribute(ast.Call(ast.Attribute(_, "stored")), _, ast.Store()):
                    message = tr("`stored` gives a copy; change `storage` in the hook on_store")
                    findings.problem(message, Origin(path, node.lineno))


def _imported_mods(tree: ast.AST) -> Iterator[tuple[int, str]]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            for package, *rest in (f"{prefix}{alias.name}".split(".") for alias in node.names):
                if package == MOD_PACKAGE and rest:
                    yield node.lineno, rest[0]
