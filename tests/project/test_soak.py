"""Short versions of the soaks in `benchmarks/`."""

import sys

import pytest

from benchmarks import soak_bot, soak_window
from benchmarks.harness import apart


@pytest.mark.parametrize("number", range(10))
def test_a_bot_run_over_random_mechanics_and_mods_stays_sound_and_verifies(number):
    run = soak_bot.play(number)
    assert run.ticks, run.error


@pytest.mark.skipif(sys.platform != "linux", reason="it reads memory from /proc")
def test_random_input_in_the_real_window_stays_within_its_memory(display, monkeypatch):
    monkeypatch.setenv("DISPLAY", display)
    result = apart(soak_window.soak, 15)
    assert {"ModeScreen", "EditorScreen"} <= set(result["screens"])
    assert max(sample["mb"] for sample in result["samples"]) < soak_window.LIMIT_MB
    # The atlas, the frame, its ground, and a rescaled frame where the zoom is not whole.
    assert max(sample["textures"] for sample in result["samples"]) in (3, 4)
    assert 0 < max(sample["voices"] for sample in result["samples"]) <= soak_window.MOST_VOICES
