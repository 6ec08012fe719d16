"""The menu of all the rooms, with the medal that each has earned."""

from collections.abc import Iterator, Sequence
from functools import partial

from nyango import Choice, HudItem, MenuStage, Run, Setup, StagePlan, words

from .config import SETS, Settings
from .progress import POINTS, bests, medal, room_id

ROOMS_IN_A_SET = 12
FINISH = "finish"
ICONS = {"sand": "sand.lone", "sleepers": "puzzle_sleeper", "tracks": "warp"}


def picker(run: Run, plans: Sequence[StagePlan]) -> MenuStage:
    """Returns the menu. It opens on the room that was just left, or else the first unsolved one."""
    choices = partial(_choices, plans)
    menu = MenuStage.of(
        run, "puzzle_rooms", choices, columns=ROOMS_IN_A_SET, scene="parlour", music="parlour"
    )
    menu.focus = ((run.on_first_stage and next_unsolved(run, plans, 0)) or run.stage) - 1
    return menu


def next_unsolved(run: Run, plans: Sequence[StagePlan], after: int) -> int | None:
    """Returns the number of the next room with no medal, going round past the last."""
    solved = bests(run)
    unsolved = [number for number, plan in enumerate(plans, 1) if room_id(plan) not in solved]
    return min(unsolved, key=lambda number: (number <= after, number), default=None)


def _choices(plans: Sequence[StagePlan], menu: MenuStage) -> Iterator[Choice]:
    solved, medals = bests(menu.run), []
    for number, plan in enumerate(plans, 1):
        config = Setup.of(number, plan, menu.rules).settings(Settings)
        name = plan.name or words(f"place.{plan.place}")
        group = words(f"puzzle_set.{config.idea if config.idea in SETS else 'more'}")
        about = partial(words, group=group, name=name, par=config.par or "-")
        if (best := solved.get(room_id(plan))) is None:
            icon = ICONS.get(config.idea, "yarn")
            yield Choice(str(number), str(number), about=about("puzzles.unsolved"), icon=icon)
        else:
            medals.append(medal(best, config.par, config.silver_over))
            icon, said = f"menu_icon.{medals[-1]}", about("puzzles.solved", best=best)
            yield Choice(str(number), str(number), about=said, icon=icon, worth=-2)
    if len(medals) == len(plans):
        yield Choice(FINISH, "", about=words("puzzles.finish"), icon="icon.trophy", worth=-1)
    menu.hud = [
        HudItem("status", (f"menu_icon.{each}",), str(medals.count(each))) for each in POINTS
    ]
