"""A mod that fails is named, and the run goes on without it."""

import json
import os
import shutil
import subprocess
import time

import pytest
from driver import Driver
from mod_files import (
    SCENARIO,
    SHORT_RUN,
    TOUGH,
    add_mod,
    command_line,
    in_process_of_its_own,
    listed,
    manifest,
    plugin,
    sim,
    write,
    zipped,
)

from nyango.engine.modding.containment import crash_log, watchdog
from nyango.engine.replay.restoring import verify


def hook(signature, body):
    """The body is on line 4."""
    return f"@hookimpl\ndef {signature}:\n    {body}\n"


def timer(body, ms=500):
    """The body is on line 3."""
    start = hook("on_stage_start(world)", f"world.after({ms}, ring)")
    return f"def ring(world):\n    {body}\n{start}"


BEHAVIOUR = "def think(world, enemy):\n    1 / 0\nTHINK = Behaviour('odd', think)"
ENEMY = '[[enemy]]\nid = "crab"\nglyph = "q"\nsprite = "dog"\nbehaviour = "odd"\ncount = 1\n'
SPOILS = timer("world.cat.cell = None")
# Each fault's code, and where it is said to be.
IN_RULES = {
    "fact": (hook("on_enter(world)", "raise ValueError('no')"), "plugin.py:4: ValueError: no"),
    "action": (hook("on_control(world)", "raise SystemExit(0)"), "plugin.py:4: SystemExit"),
    "timer": (timer("1 / 0"), "plugin.py:3: ZeroDivisionError"),
    "stage start": (hook("on_stage_start(world)", "world.nothing"), "plugin.py:4: Attribute"),
    "recursion": (timer("ring(world)"), "plugin.py:3: RecursionError"),
    "answer": (hook("speed_factor()", "return 'fast'"), "plugin.py:2: speed_factor returned"),
    "not a number": (hook("speed_factor()", "return float('nan')"), "plugin.py:2: "),
    "half a point": (timer("world.award(0.5, 'items')"), "plugin.py:3: TypeError"),
    "mute error": (timer("raise type('E', (Exception,), {'__str__': None})"), "plugin.py:3: E"),
    "facts": (timer("world.award(1, 'x')") + hook("on_points(world)", "ring(world)"), "10,000"),
    "timers": (timer("world.after(0, ring), world.after(0, ring)"), "plugin.py:3: "),
    "spoilt cat": (SPOILS, "plugin.py: "),
    "spoilt score": (timer("world.run.score = 0.5"), "plugin.py: "),
    "spoilt outcome": (timer("world.finish('banana', 'line')"), "outcome must be"),
    "spoilt timer": (timer("world.after(1, lambda: None)"), "plugin.py: "),
    "spoilt state": (
        "@state\nclass S:\n    kept: object = None\n" + timer("world.run.state(S).kept = object()"),
        "state cannot hold",
    ),
}
IN_PICTURES = {
    "draw": (hook("draw_over(world)", "1 / 0"), "plugin.py:4: ZeroDivisionError"),
    "hud": (hook("hud(world)", "return 3"), "plugin.py:2: hud returned 3"),
    "sprite": (hook("draw_under()", "return [Sprite('cat', None, 0)]"), "plugin.py:2: "),
    "endless": (hook("draw_over()", "while True: yield Box(0, 0, 1, 1, 'ink')"), "plugin.py:2: "),
    "tip": (hook("tip()", "return object()"), "plugin.py:2: "),
}
HANGS = {
    "loop": "while True: pass",
    "sleep": "__import__('time').sleep(1000)",
    "swallowed": "while True:\n        try: __import__('time').sleep(1000)\n        except: pass",
}


def cases(table):
    return pytest.mark.parametrize(("code", "says"), table.values(), ids=table.keys())


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(watchdog, "HANG_SECONDS", 1)


def contained(nyango, home, mods):
    """Has the bot play, checks that its replay verifies, and gives what was dropped and said."""
    replay = home.parent / "run.replay"
    played = nyango("bot", *SHORT_RUN, "--enable", mods, "--record", replay)
    assert played.status == 0, played.err
    verified = nyango("replay", replay, "--verify", "--json", "--enable", mods)
    assert (verified.status, verified.records) == (0, played.records), verified.err
    assert played.records[0]["outcome"] != "playing"
    return played.records[0]["dropped"], played.err


def playing(*args):
    # With habits, the stage's note would be shown before any tip.
    driver = Driver("--seed", 1, "--set", "board.ready_ms=0", "--disable", "habits", *args)
    driver.choose("title.play")
    driver.press("SPACE")
    for key in ("LEFT", "UP", "RIGHT", "DOWN"):
        driver.game.press("keyboard", key)
        driver.wait(250)
        driver.game.release("keyboard", key)
    return driver


def dropped_in(driver):
    """Also checks that play goes on, and that its recording verifies."""
    before = driver.session.ticks
    driver.wait(100)
    assert (driver.on, driver.session.ticks > before) == ("PlayScreen", True)
    driver.screen.save()
    recording = driver.screen.recording
    assert verify(recording, driver.game.launcher.restorer().replay(recording).rules) is None
    return recording.summary.dropped


@cases(IN_RULES)
def test_the_bot_plays_on(nyango, home, code, says):
    add_mod(home, "odd", code=code)
    add_mod(home, "sound", TOUGH, code=hook("on_points(world)", "pass"))
    dropped, told = contained(nyango, home, "odd,sound")
    assert dropped == ["odd"]
    assert says in told


@cases(IN_RULES | IN_PICTURES)
def test_a_scenario_fails(nyango, home, code, says):
    add_mod(home, "odd", code=code)
    outcome = sim(nyango, home, "--enable", "odd")
    assert (outcome.status, outcome.out) == (1, "")
    assert "the mod 'odd' failed at" in outcome.err
    assert says in outcome.err


@cases(
    {name: IN_RULES[name] for name in ("fact", "action", "stage start", "spoilt cat")}
    | IN_PICTURES
    | {"cue": (timer("world.cue(Shake('hard'))"), "plugin.py:3: TypeError: Shake(")}
    | {"sound": (timer("world.sound(None)"), "plugin.py:3: TypeError: Sound(")}
)
def test_the_game_plays_on(home, code, says):
    add_mod(home, "odd", code=code)
    add_mod(home, "sound", code=hook("on_points(world)", "pass"))
    driver = playing("--enable", "odd,sound")
    assert dropped_in(driver) == ["odd"]
    assert says in driver.game.launcher.problems["odd"]


@pytest.mark.parametrize(
    ("rest", "code"),
    [
        (ENEMY, BEHAVIOUR),
        ("", "def build(draft):\n    1 / 0\nSTEP = Step('odd', 'items', build)"),
        ("", "@hookimpl\ndef can_clear(): 1 / 0"),
        ("", "@hookimpl\ndef on_stage_end(): 1 / 0"),
        ("", "@hookimpl\ndef interlude(): 1 / 0"),
    ],
    ids=["behaviour", "generator step", "warning", "stage end", "interlude"],
)
def test_faults_outside_the_ticks_hooks_are_contained(nyango, home, rest, code):
    add_mod(home, "odd", rest, code=code)
    dropped, told = contained(nyango, home, "odd")
    assert dropped == ["odd"]
    assert "plugin.py:3: ZeroDivisionError" in told


@pytest.mark.parametrize(
    ("rest", "says"),
    [
        ('[[rule]]\nwhen = "stage_start"\nthen.points = 1\n[[rule]]\nwhen = "points"\n'
         "then.points = 1", "mod.toml:6: rules set one another off"),
        ('[set]\n"board.width" = 8\n"board.height" = 8\n"board.draws" = 1\n"crow.count" = 60',
         "cannot meet"),
    ],
    ids=["cascade", "impossible stage"],
)  # fmt: skip
def test_a_data_mod_is_contained_too(nyango, home, rest, says):
    add_mod(home, "odd", rest)
    dropped, told = contained(nyango, home, "odd")
    assert dropped == ["odd"]
    assert says in told


@pytest.mark.parametrize("body", HANGS.values(), ids=HANGS.keys())
def test_a_hang_is_ended(nyango, home, impatient, body):
    add_mod(home, "odd", code=timer(body))
    dropped, told = contained(nyango, home, "odd")
    assert dropped == ["odd"]
    assert "did not return within" in told


def test_a_hang_while_drawing_is_ended(home, impatient):
    add_mod(home, "odd", code=hook("draw_over()", HANGS["loop"]))
    driver = playing("--enable", "odd")
    assert dropped_in(driver) == ["odd"]
    assert "plugin.py:4: Hang" in driver.reads()


def test_a_mod_cannot_freeze_the_game_for_good(home):
    add_mod(home, "odd", code=timer("world.cue(Freeze(10**9))"))
    driver = playing("--enable", "odd")
    driver.wait(2000)
    assert dropped_in(driver) == []


def test_going_straight_into_a_stage_survives_a_fault_in_the_warnings(nyango, home, monkeypatch):
    opened = []
    monkeypatch.setattr("nyango.cli.play.run_in_window", lambda *args: opened.append(args))
    add_mod(home, "odd", code=hook("can_clear()", "1 / 0"))
    outcome = nyango("play", "--stage", 1, "--enable", "odd")
    assert (outcome.status, len(opened)) == (0, 1)
    assert "plugin.py:4: ZeroDivisionError" in outcome.err


def test_a_run_that_lost_a_mod_can_be_continued(home):
    add_mod(home, "odd", code=timer("1 / 0"))
    driver = playing("--enable", "odd")
    state = driver.session.full_hash()
    driver.close()
    driver = Driver("--enable", "odd")
    driver.choose("title.continue")
    assert driver.session.full_hash() == state
    driver.wait(2200)
    assert dropped_in(driver) == ["odd"]


@pytest.mark.parametrize("fate", ["off", "deleted", "broken"])
def test_a_save_outlives_its_mod(nyango, home, fate):
    code = "@settings\nclass Settings:\n    size: int = 1\n@state\nclass Kept:\n    size: int = 0\n"
    folder = add_mod(home, "odd", code=code + timer("world.run.state(Kept).size = 1"))
    add_mod(home, "child", '[set]\n"cat.lives" = 9', requires=["odd"])
    add_mod(home, "sound", TOUGH)
    nyango("mods", "enable", "odd,child,sound")
    playing("--set", "odd.size=2").close()
    if fate == "off":
        nyango("mods", "disable", "odd")
    elif fate == "deleted":
        shutil.rmtree(folder)
    else:
        write(folder, {"plugin.py": "1 / 0"})
    driver = Driver()
    driver.choose("title.continue")
    assert driver.text_faults() == []
    driver.choose("save.restart_without")
    assert {"odd", "child", "sound"} & driver.session.rules.plugins.keys() == {"sound"}
    assert dropped_in(driver) == []


def test_a_hang_on_import_is_ended(nyango, home, monkeypatch):
    monkeypatch.setattr(watchdog, "IMPORT_SECONDS", 0.5)
    add_mod(home, "odd", code=HANGS["loop"])
    assert "plugin.py:2: Hang" in sim(nyango, home, "--enable", "odd").err


def test_play_goes_on_from_the_tick_before(nyango, home):
    paying = "world.run.score += 10**6; world.after(500, spoil)"
    add_mod(home, "odd", code=timer(paying) + "def spoil(world): world.run.score += 10**7; 1 / 0")
    (summary,) = nyango("bot", *SHORT_RUN, "--enable", "odd").records
    assert summary["score"] // 10**6 == 1


@pytest.mark.parametrize(
    "codes",
    [(timer("1 / 0"),) * 2, (SPOILS,) * 2, (timer("1 / 0", 100), SPOILS)],
    ids=["raise", "spoil", "raise, then spoil"],
)
def test_two_faulty_mods_are_both_dropped(nyango, home, codes):
    for name, code in zip("ac", codes, strict=True):
        add_mod(home, name, code=code)
    add_mod(home, "b", code="pass")
    dropped, told = contained(nyango, home, "a,b,c")
    assert sorted(dropped) == ["a", "c"]
    assert told.count("failed at") == 2


def test_mods_that_require_a_faulty_one_go_with_it(nyango, home):
    add_mod(home, "odd", code=timer("1 / 0"))
    add_mod(home, "child", TOUGH, requires=["odd"])
    assert contained(nyango, home, "odd,child")[0] == ["odd", "child"]


@pytest.mark.parametrize("test", ["==", ">="])
def test_a_fault_that_depends_on_a_global_is_contained(nyango, home, test):
    body = f"CALLS.append(1); assert not len(CALLS) {test} 5"
    add_mod(home, "odd", code=hook("on_enter()", body) + "CALLS = []")
    assert contained(nyango, home, "odd")[0] == ["odd"]


def test_stages_that_end_as_they_begin_do_not_go_on_for_ever(nyango, home):
    endless = f"endless = true\n[[stage]]\n{SCENARIO.partition('script')[0]}"
    add_mod(home, "lap", files={"campaigns/lap.toml": endless})
    add_mod(home, "odd", code=hook("on_stage_start(world)", "world.finish('cleared', 'line')"))
    outcome = nyango("bot", *SHORT_RUN, "--enable", "lap,odd", "--mode", "lap")
    assert outcome.records[0]["dropped"] == ["odd"]


@pytest.mark.parametrize(
    "rows", ["1 / 0", "None", "[Row('x', activate=5)]", "[Row('x', lambda: 1 / 0)]"]
)
@pytest.mark.parametrize("where", ["title", "pause"])
def test_a_faulty_page_costs_only_its_mod(home, rows, where):
    add_mod(home, "odd", code=f"PAGE = Page('odd', lambda rules, stage: {rows}, {where!r})")
    driver = playing("--enable", "odd") if where == "pause" else Driver("--enable", "odd")
    if where == "pause":
        driver.press("ESCAPE")
    driver.choose("odd")
    if driver.on == "PageScreen":
        driver.press("ENTER")
    assert "plugin.py:2" in driver.game.launcher.problems["odd"]
    assert (driver.on, "odd" in driver.labels()) == (f"{where.title()}Screen", False)
    if where == "pause":
        driver.press("ENTER")
        assert dropped_in(driver) == ["odd"]


MODE = """
    import attrs
    @attrs.define(eq=False, kw_only=True)
    class Count(Stage):
        def update(self, command):
            assert {update}
            self.outcome = "cleared" if self.tick == 20 else "playing"
        def view(self, now):
            return {view}
    class Counting(Mode):
        def begin(self, run):
            assert {begin}
            values = run.rules.values(1)
            return Count(rules=run.rules, seed=1, run=run, number=run.stage, values=values)
        def bot(self, skill, goal, seed):
            return lambda stage: Command()
    MODE = Counting("counting")
"""
SOUND_MODE = {"update": "True", "begin": "True", "view": "View((16, 16), [])"}


@pytest.mark.parametrize(
    ("part", "ticks"), [({"update": "self.tick < 10"}, 9), ({"begin": "run.stage < 2"}, 20)]
)
def test_the_bot_records_a_mode_up_to_its_fault(nyango, home, tmp_path, part, ticks):
    add_mod(home, "odd", code=MODE.format(**SOUND_MODE | part))
    outcome = nyango(
        "bot", "--json", "--enable", "odd", "--mode", "counting", "--record", tmp_path / "r"
    )
    assert (outcome.status, outcome.records[0]["ticks"]) == (1, ticks)
    assert nyango("replay", tmp_path / "r", "--verify", "--enable", "odd").status == 0


@pytest.mark.parametrize(
    ("part", "line", "saved_at"),
    [
        ({"update": "self.tick < 10"}, 6, [9]),
        ({"begin": "run.stage < 2"}, 12, [20]),
        ({"begin": "False"}, 12, []),
        ({"view": "None"}, 8, []),
        ({"view": "View((16, 16), ['cat'])"}, 8, []),
        ({"begin": "True\n            return 5"}, 11, []),
    ],
)
def test_a_faulty_mode_saves_and_returns_to_the_title(home, part, line, saved_at):
    add_mod(home, "odd", code=MODE.format(**SOUND_MODE | part))
    driver = Driver("--enable", "odd")
    driver.choose("counting")
    driver.choose("title.play")
    for _ in range(8):
        if driver.on == "TallyScreen":
            driver.press("ENTER")
        driver.wait(500)
    assert driver.on == "TitleScreen"
    assert f"plugin.py:{line}: " in driver.game.launcher.problems["odd"]
    driver.game.launcher.data_folder.flush()
    saves = driver.game.profile.saves(["counting"])
    assert [save.recording.summary.ticks for save in saves if save.recording.summary.ticks > 1] == (
        saved_at
    )


def test_a_mode_that_is_mended_continues_from_its_save(home):
    add_mod(home, "odd", code=MODE.format(**SOUND_MODE | {"update": "self.tick < 10"}))
    for choice in ("title.play", "title.continue"):
        driver = Driver("--enable", "odd")
        driver.choose("counting")
        driver.choose(choice)
        driver.wait(500)
        driver.game.launcher.data_folder.flush()
        add_mod(home, "odd", code=MODE.format(**SOUND_MODE))
    assert (driver.on, driver.session.ticks) == ("PlayScreen", 9)


def switched_on(nyango, home, body):
    add_mod(home, "odd", code=timer(body))
    nyango("mods", "enable", "odd")
    return write(home.parent, {"s.toml": SCENARIO}) / "s.toml"


def assert_named_and_off(nyango, home):
    outcome = sim(nyango, home)
    assert outcome.status == 0
    assert "odd ended the game last time" in outcome.err
    assert "plugin.py:3" in outcome.err
    assert not listed(nyango)["odd"]["enabled"]


@pytest.mark.parametrize(
    "body",
    [
        "import os; os._exit(3)",
        "from os import _exit; _exit(3)",
        "raise BaseException",
        "import faulthandler; faulthandler._sigsegv()",
        "import os; os.kill(os.getpid(), 9)",
    ],
)
def test_a_mod_that_kills_the_process_is_off_at_the_next_start(nyango, home, body):
    scenario = switched_on(nyango, home, body)
    assert in_process_of_its_own("sim", scenario, cwd=home).returncode != 0
    assert_named_and_off(nyango, home)


def test_a_zipped_mod_that_kills_the_process_as_it_loads_is_off_too(nyango, home):
    files = {"mod.toml": manifest("odd"), "plugin.py": "import os\n\nos.abort()"}
    zipped(home / "mods" / "ねこ.zip", files)
    nyango("mods", "enable", "odd")
    scratch = os.environ | {"TMPDIR": str(home.parent)}
    assert in_process_of_its_own("stage", cwd=home, env=scratch).returncode != 0
    assert_named_and_off(nyango, home)


@pytest.mark.parametrize("body", ["import os; os._exit(3)", "import os; os.abort()"])
def test_only_the_mod_that_ended_the_process_is_named_by_its_real_path(nyango, home, body):
    folder = write(
        home / "mods" / "café", {"mod.toml": manifest("odd"), "plugin.py": plugin(timer(body))}
    )
    add_mod(home, "sound", code=hook("on_points(world)", "pass"))
    nyango("mods", "enable", "odd,sound")
    scenario = write(home.parent, {"s.toml": SCENARIO}) / "s.toml"
    assert in_process_of_its_own("sim", scenario, cwd=home).returncode != 0
    assert [(fault.mod, str(fault.origin)) for fault in crash_log.read(home)] == [
        ("odd", f"{folder / 'plugin.py'}:3")
    ]


def kill_once_logged(nyango, home, scenario, frame):
    with subprocess.Popen(command_line("sim", scenario)) as process:
        try:
            deadline, logs = time.monotonic() + 90, crash_log.logs_folder(home)
            while not any(frame in log.read_bytes() for log in logs.glob("*")):
                assert time.monotonic() < deadline
                time.sleep(0.1)
            assert listed(nyango)["odd"]["enabled"], "a process that still runs blames nobody"
        finally:
            process.kill()


BUSY_THREAD = """
    import threading, time
    threading.Thread(target=lambda: time.sleep(1000), daemon=True).start()
"""


def test_a_mod_that_is_killed_while_it_hangs_is_off_at_the_next_start(nyango, home):
    # Summing in C lets no other thread run, and heeds no signal.
    scenario = switched_on(nyango, home, "sum(range(10**15))")
    add_mod(home, "bystander", code=BUSY_THREAD)
    nyango("mods", "enable", "bystander")
    kill_once_logged(nyango, home, scenario, b" in ring")
    assert_named_and_off(nyango, home)
    assert listed(nyango)["bystander"]["enabled"]


def test_a_mod_that_is_killed_before_its_hang_is_interrupted_is_off_too(nyango, home):
    scenario = switched_on(nyango, home, "pass")
    add_mod(home, "odd", code="import time\ntime.sleep(1000)")
    kill_once_logged(nyango, home, scenario, b"line 3 in <module>")
    assert_named_and_off(nyango, home)


def test_a_process_that_is_killed_for_another_reason_blames_nobody(nyango, home):
    code = "class Door:\n    def _exit(self): self._exit()  # not os._exit()"
    add_mod(home, "odd", code=code)
    nyango("mods", "enable", "odd")
    line = command_line("stage", "--json", "--count", 1_000_000)
    with subprocess.Popen(line, stdout=subprocess.PIPE) as process:
        assert json.loads(process.stdout.readline())["stage"] == 1
        process.kill()
    assert listed(nyango)["odd"]["enabled"]
