"""A slip in options.json costs only its own entry, and nothing that was written is lost."""

import pytest
from driver import Driver
from short_runs import TAPS, install, load, snapshot, told

HEADER = '"format": "nyango-options", "version": 1'
SOUND = '"effects": 3, "switches": {"tree": false, "taps": true}, "trusted": {"taps": true}'


@pytest.fixture
def options(home):
    """Writes the file with these lines, from its second on."""
    install(home, TAPS)

    def write(*lines):
        (home / "options.json").write_text("{\n" + ",\n".join(lines) + "\n}", encoding="utf-8")
        return home / "options.json"

    return write


def is_sound(driver):
    plugins = driver.game.rules.plugins
    return driver.game.options.effects == 3 and "taps" in plugins and "tree" not in plugins


def squeezed(text):
    return "".join(text.split())


@pytest.mark.parametrize(
    ("slip", "said"),
    [
        ('"music": 3.0', "'music' must be a whole number, not 3.0"),
        ('"music": "3"', "'music' must be a whole number, not '3'"),
        ('"music": null', "'music' must be a whole number"),
        ('"music": 11', "used: 'music' must be <= 10"),
        ('"musci": {"a": [1]}', "did you mean 'music'?"),
        ('"layout": "wide"', "unknown value 'wide'"),
        ('"keys": ["I"]', "'keys' must be a table"),
        ('"music": 1, "music": 2', "'music' is given twice"),
    ],
)
def test_a_slip_is_named_and_kept_and_the_rest_is_used(nyango, options, slip, said):
    file = options(HEADER, slip, SOUND)
    driver = Driver()
    assert (is_sound(driver), driver.game.options.music, said in told(driver)) == (True, 7, True)
    driver.game.change_options(speed=50)
    driver.close()
    for command in (["mods", "disable", "milk"], ["mods", "list"], ["stage"]):
        done = nyango(*command)
        assert (done.status, done.err.count(said)) == (0, 1)
    assert squeezed(slip) in squeezed(file.read_text("utf-8"))
    assert (load(file)["speed"], load(file)["switches"]["milk"]) == (50, False)


def test_a_table_is_read_and_written_entry_by_entry(nyango, options):
    keys = '"keys": {"up": ["I"], "down": "K"}'
    file = options(HEADER, keys, SOUND.replace('"tree"', '"milk": "off", "tree"'))
    driver = Driver()
    assert (is_sound(driver), driver.game.options.keys) == (True, {"up": ["I"]})
    assert "keys: 'down' must be a list" in told(driver)
    assert "switches: 'milk' must be true or false" in told(driver)
    nyango("mods", "disable", "dog")
    assert load(file)["switches"] == {"milk": "off", "tree": False, "taps": True, "dog": False}
    assert load(file)["keys"] == {"up": ["I"], "down": "K"}


def test_setting_an_option_mends_its_slip(options):
    options(HEADER, '"music": 1, "music": 2, "speed": "fast", "switches": {"tree": 0}')
    driver = Driver()
    driver.game.change_options(music=4, speed=50, switches={"tree": None})
    driver.close()
    driver = Driver()
    assert (driver.game.options.music, driver.game.options.speed, told(driver)) == (4, 50, "")


def test_what_stands_in_a_tables_place_is_kept_beside_it(nyango, options):
    file = options(HEADER, '"switches": ["winter"]')
    assert nyango("mods", "disable", "tree").status == 0
    content = load(file)
    assert (content["switches"], content["switches (not used)"]) == ({"tree": False}, ["winter"])


@pytest.mark.parametrize(
    "trusted",
    [
        *(f'{{"taps": {value}}}' for value in ('"true"', '"false"', "1", "[true]", "null")),
        '["taps"]',
        "true",
        '{"taps": false, "taps": true}',
        '{"taps": true, "taps": 1}',
        '{}, "trusted": {"taps": true}',
        '{"taps": true}, "trusted": {}',
    ],
)
def test_nothing_ambiguous_is_consent(nyango, options, trusted):
    options(HEADER, '"switches": {"taps": true}', f'"trusted": {trusted}')
    for _ in ("as written", "as rewritten"):
        driver = Driver()
        assert ("taps" in driver.game.rules.plugins, "trusted" in told(driver)) == (False, True)
        assert nyango("mods", "disable", "tree").status == 0
    nyango("mods", "enable", "taps")
    assert "taps" in Driver().game.rules.plugins


@pytest.mark.parametrize(
    ("header", "said"),
    [
        ('"version": 1', "'format' should be \"nyango-options\""),
        ('"format": "nyango-option", "version": 1', "'format' should be"),
        ('"format": "nyango-options"', "'version' should be 2"),
        (HEADER[:-1] + "0", "'version' should be 2"),
        *((HEADER[:-1] + version, "'version' should be 1") for version in ('"1"', "1.0")),
    ],
)
def test_a_slip_in_the_header_costs_nothing_and_is_mended(nyango, options, header, said):
    options(header, SOUND)
    driver = Driver()
    assert (is_sound(driver), said in told(driver)) == (True, True)
    assert nyango("mods", "disable", "milk").status == 0
    driver = Driver()
    assert (is_sound(driver), told(driver)) == (True, "")


@pytest.mark.parametrize("version", ['"99"', "99.0", '99, "version": 1'])
def test_a_newer_version_is_left_alone_however_it_is_written(nyango, options, version):
    before = (file := options(f'"version": {version}', SOUND)).read_bytes()
    done = nyango("mods", "disable", "milk")
    assert (done.status, "newer Nyango" in done.err, file.read_bytes()) == (2, True, before)
    assert "taps" not in Driver().game.rules.plugins


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda raw: raw.replace(b"\n}", b",\n\n}"), "line 3: remove the comma"),
        (lambda raw: raw.replace(b'"effects":', b'"effects"'), "line 3: Expecting ':'"),
        (lambda raw: raw.replace(b"tree", "ねこ".encode("cp932")), "line 3: it is not UTF-8"),
        (lambda raw: raw[:-10], "line 3"),
        (lambda raw: bytes(len(raw)), "line 1"),
        (lambda raw: b"", "line 1"),
        (lambda raw: b"[]", "line 1"),
    ],
)
def test_a_file_that_does_not_parse_is_left_until_it_is_mended(nyango, home, options, spoil, said):
    whole = (file := options(HEADER, SOUND)).read_bytes()
    file.write_bytes(spoil(whole))
    before = snapshot(home)
    driver = Driver()
    driver.game.change_options(music=1)
    assert f"options.json cannot be read, and is left as it is ({said}" in told(driver)
    assert (driver.game.options.music, "taps" in driver.game.rules.plugins) == (1, False)
    for command in (["enable", "taps"], ["remove", "taps"], ["install", home / "mods/taps"]):
        done = nyango("mods", *command)
        assert (done.status, done.out, said in done.err) == (2, "", True)
        assert "nothing was changed; fix it" in done.err
    assert (nyango("mods", "list").status, snapshot(home)) == (0, before)
    file.write_bytes(whole)
    driver.close()
    driver = Driver()
    assert (is_sound(driver), driver.game.options.music, told(driver)) == (True, 1, "")


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("slip", ['"music": 3.0', '"music": 3,'])
def test_the_notice_fits_its_toast(options, language, slip):
    options(HEADER, slip)
    driver = Driver("--lang", language)
    driver.wait(50)
    assert ("options.json" in driver.reads(), driver.text_faults()) == (True, [])
