"""Conditions that must stay true, each with what to say when it is not."""

from __future__ import annotations

from cardgen.diagnostics.errors import Fault
from cardgen.expressions.values import Scope, compile_expression, compile_value
from cardgen.model.node import Node


def unmet(that: Node, otherwise: str, scope: Scope) -> Fault | None:
    """None while the condition holds. An expression that cannot be evaluated raises its Fault."""
    if compile_expression(that.text, that.source).evaluate(scope):
        return None
    if not otherwise:
        return Fault("failed-check", f"this is not true: {that.text.strip()}", "", that.source)
    try:
        message, hint = compile_value(Node(otherwise), as_text=True).evaluate(scope), ""
    except Fault as fault:  # its braces may be meant as they stand
        message, hint = otherwise, f"`else` is shown as it was typed: {fault}"
    return Fault("failed-check", message.strip() or otherwise, hint, that.source)
