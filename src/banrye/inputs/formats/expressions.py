"""Bounds and rules as expressions. They are read against a short list of nodes, and never run."""

from __future__ import annotations

import ast
import operator
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from banrye.base.text import Text, printable
from banrye.inputs.formats.tokens import NotationError

Scope = Mapping[str, Any]
Compute = Callable[[Scope], Any]

_MOST_BITS = 512
_MOST_LOOPS = 2

_NOT_ALLOWED = Text("식에 '{what}' 부분은 쓸 수 없습니다.", "an expression cannot hold '{what}'.")
_UNREADABLE = Text("'{what}' 식을 읽을 수 없습니다.", "cannot read the expression '{what}'.")
_FAILED = Text("'{what}' 식을 계산할 수 없습니다({why}).", "cannot work out '{what}' ({why}).")


class Expression:
    """`text` is for a reader, `needs` are the names in it, and `line` is where it is written."""

    def __init__(self, python: str, text: str, line: str) -> None:
        self.text, self.line = text, line
        try:
            self.tree = ast.parse(python, mode="eval").body
            self._compute = _compiled(self.tree, line)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            if isinstance(error, NotationError):
                raise
            raise NotationError(line, _UNREADABLE.fill(what=printable(text, 60))) from None
        self.needs = frozenset(_free_names(self.tree))
        self.name = self.tree.id if isinstance(self.tree, ast.Name) else None

    def __call__(self, scope: Scope) -> Any:
        """Raises IndexError or ZeroDivisionError where these values have no result."""
        try:
            return self._compute(scope)
        except (TypeError, ValueError, OverflowError, KeyError) as error:
            what, why = printable(self.text, 60), printable(str(error), 80)
            raise NotationError(self.line, _FAILED.fill(what=what, why=why)) from None


def constant(number: int) -> Expression:
    return Expression(str(number), f"{number:,}", "")


def _arithmetic(operation: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    """On numbers alone: "a" * 10^9 would fill the memory."""

    def on_numbers(left: Any, right: Any) -> Any:
        if not (isinstance(left, int | float) and isinstance(right, int | float)):
            raise TypeError("not a number")
        return operation(left, right)

    return on_numbers


def _divided(left: Any, right: Any) -> Any:
    return left // right if isinstance(left + right, int) else left / right


def _power(base: Any, exponent: Any) -> Any:
    if not 0 <= exponent * int(base).bit_length() <= _MOST_BITS or exponent != int(exponent):
        raise OverflowError("too large a power")
    return base**exponent


def count(held: Any, wanted: object) -> int:
    """Through every level of a grid."""
    if len(held) and isinstance(held[0], str | bytes | list) and type(held) is not str:
        return sum(each == wanted or count(each, wanted) for each in held)
    return sum(each == wanted for each in held)


def _total(values: Any) -> Any:
    return sum(_total(each) if isinstance(each, list | tuple) else each for each in values)


_BINARY: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: _divided,
    ast.Mod: operator.mod,
    ast.Pow: _power,
}
_COMPARISONS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda item, held: item in held,
    ast.NotIn: lambda item, held: item not in held,
}
_UNARY: dict[type, Callable[[Any], Any]] = {ast.USub: operator.neg, ast.Not: operator.not_}
_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "abs": abs,
    "all": all,
    "any": any,
    "len": len,
    "max": max,
    "min": min,
    "count": count,
    "sum": _total,
}


def _compiled(node: ast.expr, line: str, loops: int = 0) -> Compute:
    def part(child: ast.expr) -> Compute:
        return _compiled(child, line, loops)

    match node:
        case ast.Constant(value=int() | float() | str() as value):
            return lambda scope: value
        case ast.Name(id=name):
            return operator.itemgetter(name)
        case ast.BinOp() if type(node.op) in _BINARY:
            binary = _arithmetic(_BINARY[type(node.op)])
            left, right = part(node.left), part(node.right)
            return lambda scope: binary(left(scope), right(scope))
        case ast.UnaryOp() if type(node.op) in _UNARY:
            unary, operand = _UNARY[type(node.op)], part(node.operand)
            return lambda scope: unary(operand(scope))
        case ast.BoolOp():
            joined, clauses = (
                all if isinstance(node.op, ast.And) else any,
                [*map(part, node.values)],
            )
            return lambda scope: joined(clause(scope) for clause in clauses)
        case ast.Compare() if all(type(each) in _COMPARISONS for each in node.ops):
            terms = [*map(part, [node.left, *node.comparators])]
            tests = [_COMPARISONS[type(each)] for each in node.ops]
            links = list(zip(tests, terms, terms[1:], strict=False))
            return lambda scope: all(holds(a(scope), b(scope)) for holds, a, b in links)
        case ast.Subscript():
            held, index = part(node.value), part(node.slice)
            return lambda scope: held(scope)[index(scope)]
        case ast.Call(func=ast.Name(id=name), keywords=[]) if name in _FUNCTIONS:
            function, arguments = _FUNCTIONS[name], [*map(part, node.args)]
            return lambda scope: function(*(argument(scope) for argument in arguments))
        case ast.GeneratorExp(generators=[ast.comprehension(ifs=[]) as loop]) if (
            loops < _MOST_LOOPS
        ):
            targets = loop.target.elts if isinstance(loop.target, ast.Tuple) else [loop.target]
            names = [each.id for each in targets if isinstance(each, ast.Name)]
            if len(names) == len(targets):
                return _loop(names, part(loop.iter), _compiled(node.elt, line, loops + 1))
    raise NotationError(line, _NOT_ALLOWED.fill(what=printable(ast.unparse(node), 40)))


def _loop(names: list[str], items: Compute, body: Compute) -> Compute:
    def each(scope: Scope) -> list[Any]:
        inner, results = dict(scope), []
        for item in items(scope):
            inner.update(zip(names, item if len(names) > 1 else [item], strict=True))
            results.append(body(inner))
        return results

    return each


def _free_names(node: ast.AST) -> Iterator[str]:
    if isinstance(node, ast.Name):
        yield node.id
    elif isinstance(node, ast.GeneratorExp):
        (loop,) = node.generators
        yield from set(_free_names(node.elt)) - set(_free_names(loop.target))
        yield from _free_names(loop.iter)
    else:
        for child in node.args if isinstance(node, ast.Call) else ast.iter_child_nodes(node):
            yield from _free_names(child)
