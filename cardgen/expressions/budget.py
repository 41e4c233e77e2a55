"""Bounds the time and memory of one evaluation, by charging for each value that it makes."""

from __future__ import annotations

import operator
import threading
from collections.abc import Callable, ItemsView, Iterable, Iterator, KeysView, ValuesView
from functools import wraps
from itertools import islice
from typing import Any, TypeVar

from jinja2 import Undefined, nodes
from jinja2.visitor import NodeTransformer

from cardgen.diagnostics.errors import Fault
from cardgen.model.game import Deck
from cardgen.system import limits
from cardgen.system.work import allow, are_numbers, charge, weight

T = TypeVar("T")

_LARGEST_NUMBER = 10**30
_LOOP_TURN = 10  # the least that one turn of a loop costs
_WORK = limits.STEPS_IN_AN_EXPRESSION
_CALL = 4  # what calling a filter or a test costs
_LETTERS_A_STEP = 16  # text is quick to read
_OPERATORS = {"*": operator.mul, "**": operator.pow, "%": operator.mod, "+": operator.add}


class _Meter(threading.local):
    left = _WORK


_meter = _Meter()


def renew(evaluations: int = 1) -> None:
    _meter.left = _WORK * evaluations


def is_spent() -> bool:
    return _meter.left < 0


def spend(amount: int) -> None:
    _meter.left -= amount
    if _meter.left < 0:
        raise limits.exceeded("steps in one expression", _WORK)
    charge(amount)


def spend_on(value: T) -> T:
    spend(1 + weight(value))
    return value


def _read(value: T) -> T:
    """Charges for going through a value, at every depth: comparing or sorting it may."""
    if isinstance(value, str):
        if len(value) > _LETTERS_A_STEP:
            spend(len(value) // _LETTERS_A_STEP)
    elif isinstance(value, range | Deck):
        spend(len(value))
    elif isinstance(value, list | tuple | dict):
        spend(len(value))
        items = value.values() if isinstance(value, dict) else value
        for item in () if are_numbers(items) else items:
            _read(item)
    return value


def _searched(value: T) -> T:
    return value if isinstance(value, dict) else _read(value)


def metered(function: Callable[..., T]) -> Callable[..., T]:
    """A filter or test that pays for its arguments, also when `map` or `select` calls it."""

    @wraps(function)
    def paying(*arguments: Any, **named: Any) -> T:
        spend(_CALL)
        for argument in (*arguments, *named.values()):
            _read(argument)
        return function(*arguments, **named)

    return paying


def operate(symbol: str, left: Any, right: Any) -> Any:
    numbers = isinstance(left, int | float) and isinstance(right, int | float)
    if symbol == "%" and isinstance(left, str):
        raise Fault("bad-expression", "% needs numbers", 'to format one, write "%02d" | format(n)')
    if symbol == "*" and not numbers:
        times, repeated = (left, right) if isinstance(left, int) else (right, left)
        allow(weight(repeated) * times if isinstance(times, int) else 0)
    if symbol == "**" and numbers and abs(right) > 100:
        raise limits.exceeded("for an exponent", 100)
    result = _OPERATORS[symbol](left, right)
    if numbers and abs(result) > _LARGEST_NUMBER:
        raise limits.exceeded("digits in a number", 30)
    return result if numbers else spend_on(result)


def _made(value: Any) -> Any:
    if isinstance(value, Iterator | ItemsView | KeysView | ValuesView):
        value = list(islice(value, limits.EXPRESSION_RESULT + 1))
    return value if isinstance(value, Undefined) else spend_on(value)


def _looped(items: Iterable[Any], size: int) -> list[Any]:
    """`size` is that of the loop's body, in nodes."""
    turns = list(islice(items, limits.LOOP_ITEMS + 1))
    if len(turns) > limits.LOOP_ITEMS:
        raise limits.exceeded("turns of a loop", limits.LOOP_ITEMS)
    spend(max(_LOOP_TURN, size) * len(turns))
    return turns


# Their names cannot be written in an expression.
GUARDS: dict[str, Callable[..., Any]] = {
    "<made>": _made,
    "<looped>": _looped,
    "<read>": _read,
    "<searched>": _searched,
}
_MAKERS = (nodes.List, nodes.Tuple, nodes.Dict, nodes.Concat, nodes.Filter, nodes.Call)


class Metering(NodeTransformer):
    """Rewrites a template so that its loops and the values that it makes pass the guards."""

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        node = super().generic_visit(node)
        if isinstance(node, nodes.For):
            size = sum(1 for _ in node.find_all(nodes.Node))
            node.iter = _through("<looped>", node.iter, nodes.Const(size))
        elif isinstance(node, nodes.Operand):
            if not isinstance(node.expr, nodes.Const):
                guard = "<searched>" if node.op.endswith("in") else "<read>"
                node.expr = _through(guard, node.expr)
        elif isinstance(node, nodes.Concat):
            node.nodes = [_through("<read>", part) for part in node.nodes]
        is_slice = isinstance(node, nodes.Getitem) and isinstance(node.arg, nodes.Slice)
        if is_slice or (isinstance(node, _MAKERS) and getattr(node, "ctx", "load") == "load"):
            return _through("<made>", node)
        return node


def _through(guard: str, node: nodes.Node, *arguments: nodes.Node) -> nodes.Filter:
    return nodes.Filter(node, guard, list(arguments), [], None, None, lineno=node.lineno)
