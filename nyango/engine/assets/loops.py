"""Music that repeats from its loop tags. Importing it loads libsndfile, which is slow."""

import io
import re

import numpy as np
from numpy.typing import NDArray
from tinytag import TinyTag, TinyTagException

from nyango.engine.assets.sounds import MIN_MUSIC_SECONDS, open_tune
from nyango.engine.files.messages import tr

# After a seek, Vorbis and MP3 give wrong samples until they have decoded this many at most.
RUN_UP_FRAMES = 16_384
_TAGS = ("LOOPSTART", "LOOPLENGTH", "LOOPEND")
_FRAMES = re.compile(r"[0-9]{1,12}")
_TIME = re.compile(r"(?:[0-9]{1,4}:){1,2}[0-9]{1,2}(?:\.[0-9]{1,12})?|[0-9]{1,4}\.[0-9]{1,12}")


class LoopingTune:
    """Decodes a tune without end: once up to the end of its loop, and then the loop alone."""

    def __init__(self, encoded: bytes) -> None:
        self.decoder = decoder = open_tune(encoded)
        self.problem: str | None = None
        """Why its loop tags are passed over, so that the whole of it repeats."""
        self.loop, self._position = range(decoder.frames), 0
        try:
            self.loop = _loop_of(_loop_tags(encoded), decoder.samplerate, decoder.frames)
        except ValueError as error:
            self.problem = str(error)

    def read(self, frames: int) -> NDArray[np.float32]:
        """Returns up to this many frames, and none only if the loop holds no sound."""
        if not len(samples := self._read(frames)):
            self.seek(self.loop.start)
            samples = self._read(frames)
        return samples

    def seek(self, played: int) -> None:
        """Goes to where it would be after playing this many frames."""
        if played >= self.loop.stop:
            played = self.loop[(played - self.loop.stop) % len(self.loop)]
        self._position = self.decoder.seek(max(0, played - RUN_UP_FRAMES))
        self._read(played - self._position)

    def _read(self, frames: int) -> NDArray[np.float32]:
        wanted = min(frames, self.loop.stop - self._position)
        samples: NDArray[np.float32] = self.decoder.read(wanted, "float32", always_2d=True)
        self._position += len(samples)
        return samples


def _loop_tags(encoded: bytes) -> dict[str, str]:
    try:
        other = TinyTag.get(file_obj=io.BytesIO(encoded), duration=False).other
    except TinyTagException:  # The sound itself may still be good.
        return {}
    tags = {re.sub(r"[-_ ]", "", name).upper(): values[0] for name, values in other.items()}
    return {name: tags[name].strip() for name in _TAGS if name in tags}


def _loop_of(tags: dict[str, str], rate: int, frames: int) -> range:
    start, length, end = (_frames_in(name, tags.get(name, "0"), rate) for name in _TAGS)
    # Encoders may trim the last few samples, so an end beyond the file's is the file's.
    loop = range(start, min(start + length if length else end or frames, frames))
    if len(loop) < MIN_MUSIC_SECONDS * rate:
        raise ValueError(
            tr(
                "has {tags}, which leaves under {seconds} seconds of its {frames} samples to "
                "repeat; count in samples at its own rate, {rate} Hz",
                tags=" ".join(f"{name}={value}" for name, value in tags.items()),
                seconds=MIN_MUSIC_SECONDS,
                frames=frames,
                rate=rate,
            )
        )
    return loop


def _frames_in(name: str, value: str, rate: int) -> int:
    if _FRAMES.fullmatch(value):
        return int(value)
    if _TIME.fullmatch(value):
        parts = enumerate(reversed(value.split(":")))
        return round(rate * sum(float(part) * 60.0**place for place, part in parts))
    raise ValueError(
        tr(
            "has the tag {name}={value}; write a number of samples, or a time such as 0:12.5",
            name=name,
            value=repr(value[:40]),
        )
    )
