"""Finds the finished runs that mods may read."""

from collections.abc import Iterator
from functools import partial

from nyango.engine.core.mode import Mode
from nyango.engine.core.rules import Rules
from nyango.engine.files.names import run_in
from nyango.engine.replay.records import Record, Records
from nyango.launcher.profiles.ranking import MOST_RANKED, Ranking, Table, tables_in_use


def records_under(rules: Rules, ranking: Ranking, in_play: Table | None = None) -> Records:
    """Returns the profile's runs that play out the same under these rules. It reads no file yet.

    `in_play` is the table of a run that may have begun at a later stage.
    """
    return Records(partial(_find, rules, ranking, in_play))


def _find(rules: Rules, ranking: Ranking, in_play: Table | None, mode: str) -> Iterator[Record]:
    is_own = in_play and in_play.rule_set.mode == mode
    table = in_play if in_play and is_own else Table.of(rules, rules.find(Mode, mode))
    profile = ranking.profile
    key = table.rule_set.key
    scores = ranking.tables(tables_in_use(table)).get(key, [])[:MOST_RANKED]
    ranked = {score.run for score in scores}
    for _, recording in profile.open_scores(scores, most=None):
        yield Record(ranking.under_present_names(recording, key), rules)
    for path, recording in profile.recent():
        is_new = run_in(path.name) not in ranked and recording.summary.outcome != "playing"
        if is_new and not recording.is_practice and recording.rule_set.key == key:
            yield Record(recording, rules)
