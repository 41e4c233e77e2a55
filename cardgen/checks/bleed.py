"""Art that stops at the trim, so that a drifting cut shows a rim of something else."""

from __future__ import annotations

from itertools import pairwise
from math import dist

from cardgen.checks.legibility import Flaw
from cardgen.diagnostics.source import NOWHERE
from cardgen.drawing.bleed import with_mirrored_art
from cardgen.drawing.blending import on_paper
from cardgen.drawing.color import WHITE, Color
from cardgen.drawing.frame import Frame, Image
from cardgen.drawing.geometry import Point
from cardgen.drawing.outlines import outline
from cardgen.drawing.polygons import flattened
from cardgen.drawing.sampling import Layers, Sampler
from cardgen.model.lengths import MM, Box, Size

_INSIDE, _DRIFT = 0.25 * MM, 1.4 * MM  # how far within and beyond the trim the art is looked for
_STEP, _MOST_STEPS = 5 * MM, 40  # along one side
_LEAST_PLACES = 3
_THINNEST = 0.7 * MM  # a thinner line on the trim is a guide for cutting
_VISIBLE = 24  # of 255, in any channel


class BleedChecker:
    """Checks faces of one size and shape."""

    def __init__(self, kind: str, size: Size, bleed: float, sampler: Sampler) -> None:
        self._sampler, self._bleed = sampler, bleed
        rings = (outline(kind, size, by) for by in (-_INSIDE, min(0.9 * bleed, _DRIFT)))
        self._places = _across_the_edge(*map(flattened, rings))
        share = 0.15 if kind in ("round", "hex") else 0.0
        self._middle = Box(0.0, 0.0, *size).grown(-2 * _INSIDE - share * max(size))
        self._known: dict[tuple[int, ...], list[Flaw]] = {}  # the sampler keeps the layers

    def flaws(self, frame: Frame) -> list[Flaw]:
        layers = self._sampler.layered(with_mirrored_art(frame, self._bleed)).layers
        at_edge = [layer for layer in layers if not self._middle.holds(layer.bounds)]
        if (key := tuple(map(id, at_edge))) not in self._known:
            self._known[key] = self._flaws(at_edge)
        return self._known[key]

    def _flaws(self, layers: Layers) -> list[Flaw]:
        stops = [stop for place in self._places if (stop := self._stop(layers, *place))]
        if len(stops) < _LEAST_PLACES:
            return []
        image, beyond = next((stop for stop in stops if stop[0]), stops[0])
        rim = "a white rim" if beyond == WHITE else f"a rim of {beyond!r}"
        what = f'"{image.bitmap.name}"' if image else "the art"
        message = f"{what} stops at the trim, so a cut that drifts will show {rim}"
        hint = "let its box run past the edge, as `box: [-4, -4, 100% + 8, 100% + 8]` does"
        hint += ", or make it the template's `background`"
        if image:
            hint = "only a picture that reaches the trim, upright and unclipped, is mirrored"
        return [
            Flaw("missing-bleed", message, hint, image.source if image else NOWHERE, len(stops))
        ]

    def _stop(
        self, layers: Layers, inside: Point, outside: Point
    ) -> tuple[Image | None, Color] | None:
        """If what shows at the edge ends there: the picture, if it is one, and what lies beyond."""
        color_at = self._sampler.color_at
        top = next(
            (one for one in layers[::-1] if color_at([one], inside, _THINNEST)[3] > 0.5), None
        )
        if top is None or color_at([top], outside).opacity > 0.1:
            return None
        if any(
            one.content is top.content and one.bounds.holds(Box(*outside, 0, 0))
            for one in layers
            if one is not top
        ):
            return None  # its mirror image goes on from there
        within, beyond = (on_paper(color_at(layers, at, _THINNEST)) for at in (inside, outside))
        if max(abs(one - other) for one, other in zip(within, beyond, strict=True)) < _VISIBLE:
            return None
        return top.content if isinstance(top.content, Image) else None, beyond


def _across_the_edge(inner: list[Point], outer: list[Point]) -> list[tuple[Point, Point]]:
    """Pairs of points that face each other across the trim, all the way round."""
    places = []
    corners = list(zip(inner, outer, strict=True))
    for (start, far_start), (end, far_end) in pairwise([*corners, corners[0]]):
        if length := dist(start, end):
            dx, dy = ((far_start[n] + far_end[n] - start[n] - end[n]) / 2 for n in (0, 1))
            count = min(_MOST_STEPS, 1 + int(length / _STEP))
            for share in ((step + 0.5) / count for step in range(count)):
                x, y = (start[n] + (end[n] - start[n]) * share for n in (0, 1))
                places.append(((x, y), (x + dx, y + dy)))
    return places
