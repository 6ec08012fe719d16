"""Input far past each limit is refused by a process whose memory and CPU time are capped."""

import struct
import subprocess
import sys
import zlib

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces both caps")

CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_DATA, (400 << 20, 400 << 20))
resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
from nyango.cli import main
sys.exit(main(sys.argv[1:]))
"""
HUGE = 2 << 30
MOD = {"big/mod.toml": 'id = "big"\nversion = "1"\n'}
CHECK = "mods check big --runs 1 --stage 1"


def chunk(content):
    return struct.pack(">I", len(content) - 4) + content + struct.pack(">I", zlib.crc32(content))


VAST_PICTURE = (
    b"\x89PNG\r\n\x1a\n"
    + chunk(b"IHDR" + struct.pack(">IIBBBBB", 60_000, 60_000, 8, 6, 0, 0, 0))
    + chunk(b"IDAT" + zlib.compress(bytes(1 << 20)))
)
CASES = {
    "scenario": ({"s.toml": HUGE}, "sim s.toml", "larger than 1 MB"),
    "script": ({"s.toml": f'board = "P."\nscript = ["wait {10**12}"]'}, "sim s.toml", "s.toml:2"),
    "board": ({"s.toml": f'board = "P{"." * 900_000}"'}, "sim s.toml", "at most 128"),
    "replay": ({"r.replay": HUGE}, "replay r.replay --verify", "r.replay: is damaged"),
    "zip": ({"big.zip": HUGE}, "mods install big.zip", "over 200 MB"),
    "manifest": ({"big/mod.toml": HUGE}, "mods install big", "larger than 1 MB"),
    "text": (MOD | {"big/text/en.toml": HUGE}, CHECK, "larger than 1 MB"),
    "campaign": (MOD | {"big/campaigns/big.toml": HUGE}, CHECK, "larger than 1 MB"),
    "picture": (MOD | {"big/sprites/cat.png": VAST_PICTURE}, CHECK, "cat.png"),
    "sound": (MOD | {"big/sounds/meow.wav": HUGE}, CHECK, "64 MB"),
}


@pytest.mark.parametrize("name", CASES)
def test_it_is_refused_with_a_message(name, tmp_path, monkeypatch):
    files, command, says = CASES[name]
    for inner, content in files.items():
        (path := tmp_path / inner).parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb") as file:
            if isinstance(content, int):
                file.truncate(content)  # It is sparse, and takes up no room.
            else:
                file.write(content.encode() if isinstance(content, str) else content)
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")  # Each thread would reserve memory.
    done = subprocess.run(
        [sys.executable, "-c", CAPPED, *command.split()],
        cwd=tmp_path,
        capture_output=True,
        encoding="utf-8",
    )
    said = done.stdout + done.stderr
    assert done.returncode in (1, 2) and says in said and "Traceback" not in said, said[-2000:]
