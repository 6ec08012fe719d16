"""Begins a run, continues one or shows one, and says why where that cannot be done."""

from functools import partial
from pathlib import Path

from nyango.app.game import Game
from nyango.app.screens.dialogs import Choice, Dialog
from nyango.app.screens.play import PlayScreen
from nyango.app.screens.watch import ReplayScreen
from nyango.engine.core.faults import CONTAINED
from nyango.engine.core.mode import Mode
from nyango.engine.core.rules import Rules
from nyango.engine.modding.loading.problems import Unplayable
from nyango.engine.replay import restoring
from nyango.engine.replay.recording import Recording
from nyango.engine.replay.session import Session
from nyango.engine.replay.share_code import fresh_seed
from nyango.engine.storage.profile import StoredRun
from nyango.engine.view.drawables import Words, words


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


def resume(game: Game, save: StoredRun) -> None:
    try:
        session, held, misfits, notices = game.launcher.restorer().resume(save.recording)
    except CONTAINED as error:
        message = words("save.kept", reason=_reason(error))
        _refuse(game, words("save.cannot"), message, *_without_lost_mods(game, save.recording))
        return
    unfit = words("save.unfit", names=", ".join(misfits)) if misfits else ""
    if held == "nothing":
        # The save is not replaced, so going back to the old versions still continues it exactly.
        choice = words("save.restart_stage"), partial(_carry_on, game, session)
        message = words("save.changed_why", unfit=unfit)
        game.push(Dialog(game, words("save.changed"), message, choice))
        return
    game.launcher.notices += [*notices, *[words("notice.carried_over")] * (held == "stage")]
    if misfits:
        game.launcher.notices.append(words("save.kept", reason=unfit))
    play = _carry_on(game, session, None if misfits else save.path)
    if game.screen is play:
        play.pause()


def watch(game: Game, recording: Recording) -> None:
    try:
        screen = ReplayScreen(game, game.launcher.restorer().replay(recording))
    except CONTAINED as error:
        _refuse(game, words("replay.cannot"), _reason(error))
    else:
        game.push(screen)


def _carry_on(game: Game, session: Session, replaces: Path | None = None) -> PlayScreen:
    play = game.new_play(session, replaces)
    play.is_continued = True
    game.push(play)
    return play


def _without_lost_mods(game: Game, save: Recording) -> list[Choice]:
    """Offers to restart the saved stage with the mods that are left, if the mode is among them."""
    try:
        save, rules, *_ = game.launcher.restorer().remains(save)
        session = restoring.restart_stage(save, rules)
    except CONTAINED:
        return []
    choice = words("save.restart_without"), partial(_carry_on, game, session)
    return [choice] if any(mod.id not in rules.plugins for mod in save.rule_set.mods) else []


def _reason(error: BaseException) -> str | Words:
    return error.reason if isinstance(error, Unplayable) else restoring.trouble(error)


def _refuse(game: Game, heading: Words, message: str | Words, *choices: Choice) -> None:
    game.audio.play("menu_deny")
    game.push(Dialog(game, heading, message, *choices))
