"""Makes a run's share code, and works out the rules that a code stands for."""

from collections.abc import Iterator

import attrs

from nyango.engine.core.mode import Mode
from nyango.engine.core.plugin import RuleData, mod_part
from nyango.engine.core.rules import Rules
from nyango.engine.core.settings import as_typed
from nyango.engine.files.errors import BadInput
from nyango.engine.files.messages import tr
from nyango.engine.modding.built_in import DEFAULT_MODE, reserved_ids
from nyango.engine.modding.loading.catalogue import Catalogue
from nyango.engine.modding.loading.problems import Unplayable
from nyango.engine.replay.editions import edition, latest_edition
from nyango.engine.replay.rule_set import RuleSet
from nyango.engine.view.drawables import Words, words
from nyango.launcher.compatibility.migrations import successor
from nyango.launcher.compatibility.recorded import RecordedCatalogue
from nyango.launcher.compatibility.restorer import Restorer
from nyango.launcher.compatibility.share_code import Legend, Share

UNRELEASED = 0
"""The number for shipped rules that are in no edition. Only those very rules take its codes."""


def share_code(rule_set: RuleSet, rules: Rules, seed: int, catalogue: Catalogue) -> str:
    """Returns the code of a run that is being played under `rules`."""
    bundled = {
        stamp.id for stamp in rule_set.mods if (mod := catalogue.mods.get(stamp.id)) and mod.shipped
    }
    newest_first = range(latest_edition(), 0, -1)
    fitting = (n for n in newest_first if _holds(edition(n), rule_set, rules, bundled))
    share = Share(
        seed,
        tuple(rule_set.off),
        "" if rule_set.mode == DEFAULT_MODE else rule_set.mode,
        tuple(
            (stamp.id, "" if stamp.id in bundled else stamp.version)
            for stamp in rule_set.mods
            if stamp.id not in rule_set.off
        ),
        tuple((key, as_typed(value)) for key, _, value in rule_set.settings),
        next(fitting, UNRELEASED),
    )
    return share.code(_legend(share.edition, catalogue))


def read_code(code: str, catalogue: Catalogue) -> Share:
    return Share.parse(code, lambda number: _legend(number, catalogue))


def catalogue_for(share: Share, catalogue: Catalogue) -> Catalogue:
    """Returns a catalogue in which the game and its bundled mods have the code's edition."""
    if share.edition == UNRELEASED:
        return catalogue
    rules, others = edition(share.edition), {name for name, version in share.mods if version}
    data = {name: each for name, each in rules.data.items() if mod_part(name) not in others}
    return RecordedCatalogue(catalogue, attrs.evolve(rules, data=data))


def switches_for(share: Share, restorer: Restorer) -> dict[str, bool]:
    """Returns the switches that a code asks for. Raises Unplayable if a mod cannot be used."""
    catalogue, mods = restorer.catalogue, []
    for name, version in share.mods:
        if (mod := successor(name, catalogue.mods)) is None:
            raise Unplayable(words("unplayable.missing", mod=f"{name} {version}".strip()))
        if not restorer.may_run(mod):
            raise Unplayable(words("unplayable.consent", mod=mod.id))
        mods.append(mod)
    off = {*share.off, *(mod.renamed.get(name, name) for mod in mods for name in share.off)}
    mechanics = [*catalogue.mechanics, *(part for mod in mods for part in mod.mechanics)]
    if share.edition != UNRELEASED:
        then = edition(share.edition)
        covered = {*catalogue.mechanics, *(mod.id for mod in mods if mod.shipped)}
        off |= {n for n in mechanics if mod_part(n) in covered and n not in then.mechanics}
    others = (
        n for n in restorer.switches if not (n in catalogue.mods and catalogue.mods[n].cosmetic)
    )
    on = [*mechanics, *(mod.id for mod in mods)]
    return dict.fromkeys(others, False) | {name: name not in off for name in on}


def other_versions(share: Share, catalogue: Catalogue) -> Iterator[Words]:
    """Yields a notice for each mod whose installed version differs from the code's."""
    for name, version in share.mods:
        if (mod := successor(name, catalogue.mods)) and version and version != mod.version:
            yield words("notice.other_version", mod=name, then=version, now=mod.version)


def _legend(number: int, catalogue: Catalogue) -> Legend:
    if number == UNRELEASED:
        rules = catalogue.rules({})
        return Legend(catalogue.mechanics, (RuleSet.of(rules, rules.find(Mode, DEFAULT_MODE)).key,))
    if number > latest_edition():
        raise BadInput(tr("that share code is from a newer Nyango; update the game to use it"))
    # The salt is what the code starts with, and the first edition's start with nothing.
    salt = (str(number),) * (number > 1)
    return Legend([name for name in edition(number).mechanics if "." not in name], salt)


def _holds(then: RuleSet, rule_set: RuleSet, rules: Rules, bundled: set[str]) -> bool:
    """Returns whether an edition has the run's data for the game and its bundled mods."""
    shipped = bundled | reserved_ids()
    defaults = ((rules.schema[key], value) for key, value in rule_set.defaults.items())
    return (
        all(name in then.mechanics for name in rule_set.mechanics if mod_part(name) in shipped)
        and all(
            then.defaults.get(found.key, found.before) in (value, None)
            for found, value in defaults
            if mod_part(found.owner) in shipped
        )
        and all(
            name in then.data and _includes(then.data[name], data)
            for name, data in rule_set.data.items()
            if mod_part(name) in shipped and name not in rule_set.off
        )
    )


def _includes(then: RuleData, now: RuleData) -> bool:
    return (
        then.manifest == now.manifest
        and now.campaigns.items() <= then.campaigns.items()
        and then.rows.items() <= now.rows.items()
    )
