"""Transforms and paths, in points with y running down."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from hashlib import blake2b
from itertools import chain
from typing import NamedTuple, Self

from cardgen.model.lengths import Box

Point = tuple[float, float]
# How far a cubic's handles reach to make a quarter circle.
_KAPPA = 0.5522847498
_POINTS_PER_VERB = {"M": 1, "L": 1, "C": 3, "Z": 0}


class Matrix(NamedTuple):
    """An affine transform, in PDF's order."""

    a: float = 1.0
    b: float = 0.0
    c: float = 0.0
    d: float = 1.0
    e: float = 0.0
    f: float = 0.0

    def __repr__(self) -> str:
        return f"Matrix({_numbers(self)})"

    def then(self, outer: Matrix) -> Matrix:
        """This transform, followed by `outer`."""
        a, b, c, d, e, f = self
        return Matrix(
            a * outer.a + b * outer.c,
            a * outer.b + b * outer.d,
            c * outer.a + d * outer.c,
            c * outer.b + d * outer.d,
            *outer.apply(e, f),
        )

    def apply(self, x: float, y: float) -> Point:
        a, b, c, d, e, f = self
        return a * x + c * y + e, b * x + d * y + f

    def bounds(self, box: Box) -> Box:
        """The upright box around `box` once transformed."""
        if self == IDENTITY:
            return box
        (a, b, c, d, e, f), (x, y, width, height) = self, box
        right, bottom = x + width, y + height
        xs = a * x + c * y, a * x + c * bottom, a * right + c * y, a * right + c * bottom
        ys = b * x + d * y, b * x + d * bottom, b * right + d * y, b * right + d * bottom
        left, top = min(xs) + e, min(ys) + f
        return Box(left, top, max(xs) + e - left, max(ys) + f - top)

    def inverse(self) -> Matrix:
        a, b, c, d, e, f = self
        det = (a * d - b * c) or 1e-12
        return Matrix(
            d / det, -b / det, -c / det, a / det, (c * f - d * e) / det, (b * e - a * f) / det
        )

    @property
    def magnification(self) -> float:
        return 1.0 if self is IDENTITY else math.sqrt(abs(self.a * self.d - self.b * self.c))


IDENTITY = Matrix()


@lru_cache(maxsize=4096)
def _numbers(matrix: Matrix) -> str:
    a, b, c, d, e, f = matrix
    return f"{a:z.6f} {b:z.6f} {c:z.6f} {d:z.6f} {e:z.3f} {f:z.3f}"


def translate(x: float, y: float) -> Matrix:
    return Matrix(1.0, 0.0, 0.0, 1.0, x, y)


def scale(x: float, y: float | None = None, about: Point = (0.0, 0.0)) -> Matrix:
    y = x if y is None else y
    return Matrix(x, 0.0, 0.0, y, about[0] * (1 - x), about[1] * (1 - y))


def rotate(degrees: float, about: Point = (0.0, 0.0)) -> Matrix:
    """Clockwise on the page."""
    cos, sin = (round(f(math.radians(degrees)), 12) + 0.0 for f in (math.cos, math.sin))
    x, y = about
    return Matrix(cos, sin, -sin, cos, x - x * cos + y * sin, y - x * sin - y * cos)


def fit(inner: Box, outer: Box, how: str = "contain", anchor: Point = (0.5, 0.5)) -> Matrix:
    """Maps `inner` into `outer`: "contain", "cover" or "stretch"."""
    x, y = outer.width / (inner.width or 1), outer.height / (inner.height or 1)
    if how != "stretch":
        x = y = max(x, y) if how == "cover" else min(x, y)
    left = outer.x + (outer.width - inner.width * x) * anchor[0]
    top = outer.y + (outer.height - inner.height * y) * anchor[1]
    return Matrix(x, 0.0, 0.0, y, left - inner.x * x, top - inner.y * y)


def around(points: Sequence[Point]) -> Box:
    if not points:
        return Box(0.0, 0.0, 0.0, 0.0)
    xs, ys = zip(*points, strict=True)
    left, top = min(xs), min(ys)
    return Box(left, top, max(xs) - left, max(ys) - top)


def union(boxes: Iterable[Box]) -> Box:
    return around([corner for x, y, w, h in boxes for corner in ((x, y), (x + w, y + h))])


def extended(box: Box, left: float, top: float, right: float, bottom: float) -> Box:
    return Box(box.x - left, box.y - top, box.width + left + right, box.height + top + bottom)


def overlap(one: Box, other: Box) -> Box | None:
    left, top = max(one.x, other.x), max(one.y, other.y)
    right, bottom = min(one.right, other.right), min(one.bottom, other.bottom)
    return Box(left, top, right - left, bottom - top) if left <= right and top <= bottom else None


class Path:
    """An outline: `verbs` is a string of M, L, C and Z, which consume `points` in order."""

    def __init__(self, verbs: str, points: Iterable[Point]) -> None:
        self.verbs = verbs
        self.points = tuple(points)

    @cached_property
    def operators(self) -> str:
        """In PDF's notation. A small path may be drawn enlarged, so it keeps more decimals."""
        extent = max(self.bounds.width, self.bounds.height)
        number = "%.2f " if extent > 20 else "%.3f " if extent > 2 else "%.4f "
        forms = {"M": f"{number * 2}m ", "L": f"{number * 2}l ", "C": f"{number * 6}c ", "Z": "h "}
        text = self.verbs.translate(str.maketrans(forms)) % tuple(chain.from_iterable(self.points))
        return text.replace(f"-{number % 0}", number % 0)

    @cached_property
    def digest(self) -> str:
        """Of exactly what is printed, so the last bit of a sine changes no card's hash."""
        return blake2b(self.operators.encode(), digest_size=12).hexdigest()

    @cached_property
    def bounds(self) -> Box:
        """Around the points, handles included."""
        return around(self.points)

    def __repr__(self) -> str:
        return f"Path({self.digest})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Path) and self.digest == other.digest

    def __hash__(self) -> int:
        return hash(self.digest)

    def segments(self) -> Iterator[tuple[str, tuple[Point, ...]]]:
        start = 0
        for verb in self.verbs:
            end = start + _POINTS_PER_VERB[verb]
            yield verb, self.points[start:end]
            start = end

    def transformed(self, matrix: Matrix) -> Path:
        a, b, c, d, e, f = matrix
        return Path(self.verbs, [(a * x + c * y + e, b * x + d * y + f) for x, y in self.points])


class Pen:
    """Builds a path."""

    def __init__(self) -> None:
        self._verbs: list[str] = []
        self._points: list[Point] = []

    def _add(self, verbs: str, *points: Point) -> Self:
        self._verbs.append(verbs)
        self._points += points
        return self

    def move(self, to: Point) -> Self:
        return self._add("M", to)

    def line(self, to: Point) -> Self:
        return self._add("L", to)

    def curve(self, first: Point, second: Point, to: Point) -> Self:
        return self._add("C", first, second, to)

    def quarter(self, toward: Point, to: Point) -> Self:
        """A quarter ellipse from the current point to `to`, bulging toward a corner."""
        first, second = (
            (x + (toward[0] - x) * _KAPPA, y + (toward[1] - y) * _KAPPA)
            for x, y in (self._points[-1], to)
        )
        return self.curve(first, second, to)

    def close(self) -> Self:
        return self._add("Z")

    def append(self, path: Path) -> Self:
        return self._add(path.verbs, *path.points)

    def path(self) -> Path:
        return Path("".join(self._verbs), self._points)


def joined(paths: Iterable[Path]) -> Path:
    pen = Pen()
    for path in paths:
        pen.append(path)
    return pen.path()


def polyline(points: Sequence[Point], closed: bool = False) -> Path:
    return Path("M" + "L" * (len(points) - 1) + "Z" * closed if points else "", points)


@lru_cache(maxsize=4096)
def rectangle(box: Box, radius: float = 0.0, corners: str = "round") -> Path:
    """`corners` is "round", "scoop" (bitten out) or "bevel"."""
    x, y, right, bottom = box.x, box.y, box.right, box.bottom
    r = min(radius, box.width / 2, box.height / 2)
    if r <= 0:
        return polyline([(x, y), (right, y), (right, bottom), (x, bottom)], closed=True)
    pen = Pen().move((x + r, y))
    for before, corner, after in (
        ((right - r, y), (right, y), (right, y + r)),
        ((right, bottom - r), (right, bottom), (right - r, bottom)),
        ((x + r, bottom), (x, bottom), (x, bottom - r)),
        ((x, y + r), (x, y), (x + r, y)),
    ):
        inside = (before[0] + after[0] - corner[0], before[1] + after[1] - corner[1])
        pen.line(before)
        if corners == "bevel":
            pen.line(after)
        else:
            pen.quarter(inside if corners == "scoop" else corner, after)
    return pen.close().path()


@lru_cache(maxsize=4096)
def ellipse(box: Box) -> Path:
    middle_x, middle_y = box.center
    pen = Pen().move((middle_x, box.y))
    pen.quarter((box.right, box.y), (box.right, middle_y))
    pen.quarter((box.right, box.bottom), (middle_x, box.bottom))
    pen.quarter((box.x, box.bottom), (box.x, middle_y))
    return pen.quarter((box.x, box.y), (middle_x, box.y)).close().path()


def circle(centre: Point, radius: float) -> Path:
    return ellipse(Box(*centre, 0, 0).grown(radius))
