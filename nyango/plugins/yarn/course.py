"""Where a roll leads. The roll, its preview and the solver share `turned`, so that they agree."""

from collections.abc import Iterator

from nyango import Actor, Cell, Direction, Hit, Position, Prediction, Push, Sprite, World
from nyango.plugins.yarn.config import Settings

NEVER = 100
"""More hits than any enemy has hit points."""


def onward(
    world: World, ball: Actor, cell: Cell, direction: Direction, turns: list[Push]
) -> Push | None:
    """Returns from where, and which way, a ball goes on; None if it is going in a circle.

    `turns` keeps count of where this roll has been steered.
    """
    answer = world.rules.hooks.steer(world=world, actor=ball, cell=cell, direction=direction)
    is_barred = isinstance(answer, Cell) and not world.can_enter(ball, answer)
    return turned(None if is_barred else answer, cell, direction, turns)


def turned(answer: object, cell: Cell, direction: Direction, turns: list[Push]) -> Push | None:
    """Does what `onward` does, given the answer of the hook `steer`."""
    if isinstance(answer, Cell):
        turn = Push(answer, direction)
    elif isinstance(answer, Direction):
        turn = Push(cell, answer)
    else:
        return Push(cell, direction)
    if turn in turns:
        return None
    turns.append(turn)
    return turn


def resting_place(position: Position, ball: int, direction: Direction) -> int:
    """Returns where a ball would stop in a position of the solver's."""
    return strikes(position, ball, direction)[0]


def strikes(position: Position, ball: int, direction: Direction) -> tuple[int, int]:
    """Returns that, and the still enemies that it would hit."""
    grid, floor, _, balls, _, _, model, still = position
    up, down = grid.shifts[direction]
    at, cat, hit = ball, ball << down >> up, 0
    standing = still[0] if still else 0
    free = (floor & ~balls | ball | standing) & ~cat
    eventful = standing | model.steering
    turns: list[Push] = []
    while ahead := at << up >> down & free:
        if not ahead & eventful:
            at = ahead
        elif ahead & standing:
            hit |= ahead
            if len(still) > 1 and ahead & still[1]:
                break
            eventful = eventful & ~ahead | model.steering
            standing ^= ahead
        else:
            at = ahead
            cell, answer = position.steer(ball, at, cat, direction, hit)
            is_barred = isinstance(answer, Cell) and not grid.bit.get(answer, 0) & free & ~standing
            if not (step := turned(None if is_barred else answer, cell, direction, turns)):
                break
            at, direction = grid.bit[step.at], step.direction
            up, down = grid.shifts[direction]
    return at, hit


def hits_to_fell(world: World, enemy: Actor) -> int:
    damage = world.settings(Settings).damage
    is_immune = any(world.rules.hooks.veto_damage(world=world, hit=Hit(enemy, damage, "yarn")))
    return -(-enemy.hp // damage) if damage and not is_immune else NEVER


PREDICTION = Prediction("ball", resting_place, True, strikes, hits_to_fell)


def enemy_in(world: World, cell: Cell) -> Actor | None:
    other = world.claims.get(cell)
    return other if other and "enemy" in other.tags else None


def preview(world: World, ball: Actor, direction: Direction) -> Iterator[Sprite]:
    """Marks the way that a ball would take, whom it would hit, and where it would stop."""
    cell, damage = ball.cell, world.settings(Settings).damage
    turns: list[Push] = []
    passed: list[Cell] = []
    while True:
        ahead = cell.step(direction)
        enemy = world.actor_at(ahead)
        if enemy and "enemy" in enemy.tags:
            yield Sprite("mark.target", *ahead.pixels)
            hit = Hit(enemy, damage, "yarn", ball, direction=direction)
            if enemy.hp > damage or any(world.rules.hooks.veto_damage(world=world, hit=hit)):
                break
        elif not world.can_enter(ball, ahead) and (enemy or not enemy_in(world, ahead)):
            break
        passed += [cell, cell := ahead]
        if not (step := onward(world, ball, cell, direction, turns)):
            break
        cell, direction = step
    for dot in dict.fromkeys(passed):
        if dot not in (ball.cell, cell):
            yield Sprite("mark.dot", *dot.pixels)
    if cell != ball.cell:
        yield Sprite("mark.stop", *cell.pixels)
