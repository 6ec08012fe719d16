"""Plays a mod's demonstrations for How to play, to find those that cannot be shown."""

from pathlib import PurePosixPath

from nyango.app.teaching.demonstration import FOLDER, Demonstration
from nyango.engine.core.faults import CONTAINED
from nyango.engine.core.mode import Mode
from nyango.engine.core.rules import Rules
from nyango.engine.files.errors import Origin, unknown
from nyango.engine.modding.discovery.mod import Mod
from nyango.workbench.check.findings import Findings
from nyango.workbench.check.playtest import describe_failure


def check_demonstrations(mod: Mod, rules: Rules, findings: Findings) -> None:
    subjects = [*(plugin.id for plugin in rules.known), *rules.table(Mode)]
    for name, path in mod.files.items():
        file = PurePosixPath(name)
        if (str(file.parent), file.suffix) != (FOLDER, ".toml"):
            continue
        if file.stem not in subjects:
            findings.warn(unknown("mechanic or mod", file.stem, subjects), Origin(path))
            continue
        try:
            shown = Demonstration(path, file.stem, rules, rules.values(stage=0))
            while not shown.is_over:
                shown.step()
        except CONTAINED as error:
            findings.problem(describe_failure(error, Origin(path)))
