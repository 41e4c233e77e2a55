"""Worked examples as they are written in YAML. See docs/engine.md."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated

from cardgen.diagnostics.report import Report
from cardgen.diagnostics.source import NOWHERE, Source
from cardgen.expressions.values import has_expression
from cardgen.loading.schema.decode import Meta, decode
from cardgen.model.node import ABSENT, Node

# A booklet evaluates the words itself, and the variants decide what every expression sees.
AS_WRITTEN = frozenset({"title", "text", "variants"})


@dataclass(frozen=True, kw_only=True)
class ScenarioSpec:
    """A position, what chance and the players do from there, and what must come of it."""

    title: Annotated[str, Meta(doc="What the booklet calls it.")] = ""
    text: Annotated[str, Meta(doc="A few words that set the scene.")] = ""
    variants: Annotated[tuple[str, ...], Meta(doc="The variants it is played under.")] = ()
    players: Annotated[int | None, Meta(doc="By default, the fewest.", min=1)] = None
    seed: Annotated[int, Meta(doc="For shuffles and whatever else is not scripted.")] = 0
    piles: Annotated[Mapping[str, Node], Meta(doc="Cards to lay, by pile.")] = field(
        default_factory=dict
    )
    position: Annotated[Node, Meta(doc="The rest of the position, in the game's terms.")] = ABSENT
    dice: Annotated[tuple[Node, ...], Meta(doc="Each roll, in order.")] = ()
    draws: Annotated[tuple[Node, ...], Meta(doc="Cards drawn or taken blind, in order.")] = ()
    actions: Annotated[tuple[Node, ...], Meta(doc="The players' choices, in order.")] = ()
    turns: Annotated[int | None, Meta(doc="Stop after this many turns.", min=0)] = None
    until: Annotated[str, Meta(doc="Stop at this kind of event, once the script is spent.")] = ""
    expect: Annotated[Mapping[str, Node], Meta(doc="Facts that must hold at the end.")]
    source: Source = NOWHERE


@dataclass(frozen=True, kw_only=True)
class Scenario(ScenarioSpec):
    """Until it is `evaluated`, a key whose whole value is an expression has its default."""

    node: Node = field(default=ABSENT, repr=False)

    def words(self, key: str) -> Node:
        """Its `title` or `text`, with the place where that stands."""
        return self.node.entries.get(key, ABSENT)


def decode_scenario(node: Node, report: Report) -> Scenario | None:
    spec = decode(node, ScenarioSpec, report)
    return Scenario(**vars(spec), node=node) if spec else None


def decode_scenarios(node: Node, report: Report) -> dict[str, Scenario]:
    """A mapping of ids to scenarios. A faulty one is reported and left out."""
    if node.value and not node.entries:
        hint = "give each an id, as in `first-flight: {title: ..., expect: ...}`"
        report.error("wrong-type", "scenarios must be a mapping", node.source, hint)
    return {
        name: replace(scenario, node=entry)
        for name, entry in node.entries.items()
        if (scenario := decode_scenario(_without_expressions(entry), report))
    }


def _without_expressions(node: Node) -> Node:
    """What can be decoded before there is a game to evaluate it in."""
    blanked = {
        key: entry._replace(value=None)
        for key, entry in node.entries.items()
        if key not in AS_WRITTEN and entry.text and has_expression(entry)
    }
    return node._replace(value=node.entries | blanked) if blanked else node
