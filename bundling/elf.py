"""Empties the debugging information of a Linux program, on any system.

It is a sixth of a packed bundle, and `strip` reads only the programs of its own processor.
"""

import struct
from pathlib import Path

_HEADER = struct.Struct("<40xQ10xHHH")
"""Where the table of sections is, a row's size, how many there are, and which has their names."""
_SECTION = struct.Struct("<IIQ8xQQ")
"""Its name, type, flags, place and size."""
_FOR_DEBUGGERS = b".debug_", b".rela.debug_", b".symtab", b".strtab"
_LOADED = 2
_NO_CONTENT = 8


def blank_debug_sections(file: Path) -> None:
    """Fills them with zeros, which pack to nothing. All else stays where it is."""
    data = bytearray(file.read_bytes())
    if not data.startswith(b"\x7fELF\x02\x01"):  # 64 bits, little-endian
        return
    table, row_size, count, names_row = _HEADER.unpack_from(data)
    names = _SECTION.unpack_from(data, table + names_row * row_size)[3]
    for row in range(table, table + count * row_size, row_size):
        name, _, flags, start, size = _SECTION.unpack_from(data, row)
        if data.startswith(_FOR_DEBUGGERS, names + name) and start != names and not flags & _LOADED:
            data[start : start + size] = bytes(size)
            struct.pack_into("<I", data, row + 4, _NO_CONTENT)
    file.write_bytes(data)
