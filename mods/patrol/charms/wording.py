"""Puts charms into words and pictures."""

from functools import reduce

from nyango import Rules, Words, words

from .charm import Charm, Rule, design_of, family, number_of, rule_of, set_bonuses
from .pouch import Deed, Record
from .rows import Result, Trigger

EMPTY_ICON = "patrol_pouch.empty"
DEEDS: tuple[Deed, ...] = ("felled", "lives", "koban", "lines", "stuns", "hits", "seconds", "sand")
"""The most telling first."""
MOST_DEEDS = 2
SINGULARS = ("lightning", "kick")
"""These results have a text of their own for a count of one."""


def name(rules: Rules, charm: Charm) -> Words:
    if rule := None if charm.design else rule_of(rules, charm):
        plain = words(
            f"patrol.charm_of.{rule.trigger.family}",
            result=words(f"patrol.result_name.{rule.results[0][0].id}"),
        )
    else:
        plain = words(f"patrol.charm.{charm.design}")
    pluses = "+" * (charm.level - 1)
    return words("patrol.charm_text.level", name=plain, pluses=pluses) if pluses else plain


def about(rules: Rules, charm: Charm) -> Words:
    design, rule = design_of(rules, charm), rule_of(rules, charm)
    parts = [_rule(rule)] if rule else []
    if design and design.has_text:
        parts.insert(0, words(f"patrol.charm_about.{design.id}", n=number_of(rules, charm)))
    return _joined("sentences", parts)


def _rule(rule: Rule) -> Words:
    trigger, condition, results = rule
    when = words(
        f"patrol.trigger.{trigger.id}",
        every=trigger.every,
        least=trigger.least,
        rest=f"{trigger.rest_ms / 1000:g}",
    )
    if condition.measure != "nothing":
        test = words(f"patrol.condition.{condition.id}", least=condition.least, most=condition.most)
        when = words("patrol.charm_text.condition", trigger=when, condition=test)
    parts = [_result(row, units, trigger) for row, units in results]
    return words("patrol.charm_text.rule", when=when, results=_joined("results", parts))


def _result(row: Result, units: int, trigger: Trigger) -> Words:
    number = units * row.step
    key = f"{row.id}_one" if number == 1 and row.id in SINGULARS else row.id
    plain = words(f"patrol.result.{key}", n=number, reach=row.reach, side=2 * number + 1)
    if not row.per_stage or trigger.event == "start":
        return plain
    if row.per_stage == 1:
        return words("patrol.charm_text.once", result=plain)
    return words("patrol.charm_text.limit", result=plain, n=row.per_stage)


def deeds(record: Record) -> Words:
    """Returns one short line on what a charm has done."""
    done = [deed for deed in DEEDS if record.deeds.get(deed)][:MOST_DEEDS]
    parts = [words(f"patrol.deed.{deed}", n=record.deeds[deed]) for deed in done]
    if used := record.deeds.get("used"):
        parts.insert(0, words("patrol.deed.used", n=used))
    if not parts and (stages := record.deeds.get("stages")):
        return words("patrol.deed.stages", n=stages)
    return _joined("deeds", parts) if parts else words("patrol.deed.none")


def family_progress(rules: Rules, charm: Charm, count: int) -> Words:
    """Returns its family's name, and how near `count` charms of it are to a set bonus."""
    own = family(rules, charm)
    plain = words(f"patrol.family.{own}")
    goals = [row.set_of for row in set_bonuses(rules) if row.family == own and count <= row.set_of]
    return words("patrol.charm_text.kin", family=plain, n=count, of=min(goals)) if goals else plain


def icon(rules: Rules, charm: Charm) -> str:
    """Returns its own icon, or else a pouch in its family's colour with the sign of its result."""
    design, rule = design_of(rules, charm), rule_of(rules, charm)
    if design and design.icon:
        return design.icon
    plain = family_icon(family(rules, charm))
    return f"{plain}_{rule.results[0][0].verb}" if rule else plain


def family_icon(of: str) -> str:
    return f"patrol_pouch.{of}"


def _joined(key: str, parts: list[Words]) -> Words:
    return reduce(lambda a, b: words(f"patrol.charm_text.{key}", first=a, second=b), parts)
