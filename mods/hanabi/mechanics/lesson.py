"""Teaches the first night by doing, until the player has finished a run in which it was cleared."""

from nyango import hookimpl

from ..night_state import NightState
from ..rules.progress import Feats

ICON = "hanabi_icon.lesson"


@hookimpl
def hanabi_night(night: NightState) -> None:
    night.teaches = night.number == 1 and not night.run.stored(Feats).nights
