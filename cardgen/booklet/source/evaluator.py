"""Evaluates one expression of a booklet in the sandbox."""

from __future__ import annotations

from collections.abc import Mapping
from copy import deepcopy
from functools import cache
from typing import Any

from jinja2 import Template, TemplateSyntaxError, Undefined, nodes
from jinja2.exceptions import TemplateRuntimeError

from cardgen.booklet.source import numerals
from cardgen.diagnostics.errors import Fault
from cardgen.expressions.filters import defined
from cardgen.expressions.lookup import MISSING, find, unknown_member, unknown_name
from cardgen.expressions.sandbox import Sandbox, explained

_FAILURES = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError, RecursionError)
_MOST_REMEMBERED = 5000
_compiled: dict[str, Template] = {}


@cache
def sandbox() -> Sandbox:
    made = Sandbox(str, trim_blocks=True, lstrip_blocks=True)
    made.filters.update(numerals.FILTERS)
    return made


def syntax_fault(error: TemplateSyntaxError) -> Fault:
    message, _, hint = str(error.message).partition("; ")
    hint = hint or "check its brackets and quotes; write {{ '{{' }} for literal braces"
    return Fault("bad-expression", f"in this expression, {message}", hint)


def evaluate(node: nodes.Node, names: dict[str, Any]) -> Any:
    try:
        return settled(_follow(node, names) if _is_path(node) else _run(node, names))
    except TemplateSyntaxError as error:
        raise syntax_fault(error) from None
    except (SyntaxError, MemoryError):
        raise Fault(
            "bad-expression", "this expression is too complex", "split it with set"
        ) from None
    except (*_FAILURES, TemplateRuntimeError) as error:
        raise Fault("bad-expression", explained(error).message) from None


def settled(value: Any) -> Any:
    """The value, with no unknown name left hiding in it."""
    if isinstance(value, Undefined):
        return defined(value)
    if type(value) in (list, tuple):
        return [settled(item) for item in value]
    return {key: settled(item) for key, item in value.items()} if type(value) is dict else value


def _is_path(node: nodes.Node) -> bool:
    return isinstance(node, nodes.Name) or (isinstance(node, nodes.Getattr) and _is_path(node.node))


def _follow(node: Any, names: Mapping[str, Any]) -> Any:
    """Most expressions only name a value, and need no compiling."""
    if isinstance(node, nodes.Name):
        if node.name not in names:
            raise unknown_name(node.name, names)
        return names[node.name]
    owner = _follow(node.node, names)
    if (value := find(owner, node.attr)) is MISSING:
        raise unknown_member(owner, node.attr)
    return value


def _run(node: nodes.Node, names: dict[str, Any]) -> Any:
    key, environment = repr(node), sandbox()
    if key not in _compiled:
        if len(_compiled) > _MOST_REMEMBERED:
            _compiled.clear()
        # Compiling rewrites the tree, which a loop will come back to.
        own = deepcopy(node, {id(environment): environment})
        tree = nodes.Template([nodes.Assign(nodes.Name("_", "store"), own, lineno=1)])
        for joined in list(tree.find_all(nodes.Concat)):
            joined.nodes = [
                nodes.Filter(part, "string", [], [], None, None) for part in joined.nodes
            ]
        _compiled[key] = environment.checked(tree.set_lineno(1))  # type: ignore[arg-type]
    context = environment.context_class(environment, names, None, {})
    list(_compiled[key].root_render_func(context))
    return context.vars["_"]
