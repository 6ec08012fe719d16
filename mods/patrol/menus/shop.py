"""The shop, which sells charms and goods for koban."""

from collections.abc import Iterator
from functools import partial

import attrs

from nyango import Choice, MenuStage, Run, state, words

from .. import charms
from ..charms import Charm
from ..purse import Purse
from ..run import advice, deals
from ..run.route import Stop, menu_random, settings_of, stop_next
from ..run.rows import Goods, text_of
from .frame import charm_choice, deal_choice

SPARE = 25
"""The bot asks for new stock only while it has this many koban left over."""


@state
class Shop:
    """It is the run's, as the shop opens again after a swap or an upgrade."""

    is_open: bool = False
    stock: list[Charm] = attrs.Factory(list)
    sold: list[str] = attrs.Factory(list)
    restocks: int = 0


def choices(menu: MenuStage) -> Iterator[Choice]:
    run, shop = menu.run, menu.run.state(Shop)
    if not shop.is_open:
        shop.is_open, shop.sold, shop.restocks = True, [], 0
        _restock(run)
    shop.stock = [charm for charm in shop.stock if charm not in charms.held(run)]
    for number, charm in enumerate(shop.stock, 1):
        price = _marked_up(run, charms.price(run.rules, charm))
        worth = advice.taking(run, charm) - advice.koban(run, price)
        choice = charm_choice(run, f"charm_{number}", charm, partial(_buy, charm, price), worth)
        # A generated charm's name is long, and tells its family.
        yield _priced(run, choice if charm.design else choice._replace(value=""), price)
    for goods in run.rules.table(Goods).values():
        if goods.id not in shop.sold:
            deal = attrs.evolve(goods, koban=-_marked_up(run, -goods.koban))
            choice = deal_choice(run, deal, text_of(goods.name, f"patrol.goods.{goods.id}"))
            yield _priced(run, choice._replace(action=partial(_buy_goods, deal)), -deal.koban)
    price = _marked_up(run, settings_of(run).restock_price * (shop.restocks + 1))
    restock = Choice(
        "restock",
        words("patrol.shop.restock"),
        partial(_buy_restock, price),
        about=words("patrol.shop.restock_about"),
        icon="icon.dice",
        worth=0.01 * (run.state(Purse).koban - price >= SPARE),
    )
    yield _priced(run, restock, price)
    yield Choice("leave", words("patrol.shop.leave"), _leave, icon="menu_icon.door")


def _marked_up(run: Run, price: int) -> int:
    return round(price * settings_of(run).prices)


def _priced(run: Run, choice: Choice, price: int) -> Choice:
    enabled = choice.enabled and run.state(Purse).koban >= price
    value = words("patrol.shop.price", n=price)
    if choice.value:
        value = words("patrol.shop.charm_price", family=choice.value, price=value)
    return choice._replace(value=value, enabled=enabled, stays=True)


def _restock(run: Run) -> None:
    shop, count = run.state(Shop), settings_of(run).stock
    shop.stock = deals.draw_charms(run, menu_random(run, "stock", shop.restocks), count, ahead=1)


def _buy(charm: Charm, price: int, menu: MenuStage) -> None:
    _come_back_after(menu, deals.receive(menu.run, charm, price))


def _buy_goods(goods: Goods, menu: MenuStage) -> None:
    menu.run.state(Shop).sold.append(goods.id)
    _come_back_after(menu, deals.make(menu.run, goods))


def _buy_restock(price: int, menu: MenuStage) -> None:
    menu.run.state(Purse).koban -= price
    menu.run.state(Shop).restocks += 1
    _restock(menu.run)


def _come_back_after(menu: MenuStage, stops: list[Stop]) -> None:
    menu.sound("koban")
    if stops:
        stop_next(menu.run, *stops, Stop("shop"))
        menu.outcome = "cleared"


def _leave(menu: MenuStage) -> None:
    menu.run.states.pop(Shop)
