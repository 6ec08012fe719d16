"""The mode, which leads a run through its stages and the menus between them."""

from collections.abc import Sequence

from nyango import Campaign, Rules, Run, Setup, Stage, StagePlan, Storage, View, World

from . import cover, menus
from .purse import Purse
from .run import cats, deals, logbook, streets
from .run.rewards import claim
from .run.route import (
    LEVELS,
    Route,
    Stop,
    Street,
    is_boss,
    last_stage,
    menu_random,
    settings_of,
)
from .run.rows import Cat


class Patrol(Campaign):
    """A campaign whose stages the player chooses. A menu has the number of the stage before it."""

    def length(self, rules: Rules) -> int:
        return last_stage(rules)

    def difficulties(self) -> Sequence[str]:
        return LEVELS

    def plans(self, rules: Rules) -> list[StagePlan]:
        """Returns each stage with no twist and no gang."""
        return [streets.plan_of(rules, 0, n + 1, Street()) for n in range(last_stage(rules))]

    def setup(self, run: Run) -> Setup:
        route = run.state(Route)
        street = route.street if route.cat else streets.streets_to(run, run.stage)[0]
        return Setup.of(
            run.stage, streets.plan_of(run.rules, run.seed, run.stage, street), run.rules
        )

    def begin(self, run: Run) -> Stage:
        route = run.state(Route)
        if not (route.cat or route.stops):
            _start(run)
        return menus.open_next(run) if route.stops else super().begin(run)

    def advance(self, run: Run, finished: Stage) -> None:
        route = run.state(Route)
        if finished.outcome == "lost":
            run.outcome = "lost"
        elif isinstance(finished, menus.Menu):
            route.stops, route.stops_made = route.stops[1:], route.stops_made + 1
            if not route.stops:
                run.stage = route.cleared + 1
        elif isinstance(finished, World) and not finished.plan.interlude:
            route.cleared, route.stops_made = run.stage, 0
            if run.stage >= last_stage(run.rules):
                run.outcome = "won"
            else:
                route.stops = [*_reward(run), Stop("streets")]
        route.most_koban = max(route.most_koban, run.state(Purse).koban)

    def remember(self, run: Run, storage: Storage) -> None:
        logbook.enter(run, storage)

    def cover(self, rules: Rules, size: tuple[int, int], now: float) -> View:
        return cover.draw(rules, size, now)


def _start(run: Run) -> None:
    """Starts a run. One that begins past its first stage, or as practice, has no menus first."""
    route, rows = run.state(Route), run.rules.table(Cat)
    route.cleared, named = run.stage - 1, settings_of(run).cat
    cat = run.rules.find(Cat, named) if named else next(iter(rows.values()))
    if run.stage == 1 and not run.is_practice:
        route.stops = [*(cats.start_with(run, cat) if named else [Stop("cat")]), Stop("streets")]
        return
    cats.start_with(run, cat)
    route.street = streets.streets_to(run, run.stage)[0]
    # It is dealt about the charms that it would have gathered by now.
    for charm in deals.draw_charms(run, menu_random(run), (run.stage + 1) // 2):
        deals.receive(run, charm)


def _reward(run: Run) -> list[Stop]:
    if is_boss(run.stage):
        return [stop for row in streets.rewards(run.rules, "boss") for stop in claim(run, row.id)]
    street = run.state(Route).street
    return claim(run, street.reward, street.family)
