"""Data folders as each version wrote them: all still open, and the present one plays out alike."""

import json
import shutil

import pytest
from couch import Couch
from keeping import kept, load, records, snapshot, told
from record_sample import CHOSEN, PRESENT, settings_by_stage

from nyango.engine.kernel.structure import unstructure
from nyango.engine.storage.recording import RULES_VERSION, Recording
from nyango.engine.storage.share import Share

SAMPLES = sorted(PRESENT.parent.glob("rules*1"))
RECORD = (
    "then run `python tests/storage/record_sample.py`. "
    "If the present versions were never released, only run it, with --replace."
)
RULES_CHANGED = f"The rules have changed. Raise RULES_VERSION in storage/recording.py, {RECORD}"
FORMAT_CHANGED = f"A format has changed. Add an upgrade to its Format, {RECORD}"


@pytest.fixture
def present(home):
    assert PRESENT.is_dir(), "A version has changed; run `python tests/storage/record_sample.py`."
    return shutil.copytree(PRESENT, home)


def test_runs_play_out_as_they_did_under_this_version_of_the_rules(present, nyango):
    files = kept(present, "replays") + kept(present, "saves")
    assert len(files) == 4
    for file in files:
        done = nyango("replay", file, "--verify")
        assert done.status == 0, done.err + RULES_CHANGED


def test_no_setting_has_moved_under_this_version_of_the_rules(present):
    then, now = json.loads((present / "settings-by-stage.json").read_bytes()), settings_by_stage()
    assert {key: now.get(key) for key in then} == then, RULES_CHANGED


def test_files_are_written_as_they_were_under_these_versions_of_the_formats(present, tmp_path):
    for file in kept(present, "replays"):
        (again := tmp_path / "again.replay").write_bytes(Recording.read(file).encode())
        assert load(again) == load(file), FORMAT_CHANGED
    files = [present / "options.json", *present.glob("profiles/*/profile.json")]
    before = list(map(load, files))
    couch = Couch()
    couch.game.change_options(profile=CHOSEN["profile"])
    couch.close()
    assert list(map(load, files)) == before, FORMAT_CHANGED


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
def test_a_folder_from_any_version_opens_whole(home, nyango, sample):
    shutil.copytree(sample, home)
    couch = Couch()
    options, profile = unstructure(couch.game.options), couch.game.profile
    assert all(
        options[name] == CHOSEN[name] for name in CHOSEN.keys() & load(home / "options.json")
    )
    assert profile.tips_seen == set(load(profile.folder / "profile.json")["tips_seen"]) != set()

    scores = sorted(int(file.name.partition("_")[0]) for file in kept(home, "scores"))
    *tables, saves, recent = (rows for _, rows in records(couch))
    assert sorted(score for rows in tables for score in rows) == sorted(recent) == scores
    assert (len(scores), len(saves), told(couch)) == (3, 1, "")
    assert snapshot(home) == snapshot(sample)

    for file in kept(home, "scores"):
        rule_set = Recording.read(file).rule_set
        assert rule_set.key == file.parent.name
        done = nyango("replay", file, "--json")
        assert done.records[0]["score"] in scores
        assert "older rules" in done.err if rule_set.rules_version < RULES_VERSION else not done.err

    couch.choose("title.continue")
    if couch.on == "Dialog":
        couch.choose("save.restart_stage")
    assert (couch.session.stage.number, couch.session.run.score > 0) == (2, True)
    couch.close()


def test_share_codes_are_spelt_as_they_were():
    share, mechanics = Share(123_456, ("b", "m.part"), "ねこ", ("m",)), ["a", "b", "c"]
    assert Share.parse("Y4G2-QE/%E3%81%AD%E3%81%93+m+m.part", mechanics) == share
