"""Answers whether a board can be cleared, and in how few pushes."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import Literal

import attrs

from nyango.engine.core.command import Command
from nyango.engine.core.mode import start_run
from nyango.engine.core.rules import Rules
from nyango.engine.core.stage import Run
from nyango.engine.core.steps import finish
from nyango.engine.grid.campaign import Campaign, build_world, lay_out
from nyango.engine.grid.geometry import Push
from nyango.engine.grid.world import World
from nyango.engine.view.drawables import Words, words
from nyango.solver.fewest import EFFORT, Found, Slices, find_clear
from nyango.solver.outlook import Outlook, outlook_of
from nyango.solver.playing import come_to_rest, copy_of, set_aside
from nyango.solver.playouts import Trial, confirm, find_by_playing
from nyango.solver.position import SHORTEST_LINE, Position
from nyango.solver.search import find_line


@attrs.frozen
class Answer:
    """What the solver has proved of a board."""

    verdict: Literal["solved", "impossible", "unknown"]
    reason: str
    """`fewest` or `found`; `out_of_reach` or `exhausted`; `no_route`, `unconfirmed`, `gave_up`,
    `moving_enemies` or `unpredicted`.
    """
    route: list[Push] = attrs.Factory(list)
    """The pushes of a solution. To crumble a pile is one."""
    commands: list[Command] = attrs.field(factory=list, repr=False)
    """One for each tick after the lead-in. They have been played, and have cleared the stage."""
    ending: str = ""
    set_aside: int = 0
    """How many moving enemies the solution leaves out. `set_aside(world)` removes the same."""
    positions: int = 0
    """How many the search has been through."""

    @property
    def pushes(self) -> int | None:
        return len(self.route) if self.verdict == "solved" else None

    @property
    def fewest(self) -> bool:
        """Whether it is proved that fewer pushes cannot do it, short of luck, timing or a life."""
        return self.reason == "fewest"

    @property
    def words(self) -> Words:
        """The verdict, as one line for a person."""
        key = f"solver.{self.reason}{'_aside' * bool(self.set_aside)}"
        return words(key, pushes=self.pushes) if self.verdict == "solved" else words(key)


class Solver:
    """Solves a copy of a world a slice at a time. To cancel it, stop calling `step`.

    A slice takes a millisecond or so. Work is counted, not timed, so the answer is the same on
    every machine. It gives up after about `effort` slices.
    """

    def __init__(self, world: World, effort: int = EFFORT, known: Sequence[Push] = ()) -> None:
        self.answer: Answer | None = None
        self._work = _Attempt(copy_of(world), effort, known).answer()

    def step(self, slices: int = 1) -> Answer | None:
        """Works on, and returns the answer once there is one."""
        try:
            for _ in range(0 if self.answer else slices):
                next(self._work)
        except StopIteration as done:
            self.answer = done.value
        return self.answer


def solve(world: World, effort: int = EFFORT) -> Answer:
    """Returns a `Solver`'s answer, all at once."""
    return finish(_Attempt(copy_of(world), effort, ()).answer())


def next_push(world: World) -> Iterator[Push | None]:
    """Yields None for each slice, and then the first push of a solution, if it finds one."""
    # Where the fewest are not proved, the last advice keeps the next from being any longer.
    solver = Solver(world, known=world.drawn.get(next_push, ()))
    while not (answer := solver.step()):
        yield None
    world.drawn[next_push] = answer.route
    yield from answer.route[:1]


def stage_world(campaign: Campaign, rules: Rules, number: int, seed: int = 1) -> World:
    """Returns a campaign's stage as it begins when it is played alone."""
    run = Run(rules=rules, seed=seed, stage=number)
    start_run(run)
    setup = campaign.setup(run)
    return build_world(run, setup, lay_out(run, setup))


class _Attempt:
    """Bounds the board, searches its predicted positions, and plays what that finds."""

    def __init__(self, world: World, effort: int, known: Sequence[Push]) -> None:
        self._world, self._effort, self._known = world, effort, known
        self._positions = 0

    def answer(self) -> Slices[Answer]:
        world = self._world
        outlook = yield from outlook_of(world)
        # What is in motion now is not within the bounds.
        is_calm = not any(actor.plan for actor in world.actors if "enemy" not in actor.tags)
        is_bounded = is_calm and not outlook.unbounded and world.outcome == "playing"
        if is_bounded and not outlook.ways:
            return Answer("impossible", "out_of_reach")
        aside = set_aside(world)
        start = yield from Trial(world).played(come_to_rest(world))
        position = Position.in_play(world)
        if is_bounded:
            position = position.aiming_at(outlook.ways)
        found = Found([], True, 0) if start.is_cleared else (yield from self._search(position))
        if found.route is None and found.exhaustive and (bold := _bold(world, position)):
            found = yield from self._search(bold)
        best = None if found.route is None else (yield from confirm(start, found.route))
        is_fewest = found.exhaustive and best and [*best.route] == found.route
        if outlook.unpredicted or (found.route and not best):
            under = len(best.route) if best else inf
            best = (yield from find_by_playing(start, self._effort // 2, under)) or best
            is_fewest = best and not best.route
        if best:
            reason, ending = "fewest" if is_fewest else "found", best.world.ending
            route, commands = [*best.route], [*best.commands]
            return Answer("solved", reason, route, commands, ending, aside, self._positions)
        is_complete = is_bounded and outlook.ways <= dict(position.model.aims).keys()
        is_exact = not (outlook.luck or outlook.unpredicted)
        if found.route is None and found.exhaustive and is_complete and is_exact:
            return Answer("impossible", "exhausted", positions=self._positions)
        reason = _doubt(found, outlook, needs_enemies=bool(aside) and not position.model.aims)
        return Answer("unknown", reason, positions=self._positions)

    def _search(self, position: Position) -> Slices[Found]:
        """Searches for the fewest pushes or, where there are too many positions, for few."""
        effort = self._effort
        found = yield from find_clear(position, effort * 5 // 8)
        self._positions += found.positions
        if found.exhaustive:
            return found
        routes = []
        known = [self._known, *self._world.layout.routes.values()]
        for route in find_line(position, SHORTEST_LINE, known, effort // 4):
            if route is None:
                yield
            elif (end := position.after_all(route)) and end.is_cleared:
                routes.append(route)
        for rest in (self._known, self._known[1:]):
            if (end := position.after_all(rest)) and end.is_cleared:
                routes.append([*rest])
        if position.still:
            greedy = yield from find_clear(position, effort // 8, greedy=True)
            routes += [greedy.route] if greedy.route else []
        return Found(min(routes, key=len, default=None), False, found.positions)


def _bold(world: World, position: Position) -> Position | None:
    """Returns the position of a cat that will walk through enemies, if that is another."""
    floor = position.floor | position.standing & ~world.solid_bodies
    reach = position.grid.flood(position.reach, floor & ~position.balls)
    return position._replace(floor=floor, reach=reach) if floor != position.floor else None


def _doubt(found: Found, outlook: Outlook, needs_enemies: bool) -> str:
    if found.route is not None:
        return "unconfirmed"
    if not found.exhaustive:
        return "gave_up"
    if outlook.unpredicted:
        return "unpredicted"
    return "moving_enemies" if needs_enemies else "no_route"
