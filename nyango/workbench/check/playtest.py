"""Chooses the trials of a mod, and reports their failures and the shift in clear rate."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from nyango.bot.measuring import Difference
from nyango.engine.core.faults import CONTAINED, Hang, blame, describe
from nyango.engine.core.mode import Mode
from nyango.engine.core.rules import Rules
from nyango.engine.files.errors import BadInput, Origin, Problem
from nyango.engine.files.messages import tr
from nyango.engine.grid.campaign import Campaign
from nyango.engine.grid.generation import Ungenerable
from nyango.engine.modding.discovery.mod import Mod
from nyango.testing.mod_under_test import ModUnderTest
from nyango.workbench.check.asset_references import AssetRef
from nyango.workbench.check.baseline import BaselineCache, is_inserted
from nyango.workbench.check.findings import Findings
from nyango.workbench.check.sharing import shared
from nyango.workbench.check.trials import PlayedStage, Result, Tester, Trial, TrialKind

BOARDS_PER_RUN = 4
"""Generating is far cheaper than playing, so more seeds are generated."""
FEWEST_HELPED_RUNS = 2
"""With fewer, a second process would start too late to be of use."""
ENDLESS_STAGES = 3
MOST_FAILED_SEEDS = 3


class Playtest:
    """Has the bot play a mod's stages, gathering the `attempts` and the assets in `refs`.

    Call `play`, then `finish`. What needs only the attempts can go on between and beside them.
    """

    def __init__(
        self, mod: Mod, rules: Rules, runs: int, only: Sequence[int], findings: Findings
    ) -> None:
        self._mod_id, self._rules, self._runs, self._findings = mod.id, rules, runs, findings
        self._source = Origin(Path(rules.plugins[mod.id].source), 1)
        self._only, self._modes = only, rules.table(Mode)
        self._tester, self._cache = Tester(mod, rules), BaselineCache()
        self._result_of: Callable[[Trial], Result] = self._tester.make
        self.attempts: list[PlayedStage] = []
        self.refs: set[AssetRef] = set()
        self.failures: dict[Trial, BaseException] = {}

    @contextmanager
    def helped(self, under_test: ModUnderTest) -> Iterator[None]:
        """Has another process take a share of the trials while the block runs."""
        if self._runs < FEWEST_HELPED_RUNS:
            yield
            return
        trials = list(self._trials("play"))
        with suppress(*CONTAINED):
            baselines = [each for each in self._trials("baseline") if self._has_baseline(each)]
            trials += [each for each in baselines if self._key(each) not in self._cache.cleared]
        # The shortest go last, so that both processes end together.
        trials += self._trials("board")
        with shared(under_test, self._tester, trials) as self._result_of:
            yield

    def play(self) -> None:
        self._make(self._trials("play"))

    def finish(self) -> None:
        """Plays the same seeds without the mod, generates further boards, and reports."""
        for mode in self._modes.values():
            try:
                if attempts := [each for each in self.attempts if each.mode == mode.id]:
                    self._findings.notes.append(self._clear_rate(mode, attempts))
            except CONTAINED as error:
                problem = describe_failure(error, Origin())
                self._findings.warn(
                    tr("{mode} fails without it: {problem}", mode=mode.id, problem=problem)
                )
        self._make(self._trials("board"))
        for mode_id in self._modes:
            self._report_failures(mode_id)

    def _trials(self, kind: TrialKind) -> Iterator[Trial]:
        seeds = range(1, self._runs * BOARDS_PER_RUN + 1)
        seeds = seeds[self._runs :] if kind == "board" else seeds[: self._runs]
        for mode in self._modes.values():
            for stage in self._stages(mode):
                yield from (Trial(kind, mode.id, stage, seed) for seed in seeds)

    def _stages(self, mode: Mode) -> Sequence[int]:
        plans = len(mode.plans(self._rules)) if isinstance(mode, Campaign) else ENDLESS_STAGES
        last, only = mode.length(self._rules), self._only
        return [n for n in only if n <= (last or n)] if only else range(1, (last or plans) + 1)

    def _make(self, trials: Iterable[Trial]) -> None:
        for trial in trials:
            # A hang, or a board that cannot be made, takes long to give up on.
            if any(isinstance(error, Hang) for error in self.failures.values()):
                return
            failed = Counter((each.mode, each.stage) for each in self.failures)
            if failed[trial.mode, trial.stage] < MOST_FAILED_SEEDS:
                result = self._result_of(trial)
                self.refs |= result.refs
                if result.played:
                    self.attempts.append(result.played)
                if result.error:
                    self.failures[trial] = result.error

    def _report_failures(self, mode_id: str) -> None:
        """Reports each failure in a mode once, with all its stages and seeds."""
        found: dict[str, dict[str, list[int]]] = {}
        for trial in sorted(self.failures, key=lambda each: (each.stage, each.seed)):
            if trial.mode == mode_id:
                places = found.setdefault(describe_failure(self.failures[trial], self._source), {})
                place = tr("stage {stage} of {mode}", stage=trial.stage, mode=mode_id)
                places.setdefault(place, []).append(trial.seed)
        for failure, places in found.items():
            where = (
                tr("{place}, seeds {seeds}", place=place, seeds=str(s)[1:-1])
                if len(s) > 1
                else tr("{place}, seed {seed}", place=place, seed=s[0])
                for place, s in places.items()
            )
            self._findings.problem(f"{failure} ({'; '.join(where)})")

    def _clear_rate(self, mode: Mode, attempts: list[PlayedStage]) -> str:
        after = [each.cleared for each in attempts]
        line = tr(
            "{mode}: the casual bot cleared {cleared} of {attempts} attempts",
            mode=mode.id,
            cleared=sum(after),
            attempts=len(after),
        )
        if not self._is_compared(mode):
            return tr(
                "{tally}, a clear rate of {rate}", tally=line, rate=f"{sum(after) / len(after):.0%}"
            )
        # Stages that the mod adds have nothing to be compared with.
        trials = {Trial("baseline", mode.id, each.stage, each.seed): each for each in attempts}
        pairs = {trial: each for trial, each in trials.items() if self._has_baseline(trial)}
        if not pairs:
            return line
        before = [self._is_cleared(trial) for trial in pairs]
        after = [each.cleared for each in pairs.values()]
        self._cache.save()
        shift, interval = Difference.of(before, after)
        margin = (
            f" +/- {100 * (interval[1] - shift):.0f}" if interval and interval[1] > shift else ""
        )
        return tr(
            "{tally}; the clear rate goes from {before} without the mod to {after} "
            "({value}{margin} points)",
            tally=line,
            before=f"{sum(before) / len(pairs):.0%}",
            after=f"{sum(after) / len(pairs):.0%}",
            value=f"{100 * shift:+.0f}",
            margin=margin,
        )

    def _is_compared(self, mode: Mode) -> bool:
        changes_rules = bool(self._rules.plugins[self._mod_id].digest)
        return changes_rules and mode in self._tester.baseline(mode).declared

    def _has_baseline(self, trial: Trial) -> bool:
        mode = self._modes[trial.mode]
        baseline = self._tester.baseline(mode)
        return self._is_compared(mode) and not is_inserted(mode, baseline, trial.stage)

    def _is_cleared(self, trial: Trial) -> bool:
        """Returns whether the bot clears a stage without the mod, and raises what that raises."""
        if (key := self._key(trial)) not in self._cache.cleared:
            result = self._result_of(trial)
            if result.error:
                raise result.error
            self._cache.cleared[key] = bool(result.played and result.played.cleared)
        return self._cache.cleared[key]

    def _key(self, trial: Trial) -> str:
        mode = self._modes[trial.mode]
        return self._cache.key(self._tester.baseline(mode), mode, trial.stage, trial.seed)


def describe_failure(error: BaseException, suspect: Origin) -> str:
    """Returns a message that names no stage. `suspect` stands in for an unknown place."""
    if fault := blame(error):
        return f"{fault.origin}: {fault.message}"
    if not isinstance(error, BadInput):
        return str(
            Problem(
                tr("it left the game in an invalid state: {error}", error=describe(error)), suspect
            )
        )
    message, origin = error.problems[0]
    if isinstance(error, Ungenerable):
        message = tr("the generator {reason}", reason=error.reason)
    return str(Problem(message, origin if origin.file else suspect))
