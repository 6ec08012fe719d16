"""Names a score table by the player's choices, and by how its rules differ from today's."""

from collections.abc import Sequence, Set

from nyango.app.screens.naming import PluginNamer
from nyango.engine.assets.text import Translator
from nyango.engine.core.mode import DIFFICULTY
from nyango.engine.replay.rule_set import RuleSet
from nyango.engine.view.drawables import Words, words
from nyango.launcher.compatibility.differences import differences

MOST_DIFFERENCES = 2


def rules_text(
    say: Translator,
    plugin_name: PluginNamer,
    rule_set: RuleSet,
    today: RuleSet | None,
    own: Set[str],
) -> str:
    """Describes a table. `own` are the mods that its mode comes with, which go without saying."""

    def listed(key: str, names: Sequence[object]) -> list[Words]:
        return [words(key, names=", ".join(map(say, names)))] if names else []

    changes = differences(rule_set, today) if today else []
    if (more := len(changes) - MOST_DIFFERENCES) > 0:
        changes[MOST_DIFFERENCES:] = [words("records.more", count=more)]
    settings = [f"{key}={value}" for key, _, value in rule_set.settings if key != DIFFICULTY]
    is_whole = own <= {mod.id for mod in rule_set.mods}
    mods = [mod for mod in rule_set.mods if not (is_whole and mod.id in own)]
    parts = [
        *listed("records.earlier", changes),
        *listed("records.off", [plugin_name(name) for name in rule_set.off]),
        *listed("records.mods", [f"{say(plugin_name(mod.id))} {mod.version}" for mod in mods]),
        *listed("records.settings", settings),
        *listed("records.from", [rule_set.first_stage] * (rule_set.first_stage > 1)),
        *[words("records.carried_over")] * rule_set.carried_over,
    ]
    return " ".join(map(say, parts or [words("records.standard")]))
