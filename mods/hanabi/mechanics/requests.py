"""The crowd asks for a shape, a place in the sky or a run of colours, and tips for it."""

from math import prod

from nyango import Random, hookimpl, setting, settings

from ..night_state import NightState
from ..rules.cards import PLAIN_COLOURS, RAINBOW
from ..rules.request import Place, Request

ICON = "hanabi_icon.requests"
RUN_LENGTH = 3
SHAPE_COMBOS = range(2, 6)
"""The places in a combo whose shapes it asks for."""
PLACE_ACROSS, PLACE_HEIGHTS = (70, 140), (170, 320)


@settings
class Settings:
    first_night: int = setting(2, "The first night with requests", least=1)
    most: int = setting(3, "How many can be met in one night", most=99)
    percent: int = setting(3, "The share of the night's target that each one scores", most=100)
    coins: int = setting(20, "The tip for each one")
    radius: int = setting(48, "The size of a place in the sky", least=10, most=200)


@hookimpl
def hanabi_request(night: NightState) -> Request | None:
    config, show, random = night.settings(Settings), night.show, night.random("requests")
    if night.number < config.first_night or night.requests_met >= config.most or not show.hand:
        return None
    times = prod(each.request_pay for each in show.modifiers)
    paid = Request(night.target * config.percent // 100 * times, config.coins * times)
    # It asks only for what the hand has the colours and the cards for.
    colours = tuple(_plain(card.colour, random) for card in random.shuffled(show.hand))
    across = random.choice((-1, 1)) * random.between(*PLACE_ACROSS)
    place = Place(night.shell.x + across, random.between(*PLACE_HEIGHTS), config.radius)
    options = [paid._replace(place=place)]
    if len(colours) >= RUN_LENGTH:
        options.append(paid._replace(colours=colours[:RUN_LENGTH]))
    if combos := [n for n in SHAPE_COMBOS if show.combo < n <= show.combo + len(colours)]:
        options.append(paid._replace(colours=colours[:1], combo=random.choice(combos)))
    return random.choice(options)


def _plain(colour: str, random: Random) -> str:
    return random.choice(PLAIN_COLOURS) if colour == RAINBOW else colour
