"""Frames of the busiest scenes, small and large: a patrol's charms, a finale, and the ghost.

Each is the expert bot's play, given as input to the real window at 540×960, a tick a frame.
The finale, whose sparks are slow without a GPU, has ten ticks a frame. The first frames, which load
the pictures, are left out. As in play, a finale that falls behind is drawn coarsely.
"""

import statistics
from collections.abc import Callable
from functools import partial
from typing import Any

from benchmarks.harness import apart, percentile

SEED, SIZE = 9001, (540, 960)
FRAMES, OPENING_FRAMES = 900, 30
STURDY = "--set=cat.lives=99", "--set=cat.most_lives=99"


def patrol(stage: int) -> list[list[float]]:
    """A street with five charms and endless waves."""
    from nyango import Random, World

    def equip(session: Any) -> None:
        run, charms = session.run, session.rules.exports("patrol").charms
        for design in Random(SEED).shuffled(charms.designs(run.rules)):
            if not charms.is_full(run) and charms.can_matter(run, charm := charms.designed(design)):
                charms.take(run, charm)
        assert len(charms.held(run)) == 5

    return _play(
        ["--mode=patrol", "--set=patrol.waves.count=99", *STURDY],
        stage,
        equip,
        lambda stage: isinstance(stage, World),
    )


def finale(decks: int) -> list[list[float]]:
    """The show that ends a festival, which has a burst for each card of the deck."""

    def enlarge_deck(session: Any) -> None:
        session.stage._workshop.deck *= decks

    args = ["--mode=hanabi", "--set=hanabi.festival.nights=1"]
    return _play(
        args,
        1,
        enlarge_deck,
        lambda night: night.closing and night.closing.kind == "finale",
        ticks=10,
    )


def ghost(side: int, crows: int) -> list[list[float]]:
    """Stage 1, beside an earlier run of it."""
    sizes = {
        "board.width": side,
        "board.height": side,
        "crow.count": crows,
        "clock.limit_ms": 20_000,
    }
    args = ["--enable=ghost", *STURDY, *(f"--set={key}={value}" for key, value in sizes.items())]
    return _play(args, 1, has_ghost=True)


def _play(
    args: list[str],
    stage: int,
    set_up: Callable[[Any], object] = bool,
    is_due: Callable[[Any], object] = bool,
    has_ghost: bool = False,
    ticks: int = 1,
) -> list[list[float]]:
    """Times a stage from the tick at which it `is_due`."""
    from benchmarks.playing import chosen, in_window, play_back, rehearse, timed_frame
    from nyango import Command, Mode, World
    from nyango.engine.replay.session import Session

    choices = chosen(*args)
    set_up(rehearsal := choices.session(stage, SEED))
    commands = rehearse(rehearsal, lambda: is_due(rehearsal.stage))
    skipped, first = len(commands), rehearsal.stage
    assert is_due(first)
    if isinstance(first, World):
        commands += rehearse(rehearsal, lambda: rehearsal.ticks > skipped + OPENING_FRAMES + FRAMES)
    frames: list[list[float]] = []

    def drive(host: Any, frame: Callable[[float], None], _: float) -> None:
        game, rules = host.game, host.game.rules
        game.change_options(layout="portrait")
        host.window.set_size(*SIZE)
        for _ in range(10):
            timed_frame(host, frame)
        mode = rules.find(Mode, choices.mode.id)
        if has_ghost:
            game.screens.push(earlier := game.routes.play(Session.start(rules, mode, SEED, stage)))
            pressed = iter(commands)
            while not earlier.session.over:
                earlier.session.step(next(pressed, Command()))
            earlier.leave()
            game.launcher.data_folder.flush()
        set_up(session := Session.start(rules, mode, SEED, stage))
        for command in commands[:skipped]:
            session.step(command)
        game.screens.push(screen := game.routes.play(session))
        play_back(game, commands)
        shown = session.stage
        while len(frames) * ticks < OPENING_FRAMES + FRAMES and shown.outcome == "playing":
            frames.append(timed_frame(host, frame, ticks))
        assert screen.session is session, "a mod has failed"
        if has_ghost:
            drawn = screen.view_of(shown, shown.tick).field
            assert any(getattr(each, "tint", "") == "aqua" for each in drawn)
        game.quit()

    in_window(["play", *args], drive)
    return frames[OPENING_FRAMES // ticks :]


SCENES = {
    "Patrol, stage 2": partial(apart, patrol, 2),
    "Patrol, stage 10": partial(apart, patrol, 10),
    "Finale, the first deck": partial(apart, finale, 1),
    "Finale, three times that": partial(apart, finale, 3),
    "Ghost, 20x20 with 20 crows": partial(apart, ghost, 20, 20),
    "Ghost, 64x64 with 200": partial(apart, ghost, 64, 200),
}


def main() -> None:
    for name, measure in SCENES.items():
        own, process, wall = zip(*measure(), strict=True)
        print(
            f"{name}, {len(own)} frames: main thread {statistics.mean(own):.2f} ms "
            f"(p99 {percentile(own, 0.99):.1f}, slowest {max(own):.1f}), "
            f"process {statistics.mean(process):.1f} ms, "
            f"wall {statistics.mean(wall):.1f} ms (p99 {percentile(wall, 0.99):.1f})",
            flush=True,
        )
