"""The words and the icon that list a stored run, in Records and in a day's table."""

from nyango.engine.assets.text import Translator
from nyango.engine.replay.recording import Recording
from nyango.engine.replay.tape import FULL_SPEED
from nyango.engine.view.drawables import Words, words

METALS = "gold", "silver", "bronze"


def how_far(say: Translator, recording: Recording) -> Words:
    """Returns how far a run came, with its speed if that was slowed."""
    summary, speed = recording.summary, recording.tape.speed
    if recording.is_practice:
        reached = words("records.practice", number=summary.stage)
    elif summary.outcome == "won":
        reached = words("records.won")
    else:
        own = f"stage.number_{recording.rule_set.mode}"
        reached = words(own if say.find(own) else "stage.number", number=summary.stage)
    return words("records.slowed", reached=reached, speed=speed) if speed < FULL_SPEED else reached


def place_icon(place: int) -> str:
    """Returns the icon of a place in a table, counted from 1."""
    return f"menu_icon.{METALS[place - 1]}" if place <= len(METALS) else "icon.action"
