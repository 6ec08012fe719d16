"""Writes sound files with tags, as audio editors do."""

import io
import struct

import numpy as np
import soundfile


def tune(kind, rate=22050, seconds=2, **tags):
    """A rising tone in OGG, FLAC or MP3, so that no two stretches are alike."""
    time = np.arange(int(rate * seconds)) / rate
    file = io.BytesIO()
    with soundfile.SoundFile(file, "w", rate, 1, format=kind) as sound:
        if tags and kind != "MP3":
            sound.title = "@" * 200  # It keeps room for the tags.
        sound.write(0.5 * np.sin(2 * np.pi * (200 + 90 * time) * time))
    if not tags:
        return file.getvalue()
    if kind == "MP3":
        return _id3(tags) + file.getvalue()
    data = _with_comments(bytearray(file.getvalue()), tags)
    return bytes(_with_checksum(data) if kind == "OGG" else data)


def _id3(tags):
    bodies = (f"\0{name}\0{value}".encode() for name, value in tags.items())
    frames = b"".join(b"TXXX" + struct.pack(">IH", len(body), 0) + body for body in bodies)
    return b"ID3\3\0\0" + bytes([0, 0, *divmod(len(frames), 128)]) + frames


def _with_comments(data, tags):
    """Puts the tags where the title was, and shortens that to keep the length."""
    start = data.lower().index(b"title=@") - 4
    comments = [f"{name}={value}".encode() for name, value in tags.items()]
    comments.append(b"title=".ljust(206 - sum(4 + len(each) for each in comments), b"@"))
    data[start : start + 210] = b"".join(struct.pack("<I", len(c)) + c for c in comments)
    # libsndfile writes the title first, or after its own name.
    before = data.lower().rfind(b"encoder=", 0, start)
    count_at = (before - 4 if before > 0 else start) - 4
    data[count_at] += len(tags)
    return data


def _with_checksum(data):
    """Mends the checksum of an Ogg's second page, which holds the comments."""
    start = data.index(b"OggS", 4)
    end = data.index(b"OggS", start + 4)
    data[start + 22 : start + 26] = bytes(4)
    total = 0
    for byte in data[start:end]:
        total ^= byte << 24
        for _ in range(8):
            total = (total << 1) ^ (0x104C11DB7 if total & 0x80000000 else 0)
    data[start + 22 : start + 26] = struct.pack("<I", total)
    return data
