"""An output replaces only an earlier one of its kind, and nothing in a profile."""

import errno
import gzip
import io
import shutil

import pytest
from mod_files import SHORT_RUN, add_mod, link, manifest, png, write, zipped
from PIL import Image

# Each command, the kind of file that it writes, and where its long work begins.
COMMANDS = {
    "record": (["bot", *SHORT_RUN, "--record"], "replay", "nyango.cli.bot.autoplay"),
    "png": (["stage", "--png"], "png", "nyango.cli.stage._draw"),
    "gif": (["replay", "in.replay", "--seconds", 1, "--gif"], "gif", "nyango.cli.replay._export"),
    "plot": (
        ["balance", "--runs", 1, "--stage", 1, "--plot"],
        "png",
        "nyango.cli.balance.play_all",
    ),
    "out": (["mods", "pack", "mods/odd", "--out"], "zip", "zipfile.ZipFile.writestr"),
}


@pytest.fixture(autouse=True)
def samples(tmp_path, monkeypatch):
    """The content of a file of each kind."""
    monkeypatch.chdir(tmp_path)
    add_mod(tmp_path, "odd")
    Image.new("P", (1, 1)).save(gif := io.BytesIO(), "GIF")
    bundle = {f"{name}/mod.toml": manifest(name) for name in "ab"}
    return {
        "replay": gzip.compress(b'{"format":"nyango-replay","version":99}'),
        "png": png("red"),
        "gif": gif.getvalue(),
        "zip": zipped(tmp_path / "a.zip", {"mod.toml": manifest("old")}).read_bytes(),
        "bundle": zipped(tmp_path / "a.zip", bundle).read_bytes(),
        "photos": zipped(tmp_path / "a.zip", {"cat.png": png("red")}).read_bytes(),
        "gzip": gzip.compress(b'{"format":"other"}'),
        "text": b"my notes",
    }


def refusal(nyango, monkeypatch, option, target):
    command, _, work = COMMANDS[option]
    monkeypatch.setattr(work, lambda *_: pytest.fail("the work began"))
    outcome = nyango(*command, target)
    assert (outcome.status, outcome.out, target.name in outcome.err) == (2, "", True)
    return outcome.err


@pytest.mark.parametrize("option", COMMANDS)
def test_a_file_of_another_kind_is_kept(nyango, monkeypatch, tmp_path, samples, option):
    kind = COMMANDS[option][1]
    target = tmp_path / f"out.{kind}"
    for content in (content for name, content in samples.items() if name != kind):
        target.write_bytes(content)
        for spelling in (target, tmp_path / "absent" / ".." / target.name):
            assert "choose another path" in refusal(nyango, monkeypatch, option, spelling)
        assert target.read_bytes() == content


@pytest.mark.parametrize("option", COMMANDS)
def test_an_earlier_output_or_an_empty_file_is_replaced(nyango, tmp_path, samples, option):
    command, kind, _ = COMMANDS[option]
    nyango("bot", *SHORT_RUN, "--record", "in.replay")
    target = tmp_path / f"out.{kind}"
    for content in (samples[kind], b""):
        target.write_bytes(content)
        outcome = nyango(*command, target)
        assert (outcome.status, target.read_bytes() != content) == (0, True), outcome.err


@pytest.mark.parametrize("option", COMMANDS)
def test_a_profiles_file_is_kept(nyango, monkeypatch, home, samples, option):
    kind = COMMANDS[option][1]
    name = f"profiles/default/scores/a/10.{kind}"
    target = write(home, {name: samples[kind]}) / name
    assert "belongs to a profile" in refusal(nyango, monkeypatch, option, target)
    assert target.read_bytes() == samples[kind]


@pytest.mark.parametrize("linked", [".", "profiles", "profiles/a", "profiles/a/10.replay"])
def test_a_profile_is_known_through_links(nyango, monkeypatch, home, tmp_path, samples, linked):
    score = write(home, {"profiles/a/10.replay": samples["replay"]}) / "profiles/a/10.replay"
    link(home / "profiles/loop", ".")
    link(home / linked, shutil.move(home / linked, tmp_path / "moved"))
    link(tmp_path / "shortcut", score)
    for target in (score, score.resolve(), tmp_path / "shortcut"):
        assert "belongs to a profile" in refusal(nyango, monkeypatch, "record", target)


def test_a_folder_is_no_output(nyango, monkeypatch, tmp_path):
    assert "no ordinary file" in refusal(nyango, monkeypatch, "record", tmp_path / "mods")


def test_packing_into_a_folder_keeps_what_has_the_zips_name(nyango, tmp_path):
    (target := tmp_path / "odd-1.0.0.zip").write_bytes(b"my notes")
    assert (nyango("mods", "pack", "mods/odd").status, target.read_bytes()) == (2, b"my notes")


def test_a_png_that_fails_halfway_leaves_the_earlier_one(nyango, monkeypatch, tmp_path, samples):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    (target := tmp_path / "out.png").write_bytes(samples["png"])
    monkeypatch.setattr("PIL.ImageFile._save", fail)
    outcome = nyango("stage", "--png", target)
    assert (outcome.status, target.read_bytes()) == (2, samples["png"])
