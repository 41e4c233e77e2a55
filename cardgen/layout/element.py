"""Kinds of element, an element once compiled, and an element about to be drawn."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple, Protocol

from cardgen.diagnostics.diagnostic import Diagnostic, Severity
from cardgen.diagnostics.errors import Fault
from cardgen.diagnostics.source import NOWHERE, Source
from cardgen.drawing.frame import Frame, Op
from cardgen.expressions.for_loop import Loop
from cardgen.expressions.values import NameRead, Scope, Value
from cardgen.layout import options as read
from cardgen.layout.options import Extent, Option, Palette
from cardgen.layout.resources import LayoutResources
from cardgen.model.board import Board
from cardgen.model.game import Game
from cardgen.model.lengths import MM, Box, Size
from cardgen.system.quick_dataclass import quick_dataclass
from cardgen.system.reads import note

# The board being drawn. A template may have a `board` of its own, but cannot spell this name.
OWN_BOARD = "own board"
COMMON_OPTIONS = {
    "box": Option(read.relative_box, "[x, y, width, height] in its parent, or bleed."),
    "inset": Option(read.insets, "Shrinks the box: one to four lengths, as in CSS."),
    "rotate": Option(read.number, "Degrees clockwise about the box's centre.", 0.0),
    "flip": Option(read.choice("x", "y", "both"), "Mirrors it within its box.", ""),
    "opacity": Option(read.number_within(0, 1), "From 0 to 1.", 1.0),
    "zone": Option(read.word, "Names it as an area for text to `avoid` or a map to clear.", ""),
    "width": Option(read.extent_or_auto, "In a row or column: a length, or auto."),
    "height": Option(read.extent_or_auto, "In a row or column: a length, or auto."),
    "grow": Option(read.number_within(0), "In a row or column: its share of the space left."),
}
# These are read when a template is compiled, and say whether and how often an element is drawn.
STRUCTURE_KEYS = {
    "type": "The kind of element, or a component's name.",
    "if": "Draws it only where this is true.",
    "for": "Draws it for each item, as in: trait in card.traits.",
    "let": "Names values for it and the elements in it.",
    "style": "A named style, or a list of them.",
}


@quick_dataclass
class ElementType:
    """What `draw` returns may depend only on the box, the options and the game: it is reused."""

    name: str
    doc: str
    options: Mapping[str, Option]
    draw: Callable[[Placed], Sequence[Op]]
    measure: Callable[[Placed], Size] | None = None  # its own size, given at most its box
    holds_elements: bool = False
    looks_around: str = ""  # the option with which it also reads its `Surroundings`


MoreElements = Callable[[], Iterable[ElementType]]  # kinds beside the built-in ones


@dataclass(eq=False)
class Element:
    kind: ElementType
    source: Source = NOWHERE
    fixed: dict[str, Any] = field(default_factory=dict)  # options that hold no expression, read
    computed: dict[str, Value] = field(default_factory=dict)
    sources: dict[str, Source] = field(default_factory=dict)
    loop: Loop | None = None
    lets: dict[str, Value] = field(default_factory=dict)
    condition: Value | None = None
    children: tuple[Element, ...] = ()
    clip: Element | None = None
    reads: tuple[NameRead, ...] = ()  # all that it and its children take from outside


class Problem(NamedTuple):
    """A fault found while drawing. In an expression, the game's data may be its cause."""

    severity: Severity
    code: str
    message: str
    hint: str
    source: Source
    subject: str = ""  # the value at fault
    value: str = ""  # all that the expression gave
    names: frozenset[NameRead] = frozenset()  # what the expression names
    cause: Source = NOWHERE  # where the value at fault is written, once that is traced

    @classmethod
    def of(cls, found: Diagnostic) -> Problem:
        return cls(found.severity, found.code, found.message, found.hint, found.source)


class Painting(Protocol):
    """What a kind of element may ask of whatever is drawing it."""

    resources: LayoutResources
    palette: Palette
    problems: list[Problem]

    def fail(self, fault: Fault, source: Source, severity: Severity = "error") -> None: ...
    def instances(self, element: Element, parent: Box, scope: Scope) -> list[Placed]: ...
    def draw_all(self, elements: Iterable[Element], parent: Box, scope: Scope) -> list[Op]: ...
    def draw_placed(self, placed: Placed, parent: Box) -> Sequence[Op]: ...
    def tile(self, name: str, size: Size, arguments: Any) -> Frame: ...


@dataclass(slots=True, eq=False)
class Placed:
    """An element with its box and its options' values, for one card."""

    element: Element
    box: Box
    values: dict[str, Any]
    scope: Scope
    painter: Painting

    def __getitem__(self, option: str) -> Any:
        return self.values[option]

    @property
    def game(self) -> Game:
        return self.painter.resources.game

    @property
    def board(self) -> Board | None:
        """The one being drawn, or else the game's first."""
        note(("boards",))
        board: Board | None = self.scope.get(OWN_BOARD, self.game.board)
        return board

    def move_into(self, parent: Box) -> Box:
        """Takes the box that its options give it within `parent`."""
        self.box = _box_within(parent, self.values["box"], self.values["inset"])
        return self.box

    def source(self, option: str) -> Source:
        """Where an option is written, or else the element."""
        return self.element.sources.get(option, self.element.source)

    def report(self, severity: Severity, fault: Fault, option: str = "") -> None:
        """At the template's `option`, with what is needed to trace it to the game's own value."""
        if fault.source.file:
            self.painter.fail(fault, fault.source, severity)
            return
        problem = Problem(severity, fault.code, fault.message, fault.hint, self.source(option))
        if computed := self.element.computed.get(option):
            subject, value = fault.subject, self.values[option]
            whole = value if isinstance(value, str) else subject
            problem = problem._replace(subject=subject, value=str(whole), names=computed.reads)
        self.painter.problems.append(problem)

    def draw_children(self, box: Box) -> list[Op]:
        return self.painter.draw_all(self.element.children, box, self.scope)


@lru_cache(maxsize=1024)
def _box_within(
    parent: Box, box: tuple[Extent, ...] | None, inset: tuple[float, ...] | None
) -> Box:
    if box:
        width, height = box[2].of(parent.width), box[3].of(parent.height)
        parent = Box(*read.located(box, parent), max(0.0, width), max(0.0, height))
    if not inset:
        return parent
    top, right, bottom, left = inset
    width, height = parent.width - left - right, parent.height - top - bottom
    return Box(parent.x + left, parent.y + top, max(0.0, width), max(0.0, height))


def within(scope: Scope, parent: Box) -> Scope:
    return {**scope, "parent": _measures(parent.width, parent.height)}


@lru_cache(maxsize=1024)
def _measures(width: float, height: float) -> dict[str, float]:
    return {"width": round(width / MM, 6), "height": round(height / MM, 6)}
