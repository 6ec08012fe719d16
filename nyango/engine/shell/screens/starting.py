"""Begins a run, continues one or shows one, and says why where that cannot be done."""

from nyango.engine.kernel.errors import BadInput
from nyango.engine.kernel.mode import Mode
from nyango.engine.kernel.rules import Rules
from nyango.engine.kernel.session import Session
from nyango.engine.kernel.view import Words, words
from nyango.engine.modding.launcher import Unplayable
from nyango.engine.shell.game import Game
from nyango.engine.shell.screens.dialogs import Dialog
from nyango.engine.shell.screens.play import PlayScreen
from nyango.engine.shell.screens.watch import ReplayScreen
from nyango.engine.storage import restoring
from nyango.engine.storage.profile import Kept
from nyango.engine.storage.recording import Recording
from nyango.engine.storage.share import fresh_seed


def begin(game: Game, mode: Mode, rules: Rules, seed: int | None) -> None:
    """An earlier run that was saved stays among the records."""

    def start() -> None:
        session = Session.start(rules, mode, fresh_seed() if seed is None else seed)
        game.push(PlayScreen(game, session, fixed_seed=seed is not None))

    if warnings := mode.warnings(rules):
        game.push(Dialog(game, words("setup.warning"), warnings[0], (words("setup.anyway"), start)))
    else:
        start()


def resume(game: Game, save: Kept) -> None:
    recording = save.recording
    try:
        rules = game.launcher.rules_for(recording.rule_set, exactly=False)
        session = restoring.resume(recording, rules)
        restarted = session or restoring.restart_stage(recording, rules)
    except (Unplayable, BadInput) as error:
        reason = error.reason if isinstance(error, Unplayable) else str(error)
        _refuse(game, words("save.cannot"), words("save.kept", reason=reason))
        return
    if session:
        game.push(play := PlayScreen(game, session, save.path))
        if game.screen is play:
            play.pause()
    else:
        # The save is not replaced, so going back to the old versions still continues it exactly.
        choice = words("save.restart_stage"), lambda: game.push(PlayScreen(game, restarted))
        game.push(Dialog(game, words("save.changed"), words("save.changed_why"), choice))


def watch(game: Game, recording: Recording) -> None:
    try:
        game.push(ReplayScreen(game, recording, game.launcher.rules_for(recording.rule_set)))
    except Unplayable as error:
        _refuse(game, words("replay.cannot"), error.reason)


def _refuse(game: Game, heading: Words, message: Words) -> None:
    game.audio.play("menu_deny")
    game.push(Dialog(game, heading, message))
