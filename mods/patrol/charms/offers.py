"""Generates charms within a budget, and chooses and prices those that a run is offered."""

from collections.abc import Sequence

from nyango import Item, Random, Rules, Run

from .charm import Charm, design_of, designed, designs, needs, rule_of
from .pairs import EVENTS_OF_VERB, can_combine, can_follow, can_test, needs_of
from .pouch import family_counts, held, records
from .rows import BUILDS, Condition, Result, Trigger

MOST_RESULTS = 2
BUDGET_A_DISTRICT = 0.25
"""The share by which budgets grow in each district after the first."""
PLAIN_CHANCE = 0.4
"""How often a generated charm has no condition."""
GENERATED_CHANCE = 0.3
RARITY_WEIGHTS = ((6, 3, 1), (4, 4, 2), (3, 4, 3))
"""For each district, how likely a designed charm of each rarity is."""
PRICES = (12, 17, 23)
PRICE_A_LEVEL = 5
DRAWS = 200
STARTER_DRAWS = 4


def budget(trigger: Trigger, condition: Condition, district: int = 1) -> int:
    return int(trigger.budget * condition.factor * (1 + BUDGET_A_DISTRICT * (district - 1)))


def generate(run: Run, random: Random, district: int = 1, family: str = "") -> Charm | None:
    """Returns a charm whose results use most of its budget; None if the tables have none."""
    triggers = [
        trigger
        for trigger in run.rules.table(Trigger).values()
        if trigger.budget and family in ("", trigger.family) and _are_on(run, needs_of(trigger))
    ]
    for _ in range(DRAWS if triggers else 0):
        trigger = random.choice(triggers)
        condition = _draw_condition(run, random, trigger)
        funds = budget(trigger, condition, district)
        results = _spend(random, _suitable_results(run, trigger, condition), funds)
        if sum(result.cost * units for result, units in results.items()) > funds / 2:
            named = tuple((result.id, units) for result, units in results.items())
            return Charm("", trigger.id, condition.id, named)
    return None


def _draw_condition(run: Run, random: Random, trigger: Trigger) -> Condition:
    conditions = run.rules.table(Condition)
    if random.chance(PLAIN_CHANCE):
        return conditions["always"]
    return random.choice(
        [
            condition
            for condition in conditions.values()
            if condition.factor
            and can_test(trigger, condition)
            and (condition.measure != "link" or _can_be_set_off(run, trigger))
            and (condition.measure != "sand_beside" or run.is_on("sand"))
        ]
    )


def _can_be_set_off(run: Run, trigger: Trigger) -> bool:
    rules = (rule for charm in held(run) if (rule := rule_of(run.rules, charm)))
    verbs = (result.verb for rule in rules for result, _ in rule.results)
    return any(trigger.event in EVENTS_OF_VERB.get(verb, ()) for verb in verbs)


def _suitable_results(run: Run, trigger: Trigger, condition: Condition) -> list[Result]:
    return [
        result
        for result in run.rules.table(Result).values()
        if result.cost
        and can_follow(trigger, result)
        and can_combine(condition, result)
        and _can_happen(run, result)
    ]


def _spend(random: Random, options: Sequence[Result], funds: int) -> dict[Result, int]:
    """Buys as much of one result as it can, so that a charm reads at a glance, then another."""
    bought: dict[Result, int] = {}
    while len(bought) < MOST_RESULTS:
        verbs = {result.verb for result in bought}
        affordable = [each for each in options if each.cost <= funds and each.verb not in verbs]
        if not affordable:
            break
        result = random.choice(affordable)
        bought[result] = min(result.most, funds // result.cost)
        funds -= result.cost * bought[result]
    return bought


def _can_happen(run: Run, result: Result) -> bool:
    has_item = result.verb != "drop" or result.item in run.rules.table(Item)
    return has_item and _are_on(run, needs_of(result))


def _are_on(run: Run, mechanics: set[str]) -> bool:
    return all(map(run.is_on, mechanics))


def can_matter(run: Run, charm: Charm) -> bool:
    """Returns whether all that a charm needs is on in this run."""
    rule = rule_of(run.rules, charm)
    results = rule.results if rule else ()
    return _are_on(run, needs(run.rules, charm)) and all(_can_happen(run, r) for r, _ in results)


def offer(
    run: Run, random: Random, count: int = 3, district: int = 1, family: str = ""
) -> list[Charm]:
    """Returns different charms that the run could use. A pact is made only once."""
    weights = RARITY_WEIGHTS[min(max(district, 1), len(RARITY_WEIGHTS)) - 1]
    had = {record.charm.key for record in records(run)}
    taken = {charm.key for charm in held(run)}
    counts, kinship = family_counts(run), int(run.setting("patrol.charms.kinship"))
    deck = [
        charm
        for design in designs(run.rules).values()
        if family in ("", design.family)
        and not (design.is_pact and design.id in had)
        and can_matter(run, charm := designed(design.id))
        for _ in range(weights[design.rarity - 1] * (1 + kinship * counts[design.family]))
    ]
    offered: list[Charm] = []
    for _ in range(DRAWS):
        if len(offered) >= count:
            break
        is_generated = not deck or random.chance(GENERATED_CHANCE)
        drawn = generate(run, random, district, family) if is_generated else random.choice(deck)
        if drawn and drawn.key not in taken:
            taken.add(drawn.key)
            offered.append(drawn)
    if family and len(offered) < count:  # A pact may have left the family with nothing.
        others = offer(run, random, count + len(offered), district)
        offered += [charm for charm in others if charm.key not in taken][: count - len(offered)]
    return offered


def starters(run: Run, random: Random, district: int = 1) -> list[Charm]:
    """Returns a charm of each family, designed if it can be, so that a build can begin at once."""
    offers = (offer(run, random, STARTER_DRAWS, district, name) for name in BUILDS)
    firsts = (min(drawn, key=lambda charm: not charm.design) for drawn in offers if drawn)
    return list(dict.fromkeys(firsts))


def rarity(rules: Rules, charm: Charm) -> int:
    design = design_of(rules, charm)
    return design.rarity if design else 1


def price(rules: Rules, charm: Charm) -> int:
    return PRICES[rarity(rules, charm) - 1] + PRICE_A_LEVEL * (charm.level - 1)
