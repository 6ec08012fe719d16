"""Writes zips whose names are in a system's own encoding."""

from mod_files import zipped


def zipped_as(path, files, encoding):
    """As the tools that do not say in which encoding their names are."""
    raw = {name: name.encode(encoding) for name in files}
    stand_ins = {name: f"{n}".ljust(len(raw[name]), "@") for n, name in enumerate(files)}
    content = zipped(path, {stand_ins[name]: files[name] for name in files}).read_bytes()
    for name in files:
        content = content.replace(stand_ins[name].encode(), raw[name])
    path.write_bytes(content)
    return path
