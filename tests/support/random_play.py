"""Seeded random input. Run as a script, it prints the hashes of a few randomly played runs."""

import json
import random
import sys

from nyango.engine.core.command import DIRECTIONS, Command
from nyango.engine.core.mode import Mode
from nyango.engine.core.settings import Change
from nyango.engine.modding.loading.catalogue import Catalogue
from nyango.engine.replay.session import Session

# With many lives and many drops, a short run meets most of the rules.
EVENTFUL = {
    "board.ready_ms": 50,
    "cat.lives": 20,
    "cat.most_lives": 22,
    "nail.drop_rate": 0.6,
    "nail.drop_cap": 1,
    "koban.drop_rate": 0.3,
    "koban.bonus_ms": 3000,
    "matatabi.drop_rate": 0.2,
    "milk.drop_rate": 0.2,
}


def rules_without(off):
    changes = [Change(key, value) for key, value in EVENTFUL.items()]
    return Catalogue().rules(dict.fromkeys(off, False), changes)


def town(off, seed, stage):
    rules = rules_without(off)
    return Session.start(rules, rules.find(Mode, "town"), seed, stage)


def random_commands(seed):
    """Directions held for a tick or for cells at a time, with action and dash among them."""
    chance = random.Random(seed)
    while True:
        direction = chance.choice([*DIRECTIONS, *DIRECTIONS, None])
        for _ in range(chance.choice([1, 2, 5, 8, 13, 25, 40])):
            odds = {"action": 0.12, "dash": 0.02}
            yield Command(direction, tuple(key for key in odds if chance.random() < odds[key]))


def hashes(seed, stage, ticks=900):
    session, found = town((), seed, stage), []
    for tick, command in zip(range(1, ticks + 1), random_commands(seed), strict=False):
        session.step(command)
        if tick % 100 == 0:
            found.append(session.full_hash())
    return found


def sample():
    return [hashes(seed=stage, stage=stage) for stage in range(1, 6)]


if __name__ == "__main__":
    print(json.dumps({"hashes": sample(), "pyglet": "pyglet" in sys.modules}))
