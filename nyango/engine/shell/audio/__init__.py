"""Music and sound effects, as the game sees them.

pyglet's players and its clock belong to the main thread, so the device is opened and driven there.
Another thread imports the decoders and reads the files, so that none of that holds up a frame.
"""

from __future__ import annotations

import logging
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING

import pyglet

if TYPE_CHECKING:
    from nyango.engine.shell.audio.loader import Loader
    from nyango.engine.shell.audio.mixer import Mixer

Order = Callable[["Mixer"], None]
Job = Callable[["Loader"], Order | None]
"""Runs on the loading thread, and returns what is then to be done on the main one."""

MAX_WAITING_JOBS = 256  # effects are dropped beyond this, should the disk hang
LOADING_SECONDS = 0.002
"""How long a frame waits for its sounds. One that is already decoded then starts in that frame."""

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
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        self._orders: SimpleQueue[Order | None] = SimpleQueue()
        self._unanswered = 0
        self._problems: SimpleQueue[tuple[Path, str]] = SimpleQueue()
        self._thread = threading.Thread(target=self._load, name="audio", daemon=True)
        self._mixer: Mixer | None = None
        self._frames = 0
        self._paused = self._held = self._closed = False

    def preload(self, sound_ids: Iterable[str]) -> None:
        """Decodes these over the next frames. Sounds play without it, a little later at first."""
        self._to_preload.extend(sound_ids)

    def play(self, sound_id: str, volume: float = 1.0) -> None:
        path = self._sound_path(sound_id)
        if not path or volume <= 0 or self._unanswered >= MAX_WAITING_JOBS:
            return

        def load(loader: Loader) -> Order:
            clip = loader.clip(path)
            return lambda mixer: mixer.play(clip, _unit(volume))

        self._send(load)

    def music(self, music_id: str | None) -> None:
        """Loops a tune. The same id again changes nothing, and None fades it out.

        One of the same length as the last goes on from where that has got to.
        """
        if music_id != self._music_id:
            self._music_id = music_id
            self._send_music()

    def set_volumes(self, music: float, effects: float) -> None:
        """Sets the two volumes, each from 0 to 1."""
        self._order(lambda mixer: mixer.set_volumes(_unit(music), _unit(effects)))

    def pause(self, paused: bool) -> None:
        """Holds the music, and any tune asked for meanwhile. Effects still play."""
        self._paused = paused
        self._send_pause()

    def hold(self, held: bool) -> None:
        """Holds the music while the window is minimised, whatever `pause` is told."""
        if held != self._held:
            self._held = held
            self._send_pause()

    def forget(self) -> None:
        """Looks every file up afresh. The tune restarts only if its file has changed."""
        self._sound_paths.clear()
        self._send(lambda loader: loader.forget())
        self._send_music()

    def update(self) -> None:
        self._frames += 1
        # The thread's imports would compete with drawing the first frame.
        if self._frames == 2 and not self._closed:
            self._thread.start()
        if not self._mixer and not self._orders.empty() and not self._closed:
            self._open_device()
        if self._mixer:
            self._carry_out(self._mixer)
        if self._to_preload and (path := self._sound_path(self._to_preload.popleft())):
            self._send(lambda loader: loader.preload(path))
        while not self._problems.empty():
            self._report(*self._problems.get())

    def close(self) -> None:
        self._closed = True
        self._jobs.put(None)
        if self._thread.is_alive():
            self._thread.join(timeout=2)
        if self._mixer:
            self._mixer.close()
            self._mixer = None

    def _sound_path(self, sound_id: str) -> Path | None:
        if sound_id not in self._sound_paths:
            self._sound_paths[sound_id] = self._locate("sounds", sound_id)
        return self._sound_paths[sound_id]

    def _send_music(self) -> None:
        path = None if self._music_id is None else self._locate("music", self._music_id)

        def load(loader: Loader) -> Order:
            tune = loader.tune(path)
            return lambda mixer: mixer.music(tune)

        self._send(load)

    def _send_pause(self) -> None:
        paused = self._paused or self._held
        self._order(lambda mixer: mixer.pause(paused))

    def _order(self, order: Order) -> None:
        """Queues an order that needs no file behind those that do, so that all keep their turn."""
        self._send(lambda _: order)

    def _send(self, job: Job) -> None:
        if not self._closed:
            self._unanswered += 1
            self._jobs.put(job)

    def _open_device(self) -> None:
        # pyglet's XAudio2 driver takes Python locks inside the device's callbacks, and can
        # deadlock with its own worker. Windows gets DirectSound, which has no callbacks.
        pyglet.options.audio = [name for name in pyglet.options.audio if name != "xaudio2"]
        try:
            from nyango.engine.shell.audio.mixer import Mixer  # Slow, and it opens the device.

            self._mixer = Mixer()
        except Exception:
            log.warning("Audio is unavailable", exc_info=True)
            self._closed = True

    def _carry_out(self, mixer: Mixer) -> None:
        deadline = time.perf_counter() + LOADING_SECONDS
        with suppress(Empty):
            while self._unanswered:
                order = self._orders.get(timeout=max(0, deadline - time.perf_counter()))
                self._unanswered -= 1
                if order:
                    order(mixer)
        mixer.step()

    def _load(self) -> None:
        time.sleep(LOADING_SECONDS)  # hands the interpreter straight back to the frame
        try:
            from nyango.engine.shell.audio.loader import Loader  # Slow, so it loads on this thread.
        except Exception:
            log.warning("Audio is unavailable", exc_info=True)
            self._closed = True
            return
        loader = Loader(lambda path, reason: self._problems.put((path, reason)))
        while (job := self._jobs.get()) and not self._closed:
            order = None
            try:
                order = job(loader)
            except Exception:
                log.warning("A sound could not be loaded", exc_info=True)
            self._orders.put(order)


def _unit(value: float) -> float:
    return min(1.0, max(0.0, value))
