"""Starts the game in a bundle. The launchers in `bundling/native` call `main`.

It is no part of `nyango`, as it has to work when that cannot be imported.

With no console, a failure would pass unseen. A second process, `watch`, then waits to hear of
one. So even a crash inside a graphics driver gets a message box and a log.
"""

import faulthandler
import io
import os
import subprocess
import sys
import traceback
from collections import deque
from contextlib import suppress
from pathlib import Path
from typing import TextIO

ENDED = b"\0"
"""Tells the watcher that Python ended in good order. What went wrong, if anything, follows."""
INTERRUPTED = 130
MOST_WRITES = 2000


class Transcript(io.TextIOBase):
    """A stream that keeps the latest of what is written, and passes it on to any real one."""

    def __init__(self, stream: TextIO | None) -> None:
        self.stream = stream
        self.writes: deque[str] = deque(maxlen=MOST_WRITES)

    def write(self, text: str) -> int:
        self.writes.append(text)
        if self.stream:
            with suppress(OSError):  # The file manager that read it may have gone.
                self.stream.write(text)
        return len(text)


def main(args: list[str]) -> int:
    _prepare_environment()
    # A script that captures the output gives a command. A double click never does.
    if sys.stderr and (args or sys.stderr.isatty()):
        return _run(args)
    return _run_watched(args)


def _prepare_environment() -> None:
    # This process ignores them, but the workers that it starts would not.
    for name in [name for name in os.environ if name.startswith("PYTHON")]:
        del os.environ[name]
    # OpenSSL would look in the folder that it was built in.
    if (authorities := Path(sys.executable).parents[1] / "ssl/cacert.pem").is_file():
        os.environ.setdefault("SSL_CERT_FILE", str(authorities))


def _run(args: list[str]) -> int:
    sys.stdout = sys.stdout or open(os.devnull, "w")  # noqa: PTH123, SIM115
    from nyango.cli import main

    sys.argv[1:] = args
    return main()  # Given none, it tunes the process for a quick start.


def _run_watched(args: list[str]) -> int:
    sys.stderr = transcript = Transcript(sys.stderr)
    try:
        watcher = subprocess.Popen(
            [sys.executable, "-P", "-m", f"{__name__}.watch", *args],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            bufsize=0,
        )
    except OSError:  # A virus scanner may forbid it, which need not keep the game from running.
        return _run(args)
    pipe = watcher.stdin
    assert pipe
    faulthandler.enable(pipe)
    status, stack = 1, ""
    try:
        status = _run(args)
    except SystemExit as stop:
        status = stop.code if isinstance(stop.code, int) else int(bool(stop.code))
    except KeyboardInterrupt:
        status = INTERRUPTED
    except BaseException:  # pyglet's ShaderException is no Exception.
        stack = traceback.format_exc()
        raise
    finally:
        said = "".join(transcript.writes) + stack or f"exit status {status}"
        failure = "" if status in (0, INTERRUPTED) else said
        with suppress(OSError):
            pipe.write(ENDED + failure.encode(errors="backslashreplace"))
    return status
