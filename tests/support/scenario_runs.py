"""Plays scenarios and recorded runs under the mods of a test's data folder."""

import json

from nyango.cli.arguments import parse
from nyango.cli.choices import Choices
from nyango.testing import Scenario, as_document

STILL = {"crow.speed": 0, "dog.speed": 0, "koban.drop_rate": 0}


def scenario_with(mods, board="", *args, set=None, **keys):
    launcher = Choices(parse(["sim", "none.toml", "--enable", mods, *args])).launcher
    return Scenario(as_document(board, STILL | (set or {}), **keys), launcher)


def verified_run(nyango, home, mods, *args):
    """Has the bot record a run, checks that its replay gives the same, and returns the summary."""
    file = home / "run.replay"
    played = nyango("bot", "--seed", 3, "--enable", mods, "--record", file, "--json", *args)
    assert played.status == 0, played.err
    replayed = nyango("replay", file, "--verify", "--json", "--enable", mods)
    assert (replayed.status, replayed.out) == (0, played.out), replayed.err
    return json.loads(played.out)
