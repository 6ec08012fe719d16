"""Errors and output in Japanese, on the command line and in the game."""

import gzip
import json
import re
import subprocess
import sys

import pytest
from driver import Driver
from mod_files import SHORT_RUN, add_mod, manifest, plugin, write, zipped

FAILING = """
@hookimpl
def on_stage_start(world):
    raise ValueError("my {own} words")
"""


@pytest.fixture
def japanese(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "ja_JP")


def store_language(home, language):
    options = {"format": "nyango-options", "version": 1, "language": language}
    write(home, {"options.json": json.dumps(options)})


@pytest.mark.parametrize(
    ("system", "stored", "named", "says"),
    [
        ("ja", "", [], "読めません"),
        ("en", "JA", [], "読めません"),
        ("ja", "en", [], "cannot be read"),
        ("en", "en", ["--lang=JA"], "読めません"),
        ("ja", "ja", ["--lang", "en"], "cannot be read"),
        ("ja", 5, [], "読めません"),
    ],
)
def test_the_language_is_the_named_else_the_stored_else_the_systems(
    nyango, home, monkeypatch, system, stored, named, says
):
    monkeypatch.setenv("LANGUAGE", system)
    store_language(home, stored)
    assert says in nyango("replay", "absent.replay", *named).err


@pytest.mark.parametrize(
    ("args", "says"),
    [
        ("fly", "引数 COMMAND：'fly' は使えません。次から選んでください"),
        ("replay", "次の引数が必要です：FILE"),
        ("bot --fast", "次の引数は使えません：--fast"),
        ("bot --lang", "引数 --lang：値を1つ指定してください。"),
        ("bot --skill expret", "'expret' という腕前はありません。'expert' のまちがい"),
        ("bot --seed {seed}", "整数を指定してください（'{seed}' は使えません）"),
        ("bot --set cat.lives=0", "cat.lives は1から99までの整数にしてください"),
        ("bot --code nonsense", "'nonsense' は共有コードではありません。"),
        ("mods enable yran", "'yran' という仕掛けやMODはありません。"),
        ("replay absent", "absent: 読めません（ファイルかフォルダーが見つかりません）"),
    ],
)
def test_a_wrong_command_line(nyango, japanese, args, says):
    outcome = nyango(*args.split())
    assert outcome.status == 2
    assert says in outcome.err


@pytest.mark.parametrize("command", ["", "play", "balance", "mods", "mods list", "mods check"])
def test_help_has_no_english_sentence(nyango, command):
    out = nyango(*command.split(), "--help", "--lang", "ja").out
    assert out.startswith("書式： nyango")
    assert not re.findall(r"options|arguments|\b(?:the|this|and|a) ", out)


@pytest.mark.parametrize(
    ("rest", "says"),
    [
        ("name = oops", "mod.toml:3: 8文字目がTOMLとして正しくありません（値が正しくありません）"),
        ("name　= 1", "全角のスペース（　 U+3000）。半角のスペースに直してください。"),
        ("name = 1", "'name'：\"引用符\" で囲んだ文字列にしてください（1 は使えません）。"),
        ('nmae = "x"', "'nmae' というキーはありません。'name' のまちがいではありませんか？"),
        ('requires = ["absent"]', "absent をインストールしてください。"),
    ],
)
def test_a_mod_that_cannot_load(nyango, japanese, home, rest, says):
    add_mod(home, "odd", rest)
    assert says in nyango("mods", "list").out
    assert says in nyango("stage", "--enable", "odd").err


def test_mistakes_in_the_options(nyango, japanese, home):
    write(home, {"options.json": '{"music": 99}'})
    assert "'music' は10以下にしてください" in nyango("mods", "list").err
    write(home, {"options.json": '{"music" 9}'})
    assert "1行目：区切りの ':' が必要です" in nyango("mods", "list").err


def test_installing_switching_and_removing(nyango, japanese, tmp_path):
    archive = zipped(tmp_path / "odd.zip", {"mod.toml": manifest("odd")})
    assert "odd 1.0.0（データMOD）をインストールしました" in nyango("mods", "install", archive).out
    assert nyango("mods", "enable", "odd").out == "odd をオンにしました。\n"
    assert re.search(r"odd +1.0.0 +データ +オン", nyango("mods", "list").out)
    listed = nyango("mods", "list", "--json").records
    assert listed == nyango("mods", "list", "--json", "--lang", "en").records
    assert "odd を取り除きました。" in nyango("mods", "remove", "odd").out


def test_the_process_that_tries_an_update_speaks_the_language(nyango, home, tmp_path):
    add_mod(home, "odd", code="pass")
    nyango("mods", "enable", "odd")
    files = {"mod.toml": manifest("odd", version="2.0.0"), "plugin.py": plugin("1 / 0")}
    err = nyango("mods", "install", zipped(tmp_path / "odd.zip", files), "--lang", "ja").err
    assert "（ZeroDivisionError: division by zero）。その行を直すか" in err


def test_the_workers_of_balance_speak_the_language(nyango, home):
    add_mod(home, "odd", code=FAILING.replace('raise ValueError("my {own} words")', "world.cue(1)"))
    short = ("--stage", 1, "--runs", 5, "--jobs", 2, "--set", "clock.limit_ms=1000")
    err = nyango("balance", "--enable", "odd", *short, "--lang", "ja").err
    assert "1 はキューではないか" in err


def test_a_fault_keeps_the_mods_words_and_the_replay_has_no_language(nyango, home, tmp_path):
    add_mod(home, "odd", code=FAILING)
    stored = []
    for language in ("en", "ja"):
        path = tmp_path / f"{language}.replay"
        outcome = nyango("bot", "--enable", "odd", *SHORT_RUN, "--record", path, "--lang", language)
        stored.append((outcome.out, json.loads(gzip.decompress(path.read_bytes()))))
        del stored[-1][1]["recorded"]
    assert "plugin.py:4 でエラーが起きました：ValueError: my {own} words" in outcome.err
    assert stored[0] == stored[1]


@pytest.mark.parametrize(
    ("mod", "english", "japanese"),
    [
        ({"rest": "name = oops"}, "Invalid value", "値が正しくありません"),
        ({"rest": "name = 1"}, "must be text", "文字列にしてください"),
        ({"rest": '[set]\n"dog.hq" = 1'}, "unknown setting", "という設定はありません"),
        ({"code": "def ("}, "fix that line", "その行を直してください"),
    ],
)
def test_a_problem_found_earlier_follows_the_language(home, mod, english, japanese):
    add_mod(home, "odd", **mod)
    driver = Driver()
    driver.choose("title.mods")
    driver.choose(next(label for label in driver.labels() if "odd" in label.lower()))
    for language, says in (("en", english), ("ja", japanese), ("en", english)):
        driver.game.preferences.change(language=language)
        driver.choose("mods.problem")
        assert says.replace(" ", "") in re.sub(r"\s", "", driver.reads())
        assert driver.text_faults() == []
    driver.close()


def test_a_fault_in_play_is_told_in_japanese_and_follows_the_language(home):
    add_mod(home, "odd", code=FAILING.replace('raise ValueError("my {own} words")', "world.cue(1)"))
    driver = Driver("--enable", "odd", "--lang", "ja")
    driver.choose("title.play")
    driver.press("ENTER")
    driver.wait(3000)
    assert "1 はキューではないか" in driver.reads()
    driver.game.preferences.change(language="en")
    driver.wait(0)
    assert "1 is no cue" in driver.reads()
    assert "the mod 'odd' failed at" in driver.game.say(driver.game.launcher.problems["odd"])
    driver.close()


@pytest.mark.parametrize(("language", "says"), [("en", ": ask for less"), ("ja", "。減らして")])
def test_a_mod_brings_the_japanese_of_its_own_advice(nyango, home, language, says):
    advice = 'translated("ask for less", ja="減らして")'
    code = f'import nyango\nNO = nyango.Guarantee("No", "plot", lambda _: 0, nyango.{advice})'
    add_mod(home, "odd", code=code)
    few = ("--set", "board.draws=1", "--set", "board.tries=1")
    assert says in nyango("stage", "--enable", "odd", *few, "--lang", language).err


@pytest.mark.parametrize(("language", "reads"), [("en", False), ("ja", True)])
def test_only_japanese_reads_the_catalogue(language, reads):
    code = (
        "import sys, nyango.cli; sys.addaudithook(lambda e, a: e == 'open' and print(a[0]));"
        f"nyango.cli.main(['replay', 'absent', '--lang', '{language}'])"
    )
    out = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert ("ja.json" in out) == reads
