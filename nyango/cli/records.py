"""`nyango records`: lists a profile's scores and saves."""

from argparse import Namespace
from collections import deque
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from nyango.cli.choices import Choices
from nyango.cli.output import show, show_json, show_table
from nyango.engine.core.mode import Mode
from nyango.engine.files.messages import recognised, tr
from nyango.engine.replay.tape import FULL_SPEED
from nyango.launcher.profiles.profile import Profile, StoredRun
from nyango.launcher.profiles.ranking import Ranking, Table, tables_in_use

COLUMNS = {
    "kind": tr("kind"),
    "mode": tr("mode"),
    "difficulty": tr("difficulty"),
    "table": tr("table"),
    "score": tr("score"),
    "stage": tr("stage"),
    "outcome": tr("outcome"),
    "recorded": tr("recorded"),
    "speed": tr("speed"),
    "file": tr("file"),
}


def run(args: Namespace) -> int:
    choices = Choices(args)
    records = list(_records(choices))
    choices.launcher.data_folder.flush()
    choices.tell()
    if args.json:
        for record in records:
            show_json(record)
    elif records:
        show_table([str(heading) for heading in COLUMNS.values()], map(_cells, records))
    else:
        show(tr("There are no scores or saves yet."))
    return 0


def _records(choices: Choices) -> Iterator[dict[str, Any]]:
    launcher, rules = choices.launcher, choices.rules
    profile = Profile(launcher.data_folder, launcher.options.current.profile)
    ranking = Ranking(profile, launcher.restorer)
    in_use = tables_in_use(*(Table.of(rules, mode) for mode in rules.table(Mode).values()))
    deque(ranking.work(in_use, everything=True, most=None), maxlen=0)
    for table, scores in ranking.tables(in_use, most=None).items():
        # One at a time, as each holds all of its run's input.
        for _, copies in groupby(scores, key=lambda score: score.run):
            yield from (_record("score", table, kept) for kept in profile.open_scores(copies, 1))
    for mode in profile.dailies.modes():
        for day, tries in profile.dailies.days([mode]).items():
            read = ((each.path, profile.dailies.read(each)) for each in tries)
            runs = (StoredRun(path, recording) for path, recording in read if recording)
            yield from (_record("score", f"{mode}-{day}", run) for run in runs)
    for save in profile.saves(most=None):
        table = "" if save.recording.is_practice else ranking.table_of_save(save, in_use)
        begun = save.recording.day
        yield _record("save", f"{save.path.parent.name}-{begun}" if begun else table, save)


def _record(kind: str, table: str, kept: StoredRun) -> dict[str, Any]:
    recording = kept.recording
    return {
        "kind": kind,
        "mode": recording.rule_set.mode,
        "table": table,
        "score": recording.summary.score,
        "stage": recording.summary.stage,
        "file": str(kept.path.absolute()),
        "outcome": recording.summary.outcome,
        "seed": recording.seed,
        "recorded": recording.recorded,
        "speed": recording.tape.speed,
        "difficulty": recording.rule_set.difficulty,
    }


def _cells(record: dict[str, Any]) -> list[object]:
    speed = f"{record['speed']}%" if record["speed"] < FULL_SPEED else ""
    shown = record | {"recorded": record["recorded"][:10], "speed": speed}
    shown |= {column: recognised(record[column]) for column in ("kind", "outcome")}
    return [shown[column] for column in COLUMNS]
