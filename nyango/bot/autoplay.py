"""Lets a mode's bot play a session."""

from collections.abc import Callable

from nyango.engine.core.command import Command
from nyango.engine.core.stage import Goal, Player, Skill
from nyango.engine.core.time import ticks
from nyango.engine.modding.containment.supervisor import Supervisor
from nyango.engine.replay.session import Session

# With no time limit and no way to clear it, a stage would never end.
GIVE_UP_TICKS = ticks(10 * 60_000)


class Autopilot:
    """Gives commands for whichever session it is shown, starting afresh when that is replaced."""

    def __init__(self, skill: Skill, goal: Goal) -> None:
        self._skill, self._goal = skill, goal
        self._current: tuple[Session, Player] | None = None

    def command(self, session: Session) -> Command:
        return self.player(session)(session.playable_stage())

    def player(self, session: Session) -> Player:
        if not self._current or self._current[0] is not session:
            self._current = session, session.mode.bot(self._skill, self._goal, session.run.seed)
        return self._current[1]


def autoplay(
    supervisor: Supervisor, skill: Skill, goal: Goal, until: Callable[[Session], bool] | None = None
) -> None:
    """Plays until the run ends, `until` says so, or one stage has lasted ten minutes."""
    pilot = Autopilot(skill, goal)

    def play(session: Session) -> None:
        player = pilot.player(session)
        while not session.over and not (until and until(session)):
            stage = session.playable_stage()
            if stage.tick >= GIVE_UP_TICKS:
                return
            session.step(player(stage))
        if session.over:
            session.hash()  # Raises on corrupt state while the supervisor can still recover.

    supervisor.attempt(play)
