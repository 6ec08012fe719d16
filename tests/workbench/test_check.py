"""`nyango mods check`."""

import re
from contextlib import contextmanager
from pathlib import Path

import pytest
from mod_making import png, says, write_mod

from nyango.engine.modding.containment import watchdog
from nyango.workbench.check import playtest, sharing, trials

BUNDLED = sorted(path.parent for path in Path(__file__).parents[2].glob("mods/*/mod.toml"))
UNPLAYED = ("--runs", 0)
BRIEFLY = ("--runs", 1, "--stage", 2)


@pytest.fixture
def check(nyango, tmp_path):
    def run(*args, **mod):
        return nyango("mods", "check", write_mod(tmp_path, **mod), *(args or UNPLAYED))

    return run


@pytest.mark.parametrize("folder", BUNDLED, ids=lambda folder: folder.name)
def test_a_bundled_mod_raises_no_alarm(nyango, folder):
    outcome = nyango("mods", "check", folder, "--runs", 1, "--stage", 1)
    assert outcome.status == 0 and "warning" not in outcome.out, outcome.out


@pytest.mark.parametrize("mod", ["giant_crow", "patrol"])
def test_a_bundled_boss_is_shown_to_be_clearable(nyango, mod):
    outcome = nyango("mods", "check", BUNDLED[0].with_name(mod), *UNPLAYED)
    assert outcome.status == 0 and "warning" not in outcome.out, outcome.out


def test_a_boss_that_the_bot_cannot_beat_is_warned_of(nyango, tmp_path):
    hurried = write_mod(tmp_path, "hurried", manifest='set = { "giant_crow.hp" = 99 }')
    more = "--mods-dir", hurried, "--enable", "hurried"
    outcome = nyango("mods", "check", BUNDLED[0].with_name("giant_crow"), *UNPLAYED, *more)
    assert says(outcome, "warning", "stage 6 of town is not proved clearable"), outcome.out


def test_every_problem_is_reported_at_once_with_its_file_line_and_remedy(check):
    outcome = check(
        manifest="""
            descripton = "Oops"
            requires = ["dgo"]
            [set]
            "dog.hpp" = 3
            "cat.lives" = "many"
            [[enemy]]
            id = "mouse"
            hp = 0
            speed = "fast"
            behaviour = "chace"
            [[rule]]
            when = "defaet"
            if = { thing = "mose" }
            then = { sound = "meoww" }
        """,
        code="""
            @hookimpl
            def on_tile_brake(world): ...
            def on_stage_start(world): ...
            @hookimpl
            def on_enter(world, cell=None): ...
            GHOST = Item("ghost", sound="meow")
        """,
        files={
            "text/en.toml": '[trial]\nhelp = "Help"\nname = "Trial"',
            "text/ja.toml": '[trial]\nname = "ためし"',
            "sprites/cat.png": png(20, 20),
            "campaigns/trial.toml": '[[stage]]\nplase = "alley"\n[stage.set]\n"crow.cuont" = 1',
        },
    )
    assert outcome.status == 1
    for line in (
        ("mod.toml:3:", "descripton", "'description'"),
        ("mod.toml:4:", "dgo", "'dog'"),
        ("mod.toml:6:", "dog.hpp", "'dog.hp'"),
        ("mod.toml:7:", "cat.lives", "whole number"),
        ("mod.toml:10:", "from 1 to 99"),
        ("mod.toml:11:", "must be a number"),
        ("mod.toml:12:", "chace", "'chase'"),
        ("mod.toml:14:", "defaet", "'defeat'"),
        ("mod.toml:15:", "mose", "'mouse'"),
        ("mod.toml:16:", "meoww", "'meow'"),
        ("mod.toml:9:", "add sprites/mouse.png"),
        ("plugin.py:2:", "on_tile_brake", "'on_tile_break'"),
        ("plugin.py:4:", "put @hookimpl"),
        ("plugin.py:5:", "'cell'", "remove its default"),
        ("plugin.py:7:", "add sprites/ghost.png"),
        ("warning:", "en.toml:2:", "trial.help", "add it to text/ja.toml"),
        ("cat.png:", "20x20", "draw it at"),
        ("trial.toml:2:", "plase", "'place'"),
        ("trial.toml:4:", "crow.cuont", "'crow.count'"),
        ("add it to text/en.toml", "mode.trial"),
        ("trial: 19 problems.",),
    ):
        assert says(outcome, *line), (line, outcome.out)


def test_code_that_does_not_compile_hides_neither_settings_nor_assets(check):
    files = {"sounds/meow.ogg": b"not sound"}
    outcome = check(manifest='set = { "dog.hpp" = 3 }', code="def broken(:", files=files)
    assert says(outcome, "plugin.py:2:")
    assert says(outcome, "mod.toml:3:", "'dog.hp'")
    assert says(outcome, "meow.ogg:", "export it again")


@pytest.mark.parametrize(
    ("mod", "line"),
    [
        ({"manifest": "name = unquoted"}, ("mod.toml:3:", "not valid TOML")),
        ({"manifest": 'requires = ["zzzz"]'}, ("mod.toml:3:", "install zzzz")),
        ({"files": {"sprites/catt.png": png()}}, ("catt.png:", "replaces nothing", "'cat'")),
        ({"files": {"sprite/cat.png": png()}}, ("never reads 'sprite'", "'sprites'")),
        ({"files": {"plugin.py.txt": "pass"}}, ("plugin.py.txt", "rename it")),
        ({"files": {"sprites/cat.gif": b"GIF"}}, ("cat.gif:", "is never read")),
        ({"files": {"sprites/cat.png": b"junk"}}, ("cat.png:", "export it again")),
        ({"files": {"palette.toml": 'ornge = "#123456"'}}, ("palette.toml:1:", "'orange'")),
        ({"manifest": '[[stage]]\nplace = "aley"'}, ("mod.toml:4:", "place 'aley'", "'alley'")),
        ({"manifest": 'icon = "fx.pouf"'}, ("mod.toml:3:", "clip 'pouf'")),
        (
            {"manifest": '[[rule]]\nwhen = "line"\nthen = { clear = "neat" }'},
            ("mod.toml:5:", "no text 'ending.neat'"),
        ),
        (
            {"manifest": '[[enemy]]\nid = "trial"', "files": {"sprites/trial.png": png(512, 512)}},
            ("trial.png:", "512x512", "shrink it"),
        ),
        (
            {"manifest": '[[control]]\nid = "trial"\nkeys = ["CTRL"]'},
            ("mod.toml:5:", "unknown key 'CTRL'", "CTRL'?"),
        ),
        (
            {"manifest": '[[control]]\nid = "trial"\nbuttons = ["left_shoulder"]'},
            ("mod.toml:5:", "'leftshoulder'"),
        ),
    ],
)
def test_a_problem(check, mod, line):
    outcome = check(**mod)
    assert outcome.status == 1 and says(outcome, *line), outcome.out


@pytest.mark.parametrize(
    ("manifest", "line"),
    [
        ('[[tile]]\nid = "trial"\nglyph = "s"\nsprite = "sand"', ("mod.toml:5:", "sand", "glyph")),
        ('[[control]]\nid = "trial"\nkeys = ["X"]', ("mod.toml:5:", "dash", "key 'X'")),
        ('[[rule]]\nwhen = "defeat"\nif = { tag = "birb" }\nthen = {}', ("mod.toml:5:", "'bird'")),
        ('[[stage]]\ndisable = ["align", "wipeout"]', ("town:", "6")),
    ],
)
def test_a_warning_does_not_fail_the_check(check, manifest, line):
    text = {f"text/{language}.toml": 'control.trial = "T"' for language in ("en", "ja")}
    outcome = check(manifest=manifest, files=text)
    assert outcome.status == 0 and says(outcome, "warning", *line), outcome.out


def test_seeds_that_break_a_guarantee_are_named(check):
    outcome = check(
        *BRIEFLY,
        manifest='set = { "board.draws" = 1 }',
        code='NEVER = Guarantee("Roomy", "ground", lambda draft: False, "ask for less")',
    )
    assert outcome.status == 1
    assert says(outcome, "plugin.py", "'Roomy'", "ask for less", "stage 2 of town, seeds 1, 2, 3")


def test_a_fault_in_play_is_reported_with_its_line_and_seed(check):
    outcome = check(*BRIEFLY, code="@hookimpl\ndef on_enter(world):\n    1 / 0")
    assert outcome.status == 1
    assert says(outcome, "plugin.py:4:", "ZeroDivisionError", "stage 2 of town, seed 1")


def test_an_asset_that_is_named_only_in_play_is_missed_too(check):
    code = (
        '@hookimpl\ndef on_enter(world):\n    world.sound("me" + "ouw")\n    world.award(1, "fun")'
    )
    outcome = check(*BRIEFLY, code=code)
    assert says(outcome, "no sound 'meouw'") and says(outcome, "plugin.py:5:", "'score.fun'")


def test_the_shift_in_clear_rate_is_measured(check):
    outcome = check("--runs", 3, "--stage", 1, manifest='set = { "clock.limit_ms" = 100 }')
    before, after, shift = re.search(r"from (\d+)% .* to (\d+)% \((-\d+)", outcome.out).groups()
    assert outcome.status == 0
    assert int(before) > int(after) == 0 and shift == f"-{before}"


def test_play_without_the_mod_is_kept_until_what_it_follows_from_changes(
    check, tmp_path, monkeypatch
):
    kinds, make = [], trials.Tester.make
    monkeypatch.setattr(
        trials.Tester, "make", lambda self, trial: kinds.append(trial.kind) or make(self, trial)
    )

    def rate_without(lives, other_limit_ms):
        kinds.clear()
        limit = f'set = {{ "clock.limit_ms" = {other_limit_ms} }}'
        more = "--mods-dir", write_mod(tmp_path / "more", "other", limit), "--enable", "other"
        outcome = check("--runs", 1, "--stage", 1, *more, manifest=f"set.cat.lives = {lives}")
        return re.search(r"from (\d+)%", outcome.out)[1], kinds.count("baseline")

    assert rate_without(4, 200_000) == ("100", 1)
    assert rate_without(5, 200_000) == ("100", 0)
    assert rate_without(5, 100) == ("0", 1)


@pytest.mark.parametrize(
    ("code", "line"),
    [
        (
            "import random\n{hook}    world.run.score += random.randrange(9999)",
            ("plugin.py:2:", "world.random"),
        ),
        ("seen = []\n{hook}    seen.append(1)\n    world.run.score += len(seen)", ("@state",)),
        (
            "{hook}    world.run.score += list(set(map(str, range(9999)))).index('7')",
            ("sort a set",),
        ),
        ("@hookimpl\ndef hud(world):\n    world.run.score += 1", ("while drawing",)),
    ],
)
def test_a_mod_that_is_not_deterministic(check, code, line):
    code = code.format(hook="@hookimpl\ndef on_enter(world):\n")
    quickly = 'set = { "clock.limit_ms" = 2000 }'
    outcome = check("--runs", 2, "--stage", 2, manifest=quickly, code=code)
    assert outcome.status == 1 and says(outcome, "not deterministic", *line), outcome.out


def test_state_on_a_module_is_found_by_a_single_run(check):
    code = "seen = []\n@hookimpl\ndef on_enter(world): seen.append(1); world.run.score += len(seen)"
    assert says(check(*BRIEFLY, code=code), "not deterministic")


def test_a_hang_is_reported_once(check, monkeypatch):
    monkeypatch.setattr(watchdog, "HANG_SECONDS", 1)
    code = "import time\n@hookimpl\ndef on_enter(): time.sleep(99)"
    assert says(check("--runs", 4, code=code), "plugin.py:4:", "Hang", "(stage 1 of town, seed 1)")


def test_a_theme_that_changes_the_rules(check):
    outcome = check(manifest='cosmetic = true\n[set]\n"dog.hp" = 3')
    assert outcome.status == 1 and says(outcome, "mod.toml:4:", "theme must not change the rules")


@pytest.mark.parametrize(
    ("does", "status"), [("world.run.score += 1", 1), ("world.sound('meow')", 0)]
)
def test_cosmetic_code_is_held_to_its_promise(check, does, status):
    code = f"@hookimpl\ndef on_enter(world):\n    {does}"
    outcome = check(*BRIEFLY, manifest="cosmetic = true", code=code)
    assert outcome.status == says(outcome, "mod.toml:3:", "plays differently") == status


def test_a_requirements_code_runs_only_once_it_is_named(nyango, home, tmp_path):
    mark = tmp_path / "ran"
    write_mod(home / "mods", "library", code=f"open({str(mark)!r}, 'w').close()")
    user = write_mod(tmp_path, manifest='requires = ["library"]')
    assert says(nyango("mods", "check", user, *UNPLAYED), "mod.toml:3:", "enable library")
    assert not mark.exists()
    assert nyango("mods", "check", user, *UNPLAYED, "--enable", "library").status == 0
    assert mark.exists()


def test_files_as_windows_saves_them(nyango, tmp_path):
    folder = tmp_path / "モッド"
    nyango("mods", "new", "neko", "--template", "enemy", "--dir", folder)
    for path in [*folder.rglob("*.toml"), *folder.rglob("*.py")]:
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    (folder / "neko/sprites/neko.png").rename(folder / "neko/sprites/Neko.PNG")
    assert nyango("mods", "check", folder / "neko/mod.toml", *UNPLAYED).status == 0
    assert nyango("mods", "test", folder).status == 0


@pytest.mark.parametrize("tool", ["check", "test", "pack"])
def test_a_path_that_is_no_mod_is_bad_input(nyango, tmp_path, tool):
    (tmp_path / "junk.zip").write_text("junk")
    for path in (tmp_path / "absent", tmp_path, tmp_path / "junk.zip"):
        outcome = nyango("mods", tool, path)
        assert outcome.status == 2 and path.name in outcome.err


def test_a_places_look_and_added_clips_count_as_used(check):
    files = {
        "sprites/dog_wounded@night.png": png(128, 448),
        "sprites/dog_wounded+a.png": png(),
    }
    outcome = check(manifest='[[item]]\nid = "nap"\nsprite = "fx.zzz"', files=files)
    assert outcome.status == 0 and "replaces nothing" not in outcome.out, outcome.out


def test_a_mod_with_a_mechanics_id_is_told_to_take_another(nyango, tmp_path):
    (tmp_path / "mod.toml").write_text('id = "swarm"\nversion = "1.0.0"')
    outcome = nyango("mods", "check", tmp_path)
    assert outcome.status == 2
    assert "mod.toml:1: the id 'swarm' is the game's own" in outcome.err


def test_the_report_is_the_same_whichever_process_plays(check, monkeypatch):
    code = """
        from nyango import Sound, hookimpl

        @hookimpl
        def on_stage_start(world):
            assert world.run.seed != 2
            world.cue(Sound(f"lost_{world.run.seed}"))
    """
    args, helped = ("--runs", 3, "--stage", 1), []
    started = sharing.started

    @contextmanager
    def ahead(*given):
        with started(*given) as other:
            helped.append((other.failure(), other.result(0) is not None))
            yield other

    monkeypatch.setattr(sharing, "started", ahead)
    shared = check(*args, code=code)
    monkeypatch.setattr(playtest, "FEWEST_HELPED_RUNS", 99)
    assert helped == [(None, True)]
    assert check(*args, code=code).out == shared.out
    assert "lost_3" in shared.out and "stage 1 of town, seed 2" in shared.out
