"""`odds(condition, deck, hand, where)`, whose two conditions are evaluated many times over."""

from __future__ import annotations

from collections.abc import Callable
from copy import deepcopy
from functools import partial
from typing import Any

from jinja2 import nodes
from jinja2.visitor import NodeTransformer

from cardgen.diagnostics.errors import Fault
from cardgen.expressions.hand_uses import hand_uses, mentions_hand
from cardgen.expressions.hands import Condition, Hand, chance
from cardgen.expressions.lookup import describe
from cardgen.expressions.numerals import whole
from cardgen.expressions.undefined import defined, resolved
from cardgen.model.game import Card, Deck
from cardgen.system import limits
from cardgen.system.work import charge

_Scope = dict[str, Any]
_Evaluate = Callable[[_Scope], Any]
_Compile = Callable[[nodes.Node], _Evaluate]

_PARAMETERS = ("condition", "deck", "hand", "where")
_EXAMPLE = "write odds(hand | sum(attribute='coins') >= 5, decks.NAME, 5), with no other quotes"
_TEST = 20  # steps, for trying `where` on a card


def compile_condition(node: nodes.Node, compile: _Compile) -> Callable[[_Scope], Condition]:
    uses = hand_uses(node)
    # Compiling rewrites the nodes, which these share.
    holds, *parts = (
        compile(deepcopy(one, {id(node.environment): node.environment}))
        for one in (node, *(use.of_a_card for use in uses))
    )

    def within(scope: _Scope) -> Condition:
        def of_hand(evaluate: _Evaluate, hand: Hand) -> Any:
            return evaluate(scope | {"hand": list(hand)})

        known = [(partial(of_hand, p), use.is_summed) for p, use in zip(parts, uses, strict=True)]
        return Condition(partial(of_hand, holds), known, any(use.is_ordered for use in uses))

    return within


def cards_where(deck: Any, where: _Evaluate, scope: _Scope) -> list[Card]:
    """Each copy of the cards, of a deck or a list, that meet the condition."""
    cards = list(deck) if isinstance(deck, Deck | list) else [deck]
    if not isinstance(deck, Deck | list) or any(type(card) is not Card for card in cards):
        message = f"a hand is drawn from a deck or a list of cards, not from {describe(deck)}"
        raise Fault("bad-expression", message, _EXAMPLE)
    distinct = dict.fromkeys(cards)
    charge(len(cards) + _TEST * len(distinct))
    wanted = {card for card in distinct if where(scope | {"card": card})}
    return [card for card in cards if card in wanted]


class OddsCalls(NodeTransformer):
    """Rewrites each call of `odds` to one of `functions`, which holds its conditions compiled.

    The names in them become arguments, so the expression is still seen to read them. Only a call
    is the built-in: `odds` by itself is the designer's own name, or unknown.
    """

    def __init__(self, compile: _Compile) -> None:
        self._compile = compile
        self.functions: dict[str, Callable[..., float]] = {}

    def visit_Call(self, call: nodes.Call) -> nodes.Node:
        if not (isinstance(call.node, nodes.Name) and call.node.name == "odds"):
            return self.generic_visit(call)
        condition, deck, size, where = _arguments(call)
        names = sorted(_names(condition) - {"hand"} | _names(where) - {"card"})
        within, is_wanted = compile_condition(condition, self._compile), self._compile(where)

        def odds(deck: Any, size: Any, *values: Any) -> float:
            scope = dict(zip(names, values, strict=True))
            cards = cards_where(resolved(deck), is_wanted, scope)
            found = chance(within(scope), cards, whole(defined(size)), limits.STEPS_FOR_ODDS)
            return found.probability

        key = f"{len(self.functions)}odds"  # no name that can be written
        self.functions[key] = odds
        given = [self.visit(deck), self.visit(size), *(nodes.Name(name, "load") for name in names)]
        return nodes.Call(nodes.Name(key, "load"), given, [], None, None).set_lineno(call.lineno)


def _arguments(call: nodes.Call) -> list[nodes.Node]:
    given: dict[str, nodes.Node] = dict(zip(_PARAMETERS, call.args, strict=False))
    given |= {named.key: named.value for named in call.kwargs}
    is_each_once = len(given) == len(list(call.iter_child_nodes(exclude=("node",))))
    given.setdefault("where", nodes.Const(True))
    if not is_each_once or given.keys() != set(_PARAMETERS):
        message = "odds() takes a condition, a deck, the size of a hand, and perhaps `where`"
        raise Fault("bad-expression", message, _EXAMPLE)
    # In quotes, a condition would be true of every hand or card.
    if not mentions_hand(given["condition"]):
        raise Fault("bad-expression", "the condition of odds() does not use `hand`", _EXAMPLE)
    if isinstance(where := given["where"], nodes.Const) and isinstance(where.value, str):
        hint = "write where=card.cost < 3, with no quotes around it"
        raise Fault("bad-expression", "the `where` of odds() is text, not a condition", hint)
    return [given[name] for name in _PARAMETERS]


def _names(node: nodes.Node) -> set[str]:
    return {one.name for one in (node, *node.find_all(nodes.Name)) if isinstance(one, nodes.Name)}
