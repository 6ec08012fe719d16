"""Typed settings, and the changes that stages, mods and players make to them."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal, NamedTuple, TypeVar, dataclass_transform

import attrs

from nyango.engine.files.errors import BadInput, Origin, unknown
from nyango.engine.files.messages import tr
from nyango.engine.files.structure import TYPE_NAMES, fits

T = TypeVar("T")
Value = bool | int | float | str
Operation = Literal["set", "add", "multiply"]
_TYPES = {kind.__name__: kind for kind in (bool, int, float, str)}
_SWITCH_WORDS = {"true": True, "on": True, "yes": True, "false": False, "off": False, "no": False}


def setting(
    default: T,
    about: str,
    *,
    least: float = 0,
    most: float = 3_600_000,
    choices: tuple[str, ...] = (),
    before: T | None = None,
) -> T:
    """Declares one field of a `@settings` class. Numbers stay from `least` to `most`.

    Runs that were recorded before the setting existed get the value `before`, or else the default.
    """
    metadata = {"about": about, "least": least, "most": most, "choices": choices, "before": before}
    return attrs.field(default=default, metadata=metadata)


@dataclass_transform(frozen_default=True)
def settings(cls: type[T]) -> type[T]:
    """Marks a plugin's settings. Users name each field as `PLUGIN.FIELD`."""
    cls = attrs.frozen(cls, slots=False, eq=False, repr=False)
    cls.__nyango_settings__ = ""  # type: ignore[attr-defined]
    return cls


def is_settings_class(value: object) -> bool:
    return isinstance(value, type) and "__nyango_settings__" in vars(value)


def as_typed(value: object) -> str:
    """Returns a setting's value as it is typed on a command line."""
    return str(value).lower() if isinstance(value, bool) else str(value)


class Change(NamedTuple):
    """One edit to one setting, on the given stages or, with none given, on all."""

    key: str
    """Such as `cat.speed`."""
    value: Value
    operation: Operation = "set"
    stages: tuple[int, ...] = ()
    origin: Origin = Origin()
    by: str = ""


class Setting(NamedTuple):
    """One setting's type, default and range."""

    key: str
    owner: str
    holder: type
    kind: type
    default: Value
    about: str = ""
    least: float = 0
    most: float = 3_600_000
    choices: tuple[str, ...] = ()
    before: Value | None = None

    @property
    def numeric(self) -> bool:
        return self.kind in (int, float)

    @property
    def allowed(self) -> str:
        if self.choices:
            return tr("one of {choices}", choices=", ".join(self.choices))
        if not self.numeric:
            return str(TYPE_NAMES[self.kind])
        return tr(
            "{kind} from {least} to {most}",
            kind=TYPE_NAMES[self.kind],
            least=f"{self.least:.10g}",
            most=f"{self.most:.10g}",
        )

    def accepts(self, value: Any) -> bool:
        if not fits(value, self.kind):
            return False
        if self.numeric:
            return bool(self.least <= value <= self.most)
        return not self.choices or value in self.choices

    def refusal(self, value: object) -> str:
        given = repr(value)[:60]
        return tr(
            "{key} must be {allowed}, not {value}", key=self.key, allowed=self.allowed, value=given
        )

    def parse(self, text: str) -> Value:
        """Reads a value as it is typed on a command line. What does not parse stays text."""
        text = text.strip()
        if self.kind is bool:
            return _SWITCH_WORDS.get(text.lower(), text)
        try:
            return self.kind(text)  # type: ignore[no-any-return]
        except ValueError:
            return text

    def after(self, value: Any, change: Change) -> Value:
        """Returns `value` with `change` applied. Sums and products are clamped, as mods stack."""
        if change.operation == "set":
            return self.kind(change.value)  # type: ignore[no-any-return]
        is_sum = change.operation == "add"
        return self.nearest(value + change.value if is_sum else value * change.value)

    def nearest(self, number: float) -> float:
        """Returns the allowed value that is nearest to a number."""
        number = min(max(number, self.least), self.most)
        return int((number + 0.5) // 1) if self.kind is int else float(number)


class Schema(dict[str, Setting]):
    """Every known setting, by key."""

    def __init__(self) -> None:
        self._moved: dict[str, Value] = {}

    def move_default(self, key: str, value: Value) -> None:
        self[key] = self[key]._replace(default=value)
        self._moved[key] = value

    def add(self, plugin_id: str, holder: type) -> None:
        for field in attrs.fields(holder):
            # A kind that a data mod defines has its settings under its own id.
            key = f"{vars(holder)['__nyango_settings__'] or plugin_id}.{field.name}"
            kind = _TYPES.get(getattr(field.type, "__name__", str(field.type)))
            if kind is None or not fits(field.default, kind):
                example = f'{field.name}: int = setting(3, "What it does.")'
                raise BadInput(
                    tr(
                        "{key} needs a type (int, float, bool or str) and such a default, as in "
                        "`{example}`",
                        key=key,
                        example=example,
                    )
                )
            # A plain default, with no `setting(...)`, may be of any size.
            limits = field.metadata or {"least": -(10**9), "most": 10**9}
            found = self[key] = Setting(key, plugin_id, holder, kind, kind(field.default), **limits)
            for value in (found.default, found.before):
                if value is not None and not found.accepts(value):
                    raise BadInput(found.refusal(value))

    def find(self, key: str, origin: Origin) -> Setting:
        if found := self.get(key) or self.get(key.strip().lower()):
            return found
        plugin = key.lower().partition(".")[0] + "."
        siblings = [other for other in self if other.startswith(plugin)]
        raise BadInput(unknown("setting", key, siblings or self), origin)

    def checked(self, change: Change) -> Change:
        """Returns the change with its key normalised, or raises BadInput if it is invalid."""
        found = self.find(change.key, change.origin)
        if change.operation == "set":
            if not found.accepts(change.value):
                raise BadInput(found.refusal(change.value), change.origin)
        elif not (found.numeric and fits(change.value, float)):
            message = tr(
                "cannot {operation} {key}: it and the amount must be numbers",
                operation=change.operation,
                key=found.key,
            )
            raise BadInput(message, change.origin)
        return change._replace(key=found.key)

    def parse(self, assignment: str, origin: Origin) -> Change:
        """Reads `ID.KEY=VALUE`."""
        key, equals, text = assignment.partition("=")
        if not equals:
            raise BadInput(
                tr(
                    "write {assignment} as ID.KEY=VALUE, such as cat.lives=5",
                    assignment=repr(assignment),
                ),
                origin,
            )
        return self.checked(Change(key, self.find(key, origin).parse(text), origin=origin))

    def resolve(self, changes: Iterable[Change]) -> "Values":
        return Values(self, self._moved).after(changes)


class Values(dict[type, Any]):
    """The settings in force: `values[Settings]` is an instance of that class."""

    def __init__(self, schema: Schema, changed: Mapping[str, Value]) -> None:
        self._schema = schema
        self._changed = changed

    def value(self, key: str) -> Value:
        """Returns one setting by its key, such as `cat.speed`."""
        found = self._schema.find(key, Origin())
        return self._changed.get(found.key, found.default)

    def after(self, changes: Iterable[Change]) -> "Values":
        """Returns the values that these changes lead to."""
        values = dict(self._changed)
        for change in changes:
            # A stage's row may name a mechanic whose file has been deleted.
            if found := self._schema.get(change.key):
                values[found.key] = found.after(values.get(found.key, found.default), change)
        return Values(self._schema, values)

    def __missing__(self, holder: type) -> Any:
        self[holder] = instance = holder(
            **{
                key.rpartition(".")[2]: value
                for key, value in self._changed.items()
                if self._schema[key].holder is holder
            }
        )
        return instance

    def __deepcopy__(self, memo: object) -> "Values":
        return self
