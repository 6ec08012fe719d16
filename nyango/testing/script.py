"""A scenario's steps, and the commands that they give."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from nyango.engine.core.command import IDLE, Command, Direction
from nyango.engine.core.plugin import Control
from nyango.engine.core.rules import Rules
from nyango.engine.core.time import ticks
from nyango.engine.files.errors import BadInput, unknown
from nyango.engine.files.messages import tr
from nyango.engine.grid.controls import ACTION
from nyango.engine.grid.world import World

_FORMS = {"move": "move DIR [N]", "push": "push DIR", "act": "act", "wait": "wait MS"}


class Step(NamedTuple):
    """One step of a script, such as `move left 2`."""

    verb: str
    direction: Direction | None = None
    number: int = 1


def parse_step(text: str, rules: Rules) -> Step:
    """Reads one step. Any control's id is a verb too, which presses it: `dash right`."""
    verb, *rest = text.lower().split() or [""]
    declared = (each for plugin in rules.known for each in plugin.declarations)
    controls = {each.id: f"{each.id} [DIR]" for each in declared if isinstance(each, Control)}
    form = (controls | _FORMS).get(verb)
    if form is None:
        raise BadInput(unknown("step", verb, controls | _FORMS))
    step, parts = Step(verb), form.split()[1:]
    usage = tr("write the step {text} as `{form}`", text=repr(text[:60]), form=form)
    if not sum("[" not in part for part in parts) <= len(rest) <= len(parts):
        raise BadInput(usage)
    for part, word in zip(parts, rest, strict=False):
        if "DIR" not in part:
            if not re.fullmatch(r"\d{1,9}", word):
                raise BadInput(tr("{usage}, with a whole number", usage=usage))
            step = step._replace(number=int(word))
        elif word in list(Direction):
            step = step._replace(direction=Direction(word))
        else:
            raise BadInput(unknown("direction", word, map(str, Direction)))
    return step


def commands(world: World, step: Step) -> Iterator[Command]:
    """Yields a step's commands. The caller plays each before asking for the next."""
    cat = world.cat
    if step.verb == "wait":
        yield from (IDLE for _ in range(ticks(step.number)))
        return
    if step.verb == "act":
        yield Command(pressed=(ACTION.id,))
        return
    # The tick after a push is free already, as timers run before the command.
    while cat.plan and not any(cat.plan is due for due in world.timers.get(world.tick + 1, ())):
        yield IDLE
    if step.verb == "move":
        walked = 0
        while walked < step.number:
            before = cat.cell
            yield Command(step.direction)
            walked += cat.cell != before
            # A ball that is just leaving the next cell does not count as blocking it.
            ahead = world.actor_at(cat.cell.step(cat.facing))
            if not cat.plan and not (ahead and ahead.heading):
                break
    elif step.verb == "push" and step.direction and world.is_solid(cat.cell.step(step.direction)):
        yield Command(step.direction, (ACTION.id,))
        return
    else:
        # Holding a direction toward open floor would walk, which these steps do not mean.
        cat.facing = step.direction or cat.facing
        yield Command(pressed=(ACTION.id if step.verb == "push" else step.verb,))
    while cat.plan and world.tick < cat.until:
        yield IDLE
