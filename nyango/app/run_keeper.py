"""Keeps a run in play in the player's profile."""

from pathlib import Path

from nyango.app.profiles import Profiles
from nyango.engine.core.command import GIVE_UP, Command
from nyango.engine.core.faults import Fault
from nyango.engine.core.stage import Run
from nyango.engine.files.names import new_run_name
from nyango.engine.replay.recording import Recording
from nyango.engine.replay.rule_set import RuleSet
from nyango.engine.replay.session import Session
from nyango.launcher.profiles.ranking import Table, tables_in_use
from nyango.launcher.profiles.records import records_under


class RunKeeper:
    """Stores one run under one name. `continues` is the save that the session came from."""

    def __init__(self, profiles: Profiles, session: Session, continues: Path | None) -> None:
        self.profile, self._name, self._continues = profiles.current, new_run_name(), continues
        self.rule_set, self._mode = RuleSet.played_in(session), session.mode
        table = Table(self.rule_set, session.rules)
        best = profiles.ranking.best(tables_in_use(table))
        self.best_before = best.score or best.earlier
        self.records = records_under(session.rules, profiles.ranking, table)
        if day := session.tape.openings[session.tape.start].day:
            # It is the same for everybody, so it reads nothing that mods have stored.
            tries = self.profile.dailies.days(session.rules.names_of(session.mode.id)).get(day)
            self.best_before = tries[0].score if tries else None
        else:
            session.tape.reads.source = self.profile.storage.open
        session.tape.run_id = session.tape.run_id or self._name
        self.medals = profiles.medals.live_run(session.rules, self.rule_set)

    def keep(self, recording: Recording, run: Run) -> list[Fault]:
        """Stores the run, and returns the faults of mods that failed to store their part."""
        # This comes first, as the run can be finished again for as long as its save is there.
        faults = self.profile.storage.store(run, recording.tape.run_id, self._mode)
        if run.outcome != "playing":
            self.medals.finish(self._name)
        else:
            self.medals.save()
        self.profile.keep(self._name, recording, self._continues)
        return faults

    def end_if_won(self, session: Session) -> bool:
        """Ends a run that went on after its win, by a command, so that its replay ends so too."""
        if session.over or session.mid_tick or not self._mode.is_won(session.run):
            return False
        self.medals.step(session, Command(pressed=(GIVE_UP,)))
        return session.over

    def abandon(self, recording: Recording) -> None:
        self.medals.finish(self._name)
        self.profile.abandon(self.profile.save_path(self._name, recording))
