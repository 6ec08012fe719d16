"""A mechanic's demonstration: a drawn board and a script, played by the real rules."""

from collections.abc import Iterator
from pathlib import Path

import attrs

from nyango.bot.script import Hands, parse_step
from nyango.engine.assets.library import Library, folded
from nyango.engine.core.command import IDLE, Command
from nyango.engine.core.mode import start_run
from nyango.engine.core.rules import Rules
from nyango.engine.core.settings import Values
from nyango.engine.core.stage import Run
from nyango.engine.core.time import ticks
from nyango.engine.files.documents import Document
from nyango.engine.files.errors import BadInput, unknown
from nyango.engine.grid.campaign import build_world, lay_out
from nyango.engine.grid.plan import Setup, StagePlan
from nyango.engine.modding.manifest.campaigns import board_origin
from nyango.engine.modding.manifest.models import Edits

FOLDER = "how_to_play"
MOST_TICKS = ticks(60_000)


@attrs.frozen(kw_only=True)
class DemonstrationFile(Edits):
    """What How to play shows for the mechanic or mod that the file is named after."""

    board: str
    """A drawn board, with one `P` for the cat. One of more than 11×6 cells is shown smaller."""
    script: list[str]
    """A scenario's steps, played until they or the stage end, and then again."""
    needs: list[str] = attrs.Factory(list)
    """The mechanics and mods that are on, besides this one and what they all require."""
    hud: list[str] = attrs.Factory(list)
    """The readings to show, each by its first icon."""
    seed: int = 1
    """The seed of the run."""


def demonstration_file(library: Library, plugin_id: str) -> Path | None:
    copies = library.files.get(f"{FOLDER}/{folded(plugin_id)}.toml")
    return copies[-1][1] if copies else None


class Demonstration:
    """One showing. It has the `values` of a stage, but for those that its file changes."""

    def __init__(
        self, path: Path, plugin_id: str, rules: Rules, values: Values, place: str = "rooftops"
    ) -> None:
        self._document = document = Document.read(path)
        self.written = written = document.as_model(DemonstrationFile)
        rules = self._rules(plugin_id, rules)
        plan = StagePlan(
            place=place, board=written.board, board_origin=board_origin(document), by=plugin_id
        )
        changes = map(rules.schema.checked, written.changes(document))
        setup = Setup(1, plan, rules, values.after(changes))
        run = Run(rules=rules, seed=written.seed)
        start_run(run)
        self.world = build_world(run, setup, lay_out(run, setup))
        self.command = IDLE
        """The one that was last given."""
        self.is_over = False
        self._commands = self._script()

    def step(self) -> None:
        world = self.world
        goes_on = world.outcome == "playing" and world.tick < MOST_TICKS
        command = next(self._commands, None) if goes_on else None
        self.command, self.is_over = command or IDLE, command is None
        if command is not None:
            world.step(command)

    def _rules(self, plugin_id: str, rules: Rules) -> Rules:
        """Returns rules with only what it needs, so that nothing else can upset the script."""
        # A mechanic that the player has switched off can still be shown. A mod is never run.
        known = {p.id: p for p in rules.known if p.kind == "mechanic" or p.id in rules.plugins}
        needs = [name.lower() for name in self.written.needs]
        if name := next((name for name in needs if name not in known), None):
            raise BadInput(unknown("mechanic or mod", name, known), self._document.origin("needs"))
        wanted = rules.with_requirements([plugin_id, *needs]) & known.keys()
        off = [p.id for p in rules.known if p.kind != "core" and p.id not in wanted]
        return Rules(rules.known, off, rules.overrides)

    def _script(self) -> Iterator[Command]:
        hands, document = Hands(), self._document
        for text in self.written.script:
            try:
                yield from hands.commands(self.world, parse_step(text, self.world.rules))
            except BadInput as error:
                origin = document.origin_of(text, document.origin("script").line or 1)
                raise BadInput(str(error), origin) from None
