"""Performs the scores: scores/music become loops, and scores/sounds become jingles."""

from functools import cache
from pathlib import Path

import numpy as np

from .instruments import DRUMS, INSTRUMENTS, Tone
from .mastering import write_effect, write_music
from .score import Note, Score, read_score
from .synth import RATE, Signal, band, decay, decibels, edges, noise, times

SCORES = Path(__file__).parent / "scores"
TAIL_SECONDS = 3.0  # room for the last notes and their echoes
JINGLE_RING_SECONDS = 0.25
DRUM_TAKES = 5


def bake() -> None:
    for path in sorted((SCORES / "music").glob("*.txt")):
        write_music(path.stem, loop(read_score(path)))
    for path in sorted((SCORES / "sounds").glob("*.txt")):
        write_effect(path.stem, jingle(read_score(path)), level=-1)


def loop(score: Score) -> Signal:
    """What rings past the end is heard at the start, as it would be on a repeat."""
    sound = perform(score)
    length = _frame(score, score.bars * score.beats)
    sound[: len(sound) - length] += sound[length:]
    return sound[:length]


def jingle(score: Score) -> Signal:
    length = _frame(score, max(note.end for note in score.notes))
    sound = perform(score)[: length + round(JINGLE_RING_SECONDS * RATE)]
    return np.stack([edges(side, 0.001, JINGLE_RING_SECONDS) for side in sound.T], axis=1)


def perform(score: Score) -> Signal:
    """The whole band in stereo, as frames × 2."""
    length = _frame(score, score.bars * score.beats) + round(TAIL_SECONDS * RATE)
    dry, send = np.zeros((length, 2)), np.zeros(length)
    for name, track in score.tracks.items():
        part = play_part(score, name, length)
        angle = (track.pan + 1) * np.pi / 4
        dry += np.outer(part, [np.cos(angle), np.sin(angle)])
        send += part * track.echo
    size = 1 << length.bit_length()
    spectrum = np.fft.rfft(send, size)
    for side in (0, 1):
        dry[:, side] += np.fft.irfft(spectrum * np.fft.rfft(_room(score, side), size))[:length]
    return dry


def play_part(score: Score, name: str, length: int) -> Signal:
    track = score.tracks[name]
    part = np.zeros(length)
    for index, note in enumerate(note for note in score.notes if note.track == name):
        start = _frame(score, note.start)
        gain = decibels(track.level) * note.strength / np.sqrt(len(note.sounds))
        for which in note.sounds:
            if isinstance(which, str):
                sound = _drum(which, index % DRUM_TAKES)
            else:
                sound = INSTRUMENTS[track.instrument](_tone(score, note, which))
            part[start : start + len(sound)] += gain * sound
    return part


def _tone(score: Score, note: Note, midi: int) -> Tone:
    return Tone(midi, (note.end - note.start) * 60 / score.tempo, note.scoop, note.fall)


@cache
def _drum(letter: str, take: int) -> Signal:
    return DRUMS[letter](take)


def _room(score: Score, side: int) -> Signal:
    """One side's response: a small hall, and an echo that crosses from left to right in time."""
    t = times(1.8)
    hall = edges(noise(t, 250, 4000, seed=side) * decay(t, 0.24), attack=0.03)
    echo = np.zeros_like(t)
    echo[_frame(score, 1 + side)] = 0.42 / (1 + side)
    return np.asarray(0.36 * hall / np.sqrt(np.sum(hall**2)) + band(echo, 300, 2800))


def _frame(score: Score, beat: float) -> int:
    return round(beat * 60 / score.tempo * RATE)
