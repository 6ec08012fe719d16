r"""Reads a score: a text file of settings, tracks and sections. `;` starts a comment.

    like night                ; starts as a copy of that score, and changes what follows
    tempo 138                 ; beats a minute
    beats 4                   ; in a bar; 4 if left out
    swing 0.64                ; where in the beat the second eighth falls; 0.5 is straight
    form A A2 B A2            ; the sections, in the order they are played
    track lead pulse 0 -0.1 0.3    ; name, instrument, decibels, pan (-1 to 1), echo (0 to 1)

    [A]
    chords Fmaj7 | Am7 D7
    lead   c5 . /a5 - - g5 f5 d5 | e5 - c5 a4 - . . .

    [A2 A]                    ; has every part of A that it does not write itself
    lead   A.lead:1-1 | f5    ; A.lead stands for that part's bars, here from the 1st to the 1st

A line is a track's name (or `chords`) and its bars, with `|` between them. Further lines of the
same name continue the part. The chords set a section's length, and a shorter part repeats.

A bar's steps share it equally: in 4/4, eight are eighths, four are quarters, one is the whole.

    c5 f#4 bb2    a note; c4 is middle C
    -  .          hold the last step, over bar lines too; rest
    (c5 d5 e5)    unswung notes in the time of two steps, such as a triplet
    /a5  a5\      scoop up into the note; fall away from it
    a5!  a5?      accented; soft
    c5+e5         together
    x             the chord; on the eighth before a change, the next chord
    1 to 8        one note of the chord, counted upwards

A track whose instrument is `drums` has letters for notes: k kick, s snare, b brush tap, w brush
sweep, h hi-hat, r ride, c crash, z shaker, n finger snap, o wood block, t high tom, l low tom.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

# Semitones above the root of the four notes that the comping plays; the bass has the root.
VOICINGS = {
    "6": (4, 7, 9, 0),
    "69": (4, 7, 9, 2),
    "maj7": (4, 7, 11, 2),
    "7": (4, 7, 10, 0),
    "9": (4, 7, 10, 2),
    "13": (4, 9, 10, 2),
    "7b9": (4, 7, 10, 1),
    "7#9": (4, 7, 10, 3),
    "7#5": (4, 8, 10, 0),
    "sus": (5, 7, 10, 2),
    "m6": (3, 7, 9, 0),
    "m7": (3, 7, 10, 0),
    "m9": (3, 7, 10, 2),
    "m7b5": (3, 6, 10, 0),
    "dim7": (3, 6, 9, 0),
}
LOWEST_CHORD_NOTE = 55  # every chord fits in the octave above, so changes move by small steps
STRENGTHS = {"!": 1.25, "?": 0.55, "": 1.0}

Parts = dict[str, list[str]]


@dataclass(frozen=True)
class Track:
    instrument: str
    level: float
    pan: float
    echo: float


@dataclass
class Note:
    track: str
    start: float  # in beats, with the swing applied
    end: float
    sounds: list[int | str]  # MIDI numbers, or the letters of drums
    strength: float
    scoop: bool
    fall: bool


@dataclass
class Score:
    tempo: float = 120
    beats: int = 4
    swing: float = 0.5
    bars: int = 0
    tracks: dict[str, Track] = field(default_factory=dict)
    chords: list[tuple[float, str]] = field(default_factory=list)  # from which beat, and which
    notes: list[Note] = field(default_factory=list)

    def chord_at(self, beat: float) -> str:
        beat %= self.bars * self.beats
        return next(name for start, name in reversed(self.chords) if start <= beat)


def midi(name: str) -> int:
    match = re.fullmatch(r"([a-g])([#b]?)(\d)", name)
    if not match:
        raise ValueError(f"{name!r} is not a note")
    letter, accidental, octave = match.groups()
    return 12 * (int(octave) + 1) + "c d ef g a b".index(letter) + "b #".find(accidental or " ") - 1


def voicing(chord: str) -> list[int]:
    match = re.fullmatch(r"([A-G][#b]?)(.+)", chord)
    if not match or match[2] not in VOICINGS:
        raise ValueError(f"{chord!r} is not a chord")
    root = midi(match[1].lower() + "0")
    low = LOWEST_CHORD_NOTE
    return sorted(low + (root + step - low) % 12 for step in VOICINGS[match[2]])


def read_score(path: Path) -> Score:
    score = Score()
    try:
        parts = _arrange(*_read_lines(path, score))
        score.bars = len(parts["chords"])
        score.chords = [(start, step) for start, _, step in _steps(parts.pop("chords"), score, 0.5)]
        for name, bars in parts.items():
            score.notes += _notes(name, bars, score)
    except (ValueError, KeyError) as error:
        error.add_note(f"in {path.name}")
        raise
    return score


def _read_lines(path: Path, score: Score) -> tuple[list[str], dict[str, Parts]]:
    """Fills in the settings and tracks, and returns the form and the sections."""
    form: list[str] = []
    sections: dict[str, Parts] = {}
    parts: Parts = {}
    written: set[str] = set()
    for line in path.read_text(encoding="utf-8").splitlines():
        match line.partition(";")[0].split():
            case []:
                pass
            case ["like", name]:
                form, sections = _read_lines(path.with_stem(name), score)
            case ["tempo", value]:
                score.tempo = float(value)
            case ["beats", value]:
                score.beats = int(value)
            case ["swing", value]:
                score.swing = float(value)
            case ["form", *names]:
                form = names
            case ["track", name, instrument, level, pan, echo]:
                score.tracks[name] = Track(instrument, float(level), float(pan), float(echo))
            case [first, *rest] if first.startswith("["):
                name, *base = (word.strip("[]") for word in (first, *rest))
                parts = sections[name] = dict(sections[base[0]]) if base else {}
                written = set()
            case [name, *words] if name == "chords" or name in score.tracks:
                so_far = parts[name] if name in written else []
                parts[name] = so_far + list(_bars(" ".join(words), sections))
                written.add(name)
            case _:
                raise ValueError(f"cannot read {line!r}")
    return form, sections


def _bars(text: str, sections: dict[str, Parts]) -> Iterator[str]:
    for bar in map(str.strip, text.split("|")):
        if match := re.fullmatch(r"(\w+)\.(\w+)(?::(\d+)-(\d+))?", bar):
            section, part, first, last = match.groups()
            yield from sections[section][part][int(first or 1) - 1 : int(last) if last else None]
        else:
            yield bar


def _arrange(form: list[str], sections: dict[str, Parts]) -> Parts:
    """Every part from the first bar of the tune to the last."""
    whole: Parts = {part: [] for name in form for part in sections[name]}
    for name in form:
        length = len(sections[name]["chords"])
        for part, so_far in whole.items():
            bars = sections[name].get(part, ["."])
            if length % len(bars):
                raise ValueError(f"{name}.{part} has {len(bars)} bars, which do not fill {length}")
            so_far += bars * (length // len(bars))
    return whole


def _steps(bars: list[str], score: Score, swing: float) -> Iterator[tuple[float, float, str]]:
    """Each step with its start and end in beats."""

    def swung(beat: float) -> float:
        return beat + swing - 0.5 if beat % 1 == 0.5 else beat

    for number, bar in enumerate(bars):
        items = re.findall(r"\([^)]*\)|\S+", bar)
        count = len(items) + bar.count("(")
        if not count or score.beats * 2 % count:
            raise ValueError(f"{count} steps do not fit a bar: {bar!r}")
        beat = float(number * score.beats)
        for item in items:
            start = swung(beat)
            beat += score.beats / count * (2 if item.startswith("(") else 1)
            group = item.strip("()").split()
            each = (swung(beat) - start) / len(group)
            for index, step in enumerate(group):
                yield start + index * each, start + (index + 1) * each, step


def _notes(track: str, bars: list[str], score: Score) -> list[Note]:
    notes: list[Note] = []
    resting = True
    for start, end, step in _steps(bars, score, score.swing):
        if step == ".":
            resting = True
        elif step != "-":
            resting = False
            names = step.strip("/\\!?").split("+")
            sounds = [sound for name in names for sound in _sounds(name, track, start, score)]
            strength = STRENGTHS["".join(mark for mark in "!?" if mark in step)]
            notes.append(Note(track, start, end, sounds, strength, "/" in step, "\\" in step))
        elif not resting:
            notes[-1].end = end
    return notes


def _sounds(name: str, track: str, beat: float, score: Score) -> list[int | str]:
    if score.tracks[track].instrument == "drums":
        return [name]
    if name == "x":
        return [*voicing(score.chord_at(round(beat + 0.01)))]
    if name.isdigit():
        octave, index = divmod(int(name) - 1, 4)
        return [voicing(score.chord_at(beat))[index] + 12 * (octave + 1)]
    return [midi(name)]
