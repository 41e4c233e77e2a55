"""A template's own kind of element."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from cardgen.diagnostics.errors import Fault
from cardgen.drawing.frame import Frame, Op, Place
from cardgen.drawing.geometry import fit, translate
from cardgen.expressions.values import Scope, Value
from cardgen.layout import options as read
from cardgen.layout.element import Element, ElementType, Placed, within
from cardgen.layout.options import REQUIRED, Option
from cardgen.layout.surroundings import moved
from cardgen.model.lengths import Box, Size
from cardgen.system.quick_dataclass import quick_dataclass
from cardgen.system.suggestions import suggest


@quick_dataclass
class Component:
    name: str
    defaults: Mapping[str, Any]  # REQUIRED where there is none
    lets: Mapping[str, Value]
    elements: tuple[Element, ...]
    size: Size | None

    @cached_property
    def kind(self) -> ElementType:
        options = {name: Option(read.anything, "", given) for name, given in self.defaults.items()}
        return ElementType(self.name, "", options, self._draw, self._measure if self.size else None)

    def scope(self, outer: Scope, arguments: Any) -> Scope:
        if not isinstance(arguments, Mapping):
            raise read.wrong_type(arguments, "a mapping of parameters")
        for name in arguments:
            if name not in self.defaults:
                message = f'"{name}" is no parameter of "{self.name}"'
                raise Fault("unknown-key", message, suggest(str(name), self.defaults))
        scope = {**outer, **self.defaults, **arguments}
        for name in (name for name in self.defaults if scope[name] is REQUIRED):
            raise Fault("missing-key", f'"{self.name}" needs "{name}"', "give it under with")
        for name, value in self.lets.items():
            scope[name] = value.evaluate(scope)
        return scope

    def _measure(self, placed: Placed) -> Size:
        assert self.size is not None
        return self.size

    def _draw(self, placed: Placed) -> Sequence[Op]:
        # Drawn at the origin, so that it is the same frame wherever it stands.
        box = placed.box
        own = Box(0.0, 0.0, *(self.size or (round(box.width, 6), round(box.height, 6))))
        arguments = {name: placed[name] for name in self.defaults}
        matrix = fit(own, box) if self.size else translate(box.x, box.y)
        scope = self.scope(within(moved(placed.scope, matrix), own), arguments)
        frame = Frame(Size(*own[2:]), placed.painter.draw_all(self.elements, own, scope))
        return [Place(frame, matrix)]
