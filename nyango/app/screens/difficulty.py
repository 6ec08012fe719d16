"""The difficulty that the player has chosen, and the menu rows that change it."""

from collections.abc import Callable

from nyango.app.active_mods import ActiveMods
from nyango.app.preferences import Preferences
from nyango.app.screens.menu import cycled
from nyango.app.screens.naming import text_or
from nyango.engine.assets.text import Translator
from nyango.engine.core.mode import DIFFICULTY, USUAL_DIFFICULTY, Mode
from nyango.engine.core.rules import Rules
from nyango.engine.core.settings import Change
from nyango.engine.view.drawables import Words, words
from nyango.engine.view.menu import Row
from nyango.launcher.launcher import Launcher

ICONS = {"kitten": "score_icon.kitten", "tiger": "score_icon.tiger"}


def difficulty_name(say: Translator, mode_id: str, name: str) -> str | Words:
    return _text(say, "difficulty", mode_id, name, name)


def _text(say: Translator, table: str, mode_id: str, name: str, plain: str | Words) -> str | Words:
    """Returns a mode's own line on a difficulty, or else the one that all modes share."""
    return text_or(say, f"{table}.{mode_id}.{name}", text_or(say, f"{table}.{name}", plain))


def played_on(say: Translator, mode: Mode, rules: Rules) -> str:
    """Returns the name of a run's difficulty, or nothing where its mode has no choice."""
    return say(difficulty_name(say, mode.id, mode.difficulty(rules))) if mode.difficulties() else ""


def with_difficulty(rules: Rules, name: str) -> Rules:
    return rules.with_changes([Change(DIFFICULTY, name)])


def difficulty_rows(
    say: Translator, mode: Mode, rules: Rules, choose: Callable[[str], object]
) -> list[Row]:
    """Returns a row that turns through a mode's difficulties, if it has any."""
    names, chosen = mode.difficulties(), mode.difficulty(rules)
    row = Row(
        words("setup.difficulty"),
        value=difficulty_name(say, mode.id, chosen),
        adjust=lambda change: choose(str(cycled(names, chosen, change))),
        icon=ICONS.get(chosen, "icon.cat"),
        about=_text(say, "difficulty_about", mode.id, chosen, words("setup.difficulty_about")),
    )
    return [row] if len(names) > 1 else []


class DifficultyChoice:
    """Keeps the choice as one of the player's settings, so that every new run has it."""

    def __init__(self, launcher: Launcher, mods: ActiveMods, preferences: Preferences) -> None:
        self._launcher, self._mods, self._preferences = launcher, mods, preferences

    def choose(self, name: str) -> None:
        launcher = self._launcher
        self._preferences.change(settings={DIFFICULTY: None if name == USUAL_DIFFICULTY else name})
        # It overrules the command line, and a share code there, which hides the stored settings.
        others = [each for each in launcher.assignments if DIFFICULTY not in each.lower()]
        launcher.assignments = others + [f"{DIFFICULTY}={name}"] * bool(launcher.share)
        self._mods.rules = with_difficulty(self._mods.rules, name)

    def beside(self, row: Row, say: Translator, mode: Mode, then: Callable[[], object]) -> Row:
        """Returns the row that starts a run, with the difficulty between two arrows."""

        def choose(name: str) -> None:
            self.choose(name)
            then()

        for own in difficulty_rows(say, mode, self._mods.rules, choose):
            row = row._replace(value=own.value, adjust=own.adjust)
        return row
