"""Plays a check's stages again in a new process, where a deterministic mod does just the same.

That process draws nothing, takes the stages in reverse, and orders sets of text differently. So it
also exposes drawing that changes the state, and state that is kept on a module.
"""

import ast
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from nyango.engine.core.rules import Rules
from nyango.engine.files.errors import Origin
from nyango.engine.files.messages import tr
from nyango.engine.modding.discovery.mod import Mod
from nyango.testing.mod_under_test import ModUnderTest
from nyango.workbench.check.asset_references import code_trees
from nyango.workbench.check.findings import Findings
from nyango.workbench.check.other_process import OtherProcess, started
from nyango.workbench.check.trials import PlayedStage

CHANCE, CLOCK = tr("draw from world.random(NAME)"), tr("go by world.tick")
NONDETERMINISTIC_MODULES = {
    **dict.fromkeys(("random", "secrets", "uuid"), CHANCE),
    **dict.fromkeys(("time", "datetime"), CLOCK),
}
ADVICE = tr(
    "draw from world.random(NAME), go by world.tick, keep what changes in a @state class, sort a "
    "set before looping over it, and change nothing while drawing"
)


@contextmanager
def checking_determinism(
    under_test: ModUnderTest, attempts: list[PlayedStage], findings: Findings
) -> Iterator[None]:
    """Has the stages played again while the block runs, and reports after it."""
    if not attempts or under_test.mod.kind != "code":
        yield
        return
    with started(under_test, _replay, attempts) as other:
        yield
        _report(under_test.mod, attempts, other, findings)


def _report(mod: Mod, attempts: list[PlayedStage], other: OtherProcess, findings: Findings) -> None:
    suspects = list(_suspects(mod))
    if (last_line := other.failure()) is not None:
        findings.problem(
            tr("failed in a second process: {last_line}", last_line=last_line),
            Origin(mod.files[mod.entry]),
        )
        return
    for number, attempt in enumerate(attempts):
        if (tick := other.result(number)) is not None:
            origin, advice = suspects[0] if suspects else (Origin(mod.files[mod.entry], 1), ADVICE)
            message = tr(
                "the same input gave another state by tick {tick} of {place}",
                tick=tick,
                place=attempt.place,
            )
            findings.problem(
                tr(
                    "the mod is not deterministic: {difference}; {advice}",
                    difference=message,
                    advice=advice,
                ),
                origin,
            )
            return
    # The bot may never have done what sets it off.
    for origin, advice in suspects:
        findings.warn(
            tr("replays will break if a rule depends on this; {advice}", advice=advice), origin
        )


def _suspects(mod: Mod) -> Iterator[tuple[Origin, str]]:
    for path, tree in code_trees(mod):
        for node in ast.walk(tree):
            match node:
                case ast.Import([ast.alias(name), *_]) | ast.ImportFrom(str(name), _, 0):
                    if name in NONDETERMINISTIC_MODULES:
                        yield Origin(path, node.lineno), NONDETERMINISTIC_MODULES[name]
                case ast.Global():
                    yield Origin(path, node.lineno), tr("keep what changes in a @state class")


def _replay(
    _mod: Mod, rules: Rules, attempts: list[PlayedStage], _folder: Path
) -> Iterator[tuple[int, int | None]]:
    # Even with one take, state on a module must get the chance to carry over.
    attempts[-1].first_difference(rules)
    for number, attempt in reversed(list(enumerate(attempts))):
        yield number, attempt.first_difference(rules)
