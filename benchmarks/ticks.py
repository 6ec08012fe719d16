"""Headless Stage 5 ticks a second, beside MinAtar's `act`."""

import random
import time

from benchmarks.harness import apart, compare, in_turns

SEEDS = range(9001, 9013)
PEER_STEPS = 60_000


def ours() -> tuple[float, float]:
    """Returns the rate with and without the time to build each stage.

    All mechanics are on, and recording and hashing count. The "ready" is left out.
    """
    from benchmarks.playing import bots_input, chosen

    choices = chosen("--set", "board.ready_ms=0")
    inputs = {seed: bots_input(choices.session(5, seed)) for seed in SEEDS}
    building = playing = 0.0
    for seed, commands in inputs.items():
        began = time.process_time()
        session = choices.session(5, seed)
        session.playable_stage()
        built = time.process_time()
        for command in commands:
            session.step(command)
        building, playing = building + built - began, playing + time.process_time() - built
    ticks = sum(map(len, inputs.values()))
    return ticks / (building + playing), ticks / playing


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
    whole, alone = zip(*rates["ours"], strict=True)
    for peer, target in (("space_invaders", 3), ("freeway", None)):
        compare("Ticks a second, with generation", whole, peer, rates[peer], at_least=target)
        compare("Ticks a second, without", alone, peer, rates[peer])
