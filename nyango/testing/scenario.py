"""A scenario: a board, a script and what should follow."""

import json
from collections.abc import Iterable
from itertools import zip_longest
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import attrs

from nyango.engine.core.faults import CONTAINED, ModFault, blame
from nyango.engine.core.plugin import Declaration
from nyango.engine.core.rules import Rules
from nyango.engine.core.stage import Run
from nyango.engine.core.time import ticks
from nyango.engine.files.documents import Document
from nyango.engine.files.errors import BadInput, unknown
from nyango.engine.files.messages import tr
from nyango.engine.grid.campaign import Campaign, build_world, lay_out
from nyango.engine.grid.plan import Setup, StagePlan, Twist
from nyango.engine.grid.rule_language.amounts import Counter
from nyango.engine.grid.world import World
from nyango.engine.modding.containment.culprit import culprit, fault_of, mods_of
from nyango.engine.modding.loading.catalogue import Catalogue
from nyango.engine.modding.manifest.campaigns import board_origin
from nyango.engine.modding.manifest.models import Edits
from nyango.engine.replay.hashing import fingerprint
from nyango.launcher.launcher import Launcher
from nyango.testing.script import Step, commands, parse_step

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
    """A campaign, whose `stage` gives its row and rules, and its board if none is drawn here."""
    stage: int = 1
    """The stage's number, which `[[on_stages]]` goes by."""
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
    expect: dict[str, Any] = attrs.Factory(dict)
    """What the result should hold. A table within it need not give every key."""


class Scenario:
    """A world to play steps on, under the rules of a launcher or of a mod under test."""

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
        self.script = [self._parse(text) for text in written.script]
        if sum(ticks(step.number) for step in self.script if step.verb == "wait") > MAX_TICKS:
            raise self._too_long()
        run = Run(rules=self.rules, seed=written.seed if seed is None else seed)
        setup = self._setup(run)
        self.world: World = build_world(run, setup, lay_out(run, setup))
        self.differences()  # A misspelt expectation is refused before any play.

    def play(self, *steps: str | Step) -> dict[str, Any]:
        """Plays steps until they or the stage end, and returns the result."""
        world = self.world
        for step in steps:
            if not isinstance(step, str | Step):
                raise TypeError(
                    tr('give each step as text of its own: play("push right", "wait 500")')
                )
            parsed = self._parse(step) if isinstance(step, str) else step
            for command in commands(world, parsed) if world.outcome == "playing" else ():
                world.step(command)
                if world.outcome != "playing":
                    break
                if world.tick > MAX_TICKS:
                    raise self._too_long()
        return self.result()

    def result(self) -> dict[str, Any]:
        world = self.world
        return {
            "outcome": world.outcome,
            "lives": world.cat.hp,
            "score": world.run.score,
            "cat": list(world.cat.cell),
            "board": world.rows(),
            "enemies": [
                {
                    "kind": enemy.kind.id,
                    "at": list(enemy.cell),
                    "hp": enemy.hp,
                    "stunned": world.is_stunned(enemy),
                }
                for enemy in sorted(world.enemies, key=lambda enemy: enemy.cell[::-1])
            ],
            "status": sorted(status.id for status in world.cat.statuses),
            "counters": {key: each.value(world) for key, each in self.rules.table(Counter).items()},
        }

    def expect(self, **expected: Any) -> None:
        """Fails as a file's `[expect]` table would, with two boards side by side."""
        __tracebackhide__ = True
        if report := self.report(expected):
            raise AssertionError(report)

    def differences(self, given: dict[str, Any] | None = None) -> dict[str, tuple[Any, Any]]:
        """Returns (expected, actual) for each failed expectation, by default of the file's."""
        result, expected = self.result(), dict(given or self.written.expect)
        if key := next((key for key in expected if key not in result), None):
            raise BadInput(unknown("result", key, result), self.document.origin("expect", key))
        if (outcome := expected.get("outcome", "playing")) not in OUTCOMES:
            origin = self.document.origin("expect", "outcome")
            raise BadInput(unknown("outcome", str(outcome), OUTCOMES), origin)
        if isinstance(expected.get("board"), str):
            expected["board"] = expected["board"].split()
        return {
            key: (wanted, result[key])
            for key, wanted in expected.items()
            if not _matches(wanted, result[key])
        }

    def report(self, given: dict[str, Any] | None = None) -> str:
        """Returns the failed expectations as text for a person; empty if all hold."""
        lines, differences = [], self.differences(given)
        for key, (wanted, found) in differences.items():
            place = self.document.origin("expect", key)
            if key == "board" and isinstance(wanted, list):
                lines += [
                    tr("{place}: the board differs", place=place),
                    *_side_by_side(wanted, found, (tr("expected"), tr("got"))),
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
        if lines and "board" not in differences:
            lines += _side_by_side(
                self.world.layout.rows(), self.world.rows(), (tr("start"), tr("end"))
            )
        return "\n".join(lines)

    def _setup(self, run: Run) -> Setup:
        written, document, plan = self.written, self.document, StagePlan()
        campaign, twist = self._named(Campaign, "mode"), self._named(Twist, "twist")
        last = campaign and campaign.length(self.rules)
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
        run.stage = written.stage
        if campaign:
            plan = campaign.setup(run).plan
        if written.board or not campaign:
            drawn = written.board or " "
            plan = attrs.evolve(plan, board=drawn, board_origin=board_origin(document))
        return Setup.of(run.stage, attrs.evolve(plan, twist=twist), self.rules)

    def _named(self, kind: type[D], key: str) -> D | None:
        name = getattr(self.written, key)
        try:
            return self.rules.find(kind, name) if name else None
        except BadInput as error:
            raise BadInput(str(error), self.document.origin(key)) from None

    def _parse(self, text: str) -> Step:
        try:
            return parse_step(text, self.rules)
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
            world = scenario.world
            world.check()
            world.view(world.tick)
            world.tips()
            fingerprint(world)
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
    if launcher is None:
        return catalogue.rules(chosen, written.changes(document))
    if not isinstance(launcher, Launcher):
        return launcher.rules(chosen, written.changes(document))
    # Running a scenario is the consent for the mods that it names, as a command line is.
    named = launcher.named
    launcher.named = chosen | named
    try:
        return launcher.rules(changes=written.changes(document))
    finally:
        launcher.named = named


def _side_by_side(left: list[Any], right: list[str], headings: tuple[str, str]) -> list[str]:
    rows = list(zip_longest(map(str, left), right, fillvalue=""))
    width = max(len(row) for row, _ in [*rows, headings])
    return [
        f"  {headings[0]:{width}}   {headings[1]}",
        *(f"  {one:{width}}   {other}{'  <' * (one != other)}" for one, other in rows),
    ]


def _matches(wanted: Any, found: Any) -> bool:
    """Compares for equality, except that an expected table need not give every key."""
    if isinstance(wanted, dict) and isinstance(found, dict):
        return all(key in found and _matches(value, found[key]) for key, value in wanted.items())
    if isinstance(wanted, list | tuple) and isinstance(found, list):
        return len(wanted) == len(found) and all(map(_matches, wanted, found))
    return bool(wanted == found) and isinstance(wanted, bool) == isinstance(found, bool)
