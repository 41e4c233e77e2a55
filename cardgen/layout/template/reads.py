"""What each element takes from outside itself, which decides when its drawing can be reused."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from itertools import groupby

from cardgen.expressions.values import NameRead, Value
from cardgen.layout.element import COMMON_OPTIONS, Element
from cardgen.layout.elements.group import GROUP
from cardgen.layout.surroundings import SURROUNDINGS

# These are the same for every card, or follow from the box that an element is drawn in.
GIVEN_NAMES = frozenset({"game", "decks", "rules", "terms", "colors", "ink", "parent"})


def outside(
    reads: Iterable[NameRead], lets: Mapping[str, Value], bound: Iterable[str]
) -> set[NameRead]:
    """What is still read from outside once `bound` names, and then `lets`, are defined."""
    found = set(reads)
    for name, value in reversed(list(lets.items())):
        found = {read for read in found if read[0] != name} | value.reads
    hidden = GIVEN_NAMES.union(bound)
    return {read for read in found if read[0] not in hidden}


def reads_of(element: Element, inner: Iterable[NameRead]) -> tuple[NameRead, ...]:
    """`inner` is what a component's own elements read."""
    values = [*element.computed.values(), *filter(None, [element.condition])]
    below = [*element.children, *filter(None, [element.clip])]
    found = [*inner, *(read for part in values for read in part.reads)]
    found += [read for child in below for read in child.reads]
    if element.kind.looks_around in element.sources:
        found.append((SURROUNDINGS, ""))
    loop = element.loop
    reads = outside(found, element.lets, (*loop.names, "loop") if loop else ())
    return tuple(sorted(reads | outside(loop.items.reads if loop else (), {}, ())))


def with_constants_grouped(elements: Iterable[Element]) -> tuple[Element, ...]:
    """Neighbours that are the same on every card become one group, and so one form in the PDF."""
    defaults = {
        name: option.default for name, option in {**COMMON_OPTIONS, **GROUP.options}.items()
    }
    grouped: list[Element] = []
    for is_constant, run in groupby(elements, lambda element: not element.reads):
        same = tuple(run)
        if is_constant and len(same) > 1:
            grouped.append(Element(GROUP, same[0].source, defaults, children=same))
        else:
            grouped += same
    return tuple(grouped)
