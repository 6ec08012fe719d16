"""Every command, on a small and a large input: the cost should follow the work."""

import shutil
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks.harness import ROOT, apart, command_ms
from benchmarks.launch import OURS, home_with_mods, launch_ms
from benchmarks.records import home_with_scores

CODE = """
from nyango import hookimpl

@hookimpl
def on_tile_break(world, cell):
    world.award(1, "bonus")
"""
FAULTY = """
from nyango import hookimpl

@hookimpl
def on_enter(world):
    assert world.tick < 600
"""
UNENDING = ["--disable", "align,wipeout,clock", "--set", "cat.grace_ms=3600000"]


def board(side: int, crows: int) -> list[object]:
    sizes = {"board.width": side, "board.height": side, "crow.count": crows, "cat.lives": 99}
    return ["--stage", 5, "--seed", 9001, *(f"--set={key}={value}" for key, value in sizes.items())]


def new_ms(home: Path) -> float:
    undo = partial(shutil.rmtree, home / "trial")
    return command_ms("mods", "new", "trial", "--dir", home, home=home, undo=undo)


def enable_ms(home: Path) -> float:
    undo = partial(command_ms, "mods", "disable", "raccoon", home=home)
    return command_ms("mods", "enable", "raccoon", home=home, undo=undo)


def remove_ms(home: Path) -> float:
    from nyango.workbench.new import new_mod

    put_back = partial(new_mod, "trial", "enemy", home / "mods")
    put_back()
    return command_ms("mods", "remove", "trial", home=home, undo=put_back)


def blame_ms(home: Path) -> float:
    """The last of the home's mods fails ten seconds into a run."""
    last = max((home / "mods").iterdir())
    (last / "plugin.py").write_text(FAULTY)
    command_ms("bot", "--seed", 9001, "--record", home / "fault.replay", home=home)
    return command_ms("mods", "blame", home / "fault.replay", home=home)


def record(path: str, minutes: int) -> None:
    """One long stage of random input, which is the hardest case for seeking."""
    from benchmarks.playing import chosen
    from nyango.bot.autoplay import Autopilot
    from nyango.engine.replay.recording import Recording

    session, pilot = chosen("--seed", 9001, *UNENDING).session(5), Autopilot("random", "score")
    while session.ticks < minutes * 3600:
        session.step(pilot.command(session))
    Path(path).write_bytes(Recording.of(session).encode())


def frame_ms(args: list[object]) -> float:
    from benchmarks.playing import in_window

    times: list[float] = []

    def drive(host: Any, frame: Callable[[float], None], _: float) -> None:
        began = time.thread_time()
        frame(1000 / 60)
        times.append((time.thread_time() - began) * 1000)
        if len(times) == 300:
            host.game.quit()

    in_window(["play", *args], drive)
    return sum(times[100:]) / len(times[100:])


def seek_ms(path: str) -> list[float]:
    """Main-thread time to reach the end for the first time, and then to go back to the middle."""
    from benchmarks.playing import in_window

    times: list[float] = []

    def drive(host: Any, frame: Callable[[float], None], _: float) -> None:
        screen = host.game.screen
        for target in (10**9, None):
            began = time.thread_time()
            screen.seek(target or screen.position // 2 + 77)
            while screen.session.ticks != screen.position:
                screen.update(0)
            times.append((time.thread_time() - began) * 1000)
        host.game.quit()

    in_window(["replay", path], drive)
    return times


def campaign_of_rooms(folder: Path, count: int) -> Path:
    """Writes a mod whose campaign repeats five of the larger rooms of `solving`."""
    from benchmarks.solving import LARGER_SEEDS, larger_room

    rooms = (larger_room(LARGER_SEEDS[number % 5]) for number in range(count))
    (folder / "campaigns").mkdir(parents=True)
    (folder / "mod.toml").write_text('id = "rooms"\nversion = "1"')
    stages = (f"[[stage]]\nboard = '''\n{room.board}\n'''\n" for room in rooms)
    (folder / "campaigns/rooms.toml").write_text("\n".join(stages))
    return folder


def mod_with_scenarios(folder: Path, count: int) -> Path:
    from nyango.workbench.new import new_mod

    mod = new_mod("trial", "enemy", folder)
    first, *others = sorted((mod / "tests").iterdir())
    for number in range(count - 1 - len(others)):
        shutil.copy(first, mod / "tests" / f"{number}.toml")
    return mod


def row(work: str, small: float, large: float) -> None:
    print(f"{work}: {small:,.1f} and {large:,.1f} ms, {large / small:.1f} times", flush=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        small, large = board(20, 17), board(64, 197)
        row(
            "stage, 20x20 with 20 enemies and 64x64 with 200",
            *(command_ms("stage", *b) for b in (small, large)),
        )
        row("A frame of play on those boards", *(apart(frame_ms, b) for b in (small, large)))
        row(
            "stage --count 20 and 200",
            *(command_ms("stage", "--count", n, "--seed", 9001) for n in (20, 200)),
        )
        scenarios = sorted((ROOT / "tests/plugins/scenarios").rglob("*.toml"))
        row("sim, 14 and 140 files", *(command_ms("sim", *scenarios[:n]) for n in (14, 140)))
        row("balance --runs 2 and 20", *(command_ms("balance", "--runs", n) for n in (2, 20)))
        rooms = [campaign_of_rooms(scratch / f"rooms{n}", n) for n in (5, 50)]
        row("solve, 5 and 50 rooms of 8x8", *(command_ms("solve", mod) for mod in rooms))
        homes = [home_with_scores(scratch / f"scores{n}", n) for n in (100, 1000)]
        row("records, 100 and 1,000 scores", *(command_ms("records", home=home) for home in homes))

        replays = [str(scratch / f"{minutes}.replay") for minutes in (6, 60)]
        for path, minutes in zip(replays, (6, 60), strict=True):
            apart(record, path, minutes)
        row(
            "replay --verify, 6 and 60 minutes",
            *(command_ms("replay", path, "--verify") for path in replays),
        )
        first, back = zip(*(apart(seek_ms, path) for path in replays), strict=True)
        row("The first seek to their end", *first)
        row("A seek back to their middle", *back)
        gif = partial(command_ms, "replay", replays[0], "--gif", scratch / "out.gif", "--seconds")
        row("replay --gif, 1 and 10 seconds", gif(1), gif(10))

        mods = [mod_with_scenarios(scratch / f"tested{n}", n) for n in (20, 200)]
        tool = partial(command_ms, "mods", home=scratch / "modder")
        row("mods test, 20 and 200 scenarios", *(tool("test", mod) for mod in mods))
        row("mods pack of those", *(tool("pack", mod, "--out", mod / "out.zip") for mod in mods))
        row("mods install of those", *(tool("install", mod / "out.zip") for mod in mods))
        row("mods check --runs 1 and 10", *(tool("check", mods[0], "--runs", n) for n in (1, 10)))

        homes = [home_with_mods(scratch / f"code{n}", n, CODE) for n in (5, 50)]
        row("Launch with 5 and 50 code mods", *(launch_ms(OURS, home) for home in homes))
        row("bot with those", *(command_ms("bot", "--seed", 9001, home=home) for home in homes))
        row("mods blame with those", *map(blame_ms, homes))
        homes = [home_with_mods(scratch / f"data{n}", n) for n in (20, 200)]
        row(
            "mods list with 20 and 200 data mods",
            *(command_ms("mods", "list", home=home) for home in homes),
        )
        row(
            "mods why with those",
            *(command_ms("mods", "why", "dog.points", home=home) for home in homes),
        )
        for name, measure in (("new", new_ms), ("enable", enable_ms), ("remove", remove_ms)):
            row(f"mods {name} with those", *map(measure, homes))
