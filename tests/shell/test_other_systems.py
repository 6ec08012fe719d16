"""What pyglet and Python do on Windows, on macOS or in other versions, brought about here."""

import ctypes.util
import os
import subprocess
import sys
from types import SimpleNamespace

import pytest
from real_window import require

from nyango.engine.files.errors import BadInput
from nyango.engine.grid.rule_language.amounts import Amount
from nyango.engine.shell import display as shell_display

mesa = pytest.mark.skipif(sys.platform != "linux", reason="it needs Mesa")

GLOW = """
import numpy
from nyango.engine.assets.library import Library
from nyango.engine.view.sparks import Sparks, Spray
from nyango.engine.modding.loading.catalogue import Catalogue
from nyango.engine.shell.render.canvas import PORTRAIT, Layer
from nyango.engine.shell.render.offscreen import OffscreenTarget

library = Library.of(Catalogue([]).rules({}))
target = OffscreenTarget(library, library.translator("en"), PORTRAIT, 1)
from pyglet import gl
sparks = Sparks(Spray(count=12, size=4), 135, 240, 500)
dark, lit = (numpy.asarray(target.capture([Layer(shown)])) for shown in ([], [sparks]))
version = gl.gl_info.get_version_string()
# Mesa gives gl_PointCoord without GL_POINT_SPRITE, which the standard and other drivers do not.
assert not gl.glGetError() and ("Core" in version or gl.glIsEnabled(0x8861))
print((dark != lit).any(axis=2).sum(), version)
"""
# The window takes SIGINT for itself after the mods have loaded, as pyglet's does on macOS.
COCOA = """
import os, signal, sys
from nyango.cli import main
from nyango.engine.modding.containment import watchdog
from nyango.engine.shell import display

def config(plain=display.config):
    signal.signal(signal.SIGINT, lambda *_: os._exit(7))
    return plain()

display.config, watchdog.HANG_SECONDS = config, 1
sys.exit(main())
"""
HANGS = """
import os, time
from nyango import hookimpl

@hookimpl
def draw_over():
    try:
        time.sleep(1000)
    finally:
        os._exit(5)
"""


@mesa
def test_sparks_glow_in_a_compatibility_context_as_in_a_core_one():
    require(ctypes.util.find_library("EGL"), "libEGL is not installed")

    def lit_pixels(version, profile):
        environment = os.environ | {"MESA_GL_VERSION_OVERRIDE": version}
        said = subprocess.check_output([sys.executable, "-c", GLOW], env=environment)
        assert profile in said
        return int(said.split()[0])

    assert lit_pixels("3.3COMPAT", b"Compatibility") == lit_pixels("3.3", b"Core") > 1000


def test_a_touchpads_small_steps_add_up_and_a_key_with_no_symbol_is_ignored(open_window):
    window = open_window()
    window.ask("setattr(game, 'rows', []), setattr(game, 'scroll', game.rows.append)")
    steps = [0, -0.25, -0.25, -0.25, 0, -0.25, 1, 1]
    window.ask(f"[host.window.dispatch_event('on_mouse_scroll', 0, 0, 1, up) for up in {steps}]")
    assert window.ask("game.rows") == [1, -1, -1]
    window.ask("setattr(host.window, 'wheel_sign', -1)")  # as on macOS
    window.ask("host.window.dispatch_event('on_mouse_scroll', 0, 0, 0, 1)")
    assert window.ask("game.rows[-1]") == 1

    for event in ("on_key_press", "on_key_release"):
        window.ask(f"host.window.dispatch_event({event!r}, None, 0)")
    assert window.screen == "TitleScreen"


def test_quitting_as_cocoa_does_keeps_the_run(open_window, home):
    window = open_window("--seed", 1)
    window.press("Return")
    window.until("stage.tick > 30")
    assert not list(home.rglob("saves/**/*.*"))
    loop = "__import__('pyglet').app.platform_event_loop"
    with pytest.raises(AssertionError, match="the game has ended"):
        window.ask(f"setattr({loop}, 'has_exit', True), __import__('os')._exit(0)")
    assert list(home.rglob("saves/**/*.*"))


def test_a_hang_is_interrupted_though_the_window_took_the_signal(display, home):
    (folder := home / "mods" / "odd").mkdir(parents=True)
    (folder / "mod.toml").write_text('id = "odd"\nversion = "1"')
    (folder / "plugin.py").write_text(HANGS)
    line = [sys.executable, "-c", COCOA, "--enable", "odd", "--stage", "1"]
    assert subprocess.call(line, env=os.environ | {"DISPLAY": display}, timeout=90) == 5


def test_a_rules_sum_is_rounded_alike_by_every_python():
    assert Amount.parse("0.1 + 0.2 + 0.3", ()).value(None) == 0.1 + 0.2 + 0.3


@pytest.mark.parametrize("system", ["win32", "darwin", "linux"])
def test_only_linux_is_told_which_packages_bring_opengl(system, monkeypatch):
    monkeypatch.setattr(shell_display, "sys", SimpleNamespace(platform=system))
    with pytest.raises(BadInput, match="graphics driver") as caught, shell_display.explained():
        raise OSError("no such library")
    assert ("Debian" in str(caught.value)) == (system == "linux")
