"""Opens sound files, within limits. Importing it loads libsndfile, which is slow."""

import io
from pathlib import Path

import soundfile

MAX_FILE_BYTES = 64 * 2**20
MAX_EFFECT_SECONDS = 15
MIN_MUSIC_SECONDS = 0.1
MAX_MUSIC_SECONDS = 600
MIN_RATE, MAX_RATE = 8_000, 192_000


class UnplayableError(Exception):
    """A file is past a limit. The message says which."""


READ_ERRORS = (UnplayableError, OSError, soundfile.SoundFileError)


def read_file(path: Path) -> bytes:
    """Returns a sound file's bytes, unless it is too large.

    Decoding from memory spares libsndfile the file's name, and leaves the file unlocked.
    """
    if path.stat().st_size > MAX_FILE_BYTES:
        raise UnplayableError(f"it is larger than {MAX_FILE_BYTES // 2**20} MB")
    return path.read_bytes()


def open_effect(encoded: bytes) -> soundfile.SoundFile:
    return _open(encoded, MAX_EFFECT_SECONDS)


def open_tune(encoded: bytes) -> soundfile.SoundFile:
    decoder = _open(encoded, MAX_MUSIC_SECONDS)
    if decoder.frames < MIN_MUSIC_SECONDS * decoder.samplerate:
        raise UnplayableError(f"it is shorter than {MIN_MUSIC_SECONDS} seconds")
    return decoder


def describe_error(error: Exception) -> str:
    """Returns the message for one of `READ_ERRORS`, with its remedy."""
    reason = getattr(error, "error_string", None) or getattr(error, "strerror", None) or error
    return f"cannot be played ({reason}); export it again as WAV, Ogg or FLAC"


def _open(encoded: bytes, max_seconds: int) -> soundfile.SoundFile:
    decoder = soundfile.SoundFile(io.BytesIO(encoded))
    if not decoder.frames:
        raise UnplayableError("it holds no sound")
    if decoder.channels > 2:
        raise UnplayableError(f"it has {decoder.channels} channels; use mono or stereo")
    if not MIN_RATE <= decoder.samplerate <= MAX_RATE:
        raise UnplayableError(f"its rate is outside {MIN_RATE} to {MAX_RATE} Hz")
    if decoder.frames > max_seconds * decoder.samplerate:
        raise UnplayableError(f"it is longer than {max_seconds} seconds, or cut off")
    return decoder
