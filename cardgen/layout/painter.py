"""Runs a compiled template. An element whose inputs repeat is drawn once and reused."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any

from cardgen.diagnostics.diagnostic import Severity
from cardgen.diagnostics.errors import Fault
from cardgen.diagnostics.source import Source
from cardgen.drawing.frame import Frame, Group, Op, Place, Zone
from cardgen.drawing.geometry import IDENTITY, Matrix, rotate, scale
from cardgen.expressions.lookup import MISSING, find, untracked
from cardgen.expressions.values import NameRead, Scope
from cardgen.layout.element import COMMON_OPTIONS, OWN_BOARD, Element, Placed, Problem, within
from cardgen.layout.options import REQUIRED
from cardgen.layout.resources import LayoutResources
from cardgen.layout.surroundings import SURROUNDINGS, Surroundings, after, moved
from cardgen.layout.template.compiler import Template
from cardgen.model.lengths import Box, Size
from cardgen.model.translation import Translated
from cardgen.system import limits, work
from cardgen.system.quick_dataclass import quick_dataclass
from cardgen.system.reads import Reads, note, recorded

# No two cards share these, so remembering what was drawn from them would only cost memory.
_UNIQUE_READS = {("card", ""), ("card", "id"), ("card", "fields"), (SURROUNDINGS, "")}
_MOST_REMEMBERED = 2000
_PATIENCE = 200  # drawings of an element with no repeat, after which none is looked for


@quick_dataclass
class _Drawn:
    ops: Sequence[Op]
    problems: list[Problem]
    cost: int
    reads: Reads


class Painter:
    def __init__(self, template: Template, resources: LayoutResources) -> None:
        self.template, self.resources, self.palette = template, resources, template.palette
        self.problems: list[Problem] = []
        self._cost = 0
        self._drawn: dict[Element, dict[Hashable, _Drawn] | None] = {}
        self._reused: set[Element] = set()
        self._earlier: dict[Element, dict[Hashable, _Drawn] | None] = {}
        self._holds: Callable[[Reads], bool] = lambda reads: False
        self._names: dict[Source, frozenset[NameRead]] = {}  # what each option that failed names
        self._tiles_begun: set[str] = set()
        self._looks_around = any((SURROUNDINGS, "") in one.reads for one in template.elements)

    def follow(self, earlier: Painter, holds: Callable[[Reads], bool]) -> None:
        """Reuses what was drawn for an earlier version of the game, if what it read still holds."""
        self._earlier, self._holds = earlier._drawn, holds

    def frame(self, size: Size, scope: Scope) -> Frame:
        """One face. What went wrong in it is left in `problems`."""
        self.problems, self._cost = [], 0
        box = Box(0.0, 0.0, *size)
        scope = within({**scope, **self.template.constants}, box)
        if self._looks_around:
            scope[SURROUNDINGS] = Surroundings()
        try:
            return self.resources.budget.face(self._frame, size, box, scope)
        except Fault as fault:
            self.fail(fault, self.template.source)
        return Frame(size, ())

    def _frame(self, size: Size, box: Box, scope: Scope) -> Frame:
        for name, value in self.template.lets.items():
            scope[name] = value.evaluate(scope)
        ops = self.draw_all(self.template.elements, box, scope)
        return self.resources.budget.finished(Frame(size, ops))

    def fail(self, fault: Fault, source: Source, severity: Severity = "error") -> None:
        place = fault.source if fault.source.file else source
        problem = Problem(severity, fault.code, fault.message, fault.hint, place, fault.subject)
        self.problems.append(problem._replace(names=self._names.get(place, frozenset())))

    def draw_all(self, elements: Iterable[Element], parent: Box, scope: Scope) -> list[Op]:
        ops: list[Op] = []
        scope = within(after(scope, ops) if self._looks_around else scope, parent)
        for element in elements:
            ops += self._reuse(element, parent, scope)
        return ops

    def _reuse(self, element: Element, parent: Box, scope: Scope) -> Sequence[Op]:
        if element not in self._drawn:
            self._drawn[element] = {} if _UNIQUE_READS.isdisjoint(element.reads) else None
        known = self._drawn[element]
        if known is None:
            return self._draw(element, parent, scope)
        key: tuple[Hashable, ...] = parent, scope.get(OWN_BOARD)
        for name, part in element.reads:
            key += (_read(scope, name, part),)
        old = self._earlier and key not in known and (self._earlier.get(element) or {}).get(key)
        if old and not old.problems and self._holds(old.reads):  # a problem's line may have moved
            known[key] = old
        if drawn := known.get(key):
            self._reused.add(element)
            note(drawn.reads)
            self.problems += drawn.problems
            self._spend(drawn.cost, element)
            return drawn.ops
        problems, cost = len(self.problems), self._cost
        # The key has noted what is read of this card, which is nothing to the next that reuses it.
        ops, reads = recorded(self._draw, element, parent, untracked(scope))
        if len(known) >= _PATIENCE and element not in self._reused:
            self._drawn[element] = None
        elif len(known) < _MOST_REMEMBERED:
            known[key] = _Drawn(ops, self.problems[problems:], self._cost - cost, reads)
        return ops

    def _draw(self, element: Element, parent: Box, scope: Scope) -> Sequence[Op]:
        ops: list[Op] = []
        for placed in self.instances(element, parent, scope):
            ops += self.draw_placed(placed, parent)
        if (element.loop or element.children) and (len(ops) > 1 or (ops and type(ops[0]) is Group)):
            return [Place(Frame(Size(parent.width, parent.height), ops))]
        return ops

    def _spend(self, cost: int, element: Element) -> None:
        self._cost += cost
        if self._cost > limits.ELEMENTS_PER_FACE:
            fault = limits.exceeded(
                "elements on one face", limits.ELEMENTS_PER_FACE, element.source
            )
            raise work.OverBudget(fault)

    def instances(self, element: Element, parent: Box, scope: Scope) -> list[Placed]:
        """The element as often as its `for` and `if` say, each with its options' values."""
        found = []
        try:
            for own in element.loop.turns(scope) if element.loop else (scope,):
                self._spend(1, element)
                work.charge(work.ELEMENT)
                if element.lets:
                    own = dict(own)
                    for name, value in element.lets.items():
                        own[name] = value.evaluate(own)
                if element.condition is None or element.condition.evaluate(own):
                    values = self._values(element, own) if element.computed else element.fixed
                    found.append(Placed(element, parent, values, own, self))
        except Fault as fault:
            self.fail(fault, element.source)
        return found

    def _values(self, element: Element, scope: Scope) -> dict[str, Any]:
        values = element.fixed.copy()
        for name, value in element.computed.items():
            option = element.kind.options.get(name) or COMMON_OPTIONS[name]
            try:
                result = value.evaluate(scope)
                if result not in ("", None) or option.default is REQUIRED:
                    values[name] = option.read(result, self.palette)
            except Fault as fault:
                if not fault.source.file:
                    fault = fault.moved_to(element.sources[name]).about(fault.subject)
                self._names[fault.source] = value.reads
                if option.default is REQUIRED:
                    raise fault from None
                self.fail(fault, fault.source)
        return values

    def draw_placed(self, placed: Placed, parent: Box) -> Sequence[Op]:
        box, values = placed.move_into(parent), placed.values
        matrix = _turn(values, box) if values["rotate"] or values["flip"] else IDENTITY
        if matrix is not IDENTITY:
            placed.scope = moved(placed.scope, matrix)
        try:
            ops = placed.element.kind.draw(placed)
        except Fault as fault:
            self.fail(fault, placed.element.source)
            return ()
        if values["zone"]:
            ops = [*ops, Zone(values["zone"], box, placed.element.source, tuple(ops))]
        if matrix is IDENTITY and values["opacity"] == 1:
            return ops
        return [Group(tuple(ops), matrix, None, values["opacity"])]

    def tile(self, name: str, size: Size, arguments: Any) -> Frame:
        """A component drawn as a pattern's tile. It sees its parameters, and no card."""
        if name in self._tiles_begun or len(self._tiles_begun) > 2:
            raise Fault("circular-template", f'the pattern "{name}" nests patterns too deeply')
        component = self.template.component(name)
        scope = component.scope(self.template.constants, arguments)
        self._tiles_begun.add(name)
        try:
            return Frame(size, self.draw_all(component.elements, Box(0.0, 0.0, *size), scope))
        finally:
            self._tiles_begun.remove(name)


def _turn(values: dict[str, Any], box: Box) -> Matrix:
    matrix = IDENTITY
    if flip := values["flip"]:
        matrix = scale(1.0 if flip == "y" else -1.0, 1.0 if flip == "x" else -1.0, box.center)
    return matrix.then(rotate(values["rotate"], box.center)) if values["rotate"] else matrix


class _Same:
    """Equal only for the very same object, which it keeps alive."""

    __slots__ = ("value",)

    def __init__(self, value: Any) -> None:
        self.value = value

    def __hash__(self) -> int:
        return id(self.value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and self.value is other.value


def _read(scope: Scope, name: str, part: str) -> Hashable:
    value = scope.get(name, MISSING)
    member = find(value, part) if part else MISSING
    # A method's result depends on all of its owner.
    return _key(value if member is MISSING or callable(member) else member, 2)


def _key(value: Any, depth: int) -> Hashable:
    kind = type(value)
    if kind is str:
        return str(value)
    if kind is Translated:
        return Translated, str(value), value.wording, value.origins
    if kind in (int, float, bool):
        return kind.__name__, value
    if depth and kind in (list, tuple) and len(value) <= 16:
        return list, *[_key(item, depth - 1) for item in value]
    if depth and kind is dict and len(value) <= 16:
        return dict, *[(_key(key, 0), _key(item, depth - 1)) for key, item in value.items()]
    return _Same(value)
