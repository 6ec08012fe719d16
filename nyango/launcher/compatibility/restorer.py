"""Rebuilds the rules of a recorded run, from the recording and the installed code.

None of this switches on outside code.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Literal, NamedTuple

import attrs

from nyango.engine.core.faults import CONTAINED
from nyango.engine.core.mode import DIFFICULTY, Mode, check_difficulty
from nyango.engine.core.plugin import Plugin, mod_part
from nyango.engine.core.rules import Rules
from nyango.engine.core.settings import Change
from nyango.engine.core.steps import Steps, finish
from nyango.engine.files.errors import BadInput, Origin
from nyango.engine.grid.generation.stepwise import beginning
from nyango.engine.modding.discovery.mod import Mod
from nyango.engine.modding.discovery.scanning import REMOVED_MODS, mods_in
from nyango.engine.modding.loading.catalogue import Catalogue, LoadResult, rules_of
from nyango.engine.modding.loading.importer import Imported
from nyango.engine.modding.loading.problems import Unplayable, in_words
from nyango.engine.replay import restoring
from nyango.engine.replay.recording import Recording
from nyango.engine.replay.restoring import Restored
from nyango.engine.replay.rule_set import ModStamp, RuleSet
from nyango.engine.replay.session import Session
from nyango.engine.view.drawables import Words, words
from nyango.launcher.compatibility.migrations import migrated, successor
from nyango.launcher.compatibility.recorded import RecordedCatalogue


class Resumed(NamedTuple):
    """A save that has been continued, and how much of it survived."""

    session: Session
    held: Literal["run", "stage", "nothing"]
    """How much of the save still plays out the same. With nothing, its stage begins again."""
    misfits: Sequence[str]
    """The stored state that the mods have no place for."""
    notices: Sequence[Words]


class Restorer(NamedTuple):
    """Gives recordings their rules, within the player's present switches, consent and theme.

    Each method raises Unplayable where it has no rules to give.
    """

    catalogue: Catalogue
    switches: Mapping[str, bool]
    trusted: Collection[str]
    theme: str = ""
    off: Sequence[str] = ()
    assignments: Sequence[str] = ()
    """With `off`, what a command lays over the recorded rules."""

    def replay(self, recording: Recording) -> Restored:
        """Returns the first rules under which a recording verifies, or else the likeliest."""
        strategies = self._strategies(recording)
        if missing := self._missing(recording.rule_set):
            strategies.append(partial(self._without_missing, recording))
        if len(strategies) == 1:
            return strategies[0]()
        failed = []
        for restored in _restorable(strategies):
            if not restoring.verify(restored.recording, restored.rules):
                return restored
            failed.append(restored)
        if missing:
            raise Unplayable(_missing_reason(missing[0]))
        return failed[0]

    def resume(self, save: Recording) -> Resumed:
        """Continues a save, as exactly as any copy of its mods allows."""
        return finish(self.resuming(save))

    def resuming(self, save: Recording) -> Steps[Resumed]:
        """Does the work of `resume` in steps."""
        failed, resume = [], partial(restoring.resume, begin=beginning)
        for restored in _restorable(self._strategies(save)):
            whole = bool(restored.doubts)
            if session := (yield from resume(restored.recording, restored.rules, whole=whole)):
                return Resumed(session, "run", _unmatched_state(restored), restored.notices)
            failed.append(restored)
        save, rules, doubts, notices = failed[0]
        if doubts and (session := (yield from resume(save, rules))):
            session.tape = session.tape.since(session.tape.opening_before(session.ticks))
            return Resumed(session, "stage", _unmatched_state(failed[0]), notices)
        return Resumed(
            restoring.restart_stage(save, rules), "nothing", _unmatched_state(failed[0]), notices
        )

    def as_recorded(self, recording: Recording, installed: Collection[str] = ()) -> Restored:
        """Returns the recorded data with the installed code, and `installed` mods as they are."""
        return finish(self.steps_as_recorded(recording, installed))

    def steps_as_recorded(
        self, recording: Recording, installed: Collection[str] = ()
    ) -> Steps[Restored]:
        doubts = [
            _changed_reason(stamp, self._find(stamp)) for stamp in self._changed(recording.rule_set)
        ]
        recording = self.migrated(recording)
        rule_set = recording.rule_set
        names = {mod.id for name in installed if (mod := successor(name, self.catalogue.mods))}
        data = {key: each for key, each in rule_set.data.items() if mod_part(key) not in names}
        rule_set = attrs.evolve(rule_set, data=data)
        catalogue = RecordedCatalogue(self.catalogue, rule_set)
        rules = yield from self._rules(catalogue, rule_set, _added_since(rule_set, catalogue))
        gone = (stamp.id for stamp in rule_set.mods if stamp.id not in self.catalogue.mods)
        return Restored(recording, rules, doubts, [words("notice.no_assets", mod=n) for n in gone])

    def as_installed(self, recording: Recording) -> Restored:
        """Returns the game's recorded data, with each mod just as it is installed."""
        return self.as_recorded(recording, installed=[mod.id for mod in recording.rule_set.mods])

    def as_today(self, recording: Recording) -> Restored:
        """Returns the rules of a new run with the same mechanics, mods and settings."""
        return finish(self.steps_as_today(recording))

    def steps_as_today(self, recording: Recording) -> Steps[Restored]:
        recording = self.migrated(recording)
        rules = yield from self._rules(self.catalogue, recording.rule_set)
        return Restored(recording, rules)

    def today(self, rule_set: RuleSet) -> Rules:
        return finish(self._rules(self.catalogue, rule_set))

    def remains(self, recording: Recording) -> Restored:
        """Returns the recorded rules without the mods that are gone, off or broken."""
        recording = self.migrated(recording)
        rule_set = recording.rule_set
        catalogue = RecordedCatalogue(self.catalogue, rule_set)
        usable = [stamp for stamp in rule_set.mods if not self._unavailable(stamp, catalogue)]
        needed, added = [stamp.id for stamp in usable], _added_since(rule_set, catalogue)
        result = finish(self._load(catalogue, needed, rule_set.off, added))
        schema = Rules(result.plugins).schema
        changes = (each for each in _settings(rule_set) if each.key in schema)
        return Restored(recording, rules_of(result, _switches(result, rule_set.off), changes))

    def migrated(self, recording: Recording, but: Iterable[str] = ()) -> Recording:
        """Returns the recording with the migrations applied of the mods that may run."""
        untrusted = [stamp.id for stamp in recording.rule_set.mods if self._untrusted(stamp)]
        return migrated(recording, self.catalogue, {*but, *untrusted})

    def may_run(self, mod: Mod) -> bool:
        return not mod.outside_code or bool(self.switches.get(mod.id) and mod.id in self.trusted)

    def _strategies(self, recording: Recording) -> list[Callable[[], Restored]]:
        """Returns the ways of restoring it that are worth a try, the best first."""
        rule_set = recording.rule_set
        if untrusted := next(filter(None, map(self._untrusted, rule_set.mods)), None):
            raise Unplayable(words("unplayable.consent", mod=untrusted.id))
        changed = self._changed(rule_set)
        strategies: list[Callable[[], Restored]] = [partial(self.as_recorded, recording)]
        edited = (stamp for stamp in changed if stamp.id in rule_set.data)
        if outside := [s.id for s in edited if (mod := self._find(s)) and not mod.shipped]:
            strategies.append(partial(self.as_recorded, recording, outside))
        if copies := self._earlier_copies(changed):
            strategies.append(partial(self._with_copies, recording, copies))
        return strategies

    def _with_copies(self, recording: Recording, copies: dict[str, Mod]) -> Restored:
        changed = [stamp for stamp in self._changed(recording.rule_set) if stamp.id not in copies]
        recording, present = self.migrated(recording, but=copies), Imported()
        catalogue = RecordedCatalogue(self.catalogue, recording.rule_set, copies)
        try:
            added = _added_since(recording.rule_set, catalogue)
            rules = finish(self._rules(catalogue, recording.rule_set, added))
        finally:
            present.restore()
        doubts = [_changed_reason(stamp, self._find(stamp)) for stamp in changed]
        notices = [
            words("notice.earlier_copy", mod=m.id, version=m.version) for m in copies.values()
        ]
        return Restored(recording, rules, doubts, notices)

    def _without_missing(self, recording: Recording) -> Restored:
        missing = self._missing(recording.rule_set)
        notices = [words("notice.played_without", mod=stamp.id) for stamp in missing]
        return self.remains(recording)._replace(notices=notices)

    def _rules(
        self, catalogue: Catalogue, rule_set: RuleSet, added: Collection[str] = ()
    ) -> Steps[Rules]:
        for stamp in rule_set.mods:
            if reason := self._unavailable(stamp, catalogue):
                raise Unplayable(reason)
        needed = [stamp.id for stamp in rule_set.mods]
        try:
            result = yield from self._load(catalogue, needed, rule_set.off, added)
            for name in needed:
                if problem := result.problems.get(name):
                    raise Unplayable(
                        words("unplayable.broken", mod=name, problem=in_words(problem))
                    )
            switches = _switches(result, [*rule_set.off, *self.off])
            rules = rules_of(result, switches, [*_settings(rule_set), *self.assignments])
            if any(DIFFICULTY in each.lower() for each in self.assignments):
                check_difficulty(rules, Origin("--difficulty"))
            return rules
        except BadInput as error:
            if self.assignments:
                raise
            raise Unplayable(words("unplayable.settings", problem=str(error))) from None

    def _load(
        self, catalogue: Catalogue, needed: list[str], off: Collection[str], added: Collection[str]
    ) -> Steps[LoadResult]:
        """Loads these mods in this order, and the player's cosmetic ones. It leaves out `added`."""
        on = (name for name, on in self.switches.items() if on and name not in catalogue.mechanics)
        cosmetic = [name for name in on if (mod := catalogue.mods.get(name)) and mod.cosmetic]
        mechanics = dict.fromkeys({*off, *added}.intersection(catalogue.mechanics), False)
        switches = mechanics | dict.fromkeys(needed + cosmetic, True)
        result = yield from catalogue.loading(switches, self.trusted, last=self.theme)
        # A cosmetic mod must not bring in one that the run lacked.
        unrecorded = {p.id for p in result.plugins if p.digest and p.id not in switches}
        unrecorded -= {name for each in needed for name in catalogue.with_requirements(each)}
        kept = [p for p in result.plugins if mod_part(p.id) not in unrecorded and p.id not in added]
        return result._replace(plugins=_in_recorded_order(kept, needed))

    def _unavailable(self, stamp: ModStamp, catalogue: Catalogue) -> Words | None:
        if (mod := catalogue.mods.get(stamp.id)) is None:
            return _missing_reason(stamp)
        return None if self.may_run(mod) else words("unplayable.consent", mod=mod.id)

    def _find(self, stamp: ModStamp) -> Mod | None:
        return successor(stamp.id, self.catalogue.mods)

    def _untrusted(self, stamp: ModStamp) -> Mod | None:
        """Returns the installed mod if the recording needs its code and that may not run."""
        mod = self._find(stamp) if stamp.has_code else None
        return mod if mod and not self.may_run(mod) else None

    def _missing(self, rule_set: RuleSet) -> list[ModStamp]:
        return [stamp for stamp in _needing_files(rule_set) if not self._find(stamp)]

    def _changed(self, rule_set: RuleSet) -> list[ModStamp]:
        """Returns the mods whose files it needs, and which are not installed as they were."""
        return [s for s in _needing_files(rule_set) if not _is_copy_of(s, self._find(s))]

    def _earlier_copies(self, stamps: Sequence[ModStamp]) -> dict[str, Mod]:
        """Returns the copies in `removed-mods` that match these stamps."""
        home = self.catalogue.home
        kept = mods_in(home / REMOVED_MODS) if home and stamps else ()
        wanted = {stamp.id: stamp for stamp in stamps}
        return {
            mod.id: mod
            for mod in kept
            if mod.id in wanted and self.may_run(mod) and _is_copy_of(wanted[mod.id], mod)
        }


def _restorable(strategies: Iterable[Callable[[], Restored]]) -> Iterator[Restored]:
    """Yields the result of each strategy that loads. If none does, it raises the first error."""
    errors: list[BaseException] = []
    any_loaded = False
    for strategy in strategies:
        try:
            restored = strategy()
            restored.rules.find(Mode, restored.recording.rule_set.mode)
        except CONTAINED as error:
            errors.append(error)
        else:
            any_loaded = True
            yield restored
    if not any_loaded:
        raise errors[0]


def _needing_files(rule_set: RuleSet) -> list[ModStamp]:
    return [stamp for stamp in rule_set.mods if stamp.has_code or stamp.id not in rule_set.data]


def _is_copy_of(stamp: ModStamp, mod: Mod | None) -> bool:
    with suppress(BadInput, OSError):
        return bool(mod and mod.digest == stamp.digest)
    return False


def _missing_reason(stamp: ModStamp) -> Words:
    return words("unplayable.missing", mod=f"{stamp.id} {stamp.version}".strip())


def _changed_reason(stamp: ModStamp, mod: Mod | None) -> Words:
    if mod is None:
        return _missing_reason(stamp)
    key = "unplayable.edited" if mod.version == stamp.version else "unplayable.changed"
    return words(key, mod=stamp.id, then=stamp.version, now=mod.version)


def _unmatched_state(restored: Restored) -> list[str]:
    tape = restored.recording.tape
    return tape.openings[max(tape.openings)].unmatched_state(restored.rules)


def _settings(rule_set: RuleSet) -> list[Change]:
    return [Change(key, value, how) for key, how, value in rule_set.settings]


def _switches(result: LoadResult, off: Collection[str]) -> dict[str, bool]:
    """Returns switches for the plugins in `off`, other than the core, which must stay on."""
    return {p.id: False for p in result.plugins if p.id in off and p.kind != "core"}


def _added_since(rule_set: RuleSet, catalogue: Catalogue) -> set[str]:
    """Returns the mechanics that are newer than a recording."""
    recorded = (stamp.id for stamp in rule_set.mods if stamp.id in rule_set.data)
    mods = (catalogue.mods[name] for name in recorded if name in catalogue.mods)
    known = [*catalogue.mechanics, *(part for mod in mods for part in mod.mechanics)]
    return set(known).difference(rule_set.mechanics, rule_set.off)


def _in_recorded_order(plugins: list[Plugin], recorded: list[str]) -> list[Plugin]:
    """Sorts mods as recorded. Any other plugin stays ahead of those that may require it."""
    places = {name: place for place, name in enumerate(recorded)}
    earliest, keys = len(places), {}
    for plugin in reversed(plugins):
        keys[plugin.id] = places.get(mod_part(plugin.id), earliest)
        earliest = min(earliest, keys[plugin.id])
    return sorted(plugins, key=lambda plugin: keys[plugin.id])
