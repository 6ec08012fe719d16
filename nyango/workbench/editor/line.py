"""A stage as one line of text: TOML, deflated, in URL-safe Base64. It holds data alone."""

import base64
import re
import zlib
from pathlib import Path

import attrs
import tomlkit

from nyango.engine.files.documents import Document
from nyango.engine.files.errors import BadInput
from nyango.engine.files.messages import tr
from nyango.engine.modding.manifest.models import ID
from nyango.engine.replay.inputs import Inputs
from nyango.workbench.editor.excerpt import SHARED_KEYS, Excerpt

VERSION = 1
LONGEST_LINE = 16_000
MOST_BYTES = 64_000
MOST_REQUIRED = 64
LONGEST_NAME, LONGEST_NOTE = 40, 120
_LINE = re.compile(r"nyango:([0-9]{1,4}):([\w-]*)", re.ASCII)


@attrs.frozen
class Shared:
    """What a line carries."""

    stage: Excerpt
    best: Inputs | None = None
    """The input of the author's best clear."""


def write_line(shared: Shared) -> str:
    """Returns the line. A clear that would make it too long is left out."""
    raw = tomlkit.dumps(attrs.asdict(shared, filter=lambda _, value: value is not None)).encode()
    packed = base64.urlsafe_b64encode(zlib.compress(raw, 9)).decode().rstrip("=")
    line = f"nyango:{VERSION}:{packed}"
    if len(line) <= LONGEST_LINE and len(raw) <= MOST_BYTES:
        return line
    if shared.best:
        return write_line(Shared(shared.stage))
    raise BadInput(tr("this stage is too large for a line; share the mod as a zip"))


def read_line(text: str) -> Shared:
    """Finds a line in pasted text, even one that a mail has wrapped. Raises BadInput."""
    found = _LINE.search("".join(text[: 2 * LONGEST_LINE].split()))
    if not found:
        raise BadInput(tr("there is no stage in the clipboard; copy a line that starts nyango:"))
    if int(found[1]) != VERSION:
        raise BadInput(tr("this line is from a newer Nyango; update the game to play it"))
    shared = Document.decode(_inflated(found[2]), Path("nyango")).as_model(Shared)
    stage, board = shared.stage, shared.stage.row.get("board")
    # With no board the generator would run, for as long as the line's settings like.
    is_drawn = isinstance(board, str) and bool(board.strip())
    if not (is_drawn and ID.fullmatch(stage.campaign) and len(stage.requires) <= MOST_REQUIRED):
        raise _damaged()
    name, note = (
        "".join(filter(str.isprintable, str(stage.row.get(key, ""))))[:most]
        for key, most in (("name", LONGEST_NAME), ("note", LONGEST_NOTE))
    )
    stage = attrs.evolve(stage, shared={k: v for k, v in stage.shared.items() if k in SHARED_KEYS})
    return Shared(stage.with_row(name=name, note=note), shared.best)


def _inflated(packed: str) -> bytes:
    # Words that follow the line are joined to it, and the stream's own end cuts them off.
    packed, stream = packed[:LONGEST_LINE], zlib.decompressobj()
    try:
        padded = packed + "A" * (-len(packed) % 4)
        raw = stream.decompress(base64.urlsafe_b64decode(padded), MOST_BYTES + 1)
    except (ValueError, zlib.error):
        raise _damaged() from None
    if not stream.eof or len(raw) > MOST_BYTES:
        raise _damaged()
    return raw


def _damaged() -> BadInput:
    return BadInput(tr("this line is cut short, damaged or too large; copy all of it again"))
