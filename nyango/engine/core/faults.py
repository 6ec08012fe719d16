"""Traces an error to the mod, file and line that caused it."""

import traceback
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from nyango.engine.core.plugin import MOD_PACKAGE, owner_of_module
from nyango.engine.core.settings import is_settings_class
from nyango.engine.files.errors import Origin
from nyango.engine.files.messages import clipped, joined, tr


class Fault(NamedTuple):
    """A mod's failure: which mod, where, and what happened."""

    mod: str
    origin: Origin
    message: str

    def __str__(self) -> str:
        if not self.origin.file:
            return tr("the mod {mod} failed: {message}", mod=repr(self.mod), message=self.message)
        return tr(
            "the mod {mod} failed at {origin}: {message}",
            mod=repr(self.mod),
            origin=self.origin,
            message=self.message,
        )

    @property
    def brief(self) -> str:
        """The place and the message without the folder, short enough for a notice."""
        return joined(": ", [self.origin._replace(file=Path(self.origin.file).name), self.message])


class ModFault(Exception):
    """A mod's fault that the engine raises, as no line of the mod's code is running."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(str(fault))
        self.fault = fault


class Hang(BaseException):
    """Raised inside a mod that has not returned. `except Exception` does not catch it."""


CONTAINED_IN_GENERATOR = (Exception, Hang, SystemExit)
"""What to catch around a `yield`, where closing the generator is no fault."""
CONTAINED = (*CONTAINED_IN_GENERATOR, GeneratorExit)


def mod_of(module_name: object) -> str:
    name = str(module_name)
    return owner_of_module(name) if name.startswith(MOD_PACKAGE + ".") else ""


def describe(error: BaseException) -> str:
    """Returns an error's type and message, even if its `__str__` fails."""
    message = str(traceback.TracebackException(type(error), error, None, compact=True))
    if isinstance(error, AttributeError) and is_settings_class(error.obj):
        message = tr(
            "{error}; read it from world.settings({name})",
            error=message,
            name=getattr(error.obj, "__name__", ""),
        )
    name = type(error).__name__
    return clipped(joined(": ", [name, message]) if message else name, 500)


def blame(error: BaseException, mods: Collection[str] | None = None) -> Fault | None:
    """Returns the innermost line in the traceback that is a mod's, or one of `mods`'."""
    if isinstance(error, ModFault):
        return error.fault
    for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
        mod = mod_of(frame.f_globals.get("__name__"))
        if mod and (mods is None or mod in mods):
            return Fault(mod, Origin(Path(frame.f_code.co_filename), line), describe(error))
    return None


def defined_at(function: object) -> Origin:
    code = getattr(getattr(function, "__wrapped__", function), "__code__", None)
    return Origin(Path(code.co_filename), code.co_firstlineno) if code else Origin()
