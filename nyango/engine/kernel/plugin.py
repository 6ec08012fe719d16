"""What a plugin is: a module's hooks and declarations, under one id."""

from collections.abc import Iterable
from pathlib import Path
from types import ModuleType
from typing import Literal, NamedTuple, Self

import attrs
import pluggy

from nyango.engine.kernel.settings import Change

hookspec = pluggy.HookspecMarker("nyango")
hookimpl = pluggy.HookimplMarker("nyango")

BUILT_IN_PACKAGE = "nyango.plugins"
MOD_PACKAGE = "nyango_mods"
PluginKind = Literal["core", "mechanic", "data", "code"]


@attrs.frozen(eq=False, repr=False)
class Declaration:
    """Something that a plugin adds to the game by naming it at the top level of its module."""

    id: str

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.id!r})"

    def __deepcopy__(self, memo: object) -> Self:
        return self


@attrs.frozen(eq=False, repr=False)
class Control(Declaration):
    """A button. Its id arrives in `Command.pressed`, and players can rebind it.

    `keys` are pyglet's key names and `buttons` its gamepad names. With an `icon` it also gets an
    on-screen button. Its label is the text `control.ID`.
    """

    keys: tuple[str, ...] = ()
    buttons: tuple[str, ...] = ()
    icon: str = ""
    mode: str = ""
    """The id of the one mode that it belongs to; empty for the grid's campaigns."""
    tags: tuple[str, ...] = ()
    """What a bot may know of it. `burst` carries the cat a few cells at speed."""


@attrs.frozen(eq=False, repr=False)
class Table(Declaration):
    """Lets manifests add declarations of the type `row`, each written as `[[table.ID]]`."""

    row: type[Declaration]


class Pack(NamedTuple):
    """A folder of assets, used on the given stages or, with none given, on all."""

    folder: Path
    stages: tuple[int, ...] = ()


@attrs.frozen(eq=False)
class Plugin:
    id: str
    kind: PluginKind
    version: str = ""
    requires: tuple[str, ...] = ()
    hooks: tuple[object, ...] = ()
    """Modules or objects whose attributes are hook specs and hook implementations."""
    declarations: tuple[Declaration, ...] = ()
    settings: tuple[type, ...] = ()
    changes: tuple[Change, ...] = ()
    icon: str = ""
    packs: tuple[Pack, ...] = ()
    source: Path | str = ""
    """A mod's `plugin.py` or, if it has none, its manifest."""
    digest: str = ""
    """A hash of the files that bear on the rules; empty where there are none."""

    @classmethod
    def from_module(cls, module: ModuleType, kind: PluginKind, package: str = "") -> "Plugin":
        """Reads a module's declarations, and its optional `REQUIRES` and `ICON`.

        Settings count as its own if they are defined within `package`, by default the module.
        """
        members = list(vars(module).values())
        return cls(
            id=module.__name__.rpartition(".")[2],
            kind=kind,
            requires=tuple(getattr(module, "REQUIRES", ())),
            hooks=(module,),
            declarations=tuple(dict.fromkeys(_declarations(members))),
            settings=tuple(
                member
                for member in members
                if isinstance(member, type)
                and "__nyango_settings__" in vars(member)
                and f"{member.__module__}.".startswith(f"{package or module.__name__}.")
            ),
            icon=getattr(module, "ICON", ""),
        )


def _declarations(members: Iterable[object]) -> Iterable[Declaration]:
    for member in members:
        if isinstance(member, Declaration):
            yield member
        elif isinstance(member, list | tuple):
            yield from (row for row in member if isinstance(row, Declaration))


def owner_of(defined: object) -> str:
    """The id of the plugin whose code defines this class or function; empty for the engine."""
    return owner_of_module(getattr(defined, "__module__", None) or "")


def owner_of_module(name: str) -> str:
    for package in (BUILT_IN_PACKAGE, MOD_PACKAGE):
        if name.startswith(package + "."):
            return name[len(package) + 1 :].partition(".")[0]
    return ""
