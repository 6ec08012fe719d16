"""An update never costs the player a mod that works."""

import os

import pytest
from driver import Driver
from mod_files import TOUGH, add_mod, dog_hp, leaving, listed, manifest, plugin, sim, write, zipped

from nyango.launcher.installing import dry_run

BROKEN = {
    "setting": ({"rest": '[set]\n"dog.hpp" = 3'}, "mod.toml:4: unknown setting 'dog.hpp'"),
    "campaign": ({"files": {"campaigns/a.toml": '[[stage]]\nboard = "P?"'}}, "a.toml:2"),
    "syntax": ({"code": "def f(:"}, "plugin.py:2"),
    "setting beside code": ({"code": "pass", "rest": '[set]\n"dog.hp" = "x"'}, "dog.hp must be"),
    "game": ({"requires": ["nyango>=50"]}, "nyango>=50"),
    "requirement": ({"requires": ["absent"]}, "install absent"),
}


@pytest.fixture
def update(tmp_path):
    """Zips version 2 of a mod."""

    def make(mod_id="pet", rest="", code=None, files=None, **keys):
        own = {"mod.toml": manifest(mod_id, rest, "2", **keys), **(files or {})}
        return zipped(
            tmp_path / f"{mod_id}.zip", own | ({"plugin.py": plugin(code)} if code else {})
        )

    return make


def refusal(nyango, home, source):
    before = sorted(home.rglob("*"))
    outcome = nyango("mods", "install", source)
    assert (outcome.status, outcome.out, sorted(home.rglob("*"))) == (2, "", before)
    assert listed(nyango)["pet"]["version"] == "1.0.0"
    return outcome.err


def assert_updates(nyango, home, *sources):
    outcome = nyango("mods", "install", *sources)
    assert (outcome.status, listed(nyango)["pet"]["version"]) == (0, "2"), outcome.err
    assert len(list(home.glob("removed-mods/pet-*/mod.toml"))) == 1


@pytest.mark.parametrize("switch", ["enable", "disable"])
@pytest.mark.parametrize(("parts", "says"), BROKEN.values(), ids=BROKEN)
def test_an_update_that_cannot_load_is_refused(nyango, home, update, switch, parts, says):
    add_mod(home, "pet", TOUGH)
    nyango("mods", switch, "pet")
    said = refusal(nyango, home, update(**parts))
    assert "pet 1.0.0 is kept, as version 2 cannot load" in said
    assert says in said
    assert dog_hp(sim(nyango, home, "--enable", "pet")) == 3


def test_a_dropped_update_is_refused_too(home, update):
    add_mod(home, "pet", TOUGH)
    driver = Driver("--enable", "pet")
    driver.game.install(update(**BROKEN["setting"][0]))
    driver.wait(50)
    assert "pet 1.0.0 is kept, as version 2 cannot load: pet.zip" in driver.reads()
    assert (driver.game.rules.plugins["pet"].version, driver.text_faults()) == ("1.0.0", [])


def test_a_bundled_mod_is_not_hidden_by_a_broken_update(nyango, tmp_path):
    source = write(tmp_path, {"mod.toml": manifest("endless", version="99", requires=["absent"])})
    assert nyango("mods", "install", source).status == 2
    assert listed(nyango)["endless"]["problem"] is None


@pytest.mark.parametrize(
    "wish",
    [
        {"requires": ["pet<2"]},
        {"optional": ["pet<2"]},
        {"conflicts": ["pet>=2"]},
        {"requires": ["pet"], "rest": '[set]\n"pet.size" = 2'},
    ],
)
def test_an_update_may_not_stop_a_mod_that_is_on(nyango, home, update, wish):
    add_mod(home, "pet", '[[setting]]\nid = "size"\ndefault = 1\nabout = "How large."')
    add_mod(home, "owner", **wish)
    assert nyango("mods", "enable", "pet", "owner").err == ""
    assert "would stop owner from loading" in refusal(nyango, home, update())
    nyango("mods", "disable", "owner")
    assert_updates(nyango, home, update())


@pytest.mark.parametrize(
    ("code", "says"),
    [
        ("1 / 0", "plugin.py:2: ZeroDivisionError"),
        ("import not_installed_here", "install not_installed_here"),
        ("@hookimpl\ndef on_tile_brake(world): ...", "did you mean 'on_tile_break'"),
        ("import os\nos._exit(0)", "ended the process"),
    ],
)
def test_trusted_code_is_tried_out(nyango, home, update, code, says):
    add_mod(home, "pet", code="pass")
    nyango("mods", "enable", "pet")
    assert says in refusal(nyango, home, update(code=code))
    assert listed(nyango)["pet"]["enabled"]


def test_an_import_that_never_ends_is_given_up(nyango, home, update, monkeypatch):
    monkeypatch.setattr(dry_run, "WAIT_SECONDS", 4)
    add_mod(home, "pet", code="pass")
    nyango("mods", "enable", "pet")
    assert "did not end within" in refusal(nyango, home, update(code="sum(range(10**15))"))


def test_code_that_another_mod_imports_is_tried_with_it(nyango, home, update):
    add_mod(home, "pet", code="SIZE = 1")
    add_mod(home, "owner", code="from nyango_mods.pet.plugin import SIZE", requires=["pet"])
    nyango("mods", "enable", "pet", "owner")
    assert "would stop owner from loading" in refusal(nyango, home, update(code="pass"))


def test_the_trial_is_in_another_process(nyango, home, update, tmp_path, monkeypatch):
    add_mod(home, "pet", code="pass")
    nyango("mods", "enable", "pet")
    monkeypatch.chdir(write(tmp_path / "downloads", {"json.py": leaving(tmp_path / "stray")}))
    code = f"""
        import os, pathlib, threading, time
        pathlib.Path({str(tmp_path / "pid")!r}).write_text(str(os.getpid()))
        print("hello")
        threading.Thread(target=time.sleep, args=[100]).start()
    """
    assert_updates(nyango, home, update(code=code))
    assert int((tmp_path / "pid").read_text()) != os.getpid()
    assert not (tmp_path / "stray").exists()


@pytest.mark.parametrize(("code", "switch"), [("pass", "disable"), (None, "enable")])
def test_code_without_consent_is_not_tried(nyango, home, update, tmp_path, code, switch):
    add_mod(home, "pet", code=code)
    add_mod(home, "other", code="pass")
    nyango("mods", "enable", "other")
    nyango("mods", switch, "pet")
    assert_updates(nyango, home, update(code=leaving(tmp_path / "ran")))
    assert (listed(nyango)["pet"]["enabled"], (tmp_path / "ran").exists()) == (False, False)


@pytest.mark.parametrize("known", [True, False], ids=["installed", "deleted, and in the update"])
def test_an_update_cannot_bring_in_other_code(nyango, home, tmp_path, known):
    add_mod(home, "pet", code="pass")
    other = add_mod(home, "other", code=leaving(tmp_path / "ran"))
    nyango("mods", "enable", "pet", *([] if known else ["other"]))
    add_mod(tmp_path, "pet", code="pass", version="2", requires=["other"])
    if not known:
        other.rename(tmp_path / "mods/other")
    assert "enable other too" in refusal(nyango, home, tmp_path / "mods")
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("parts", "switch"),
    [
        (BROKEN["setting"][0], "enable"),
        (BROKEN["setting"][0], "disable"),
        ({"code": "1 / 0"}, "enable"),
        ({"code": "import os\nos._exit(0)"}, "enable"),
    ],
)
def test_a_broken_copy_may_be_replaced_by_another(nyango, home, update, parts, switch):
    add_mod(home, "pet", **parts)
    nyango("mods", switch, "pet")
    assert_updates(nyango, home, update(requires=["absent"]))


def test_an_update_may_need_a_mod_that_is_named_after_it(nyango, home, update):
    add_mod(home, "pet")
    nyango("mods", "enable", "pet")
    assert_updates(nyango, home, update(requires=["lib"]), update("lib", TOUGH))
    assert dog_hp(sim(nyango, home)) == 3


def test_the_mods_of_one_zip_are_judged_together(nyango, home, tmp_path):
    for root, version, needed in ((home, "1.0.0", "pet<2"), (tmp_path, "2", "pet>=2")):
        add_mod(root, "pet", version=version)
        add_mod(root, "owner", version=version, requires=[needed])
    nyango("mods", "enable", "owner")
    files = {f"{path.parent.name}/mod.toml": path.read_bytes() for path in tmp_path.rglob("*.toml")}
    assert_updates(nyango, home, zipped(tmp_path / "both.zip", files))


def test_nothing_is_dropped_in_while_the_options_are_unusable(home, update):
    write(home, {"options.json": '{"switches": {"pet": true}, "trusted": {"pet": true},}'})
    driver = Driver()
    driver.game.install(update(code="pass"))
    assert "Nothing was installed" in driver.game.say(driver.game.launcher.notices[-1])
    assert not (home / "mods").exists()


def test_consent_does_not_outlast_the_code_that_it_was_for(nyango, home, update):
    folder = add_mod(home, "pet", code="pass")
    nyango("mods", "enable", "pet")
    (folder / "plugin.py").unlink()
    assert_updates(nyango, home, update(code="pass"))
    assert not listed(nyango)["pet"]["enabled"]
