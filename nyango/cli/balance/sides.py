"""The rule sets to measure: the command's own, and the one that `--against-...` gives."""

from argparse import Namespace
from typing import NamedTuple

from nyango.cli.choices import Choices, difficulty_setting
from nyango.engine.core.stage import Goal, Skill
from nyango.engine.files.errors import Origin
from nyango.engine.files.messages import tr


class Side(NamedTuple):
    """One side of a comparison: its rules, and how the bot plays."""

    label: str
    choices: Choices
    skill: Skill
    goal: Goal


def sides_of(args: Namespace) -> list[Side]:
    own = [args.skill, args.goal, args.difficulty, *_changes(args.enable, args.disable, args.set)]
    sides = [Side(", ".join(filter(None, own)), Choices(args), args.skill, args.goal)]
    changes = _changes(args.against_enable, args.against_disable, args.against_set)
    others = args.against_skill, args.against_goal, args.against_difficulty
    if further := [word for word in (*others, *changes) if word]:
        choices = Choices(args)
        launcher = choices.launcher
        launcher.named |= launcher.catalogue.switches(
            args.against_enable, args.against_disable, Origin()
        )
        launcher.assignments += [*args.against_set, *difficulty_setting(args.against_difficulty)]
        skill, goal = args.against_skill or args.skill, args.against_goal or args.goal
        sides.append(Side(", ".join(further), choices, skill, goal))
    return sides


def _changes(enable: list[str], disable: list[str], assignments: list[str]) -> list[str]:
    return [
        *(tr("{name} on", name=name) for name in enable),
        *(tr("{name} off", name=name) for name in disable),
        *assignments,
    ]
