"""What has been solved, and the medals that it earns."""

import attrs

from nyango import Run, StagePlan, Words, state

POINTS = {"gold": 3000, "silver": 2000, "bronze": 1000}


@state
class Solved:
    """The fewest pushes so far, by room. A run keeps its own, and the profile those of all runs."""

    pushes: dict[str, int] = attrs.Factory(dict)

    def add(self, room: str, pushes: int) -> None:
        self.pushes[room] = min(pushes, self.pushes.get(room, pushes))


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
