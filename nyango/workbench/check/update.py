"""Tells an author what an update would cost the players of an earlier version."""

import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from nyango.bot.autoplay import Autopilot
from nyango.engine.core.command import IDLE
from nyango.engine.core.faults import CONTAINED
from nyango.engine.core.mode import Mode
from nyango.engine.core.plugin import Control, mod_part
from nyango.engine.core.rules import Rules
from nyango.engine.core.time import ticks
from nyango.engine.files.errors import BadInput, Origin
from nyango.engine.files.messages import recognised, tr
from nyango.engine.modding.loading.importer import Imported
from nyango.engine.modding.loading.problems import Unplayable, in_text
from nyango.engine.modding.manifest.versions import parse_version
from nyango.engine.replay import restoring
from nyango.engine.replay.influence import plugins_affecting
from nyango.engine.replay.recording import Recording
from nyango.engine.replay.rule_set import RuleSet
from nyango.engine.replay.session import Session
from nyango.launcher.compatibility.differences import differences
from nyango.launcher.compatibility.restorer import Restorer
from nyango.testing.mod_under_test import ModUnderTest
from nyango.workbench.check.findings import Findings

LONGEST_RUN = ticks(5 * 60_000)
SAVE_AFTER = ticks(8000)
"""How far into each stage a save is taken, unless the stage ends sooner."""
MIGRATE = tr("declare its new name in a [[migration]]")


def check_update(under_test: ModUnderTest, earlier: Path, runs: int, findings: Findings) -> None:
    """Records `runs` seeds of each mode under the earlier version, and tries them under this."""
    mod, old, present = under_test.mod, _earlier_version(under_test, earlier), Imported()
    before = old.rules()
    modes = [
        m
        for m in before.table(Mode).values()
        if before.plugins[old.mod.id] in plugins_affecting(m, before)
    ]
    played = [list(_record(before, mode, seed)) for mode in modes for seed in range(1, runs + 1)]
    present.restore()
    try:
        after = under_test.rules()
    except BadInput:
        return  # The check has said why.
    assert mod.document
    place = mod.document.origin("version")
    if parse_version(mod.version) <= parse_version(old.mod.version):
        message = tr(
            "its version is not above {version}; raise it, or no migration applies",
            version=old.mod.version,
        )
        findings.problem(message, place)
    restorer = Restorer(under_test.catalogue, under_test.switches(), under_test.trusted)
    for loss in _lost_names(old.mod.id, before, after):
        findings.problem(loss, place)
    saves = [save for recordings in played for save in recordings[:-1]]
    replays = [recordings[-1] for recordings in played]
    for name in _unmatched_state(replays, restorer):
        findings.problem(
            tr("the saved state {name} fits nothing now; {remedy}", name=name, remedy=MIGRATE),
            place,
        )
    findings.notes += [
        tr("Since {version}, by the casual bot's runs of that version:", version=old.mod.version),
        _tally(tr("Saves"), Counter(_save_outcome(save, restorer) for save in saves)),
        _tally(tr("Replays"), Counter(_replay_outcome(each, restorer) for each in replays)),
        _tally(tr("Scores"), Counter(_score_outcome(each, restorer) for each in replays)),
    ]


def _earlier_version(under_test: ModUnderTest, path: Path) -> ModUnderTest:
    mod = under_test.mod
    for old in ModUnderTest.all_at(path, under_test.folders, list(under_test.enabled)):
        if mod.id in (old.mod.id, mod.renamed.get(old.mod.id)):
            return old
    raise BadInput(
        tr("holds no version of {mod}; give --since an earlier zip of it", mod=mod.id), Origin(path)
    )


def _record(rules: Rules, mode: Mode, seed: int) -> Iterator[Recording]:
    """Plays a run, and yields a save from each stage and then its replay."""
    session, pilot = Session.start(rules, mode, seed), Autopilot("casual", "score")
    while not session.over and session.ticks < LONGEST_RUN:
        try:
            command = pilot.command(session)
        except BadInput:  # A mode with no bot can at least be watched.
            command = IDLE
        session.step(command)
        stage = session.stage
        if stage.tick == SAVE_AFTER or (stage.outcome == "cleared" and stage.tick < SAVE_AFTER):
            yield from [_through_a_file(Recording.of(session))] * (not session.over)
    yield _through_a_file(Recording.of(session))


def _through_a_file(recording: Recording) -> Recording:
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "run").write_bytes(recording.encode())
        return Recording.read(Path(scratch, "run"))


def _lost_names(mod_id: str, before: Rules, after: Rules) -> Iterator[str]:
    """Yields a message for each name that players may have stored and this version lacks."""
    own = [plugin for plugin in before.known if mod_part(plugin.id) == mod_id]
    declared = [each for plugin in own for each in plugin.declarations]
    for what, then, now in (
        (
            "setting",
            [k for k, s in before.schema.items() if mod_part(s.owner) == mod_id],
            after.schema,
        ),
        ("mechanic", [plugin.id for plugin in own[1:]], after.plugins),
        ("mode", [each.id for each in declared if isinstance(each, Mode)], after.table(Mode)),
        ("control", [e.id for e in declared if isinstance(e, Control)], after.table(Control)),
    ):
        for name in then:
            if name not in now and after.present_name(name) not in now:
                yield tr(
                    "the {what} {name} is gone, and players may have stored it; {remedy}",
                    what=recognised(what),
                    name=name,
                    remedy=MIGRATE,
                )


def _unmatched_state(played: list[Recording], restorer: Restorer) -> list[str]:
    """Returns the classes and fields that the bot's runs stored, and that no longer fit."""
    found: set[str] = set()
    for recording in played:
        try:
            recording, rules, *_ = restorer.as_installed(recording)
        except CONTAINED:
            continue
        found.update(
            name
            for each in recording.tape.openings.values()
            for name in each.unmatched_state(rules)
        )
    return sorted(found)


def _save_outcome(save: Recording, restorer: Restorer) -> str:
    try:
        held = restorer.resume(save).held
    except CONTAINED as error:
        return tr("cannot be continued ({reason})", reason=_reason(error))
    return {
        "run": tr("go on from the same tick"),
        "stage": tr("go on, with their scores listed apart"),
        "nothing": tr("have to start their stage again"),
    }[held]


def _replay_outcome(recording: Recording, restorer: Restorer) -> str:
    try:
        restored = restorer.replay(recording)
    except CONTAINED as error:
        return tr("cannot be played ({reason})", reason=_reason(error))
    differs = restoring.verify(restored.recording, restored.rules)
    return tr("play only with the earlier copy") if differs else tr("play to their end")


def _score_outcome(recording: Recording, restorer: Restorer) -> str:
    try:
        recording, rules, *_ = restorer.as_today(recording)
        mode = rules.find(Mode, recording.rule_set.mode)
    except CONTAINED:
        return tr("move to a table of earlier rules")
    if not restoring.verify(recording, rules):
        return tr("stay in their table")
    changes = differences(recording.rule_set, RuleSet.of(rules, mode))
    return tr(
        "move to a table of earlier rules ({changes})", changes=", ".join(map(in_text, changes[:3]))
    )


def _reason(error: BaseException) -> str:
    return in_text(error.reason) if isinstance(error, Unplayable) else restoring.trouble(error)


def _tally(what: str, counter: Counter[str]) -> str:
    counts = (
        tr("{count} of {total} {outcome}", count=count, total=counter.total(), outcome=outcome)
        for outcome, count in counter.most_common()
    )
    outcomes = "; ".join(counts) or tr("there were none to try")
    return tr("  {what}: {outcomes}.", what=what, outcomes=outcomes)
