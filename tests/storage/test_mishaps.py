"""Kills, full disks, read-only folders, damaged files and files from the future."""

import errno
import json
import os
import shutil
import signal
import sys

import pytest
from driver import Driver
from real_window import require
from short_runs import (
    TAPS,
    amend,
    install,
    kept,
    leave_a_save,
    open_mode,
    output_of,
    score,
    scored,
    snapshot,
    spawn,
    table,
    told,
)

posix = pytest.mark.skipif(sys.platform == "win32", reason="it needs POSIX limits and modes")
FILES = {
    "options": "options.json",
    "profile": "profiles/default/profile.json",
    "save": "profiles/default/saves/*/*",
    "score": "profiles/default/scores/*/10_*",
    "replay": "profiles/default/replays/*",
}
# It changes an option, continues the save and wins 20 points.
AN_EVENING = """
driver.game.change_options(music=1)
driver.game.profile.remember()
driver.choose("title.continue")
finish(driver, 20)
"""


@pytest.fixture(autouse=True)
def lived_in(home):
    """Options, a profile, a score of 10 with its replay, and a save."""
    install(home, TAPS)
    scored(10)
    leave_a_save()
    driver = Driver()
    driver.game.change_options(effects=3)
    driver.game.profile.remember()
    driver.close()


def test_a_kill_between_any_two_steps_of_storing_a_run_loses_nothing(home, tmp_path):
    code = """
driver, steps = open_mode("taps"), iter(range(99))
def die(event, args):
    ours = event in ("os.rename", "os.remove") and os.path.exists(args[0])
    if ours and ".replay" in str(args) and next(steps) == int(sys.argv[1]):
        os.kill(os.getpid(), 9)
sys.addaudithook(die)
"""
    shutil.copytree(home, tmp_path / "before")
    for step in range(99):
        shutil.rmtree(home)
        shutil.copytree(tmp_path / "before", home)
        with spawn(code + AN_EVENING + "driver.close()", step) as process:
            pass
        driver = open_mode("taps")
        can_continue = "Continue" in driver.labels()
        assert table(driver, "taps") in ([[20, 10], [10]] if can_continue else [[20, 10]])
        assert (driver.game.options.effects, told(driver)) == (3, "")
        if process.returncode == 0:
            break
        assert process.returncode in (9, -9)
    assert (step >= 4, can_continue) == (True, False)


@posix
def test_a_kill_halfway_through_a_file_leaves_the_old_one_and_is_swept_up(home):
    before = snapshot(home)
    code = """
import resource, signal
driver = open_mode("taps")
signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))
driver.game.change_options(music=1)
driver.close()
"""
    with spawn(code) as process:
        pass
    assert process.returncode == -signal.SIGXFSZ
    [partial] = home.glob("*.partial")
    assert (partial.stat().st_size, before.items() <= snapshot(home).items()) == (100, True)
    os.utime(partial, (0, 0))
    driver = Driver()
    driver.game.change_options(music=2)
    assert (driver.game.options.effects, told(driver), partial.exists()) == (3, "", False)


@posix
def test_a_full_disk_loses_nothing_and_saving_catches_up_once_there_is_room(home):
    # The limit makes every write fail part of the way through, as a full disk does.
    said = output_of(f"""
import resource
home = Path(os.environ["NYANGO_HOME"])
driver, before = open_mode("taps"), snapshot(home)
_, unlimited = resource.getrlimit(resource.RLIMIT_FSIZE)
resource.setrlimit(resource.RLIMIT_FSIZE, (20, unlimited))
{AN_EVENING}
print(told(driver))
score(driver, 30)
assert snapshot(home) == before
resource.setrlimit(resource.RLIMIT_FSIZE, (unlimited, unlimited))
driver.close()
""")
    assert said.count(f"Cannot save ({os.strerror(errno.EFBIG)})") == 1
    driver = Driver()
    assert (table(driver, "taps"), kept(home, "saves")) == ([30, 20, 10], [])
    assert (driver.game.options.music, driver.game.options.effects) == (1, 3)


@posix
def test_a_read_only_folder_is_still_played_from(home):
    # Root may write anywhere, so its child gives that right up.
    launcher = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    require(not launcher or shutil.which("setpriv"), "setpriv is not installed")
    (home / FILES["profile"]).write_text("{")
    before, everything = snapshot(home), [home, *home.rglob("*")]
    code = f"""
from nyango.cli import main
driver = open_mode("taps")
{AN_EVENING}
print(json.dumps([told(driver), driver.game.options.music, table(driver, "taps")]))
driver.close()
assert main(["mods", "disable", "tree"]) == 2
"""
    for path in everything:
        path.chmod(0o555)
    try:
        said, music, scores = json.loads(output_of(code, through=launcher).splitlines()[0])
    finally:
        for path in everything:
            path.chmod(0o755)
    assert "Cannot save (Permission denied)" in said
    assert "profile.json cannot be read, and is left as it is" in said
    assert (music, scores, snapshot(home)) == (1, [10], before)


def test_a_file_where_the_folder_should_be_is_left_alone(home, tmp_path, monkeypatch):
    (blocker := tmp_path / "data").write_text("mine")
    monkeypatch.setenv("NYANGO_HOME", str(blocker))
    driver = open_mode("taps", "--mods-dir", home / "mods")
    score(driver, 5)
    assert ("Cannot save" in told(driver), blocker.read_text()) == (True, "mine")


def use_everything():
    driver = open_mode("taps")
    driver.game.change_options(music=1)
    driver.game.profile.remember()
    score(driver, 20)
    assert 20 in table(driver, "taps")
    return driver


@pytest.mark.parametrize("kind", ["profile", "save", "score", "replay"])
def test_a_damaged_file_is_set_aside_and_the_player_is_told(home, kind):
    [file] = home.glob(FILES[kind])
    whole = file.read_bytes()
    spoilt = [whole[: len(whole) // 2], bytes(len(whole))]
    for content in spoilt:
        file.write_bytes(content)
        driver = use_everything()
        assert f"set aside as {file.relative_to(home).as_posix()}.damaged-" in told(driver)
        driver.wait(50)
        assert driver.text_faults() == []
        driver.close()
    asides = file.parent.glob(f"{file.name}.damaged-*")
    assert sorted(path.read_bytes() for path in asides) == sorted(spoilt)
    assert told(use_everything()) == ""


@pytest.mark.parametrize("kind", FILES)
def test_a_file_from_a_newer_version_is_left_alone(home, kind):
    [file] = home.glob(FILES[kind])
    amend(file, lambda content: content.update(version=content["version"] + 1, novelty=[1]))
    before = file.read_bytes()
    driver = use_everything()
    assert told(driver) == (
        f"{file.relative_to(home).as_posix()} is from a newer Nyango, and is left as it is."
    )
    driver.close()
    assert (file.read_bytes(), driver.game.options.music) == (before, 1)


def test_the_command_line_leaves_newer_files_alone_too(home, nyango):
    files = [home / "options.json", *kept(home, "replays")]
    for file in files:
        amend(file, lambda content: content.update(version=99))
    before = snapshot(home)
    for args in (["mods", "disable", "tree"], ["replay", files[1], "--verify"]):
        done = nyango(*args)
        assert (done.status, "from a newer Nyango" in done.err) == (2, True)
    assert snapshot(home) == before


def test_pruning_spares_a_newer_versions_replay(home):
    [old] = kept(home, "replays")
    for number in range(40):
        shutil.copy(old, old.with_name(f"20200101-000000-{number:06}-00000000.replay"))
    oldest, next_oldest = kept(home, "replays")[:2]
    amend(oldest, lambda content: content.update(version=99))
    scored(1)
    assert (oldest.exists(), next_oldest.exists()) == (True, False)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_options_as_notepad_saves_them(home, encoding):
    text = (
        '{"format": "nyango-options",\r\n"version": 1,\r\n"profile": "たま", "language": "JA "}\r\n'
    )
    (home / "options.json").write_bytes(text.encode(encoding))
    driver = Driver()
    assert (driver.game.profile.name, driver.game.ui.language, told(driver)) == ("たま", "ja", "")


@pytest.mark.parametrize(
    ("slip", "said"),
    [
        ('"musci": 3', "did you mean 'music'?"),
        ('"music": 11', "'music' must be <= 10"),
        ('"fullscreen": "yes"', "'fullscreen' must be true or false"),
        ('\n"music" 3', "line 2"),
    ],
)
def test_a_slip_in_hand_edited_options_is_pointed_out(home, slip, said):
    (home / "options.json").write_text(f'{{"format": "nyango-options", "version": 1, {slip}}}')
    assert said in told(Driver())


@posix
def test_options_that_are_a_link_stay_one(home, tmp_path):
    link = home / "options.json"
    link.symlink_to(link.rename(tmp_path / "synced.json"))
    use_everything().close()
    assert (link.is_symlink(), json.loads(link.read_bytes())["music"]) == (True, 1)
