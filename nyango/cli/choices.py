"""The options that the commands share, turned into rules, a mode and a seed."""

from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

from nyango.cli.output import warn
from nyango.engine.assets.library import Library
from nyango.engine.assets.text import Translator
from nyango.engine.core.faults import CONTAINED, blame
from nyango.engine.core.mode import DIFFICULTY, Mode, check_difficulty, chosen_difficulty
from nyango.engine.core.plugin import Pack
from nyango.engine.core.random import fresh_seed
from nyango.engine.core.rules import Rules
from nyango.engine.files.errors import BadInput, Origin
from nyango.engine.files.folders import home, shipped
from nyango.engine.files.messages import current_language, tr
from nyango.engine.modding.built_in import DEFAULT_MODE
from nyango.engine.modding.loading.problems import Unplayable
from nyango.engine.replay.session import Session
from nyango.engine.view.drawables import Words
from nyango.launcher.launcher import Launcher, dropout_notices

PLAYERS_COMMANDS = ("play", "edit", "records", "mods")
"""They go by the difficulty that was chosen in the game. Tests and measurements must not."""


def launcher_for(args: Namespace) -> Launcher:
    for folder in args.mods_dir:
        if not folder.exists():
            raise BadInput(tr("does not exist; check the path given to --mods-dir"), Origin(folder))
    return Launcher(home(), args.mods_dir)


@contextmanager
def suggesting_local_mod(
    launcher: Launcher, names: Sequence[str], remedy: Callable[[str], str]
) -> Iterator[None]:
    """Explains an unknown name that is a mod's folder: it is no id, or is not searched."""
    try:
        yield
    except BadInput:
        mods = launcher.catalogue.mods
        found = {mod.location for mod in mods.values()}
        for mod in mods.values():
            if (folder := mod.location.name) in names and folder not in mods:
                message = tr(
                    "{name} is the name of a mod's folder or zip; write its id, {id}",
                    name=repr(folder),
                    id=repr(mod.id),
                )
                raise BadInput(message) from None
        for name in (file.parent.name for file in Path().glob("*/mod.toml")):
            if name in names and name not in mods and Path(name).absolute() not in found:
                message = tr(
                    "the game does not look in the folder {name}; {remedy}",
                    name=name,
                    remedy=remedy(name),
                )
                raise BadInput(message) from None
        raise


def _warn_of_hidden(launcher: Launcher, folders: Sequence[Path]) -> None:
    """Warns where a mod in a folder that the user named is hidden by another copy."""

    def is_named(place: Path) -> bool:
        return any(place.is_relative_to(folder.absolute()) for folder in folders)

    for mod in launcher.catalogue.mods.values() if folders else ():
        for hidden in mod.shadows:
            if is_named(hidden.location) and (hidden.problem or hidden.version != mod.version):
                warn(mod.hiding(hidden))


def difficulty_setting(name: str | None) -> list[str]:
    """Returns the `--set` that a `--difficulty` stands for."""
    return [] if name is None else [f"{DIFFICULTY}={name}"]


def tell(notices: Iterable[Words]) -> None:
    say = Library([Pack(shipped("assets"))]).translator(current_language())
    for notice in notices:
        warn(say(notice))


class Choices:
    """One command's launcher, rules, mode, seed and language."""

    def __init__(self, args: Namespace) -> None:
        self.args = args
        self.launcher = launcher = launcher_for(args)
        with suggesting_local_mod(
            launcher,
            [*args.enable, args.theme],
            lambda name: tr("add --mods-dir {name}", name=name),
        ):
            assignments = [*args.set, *difficulty_setting(args.difficulty)]
            launcher.choose(args.enable, args.disable, assignments, args.theme)
        if args.command not in PLAYERS_COMMANDS:
            options = launcher.options
            options.current = options.current.changed({"settings": {DIFFICULTY: None}})
        _warn_of_hidden(launcher, args.mods_dir)
        self.language: str = args.lang or current_language()
        self.mode_id: str = args.mode or DEFAULT_MODE
        self.seed: int = fresh_seed() if args.seed is None else args.seed
        if args.code:
            try:
                share, switches = launcher.take_code(args.code)
            except Unplayable as error:
                raise BadInput(self.say(error.reason)) from None
            launcher.share, launcher.named = share, switches | launcher.named
            self.mode_id = args.mode or share.mode or DEFAULT_MODE
            self.seed = share.seed if args.seed is None else args.seed
        if args.mode:
            launcher.borrow_for(args.mode.strip().lower())

    @cached_property
    def rules(self) -> Rules:
        rules = self.launcher.rules()
        # A remembered one may be gone with its mod, and the usual one then stands in.
        if any(DIFFICULTY in each.lower() for each in self.launcher.assignments):
            check_difficulty(rules, Origin("--difficulty"))
        return rules

    @cached_property
    def say(self) -> Translator:
        return Library([Pack(shipped("assets"))]).translator(self.language)

    @cached_property
    def mode(self) -> Mode:
        rules = self.rules  # Outside the try, as their errors are not about --mode.
        try:
            return rules.find(Mode, self.mode_id)
        except BadInput as error:
            message = str(error)
            if self.mode_id in self.launcher.catalogue.mods:
                message = tr(
                    "{problem}. A mod's mode needs its mod on: --enable {mod}",
                    problem=message,
                    mod=self.mode_id,
                )
            raise BadInput(message, Origin("--mode")) from None

    def session(self, stage: int, seed: int | None = None) -> Session:
        last = self.mode.length(self.rules)
        if last is not None and stage > last:
            raise BadInput(
                tr("give a stage from 1 to {last}, not {stage}", last=last, stage=stage),
                Origin("--stage"),
            )
        return Session.start(self.rules, self.mode, self.seed if seed is None else seed, stage)

    def tell(self, *more: Words) -> None:
        """Prints the pending notices, and then `more`."""
        notices = self.launcher.notices
        while notices:
            warn(self.say(notices.popleft()))
        for notice in more:
            warn(self.say(notice))

    def announce(self) -> None:
        """Prints the plugins that lack a requirement, and the mode's warnings."""
        self.tell(*dropout_notices(self.rules), *self.warnings())
        self.warn_of_lacking_difficulty()

    def warn_of_lacking_difficulty(self) -> None:
        if (chosen := chosen_difficulty(self.rules)) != self.mode.difficulty(self.rules):
            warn(
                tr(
                    "{mode} has no difficulty {name}, so it is played as usual",
                    mode=self.mode.id,
                    name=repr(chosen),
                )
            )

    def warnings(self) -> Sequence[Words]:
        try:
            return self.mode.warnings(self.rules)
        except CONTAINED as error:
            # A mere warning is no reason to stop; play deals with the mod when it fails there.
            if not (fault := blame(error)):
                raise
            warn(fault)
            return ()
