"""Music repeats as its loop tags say, sample for sample."""

import io

import numpy as np
import pytest
import soundfile
from mod_files import add_mod, write
from tunes import tune

from nyango.engine.assets.library import Library
from nyango.engine.core.plugin import Pack
from nyango.engine.files.folders import shipped
from nyango.engine.shell.audio.decoding import Piece, Tune


def assert_loops(encoded, start, end):
    """The stream is the file up to `end`, and then three times what lies from `start` to there."""
    whole = soundfile.read(io.BytesIO(encoded), dtype="float32")[0] * 32767
    wanted = np.concatenate([whole[:end], *[whole[start:end]] * 3])
    stream = Tune(encoded, pytest.fail)
    heard = b"".join(stream.read(4000) for _ in range(len(wanted) // 1000 + 1))
    left = np.frombuffer(heard, np.int16)[::2]
    assert np.abs(left[: len(wanted)] - wanted).max() < 2


@pytest.mark.parametrize("rate", [8000, 22050, 44100, 48000])
@pytest.mark.parametrize("kind", ["OGG", "FLAC", "MP3"])
def test_the_opening_plays_once_and_the_loop_repeats_with_no_gap(kind, rate):
    encoded = tune(kind, rate, 3, LOOPSTART=rate + 7, LOOPLENGTH=rate)
    assert_loops(encoded, rate + 7, 2 * rate + 7)


@pytest.mark.parametrize("kind", ["OGG", "FLAC", "MP3"])
@pytest.mark.parametrize(
    ("tags", "start", "end"),
    [
        ({}, 0, 44100),
        ({"loopstart": 100, "loopend": 30000}, 100, 30000),
        ({"Loop_Start": 20000, "LOOP-LENGTH": " 5000 "}, 20000, 25000),
        ({"LOOP-START": 20000}, 20000, 44100),
        ({"LOOP_END": 20000}, 0, 20000),
        ({"LOOPSTART": 20000, "LOOPLENGTH": 0}, 20000, 44100),
        ({"LOOPSTART": 20000, "LOOPLENGTH": 30000}, 20000, 44100),
        ({"LOOPSTART": "0:01", "LOOPEND": "1.6"}, 22050, 35280),
    ],
)
def test_each_spelling(kind, tags, start, end):
    assert_loops(tune(kind, **tags), start, end)


@pytest.mark.parametrize(
    ("tags", "says"),
    [
        ({"LOOPSTART": "soon"}, "has the tag LOOPSTART='soon'; write a number of samples"),
        ({"LOOPSTART": -5}, "has the tag LOOPSTART='-5'"),
        ({"LOOPSTART": "9" * 50}, "has the tag LOOPSTART="),
        ({"LOOPSTART": 88200}, "has LOOPSTART=88200, which leaves under 0.1 seconds of its 44100"),
        ({"LOOPSTART": 9000, "LOOPEND": 100}, "has LOOPSTART=9000 LOOPEND=100, which"),
        ({"LOOPSTART": 9000, "LOOPLENGTH": 1}, "has LOOPSTART=9000 LOOPLENGTH=1, which"),
    ],
)
def test_nonsense_is_named_and_the_whole_tune_repeats(nyango, home, tags, says):
    assert_loops(encoded := tune("OGG", **tags), 0, 44100)
    folder = add_mod(home, "a", files={"music/title.ogg": encoded})
    assert f"title.ogg: {says}" in nyango("mods", "check", folder, "--runs", 0).out


def test_an_mp3_replaces_music_but_gives_way_to_a_better_file_beside_it(tmp_path):
    low = write(tmp_path / "low", dict.fromkeys(["music/a.wav", "music/b.wav"], ""))
    top = write(tmp_path / "top", dict.fromkeys(["music/a.mp3", "music/b.mp3", "music/b.flac"], ""))
    library = Library([Pack(low), Pack(top)])
    assert library.audio("music", "a") == top / "music/a.mp3"
    assert library.audio("music", "b") == top / "music/b.flac"


@pytest.mark.parametrize("kind", ["OGG", "FLAC", "MP3"])
@pytest.mark.parametrize("reads", [0, 3, 40, 150])
def test_a_tune_takes_over_at_the_very_sample(kind, reads):
    encoded = tune(kind, LOOPSTART=20000)
    alone, piece = Tune(encoded, pytest.fail), Piece(Tune(encoded, pytest.fail))
    for number in range(reads + 50):
        if number == reads:
            piece.tune = Tune(encoded, pytest.fail)
        wanted, heard = (np.frombuffer(each.read(4000), np.int16) for each in (alone, piece))
        assert np.abs(heard.astype(int) - wanted).max() <= 2


def test_the_nights_three_tunes_can_go_on_from_each_other():
    files = [path.read_bytes() for path in shipped("assets").glob("music/night*")]
    assert len(set(files)) == 3
    assert len({Tune(encoded, pytest.fail).shape for encoded in files}) == 1


@pytest.mark.parametrize(
    ("replaced", "heard"),
    [
        (["night"], ["night", "night", "night"]),
        (["night", "night_3"], ["night", "night", "night_3"]),
        (["night_2"], [None, "night_2", None]),
    ],
)
def test_a_theme_that_replaces_a_tune_is_not_interrupted_by_the_games(tmp_path, replaced, heard):
    write(tmp_path, {f"music/{name}.flac": tune("FLAC") for name in replaced})
    library = Library([Pack(shipped("assets")), Pack(tmp_path)])
    paths = [library.audio("music", name) for name in ("night", "night_2", "night_3")]
    assert [path.stem if tmp_path in path.parents else None for path in paths] == heard
