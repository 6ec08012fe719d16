"""The ghost of the best run."""

from driver import Driver
from short_runs import begin, kept, load, play

from nyango import Command, Direction, Sprite

SHORT = ("--set", "clock.limit_ms=3000", "--set", "cat.lives=9")


def wandering(stage):
    return Command(list(Direction)[stage.tick // 25 % 4], ("action",) * (stage.tick % 9 == 0))


def run(seed, command, *args):
    """Plays a short run, and returns the cat's place, the ghost and the HUD on each tenth tick."""
    driver, seen = begin(Driver("--seed", seed, *SHORT, *args)), {}

    def look(driver):
        stage = driver.session.stage
        if stage.tick % 10 == 0 and stage.outcome == "playing":
            view = driver.screen.view_of(stage, stage.tick)
            ghosts = [s for s in view.field if isinstance(s, Sprite) and s.tint == "aqua"]
            gaps = [item.text for item in view.hud if item.icons == ("icon.trophy",)]
            x, y = stage.cat.position(stage.tick)
            places = [(ghost.x, ghost.y) for ghost in ghosts]
            seen[stage.tick] = (16 * x, 16 * y), stage.run.score, places, gaps
        return driver.on == "GameOverScreen"

    play(driver, command, look).close()
    return seen


def test_it_repeats_the_best_run_on_the_same_seed_and_shows_the_gap():
    best = run(6, wandering)
    run(6, lambda _: Command())
    beside = run(6, lambda _: Command(), "--enable", "ghost")
    assert len({place for place, *_ in best.values()}) > 3
    assert max(score for _, score, *_ in best.values()) > 0
    assert {tick: each[2:] for tick, each in beside.items()} == {
        tick: ([place], [f"{-score:+}"]) for tick, (place, score, *_) in best.items()
    }


def test_there_is_none_on_other_boards_or_under_other_rules():
    run(6, wandering)
    for seed, args in ((5, ()), (6, ("--disable", "tree"))):
        seen = run(seed, wandering, "--enable", "ghost", *args)
        assert {(*ghosts, *gaps) for _, _, ghosts, gaps in seen.values()} == {()}


def test_it_changes_no_table_and_no_recording(home):
    run(5, wandering)
    run(5, wandering, "--enable", "ghost")
    plain, haunted = (load(path) | {"recorded": "", "run_id": ""} for path in kept(home, "scores"))
    assert plain == haunted
    assert len({path.parent for path in kept(home, "scores")}) == 1
