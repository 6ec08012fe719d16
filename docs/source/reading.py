"""Reads definitions from their source, where fields have docstrings and types are as written."""

import ast
import inspect
import sys
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

Definition = ast.ClassDef | ast.FunctionDef


class Member(NamedTuple):
    name: str
    shape: str
    """What follows its name: `: int` or `(cell: Cell) -> bool`."""
    about: str


def about(defined: Any) -> str:
    """Its own docstring, on one line."""
    return _one_line(ast.get_docstring(_definition(defined)))


def signature(function: Any, bound: bool = False) -> str:
    node = _definition(function)
    assert isinstance(node, ast.FunctionDef)
    return _signature(node, bound)


def members(cls: type) -> Iterator[Member]:
    """The public ones that the class itself defines, in the order of the source."""
    body = _definition(cls).body
    made = [node for node in body if getattr(node, "name", "") == "__init__"]
    body = [*(line for node in made for line in getattr(node, "body", ())), *body]
    for node, following in zip(body, [*body[1:], None], strict=True):
        if (member := _member(cls, node, following)) and not member.name.startswith("_"):
            yield member


def field_docs(cls: type) -> dict[str, str]:
    """Inherited fields' too."""
    ours = (base for base in reversed(cls.__mro__) if base.__module__.startswith("nyango"))
    return {member.name: member.about for base in ours for member in members(base)}


def _member(cls: type, node: ast.stmt, following: ast.stmt | None) -> Member | None:
    match following:
        case ast.Expr(ast.Constant(str(text))):
            doc = _one_line(text)
        case _:
            doc = ""
    match node:
        case ast.AnnAssign(ast.Name(name) | ast.Attribute(_, name), annotation):
            return Member(name, f": {_type(annotation)}", doc)
        case ast.Assign([ast.Attribute(_, name)]):
            return Member(name, "", doc)
        case ast.FunctionDef(name, decorator_list=decorators, returns=returns):
            is_property = any(ast.unparse(each).endswith("property") for each in decorators)
            shape = f": {_type(returns)}" if is_property else _signature(node, bound=True)
            return Member(name, shape, _one_line(ast.get_docstring(node)))
        case ast.Assign([ast.Name(name)]) if inspect.isfunction(verb := getattr(cls, name, None)):
            return Member(name, signature(verb, bound=True), about(verb))
    return None


def _signature(node: ast.FunctionDef, bound: bool) -> str:
    def spelt(argument: ast.arg, default: ast.expr | None = None) -> str:
        ending = f" = {_type(default, unquote=False)}" if default else ""
        return f"{argument.arg}: {_type(argument.annotation)}{ending}"

    given = node.args
    defaults = [*[None] * (len(given.args) - len(given.defaults)), *given.defaults]
    parts = [spelt(*pair) for pair in zip(given.args, defaults, strict=True)][bound:]
    if given.vararg or given.kwonlyargs:
        parts.append(f"*{given.vararg.arg if given.vararg else ''}")
    parts += [spelt(*pair) for pair in zip(given.kwonlyargs, given.kw_defaults, strict=True)]
    if given.kwarg:
        parts.append(f"**{given.kwarg.arg}")
    return f"({', '.join(parts)}) -> {_type(node.returns)}".removesuffix(" -> None")


def _type(node: ast.expr | None, unquote: bool = True) -> str:
    text = ast.unparse(node) if node else "Any"
    return text.replace("'", "" if unquote and "Literal" not in text else '"')


def _one_line(text: str | None) -> str:
    return " ".join((text or "").split())


def _definition(defined: Any) -> Definition:
    return _definitions(defined.__module__)[defined.__name__]


@cache
def _definitions(module: str) -> dict[str, Definition]:
    body = ast.parse(inspect.getsource(sys.modules[module])).body
    return {node.name: node for node in body if isinstance(node, Definition)}
