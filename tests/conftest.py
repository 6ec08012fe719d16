import json
import shutil
from contextlib import nullcontext
from typing import NamedTuple

import pytest
from real_window import RealWindow, require, start_xvfb

from nyango.cli import main
from nyango.engine.files.messages import set_language


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def records(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture(autouse=True, scope="session")
def english_system():
    """Fixtures that outlive a test see an English system too."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LANGUAGE", "en")
        yield


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Each test has a data folder of its own and no sound device, and leaves English set."""
    scratch = tmp_path_factory.mktemp("user")
    monkeypatch.setenv("NYANGO_HOME", str(scratch / "data"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(scratch / "cache"))
    monkeypatch.setenv("WIN_PD_OVERRIDE_LOCAL_APPDATA", str(scratch / "cache"))
    monkeypatch.setenv("ALSOFT_DRIVERS", "null")
    yield scratch / "data"
    set_language("en")


@pytest.fixture
def nyango(capsys, monkeypatch):
    """Runs a command line in this process."""
    # Once pyglet has looked for a display, no later test could draw without one.
    monkeypatch.setattr("nyango.engine.shell.display.loading_driver", nullcontext)

    def run(*args):
        try:
            status = main([str(arg) for arg in args])
        except SystemExit as stop:
            status = stop.code
        return Outcome(status, *capsys.readouterr())

    return run


@pytest.fixture(scope="session")
def display():
    require(shutil.which("Xvfb") and shutil.which("xdotool"), "Xvfb and xdotool are not installed")
    server, name = start_xvfb()
    yield name
    server.terminate()
    server.wait()


@pytest.fixture
def open_window(display):
    """Starts `nyango ARGS...` in a real window, which is closed after the test."""
    windows = []

    def start(*args, **environment):
        windows.append(RealWindow(display, args, environment))
        return windows[-1]

    yield start
    for window in windows:
        window.process.kill()
        window.process.communicate()
