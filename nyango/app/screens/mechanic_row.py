"""The row that switches a mechanic, in a run's set-up and in the stage editor."""

from collections.abc import Callable

from nyango.app.screens.naming import PluginNamer, text_or
from nyango.engine.assets.text import Translator
from nyango.engine.core.plugin import Plugin
from nyango.engine.core.rules import Rules
from nyango.engine.view.drawables import words
from nyango.engine.view.menu import Row


def mechanic_row(
    say: Translator, name_of: PluginNamer, rules: Rules, plugin: Plugin, flip: Callable[[], object]
) -> Row:
    """Returns the row. For one that is off for want of another, it names that other."""
    about = text_or(say, f"{plugin.id}.about", "")
    if needed := rules.dropouts.get(plugin.id):
        about = words("setup.needs", about=about, needs=name_of(needed))
    on, icon = plugin.id in rules.plugins, plugin.icon or "icon.mod"
    return Row(name_of(plugin.id), flip, on=on, icon=icon, about=about)
