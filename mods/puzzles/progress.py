"""What has been solved, and the medals that it earns."""

from collections import Counter

import attrs

from nyango import Campaign, Run, Setup, StagePlan, Words, state

from .config import MODE, SETS, Settings

POINTS = {"gold": 3000, "silver": 2000, "bronze": 1000}


@state
class Solved:
    """The fewest pushes so far, by room. A run keeps its own, and the profile those of all runs."""

    pushes: dict[str, int] = attrs.Factory(dict)

    def add(self, room: str, pushes: int) -> None:
        self.pushes[room] = min(pushes, self.pushes.get(room, pushes))


@state
class Standing:
    """How far the player has come with the room just solved, in all runs. Medals read it."""

    solved: int = 0
    in_par: int = 0
    stoppers: int = 0
    """The rooms of this set that are solved in par, and likewise for the next three."""
    sand: int = 0
    sleepers: int = 0
    tracks: int = 0
    daily_in_par: int = 0


def standing(run: Run) -> Standing:
    solved, golds, count = bests(run), Counter[str](), 0
    for number, plan in enumerate(run.rules.find(Campaign, MODE).plans(run.rules), 1):
        if (pushes := solved.get(room_id(plan))) is not None:
            config = Setup.of(number, plan, run.rules).settings(Settings)
            golds[config.idea] += medal(pushes, config.par, config.silver_over) == "gold"
            count += 1
    return Standing(count, golds.total(), **{idea: golds[idea] for idea in SETS})


def bests(run: Run) -> dict[str, int]:
    """Returns the player's fewest pushes for each solved room, in this run or an earlier one."""
    solved = run.stored(Solved)
    for room, pushes in run.state(Solved).pushes.items():
        solved.add(room, pushes)
    return solved.pushes


def room_id(plan: StagePlan) -> str:
    """Returns what a room is remembered by, wherever in the campaign it comes to stand."""
    name = plan.name.key if isinstance(plan.name, Words) else plan.name
    return name or plan.board


def medal(pushes: int, par: int, silver_over: int) -> str:
    """Returns the medal for a solution. In a room with no par, any is gold."""
    if not par or pushes <= par:
        return "gold"
    return "silver" if pushes <= par + silver_over else "bronze"
