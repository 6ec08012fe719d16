"""Writes mods for the tools to work on."""

import io
import textwrap

from PIL import Image


def write_mod(parent, mod_id="trial", manifest="", code=None, files=None):
    """The manifest's own text begins on line 3, and the code on line 2."""
    own = {"mod.toml": f'id = "{mod_id}"\nversion = "1.0.0"\n{trimmed(manifest)}', **(files or {})}
    if code:
        own["plugin.py"] = f"from nyango import *\n{trimmed(code)}"
    for name, content in own.items():
        path = parent / mod_id / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else trimmed(content).encode())
    return parent / mod_id


def trimmed(text):
    return textwrap.dedent(text).lstrip("\n")


def png(width=16, height=16):
    file = io.BytesIO()
    Image.new("RGBA", (width, height), "red").save(file, "PNG")
    return file.getvalue()


def says(outcome, *parts):
    """Whether one line of the output holds all the parts."""
    lines = (outcome.out + outcome.err).replace("\\", "/").splitlines()
    return any(all(part in line for part in parts) for line in lines)
