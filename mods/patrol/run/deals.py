"""Tests, makes and words a deal: the costs and gains of a cat, a reward, goods or an event."""

from collections.abc import Iterable, Iterator
from functools import reduce

from nyango import Lives, Random, Run, Words, words

from .. import charms
from ..charms import Charm
from ..edits import make_changes
from ..purse import Purse
from .route import Stop, district_number, lives_of, menu_random, most_lives, note_seen
from .rows import Deal

EACH_FAMILY = "each"
"""Stands for the family of an offer that has one charm of each."""


def upgradable(run: Run) -> list[int]:
    """Returns the slots whose charms can be upgraded."""
    return [n for n, charm in enumerate(charms.held(run)) if charms.upgraded(run.rules, charm)]


def is_possible(run: Run, deal: Deal) -> bool:
    """Returns whether the cat can pay for a deal, and has a use for what it is about."""
    held, lives = charms.held(run), lives_of(run)
    return (
        run.state(Purse).koban + deal.koban >= 0
        and lives + deal.lives > 0
        and len(held) >= deal.gives_up
        and not (deal.charm and any(charm.design == deal.charm for charm in held))
        and not (deal.upgrades and len(upgradable(run)) <= deal.gives_up)
        and not (deal.lives > 0 and lives >= most_lives(run) and not any(deal.changes()))
    )


def succeeds(run: Run, deal: Deal) -> bool:
    return deal.chance >= 1 or menu_random(run, "deal").chance(deal.chance)


def make(run: Run, deal: Deal) -> list[Stop]:
    """Pays for a deal and takes what it gives. Returns the menus that it leads to."""
    purse, lives = run.state(Purse), lives_of(run)
    stops = [Stop("give_up")] * deal.gives_up
    if not succeeds(run, deal):
        purse.koban = max(purse.koban + min(deal.koban, 0), 0)
        run.state(Lives).left = max(lives + min(deal.lives, 0), 1)
        return stops
    make_changes(run, deal)
    purse.koban = max(purse.koban + deal.koban, 0)
    run.state(Lives).left = max(min(lives_of(run) + deal.lives, most_lives(run)), 1)
    if deal.charm:
        stops += receive(run, charms.designed(deal.charm))
    stops += [Stop("offer", EACH_FAMILY)] * deal.starters
    return stops + [Stop("offer", rare=deal.rare)] * deal.offers + [Stop("upgrade")] * deal.upgrades


def draw_charms(
    run: Run, random: Random, count: int, ahead: int = 0, family: str = ""
) -> list[Charm]:
    """Draws charms for the player to see, as for the district that is so many `ahead`."""
    if not run.is_on("patrol.charms"):
        return []
    district = district_number(run.stage) + ahead
    if family == EACH_FAMILY:
        shown = charms.starters(run, random, district)
    else:
        shown = charms.offer(run, random, count, district, family)
    note_seen(run, *shown)
    return shown


def receive(run: Run, charm: Charm, price: int = 0) -> list[Stop]:
    """Takes a charm at a price or, with no slot free, returns the menu that makes room for it."""
    note_seen(run, charm)
    if charms.is_full(run):
        return [Stop("swap", charm=charm, price=price)]
    run.state(Purse).koban -= price
    charms.take(run, charm)
    return []


def about(run: Run, deal: Deal) -> str | Words:
    """Puts a deal into words: its costs, then its gains."""
    costs, gains = listed(_costs(deal)), listed(_gains(run, deal))
    if deal.chance < 1:
        gains = words("patrol.deal.chance", percent=round(100 * deal.chance), gains=gains)
    return listed([costs, gains]) or words("patrol.deal.nothing")


def listed(parts: Iterable[str | Words], joint: str = "patrol.then") -> str | Words:
    """Joins pieces of text as the player's language does."""
    first, *rest = [part for part in parts if part] or [""]
    return reduce(lambda a, b: words(joint, a=a, b=b), rest, first)


def _costs(deal: Deal) -> Iterator[Words]:
    amounts = {"pay": -deal.koban, "hurt": -deal.lives, "give_up": deal.gives_up}
    return (words(f"patrol.deal.{name}", n=n) for name, n in amounts.items() if n > 0)


def _gains(run: Run, deal: Deal) -> Iterator[Words]:
    offers = "rare" if deal.rare else "offer"
    amounts = {"koban": deal.koban, "heal": deal.lives, offers: deal.offers, "up": deal.upgrades}
    for name, n in amounts.items():
        if n > 0:
            yield words(f"patrol.deal.{name}{'_one' * (n == 1 and name != 'koban')}", n=n)
    if deal.starters:
        yield words("patrol.deal.starters")
    if deal.note:
        yield words(deal.note)
    if deal.charm:
        charm = charms.designed(deal.charm)
        named = words("patrol.deal.charm", name=charms.name(run.rules, charm))
        # Beside a note there is room for its name alone.
        yield named if deal.note else charms.about(run.rules, charm)
