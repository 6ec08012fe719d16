"""Music and sound effects, as the game sees them.

Every call only leaves an order for the audio thread, which imports the libraries, opens the
device, decodes and plays (see `mixer`). So none of that can hold up a frame.
"""

from __future__ import annotations

import atexit
import ctypes
import importlib
import logging
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from nyango.engine.shell.audio.mixer import Mixer

Order = Callable[["Mixer"], None]

STEP_SECONDS = 0.01  # how often fades and levels move
MAX_WAITING_ORDERS = 256  # effects are dropped beyond this, should the device hang

log = logging.getLogger(__name__)


class Audio:
    """Plays sounds and music by id. Use it from the main thread, and call `update` every frame.

    `locate("sounds" or "music", id)` gives the file, or None for silence. `report(path, reason)`
    is told once of each file that cannot be played. Both are called on the main thread.
    """

    def __init__(
        self, locate: Callable[[str, str], Path | None], report: Callable[[Path, str], None]
    ) -> None:
        self._locate = locate
        self._report = report
        self._sound_paths: dict[str, Path | None] = {}
        self._to_preload: deque[str] = deque()
        self._music_id: str | None = None
        self._orders: SimpleQueue[Order] = SimpleQueue()
        self._problems: SimpleQueue[tuple[Path, str]] = SimpleQueue()
        self._thread = threading.Thread(target=self._serve, name="audio", daemon=True)
        self._frames = 0
        self._closed = False

    def preload(self, sound_ids: Iterable[str]) -> None:
        """Decodes these over the next frames. Sounds play without it, a little later at first."""
        self._to_preload.extend(sound_ids)

    def play(self, sound_id: str, volume: float = 1.0) -> None:
        path = self._sound_path(sound_id)
        if path and volume > 0 and self._orders.qsize() < MAX_WAITING_ORDERS:
            self._send(lambda mixer: mixer.play(path, _unit(volume)))

    def music(self, music_id: str | None) -> None:
        """Loops a tune. The same id again changes nothing, and None fades it out."""
        if music_id != self._music_id:
            self._music_id = music_id
            self._send_music()

    def set_volumes(self, music: float, effects: float) -> None:
        """Sets the two volumes, each from 0 to 1."""
        self._send(lambda mixer: mixer.set_volumes(_unit(music), _unit(effects)))

    def pause(self, paused: bool) -> None:
        """Holds the music, and any tune asked for meanwhile. Effects still play."""
        self._send(lambda mixer: mixer.pause(paused))

    def forget(self) -> None:
        """Looks every file up afresh. The tune restarts only if its file has changed."""
        self._sound_paths.clear()
        self._send(lambda mixer: mixer.forget())
        self._send_music()

    def update(self) -> None:
        self._frames += 1
        # The thread's imports would compete with drawing the first frame.
        if self._frames == 2 and not self._closed:
            self._start()
        if self._to_preload and (path := self._sound_path(self._to_preload.popleft())):
            self._send(lambda mixer: mixer.preload(path))
        while not self._problems.empty():
            self._report(*self._problems.get())

    def close(self) -> None:
        self._closed = True
        if self._thread.is_alive():
            self._orders.put(lambda mixer: None)  # wakes it
            self._thread.join(timeout=2)

    def _sound_path(self, sound_id: str) -> Path | None:
        if sound_id not in self._sound_paths:
            self._sound_paths[sound_id] = self._locate("sounds", sound_id)
        return self._sound_paths[sound_id]

    def _send_music(self) -> None:
        path = None if self._music_id is None else self._locate("music", self._music_id)
        self._send(lambda mixer: mixer.music(path))

    def _send(self, order: Order) -> None:
        if not self._closed:
            self._orders.put(order)

    def _start(self) -> None:
        # pyglet.media needs these two, and they belong to the thread that imports them first.
        # A program with a window has them already.
        importlib.import_module("pyglet.app")
        importlib.import_module("pyglet.gl")
        self._thread.start()

    def _serve(self) -> None:
        time.sleep(STEP_SECONDS)  # hands the interpreter straight back to the frame
        try:
            mixer = self._open_mixer()
        except Exception:
            log.warning("Audio is unavailable", exc_info=True)
            self._closed = True
            return
        # Registered after pyglet's own, so it runs before the driver is torn down.
        atexit.register(self.close)
        while not self._closed:
            try:
                self._orders.get(timeout=STEP_SECONDS if mixer.busy else None)(mixer)
            except Empty:
                pass
            except Exception:
                log.warning("An audio order failed", exc_info=True)
            mixer.step()
        mixer.close()
        atexit.unregister(self.close)

    def _open_mixer(self) -> Mixer:
        if sys.platform == "win32":
            # XAudio2 needs COM on the calling thread; 0 is COINIT_MULTITHREADED.
            ctypes.WinDLL("ole32").CoInitializeEx(None, 0)
        from nyango.engine.shell.audio.mixer import Mixer  # Slow, so it loads on this thread.

        return Mixer(lambda path, reason: self._problems.put((path, reason)))


def _unit(value: float) -> float:
    return min(1.0, max(0.0, value))
