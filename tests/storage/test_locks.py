"""Copies of the game that change the data folder at once take turns."""

import tempfile
from contextlib import ExitStack

from driver import Driver
from short_runs import TAPS, install, kill_when_ready, load, output_of, spawn, told

from nyango.engine.storage import locks
from nyango.launcher.installing import installer

# A slow disk leaves time for another copy between a read and its write.
SLOWLY = """
import time
from nyango.cli import main
sys.addaudithook(lambda event, _: time.sleep(0.1) if event == "os.rename" else None)
print(flush=True)
input()
sys.exit(main(sys.argv[1:]))
"""


def at_once(*commands):
    with ExitStack() as stack:
        processes = [stack.enter_context(spawn(SLOWLY, *command)) for command in commands]
        for process in processes:
            process.stdout.readline()
        for process in processes:
            print(file=process.stdin, flush=True)
        return [process.wait(120) for process in processes]


def test_switches_made_at_once_are_all_kept(home):
    names = ["endless", "winter", "tracks"]
    assert at_once(*(["mods", "enable", name] for name in names)) == [0, 0, 0]
    assert load(home / "options.json")["switches"] == dict.fromkeys(names, True)
    assert [path.name for path in home.iterdir()] == ["options.json"]


def test_installs_made_at_once_leave_one_copy_and_lose_none(home, tmp_path):
    assert at_once(*[["mods", "install", install(tmp_path, TAPS)]] * 3) == [0, 0, 0]
    assert [path.name for path in (home / "mods").iterdir()] == ["taps"]
    assert len(list(home.glob("removed-mods/taps-*/plugin.py"))) == 2


def test_waiting_ends_and_the_game_saves_later(nyango, home, monkeypatch):
    monkeypatch.setattr(locks, "WAIT_SECONDS", 0.1)
    driver = Driver()
    with locks.locked(home / "mods" / ".." / "options.json"):
        done = nyango("mods", "disable", "tree")
        driver.game.change_options(music=1)
        assert "another copy of Nyango is changing options.json" in told(driver)
    assert (done.status, done.out, "another copy" in done.err) == (2, "", True)
    driver.close()
    assert load(home / "options.json")["music"] == 1


def test_a_busy_mods_folder_is_left_alone(nyango, home, monkeypatch):
    monkeypatch.setattr(installer, "WAIT_SECONDS", 0.1)
    folder = install(home, TAPS)
    code = """
from nyango.engine.storage.locks import locked
with locked(Path(sys.argv[1])):
    print(flush=True)
    sys.stdin.read()
"""
    with spawn(code, home / "mods") as holder:
        holder.stdout.readline()
        for command in (["remove", "taps"], ["install", folder]):
            done = nyango("mods", *command)
            assert (done.status, "mods: is busy" in done.err) == (2, True)
    assert (folder.exists(), (home / "removed-mods").exists()) == (True, False)


def test_a_killed_copy_holds_no_lock(nyango):
    kill_when_ready("""
from nyango.engine.storage.locks import locked
with locked(Path(os.environ["NYANGO_HOME"], "options.json")):
    print(flush=True)
    input()
""")
    assert nyango("mods", "disable", "tree").status == 0


def test_options_are_stored_where_no_lock_can_be_made(nyango, home, tmp_path, monkeypatch):
    (blocker := tmp_path / "file").touch()
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: blocker)
    monkeypatch.setattr(tempfile, "tempdir", str(blocker))
    assert nyango("mods", "disable", "tree").status == 0
    assert load(home / "options.json")["switches"] == {"tree": False}


def test_starting_the_game_does_not_import_the_library():
    assert output_of("Driver().close()\nprint('filelock' in sys.modules)").strip() == "False"
