"""Clearing the last night wins the festival, after which each further one is optional."""

from nyango import Choice, MenuStage, Run, Stage, hookimpl, setting, settings, words

from ..night_state import NightState
from ..rules.progress import Festival

ICON = "hanabi_icon.festival"


@settings
class Settings:
    nights: int = setting(10, "The night that wins the festival", least=1, most=99)
    finale_ms: int = setting(16_000, "How long the finale lasts", least=5000, most=120_000)


@hookimpl
def hanabi_night(night: NightState) -> None:
    if night.number == (config := night.settings(Settings)).nights:
        night.finale_ms = config.finale_ms


@hookimpl
def hanabi_menu(run: Run) -> Stage | None:
    if not run.state(Festival).undecided:
        return None
    text = words("hanabi.festival.won")
    return MenuStage.of(run, "hanabi_won", _choices, text=text, scene="hanabi", music="hanabi")


def _choices(menu: MenuStage) -> list[Choice]:
    festival = menu.run.state(Festival)

    def go_on(_: MenuStage) -> None:
        festival.undecided = False
        menu.run.stage += 1

    def finish(_: MenuStage) -> None:
        festival.undecided, festival.closed = False, True

    return [
        Choice("go_on", words("hanabi.festival.go_on"), go_on, icon="hanabi_icon.burst", worth=1),
        Choice("finish", words("hanabi.festival.finish"), finish, icon=ICON),
    ]
