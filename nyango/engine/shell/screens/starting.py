"""Begins a run, continues one or shows one, and says why where that cannot be done."""

from nyango.engine.kernel.faults import CONTAINED
from nyango.engine.kernel.mode import Mode
from nyango.engine.kernel.rules import Rules
from nyango.engine.kernel.session import Session
from nyango.engine.kernel.view import Words, words
from nyango.engine.modding.launcher import Unplayable
from nyango.engine.shell.game import Game
from nyango.engine.shell.screens.dialogs import Choice, Dialog
from nyango.engine.shell.screens.watch import ReplayScreen
from nyango.engine.storage import restoring
from nyango.engine.storage.profile import Kept
from nyango.engine.storage.recording import Recording
from nyango.engine.storage.share import fresh_seed


def begin(game: Game, mode: Mode, rules: Rules, seed: int | None) -> None:
    """An earlier run that was saved stays among the records."""

    def start() -> None:
        session = Session.start(rules, mode, game.next_seed if seed is None else seed)
        game.next_seed = fresh_seed()
        game.push(game.new_play(session, fixed_seed=seed is not None))

    if warnings := mode.warnings(rules):
        game.push(Dialog(game, words("setup.warning"), warnings[0], (words("setup.anyway"), start)))
    else:
        start()


def resume(game: Game, save: Kept) -> None:
    recording = save.recording
    try:
        rules = game.launcher.rules_for(recording.rule_set, exactly=False)
        exact = restoring.resume(recording, rules)
        session = exact or restoring.restart_stage(recording, rules)
    except CONTAINED as error:
        message = words("save.kept", reason=_reason(error))
        _refuse(game, words("save.cannot"), message, *_without_lost_mods(game, recording))
        return
    if not exact:
        # The save is not replaced, so going back to the old versions still continues it exactly.
        choice = words("save.restart_stage"), lambda: game.push(game.new_play(session))
        game.push(Dialog(game, words("save.changed"), words("save.changed_why"), choice))
        return
    game.push(play := game.new_play(session, save.path))
    if play.rule_set.key != recording.rule_set.key:
        game.launcher.notices.append(words("notice.carried_over"))
    if game.screen is play:
        play.pause()


def watch(game: Game, recording: Recording) -> None:
    try:
        screen = ReplayScreen(game, recording, game.launcher.rules_for(recording.rule_set))
    except CONTAINED as error:
        _refuse(game, words("replay.cannot"), _reason(error))
    else:
        game.push(screen)


def _without_lost_mods(game: Game, recording: Recording) -> list[Choice]:
    """Offers to restart the saved stage with the mods that are left, if the mode is among them."""
    try:
        rules = game.launcher.remains_of(recording.rule_set)
        session = restoring.restart_stage(recording, rules)
    except CONTAINED:
        return []
    choice = words("save.restart_without"), lambda: game.push(game.new_play(session))
    return [choice] if any(mod.id not in rules.plugins for mod in recording.rule_set.mods) else []


def _reason(error: BaseException) -> str | Words:
    return error.reason if isinstance(error, Unplayable) else restoring.trouble(error)


def _refuse(game: Game, heading: Words, message: str | Words, *choices: Choice) -> None:
    game.audio.play("menu_deny")
    game.push(Dialog(game, heading, message, *choices))
