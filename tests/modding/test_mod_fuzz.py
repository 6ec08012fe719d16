"""Whatever a file holds, it is read or refused with a message. The damage is seeded."""

import random
import re
from contextlib import suppress

import pytest
from mod_files import BOARD, SCENARIO, TOUGH, manifest, png, write, zipped

from nyango.engine.assets.library import Library
from nyango.engine.core.plugin import Pack
from nyango.engine.files.documents import Document
from nyango.engine.files.errors import BadInput
from nyango.engine.modding.discovery.scanning import mods_at
from nyango.engine.modding.loading.catalogue import Catalogue
from nyango.testing import Scenario

MANIFEST = manifest(
    "odd",
    f"""{TOUGH}
[multiply]
crow.speed = 1.5
[[setting]]
id = "size"
default = 2
most = 9
[[counter]]
id = "bells"
[[enemy]]
id = "crab"
glyph = "q"
behaviour = "roam"
tags = ["digger"]
[[item]]
id = "bell"
points = 5
[[status]]
id = "quick"
speed = 2.0
[[control]]
id = "ring"
keys = ["B"]
[[hud]]
amount = "bells * 2 + odd.size"
[[rule]]
when = "timer"
ms = 200
if.check = "score + 1 >= bells * 2"
then = {{ points = "stage * 10", give = "quick" }}
times = 2
[[on_stages]]
stages = [1, 2]
add."cat.lives" = 1
[[twist]]
id = "calm"
note = "Calm"
disable = ["crow"]
[[stage]]
after = 1
{BOARD}""",
    requires=["dog>=0.1,<9"],
    optional=["other~=1.2"],
)
SHEET = "frame = [8, 8]\norigin = [0, 0]\n[clips]\nidle = { row = 1, frames = 2, ms = 50 }\n"
VALUES = [
    *("0", "-1", "0.5", "1e308", "nan", "-inf", "9" * 30, "true", "1979-05-27", "[]", "[[]]"),
    *("[0]", '[""]', "{}", "{ a = 1 }", '""', '" "', '"\\u0000"', '"ねこ"', '"a.b"', '"1 +"'),
    *('"dog"', '"class"', '"_"', '"* *"', '"9e999"', '"²"', '["odd"]', '["dog===x"]', '["a==1.*"]'),
]
LETTERS = [*"[]{}=.,#\"'\\\n\r\t\0 -_*+<>09az\u3000“”\ufeff\u2028ね²", '"""', "[[", "]]"]
TOKEN = re.compile(r'"[^"\n]*"|\[[^\n=]*\]$|\b\d[\d.]*', re.MULTILINE)


def mistyped(text, chance):
    for _ in range(chance.choice([1, 1, 2])):
        lines, at, how = text.split("\n"), chance.randrange(len(text)), chance.random()
        if how < 0.6:
            start, end = chance.choice([found.span() for found in TOKEN.finditer(text)])
            text = text[:start] + chance.choice(VALUES) + text[end:]
        elif how < 0.85:
            text = text[:at] + chance.choice(LETTERS) + text[at + chance.randrange(3) :]
        else:
            lines.insert(chance.randrange(len(lines)), lines.pop(chance.randrange(len(lines))))
            text = "\n".join(lines)
    return text


def damaged(raw, chance):
    raw = bytearray(raw)
    for _ in range(chance.randint(1, 4)):
        raw[chance.randrange(len(raw))] = chance.choice([0, 1, 0xFF, chance.randrange(256)])
    return bytes(raw)


def load_manifest(folder, chance):
    write(folder, {"mod.toml": mistyped(MANIFEST, chance) if chance else MANIFEST})
    (mod,) = mods_at(folder)
    catalogue = Catalogue()
    catalogue.mods = {mod.id: mod}
    catalogue.rules({mod.id: True}).values(1)


def play_scenario(folder, chance):
    text = f"seed = 2\nstage = 1\n{SCENARIO}[expect]\nscore = 10\ncat = [2, 1]\n"
    played = Scenario(Document(mistyped(text, chance) if chance else text, "scenario"))
    played.play(*played.script)
    played.report()


def unpack_zip(folder, chance):
    path = zipped(folder / "odd.zip", {"ねこ/mod.toml": manifest("odd"), "ねこ/a/b": "b" * 99})
    path.write_bytes(damaged(path.read_bytes(), chance) if chance else path.read_bytes())
    for mod in mods_at(path):
        if mod.problem:
            raise BadInput(mod.problem)
        assert all(file.is_relative_to(mod.folder) for file in mod.files.values())


def cut_sheet(folder, chance):
    picture, layout = png("red"), SHEET
    if chance and chance.random() < 0.5:
        picture = damaged(picture, chance)
    elif chance:
        layout = mistyped(layout, chance)
    library = Library([Pack(write(folder, {"sprites/a.png": picture, "sprites/a.toml": layout}))])
    if (sheet := library.sheet("a")) is None:
        raise BadInput(library.problems[0])
    assert sheet.corners(sheet.clip("idle"))


@pytest.mark.parametrize("read", [load_manifest, play_scenario, unpack_zip, cut_sheet])
def test_a_damaged_file_is_read_or_refused(tmp_path, read, seeds=range(200)):
    read(tmp_path / "sound", None)
    accepted = 0
    for seed in seeds:
        with suppress(BadInput):
            read(tmp_path / str(seed), random.Random(seed))
            accepted += 1
    assert 0 < accepted < len(seeds)
