"""Text that rises from the field."""

from nyango import Popup
from nyango.app.stage_view.effects import Effects
from nyango.engine.shell.render.canvas import Rect


def test_only_the_latest_popup_of_a_series_shows():
    effects = Effects(lambda _: 0)
    for text, series in (("2 chain", "chain"), ("+400", ""), ("3 chain", "chain"), ("+800", "")):
        effects.add(Popup(text, 100, 100, series=series))
    effects.advance(16)
    shown = [each.text for each in effects.on_field(Rect(0, 0, 256, 256))]
    assert shown == ["+400", "3 chain", "+800"]
