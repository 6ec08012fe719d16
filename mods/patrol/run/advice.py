"""What each choice is worth to the bot, where an ordinary charm is worth 5."""

from math import fsum

from nyango import Run

from .. import charms
from ..charms import Charm
from ..purse import Purse
from .deals import upgradable
from .route import Street, last_stage, lives_of, most_lives
from .rows import Deal, Event, Gift, Reward
from .streets import parts_of

FAVOUR = 6.0
"""What a charm gains by being of the family that the bot is told to commit to."""
KIN = 1.0
"""What a family's street gains for each charm of it in hand."""
SET = 3
"""With this many of a family it stops looking for more."""
LAST_LIFE = 12.0
"""The second life is worth half of this, the third a third, and so on."""
KOBAN = 0.15
BEST_OF_OFFER, BEST_OF_RARE_OFFER = 7.5, 9.0
EVENT = 2.0


def keeping(run: Run, slot: int) -> float:
    """Returns the worth of a charm that the cat holds."""
    return _charm(run, charms.held(run)[slot], slot)


def swapping(run: Run, slot: int, charm: Charm) -> float:
    return _charm(run, charm, slot) - keeping(run, slot)


def taking(run: Run, charm: Charm) -> float:
    """Returns what a new charm adds, less the one that would have to go for it."""
    if not charms.is_full(run):
        return _charm(run, charm)
    return max((swapping(run, slot, charm) for slot in _slots(run)), default=0)


def upgrading(run: Run, slot: int) -> float:
    better = charms.upgraded(run.rules, charms.held(run)[slot])
    return swapping(run, slot, better) if better else 0


def koban(run: Run, amount: int) -> float:
    """Returns the worth of money, which is none once the last shop has been reached."""
    return KOBAN * amount * (run.stage < last_stage(run.rules) - 1)


def lives(run: Run, change: int) -> float:
    now = lives_of(run)
    then = max(min(now + change, most_lives(run)), 0)
    between = range(min(now, then) + 1, max(now, then) + 1)
    return fsum(LAST_LIFE / life for life in between) * (1 if then > now else -1)


def deal(run: Run, made: Deal) -> float:
    weakest = min((keeping(run, slot) for slot in _slots(run)), default=0)
    best = BEST_OF_RARE_OFFER if made.rare else BEST_OF_OFFER
    offer = max(best - weakest * (charms.is_full(run) and not made.gives_up), 0.5)
    upgrade = max((upgrading(run, slot) for slot in upgradable(run)), default=0)
    amounts = koban(run, made.koban), lives(run, made.lives)
    gains = [made.worth, offer * (made.offers + made.starters), upgrade * made.upgrades]
    gains += [taking(run, charms.designed(made.charm))] if made.charm else []
    gains += [amount for amount in amounts if amount > 0]
    costs = [amount for amount in amounts if amount < 0]
    return made.chance * fsum(gains) + fsum(costs) - weakest * made.gives_up


def street(run: Run, way: Street) -> float:
    danger = fsum(row.danger for row in parts_of(run.rules, way))
    reward = run.rules.table(Reward).get(way.reward)
    return danger * lives(run, -1) + (_reward(run, reward, way.family) if reward else 0)


def _reward(run: Run, reward: Reward, family: str) -> float:
    worth = deal(run, reward.gives)
    if reward.leads_to == "family":
        kin = sum(charms.family(run.rules, charm) == family for charm in charms.held(run))
        leaning = KIN * kin + _favour(run, family) if kin < SET else 0
        return worth + deal(run, Gift(offers=1)) + leaning
    if reward.leads_to == "shop":
        return worth + min(KOBAN * 1.5 * run.state(Purse).koban - 1, 10)
    if event := run.rules.table(Event).get(reward.event):
        return worth + max((deal(run, each) for each in event.choice), default=0)
    return worth + EVENT * (reward.leads_to == "event")


def _charm(run: Run, charm: Charm, without: int | None = None) -> float:
    family = charms.family(run.rules, charm)
    return charms.worth(run, charm, without=without) + _favour(run, family)


def _favour(run: Run, family: str) -> float:
    return FAVOUR if family == run.setting("patrol.bot_family") else 0


def _slots(run: Run) -> range:
    return range(len(charms.held(run)))
