"""Headless Stage 5 ticks a second, beside MinAtar's `act`."""

import random
import time

from benchmarks.harness import apart, compare, in_turns

SEEDS = range(9001, 9013)
PEER_STEPS = 60_000


def ours() -> float:
    """All mechanics on, recording and hashing included. Generation and the "ready" are left out."""
    from benchmarks.playing import bots_input, chosen

    choices, ticks, seconds = chosen("--set", "board.ready_ms=0"), 0, 0.0
    for seed in SEEDS:
        commands = bots_input(choices.session(5, seed))
        session = choices.session(5, seed)
        session.playable_stage()
        began = time.process_time()
        for command in commands:
            session.step(command)
        seconds += time.process_time() - began
        ticks += len(commands)
    return ticks / seconds


def minatar(game: str) -> float:
    from minatar import Environment

    environment, draws = Environment(game), random.Random(1)
    actions = [draws.randrange(6) for _ in range(PEER_STEPS)]
    began = time.process_time()
    for action in actions:
        if environment.act(action)[1]:
            environment.reset()
    return PEER_STEPS / (time.process_time() - began)


def main() -> None:
    rates = in_turns(
        {
            "ours": lambda: apart(ours),
            "space_invaders": lambda: apart(minatar, "space_invaders"),
            "freeway": lambda: apart(minatar, "freeway"),
        }
    )
    compare("Ticks a second", rates["ours"], "space_invaders", rates["space_invaders"], at_least=2)
    compare("Ticks a second", rates["ours"], "freeway", rates["freeway"])
