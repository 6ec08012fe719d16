"""The same seed and input give the same state, in any process and with no window."""

import json
import os
import subprocess
import sys
from itertools import islice

import pytest
import random_play
from random_play import random_commands, town


@pytest.fixture(scope="module")
def here():
    return random_play.sample()


@pytest.mark.parametrize("hash_seed", ["0", "1", "4242"])
def test_another_process_reaches_the_same_states_without_pyglet(here, hash_seed):
    done = subprocess.run(
        [sys.executable, random_play.__file__],
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout) == {"hashes": here, "pyglet": False}


def final_hash(seed, input_seed):
    session = town((), seed, 3)
    for command in islice(random_commands(input_seed), 300):
        session.step(command)
    return session.full_hash()


def test_the_hash_follows_both_the_seed_and_the_input():
    assert final_hash(1, 1) == final_hash(1, 1)
    assert len({final_hash(1, 1), final_hash(2, 1), final_hash(1, 2)}) == 3


def test_runs_in_one_process_do_not_disturb_each_other():
    first, second = town((), 1, 3), town((), 2, 3)
    for command in islice(random_commands(1), 300):
        first.step(command)
        second.step(command)
    assert (first.full_hash(), second.full_hash()) == (final_hash(1, 1), final_hash(2, 1))
