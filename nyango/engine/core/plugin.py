"""What a plugin is: a module's hooks and declarations, under one id."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from types import ModuleType
from typing import Any, Literal, NamedTuple, Self

import attrs
import pluggy

from nyango.engine.core.settings import Change, Value, is_settings_class

hookspec = pluggy.HookspecMarker("nyango")
hookimpl = pluggy.HookimplMarker("nyango")

BUILT_IN_PACKAGE = "nyango.plugins"
MOD_PACKAGE = "nyango_mods"
GAME = "nyango"
"""The id of the plugin that holds the grid's hooks and the main campaign."""
EVERY_MODE = "*"
"""Among a mod's `Influence.targets`, it stands for all play, on the grid or not."""
PluginKind = Literal["core", "mechanic", "data", "code"]

STATE_TYPES: defaultdict[str, list[type]] = defaultdict(list)
"""The `@state` classes of each plugin as it was last imported, and under "" the engine's."""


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
    """A button. Its id arrives in `Command.pressed` and `held`, and players can rebind it.

    `keys` are pyglet's key names and `buttons` its gamepad names. A key such as `Q` is the one in
    that place on a US keyboard. With an `icon` it also gets an on-screen button. Its label is the
    text `control.ID`.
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
    """Lets manifests add declarations of the type `row`, each written as `[[table.ID]]`.

    A recording carries the rows, so changing one in the code leaves earlier runs as they were.
    """

    row: type[Declaration]
    cosmetic: bool = False
    """Its rows change no rule, so recordings leave out those that code declares."""
    check: Callable[[Any, Any], Iterable[tuple[str, str]]] | None = None
    """Is given a manifest's row and the `Rules` so far, and yields each wrong key with a message.

    The mod that has the row then fails to load, with its file and line. See `unknown`.
    """
    texts: tuple[str, ...] = ()
    """With `patrol.charm` here, `mods check` asks each row for the text `patrol.charm.ID`."""
    warn: Callable[[Any, Any], Iterable[tuple[str, str]]] | None = None
    """Is like `check`, but the mod loads, and `mods check` gives the messages as warnings."""


class Pack(NamedTuple):
    """A folder of assets, used on the given stages or, with none given, on all."""

    folder: Path
    stages: tuple[int, ...] = ()


@attrs.frozen
class RuleData:
    """The part of a plugin's rules that is data, as its TOML files and table rows give it."""

    manifest: dict[str, Any] = attrs.Factory(dict)
    campaigns: dict[str, dict[str, Any]] = attrs.Factory(dict)
    rows: dict[str, list[dict[str, Any]]] = attrs.Factory(dict)
    """The rows that its code declares, by table."""


class Influence(NamedTuple):
    """How a mod is tied to the other plugins and to the modes."""

    targets: frozenset[str] = frozenset()
    """The modes and the mods whose play it can change. `GAME` stands for all play on the grid."""
    uses: frozenset[str] = frozenset()
    """The mods that it names, or whose things it names."""
    has_things: bool = False
    """Whether it declares things that a setting or another plugin could put on a board."""


class HookHolder:
    """Hook specs and implementations as attributes, where pluggy looks for them.

    It has no other names, as pluggy is slow to inspect each one.
    """

    def __init__(self, members: Mapping[str, object]) -> None:
        for name, member in members.items():
            if hasattr(member, "nyango_spec") or hasattr(member, "nyango_impl"):
                setattr(self, name, member)

    def __dir__(self) -> list[str]:
        return list(vars(self))


def specs_in(holder: HookHolder) -> dict[str, Any]:
    return {name: each for name, each in vars(holder).items() if hasattr(each, "nyango_spec")}


@attrs.frozen(eq=False)
class Plugin:
    """A mechanic or a mod, as it has been loaded."""

    id: str
    kind: PluginKind
    version: str = ""
    requires: tuple[str, ...] = ()
    hooks: tuple[HookHolder, ...] = ()
    declarations: tuple[Declaration, ...] = ()
    settings: tuple[type, ...] = ()
    changes: tuple[Change, ...] = ()
    icon: str = ""
    packs: tuple[Pack, ...] = ()
    source: Path | str = ""
    """A mod's `plugin.py` or, if it has none, its manifest."""
    digest: str = ""
    """A hash of the files that bear on the rules; empty where there are none."""
    data: RuleData | None = None
    influence: Influence = attrs.Factory(Influence)
    states: Sequence[type] = ()
    renamed: Mapping[str, str] = attrs.Factory(dict)
    """Each id or setting that its migrations name, with its present name. The oldest come first."""
    defaults: Mapping[str, Value] = attrs.Factory(dict)
    """What a recording has in place of the defaults of any plugin's settings."""
    exports: ModuleType | None = None
    """The package that other mods import from."""
    upgrade: Callable[[str, str, dict[str, Any]], tuple[str, dict[str, Any]]] | None = None
    """Migrates states that were stored under an id and a version, and gives their new version."""

    @property
    def is_mod(self) -> bool:
        return self.kind in ("data", "code")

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
            hooks=(HookHolder(vars(module)),),
            declarations=tuple(dict.fromkeys(declarations_among(members))),
            settings=tuple(
                member
                for member in members
                if is_settings_class(member)
                and f"{member.__module__}.".startswith(f"{package or module.__name__}.")
            ),
            icon=getattr(module, "ICON", ""),
            states=STATE_TYPES[owner_of_module(module.__name__)],
        )


def declarations_among(members: Iterable[object]) -> Iterable[Declaration]:
    for member in members:
        if isinstance(member, Declaration):
            yield member
        elif isinstance(member, list | tuple):
            yield from (row for row in member if isinstance(row, Declaration))


def mod_part(plugin_id: str) -> str:
    """Returns the mod that a mechanic such as `MOD.NAME` is part of, or else the id itself."""
    return plugin_id.partition(".")[0]


def owner_of(defined: object) -> str:
    """Returns the id of the plugin that defines a class or function; empty for the engine."""
    return owner_of_module(getattr(defined, "__module__", None) or "")


def owner_of_module(name: str) -> str:
    for package in (BUILT_IN_PACKAGE, MOD_PACKAGE):
        if name.startswith(package + "."):
            return name[len(package) + 1 :].partition(".")[0]
    return ""
