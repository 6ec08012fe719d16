"""Writes a working mod from a template."""

import shutil
from pathlib import Path

from nyango.engine.files.errors import BadInput, Origin
from nyango.engine.files.messages import tr
from nyango.engine.modding.built_in import reserved_ids
from nyango.engine.modding.discovery.mod import Mod
from nyango.engine.modding.manifest.models import checked_id

TEMPLATES = Path(__file__).parent / "templates"
SCHEMAS = Path(__file__).parents[1] / "schemas"
TEMPLATE_ID, TEMPLATE_NAME = "my_mod", "My mod"


def new_mod(written_id: str, template: str, folder: Path) -> Path:
    """Writes `folder/ID`, which must not hold anything yet."""
    try:
        mod_id = checked_id(written_id)
    except ValueError as error:
        raise BadInput(tr("the mod {problem}", problem=error)) from None
    if mod_id in reserved_ids():
        raise BadInput(tr("the id {mod} is the game's own; give the mod another", mod=repr(mod_id)))
    target = folder / mod_id
    if target.exists() and (not target.is_dir() or any(target.iterdir())):
        raise BadInput(tr("exists already; choose another id or --dir"), Origin(target))
    title = mod_id.replace("_", " ").replace("-", " ").capitalize()
    for name, source in Mod(id=template, location=TEMPLATES / template).files.items():
        content = source.read_bytes()
        if source.suffix != ".png":
            content = content.replace(TEMPLATE_ID.encode(), mod_id.encode())
            content = content.replace(TEMPLATE_NAME.encode(), title.encode())
        copy = target / name.replace(TEMPLATE_ID, mod_id)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(content)
    # Hidden, so that neither `pack` nor `install` takes them along.
    shutil.copytree(SCHEMAS, target / ".schemas", copy_function=shutil.copyfile)
    return target
