"""Turns parsed data into attrs models, strictly.

The default cattrs converter ignores a misspelt key, reads 2.9 as 2 and "false" as true.
"""

import math
import typing
from collections.abc import Iterator
from functools import cache, partial
from itertools import islice
from typing import Any, TypeVar

import attrs
import cattrs
from cattrs.errors import AttributeValidationNote, IterableValidationNote

from nyango.engine.code_cache import code_cache
from nyango.engine.files.errors import MOST_PROBLEMS, unknown
from nyango.engine.files.messages import joined, recognised, tr

T = TypeVar("T")
Path = tuple[str | int, ...]
TYPE_NAMES: dict[object, str] = {
    int: tr("a whole number"),
    float: tr("a number"),
    bool: tr("true or false"),
    str: tr('text in "quotes"'),
    list: tr("a list in [brackets]"),
    tuple: tr("a list in [brackets]"),
    dict: tr("a table"),
}


class StructureError(Exception):
    """Data does not fit its model. `found` holds each place and what is wrong there."""

    def __init__(self, found: list[tuple[Path, str]]) -> None:
        super().__init__(joined("; ", (message for _, message in found[:3])))
        self.found = found


def fits(value: object, kind: type) -> bool:
    """Returns whether `value` is of this scalar type. A whole number passes for a float."""
    if kind is float and type(value) is int:
        return abs(value) < 1 << 63
    return type(value) is kind and (not isinstance(value, float) or math.isfinite(value))


def at_least_one(_: object, field: Any, value: Any) -> None:
    """A validator for a number, or for a tuple of them."""
    if min(value if isinstance(value, tuple) else (value,)) < 1:
        raise ValueError(tr("needs a {name} of at least 1", name=field.name))


def structure(data: object, model: type[T]) -> T:
    try:
        return _converter(model).structure(data, model)
    except (cattrs.BaseValidationError, ValueError, TypeError, KeyError) as error:
        raise StructureError(list(islice(_explain(error, ()), MOST_PROBLEMS))) from None


def unstructure(value: object) -> Any:
    return _converter(type(value)).unstructure(value)


def _refuse(value: object, kind: object) -> typing.NoReturn:
    raise ValueError(
        tr("must be {kind}, not {value}", kind=TYPE_NAMES[kind], value=repr(value)[:60])
    )


def _scalar(value: Any, kind: type) -> Any:
    """Checks a scalar's type. Subclasses, such as enums, check their own values."""
    return kind(value) if kind not in TYPE_NAMES or fits(value, kind) else _refuse(value, kind)


def _literal(value: Any, kind: Any) -> Any:
    choices = typing.get_args(kind)
    if value not in choices:
        raise ValueError(
            tr("has an {unknown}", unknown=unknown("value", str(value), map(str, choices)))
        )
    return value


def _shape(kind: Any) -> type | None:
    origin = typing.get_origin(kind)
    if origin in (list, tuple, dict):
        return typing.cast(type, origin)
    return dict if isinstance(kind, type) and attrs.has(kind) else None


def _fixed_tuple(converter: cattrs.Converter, values: Any, kind: Any) -> tuple[Any, ...]:
    """Reads a tuple of a set length, for which cattrs has no public factory."""
    kinds, parts, errors = typing.get_args(kind), [], list[Exception]()
    for index, (value, part) in enumerate(zip(values, kinds, strict=False)):
        try:
            parts.append(converter.structure(value, part))
        except Exception as error:
            error.add_note(IterableValidationNote("", index, part))
            errors.append(error)
    if len(values) != len(kinds):
        problem = tr("must have {count} values, not {found}", count=len(kinds), found=len(values))
        errors.append(ValueError(problem))
    if errors:
        raise cattrs.IterableValidationError("", errors, kind)
    return tuple(parts)


def _converter(model: type) -> cattrs.Converter:
    """Returns the converter for a model. Ours is kept apart, as it is slow to fill again."""
    is_ours = getattr(model, "__module__", "").startswith("nyango.")
    return _our_converter() if is_ours else _mods_converter()


def _new_converter() -> cattrs.Converter:
    converter = cattrs.Converter(forbid_extra_keys=True)
    for kind in (int, float, bool, str):
        converter.register_structure_hook(kind, _scalar)
    converter.register_structure_hook_func(
        lambda kind: getattr(kind, "__origin__", None) is typing.Literal, _literal
    )

    def checking_shape(kind: Any) -> Any:
        # cattrs would read a string as a list of letters, and a list as a table.
        shape = _shape(kind)
        accepted = dict if shape is dict else (list, tuple)
        # A reader is slow to make, and a file leaves most of its model's keys out.
        reader = cache(lambda: _reader_for(kind, converter))
        return lambda value, _: (
            reader()(value, kind) if isinstance(value, accepted) else _refuse(value, shape)
        )

    converter.register_structure_hook_factory(lambda kind: _shape(kind) is not None, checking_shape)
    return converter


_our_converter, _mods_converter = cache(_new_converter), code_cache(_new_converter)


def _reader_for(kind: Any, converter: cattrs.Converter) -> Any:
    origin = typing.get_origin(kind)
    if origin is None:
        return cattrs.gen.make_dict_structure_fn(kind, converter)
    if origin is dict:
        return cattrs.cols.mapping_structure_factory(kind, converter)
    if origin is list:
        return cattrs.cols.list_structure_factory(kind, converter)
    if ... in typing.get_args(kind):
        return cattrs.cols.homogenous_tuple_structure_factory(kind, converter)
    return partial(_fixed_tuple, converter)


def _explain(error: BaseException, path: Path) -> Iterator[tuple[Path, str]]:
    name = next((repr(key) for key in reversed(path) if isinstance(key, str)), "")
    if isinstance(error, cattrs.BaseValidationError):
        for inner in error.exceptions:
            step: Path = ()
            for note in getattr(inner, "__notes__", ()):
                if isinstance(note, AttributeValidationNote):
                    step = (note.name,)
                elif isinstance(note, IterableValidationNote):
                    step = (note.index,)
            yield from _explain(inner, path + step)
    elif isinstance(error, cattrs.ForbiddenExtraKeysError):
        for key in sorted(error.extra_fields):
            yield (*path, key), unknown("key", key, attrs.fields_dict(error.cl))
    elif isinstance(error, KeyError):
        yield path[:-1], _about(name, tr("is missing; add it"))
    else:
        # The message of one of attrs' validators names its field already.
        is_named = name and str(error).startswith(f"{name} must be ")
        yield path, _about("" if is_named else name, recognised(error))


def _about(key: str, problem: str) -> str:
    return tr("{key} {problem}", key=key, problem=problem) if key else problem
