"""`nyango mods`: listing, switching and installing."""

from argparse import Namespace
from pathlib import Path
from typing import Any

from nyango.cli.choices import launcher_for, suggesting_local_mod, tell
from nyango.cli.output import show, show_json, show_table, warn
from nyango.engine.files.errors import BadInput, Origin, unknown
from nyango.engine.files.messages import recognised, tr
from nyango.engine.modding.discovery.mod import Mod
from nyango.launcher.installing import installer
from nyango.launcher.installing.updates import BadUpdate
from nyango.launcher.launcher import Launcher
from nyango.launcher.listing import list_plugins


def run(args: Namespace) -> int:
    launcher = launcher_for(args)
    try:
        # Even installing needs the options, as it must withdraw any earlier consent to the id.
        if args.action != "list":
            launcher.options.check_usable()
        ACTIONS[args.action](launcher, args)
        _store(launcher)
    finally:
        tell(launcher.notices)
    return 0


def _store(launcher: Launcher) -> None:
    if not launcher.data_folder.flush():
        raise BadInput(
            tr("the change was not stored; check the folder"), Origin(launcher.data_folder.folder)
        )


def _warn_of_copies(mod: Mod) -> None:
    for older in mod.shadows:
        warn(mod.hiding(older))


def _list(launcher: Launcher, args: Namespace) -> None:
    entries = list_plugins(launcher)
    for mod in launcher.catalogue.mods.values():
        _warn_of_copies(mod)
    if args.json:
        for entry in entries:
            show_json(entry._asdict())
        return
    headings = (tr("id"), tr("version"), tr("kind"), tr("state"), tr("problem"))
    states = {True: tr("on"), False: tr("off")}
    show_table(
        headings,
        (
            (e.id, e.version, recognised(e.kind), states[e.enabled], e.problem or "")
            for e in entries
        ),
    )


def _switch(launcher: Launcher, args: Namespace) -> None:
    on, names = args.action == "enable", [name for group in args.ids for name in group]
    # A mod that has been deleted can still be switched off.
    gone = [name for name in names if not on and launcher.options.current.switches.get(name)]
    with suggesting_local_mod(
        launcher, names, lambda name: tr("run `nyango mods install {name}` first", name=name)
    ):
        chosen = launcher.catalogue.switches([n for n in names if n not in gone], [], Origin())
    for name in (*chosen, *gone):
        launcher.switch(name, on)
    _store(launcher)
    for name in (*chosen, *gone):
        mod = launcher.catalogue.mods.get(name)
        if not on:
            show(tr("{name} is off.", name=name))
        elif mod and mod.outside_code:
            show(tr("{name} is on. Its code runs with your rights.", name=name))
        else:
            show(tr("{name} is on.", name=name))
    for entry in list_plugins(launcher) if on else ():
        if entry.id in chosen and entry.problem:
            warn(tr("{mod} cannot load yet: {problem}", mod=entry.id, problem=entry.problem))


def _install(launcher: Launcher, args: Namespace) -> None:
    # An update may need a mod that is named after it, so it gets another turn.
    waiting: list[Path] = args.paths
    while waiting:
        refused = {}
        for source in waiting:
            try:
                _install_from(launcher, source)
            except BadUpdate as error:
                refused[source] = str(error)
        if len(refused) == len(waiting):
            raise BadInput("\n".join(refused.values()))
        waiting = list(refused)


def _install_from(launcher: Launcher, source: Path) -> None:
    for mod in launcher.install(source):
        on = launcher.options.current.switches.get(mod.id)
        done = tr(
            "Installed {mod} {version} ({kind} mod).",
            mod=mod.id,
            version=mod.version,
            kind=recognised(mod.kind),
        )
        advice = tr("Switch it on with `nyango mods enable {mod}`.", mod=mod.id)
        show(done if on else f"{done} {advice}")
        if launcher.mods_folder.absolute() not in launcher.catalogue.mods[mod.id].location.parents:
            _warn_of_copies(launcher.catalogue.mods[mod.id])


def _remove(launcher: Launcher, args: Namespace) -> None:
    mods = launcher.catalogue.mods
    if (mod := mods.get(args.id.lower())) is None:
        raise BadInput(unknown("mod", args.id, mods))
    places = installer.remove(mod, launcher.mods_folder)
    launcher.forget(mod.id)
    show(tr("Removed {mod}. Its files are now in {place}", mod=mod.id, place=places[0]))


ACTIONS: dict[str, Any] = {
    "list": _list,
    "enable": _switch,
    "disable": _switch,
    "install": _install,
    "remove": _remove,
}
