"""A scenario: a board, a script and what should follow."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import attrs

from nyango.bot.script import Hands, Step, parse_step
from nyango.engine.core.faults import CONTAINED, ModFault, blame
from nyango.engine.core.mode import (
    DIFFICULTY,
    Mode,
    begin_stage,
    check_difficulty,
    end_stage,
    start_run,
)
from nyango.engine.core.plugin import Declaration
from nyango.engine.core.rules import Rules
from nyango.engine.core.settings import Change
from nyango.engine.core.stage import Run, Stage
from nyango.engine.core.state_data import StateData, fitting_fields, state_name
from nyango.engine.core.storage import Storage
from nyango.engine.core.time import ticks
from nyango.engine.files.documents import Document, flatten
from nyango.engine.files.errors import BadInput, Origin, unknown
from nyango.engine.files.messages import tr
from nyango.engine.grid.campaign import Campaign, build_world, lay_out
from nyango.engine.grid.layout import board_rows
from nyango.engine.grid.plan import Setup, StagePlan, Twist
from nyango.engine.grid.world import World
from nyango.engine.modding.built_in import DEFAULT_MODE
from nyango.engine.modding.containment.culprit import culprit, fault_of, mods_of
from nyango.engine.modding.loading.catalogue import Catalogue
from nyango.engine.modding.manifest.campaigns import board_origin
from nyango.engine.modding.manifest.models import Edits
from nyango.engine.replay.hashing import fingerprint
from nyango.engine.storage.mod_storage import writers
from nyango.launcher.launcher import Launcher
from nyango.testing.results import (
    GRID_RESULTS,
    further_results,
    matches,
    result_of,
    side_by_side,
    state_classes,
)

if TYPE_CHECKING:
    from nyango.testing.mod_under_test import ModUnderTest

D = TypeVar("D", bound=Declaration)
MAX_TICKS = ticks(3_600_000)
OUTCOMES = ("playing", "cleared", "lost")


@attrs.frozen(kw_only=True)
class ScenarioFile(Edits):
    """A board, a script and what should follow."""

    board: str = ""
    """A drawn board, with one `P` for the cat."""
    mode: str = ""
    """Any mode. A campaign's `stage` gives its row and rules, and its board if none is drawn."""
    stage: int = 1
    """The stage's number, which `[[on_stages]]` goes by."""
    difficulty: str = ""
    """One of the campaign's difficulties. With no `mode`, the town's is laid over the defaults."""
    twist: str = ""
    """A twist to play under, as `MOD:ID`."""
    script: list[str] = attrs.Factory(list)
    """Steps, played in order until they or the stage end."""
    seed: int = 1
    """The seed of the run."""
    enable: list[str] = attrs.Factory(list)
    """Mechanics and mods to switch on."""
    disable: list[str] = attrs.Factory(list)
    """Or off; `all` stands for every mechanic."""
    stored: dict[str, dict[str, Any]] = attrs.Factory(dict)
    """What the profile's storage holds: the fields of `@state` classes, by class."""
    expect: dict[str, Any] = attrs.Factory(dict)
    """What the result should hold. A table within it need not give every key."""


class Scenario:
    """A stage to play steps on, under the rules of a launcher or of a mod under test."""

    def __init__(
        self,
        document: Document,
        launcher: "Launcher | ModUnderTest | None" = None,
        seed: int | None = None,
        without: Iterable[str] = (),
    ) -> None:
        self.document = document
        self.written = written = document.as_model(ScenarioFile)
        self.rules = scenario_rules(document, launcher).without(without)
        named_at = document.origin("difficulty") if written.difficulty else Origin("--difficulty")
        check_difficulty(self.rules, named_at)
        self.script = [self._parse(text) for text in written.script]
        if sum(ticks(step.number) for step in self.script if step.verb == "wait") > MAX_TICKS:
            raise self._too_long()
        self._hands, self._storage = Hands(), Storage(self.rules, self._stored())
        self._mode = self._named(Mode, "mode") or self.rules.find(Mode, DEFAULT_MODE)
        run = Run(rules=self.rules, seed=written.seed if seed is None else seed)
        run.stage, run.reads.source = self._stage_number(), lambda _: self._storage
        self._begin(self._first_stage(run))
        self.differences()  # A misspelt expectation is refused before any play.

    @property
    def world(self) -> World:
        """The stage, where that is on the grid."""
        if not isinstance(self.stage, World):
            raise TypeError(tr("this stage is not on the grid; use `stage` in place of `world`"))
        return self.stage

    def play(self, *steps: str | Step) -> dict[str, Any]:
        """Plays steps, and returns the result. Once the stage has ended, only `next` counts."""
        for step in steps:
            if not isinstance(step, str | Step):
                raise TypeError(
                    tr('give each step as text of its own: play("push right", "wait 500")')
                )
            parsed = self._parse(step) if isinstance(step, str) else step
            if parsed.verb == "next":
                self._next()
            elif self.stage.outcome == "playing":
                self._play(parsed)
            elif parsed.verb == "choose":
                with self._at_step(parsed.name):
                    raise BadInput(tr("`choose` comes after the stage has ended; put `next` first"))
        return self.result()

    def result(self) -> dict[str, Any]:
        return result_of(self.stage)

    def expect(self, **expected: Any) -> None:
        """Fails as a file's `[expect]` table would, with two boards side by side."""
        __tracebackhide__ = True
        if report := self.report(expected):
            raise AssertionError(report)

    def differences(self, given: dict[str, Any] | None = None) -> dict[str, tuple[Any, Any]]:
        """Returns (expected, actual) for each failed expectation, by default of the file's."""
        result, expected = self.result(), dict(given or self.written.expect)
        further = further_results(self.stage, self._storage)
        known = [*result, *further, *GRID_RESULTS * isinstance(self._mode, Campaign)]
        if key := next((key for key in expected if key not in known), None):
            raise BadInput(unknown("result", key, known), self.document.origin("expect", key))
        result |= {key: further[key]() for key in expected if key in further}
        for key in expected.keys() & {"settings", "on"}:
            if isinstance(expected[key], dict):
                expected[key] = flatten(expected[key])
        if (outcome := expected.get("outcome", "playing")) not in OUTCOMES:
            origin = self.document.origin("expect", "outcome")
            raise BadInput(unknown("outcome", str(outcome), OUTCOMES), origin)
        board = expected.get("board")
        if isinstance(board, list) and all(isinstance(row, str) for row in board):
            board = "\n".join(board)
        if isinstance(board, str):
            # One line may hold all the rows, with spaces between them.
            drawn = board if "\n" in board.strip() else "\n".join(board.split())
            expected["board"] = board_rows(drawn, board_origin(self.document, "expect"))
        return {
            key: (wanted, _part_of(result.get(key), wanted))
            for key, wanted in expected.items()
            if not matches(wanted, result.get(key))
        }

    def report(self, given: dict[str, Any] | None = None) -> str:
        """Returns the failed expectations as text for a person; empty if all hold."""
        lines, differences = [], self.differences(given)
        for key, (wanted, found) in differences.items():
            place = self.document.origin("expect", key)
            if key == "board" and isinstance(wanted, list) and found:
                lines += [
                    tr("{place}: the board differs", place=place),
                    *side_by_side(wanted, found, (tr("expected"), tr("got"))),
                ]
            else:
                lines.append(
                    tr(
                        "{place}: expected {key} = {wanted}, got {found}",
                        place=place,
                        key=key,
                        wanted=json.dumps(wanted, default=str),
                        found=json.dumps(found),
                    )
                )
        if "score" in differences and self.stage.tally:
            points = ", ".join(f"{reason} {count}" for reason, count in self.stage.tally.items())
            lines.append("  " + tr("The stage's points: {points}", points=points))
        if lines and "board" not in differences and isinstance(self.stage, World):
            lines += side_by_side(
                self.world.layout.rows(), self.world.rows(), (tr("start"), tr("end"))
            )
        return "\n".join(lines)

    def _begin(self, stage: Stage) -> None:
        self.stage, stage.lead_in = stage, 0
        if stage.outcome != "playing":
            self._end()

    def _play(self, step: Step) -> None:
        stage = self.stage
        with self._at_step(step.name):
            commands = self._hands.commands(stage, step)
            first = list(islice(commands, 1))
        for command in chain(first, commands):
            stage.step(command)
            if stage.outcome != "playing":
                self._end()
                return
            if stage.tick > MAX_TICKS:
                raise self._too_long()

    def _end(self) -> None:
        run = self.stage.run
        end_stage(self._mode, self.stage)
        for writer in writers(self._mode, run.allowed, ends_run=run.outcome != "playing"):
            writer.write(run, self._storage)

    def _next(self) -> None:
        with self._at_step("next"):
            if self.stage.outcome == "playing":
                raise BadInput(tr("`next` comes before the stage has ended; end it first, or wait"))
            if self.stage.run.outcome != "playing":
                raise BadInput(tr("`next` comes after the run has ended; take it out"))
        self._begin(begin_stage(self._mode, self.stage.run))

    def _stored(self) -> StateData:
        classes, states = state_classes(self.rules) if self.written.stored else {}, {}
        for name, fields in self.written.stored.items():
            origin = self.document.origin("stored", name)
            if name not in classes:
                raise BadInput(unknown("class", name, classes), origin)
            if unfit := fields.keys() - fitting_fields(fields, classes[name]).keys():
                message = tr(
                    "{name} has no field {field} of that type; check the class",
                    name=name,
                    field=repr(min(unfit)),
                )
                raise BadInput(message, origin)
            states[state_name(classes[name], self.rules)] = fields
        return states

    def _stage_number(self) -> int:
        written, document = self.written, self.document
        last = self._mode.length(self.rules) if written.mode else None
        if not 1 <= written.stage <= (last or written.stage):
            if last:
                message = tr(
                    "there is no stage {stage}; count from 1 to {last}",
                    stage=written.stage,
                    last=last,
                )
            else:
                message = tr("there is no stage {stage}; count from 1", stage=written.stage)
            raise BadInput(message, document.origin("stage"))
        return written.stage

    def _first_stage(self, run: Run) -> Stage:
        written, mode, plan = self.written, self._mode, StagePlan()
        if not isinstance(mode, Campaign):
            if written.board or written.twist:
                message = tr(
                    "{mode} is not played on the grid; give no board or twist", mode=mode.id
                )
                raise BadInput(message, self.document.origin("mode"))
            return begin_stage(mode, run)
        twist = self._named(Twist, "twist")
        start_run(run)
        between = run.rules.hooks.interlude(run=run) if written.mode else plan
        if isinstance(between, StagePlan):
            plan = mode.level(run.rules).over(between)
        else:
            plan = mode.setup(run).plan
        if written.board or not written.mode:
            drawn = written.board or " "
            plan = attrs.evolve(plan, board=drawn, board_origin=board_origin(self.document))
        setup = Setup.of(run.stage, attrs.evolve(plan, twist=twist), run.rules)
        return build_world(run, setup, lay_out(run, setup))

    def _named(self, kind: type[D], key: str) -> D | None:
        name = getattr(self.written, key)
        try:
            return self.rules.find(kind, name) if name else None
        except BadInput as error:
            raise BadInput(str(error), self.document.origin(key)) from None

    def _parse(self, text: str) -> Step:
        with self._at_step(text):
            return parse_step(text, self.rules)

    @contextmanager
    def _at_step(self, text: str) -> Iterator[None]:
        """Gives an error the script's line that has this text."""
        try:
            yield
        except BadInput as error:
            script = self.document.origin("script")
            raise BadInput(str(error), self.document.origin_of(text, script.line or 1)) from None

    def _too_long(self) -> BadInput:
        message = tr("a scenario lasts an hour of game time at most; shorten the script")
        return BadInput(message, self.document.origin("script"))


def run_scenario(
    path: Path, launcher: "Launcher | ModUnderTest", seed: int | None = None
) -> Scenario:
    """Plays a scenario file to its end. An error that a mod caused is traced to that mod."""
    document = Document.read(path)

    def play(without: Iterable[str] = ()) -> Scenario:
        scenario = Scenario(document, launcher, seed, without)
        scenario.play(*scenario.script)
        if mods_of(scenario.rules):
            # The game would also draw this state and save it, and a mod can fail in either.
            stage = scenario.stage
            stage.check()
            stage.view(stage.tick)
            stage.tips()
            fingerprint(stage)
        return scenario

    try:
        return play()
    except CONTAINED as error:
        if blame(error) or isinstance(error, BadInput):
            raise
        if found := culprit(mods_of(scenario_rules(document, launcher)).values(), play):
            raise ModFault(fault_of(found, error)) from error
        raise


def scenario_rules(document: Document, launcher: "Launcher | ModUnderTest | None") -> Rules:
    written = document.as_model(ScenarioFile)
    catalogue = launcher.catalogue if launcher else Catalogue()
    catalogue.switches(written.enable, [], document.origin("enable"))
    chosen = catalogue.switches(written.enable, written.disable, document.origin("disable"))
    changes = written.changes(document)
    if written.difficulty:
        changes += (Change(DIFFICULTY, written.difficulty, origin=document.origin("difficulty")),)
    if launcher is None:
        return catalogue.rules(chosen, changes)
    if not isinstance(launcher, Launcher):
        return launcher.rules(chosen, changes)
    # Running a scenario is the consent for the mods that it names, as a command line is.
    named = launcher.named
    launcher.named = chosen | named
    try:
        return launcher.rules(changes=changes)
    finally:
        launcher.named = named


def _part_of(found: Any, wanted: Any) -> Any:
    """Cuts a table down to the keys that are expected, as it may hold every setting."""
    if isinstance(found, dict) and isinstance(wanted, dict) and found.keys() >= wanted.keys():
        return {key: found[key] for key in wanted}
    return sorted(found) if isinstance(found, dict) and len(found) > 20 else found
