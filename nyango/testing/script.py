"""A scenario's steps, and the commands that they give."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from nyango.engine.core.command import IDLE, Command, Direction, Pointer
from nyango.engine.core.menu_stage import CHOOSE, MenuStage
from nyango.engine.core.plugin import Control
from nyango.engine.core.rules import Rules
from nyango.engine.core.stage import Stage
from nyango.engine.core.time import ticks
from nyango.engine.files.errors import BadInput, unknown
from nyango.engine.files.messages import tr
from nyango.engine.grid.controls import ACTION
from nyango.engine.grid.world import World

_FORMS = {"move": "move DIR [N]", "push": "push DIR", "act": "act", "wait": "wait MS"}
# A control of one of these names comes first.
_FURTHER_FORMS = {
    "hold": "hold CONTROL",
    "release": "release CONTROL",
    "point": "point X Y",
    "lift": "lift",
    "next": "next",
    "choose": "choose ID",
}


class Step(NamedTuple):
    """One step of a script, such as `move left 2`. A control's own step has the verb `press`."""

    verb: str
    direction: Direction | None = None
    numbers: tuple[int, ...] = ()
    name: str = ""
    """The id of a control or of a choice."""

    @property
    def number(self) -> int:
        return self.numbers[0] if self.numbers else 1


def parse_step(text: str, rules: Rules) -> Step:
    """Reads one step. Any control's id is a verb too, which presses it: `dash right`."""
    verb, *rest = text.split() or [""]
    verb = verb.lower()
    declared = (each for plugin in rules.known for each in plugin.declarations)
    controls = {each.id: f"{each.id} [DIR]" for each in declared if isinstance(each, Control)}
    forms = _FURTHER_FORMS | controls | _FORMS
    if (form := forms.get(verb)) is None:
        raise BadInput(unknown("step", verb, forms))
    step = Step("press", name=verb) if form == controls.get(verb) else Step(verb)
    parts = form.split()[1:]
    usage = tr("write the step {text} as `{form}`", text=repr(text[:60]), form=form)
    if not sum("[" not in part for part in parts) <= len(rest) <= len(parts):
        raise BadInput(usage)
    for part, word in zip(parts, rest, strict=False):
        word = word if part == "ID" else word.lower()
        if "DIR" in part:
            if word not in list(Direction):
                raise BadInput(unknown("direction", word, map(str, Direction)))
            step = step._replace(direction=Direction(word))
        elif part in ("CONTROL", "ID"):
            if part == "CONTROL" and word not in controls:
                raise BadInput(unknown("control", word, controls))
            step = step._replace(name=word)
        elif re.fullmatch(r"\d{1,9}", word):
            step = step._replace(numbers=(*step.numbers, int(word)))
        else:
            raise BadInput(tr("{usage}, with a whole number", usage=usage))
    return step


class Hands:
    """Turns steps into commands, and remembers what stays down from one step to the next."""

    def __init__(self) -> None:
        self._held: tuple[str, ...] = ()
        self._pointer: Pointer | None = None

    def commands(self, stage: Stage, step: Step) -> Iterator[Command]:
        """Yields a step's commands. The caller plays each before asking for the next."""
        if step.verb in ("hold", "release"):
            others = tuple(name for name in self._held if name != step.name)
            self._held = others + (step.name,) * (step.verb == "hold")
        elif step.verb in ("point", "lift"):
            self._pointer = Pointer(*step.numbers) if step.numbers else None
        for command in _commands(stage, step):
            is_plain = not (self._held or self._pointer)
            yield command if is_plain else command._replace(held=self._held, pointer=self._pointer)


def _commands(stage: Stage, step: Step) -> Iterator[Command]:
    if step.verb == "wait":
        yield from (IDLE for _ in range(ticks(step.number)))
    elif step.verb in ("release", "point", "lift"):
        yield IDLE
    elif step.verb == "choose":
        offered = {c.id: c for c in stage.offered} if isinstance(stage, MenuStage) else {}
        if step.name not in offered:
            raise BadInput(unknown("choice", step.name, offered))
        if not offered[step.name].enabled:
            message = tr(
                "the choice {name} is not enabled; expect `choices` to test that", name=step.name
            )
            raise BadInput(message)
        yield Command(pressed=(CHOOSE, step.name))
    elif step.verb in ("act", "hold"):
        yield Command(pressed=(step.name or ACTION.id,))
    elif isinstance(stage, World):
        yield from _on_the_grid(stage, step)
    elif step.verb == "move":
        yield from (Command(step.direction) for _ in range(step.number))
    else:
        yield Command(step.direction, (step.name or ACTION.id,))


def _on_the_grid(world: World, step: Step) -> Iterator[Command]:
    cat = world.cat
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
        yield Command(pressed=(step.name or ACTION.id,))
    while cat.plan and world.tick < cat.until:
        yield IDLE
