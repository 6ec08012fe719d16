"""A recording at each of its stated limits, and one step past."""

import gzip

import attrs
import pytest

from nyango.engine.files.formats import MAX_BYTES, MAX_DEPTH, MAX_VALUES, TooLarge
from nyango.engine.replay.recording import MAX_SCORE, MAX_TICKS, Recording


@pytest.fixture
def file(nyango, tmp_path):
    nyango("bot", "--seed", 1, "--skill", "random", "--record", path := tmp_path / "run.replay")
    return path


@pytest.mark.parametrize("side", [120, 128])
def test_the_largest_board_is_played_hashed_and_verified(home, nyango, tmp_path, side):
    rows = ["#" * side, *["#" + "." * (side - 2) + "#"] * (side - 3)]
    rows += ["#" + "." * (side - 6) + "Po.c#", "#" * side]
    board = 'board = """\n' + "\n".join(rows) + '\n"""\n'
    (mod := home / "mods/vast").mkdir(parents=True)
    (mod / "mod.toml").write_text('id = "vast"\nversion = "1"\n[set]\n"crow.speed" = 0')
    (mod / "campaigns").mkdir()
    (mod / "campaigns/vast.toml").write_text(f"[[stage]]\n{board}")
    (scenario := tmp_path / "vast.toml").write_text(f'enable = ["vast"]\nscript = ["act"]\n{board}')
    assert nyango("sim", scenario).status == 0
    file = tmp_path / "vast.replay"
    played = nyango("bot", "--enable", "vast", "--mode", "vast", "--record", file, "--json")
    assert nyango("replay", file, "--verify", "--json").records == played.records != []


def test_the_largest_generated_board_is_played_too(nyango, tmp_path):
    sizes = "--set", "board.width=128", "--set", "board.height=128", "--set", "clock.limit_ms=500"
    file = tmp_path / "vast.replay"
    played = nyango(
        "bot", "--seed", 1, "--disable", "sand,align", *sizes, "--record", file, "--json"
    )
    assert nyango("replay", file, "--verify", "--json").records == played.records != []
    assert nyango("stage", "--set", "board.width=129").status == 2


def with_state(recording, state):
    opening = attrs.evolve(recording.tape.openings[0], states={"gone:State": state})
    return attrs.evolve(recording, tape=attrs.evolve(recording.tape, openings={0: opening}))


def nested(depth):
    return [nested(depth - 1)] if depth else 0


def at_limit(name, recording, past):
    """The recording, grown to a limit or one step past it."""
    size = len(gzip.decompress(with_state(recording, "").encode()))
    values = gzip.decompress(with_state(recording, "").encode()).count(b",")
    return {
        "bytes": lambda: with_state(recording, "x" * (MAX_BYTES - size + past)),
        "values": lambda: with_state(recording, [0] * (MAX_VALUES - values + 1 + past)),
        # The file, its list of openings, one entry, the opening and its states lie above it.
        "nesting": lambda: with_state(recording, nested(MAX_DEPTH - 5 + past)),
        "length": lambda: attrs.evolve(
            recording, summary=attrs.evolve(recording.summary, ticks=MAX_TICKS + past)
        ),
        "score": lambda: attrs.evolve(
            recording, summary=attrs.evolve(recording.summary, score=MAX_SCORE + past)
        ),
    }[name]()


@pytest.mark.parametrize("name", ["bytes", "values", "nesting", "length", "score"])
def test_what_is_written_can_be_read_and_one_step_more_is_never_written(file, name):
    recording = Recording.read(file)
    file.write_bytes((largest := at_limit(name, recording, past=0)).encode())
    assert Recording.read(file) == largest
    with pytest.raises(TooLarge):
        at_limit(name, recording, past=1).encode()
