"""Playback, judged by a recording of the real output, and the shipped sounds and music."""

import json
import os
import subprocess
import sys
import textwrap
from pathlib import Path

import numpy as np
import pytest
import soundfile
from audio_capture import RATE, occurrences, read_recording, recording_environment

ROOT = Path(__file__).parents[2]
MUSIC = sorted((ROOT / "assets" / "music").iterdir())
SOUNDS = sorted((ROOT / "assets" / "sounds").iterdir())

# A stand-in for the game. Every test's script runs between these two.
OPENING = """
import json, sys, threading, time
from pathlib import Path
import pyglet
pyglet.options.shadow_window = False
from nyango.engine.shell.audio import Audio

folder = Path(sys.argv[1])
reports = []

def locate(kind, name):
    return next(folder.glob(name + ".*"), None)

def report(path, reason):
    assert threading.current_thread() is threading.main_thread()
    reports.append((path.stem, reason))

def wait(seconds):
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        audio.update()
        pyglet.clock.tick()
        time.sleep(0.005)

def catch_up():
    # Orders are carried out in turn, so a report on the last shows that all are done.
    name = f"marker{time.monotonic_ns()}"
    (folder / f"{name}.wav").touch()
    audio.play(name)
    while name not in dict(reports):
        wait(0.005)
    reports[:] = [entry for entry in reports if entry[0] != name]

audio = Audio(locate, report)
catch_up()
"""
CLOSING = """
catch_up()
audio.close()
print(json.dumps(reports))
"""


@pytest.fixture
def folder(tmp_path):
    path = tmp_path / "にゃんごの音"
    path.mkdir()
    return path


def run(folder, script, environment):
    """Runs the script, which must not complain, and returns what was reported to it."""
    done = subprocess.run(
        [sys.executable, "-c", OPENING + textwrap.dedent(script) + CLOSING, str(folder)],
        env=os.environ | environment,
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert done.returncode == 0, done.stderr
    assert "Traceback" not in done.stderr
    return json.loads(done.stdout)


def record(folder, script):
    wav = folder.parent / "heard.wav"
    assert run(folder, script, recording_environment(wav)) == []
    return read_recording(wav)


def write_chirp(path, start, end, seconds=0.2, rate=RATE, channels=1):
    t = np.arange(round(seconds * rate)) / rate
    wave = 0.7 * np.sin(2 * np.pi * (start + (end - start) * t / seconds / 2) * t)
    soundfile.write(path, np.tile(wave[:, None], channels), rate)
    return path


def write_tone(path, hertz, seconds, peak=0.7):
    t = np.arange(round(seconds * RATE)) / RATE
    soundfile.write(path, peak * np.sin(2 * np.pi * hertz * t), RATE)


def tone_levels(recording, hertz):
    """The strength of one frequency in each 20 ms."""
    size = RATE // 50
    blocks = recording[: len(recording) // size * size, 0].reshape(-1, size)
    return np.abs(blocks @ np.exp(2j * np.pi * hertz * np.arange(size) / RATE)) * 2 / size


def stretches(levels):
    """How many separate times a tone sounds."""
    return np.count_nonzero(np.diff((levels > 0.02).astype(int), prepend=0) == 1)


def test_making_one_loads_no_library_and_starts_no_thread():
    script = """
        import sys, threading
        from nyango.engine.shell.audio import Audio
        audio = Audio(lambda kind, name: None, print)
        audio.music("title")
        audio.update()
        assert not {"numpy", "soundfile", "pyglet.media"} & set(sys.modules)
        assert threading.active_count() == 1
    """
    subprocess.run([sys.executable, "-c", textwrap.dedent(script)], check=True)


def test_the_device_is_opened_and_driven_on_the_main_thread_alone(folder):
    write_tone(folder / "tune.wav", 500, 0.2)
    script = """
        from pyglet.media import Player
        threads = set()
        def noting(method):
            return lambda *args: (threads.add(threading.current_thread().name), method(*args))[1]
        for name in ("__init__", "play", "pause", "delete"):
            setattr(Player, name, noting(getattr(Player, name)))
        audio.music("tune"); audio.play("tune"); catch_up(); audio.music(None); wait(0.6)
        assert threads == {"MainThread"}, threads
    """
    assert run(folder, script, {"PYGLET_AUDIO": "silent"}) == []


def test_the_driver_that_can_deadlock_is_never_tried(folder):
    script = 'assert list(pyglet.options.audio) == ["silent"]'
    assert run(folder, script, {"PYGLET_AUDIO": "xaudio2,silent"}) == []


def test_holding_silences_the_music_and_keeps_a_pause(folder):
    write_tone(folder / "tune.wav", 500, 0.2)
    heard = record(
        folder,
        """
        def step(order, on): order(on); catch_up(); wait(0.15)
        step(audio.music, "tune")
        step(audio.hold, True); step(audio.hold, False)
        step(audio.pause, True); step(audio.hold, True); step(audio.hold, False)
        """,
    )
    tune = tone_levels(heard, 500)
    assert stretches(tune) == 2
    assert tune[-2:].max() < 0.001


def test_effects_are_heard_when_played_however_short(folder):
    long = write_chirp(folder / "long.wav", 300, 1500, seconds=0.6)
    short = write_chirp(folder / "short.wav", 5000, 3000, seconds=0.02)
    unplayed = write_chirp(folder / "unplayed.wav", 2800, 1800)
    heard = record(
        folder,
        """
        audio.preload(["long", "unplayed", "missing"])
        audio.play("long"); audio.play("missing"); wait(0.8)
        audio.play("short"); catch_up(); wait(0.15)
        audio.play("short"); catch_up(); wait(0.2)
        """,
    )
    [first] = occurrences(heard, long)
    second, third = occurrences(heard, short)
    assert first < second < third
    assert occurrences(heard, unplayed) == []


def test_every_format_plays_at_its_own_rate(folder):
    files = [
        write_chirp(folder / "a.wav", 300, 700, rate=11025),
        write_chirp(folder / "b.ogg", 900, 1300, rate=32000, channels=2),
        write_chirp(folder / "c.flac", 1500, 1900, rate=96000),
        write_chirp(folder / "d.wav", 2100, 2500, rate=37800, channels=2),
    ]
    heard = record(folder, 'for name in "abcd": audio.play(name); catch_up(); wait(0.25)')
    assert [len(occurrences(heard, file)) for file in files] == [1, 1, 1, 1]


@pytest.mark.parametrize("suffix", ["flac", "ogg"])
def test_a_loop_has_no_gap_and_asking_again_does_not_restart_it(folder, suffix):
    write_tone(folder / f"tune.{suffix}", 440, 0.25)
    heard = record(folder, 'for _ in range(11): audio.music("tune"); wait(0.11)')[:, 0]
    sounding = np.flatnonzero(np.abs(heard) > 0.1)
    middle = heard[sounding[0] + 2000 : sounding[-1] - 2000]
    assert len(middle) > 0.5 * RATE
    # One lost or added sample at a seam would turn the tone's phase by 0.06.
    turned = middle * np.exp(2j * np.pi * 440 * np.arange(len(middle)) / RATE)
    blocks = turned[: len(turned) // 2205 * 2205].reshape(-1, 2205).mean(axis=1)
    assert np.abs(blocks / blocks[0] - 1).max() < 0.04


def test_a_pile_of_effects_over_music_does_not_clip(folder):
    write_tone(folder / "tune.wav", 100, 0.5, peak=1)
    for n in range(30):
        write_tone(folder / f"loud{n}.wav", 50, 0.3, peak=1)  # so slow that their peaks meet
    heard = record(
        folder,
        """
        audio.music("tune")
        for n in range(30): audio.play(f"loud{n}")
        for n in range(30): audio.play(f"loud{n}"); wait(0.02)
        wait(0.3)
        """,
    )
    assert 0.6 < np.abs(heard).max() < 1


def test_memory_does_not_grow_with_the_effects_played(folder):
    for n in range(40):
        write_tone(folder / f"beep{n}.wav", 500, 0.05)
    record(
        folder,
        """
        import mmap
        def play_all():
            for n in range(40): audio.play(f"beep{n}")
            catch_up(); wait(0.03)
            return int(Path("/proc/self/statm").read_text().split()[1]) * mmap.PAGESIZE
        sizes = [play_all() for _ in range(8)]
        assert sizes[-1] - sizes[1] < 10_000_000, sizes
        """,
    )


@pytest.mark.parametrize(("music", "effects"), [(1, 0), (0, 1), (0.5, 0.25)])
def test_the_two_volumes_are_separate(folder, music, effects):
    write_tone(folder / "tune.wav", 500, 0.2)
    write_tone(folder / "beep.wav", 2000, 0.2)
    heard = record(
        folder,
        f"""
        audio.set_volumes({music}, {effects})
        audio.music("tune"); audio.play("beep"); catch_up(); wait(0.25)
        """,
    )
    assert tone_levels(heard, 500).max() == pytest.approx(0.27 * music, abs=0.02)
    assert tone_levels(heard, 2000).max() == pytest.approx(0.40 * effects, abs=0.02)


def test_pause_holds_only_the_music_and_none_stops_it(folder):
    write_tone(folder / "tune.wav", 500, 0.2)
    write_tone(folder / "beep.wav", 2000, 0.1)
    heard = record(
        folder,
        """
        audio.music("tune"); catch_up(); wait(0.15)
        audio.pause(True); catch_up(); wait(0.1)
        audio.play("beep"); catch_up(); wait(0.25)
        audio.pause(False); catch_up(); wait(0.15)
        audio.music(None); catch_up(); wait(0.5)
        """,
    )
    tune, beep = tone_levels(heard, 500), tone_levels(heard, 2000)
    assert (stretches(tune), stretches(beep)) == (2, 1)
    assert tune[beep.argmax()] < 0.01
    assert tune[-2:].max() < 0.001


@pytest.mark.parametrize(
    ("name", "seconds", "goes_on"),
    [("calm_2", 20, True), ("calm_2", 21, False), ("wild", 20, False)],
)
def test_only_an_arrangement_of_the_same_length_goes_on_from_the_same_place(
    folder, name, seconds, goes_on
):
    write_tone(folder / "calm.wav", 500, 20)
    t = np.arange(seconds * RATE) / RATE
    soundfile.write(
        folder / f"{name}.wav", 0.7 * np.sin(2 * np.pi * np.where(t < 0.3, 2000, 1000) * t), RATE
    )
    heard = record(
        folder,
        f"""
        audio.music("calm"); catch_up(); wait(0.4)
        audio.music("{name}"); catch_up(); wait(1.5)
        """,
    )
    assert tone_levels(heard, 1000).max() > 0.2
    assert (tone_levels(heard, 2000).max() < 0.05) == goes_on


def test_forgetting_picks_up_changed_files(folder):
    for name, hertz in {"tune": 500, "beep": 2000, "new_tune": 1000, "new_beep": 3000}.items():
        write_tone(folder / f"{name}.wav", hertz, 0.2)
    heard = record(
        folder,
        """
        audio.music("tune"); audio.play("beep"); catch_up(); wait(0.2)
        for name in ("tune.wav", "beep.wav"): (folder / f"new_{name}").replace(folder / name)
        audio.forget(); audio.play("beep"); catch_up(); wait(0.3)
        """,
    )
    assert all(tone_levels(heard, hertz).max() > 0.2 for hertz in (500, 1000, 2000, 3000))


def test_no_device_means_silence_and_no_error(folder):
    write_tone(folder / "tune.wav", 500, 0.2)
    script = """
        audio.music("tune"); audio.play("tune"); audio.pause(True); audio.pause(False); wait(0.1)
        assert type(pyglet.media.get_audio_driver()).__name__ == "SilentDriver"
    """
    # With none of its back ends allowed, OpenAL Soft finds no device.
    drivers = "openal" if sys.platform == "linux" else "silent"
    assert run(folder, script, {"PYGLET_AUDIO": drivers, "ALSOFT_DRIVERS": "none"}) == []


def test_each_unplayable_file_is_reported_once(folder):
    (folder / "garbage.ogg").write_text("not a sound")
    (folder / "noise.ogg").write_text("not a tune")
    soundfile.write(folder / "empty.wav", np.zeros(0), RATE)
    soundfile.write(folder / "long.wav", np.zeros(16 * 8000), 8000)
    soundfile.write(folder / "slow.wav", np.zeros(100), 1000)
    soundfile.write(folder / "surround.wav", np.zeros((100, 6)), RATE)
    cut = write_chirp(folder / "cut.flac", 300, 3000, seconds=0.6)
    cut.write_bytes(cut.read_bytes()[: cut.stat().st_size // 2])
    script = """
        for _ in range(2):
            for name in ("garbage", "empty", "long", "slow", "surround"): audio.play(name)
            for name in ("noise", "cut", None): audio.music(name); catch_up(); wait(0.06)
    """
    reports = run(folder, script, {"PYGLET_AUDIO": "silent"})
    names = sorted(name for name, _ in reports)
    assert names == ["cut", "empty", "garbage", "long", "noise", "slow", "surround"]
    assert "longer than 15 seconds" in dict(reports)["long"]


def level(samples):
    return 10 * np.log10(np.mean(samples**2))


@pytest.mark.parametrize("path", MUSIC, ids=lambda path: path.stem)
def test_shipped_music_is_level_unclipped_and_joins_up(path):
    samples, _ = soundfile.read(path, dtype="float32")
    assert np.abs(samples).max() < 0.95
    assert level(samples) == pytest.approx(-18.5, abs=1.5)
    usual_step = np.percentile(np.abs(np.diff(samples[:RATE], axis=0)), 95)
    assert np.abs(samples[0] - samples[-1]).max() < usual_step
    assert path.stat().st_size < 620_000


@pytest.mark.parametrize("path", SOUNDS, ids=lambda path: path.stem)
def test_shipped_sounds_are_level_unclipped_and_prompt(path):
    samples, rate = soundfile.read(path, always_2d=True)
    assert np.abs(samples).max() < 0.95
    window = round(0.15 * rate)
    padded = np.pad(samples, ((0, window), (0, 0)))
    loudest = max(level(padded[at : at + window] + 1e-9) for at in range(0, len(samples), 500))
    assert -24 < loudest < -12
    assert np.abs(samples[: rate // 50]).max() > 0.02
    assert np.abs(samples[-1]).max() < 0.01
