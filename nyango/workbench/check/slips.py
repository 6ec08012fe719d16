"""Finds what loads without complaint, and then does nothing or takes another's place."""

from collections.abc import Iterable
from pathlib import Path

from nyango.engine.assets.library import ASSET_FOLDERS, PALETTE, folded
from nyango.engine.grid.kinds import Kind
from nyango.engine.kernel.errors import Origin
from nyango.engine.kernel.mode import Mode
from nyango.engine.kernel.plugin import Control, Plugin
from nyango.engine.kernel.rules import Rules
from nyango.engine.modding.mod import ENTRY, Mod
from nyango.engine.shell.input import DIRECTION_CONTROLS, TOOL_CONTROLS
from nyango.testing.bench import TESTS
from nyango.workbench.check.findings import Findings, did_you_mean
from nyango.workbench.check.wants import Want, first_mention

PLACES = (*ASSET_FOLDERS, "campaigns", "mechanics", TESTS, PALETTE, ENTRY)


def check_file_names(mod: Mod, findings: Findings) -> None:
    tops = {name.partition("/")[0]: path for name, path in reversed(mod.files.items())}
    staged = {folded(Path(part.assets).parts[0]) for part in mod.manifest.on_stages if part.assets}
    # Code may read files of its own, under any name.
    say = findings.problem if mod.kind == "data" else findings.warn
    for top, path in sorted(tops.items()):
        lacking = (place for place in PLACES if place not in tops)
        is_module = mod.kind == "code" and path.suffix == ".py"
        if top in (*PLACES, *staged, "source") or is_module:
            continue
        if nearest := did_you_mean(top.removesuffix(".txt"), lacking, cutoff=0.84):
            say(f"the game never reads {top!r}; rename it{nearest}", Origin(path))
        elif top.endswith(".py"):
            findings.warn(f"is never run; code starts from {ENTRY}", Origin(path))


def check_clashes(mod: Mod, own: list[Plugin], rules: Rules, findings: Findings) -> None:
    controls = [*DIRECTION_CONTROLS, *TOOL_CONTROLS, *rules.table(Control).values()]
    for mine in (each for plugin in own for each in plugin.declarations):
        taken: list[tuple[str, str, str]] = []
        if isinstance(mine, Kind) and mine.glyph:
            kinds = (kind for kind in rules.table(Kind).values() if kind.id != mine.id)
            taken = [("glyph", kind.glyph, kind.id) for kind in kinds if kind.glyph == mine.glyph]
        elif isinstance(mine, Control):
            rivals = [c for c in controls if c.id != mine.id and _meet(c, mine, rules)]
            taken = [("key", k, c.id) for c in rivals for k in c.keys if k in mine.keys]
            taken += [("button", b, c.id) for c in rivals for b in c.buttons if b in mine.buttons]
        for what, name, other in taken:
            message = f"{mine.id} and {other} both have the {what} {name!r}; choose another"
            findings.warn(message, first_mention(mod, name))


def check_tags(wants: Iterable[Want], rules: Rules, findings: Findings) -> None:
    known = {"enemy", *(tag for each in rules.declared for tag in getattr(each, "tags", ()))}
    for want in sorted(want for want in wants if want.kind == "tag" and want.name not in known):
        remedy = f"give it to something, or mend the name{did_you_mean(want.name, known)}"
        findings.warn(f"nothing has the tag {want.name!r}; {remedy}", want.origin)


def _meet(one: Control, other: Control, rules: Rules) -> bool:
    """Whether any mode listens to both."""
    modes = rules.table(Mode).values()
    return one in (*DIRECTION_CONTROLS, *TOOL_CONTROLS) or any(
        {one, other} <= set(mode.controls(rules)) for mode in modes
    )
