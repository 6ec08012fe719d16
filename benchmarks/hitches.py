"""The slowest frames of play, however it begins: main-thread CPU with the swap."""

import time
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from benchmarks.harness import apart, percentile, verdict

LIMIT_MS = 8
TITLE_MS = 3000
"""By then the title has loaded what it loads in the background."""
SEED = "--seed=9001"
Script = Callable[["Player"], Iterator[None]]


class Player:
    """Uses the menus of a game that is played back. Its methods yield for each frame."""

    def __init__(self, game: Any, score: int) -> None:
        self.game, self._score = game, score

    @property
    def on(self) -> str:
        return type(self.game.screen).__name__

    def wait(self, ms: float) -> Iterator[None]:
        due = self.game.clock_ms + ms
        while self.game.clock_ms < due or self.game.is_loading:
            yield

    def choose(self, key: str) -> Iterator[None]:
        menu, say = self.game.screen, self.game.say
        menu.focus = [say(row.label) for row in menu._rows].index(say.find(key))
        self.game.press("keyboard", "ENTER")
        self.game.release("keyboard", "ENTER")
        yield from self.wait(500)

    def start(self) -> Iterator[None]:
        yield from self.wait(TITLE_MS)
        yield from self.choose("title.play")

    def pause(self) -> Iterator[None]:
        self.game.screen.pause()
        yield from self.wait(500)

    def play_to_the_end(self) -> Iterator[None]:
        while self.on not in ("EndingScreen", "GameOverScreen"):
            yield from self.wait(1500)
            if self.on == "TallyScreen" and self.game.screen.age_ms > 1500:
                yield from self.choose("tally.next")
        assert self.game.screen.play.session.run.score == self._score
        yield from self.wait(500)


def whole_run(player: Player) -> Iterator[None]:
    yield from player.start()
    yield from player.play_to_the_end()


def straight_in(player: Player) -> Iterator[None]:
    """Plays a run's last stage, and then again beside the ghost of that."""
    yield from player.play_to_the_end()
    yield from player.choose("result.retry")
    yield from player.wait(10_000)
    play = player.game.screen
    assert play.view_of(play.session.stage, 0).hud != play.session.stage.view(0).hud


def interrupted(player: Player) -> Iterator[None]:
    """Starts again from the pause menu, leaves and continues, and then tries the daily run."""
    yield from player.start()
    for keys in (("pause.restart", "pause.restart"), ("pause.leave", "title.continue")):
        yield from player.wait(15_000)
        yield from player.pause()
        for key in keys:
            yield from player.choose(key)
    yield from player.wait(4000)
    assert player.game.screen.is_continued
    yield from player.pause()
    for key in ("pause.leave", "title.daily", "daily.play"):
        yield from player.choose(key)
    assert player.game.screen.is_daily
    yield from player.wait(5000)


RUNS: dict[str, tuple[Script, int, list[str]]] = {
    "Seed 9001": (whole_run, 1, [SEED]),
    "Seed 9002": (whole_run, 1, ["--seed=9002"]),
    "Seed 9001 with the raccoon, a code mod": (whole_run, 1, [SEED, "--enable=raccoon"]),
    "`--stage 5`, and a retry with the ghost": (straight_in, 5, [SEED, "--enable=ghost"]),
    "A restart, Continue and a daily run": (interrupted, 1, [SEED, "--enable=raccoon"]),
}


def play(name: str) -> list[tuple[float, str]]:
    """Plays the bot's run back as input, with sound and autosaves, a tick a frame.

    Returns each frame in which a run is open or is opening, once the launch has opened the sound
    device.
    """
    from benchmarks.playing import chosen, in_window, play_back, rehearse, timed_frame

    script, stage, given = RUNS[name]
    args, frames = (*given, "--set=cat.lives=30"), list[tuple[float, str]]()
    rehearsal = chosen(*args).session(stage)
    commands = rehearse(rehearsal, bool)

    @cache
    def begin(game: Any) -> Iterator[None]:
        play_back(game, commands)
        return script(Player(game, rehearsal.run.score))

    def drive(host: Any, frame: Callable[[float], None], _: float) -> None:
        game = host.game
        is_launched = game.audio._mixer is not None
        before, began = where(game), time.thread_time()
        if next(begin(game), True):
            game.quit()
            return
        spent = (time.thread_time() - began) * 1000 + timed_frame(host, frame)[0]
        if game.is_playing and is_launched:
            frames.append(
                (spent, before if where(game) == before else f"{before} to {where(game)}")
            )

    in_window(["play", *args, *[f"--stage={stage}"] * (stage > 1)], drive, loads_at_once=False)
    return frames


def where(game: Any) -> str:
    return "loading" if game.is_loading else type(game.screen).__name__


def main() -> None:
    for name in RUNS:
        frames = sorted(apart(play, name), reverse=True)
        times = [ms for ms, _ in frames]
        slow = sum(ms > LIMIT_MS for ms in times)
        print(
            f"{name}: {len(times):,} frames, median {percentile(times, 0.5):.2f} ms, "
            f"p99 {percentile(times, 0.99):.1f}, p99.9 {percentile(times, 0.999):.1f}, "
            f"{slow} over {LIMIT_MS}; {verdict(not slow, f'none over {LIMIT_MS} ms')}\n  slowest: "
            + ", ".join(f"{ms:.1f} ({place})" for ms, place in frames[:6]),
            flush=True,
        )
