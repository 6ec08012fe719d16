"""Reads and validates a mod's manifest."""

from collections.abc import Callable
from typing import TypeVar

from nyango.engine.files.documents import Document
from nyango.engine.files.errors import BadInput
from nyango.engine.files.messages import tr
from nyango.engine.modding.built_in import reserved_ids
from nyango.engine.modding.discovery.mod import ENTRY, Mod
from nyango.engine.modding.manifest.mod_file import Manifest
from nyango.engine.modding.manifest.models import checked_id
from nyango.engine.modding.manifest.versions import Requirement, parse_version

T = TypeVar("T")


def read_manifest(mod: Mod, read: Callable[[], Document]) -> Mod:
    """Fills in a mod from its manifest, or sets its `problem`, and returns it.

    Even an invalid manifest gives its id and version, if it can.
    """
    try:
        mod.document = document = read()
        if isinstance(written := document.data.get("id"), str):
            mod.id = _parsed(checked_id, written, document, "id")
        version = document.data.get("version")
        mod.manifest = Manifest(id=mod.id, version=version if isinstance(version, str) else "")
        mod.manifest = document.as_model(Manifest)
        _parsed(parse_version, mod.version, document, "version")
        _check_migrations(mod, document)
        if mod.id in reserved_ids():
            message = tr("the id {mod} is the game's own; give the mod another", mod=repr(mod.id))
            raise BadInput(message, document.origin("id"))
        for key in ("requires", "optional", "conflicts"):
            names = getattr(mod.manifest, key)
            setattr(mod, key, [_parsed(Requirement.parse, name, document, key) for name in names])
        mod.migrations = sorted(mod.manifest.migration, key=lambda row: parse_version(row.version))
    except BadInput as error:
        mod.problem, mod.migrations = str(error), []
    return mod


def _check_migrations(mod: Mod, document: Document) -> None:
    for index, row in enumerate(mod.manifest.migration):
        origin = document.origin("migration", index, "version")
        try:
            is_due = parse_version(row.version) <= parse_version(mod.version)
        except ValueError as error:
            raise BadInput(tr("the migration {problem}", problem=error), origin) from None
        if not is_due:
            message = tr(
                "this migration is for {version}; raise the mod's version to that",
                version=row.version,
            )
            raise BadInput(message, origin)
        if row.function and mod.kind == "data":
            message = tr(
                "a migration's function needs a {entry}; add one that defines it", entry=ENTRY
            )
            raise BadInput(message, document.origin("migration", index, "function"))


def _parsed(parse: Callable[[str], T], written: str, document: Document, key: str) -> T:
    try:
        return parse(written)
    except ValueError as error:
        # What is wrong with a requirement is a sentence already.
        message = tr("the mod {problem}", problem=error) if key in ("id", "version") else str(error)
        raise BadInput(message, document.origin(key)) from None
