"""The menus in which charms are taken, swapped, upgraded and given up."""

from collections.abc import Iterator
from functools import partial

from nyango import Choice, MenuStage, Run, words

from .. import charms
from ..charms import Charm
from ..purse import Purse
from ..run import advice, deals
from ..run.route import Route, menu_random, settings_of, stop_next
from .frame import charm_choice, stop_of

RARER = 2
"""How many districts ahead a rare offer is."""


def new_charms(menu: MenuStage) -> Iterator[Choice]:
    run, stop, config = menu.run, stop_of(menu), settings_of(menu.run)
    offered = deals.draw_charms(
        run, menu_random(run, "offer"), config.choices, RARER * stop.rare, stop.subject
    )
    for number, charm in enumerate(offered, 1):
        take = partial(_take, charm)
        yield charm_choice(run, f"charm_{number}", charm, take, advice.taking(run, charm))
    yield Choice(
        "leave",
        words("patrol.offer.none", n=config.skip_pay),
        lambda _: _pay(run, config.skip_pay),
        about=words("patrol.offer.none_about"),
        worth=advice.koban(run, config.skip_pay),
    )


def room(menu: MenuStage) -> Iterator[Choice]:
    run, stop = menu.run, stop_of(menu)
    new = stop.charm
    assert new
    menu.text = words("patrol.swap.text", name=charms.name(run.rules, new))

    def swap(slot: int, menu: MenuStage) -> None:
        charms.give_up(run, slot)
        menu.sound("koban")
        stop_next(run, *deals.receive(run, new, stop.price))

    for slot, charm in enumerate(charms.held(run)):
        worth = advice.swapping(run, slot, new)
        yield charm_choice(run, f"slot_{slot + 1}", charm, partial(swap, slot), worth)
    keep = words("patrol.swap.keep")
    yield charm_choice(run, "leave", new, lambda _: None, 0)._replace(label=keep, value="")


def upgrades(menu: MenuStage) -> Iterator[Choice]:
    run = menu.run
    menu.text = words("patrol.upgrade.text" if deals.upgradable(run) else "patrol.upgrade.none")

    def upgrade(slot: int, menu: MenuStage) -> None:
        charms.upgrade(run, slot)
        run.state(Route).upgrades += 1
        menu.sound("koban")

    for slot, charm in enumerate(charms.held(run)):
        if better := charms.upgraded(run.rules, charm):
            worth = advice.upgrading(run, slot)
            yield charm_choice(run, f"slot_{slot + 1}", better, partial(upgrade, slot), worth)


def losses(menu: MenuStage) -> Iterator[Choice]:
    run = menu.run
    for slot, charm in enumerate(charms.held(run)):
        worth = -advice.keeping(run, slot)
        yield charm_choice(run, f"slot_{slot + 1}", charm, partial(_give_up, slot), worth)


def _take(charm: Charm, menu: MenuStage) -> None:
    menu.sound("koban")
    stop_next(menu.run, *deals.receive(menu.run, charm))


def _give_up(slot: int, menu: MenuStage) -> None:
    charms.give_up(menu.run, slot)


def _pay(run: Run, koban: int) -> None:
    run.state(Purse).koban += koban
