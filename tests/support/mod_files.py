"""Writes mods as folders and zips."""

import io
import json
import subprocess
import sys
import textwrap
import zipfile

import pytest
from PIL import Image

BOARD = '''board = """
########
#Ps..c.#
#.....d#
########
"""
'''
SCENARIO = (
    f'{BOARD}script = ["push right", "wait 1000", "move right"]\n'
    '[set]\n"crow.speed" = 0\n"dog.speed" = 0\n'
)
TOUGH = '[set]\n"dog.hp" = 3\n'
SHORT_RUN = ("--seed", 1, "--set", "clock.limit_ms=12000", "--set", "cat.lives=1", "--json")


def manifest(mod_id, rest="", version="1.0.0", **keys):
    lines = [f"{key} = {json.dumps(value)}" for key, value in keys.items()]
    return "\n".join([f'id = "{mod_id}"', f'version = "{version}"', *lines, textwrap.dedent(rest)])


def plugin(code):
    """The code begins on line 2."""
    return "from nyango import *\n" + textwrap.dedent(code).lstrip("\n")


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def zipped(path, files, method=zipfile.ZIP_DEFLATED):
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def add_mod(home, mod_id, rest="", code=None, files=None, **keys):
    own = {"mod.toml": manifest(mod_id, rest, **keys), **(files or {})}
    return write(home / "mods" / mod_id, own | ({"plugin.py": plugin(code)} if code else {}))


def leaving(mark):
    """Code that shows that it was imported."""
    return f"open({str(mark)!r}, 'w').close()\n"


def png(colour, size=(16, 16), mode="RGBA"):
    file = io.BytesIO()
    Image.new(mode, size, colour).save(file, "PNG")
    return file.getvalue()


def listed(nyango, *args):
    outcome = nyango("mods", "list", "--json", *args)
    assert outcome.status == 0, outcome.err
    return {record["id"]: record for record in outcome.records}


def sim(nyango, home, *args):
    return nyango("sim", write(home.parent, {"s.toml": SCENARIO}) / "s.toml", "--json", *args)


def dog_hp(outcome):
    assert outcome.status == 0, outcome.err
    return outcome.records[0]["enemies"][-1]["hp"]


def command_line(*args):
    return [sys.executable, "-m", "nyango", *map(str, args)]


def in_process_of_its_own(*args, **options):
    return subprocess.run(
        command_line(*args), capture_output=True, text=True, timeout=120, **options
    )


def link(path, target):
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        path.symlink_to(target)
    except OSError:
        pytest.skip("this account may not make links")
