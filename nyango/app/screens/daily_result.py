"""Writes a daily run's result as a few lines to paste to friends."""

from nyango.app.screens.naming import mode_name, text_or
from nyango.engine.assets.text import Translator
from nyango.engine.core.menu_stage import MenuStage
from nyango.engine.core.stage import Stage
from nyango.engine.replay.restoring import Restored, playback_of
from nyango.engine.replay.tape import FULL_SPEED
from nyango.engine.view.drawables import Words, words
from nyango.launcher.profiles.dailies import Dailies, streak

# Each is one UTF-16 unit, which every clipboard and older system carries whole.
UNHURT, CLEARED, LOST, UNREACHED = "⭐", "✅", "❌", "⬜"
MOST_MARKS = 30


def twist_name(say: Translator, twist: str) -> str | Words:
    return text_or(say, f"daily_twist.{twist}", twist)


def twist_about(say: Translator, twist: str) -> str | Words:
    return text_or(say, f"daily_twist_about.{twist}", words("daily.about"))


def result_text(say: Translator, restored: Restored, dailies: Dailies) -> str:
    recording = restored.recording
    day, mode_id, tape = recording.day, recording.rule_set.mode, recording.tape
    assert day
    days = dailies.days(restored.rules.names_of(mode_id))
    number = next((each.number for each in days.get(day, ()) if each.run == tape.run_id), 0)
    in_a_row = streak([each for each in days if each <= day], day)
    details = [
        words("daily.points", score=f"{recording.summary.score:,}"),
        *[words("daily.try", number=number)] * bool(number),
        *[words("daily.in_a_row", days=in_a_row)] * (in_a_row > 1),
        *[words("daily.slowed", speed=tape.speed)] * (tape.speed < FULL_SPEED),
    ]
    lines = (
        say(words("daily.result", mode=mode_name(say, mode_id), day=day.isoformat())),
        say(twist_name(say, recording.twist)),
        _picture(restored),
        " · ".join(map(say, details)),
    )
    return "\n".join(filter(None, lines))


def _picture(restored: Restored) -> str:
    """Returns a mark for each stage, which it plays again to see how that went."""
    recording, rules = restored.recording, restored.rules
    playback, marks = playback_of(recording, rules), dict[int, str]()
    for began, opening in recording.tape.openings.items():
        # An interlude has the number of the stage before it, and an opening menu the first's.
        if opening.stage not in marks and len(marks) < MOST_MARKS:
            playback.open(began)
            if isinstance(stage := playback.session.stage, MenuStage):
                continue
            playback.play_to(recording.summary.ticks, one_stage=True)
            marks[opening.stage] = _mark(stage)
    if recording.summary.outcome == "lost" and recording.summary.stage in marks:
        marks[recording.summary.stage] = LOST
    planned = None if recording.summary.outcome == "won" else playback.mode.length(rules)
    length = planned or recording.summary.stage
    row = "".join(marks.values()).ljust(min(length, MOST_MARKS), UNREACHED)
    return row + "…" * (length > MOST_MARKS)


def _mark(stage: Stage) -> str:
    return LOST if stage.outcome == "lost" else CLEARED if any(stage.harms.values()) else UNHURT
