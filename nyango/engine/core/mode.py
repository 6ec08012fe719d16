"""The base class of modes. A mode says how a game's stages begin and what follows each."""

from collections.abc import Sequence
from typing import Any, ClassVar

import attrs

from nyango.engine.core.plugin import Control, Declaration, Plugin, owner_of
from nyango.engine.core.ranks import Rank
from nyango.engine.core.rules import Rules
from nyango.engine.core.stage import Goal, Player, Practice, Run, Skill, Stage
from nyango.engine.core.storage import Storage
from nyango.engine.files.errors import BadInput, Origin, unknown
from nyango.engine.files.messages import tr
from nyango.engine.view.drawables import View, Words

DIFFICULTY = "cat.difficulty"
"""The setting that holds the player's choice among a mode's `difficulties`."""
USUAL_DIFFICULTY = "cat"


class _SameAsWholeScreen:
    """The default of each attribute that `Mode.whole_screen` is short for."""

    def __get__(self, mode: Any, owner: Any) -> Any:
        return (owner if mode is None else mode).whole_screen


_WHOLE_SCREEN: Any = _SameAsWholeScreen()


@attrs.frozen(eq=False, repr=False)
class Mode(Declaration):
    """A whole game. Subclass it and declare one instance. Its name is the text `mode.ID`."""

    portrait_only: ClassVar[bool] = _WHOLE_SCREEN
    """Whether its stages are shown in portrait, whatever the window's shape."""
    fills_screen: ClassVar[bool] = _WHOLE_SCREEN
    """Whether the field is fitted to the whole screen, with no border and no room for the HUD."""
    takes_pointer: ClassVar[bool] = _WHOLE_SCREEN
    """Whether the stage gets the pointer as `Command.pointer`, in place of the on-screen stick."""
    hides_buttons: ClassVar[bool] = _WHOLE_SCREEN
    """Whether its controls have no on-screen buttons, and no key is named beside any button."""
    hides_hints: ClassVar[bool] = _WHOLE_SCREEN
    """Whether there is no hint button, and the hint key does nothing."""
    hides_grid_help: ClassVar[bool] = _WHOLE_SCREEN
    """Whether its how-to-play leaves out the cat's controls and the mods that are on."""
    whole_screen: ClassVar[bool] = False
    """Shorthand for all six above: each that the mode does not set takes this value."""
    standalone: ClassVar[bool] = False
    """Whether it uses nothing of the grid, whose mechanics and mods then stay out of its rules."""

    def begin(self, run: Run) -> Stage:
        """Builds the stage that the run has reached, from the run's state alone."""
        raise NotImplementedError

    def advance(self, run: Run, finished: Stage) -> None:
        """Moves the run past a stage that has ended."""
        last = self.length(run.rules)
        if finished.outcome == "lost":
            run.outcome = "won" if self.is_won(run) else "lost"
        elif run.stage == last:
            run.outcome = "won"
        else:
            run.stage += 1

    def is_won(self, run: Run) -> bool:
        """Returns whether a run that goes on has been won already.

        If the player gives such a run up, its stage is lost, and the run ends with its score.
        """
        return False

    def remember(self, run: Run, storage: Storage) -> None:
        """Does what the hook `on_store` does, but only for this mode's runs.

        A mod that has the hook is part of every mode's rules, and so of every score table's.
        """

    def keep_progress(self, run: Run, storage: Storage) -> None:
        """Writes progress to the profile's `storage` as each stage ends, but not in practice.

        It may come twice for a stage, so keep bests here, and counts in `remember`.
        """

    def length(self, rules: Rules) -> int | None:
        """Returns the number of stages, or None where they never end."""
        return None

    def difficulties(self) -> Sequence[str]:
        """Returns the ids that the player can choose among. Each has the text `difficulty.ID`.

        The text `difficulty.MODE.ID` names one in this mode alone.
        """
        return ()

    def difficulty(self, rules: Rules) -> str:
        """Returns the chosen difficulty, or the usual one where this mode has no such."""
        chosen = chosen_difficulty(rules)
        return chosen if chosen in self.difficulties() else USUAL_DIFFICULTY

    def run_rank(self, rules: Rules, score: int) -> Rank | None:
        """Returns the rank that a whole run's score has earned, if the mode gives any."""
        return None

    def stage_rank(self, stage: Stage) -> Rank | None:
        """Returns the rank that a cleared stage has earned, if the mode gives it any."""
        return None

    def points_left(self, stage: Stage) -> dict[str, int]:
        """Returns what more a stage that has ended could have paid, by reason as in its `tally`."""
        return {}

    def controls(self, rules: Rules) -> Sequence[Control]:
        """Returns the buttons that this mode listens to."""
        return [control for control in rules.table(Control).values() if control.mode == self.id]

    def switches(self, rules: Rules) -> Sequence[Plugin]:
        """Returns the mechanics, on or off, that the run set-up and the how-to-play list."""
        own = f"{owner_of(type(self))}."
        return [plugin for plugin in rules.known if plugin.id.startswith(own)]

    def warnings(self, rules: Rules) -> Sequence[Words]:
        """Returns what the player should know of these rules before the run starts."""
        return ()

    def cover(self, rules: Rules, size: tuple[int, int], now: float) -> View | None:
        """Returns a picture for behind its front page and its ending, `now` ticks after it opened.

        It fills a canvas of this size. Its field, camera, overlay and music are used.
        """
        return None

    def bot(self, skill: Skill, goal: Goal, seed: int) -> Player:
        """Returns a player for one run. It must not read the stage's random streams."""
        raise BadInput(
            tr("the mode {mode} has no bot; choose another with --mode", mode=repr(self.id))
        )


def chosen_difficulty(rules: Rules) -> str:
    return str(rules.values(0).value(DIFFICULTY)).strip().lower()


def check_difficulty(rules: Rules, origin: Origin) -> None:
    """Raises BadInput if no mode has the chosen difficulty."""
    if (chosen := chosen_difficulty(rules)) != USUAL_DIFFICULTY:
        known = [name for mode in rules.table(Mode).values() for name in mode.difficulties()]
        if chosen not in known:
            raise BadInput(unknown("difficulty", chosen, [USUAL_DIFFICULTY, *known]), origin)


def start_run(run: Run) -> None:
    run.rules.hooks.on_run_start(run=run)


def begin_stage(mode: Mode, run: Run) -> Stage:
    """Builds the stage that a run has reached. Before its first, the run starts."""
    run.playing = None
    if run.on_first_stage:
        start_run(run)
    run.playing = mode.begin(run)
    return run.playing


def end_stage(mode: Mode, stage: Stage) -> None:
    """Moves a run past a stage that has ended, which may end the run."""
    run = stage.run
    run.on_first_stage, run.playing = False, None
    if run.state(Practice).one_stage:
        run.outcome = "won" if stage.outcome == "cleared" else "lost"
    else:
        mode.advance(run, stage)
    if run.outcome != "playing":
        run.rules.hooks.on_run_end(run=run, stage=stage)
        stage.deliver()
