"""A board, and its locations with the links between them: a map's, a grid's or a track's."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from cardgen.model.lengths import Size
from cardgen.model.names import slug
from cardgen.model.node import ABSENT, Node
from cardgen.model.term import Term

MAIN_BOARD = "board"  # the name of the one under `board`
LOCATION_KEYS = ("map", "grid", "track")  # a board's locations come from one of these


@dataclass(frozen=True, slots=True)
class Route:
    """A two-way link. How it is drawn is in its node."""

    ends: tuple[str, str]
    node: Node = field(default=ABSENT, repr=False, compare=False)


class Lattice(NamedTuple):
    """Where a grid's cells lie."""

    shape: str  # square, hex or flat-hex
    places: Mapping[str, tuple[float, float]]  # in columns and rows; a shifted hex has a half


@dataclass(frozen=True, slots=True, eq=False)
class Board:
    """A template of any size, and optionally locations, which are also terms."""

    name: str
    label: str
    size: Size
    template: Node
    locations: Mapping[str, Term] = field(default_factory=dict)
    routes: tuple[Route, ...] = ()  # a map's are as written, so an end may name no location
    map: Node = field(default=ABSENT, repr=False)  # the whole map file
    terrains: tuple[str, ...] = ()  # all that its cells could be
    lattice: Lattice | None = field(default=None, repr=False)
    node: Node = field(default=ABSENT, repr=False)

    @property
    def stem(self) -> str:
        """What its files are called."""
        return self.name if self.name == MAIN_BOARD else f"{MAIN_BOARD}-{slug(self.name)}"

    @property
    def vocabulary(self) -> str:
        """What its locations are called among the game's terms."""
        return "location" if self.name == MAIN_BOARD else self.name

    @property
    def lacks_locations(self) -> bool:
        """Whether it should have some, and they could not be read."""
        return not self.locations and not self.node.entries.keys().isdisjoint(LOCATION_KEYS)

    @property
    def is_unread(self) -> bool:
        """As `lacks_locations`, but not for a map that was read and has none."""
        return self.lacks_locations and self.map is ABSENT

    def neighbours(self) -> dict[str, tuple[str, ...]]:
        """Each location's id to the ids one route away."""
        linked: dict[str, dict[str, None]] = {name: {} for name in self.locations}
        for one, other in (route.ends for route in self.routes):
            if one in linked and other in linked:
                linked[one][other] = linked[other][one] = None
        return {name: tuple(others) for name, others in linked.items()}


def distances(start: str, neighbours: Mapping[str, tuple[str, ...]]) -> dict[str, int]:
    """The number of routes to each place that can be reached, nearest first."""
    found, queue = {start: 0}, [start]
    for here in queue:
        for place in neighbours[here]:
            if place not in found:
                found[place] = found[here] + 1
                queue.append(place)
    return found
