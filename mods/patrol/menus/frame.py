"""What the menus of a patrol share: the HUD, and the choices of charms and of deals."""

from collections.abc import Callable

import attrs

from nyango import TRANSIENT, Banner, Choice, HudItem, MenuStage, Run, View, Words, words

from .. import charms
from ..charms import Charm
from ..purse import Purse
from ..run import advice, deals
from ..run.route import Route, Stop, last_stage, lives_of, most_lives, stop_next
from ..run.rows import Deal
from ..scenery import NIGHTS

MOST_HEARTS = 5


@attrs.define(eq=False, kw_only=True)
class Menu(MenuStage):
    """A stop on a patrol. Its HUD shows the lives, the purse and the charms."""

    heading: str | Words = attrs.field(default="", metadata=TRANSIENT)

    @property
    def title(self) -> str | Words:
        return self.heading or words(f"stage.{self.id}")

    def view(self, now: float) -> View:
        hud = _readings(self.run) if self.run.state(Route).cat else []
        return super().view(now)._replace(hud=hud, scene=NIGHTS.get(self.scene, self.scene))


def stop_of(menu: MenuStage) -> Stop:
    return menu.run.state(Route).stops[0]


def charm_choice(
    run: Run, name: str, charm: Charm, action: Callable[[MenuStage], object], worth: float
) -> Choice:
    rules = run.rules
    label, about, icon = (part(rules, charm) for part in (charms.name, charms.about, charms.icon))
    is_new = charm.key not in {each.key for each in charms.held(run)}
    count = charms.family_counts(run)[charms.family(rules, charm)] + is_new
    progress = charms.family_progress(rules, charm, count)
    return Choice(name, label, action, progress, about, str(icon), worth=worth)


def deal_choice(run: Run, deal: Deal, label: Words) -> Choice:
    def make(menu: MenuStage) -> None:
        if deal.chance < 1:
            won = deals.succeeds(run, deal)
            menu.sound("koban" if won else "bump")
            menu.cue(Banner(words("patrol.deal.won" if won else "patrol.deal.lost"), ms=1200))
        stop_next(run, *deals.make(run, deal))

    icon = charms.icon(run.rules, charms.designed(deal.charm)) if deal.charm else "menu_icon.door"
    return Choice(
        deal.id,
        label,
        make,
        about=deals.about(run, deal),
        icon=deal.icon or icon,
        enabled=deals.is_possible(run, deal),
        worth=advice.deal(run, deal),
    )


def _readings(run: Run) -> list[HudItem]:
    lives, most = lives_of(run), most_lives(run)
    if most > MOST_HEARTS:
        hearts = HudItem("left", ("heart.full",), f"{lives}/{most}")
    else:
        hearts = HudItem("left", ("heart.full",) * lives + ("heart.empty",) * (most - lives))
    icons = [charms.icon(run.rules, charm) for charm in charms.held(run)]
    icons += [charms.EMPTY_ICON] * (charms.slots(run) - len(icons))
    icons += [charms.icon(run.rules, each.charm) for each in charms.bonus_records(run)]
    return [
        hearts,
        HudItem("centre", ("koban",), str(run.state(Purse).koban)),
        HudItem("right", ("mark.paw",), f"{run.state(Route).cleared}/{last_stage(run.rules)}"),
        HudItem("status", tuple(icons)),
    ]
