"""What a condition can tell of a hand. Hands that it cannot tell apart are tried only once.

Each mention of `hand` is followed outwards through the filters that take one card at a time. What
those give for a hand of one card is all that this mention knows of that card. Whatever is not
recognised here is taken to know the whole card and its place in the hand, which is always right.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from copy import copy
from itertools import takewhile
from typing import NamedTuple

from jinja2 import nodes

# These match the words that `_word` gives.
_EACH = r"(?:list|map|reject|rejectattr|reverse|select|selectattr)\(\S*\)"
_SIZE = r"(?:list\(\) )?(?:length\(\)|count\(\)|test)"
_GROUP_SIZES = rf"groupby\(\S*\) (?:{_SIZE}|map\((?:last|1)\) map\((?:length|count)\))"
_ONE_FIELD = rf"unique\(\w+\) {_SIZE}|(?:min|max)\((\w+)\) \.\1 "
_ONE_PLACE = r"(?:first\(\)|last\(\)|item) \."
_ANY_ORDER = rf"(?:unique\(\) |{_EACH} )*(?:{_SIZE}|sum\(|(?:min|max|sort)\(\)|in )"


class Use(NamedTuple):
    of_a_card: nodes.Node  # an expression, for a `hand` of one card
    is_summed: bool = False  # only its total over the hand matters
    is_ordered: bool = False


def mentions_hand(node: nodes.Node) -> bool:
    return next(_mentions([node]), None) is not None


def hand_uses(condition: nodes.Node) -> list[Use]:
    """Their expressions share nodes with the condition."""
    uses = (use for path in _mentions([condition]) for use in _uses(path))
    return list({repr(use): use for use in uses}.values())


def _mentions(path: list[nodes.Node]) -> Iterator[list[nodes.Node]]:
    """Each `hand`, followed by the nodes around it."""
    if isinstance(path[0], nodes.Name) and path[0].name == "hand":
        yield path
    for child in path[0].iter_child_nodes():
        yield from _mentions([child, *path])


def _uses(path: list[nodes.Node]) -> Iterator[Use]:
    each, around = path[0], path[1:]
    words = [*takewhile("?".__ne__, (_word(path[index:]) for index in range(len(path)))), "?"]
    while words[0] == "slice" or re.fullmatch(_EACH, words[0]):
        if words.pop(0) == "slice":
            yield Use(_filtered(each, "length"), is_ordered=True)
            del around[0]
        else:
            each = _applied(around.pop(0), each)
    yield _last_use(each, around, " ".join(words) + " ")


def _last_use(each: nodes.Node, around: Sequence[nodes.Node], words: str) -> Use:
    if re.match(_SIZE, words):
        return Use(_filtered(each, "length"), is_summed=True)
    if words.startswith("sum("):
        return Use(_applied(around[0], each), is_summed=True)
    if words.startswith("in ") and isinstance(around[1], nodes.Compare):
        is_among = nodes.Compare(around[1].expr, [nodes.Operand("in", each)])
        return Use(each) if mentions_hand(is_among.expr) else Use(is_among, is_summed=True)
    if re.match(_GROUP_SIZES, words):
        return Use(_filtered(_applied(around[0], each), "map", nodes.Const("first")))
    if re.match(_ONE_FIELD, words) and isinstance(by := around[0], nodes.Filter) and not by.args:
        return Use(nodes.Filter(each, "map", [], by.kwargs, None, None))
    if re.match(_ONE_PLACE, words):
        return Use(_applied(around[1], _filtered(each, "first")), is_ordered=True)
    return Use(each, is_ordered=not re.match(_ANY_ORDER, words))


def _word(path: Sequence[nodes.Node]) -> str:
    """What is done with the value of the first node by the second, such as "map(cost)"; or "?"."""
    if _is_test(path):
        return "test"
    inner, outer = path[:2]
    if isinstance(outer, nodes.Operand):
        is_alone = len(list(path[2].iter_child_nodes())) == 2  # not as in `a < b in c`
        return "in" if outer.op.endswith("in") and is_alone else "?"
    others = (child for child in outer.iter_child_nodes() if child is not inner)
    if getattr(outer, "node", None) is not inner or any(map(mentions_hand, others)):
        return "?"
    if isinstance(outer, nodes.Getitem):
        return "slice" if isinstance(outer.arg, nodes.Slice) else "item"
    if isinstance(outer, nodes.Filter) and not (outer.dyn_args or outer.dyn_kwargs):
        given = [*outer.args, *(named.value for named in outer.kwargs if named.key != "reverse")]
        texts = (str(one.value) if isinstance(one, nodes.Const) else "?" for one in given)
        return outer.name + "(" + ",".join(re.sub(r"\W", "?", text) or "?" for text in texts) + ")"
    return f".{outer.attr}" if isinstance(outer, nodes.Getattr) else "?"


def _is_test(path: Sequence[nodes.Node]) -> bool:
    """Whether all that matters of the first node is whether it is true."""
    if len(path) == 1 or isinstance(path[1], nodes.Not):
        return True
    if isinstance(path[1], nodes.CondExpr) and path[1].test is path[0]:
        return True
    return isinstance(path[1], nodes.And | nodes.Or | nodes.CondExpr) and _is_test(path[1:])


def _applied(step: nodes.Node, to: nodes.Node) -> nodes.Node:
    applied = copy(step)
    vars(applied)["node"] = to
    return applied


def _filtered(node: nodes.Node, name: str, *arguments: nodes.Node) -> nodes.Node:
    return nodes.Filter(node, name, list(arguments), [], None, None)
