"""Finds all that is wrong with a mod: by loading it, by reading its files, then by playing it."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from nyango.engine.assets.library import Library
from nyango.engine.core.faults import CONTAINED
from nyango.engine.core.mode import Mode
from nyango.engine.core.plugin import Pack, Plugin, Table
from nyango.engine.core.rules import Rules
from nyango.engine.files.documents import Document
from nyango.engine.files.errors import BadInput, Origin
from nyango.engine.files.messages import tr
from nyango.engine.modding.built_in import built_in_plugins
from nyango.engine.modding.discovery.mod import Mod
from nyango.engine.modding.loading.catalogue import rules_of
from nyango.engine.modding.loading.importer import Code
from nyango.engine.modding.loading.loaded_mod import LoadedMod
from nyango.engine.modding.loading.problems import in_words
from nyango.launcher.daily import read_twists
from nyango.testing.mod_under_test import ModUnderTest
from nyango.workbench.check import asset_references, lint, other_mods
from nyango.workbench.check.asset_references import AssetRef
from nyango.workbench.check.assets import AssetCheck
from nyango.workbench.check.demonstrations import check_demonstrations
from nyango.workbench.check.determinism import checking_determinism
from nyango.workbench.check.drawn_stages import check_drawn_stages
from nyango.workbench.check.findings import Findings
from nyango.workbench.check.lenient_reading import read_leniently
from nyango.workbench.check.playtest import Playtest, describe_failure
from nyango.workbench.check.trials import PlayedStage
from nyango.workbench.check.unread import check_unread
from nyango.workbench.overrides import conflicts


def check(under_test: ModUnderTest, runs: int, stages: Sequence[int] = ()) -> Findings:
    """Returns all that is wrong with a mod. The bot plays `runs` seeds of `stages`, or of all."""
    mod, findings = under_test.mod, Findings()
    try:
        read_leniently(under_test, findings.problem)
        refs = set(asset_references.in_files(mod))
    except BadInput as error:
        findings.problem(error)
        return findings
    rules = _load(under_test, findings)
    plugins = _own_plugins(mod, rules, findings)
    refs.update(ref for plugin in plugins for ref in asset_references.in_declarations(plugin))
    assets = AssetCheck(mod, plugins[0], _base_plugins(under_test, rules), findings)
    check_unread(mod, findings)
    attempts: list[PlayedStage] = []
    if rules:
        refs.update(asset_references.in_rows(mod, rules))
        playtest = Playtest(mod, rules, runs, stages, findings)
        with playtest.helped(under_test):
            playtest.play()
            attempts = playtest.attempts
            with checking_determinism(under_test, attempts, findings):
                _check_loaded(under_test, rules, plugins, refs, findings)
                assets.run(refs | playtest.refs)
                playtest.finish()
                check_drawn_stages(mod.id, rules, stages, findings, bool(playtest.failures))
    else:
        assets.run(refs)
    if mod.manifest.cosmetic:
        _check_cosmetic(mod, rules, attempts, findings)
    return findings


def _check_loaded(
    under_test: ModUnderTest,
    rules: Rules,
    plugins: list[Plugin],
    refs: set[AssetRef],
    findings: Findings,
) -> None:
    """Makes the checks that need the mod's rules, and none of the bot's play."""
    mod, mods = under_test.mod, under_test.catalogue.mods
    for mode in rules.table(Mode).values():
        _check_mode_warnings(mode, rules, findings)
        _check_daily(mod, mode, rules, findings)
    _check_row_warnings(mod, rules, findings)
    check_demonstrations(mod, rules, findings)
    lint.check_collisions(mod, plugins, rules, mods, findings)
    lint.check_bindings(mod, plugins, findings)
    lint.check_tags(refs, rules, findings)
    lint.check_placeholders(refs, plugins, rules, findings)
    lint.check_comparisons(mod, rules, findings)
    other_mods.check_imports(mod, findings)
    other_mods.check_optional_hooks(mod, rules, findings)
    other_mods.check_optional_names(mod, mods, findings)
    other_mods.check_stored_copies(mod, findings)
    for conflict in conflicts(rules):
        if mod.id in (conflict.earlier.by, conflict.later.by):
            findings.warn(conflict)


def _check_daily(mod: Mod, mode: Mode, rules: Rules, findings: Findings) -> None:
    try:
        if path := mod.files.get(f"daily/{mode.id}.toml"):
            read_twists(Document.read(path), rules)
    except BadInput as error:
        findings.problem(error)


def _load(under_test: ModUnderTest, findings: Findings) -> Rules | None:
    mod, switches = under_test.mod, under_test.switches()
    result = under_test.catalogue.load(switches, under_test.trusted)
    for name, problem in result.problems.items():
        if name != mod.id:
            findings.problem(tr("{name} cannot load: {problem}", name=name, problem=problem))
        else:  # What stands between it and other mods has no place of its own.
            findings.problem(problem, None if in_words(problem) is problem else _needs_at(mod))
    rules = rules_of(result, switches)
    if needed := rules.dropouts.get(mod.id):
        message = tr(
            "it needs {needed}, which is off or unknown; name it under `requires`", needed=needed
        )
        findings.problem(message, _needs_at(mod))
    return rules if mod.id in rules.plugins else None


def _needs_at(mod: Mod) -> Origin:
    return mod.document.origin("requires") if mod.document else Origin(mod.location)


def _own_plugins(mod: Mod, rules: Rules | None, findings: Findings) -> list[Plugin]:
    """Returns the mod's plugins or, if it does not load, as much of them as can be read."""
    if rules:
        return [p for p in rules.plugins.values() if p.id.partition(".")[0] == mod.id]
    if mod.document and not mod.problem:
        _check_game_settings(mod, findings)
        for code in (partial(Code, mod) if mod.kind == "code" else None, None):
            with suppress(BadInput):
                return LoadedMod(mod, code).plugins
    return [Plugin(mod.id, mod.kind, packs=(Pack(mod.folder),))]


def _check_game_settings(mod: Mod, findings: Findings) -> None:
    """Checks changes to the game's settings, which the loader skips after an earlier error."""
    assert mod.document
    schema = Rules(built_in_plugins()).schema
    owners = {key.partition(".")[0] for key in schema}
    for change in mod.manifest.changes(mod.document):
        said = any(problem.startswith(f"{change.origin}:") for problem in findings.problems)
        if change.key.partition(".")[0] in owners and not said:
            try:
                schema.checked(change)
            except BadInput as error:
                findings.problem(error)


def _base_plugins(under_test: ModUnderTest, rules: Rules | None) -> list[Plugin]:
    """Returns the plugins that the mod builds on. For a theme, the bundled mods count."""
    mod, catalogue = under_test.mod, under_test.catalogue
    names = {
        *under_test.switches(),
        *(optional.id for optional in mod.optional),
        *(rules.plugins if rules else ()),
    }
    others = [
        Plugin(other.id, other.kind, packs=(Pack(other.folder),))
        for other in catalogue.mods.values()
        if other is not mod and not other.problem
        if other.id in names or (mod.cosmetic and other.shipped and not other.cosmetic)
    ]
    return [*built_in_plugins(), *others]


def _check_mode_warnings(mode: Mode, rules: Rules, findings: Findings) -> None:
    say = Library.of(rules).translator("en")
    try:
        for warning in mode.warnings(rules):
            findings.warn(f"{mode.id}: {say(warning)}")
    except CONTAINED as error:
        findings.problem(describe_failure(error, Origin()))


def _check_row_warnings(mod: Mod, rules: Rules, findings: Findings) -> None:
    assert mod.document
    tables = rules.table(Table)
    try:
        for name, rows in mod.manifest.table.items():
            if name in tables and (warn := tables[name].warn):
                for index, written in enumerate(rows):
                    row = mod.document.part_as(written, tables[name].row, "table", name, index)
                    for key, message in warn(row, rules):
                        findings.warn(message, mod.document.origin("table", name, index, key))
    except CONTAINED as error:
        findings.problem(describe_failure(error, Origin()))


def _check_cosmetic(
    mod: Mod, rules: Rules | None, attempts: list[PlayedStage], findings: Findings
) -> None:
    assert mod.document
    remedy = tr("take that out, or remove `cosmetic = true`")
    written = [*mod.rule_data(), *(name for name in mod.files if name.startswith("campaigns/"))]
    # A code mod may have options of its own that only change how it looks.
    for key in (key for key in written if mod.kind == "data" or key != "setting"):
        origin = Origin(mod.files[key], 1) if key in mod.files else mod.document.origin(key)
        findings.problem(
            tr(
                "a theme must not change the rules, as {key} does; {remedy}",
                key=repr(key),
                remedy=remedy,
            ),
            origin,
        )
    if rules and mod.kind == "code" and not written:
        plain = rules.without([mod.id])
        if attempt := next((t for t in attempts if t.first_difference(plain) is not None), None):
            findings.problem(
                tr(
                    "a theme must not change the rules, and {place} plays differently without it; "
                    "{remedy}",
                    place=attempt.place,
                    remedy=remedy,
                ),
                mod.document.origin("cosmetic"),
            )
