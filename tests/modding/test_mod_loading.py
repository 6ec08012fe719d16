"""Where mods come from, in which order they load, and what is said of those that cannot."""

import json
import os
import random

import pytest
from mod_files import (
    SCENARIO,
    TOUGH,
    add_mod,
    dog_hp,
    in_process_of_its_own,
    leaving,
    listed,
    manifest,
    plugin,
    sim,
    write,
    zipped,
)

from nyango.engine.modding.loading.catalogue import Catalogue


def awarding(points):
    return f"@hookimpl\ndef on_stage_start(world):\n    world.run.score += {points}\n"


def score(outcome, nyango, home):
    assert outcome.status == 0, outcome.err
    return outcome.records[0]["score"] - sim(nyango, home).records[0]["score"]


def load_order(folder, *ids):
    rules = Catalogue([folder]).rules(dict.fromkeys(ids, True))
    return [plugin.id for plugin in rules.plugins.values() if plugin.kind in ("data", "code")]


def test_a_mod_is_off_until_it_is_enabled(nyango, home):
    add_mod(home, "tough_dogs", TOUGH, name="Tough dogs", requires=["dog"])
    expected = {"id": "tough_dogs", "version": "1.0.0", "kind": "data", "problem": None}
    assert listed(nyango)["tough_dogs"] == expected | {"enabled": False}
    assert dog_hp(sim(nyango, home)) == 2
    assert dog_hp(sim(nyango, home, "--enable", "tough_dogs")) == 3
    assert not listed(nyango)["tough_dogs"]["enabled"]
    nyango("mods", "enable", "tough_dogs")
    assert dog_hp(sim(nyango, home)) == 3
    assert dog_hp(sim(nyango, home, "--set", "dog.hp=5")) == 5
    assert "needs dog" in sim(nyango, home, "--disable", "dog").err


def test_entry_points_are_listed_unimported_and_run_when_named(tmp_path):
    mark, site = tmp_path / "imported", tmp_path / "site"
    points = "a = whole\nb = inner.rules\nbare = bare\nlone = lone\nlooks = looks\ngone = no.such"
    files = {
        "demo-2.5.dist-info/METADATA": "Metadata-Version: 2.1\nName: demo\nVersion: 2.5\n",
        "demo-2.5.dist-info/entry_points.txt": f"[nyango]\n{points}\n",
        "whole/__init__.py": leaving(mark),
        "whole/mod.toml": manifest("whole"),
        "whole/plugin.py": plugin("from .utils import POINTS\n" + awarding("POINTS")),
        "whole/utils.py": "POINTS = 1_000",
        "inner/__init__.py": leaving(mark),
        "inner/mod.toml": manifest("inner"),
        "inner/rules.py": plugin(awarding(20_000)),
        "bare/__init__.py": plugin(awarding(300_000)),
        "lone.py": plugin(leaving(mark) + awarding(4_000_000)),
        "looks/__init__.py": '"""A data mod."""',
        "looks/mod.toml": manifest("looks"),
        "s.toml": SCENARIO,
    }
    write(site, files)
    environment = os.environ | {"PYTHONPATH": str(site)}
    lines = in_process_of_its_own("mods", "list", "--json", env=environment).stdout.splitlines()
    mods = {record["id"]: record for record in map(json.loads, lines)}
    kinds = [mods[name]["kind"] for name in ("whole", "inner", "bare", "lone", "looks")]
    assert kinds == ["code", "code", "code", "code", "data"]
    assert (mods["bare"]["version"], mods["bare"]["problem"]) == ("2.5", None)
    assert "no.such" in mods["gone"]["problem"]
    assert not mark.exists()
    played = in_process_of_its_own(
        "sim", site / "s.toml", "--json", "--enable", "whole,inner,bare,lone", env=environment
    )
    assert json.loads(played.stdout)["score"] // 1000 == 4321, played.stderr


@pytest.mark.parametrize("seed", range(3))
def test_order_follows_from_ids_and_requirements_alone(tmp_path, seed):
    mods = {"a": {"requires": ["z"]}, "b": {"optional": ["c", "absent"]}, "c": {}, "z": {}}
    names = random.Random(seed).sample(sorted(mods), len(mods))
    for place, name in enumerate(names):
        zipped(tmp_path / f"{place}.zip", {"mod.toml": manifest(name, **mods[name])})
    assert load_order(tmp_path, *names) == ["c", "b", "z", "a"]


def test_optional_requirements_may_form_a_cycle(home):
    add_mod(home, "a", optional=["b"])
    add_mod(home, "b", optional=["a"])
    add_mod(home, "c", requires=["d"])
    add_mod(home, "d", optional=["c", "d", "e"])
    add_mod(home, "e")
    assert load_order(home / "mods", *"edcba") == [*"abedc"]


@pytest.mark.parametrize(
    ("keys", "says"),
    [
        ({"requires": ["absent"]}, "install absent"),
        ({"requires": ["lib >= 1.10"]}, "1.9 is installed; update lib"),
        ({"requires": ["lib<1"]}, "update this mod"),
        ({"requires": ["lib~=0.5"]}, "update this mod"),
        ({"requires": ["lib>=2,<3"]}, "update lib"),
        ({"requires": ["nyango>=99"]}, "the game is"),
        ({"requires": ["lib=1"]}, "mod.toml:3: write 'lib=1' as"),
        ({"requires": ["child"]}, "cycle"),
        ({"conflicts": ["lib"]}, "disable one of the two"),
        ({"optional": ["lib>=2"]}, "update or disable lib"),
        ({"rest": '[set]\n"dog.hpp" = 1'}, "mod.toml:4: unknown setting 'dog.hpp'; did you mean"),
        ({"rest": "[[stage]]\nreplaces = 99"}, "mod.toml:4: town has"),
        ({"version": "one"}, 'write it like "1.0.0"'),
        ({"code": "def broken(:"}, "plugin.py:2: "),
    ],
)
def test_a_mod_that_cannot_load_takes_down_only_its_dependents(nyango, home, keys, says):
    add_mod(home, "lib", TOUGH, version="1.9")
    add_mod(home, "faulty", **keys)
    add_mod(home, "child", '[set]\n"dog.hp" = 9', requires=["faulty"])
    add_mod(home, "friend", optional=["faulty"])
    assert nyango("mods", "enable", "lib,faulty,child,friend").status == 0
    mods = listed(nyango)
    assert says in mods["faulty"]["problem"]
    assert "needs faulty" in mods["child"]["problem"]
    assert mods["lib"]["problem"] is mods["friend"]["problem"] is None
    outcome = sim(nyango, home)
    assert dog_hp(outcome) == 3
    assert says in outcome.err
    assert sim(nyango, home, "--enable", "faulty").status == 2


def test_problems_show_before_a_mod_is_switched_on(nyango, home):
    add_mod(home, "typo", '[set]\n"dog.hpp" = 1')
    add_mod(home, "child", requires=["typo"])
    add_mod(home, "dog")
    write(home / "mods" / "empty", {"mod.toml.txt": ""})
    problems = [record["problem"] or "" for record in listed(nyango).values()]
    for says in ("did you mean 'dog.hp'", "needs typo", "the game's own", "has no mod.toml"):
        assert any(says in problem for problem in problems), says


def test_a_mod_with_a_mechanics_id_leaves_the_mechanic_alone(nyango, home):
    add_mod(home, "dog", TOUGH)
    assert (listed(nyango)["dog"]["kind"], listed(nyango)["dog-mod"]["kind"]) == (
        "mechanic",
        "data",
    )
    assert dog_hp(sim(nyango, home, "--enable", "dog")) == 2


def test_a_required_data_mod_comes_on_unless_it_is_switched_off(nyango, home):
    add_mod(home, "lib", TOUGH)
    add_mod(home, "user", requires=["lib"])
    nyango("mods", "enable", "user")
    assert dog_hp(sim(nyango, home)) == 3
    nyango("mods", "disable", "lib")
    assert dog_hp(sim(nyango, home)) == 2
    assert "enable lib too" in listed(nyango)["user"]["problem"]


def test_of_two_copies_the_newer_wins_visibly(nyango, home):
    zipped(home / "mods" / "a.zip", {"mod.toml": manifest("twin", TOUGH, "1.10")})
    add_mod(home, "twin", version="1.9")
    assert dog_hp(sim(nyango, home, "--enable", "twin")) == 3
    told = nyango("mods", "list").err
    assert "twin 1.10 at" in told
    assert "a.zip is used, not 1.9" in told


def test_installing_a_copy_that_will_not_be_used_says_so(nyango, tmp_path):
    newer = zipped(tmp_path / "new" / "a.zip", {"mod.toml": manifest("twin", version="2")})
    older = zipped(tmp_path / "b.zip", {"mod.toml": manifest("twin")})
    assert "a.zip is used, not 1.0.0" in nyango("mods", "install", older, "--mods-dir", newer).err


def test_a_hook_from_outside_the_mods_namespace_is_refused(nyango, home, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(write(tmp_path, {"their_package.py": plugin(awarding(1))}))
    add_mod(home, "odd", code="from their_package import on_stage_start")
    assert "import it relatively" in sim(nyango, home, "--enable", "odd").err


def test_modules_of_the_same_name_shadow_nothing(nyango, home):
    for name, points in (("one", 1), ("random", 20)):
        code = "import random\nfrom . import utils\nrandom.Random\n" + awarding("utils.POINTS")
        add_mod(home, name, code=code, files={"utils.py": f"POINTS = {points}"})
    assert score(sim(nyango, home, "--enable", "one,random"), nyango, home) == 21


def test_a_mod_can_add_a_hook_for_others(nyango, home):
    host = """
        @hookspec
        def bonus(world) -> int: ...
        @hookimpl
        def on_stage_start(world):
            world.run.score += sum(world.rules.hooks.bonus(world=world))
        SIZE = 7
    """
    guest = "from nyango_mods.zhost.plugin import SIZE\n@hookimpl\ndef bonus(): return SIZE"
    add_mod(home, "zhost", code=host)
    add_mod(home, "guest", code=guest, requires=["zhost"])
    assert score(sim(nyango, home, "--enable", "guest,zhost"), nyango, home) == 7


def test_a_mod_can_add_a_generator_step(nyango, home):
    code = """
        GEM = Item("gem", "$")
        STEP = Step("gem", "items", lambda draft: draft.scatter(GEM, 3))
    """
    add_mod(home, "gems", code=code)
    (stage,) = nyango("stage", "--seed", 1, "--json", "--enable", "gems").records
    assert "".join(stage["board"]).count("$") == 3


@pytest.mark.parametrize(
    ("code", "says"),
    [
        ("1 / 0", "plugin.py:2: ZeroDivisionError"),
        ("raise SystemExit(0)", "plugin.py:2: SystemExit"),
        ("import utils", "write `from . import utils`"),
        ("import nyango_mods.unheard_of", "name that mod under `requires`"),
        ("@hookimpl\ndef on_tile_brake(world): ...", "did you mean 'on_tile_break'"),
        ("def on_tile_break(world): ...", "plugin.py:2: on_tile_break is never called"),
        ("@hookimpl\ndef on_tile_break(wrld): ...", "did you mean 'world'"),
        ("@hookimpl\ndef on_tile_break(cell=None): ...", "remove its default"),
        ("@hookimpl\ndef on_tile_break(cell): yield", "would never run"),
        ("@hookimpl(wrapper=True)\ndef hud(world): ...", "give it a `yield`"),
        ("class A:\n  @hookimpl\n  def hud(self): ...", "plugin.py:3: hud is never called"),
        ("from . import utils", "utils.py:2: hud is never called"),
        ("REQUIRES = 'dog'", "write REQUIRES like ("),
        ("JUMP = Control('jump', keys=5)", "Control('jump') has keys=5"),
        ("PAGE = Page('page', None)", "Page('page') has rows=None"),
        ("@settings\nclass Settings:\n  size: list = 3", "odd.size needs a type"),
    ],
)
def test_mistakes_in_code_are_named_as_it_loads(nyango, home, code, says):
    add_mod(home, "odd", code=code, files={"utils.py": plugin("@hookimpl\ndef hud(world): ...")})
    outcome = sim(nyango, home, "--enable", "odd")
    assert outcome.status == 2
    assert says in outcome.err


def test_what_a_mod_prints_stays_out_of_json(nyango, home):
    add_mod(home, "chatty", code="print('hello')")
    outcome = sim(nyango, home, "--enable", "chatty")
    assert dog_hp(outcome) == 2
    assert "hello" in outcome.err


def test_a_chain_of_requirements_may_be_longer_than_the_call_stack(nyango, tmp_path):
    chain = {f"{n}/mod.toml": manifest(f"m{n}", requires=[f"m{n + 1}"]) for n in range(1100)}
    mods = listed(nyango, "--mods-dir", zipped(tmp_path / "chain.zip", chain))
    assert "needs m1," in mods["m0"]["problem"]
    assert "install m1100" in mods["m1099"]["problem"]
