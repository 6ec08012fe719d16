"""Finds the line on which a mod gives a control its key, or a kind its glyph."""

import ast
import re
from collections.abc import Iterable, Iterator

from nyango.engine.core.plugin import Control
from nyango.engine.files.errors import Origin
from nyango.engine.grid.kinds import Kind
from nyango.engine.modding.discovery.mod import Mod
from nyango.workbench.check.asset_references import code_trees, first_mention

_FIELDS = {"key": "keys", "button": "buttons", "glyph": "glyph"}


def written_at(mod: Mod, declared: Control | Kind, what: str, value: str) -> Origin:
    """Returns where a declaration gets this `key`, `button` or `glyph`."""
    places = (*_in_manifest(mod, declared, _FIELDS[what], value), *_in_code(mod, declared, value))
    return places[0] if places else first_mention(mod, declared.id)


def _in_manifest(mod: Mod, declared: Control | Kind, field: str, value: str) -> Iterator[Origin]:
    assert mod.document
    quoted = re.compile(f"[\"']{re.escape(value)}[\"']", re.IGNORECASE)
    for table in ("control",) if isinstance(declared, Control) else ("enemy", "item", "tile"):
        for index, row in enumerate(getattr(mod.manifest, table)):
            if row.id == declared.id:
                origin = mod.document.origin(table, index, field)
                # A list may go on over several lines.
                lines = enumerate(mod.document.text.split("\n")[origin.line - 1 :], origin.line)
                found = (number for number, line in lines if quoted.search(line))
                yield origin._replace(line=next(found, origin.line))


def _in_code(mod: Mod, declared: Control | Kind, value: str) -> Iterator[Origin]:
    classes = {each.__name__ for each in type(declared).__mro__}
    for path, tree in code_trees(mod):
        for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
            ids = [*call.args[:1], *(each.value for each in call.keywords if each.arg == "id")]
            if ast.unparse(call.func).rpartition(".")[2] in classes and _holds(ids, declared.id):
                given = (node for node in ast.walk(call) if _holds([node], value))
                yield Origin(path, getattr(next(given, call), "lineno", call.lineno))


def _holds(nodes: Iterable[ast.AST], text: str) -> bool:
    return any(isinstance(node, ast.Constant) and node.value == text for node in nodes)
