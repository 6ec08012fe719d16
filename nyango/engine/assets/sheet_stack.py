"""Makes one sheet of the pictures and descriptions that a stack of packs has for it."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import attrs

from nyango.engine.assets.sheets import (
    ClipRow,
    Sheet,
    SheetFile,
    Size,
    cut,
    read_image,
    scale_of,
    size_of,
    standing,
)
from nyango.engine.files.documents import Document
from nyango.engine.files.errors import BadInput, Origin
from nyango.engine.files.messages import tr

if TYPE_CHECKING:
    from nyango.engine.assets.aseprite import Export

SHEET_SUFFIXES = (".png", ".toml", ".json")


class SheetFiles(NamedTuple):
    """One pack's files for a sheet, in the order of `SHEET_SUFFIXES`."""

    picture: Path | None
    layout: Path | None
    export: Path | None


def read_sheet(stack: Sequence[SheetFiles]) -> Sheet:
    """Cuts up the topmost picture as the topmost description says, so a theme need not repeat it.

    The first of the sheet's `sources` is that picture. The stack must hold one.
    """
    picture, stack = _pictures(stack)[-1], _without_other_cuts(stack)
    for depth, files in reversed(list(enumerate(stack))):
        beneath = stack[:depth]
        layout = _layout(files)
        export = None if layout and layout.clips else _export(files)
        if export and (layout or not _adds_nothing(export, picture, beneath)):
            sheet = _exported(picture, export, layout, _original(beneath))
            return sheet._replace(sources=tuple(filter(None, (picture, files.layout, export.path))))
        if layout and files.layout:
            sheet = cut(read_image(picture, _size_meant(stack, depth, layout)), layout, picture)
            return sheet._replace(sources=(picture, files.layout))
    return cut(read_image(picture), None, picture)


def _without_other_cuts(stack: Sequence[SheetFiles]) -> Sequence[SheetFiles]:
    """Leaves out the packs that cut the sheet anew, if the topmost picture is for an earlier cut.

    So two themes that were each drawn for the game's sheet can be on together.
    """
    *lower, top = (depth for depth, files in enumerate(stack) if files.picture)
    cuts = [depth for depth in lower if stack[depth].layout or stack[depth].export]
    if len(cuts) < 2:
        return stack
    size = size_of(_pictures(stack)[-1])
    sizes = (_readable_size(picture) for picture in _pictures([stack[depth] for depth in cuts]))
    scales = [scale_of(size, each) if each else 0 for each in sizes]
    nearest = min(filter(None, scales), default=0)
    best = max(number for number, scale in enumerate(scales) if scale == nearest)
    return [*stack[: [*cuts, top][best + 1]], *stack[top:]]


def _size_meant(stack: Sequence[SheetFiles], depth: int, layout: SheetFile) -> Size | None:
    """Returns the size of the picture that a layout was written for, if the topmost replaces it."""
    picture = _pictures(stack)[-1]
    if _pictures(stack[depth + 1 :]) and (described := _pictures(stack[: depth + 1])):
        size, meant = size_of(picture), _readable_size(described[-1])
        if meant and not scale_of(size, meant):
            message = tr(
                "is {size}, and replaces a sheet of {wanted}; draw it at that size or a whole "
                "multiple of it, or describe it in {stem}.toml",
                size="x".join(map(str, size)),
                wanted="x".join(map(str, meant)),
                stem=picture.stem,
            )
            raise BadInput(message, Origin(picture))
        return meant
    # An enlarged picture may come with an unchanged copy of the original's layout.
    for files in stack[:depth]:
        if files.picture and (meant := _readable_size(files.picture)):
            with suppress(BadInput):
                if scale_of(size_of(picture), meant) > 1 and _layout(files) == layout:
                    return meant
    return None


def _exported(
    picture: Path, export: "Export", layout: SheetFile | None, original: Sheet | None
) -> Sheet:
    """Cuts up an export, sized and placed by its own layout or else by the sheet it replaces."""
    if layout and not scale_of(export.frame, layout.frame):
        message = tr(
            "has frames of {size}; give that as the frame in {stem}.toml",
            size="x".join(map(str, export.frame)),
            stem=picture.stem,
        )
        raise BadInput(message, Origin(export.path))
    if not layout:
        inherits = original and scale_of(export.frame, original.layout.frame)
        layout = original.layout if original and inherits else standing(export.frame)
    # Aseprite cannot say that a wall's frames are chosen by its neighbours.
    picks = {name: clip.pick for name, clip in original.layout.clips.items()} if original else {}
    clips: dict[str, ClipRow] = {
        name: attrs.evolve(clip, pick=picks.get(name, "time"))
        for name, clip in export.clips.items()
    }
    return Sheet(export.column(picture, layout.frame), attrs.evolve(layout, clips=clips))


def _adds_nothing(export: "Export", picture: Path, beneath: Sequence[SheetFiles]) -> bool:
    """Returns whether an export is only the original's picture redrawn, with no tags to cut it."""
    if export.tags or not (original := _original(beneath)):
        return False
    has_less = len(export.frames) == 1 or len(original.layout.clips) > 1
    return has_less and bool(scale_of(size_of(picture), size_of(original.sources[0])))


def _original(beneath: Sequence[SheetFiles]) -> Sheet | None:
    """Returns the sheet as the pack that brought it drew it."""
    first = next((depth for depth, files in enumerate(beneath) if files.picture), None)
    with suppress(BadInput):
        return None if first is None else read_sheet(beneath[: first + 1])
    return None


def _layout(files: SheetFiles) -> SheetFile | None:
    return Document.read(files.layout).as_model(SheetFile) if files.layout else None


def _export(files: SheetFiles) -> "Export | None":
    if not files.export:
        return None
    from nyango.engine.assets.aseprite import read_export  # The game's own sheets never need it.

    return read_export(files.export)


def _pictures(stack: Sequence[SheetFiles]) -> list[Path]:
    return [files.picture for files in stack if files.picture]


def _readable_size(picture: Path) -> Size | None:
    """Returns a replaced picture's size. A fault in it is not its replacement's."""
    with suppress(BadInput):
        return size_of(picture)
    return None
