"""The stage editor, worked through the whole game."""

import base64
import shutil
import subprocess
import sys
import tomllib
import zipfile
import zlib

import pytest
from driver import Driver
from editing import Author
from mod_files import add_mod

from nyango import Cell, Sprite
from nyango.workbench.editor import project

DEVICES = ["keyboard", "gamepad", "pointer"]
MANIFEST = (
    '# My mod\nid = "typed"\nversion = "1.0"  # so far\nrequires = [\n  "yarn",  # balls\n]\n'
)
TYPED = '''# The file's own comment.

endless = false

# About the first.
[[stage]]
name = "One"  # short
set.crow.speed = 0
board = """
#######
#Po...#
#....o#
#######
"""

[[stage.rule]]  # a gift
when = "stage_start"
then = { points = 7 }

# About the second.
[[stage]]
weather = "from a later version"
board = """
######
#Po.c#
######"""

# The ranks.
[ranks]
S = 100
'''


def blank(*args, device="keyboard", **options):
    author = Author(Driver(*args, **options), device)
    assert author.choose("title.editor", "editor.start.blank") == "DrawingScreen"
    return author


def typed(home, text=TYPED, *args):
    folder = home / "mods/typed"
    (folder / "campaigns").mkdir(parents=True)
    (folder / "mod.toml").write_text(MANIFEST)
    (path := folder / "campaigns/typed.toml").write_bytes(text.encode())
    author = Author(Driver(*args))
    author.choose("title.editor", "typed")
    return author, path


def saved(author, path=None):
    author.editor.flush()
    return (path or author.editor.project.folder / "campaigns/my_stages.toml").read_text("utf-8")


def clear_by_a_push(driver):
    assert driver.on == "TrialScreen"
    driver.wait(2000)
    driver.press("RIGHT", "SPACE")
    driver.wait(9000)


def pasted(line, *args):
    driver = Driver(*args)
    driver.clipboard = line
    driver.choose("title.editor")
    driver.choose("editor.paste")
    driver.wait(500)
    return driver


def line_of(text):
    return "nyango:1:" + base64.urlsafe_b64encode(zlib.compress(text.encode())).decode()


@pytest.mark.parametrize("device", DEVICES)
def test_each_device_paints_fills_erases_moves_and_undoes(device):
    author = blank(device=device)
    boards = [author.rows]

    def now(y):
        boards.append(author.rows)
        return author.rows[y]

    author.stroke((4, 1), (4, 8))
    assert [now(1), author.rows[5], author.rows[8]] == ["#...#......#"] * 3
    author.use("fill")
    author.put("s", (1, 1))
    assert now(2) == "#sPs#......#"
    author.use("erase")
    author.stroke((1, 2), (5, 2))
    assert now(2) == "#.P........#"
    author.use("move")
    author.stroke((2, 2), (7, 2))
    assert now(2) == "#......P...#"
    author.stroke((7, 2))
    author.stroke((9, 2))
    assert now(2) == "#........P.#"
    for board in boards[-2::-1]:
        author.use("undo")
        assert author.rows == board
    for board in boards[1:]:
        author.use("redo")
        assert author.rows == board
    assert "\n".join(boards[-1]) in saved(author)


def test_the_verdict_follows_the_drawing_and_the_solution_can_be_watched():
    author = blank()
    driver = author.driver
    assert author.verdict() == "impossible"
    author.draw_a_line_in_one()
    assert author.verdict() == "proved"
    assert "Par 1" in driver.reads()
    driver.press("V")
    world = driver.session.stage
    driver.wait(9000)
    assert (world.outcome, driver.on) == ("cleared", "DrawingScreen")
    author.put("#", (6, 2))
    assert author.verdict() != "proved"


def test_only_a_proof_or_the_authors_replay_marks_a_stage_as_cleared(home):
    author = blank()
    driver = author.driver
    author.draw_a_line_in_one()
    author.put("c", (1, 8))
    assert author.verdict() == "likely"
    driver.press("P", "P")
    assert (driver.on, author.verdict()) == ("DrawingScreen", "likely")
    driver.press("P")
    clear_by_a_push(driver)
    assert author.verdict() == "cleared"
    author.put("#", (5, 5))
    assert author.verdict() == "likely"
    driver.press("Z")
    author.use("leave")
    driver.close()
    assert not list(home.glob("profiles/*/*/**/*.replay"))

    again = Author(Driver())
    again.choose("title.editor", "My stages")
    assert again.verdict() == "cleared"


def test_a_line_plays_in_another_data_folder_with_the_authors_best(tmp_path, monkeypatch):
    author = blank("--set", "cat.speed=9", "--disable", "dog")
    author.draw_a_line_in_one()
    author.driver.press("P")
    clear_by_a_push(author.driver)
    author.verdict()
    author.driver.press("L")
    line = author.driver.clipboard
    assert line.isascii() and len(line.split()) == 1

    monkeypatch.setenv("NYANGO_HOME", str(tmp_path / "friend"))
    friend = pasted(f"Try this: {line[:60]}\n{line[60:]} and tell me")
    assert friend.screen.check.best == author.editor.check.best is not None
    assert friend.text_faults() == []
    friend.choose("editor.watch_author")
    world = friend.session.stage
    friend.wait(12_000)
    assert (world.outcome, world.run.score) == ("cleared", author.editor.check.best.score)
    friend.choose("title.play")
    clear_by_a_push(friend)
    assert friend.screen.best.score > 0
    assert not list((tmp_path / "friend").glob("mods/*"))
    friend.choose("editor.keep")
    assert Author(friend).rows == author.rows


def test_a_best_that_does_not_clear_the_board_is_not_shown():
    best = '[best]\nkinds = [["right", [], false, []]]\npicks = "0"\nwaits = "0"\n'
    best += 'across = ""\ndown = ""'
    stage = '[stage.row]\nboard = "#P#c#"\nset = { "clock.limit_ms" = 1000 }\n'
    friend = pasted(line_of(stage + best))
    friend.wait(1000)
    assert (friend.screen.check.best, friend.screen.check.mark) == (None, "impossible")


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("hello", "no stage in the clipboard"),
        ("nyango:2:AAAA", "newer Nyango"),
        (line_of('[stage.row]\nboard = "#Po.c#"')[:-9], "cut short"),
        (line_of('[stage.row]\nboard = "#Po.c#"\n' + "#" * 5_000_000), "too large"),
        (line_of("[stage.row]\nplace = 'night'"), "damaged"),
        (line_of("[stage.row]\nboard = '#P!#'"), "unknown glyph"),
        (line_of("[stage]\nrow = 3"), "row"),
        (line_of("[stage]\nnumber = 0\nrow.board = '#P#'"), "number"),
        (line_of("[stage.row]\nboard = '#P#'\nset.cat.speed = 1e9"), "cat.speed must be"),
        (line_of("[stage]\nrequires = ['gone']\nrow.board = '#P#'"), "needs the mod 'gone'"),
        (line_of("[stage]\nrequires = ['guest']\nrow.board = '#P#'"), "cannot load"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_line_is_refused_and_runs_no_code(home, line, said):
    (folder := home / "mods/guest").mkdir(parents=True)
    (folder / "mod.toml").write_text('id = "guest"\nversion = "1"')
    (folder / "plugin.py").write_text(f"open({str(home / 'ran')!r}, 'w').close()")
    friend = pasted(line)
    assert friend.on == "Dialog"
    assert said in friend.reads()
    assert friend.text_faults() == []
    assert not (home / "ran").exists()


def test_what_it_saves_is_an_ordinary_mod(home, nyango):
    author = blank("--enable", "tracks", device="pointer")
    driver = author.driver
    author.draw_a_line_in_one()
    author.put(">", (5, 2))
    author.use("stage")
    driver.press("RIGHT")
    author.choose("editor.name")
    driver.game.type_text('The "long" roll')
    driver.press("ENTER")
    author.choose("editor.mechanics", "clock.name")
    driver.press("ESCAPE")
    author.choose("editor.settings", "editor.piece.cat")
    driver.press("DOWN", "RIGHT", "ESCAPE", "ESCAPE", "ESCAPE")
    author.use("share")
    author.choose("editor.listed_mode", "editor.zip")
    (row,) = tomllib.loads(saved(author))["stage"]
    assert row == {
        "place": "sandbox",
        "name": 'The "long" roll',
        "disable": ["clock"],
        "set": {"cat.lives": 4},
        "board": "".join(f"{each}\n" for each in author.rows),
    }
    with zipfile.ZipFile(driver.clipboard) as archive:
        assert tomllib.loads(archive.read("my_stages/mod.toml").decode())["requires"] == ["tracks"]
    driver.close()
    assert nyango("mods", "check", home / "mods/my_stages", "--runs", 1).status == 0
    player = Driver()
    player.choose("My stages")
    player.choose("title.play")
    assert player.session.stage.cat.hp == 4


@pytest.mark.parametrize("language", ["en", "ja"])
def test_settings_have_plain_names_and_those_with_none_come_last(home, language):
    code = """
        @settings
        class Settings:
            raw_ms: int = setting(5, "What the code says.")
            rings: int = setting(2, "How often.")
    """
    texts = {f"text/{language}.toml": '[setting.bells]\nrings = "Rings"\nrings_about = "Dong."'}
    add_mod(home, "bells", code=code, files=texts)
    author = blank("--lang", language, "--enable", "bells")
    driver = author.driver
    author.use("stage")
    author.choose("editor.mechanics", "bells")
    driver.press("ESCAPE")
    author.choose("editor.settings")
    named = {}
    for group in driver.labels():
        author.choose(group)
        named[group] = driver.labels()
        for _ in named[group]:
            assert driver.text_faults() == []
            driver.press("DOWN")
        driver.press("ESCAPE")
    assert named.pop("bells")[:2] == ["Rings", "raw_ms"]
    for mechanic in ("crow", "clock", "dash", "churu", "koban", "swarm", "habits"):
        assert not any(
            label[0].islower() for label in named[driver.game.say.find(f"{mechanic}.name")]
        )
    author.choose("bells")
    assert "Dong." in driver.reads()
    driver.press("DOWN")
    assert "What the code says." in driver.reads()


def test_a_board_is_resized_and_slid_and_never_loses_its_cat():
    author = blank()
    author.use("stage")
    author.driver.press(*["DOWN"] * 5, *["LEFT"] * 12, "DOWN", *["LEFT"] * 5, "DOWN", "LEFT")
    assert author.rows == ["####", "#..#", "#P.#", "#..#", "####"]


def test_a_fill_of_a_large_board_is_shown_within_a_few_frames(home):
    rows = ["P" + "." * 39, *["." * 40] * 39]
    author, _ = typed(home, '[[stage]]\nboard = """\n' + "\n".join(rows) + '"""')
    author.use("s")
    author.use("fill")
    author.stroke((1, 0))
    for _ in range(6):
        author.driver.wait(17)
    drawn = author.driver.drawn(Sprite)
    sand = {(each.x, each.y) for each, layer in drawn if layer.scale < 1 and "sand" in each.id}
    assert sand >= {Cell(x, y).pixels for x in range(32) for y in range(32)} - {(0, 0)}


def test_a_large_board_scrolls_to_its_far_corner(home):
    rows = ["P" + "." * 59, *["." * 60] * 39]
    author, _ = typed(home, '[[stage]]\nboard = """\n' + "\n".join(rows) + '"""')
    author.put("o", (59, 39))
    camera = author.screen.camera
    assert author.rows[39][59] == "o"
    assert camera.shown.holds(*camera.place_of(author.screen.brush.cell).centre)


def test_a_stage_starts_from_the_one_just_played_or_from_the_generator():
    driver = Driver("--seed", 3, "--lang", "ja")
    driver.choose("title.play")
    world = driver.session.stage
    driver.press("ESCAPE")
    author = Author(driver)
    author.choose("pause.leave", "title.editor")
    assert driver.text_faults() == []
    author.choose("editor.start.played")
    drawn = author.editor.playable.world()
    assert (drawn.layout.tiles, drawn.layout.bodies) == (world.layout.tiles, world.layout.bodies)
    assert drawn.setting("crow.speed") == world.setting("crow.speed")
    author.use("stages")
    author.choose("editor.add", "editor.start.generated")
    assert author.editor.state.spot.place == 1
    assert "".join(author.rows).count("o") >= 3


def test_the_stage_just_played_brings_the_rules_that_were_written_for_it(home):
    def gift(table, points):
        return f'[[{table}]]\nwhen = "stage_start"\nthen.points = {points}\n'

    stage = '[[stage]]\nboard = "#Po.c#"\n'
    campaign = gift("rule", 20) + stage + gift("stage.rule", 3) + stage + gift("stage.rule", 5000)
    add_mod(home, "gifts", gift("rule", 100), files={"campaigns/gifts.toml": campaign})
    author = Author(Driver("--enable", "gifts"))
    author.choose("gifts", "title.play")
    assert author.driver.session.run.score == 123
    author.driver.press("ESCAPE")
    author.choose("pause.leave")
    author.driver.press("ESCAPE", "ESCAPE")
    author.choose("title.editor", "editor.start.played")
    author.put("o", (3, 0))
    assert len(tomllib.loads(saved(author))["stage"][0]["rule"]) == 2
    author.use("play")
    assert author.driver.session.run.score == 123


def test_a_typed_file_keeps_its_comments_and_what_is_not_understood(home):
    author, path = typed(home)
    assert saved(author, path) == TYPED
    author.put("o", (4, 2))
    assert saved(author, path) == TYPED.replace("#....o#", "#...oo#")
    author.driver.press("Z", "G")
    author.choose("editor.copy")
    author.driver.press("DOWN", "RIGHT")
    head, first, second, tail = TYPED.replace("\n\n# ", "\n\n|# ").split("|")
    assert saved(author, path) == head + first + second + first + tail
    author.choose("editor.delete")
    assert saved(author, path) == TYPED


def test_a_setting_and_a_requirement_are_changed_where_they_were_typed(home):
    author, path = typed(home, "\ufeff" + TYPED.replace("\n", "\r\n"), "--enable", "tracks")
    author.use("stage")
    author.choose("editor.settings", "crow.name", "editor.field.speed")
    author.driver.press(*["BACKSPACE"] * 3)
    author.driver.game.type_text("2.5")
    author.driver.press("ENTER", "ESCAPE", "ESCAPE", "ESCAPE")
    author.editor.flush()
    wanted = "\ufeff" + TYPED.replace("speed = 0", "speed = 2.5").replace("\n", "\r\n")
    assert path.read_bytes() == wanted.encode()
    author.put(">", (3, 1))
    assert saved(author, path.parents[1] / "mod.toml") == MANIFEST.replace("]", '  "tracks",\n]')


def test_stages_in_an_array_are_edited_too(home):
    author, path = typed(home, '# Short.\nstage = [{ board = "#Po.c#" }, { place = "night" }]\n')
    author.put("s", (3, 0))
    author.driver.press("G")
    author.choose("editor.copy")
    text = saved(author, path)
    assert [row.get("board") for row in tomllib.loads(text)["stage"]] == [*["#Posc#\n"] * 2, None]
    assert text.startswith("# Short.")


def test_a_file_that_changes_outside_is_loaded_again(home):
    author, path = typed(home)
    path.write_text(TYPED.replace("#Po...#", "#Po.s.#"))
    author.driver.wait(1100)
    assert author.rows[1] == "#Po.s.#"


@pytest.mark.parametrize(("choice", "row"), [("theirs", "#Po.s.#"), ("mine", "#Po#..#")])
def test_a_file_that_changed_outside_is_not_written_over_unasked(home, choice, row):
    author, path = typed(home)
    author.put("#", (2, 2))
    author.editor.flush()
    author.driver.game.press("keyboard", "UP")
    author.driver.game.release("keyboard", "UP")
    author.driver.press("RIGHT")
    path.write_text(theirs := TYPED.replace("#Po...#", "#Po.s.#"))
    author.stroke((3, 1))
    assert saved(author, path) == theirs
    assert author.driver.on == "Dialog"
    assert "#Po#..#" in path.with_name(path.name + project.UNSAVED).read_text()
    author.choose("menu.cancel")
    assert author.use("leave") == "Dialog"
    author.choose(f"editor.outside.{choice}")
    assert row in saved(author, path)
    assert author.rows[1] == row
    assert [each.name for each in path.parent.iterdir()] == [path.name]


def test_a_folder_that_cannot_be_written_is_reported_and_tried_again(home):
    author = blank()
    (home / "mods").mkdir(parents=True, exist_ok=True)
    (obstacle := home / "mods/my_stages").write_text("in the way")
    author.put("o", (5, 5))
    assert author.use("leave") == "Dialog"
    obstacle.unlink()
    author.choose("menu.cancel")
    author.driver.wait(1100)
    assert "#....o" in saved(author)


def test_a_kill_loses_no_stroke_that_has_been_written(home):
    script = (
        "import os, sys; sys.path[:0] = sys.argv[1:]\n"
        "from test_editor import blank\n"
        "author = blank(); author.put('o', (5, 5))\n"
        "while author.editor._saving: author.driver.wait(17)\n"
        "os._exit(9)"
    )
    assert subprocess.run([sys.executable, "-c", script, *sys.path], check=False).returncode == 9
    author = Author(Driver())
    author.choose("title.editor", "My stages")
    assert author.rows[5] == "#....o.....#"


@pytest.mark.parametrize("name", ["Puzzles", "Endless", "Giant crow"])
def test_a_bundled_mod_opens_as_a_copy_that_loads(home, name):
    author = Author(Driver())
    assert author.choose("title.editor", name) == "DrawingScreen"
    author.put("#", (1, 1), (2, 1), (1, 2))
    author.driver.press("P")
    author.driver.wait(500)
    assert author.driver.text_faults() == []
    author.driver.close()
    assert "my_stages" in Driver("--enable", "my_stages").game.rules.plugins


def test_the_command_names_a_mod_that_is_not_there(nyango):
    outcome = nyango("edit", "puzles")
    assert outcome.status == 2
    assert "did you mean 'puzzles'" in outcome.err


def test_the_title_does_not_import_the_editor():
    script = (
        "import sys; sys.path[:0] = sys.argv[1:]\n"
        "from driver import Driver; Driver()\n"
        "tools = [f'nyango.workbench.{name}' for name in ('editor', 'dev', 'check', 'pack')]\n"
        "sys.exit(any(name in sys.modules for name in ('tomlkit', *tools)))"
    )
    assert subprocess.run([sys.executable, "-c", script, *sys.path], check=False).returncode == 0


def test_a_typed_mistake_is_shown_with_its_file_and_line(home):
    author, _ = typed(home, TYPED.replace("#Po...#", "#Po..P#"))
    assert author.driver.on == "Dialog"
    assert "typed.toml:6: the board needs exactly one cat" in author.driver.reads()


def test_a_mods_own_piece_is_drawn_and_its_line_needs_that_mod(home, tmp_path, monkeypatch):
    (folder := home / "mods/charm").mkdir(parents=True)
    (folder / "Mod.toml").write_text(
        'id = "charm"\nversion = "1"\nrequires = ["nyango>=0.1"]\n'
        '[[item]]\nid = "charm"\nglyph = "h"\nsprite = "treasure.gem"\n'
        '[[stage]]\nafter = 2\nboard = "#Po..c#"\n'
    )
    author = Author(Driver())
    author.choose("title.editor", "charm")
    author.put("h", (3, 0))
    assert tomllib.loads(saved(author, folder / "Mod.toml"))["stage"] == [
        {"after": 2, "board": "#Poh.c#\n"}
    ]
    author.driver.press("L")
    assert pasted(author.driver.clipboard).on == "PastedScreen"
    monkeypatch.setenv("NYANGO_HOME", str(tmp_path / "friend"))
    assert "needs the mod 'charm'" in pasted(author.driver.clipboard).reads()


def test_a_mod_that_was_deleted_outside_is_written_whole_once_the_author_says_so(home):
    author, path = typed(home)
    shutil.rmtree(path.parents[1])
    author.stroke((3, 1))
    author.editor.flush()
    assert not path.exists()
    author.choose("editor.outside.mine")
    assert "#Po#..#" in path.read_text()
    assert (path.parents[1] / "mod.toml").read_text() == MANIFEST


def test_a_mod_is_renamed_with_its_card_and_keeps_a_mod_whose_piece_it_uses():
    author = blank()
    driver = author.driver
    author.use("stage")
    author.choose("editor.mechanics", "Raccoon")
    driver.press("ESCAPE", "ESCAPE")
    (raccoon,) = (piece.kind.glyph for piece in author.editor.pieces if piece.mod == "raccoon")
    author.put(raccoon, (5, 5))
    author.use("stage")
    assert author.choose("editor.mechanics", "Raccoon") == "Dialog"
    driver.press(*["ESCAPE"] * 3)
    author.use("share")
    author.choose("editor.mod_name")
    driver.game.type_text(" at night")
    driver.press("ENTER")
    author.choose("editor.listed_mode")
    driver.press("ESCAPE")
    author.use("leave")
    driver.press("ESCAPE")
    assert author.choose("My stages at night", "title.play") == "PlayScreen"
    assert [enemy.kind.id for enemy in driver.session.stage.enemies] == ["raccoon"]


@pytest.mark.parametrize("device", DEVICES)
def test_a_palette_of_many_pieces_has_pages(home, device):
    glyphs = "αβγδεζηθικλμνξοπρστυφχψωабвгд"
    items = (
        f'[[item]]\nid = "gem_{n:02}"\nglyph = "{glyph}"\nsprite = "treasure.gem"\n'
        for n, glyph in enumerate(glyphs)
    )
    (folder := home / "mods/gems").mkdir(parents=True)
    (folder / "mod.toml").write_text('id = "gems"\nversion = "1"\n' + "".join(items), "utf-8")
    author = blank("--enable", "gems", device=device)
    author.use("more")
    author.put(glyphs[-1], (1, 1))
    assert author.rows[1][1] == glyphs[-1]
