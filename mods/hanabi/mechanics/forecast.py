"""Shows the coming nights in the workshop, so that the player can build for them."""

from nyango import hookimpl, setting, settings

from ..night_state import NightState, Outlook
from ..rules.twist import CALM, Twist

ICON = "hanabi_icon.forecast"


@settings
class Settings:
    nights: int = setting(3, "How many nights after the next one it shows", least=1, most=3)


@hookimpl
def hanabi_night(night: NightState) -> None:
    hooks, run = night.rules.hooks, night.run

    def twist_of(number: int) -> Twist:
        return hooks.hanabi_coming_twist(run=run, number=number) or CALM

    # A mod may choose twists without foretelling them, and no forecast is better than a wrong one.
    is_reliable = twist_of(night.number).id == night.show.twist.id
    night.forecast = [
        Outlook(n, twist_of(n) if is_reliable else None, hooks.hanabi_judge(run=run, number=n))
        for n in range(night.number + 1, night.number + 1 + night.settings(Settings).nights)
    ]
