"""Puts the values of a scenario's expressions in their places."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from cardgen.diagnostics.report import Report
from cardgen.diagnostics.source import Source
from cardgen.engine.scenarios.scenario import AS_WRITTEN, Scenario, decode_scenario
from cardgen.expressions.lookup import spelled
from cardgen.expressions.values import Scope, compile_value, game_scope, has_expression
from cardgen.model.game import Card, Game
from cardgen.model.node import Node
from cardgen.system import limits, work


def evaluated(scenario: Scenario, game: Game, report: Report) -> Scenario | None:
    """The scenario as it stands in this game; None if an expression is faulty."""
    found, scope = Report(), game_scope(game)
    try:
        with work.WorkBudget("steps of work in an example", limits.STEPS_AT_ONCE):
            entries = {
                key: node if key in AS_WRITTEN else _evaluated(node, scope, found)
                for key, node in scenario.node.entries.items()
            }
    except work.OverBudget as stop:
        found.add(stop.fault.at(scenario.source))
    report.extend(found)
    if found.has_errors:
        return None
    if entries == scenario.node.entries:
        return scenario
    return decode_scenario(scenario.node._replace(value=entries), report)


def _evaluated(node: Node, scope: Scope, report: Report) -> Node:
    if node.items:
        items = [one for item in node.items for one in _items(item, scope, report)]
        return node._replace(value=items)
    if node.entries:
        return node._replace(value=dict(_entry(*e, scope, report) for e in node.entries.items()))
    if has_expression(node):
        with report.catching(node.source):
            value = compile_value(node).evaluate(scope)
            return _as_node(value, node.source)._replace(key=node.key)
    return node


def _items(item: Node, scope: Scope, report: Report) -> list[Node]:
    """In a list, an expression that gives a list stands for its items."""
    result = _evaluated(item, scope, report)
    return result.items if item.text and isinstance(result.value, list) else [result]


def _entry(key: str, node: Node, scope: Scope, report: Report) -> tuple[str, Node]:
    name = _evaluated(Node(key, node.key or node.source), scope, report)
    return name.text, _evaluated(node, scope, report)


def _as_node(value: Any, source: Source) -> Node:
    """As if the value had been typed in the expression's place."""
    work.charge(10)
    if isinstance(value, Mapping):
        return Node({spelled(key): _as_node(one, source) for key, one in value.items()}, source)
    if isinstance(value, list | tuple | range):
        return Node([_as_node(one, source) for one in value], source)
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return Node(value.id if isinstance(value, Card) else spelled(value), source)
