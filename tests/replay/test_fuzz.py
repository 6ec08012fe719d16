"""Spoilt and oversized files: each is used or refused, and none stops the game."""

import copy
import gzip
import random
import tracemalloc
import zlib

import pytest
from driver import Driver
from short_runs import DRILL, TAPS, begin, dump, install, kept, load, open_mode, play, scored, told

from nyango.engine.files.errors import BadInput
from nyango.engine.files.formats import MAX_BYTES, MAX_VALUES
from nyango.engine.replay.recording import Recording
from nyango.launcher.profiles.profile import StoredRun

ODD_NUMBERS = [0, -1, 1, 7, 600, 99_999, 2**31, 2**63, 10**30, -(10**30), 10**400]
ODD_TEXTS = ["", " ", "-1 0", "nyango", "cat", "yarn", "a.b", "../..", "{0}", "\x1b[2J\0", "\ud800"]
ODD_TEXTS += ["ねこ" * 200, "0001-01-01T00:00+23:00"]
ODD_SHAPES = [None, True, 1.5, float("nan"), float("inf"), [], {}, [[]], [0, "cat"], {"": None}]


def places_in(node):
    keys = node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ()
    for key in keys:
        yield node, key
        yield from places_in(node[key])


def mutants(content, count):
    """Copies with one value changed, mostly to another of its type, which gets further in."""
    chance = random.Random(1)
    for _ in range(count):
        mutant = copy.deepcopy(content)
        node, key = chance.choice(list(places_in(mutant)))
        alike = {int: ODD_NUMBERS, str: ODD_TEXTS}.get(type(node[key]))
        value = chance.choice(alike if alike and chance.random() < 0.8 else ODD_SHAPES)
        if chance.random() < 0.1 and isinstance(node, dict):
            node[chance.choice(ODD_TEXTS)] = node.pop(key)
        elif chance.random() < 0.1:
            del node[key]
        else:
            node[key] = value
        yield mutant


@pytest.fixture
def save(home):
    """It has something in every part of the file."""
    install(home, DRILL)
    driver = begin(open_mode("drill", "--disable", "tree", "--set", "board.ready_ms=50"))
    driver.session.drop("milk")
    play(driver, until=lambda driver: len(driver.session.tape.openings) > 1)
    driver.wait(100)
    driver.close()
    return kept(home, "saves")[0]


def test_no_flipped_bit_or_cut_is_ever_misread(save):
    whole, original, chance = save.read_bytes(), Recording.open(save), random.Random(1)
    spoilt = [whole[:end] for end in range(0, len(whole), 7)] + [whole[:-1]]
    for at in range(len(whole)):
        spoilt.append(whole[:at] + bytes([whole[at] ^ 1 << chance.randrange(8)]) + whole[at + 1 :])
    refusals = 0
    for content in spoilt:
        save.write_bytes(content)
        try:
            assert Recording.open(save) == original
        except BadInput as error:
            refusals += save.name in str(error)
    assert refusals >= len(spoilt) - 10  # The gzip header's date and the like mean nothing.


def test_the_command_line_answers_any_replay(save, nyango):
    statuses = set()
    for mutant in mutants(load(save), 120):
        dump(save, mutant)
        done = nyango("replay", save, "--verify")
        assert bool(done.status) == bool(done.err), mutant
        assert "\x1b" not in done.out + done.err
        statuses.add(done.status)
    assert statuses == {0, 1, 2}


def test_the_game_lists_continues_and_shows_any_save(save):
    driver, reached = Driver(), set()
    game = driver.game
    for mutant in mutants(load(save), 80):
        dump(save, mutant)
        game.screens.back_to(game.screens[0])
        for found in [each for each in game.profile.saves() if each.path == save]:
            driver.choose("title.records")
            driver.press("LEFT", "LEFT", "DOWN")
            game.routes.starter.watch(found.recording)
            driver.press("RIGHT")
            reached.add(driver.on)
            game.screens.back_to(game.screens[0])
            game.routes.starter.resume(StoredRun(save, found.recording))
            driver.finish_loading()
            driver.press("ENTER")
            reached.add(driver.on)
            game.screens.back_to(game.screens[0])
            game.launcher.data_folder.flush()
            for path in save.parent.iterdir():
                path.unlink()
    assert {"ReplayScreen", "PlayScreen", "Dialog"} <= reached


def test_the_game_opens_with_any_options_and_profile(home):
    install(home, TAPS)
    driver = Driver()
    driver.game.change_options(keys={"up": ["I"]}, buttons={"action": ["x"]}, theme="gone")
    driver.game.change_options(switches={"tree": False}, trusted={"taps": True})
    driver.game.change_options(settings={"cat.lives": 5})
    driver.game.profile.tips_seen.add("tip.move")
    driver.game.profile.remember()
    driver.close()
    files = {path: load(path) for path in home.rglob("*.json")}
    assert len(files) == 2
    refused = []
    for versions in zip(*(mutants(content, 30) for content in files.values()), strict=True):
        for path, mutant in zip(files, versions, strict=True):
            dump(path, mutant)
        driver = Driver()
        refused.append("options.json" in told(driver))
        driver.choose("title.options")
        driver.press("UP", "ESCAPE")
        driver.close()
    assert set(refused) == {True, False}


def amended(**parts):
    def change(file):
        for part, changes in parts.items():
            file[part] |= changes
        return file

    return change


def bomb(_):
    """A gigabyte of zeros, in a megabyte."""
    packer = zlib.compressobj(wbits=31)
    head, body = (packer.compress(bytes(1 << 20)) + packer.flush(zlib.Z_FULL_FLUSH) for _ in "12")
    return head + body * 1000


OVERSIZED = {
    "a zip bomb": (bomb, "more than 8 MB"),
    "deep nesting": (lambda _: gzip.compress(b"[" * 1_000_000), "nested too deeply"),
    "many values": (amended(summary={"dropped": [""] * MAX_VALUES}), "more than 250,000 values"),
    "a long number": (lambda _: gzip.compress(b"9" * 1_000_000), "damaged"),
    "a huge step": (amended(inputs={"waits": "9" * 4000 + " 0" * 100_000}), "unreadable"),
    "years of play": (amended(summary={"ticks": 10**10}), "impossible length"),
    "hours with no hashes": (amended(summary={"ticks": 10**6}), "does not match its hashes"),
}


@pytest.mark.parametrize("name", OVERSIZED)
def test_an_oversized_replay_is_refused_in_little_memory(home, nyango, name):
    install(home, TAPS)
    scored(1)
    (make, said), [file] = OVERSIZED[name], kept(home, "replays")
    content = make(load(file))
    file.write_bytes(content) if isinstance(content, bytes) else dump(file, content)
    tracemalloc.start()
    done = nyango("replay", file, "--verify")
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert (done.status, said in done.err, len(done.err) < 600) == (2, True, True)
    assert peak < 4 * MAX_BYTES


def test_oversized_options_are_refused(home):
    home.mkdir()
    (home / "options.json").write_bytes(b" " * (MAX_BYTES + 1))
    assert "more than 8 MB" in told(Driver())
