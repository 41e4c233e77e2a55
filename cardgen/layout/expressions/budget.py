"""Bounds the time and memory of one evaluation, by charging for each value that it makes."""

from __future__ import annotations

import operator
import threading
from collections.abc import Callable, ItemsView, Iterable, Iterator, KeysView, ValuesView
from itertools import islice
from typing import Any, TypeVar

from jinja2 import Undefined, nodes
from jinja2.visitor import NodeTransformer

from cardgen.model import limits
from cardgen.model.diagnostic import Fault

T = TypeVar("T")

_LARGEST_NUMBER = 10**30
_LOOP_TURN = 10  # what one turn of a loop costs, in characters
_WORK = 20 * limits.EXPRESSION_RESULT
_OPERATORS = {"*": operator.mul, "**": operator.pow, "%": operator.mod, "+": operator.add}


class _Meter(threading.local):
    left = _WORK


_meter = _Meter()


def renew(evaluations: int = 1) -> None:
    _meter.left = _WORK * evaluations


def spend(amount: int) -> None:
    _meter.left -= amount
    if _meter.left < 0:
        raise limits.exceeded("steps in one expression", _WORK)


def allow(size: float) -> None:
    """Refuses a result of this many characters or items, before it is made."""
    if size > limits.EXPRESSION_RESULT:
        raise limits.exceeded("characters or items in a result", limits.EXPRESSION_RESULT)


def weight(value: Any) -> int:
    """Characters and items, at every depth."""
    total, pending = 0, [value]
    while pending:
        item = pending.pop()
        if isinstance(item, str | range):
            total += len(item)
        elif isinstance(item, list | tuple | dict):
            total += len(item)
            pending += item.items() if isinstance(item, dict) else item
        allow(total)
    return total


def spend_on(value: T) -> T:
    spend(1 + weight(value))
    return value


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


def _looped(items: Iterable[Any]) -> list[Any]:
    turns = list(islice(items, limits.LOOP_ITEMS + 1))
    if len(turns) > limits.LOOP_ITEMS:
        raise limits.exceeded("turns of a loop", limits.LOOP_ITEMS)
    spend(_LOOP_TURN * len(turns))
    return turns


# Their names cannot be written in an expression.
GUARDS: dict[str, Callable[..., Any]] = {"<made>": _made, "<looped>": _looped}
_MAKERS = (nodes.List, nodes.Tuple, nodes.Dict, nodes.Concat, nodes.Filter, nodes.Call)


class Metering(NodeTransformer):
    """Rewrites a template so that its loops and the values that it makes pass the guards."""

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        node = super().generic_visit(node)
        if isinstance(node, nodes.For):
            node.iter = _through("<looped>", node.iter)
        elif isinstance(node, _MAKERS) and getattr(node, "ctx", "load") == "load":
            return _through("<made>", node)
        return node


def _through(guard: str, node: nodes.Node) -> nodes.Filter:
    return nodes.Filter(node, guard, [], [], None, None, lineno=node.lineno)
