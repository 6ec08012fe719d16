"""Works out a day's run: the same boards, rules and twist for every player."""

from datetime import date
from pathlib import Path

import attrs

from nyango.engine.core.adjustments import Adjustment
from nyango.engine.core.daily import Daily
from nyango.engine.core.mode import Mode
from nyango.engine.core.plugin import GAME, mod_part
from nyango.engine.core.random import derive_seed
from nyango.engine.core.rules import Rules
from nyango.engine.core.stage import Run
from nyango.engine.files.documents import Document
from nyango.engine.files.errors import BadInput
from nyango.engine.files.folders import shipped
from nyango.engine.modding.loading.catalogue import Catalogue
from nyango.engine.modding.manifest.models import Edits, checked_id
from nyango.engine.replay.rule_set import ModStamp, RuleSet
from nyango.engine.replay.session import Session
from nyango.launcher.launcher import Launcher

SEEDS = 1 << 24


@attrs.frozen(kw_only=True)
class DailyTwist(Edits):
    """What is changed for the whole of a day's run."""

    id: str = attrs.field(converter=checked_id)
    disable: list[str] = attrs.Factory(list)


@attrs.frozen(kw_only=True)
class DailyFile:
    """The content of `daily/MODE.toml`."""

    twist: list[DailyTwist] = attrs.Factory(list)


def today() -> date:
    """Returns the date by this computer's clock and time zone, as on the player's own calendar."""
    return date.today()


def daily_file(catalogue: Catalogue, mode: Mode, rules: Rules) -> Path | None:
    """Returns the file by which a mode offers a daily run. Only the mode's own maker can."""
    name, maker = f"daily/{mode.id}.toml", _maker(mode, rules)
    if maker == GAME:
        return shipped("assets") / name
    return mod.files.get(name) if (mod := catalogue.mods.get(maker)) else None


class DailyRuns:
    """One mode's daily runs, under none of the player's mods and settings but the cosmetic ones."""

    def __init__(self, launcher: Launcher, mode: Mode, rules: Rules) -> None:
        maker = _maker(mode, rules)
        needed = [] if maker == GAME else [ModStamp(maker, "", "")]
        self.rules = launcher.restorer().today(RuleSet(mode.id, mods=needed))
        self.mode = self.rules.find(Mode, mode.id)
        path = daily_file(launcher.catalogue, self.mode, self.rules)
        self._twists = read_twists(Document.read(path), self.rules) if path else []

    def twist(self, day: date) -> str:
        return self._twist(day)[0]

    def session(self, day: date) -> Session:
        """Returns a new try. Its twist is part of its state, so every recording carries that."""
        run = Run(rules=self.rules, seed=derive_seed(day.toordinal(), self.mode.id) % SEEDS)
        twist, adjustments = self._twist(day)
        run.states[Daily] = Daily(day.isoformat(), twist)
        for adjustment in adjustments:
            run.adjust(adjustment)
        return Session(self.mode, run)

    def _twist(self, day: date) -> tuple[str, list[Adjustment]]:
        return self._twists[day.toordinal() % len(self._twists)] if self._twists else ("", [])


def read_twists(document: Document, rules: Rules) -> list[tuple[str, list[Adjustment]]]:
    """Returns each twist's id and changes. A mistake in any of them raises BadInput."""
    twists = []
    for index, row in enumerate(document.as_model(DailyFile).twist):
        changes = map(rules.schema.checked, row.changes(document, "twist", index))
        made = [Adjustment(each.key, each.operation, each.value) for each in changes]
        try:
            made += [Adjustment(name, "switch", False).checked(rules) for name in row.disable]
        except BadInput as error:
            raise BadInput(str(error), document.origin("twist", index, "disable")) from None
        twists.append((row.id, made))
    return twists


def _maker(mode: Mode, rules: Rules) -> str:
    return next(mod_part(p.id) for p in rules.plugins.values() if mode in p.declarations)
