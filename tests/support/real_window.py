"""Drives the real window under Xvfb with real key presses and clicks.

Run as a script, this is the `nyango` command, with a thread that answers questions about the game.
"""

import json
import os
import queue
import subprocess
import sys
import threading
import time

import pytest
from standby import go_on

PATIENCE_SECONDS = 90


def require(present, reason):
    """Skips where a tool is missing, but never in CI."""
    if not present:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def start_xvfb(size="1280x1080"):
    server = subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-noreset"],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
    )
    with server.stdout:
        return server, f":{server.stdout.readline().strip()}"


class RealWindow:
    """With `NEWCOMER` in its environment it gets the lesson, and play waits for its presses."""

    def __init__(self, display, args, environment):
        self.environment = os.environ | {"DISPLAY": display} | environment
        self.process = subprocess.Popen(
            [sys.executable, __file__, *map(str, args)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=self.environment,
            text=True,
        )
        self.id = str(self.ask("host.window._window"))
        self.ask("None")  # Its own request for the focus is sent with the first frame.
        self.xdotool("windowfocus", "--sync", self.id)

    def xdotool(self, *args):
        subprocess.run(["xdotool", *map(str, args)], env=self.environment, check=True, timeout=30)

    def ask(self, expression):
        """Evaluates between two frames, with `game`, `host`, `screen` and `stage` in scope."""
        print(json.dumps(expression), file=self.process.stdin, flush=True)
        for line in self.process.stdout:
            if line.startswith("answer "):
                return json.loads(line.removeprefix("answer "))
        raise AssertionError("the game has ended")

    def until(self, expression):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (answer := self.ask(expression)):
            assert time.monotonic() < deadline, f"never true, on {self.screen}: {expression}"
        return answer

    @property
    def screen(self):
        return self.ask("type(screen).__name__")

    def reach(self, name):
        self.until(f"type(screen).__name__ == {name!r} and not game.is_loading")

    def press(self, *keys):
        """Presses the keys, waiting for the game to see each."""
        for key in keys:
            self._send("key", key)

    def point(self, action, x, y):
        """Sends `click`, `mousedown`, `mouseup` or `mousemove` at a point of the canvas."""
        left, top, zoom = self.ask("Viewport.fitting(game.canvas, *host.window.get_size())")
        self.xdotool("mousemove", "--window", self.id, left + int(x * zoom), top + int(y * zoom))
        if action == "mousemove":
            self.ask("None"), self.ask("None")
        else:
            self._send(action, 1)

    def choose(self, label):
        """Walks down a menu to the row with this label, and presses Enter."""
        labels = self.ask("[game.say(row.label) for row in screen._rows]")
        assert label in labels, labels
        steps = labels.index(label) - self.ask("screen.focus")
        self.press(*["Down"] * (steps % len(labels)))
        self.press("Return")

    def screenshot(self, path):
        self.ask(f"screenshot({str(path)!r})")

    def close(self):
        """Closes the window as its close button does, and returns the exit status."""
        self.ask("host.window.dispatch_event('on_close')")
        return self.process.wait(PATIENCE_SECONDS)

    def _send(self, action, what):
        seen = self.ask("len(events)")
        self.xdotool(action, what)
        wanted = seen + (2 if action in ("key", "click") else 1)
        deadline = time.monotonic() + PATIENCE_SECONDS
        try:
            while self.ask("len(events)") < wanted:
                assert time.monotonic() < deadline, f"{action} {what} never arrived"
        except (AssertionError, BrokenPipeError):
            if self.process.wait(5) != 0:
                raise


def _serve():
    from nyango.cli import main
    from nyango.engine.shell import display
    from nyango.engine.shell.render.canvas import Viewport

    display.prepare()
    from nyango.engine.shell.keyboard import Keyboard
    from nyango.engine.shell.mouse import Mouse
    from nyango.engine.shell.window import GameWindow

    questions, events = queue.SimpleQueue(), []
    threading.Thread(
        target=lambda: [questions.put(line) for line in sys.stdin], daemon=True
    ).start()

    def counted(handler):
        return lambda *args: (events.append(None), handler(*args))[1]

    for device, kind in ((Keyboard, "key"), (Mouse, "mouse")):
        for name in (f"on_{kind}_press", f"on_{kind}_release"):
            setattr(device, name, counted(getattr(device, name)))
    frame = GameWindow.frame

    def frame_and_answer(host, ms):
        game = host.game
        if not os.environ.get("NEWCOMER"):
            game.routes.welcome.greets_newcomers = False
            go_on(game)
        frame(host, ms)
        if questions.empty() or not game.screens:
            return
        viewers = [screen for screen in game.screens if hasattr(screen, "session")]
        scope = {
            "game": game,
            "host": host,
            "screen": game.screen,
            "stage": viewers[-1].session.stage if viewers else None,
            "events": events,
            "Viewport": Viewport,
            "screenshot": lambda path: host.renderer.capture().save(path),
        }
        answer = eval(json.loads(questions.get()), scope)
        print("answer", json.dumps(answer, default=repr), flush=True)

    GameWindow.frame = frame_and_answer
    status = main()
    sys.stdout.flush()
    return status


if __name__ == "__main__":
    status = _serve()
    # The thread that reads the questions holds standard input, which would stall a normal exit.
    import atexit

    atexit._run_exitfuncs()
    os._exit(status)
