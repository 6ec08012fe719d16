"""Opens sound files, within limits. Importing it loads libsndfile, which is slow."""

import io
from pathlib import Path

import soundfile

from nyango.engine.files.messages import reason_of, recognised, tr

MAX_FILE_BYTES = 64 * 2**20
MAX_EFFECT_SECONDS = 15
MIN_MUSIC_SECONDS = 0.1
MAX_MUSIC_SECONDS = 600
MIN_RATE, MAX_RATE = 8_000, 192_000


class UnplayableError(Exception):
    """A file is past a limit. The message says which."""


READ_ERRORS = (UnplayableError, OSError, soundfile.SoundFileError)


class _Decoder(soundfile.SoundFile):  # type: ignore[misc]
    def seekable(self) -> bool:
        """Keeps soundfile from seeking after every read, which puts clicks into an MP3."""
        return False


def read_file(path: Path) -> bytes:
    """Returns a sound file's bytes, unless it is too large.

    Decoding from memory spares libsndfile the file's name, and leaves the file unlocked.
    """
    if path.stat().st_size > MAX_FILE_BYTES:
        raise UnplayableError(tr("it is larger than {most} MB", most=MAX_FILE_BYTES // 2**20))
    return path.read_bytes()


def open_effect(encoded: bytes) -> soundfile.SoundFile:
    return _open(encoded, MAX_EFFECT_SECONDS)


def open_tune(encoded: bytes) -> soundfile.SoundFile:
    decoder = _open(encoded, MAX_MUSIC_SECONDS)
    if decoder.frames < MIN_MUSIC_SECONDS * decoder.samplerate:
        raise UnplayableError(
            tr(
                "it is shorter than {min_music_seconds} seconds",
                min_music_seconds=MIN_MUSIC_SECONDS,
            )
        )
    return decoder


def describe_error(error: Exception) -> str:
    """Returns the message for one of `READ_ERRORS`, with its remedy."""
    reason = recognised(getattr(error, "error_string", None) or reason_of(error))
    return tr(
        "cannot be played ({reason}); export it again as WAV, Ogg, FLAC or MP3", reason=reason
    )


def _open(encoded: bytes, max_seconds: int) -> soundfile.SoundFile:
    decoder = _Decoder(io.BytesIO(encoded))
    if not decoder.frames:
        raise UnplayableError(tr("it holds no sound"))
    if decoder.channels > 2:
        raise UnplayableError(
            tr("it has {channels} channels; use mono or stereo", channels=decoder.channels)
        )
    if not MIN_RATE <= decoder.samplerate <= MAX_RATE:
        raise UnplayableError(
            tr(
                "its rate is outside {min_rate} to {most_rate} Hz",
                min_rate=MIN_RATE,
                most_rate=MAX_RATE,
            )
        )
    if decoder.frames > max_seconds * decoder.samplerate:
        raise UnplayableError(
            tr("it is longer than {most_seconds} seconds, or cut off", most_seconds=max_seconds)
        )
    return decoder
