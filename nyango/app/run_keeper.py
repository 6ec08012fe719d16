"""Keeps a run in play in the player's profile."""

from pathlib import Path

from nyango.app.profiles import Profiles
from nyango.engine.files.names import new_run_name
from nyango.engine.replay.recording import Recording
from nyango.engine.replay.rule_set import RuleSet
from nyango.engine.replay.session import Session
from nyango.launcher.compatibility.ranking import Table, tables_in_use


class RunKeeper:
    """Stores one run under one name. `continues` is the save that the session came from."""

    def __init__(self, profiles: Profiles, session: Session, continues: Path | None) -> None:
        self.profile, self._name, self._continues = profiles.current, new_run_name(), continues
        self.rule_set = RuleSet.played_in(session)
        best = profiles.ranking.best(tables_in_use(Table(self.rule_set, session.rules)))
        self.best_before = best.score or best.earlier

    def keep(self, recording: Recording) -> None:
        self.profile.keep(self._name, recording, self._continues)

    def abandon(self, recording: Recording) -> None:
        self.profile.abandon(self.profile.save_path(self._name, recording))
