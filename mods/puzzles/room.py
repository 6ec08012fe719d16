"""One room in play: it counts pushes, takes them back, and awards the medal."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

import attrs

from nyango import (
    SHORTEST_LINE,
    TILE_PIXELS,
    Command,
    Direction,
    Drawable,
    HudItem,
    Solver,
    Sprite,
    Text,
    View,
    Words,
    World,
    ticks,
    words,
)

from .config import RESET, ROOMS, UNDO, Settings
from .progress import POINTS, Solved, Standing, bests, medal, room_id, standing
from .snapshot import Snapshot

FIELD_PIXELS = 256
REPEAT_AFTER, REPEAT_EVERY = ticks(400), ticks(150)
MEDAL_MS = 1500
LEFT = "left"


class Turn(NamedTuple):
    """What one undo goes back to."""

    board: Snapshot
    facing: Direction
    pushes: int


@attrs.define(eq=False, kw_only=True)
class Room(World):
    pushes: int = 0
    """Those that changed something, and have not been taken back."""
    turns: list[Turn] = attrs.Factory(list)
    start: Snapshot | None = None
    is_first_solution: bool = False

    @property
    def has_tally(self) -> bool:  # type: ignore[override]
        return self.ending != LEFT

    @property
    def medal(self) -> str:
        config = self.settings(Settings)
        return medal(self.pushes, config.par, config.silver_over)

    @property
    def is_rolling(self) -> bool:
        return any(ball.busy for ball in self.tagged("rollable"))

    @property
    def is_decided(self) -> bool:
        """Whether a line stands, which is about to clear the room."""
        return self.stopped_at is not None

    @property
    def title(self) -> str | Words:
        return super().title if self.plan.interlude else words("puzzles.room", number=self.number)

    def update(self, command: Command) -> None:
        self.start = self.start or Snapshot.of(self)
        if self.is_decided:
            super().update(Command(command.direction))
            return
        if UNDO.id in command.pressed or self._repeats(UNDO.id):
            self._undo()
        elif RESET.id in command.pressed:
            self._reset(self.start)
        elif ROOMS.id in command.pressed:
            self._leave()
        if self.is_rolling:
            self.postpone_input()  # To run into the ball's way would beat the par.
        before, tries = None if self.cat.busy else Snapshot.of(self), self.cat.pushes
        super().update(command)
        if before and self.cat.pushes > tries and (self.is_rolling or Snapshot.of(self) != before):
            self.turns.append(Turn(before, self.cat.facing, self.pushes))
            self.pushes += 1

    def finish(self, outcome: Literal["cleared", "lost"], ending: str) -> None:
        if outcome == "cleared" and self.outcome == "playing":
            self._award_medal()
        super().finish(outcome, ending)

    def view(self, now: float) -> View:
        view = super().view(now)
        hud = [each for each in view.hud if each.slot != "left"]
        return _cropped(view)._replace(hud=[*hud, *self._hud()])

    def tips(self) -> list[Words]:
        is_over_par = 0 < self.settings(Settings).par <= self.pushes and not self.is_decided
        return [words("puzzles.tip_undo")] * (is_over_par and not self.is_rolling)

    def hint(self) -> Iterator[list[Drawable] | None]:
        """Shows the next push or, where no pushes can solve the room any more, says to undo."""
        for marks in super().hint():
            yield marks
            if marks:
                return
        solver = Solver(self)
        while (answer := solver.step()) is None:
            yield None
        if self.turns and (answer.verdict == "impossible" or answer.reason == "no_route"):
            x, y = self.grid.width * TILE_PIXELS / 2, self.grid.height * TILE_PIXELS / 2
            advice = Text(words("puzzles.dead_end"), x, y, "yellow", align="centre", outline="ink")
            yield [Sprite(UNDO.icon, x - 8, y - 18), advice]

    def hashed_state(self) -> object:
        return super().hashed_state(), self.pushes

    def _hud(self) -> Iterator[HudItem]:
        par = self.settings(Settings).par
        count = f"{self.pushes}/{par}" if par else str(self.pushes)
        yield HudItem("left", (f"menu_icon.{self.medal}",), count)
        if self.is_on("align") and len(self.tagged("alignable")) >= SHORTEST_LINE:
            yield HudItem("status", ("icon.align",), words("puzzles.goal_line"))
        if self.is_on("wipeout") and self.enemies:
            yield HudItem("status", ("puzzle_sleeper",), words("puzzles.goal_wake"))

    def _repeats(self, control: str) -> bool:
        held = ticks(self.held_ms(control) or 0) - REPEAT_AFTER
        return bool(self.turns) and held >= 0 and held % REPEAT_EVERY == 0

    def _undo(self) -> None:
        if self.turns:
            self._go_to(self.turns.pop())
            self.sound("puzzle_reset", volume=0.5)
        else:
            self.sound("menu_deny")

    def _reset(self, start: Snapshot) -> None:
        # A reset can be undone too, to the last moment at which all was at rest.
        if self.pushes and not self.is_rolling:
            self.turns.append(Turn(Snapshot.of(self), self.cat.facing, self.pushes))
        self._go_to(Turn(start, Direction.DOWN, 0))
        self.sound("puzzle_reset")

    def _go_to(self, turn: Turn) -> None:
        turn.board.restore(self)
        self.cat.facing, self.pushes = turn.facing, turn.pushes
        self.drop_input()

    def _leave(self) -> None:
        if self.run.is_practice or self.plan.interlude:
            self.sound("menu_deny")
        else:
            # Not `finish`, which would tell the rules and the medals that the room was solved.
            self.outcome, self.ending = "cleared", LEFT

    def _award_medal(self) -> None:
        """Pays for the medal, less what this room has paid in this run."""
        config, name, solved = self.settings(Settings), room_id(self.plan), self.run.state(Solved)
        earlier = solved.pushes.get(name)
        paid = 0 if earlier is None else POINTS[medal(earlier, config.par, config.silver_over)]
        self.add_points(max(POINTS[self.medal] - paid, 0), f"puzzle_{self.medal}")
        self.effect(f"menu_icon.{self.medal}", self.cat.cell.step(Direction.UP), MEDAL_MS)
        if self.medal == "gold":
            self.sound("record")
        if self.plan.interlude:
            self.state(Standing).daily_in_par = int(self.medal == "gold")
        else:
            self.is_first_solution = name not in bests(self.run)
            solved.add(name, self.pushes)
            self.states[Standing] = standing(self.run)


def _cropped(view: View) -> View:
    """Gives up as much as half of the outer wall, where that allows the next whole zoom."""
    if view.scrolls:
        return view
    zoom = FIELD_PIXELS // max(max(view.size) - TILE_PIXELS, TILE_PIXELS)
    width, height = (min(side, FIELD_PIXELS // zoom) for side in view.size)
    camera = (view.size[0] - width) // 2, (view.size[1] - height) // 2
    return view._replace(size=(width, height), camera=camera, scrolls=any(camera))
