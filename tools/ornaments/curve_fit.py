"""Turn dense polylines into short, smooth SVG path data."""

import cmath
from collections.abc import Iterator
from itertools import accumulate, pairwise

import shapely
from geometry import Curve, Shape, parts, unit

CORNER = 0.45  # radians
TOLERANCE = 1.6


def path_data(whole: Shape) -> str:
    """In whole units, without specks too small to print."""
    data = ""
    for part in parts(whole):
        if isinstance(part, shapely.Polygon) and part.area > 12 * TOLERANCE**2:
            oriented = shapely.geometry.polygon.orient(part)
            for ring in (oriented.exterior, *oriented.interiors):
                data += _subpath(ring) + "z"
        elif isinstance(part, shapely.LineString) and part.length > 6 * TOLERANCE:
            data += _subpath(part)
    return data


def _subpath(outline: Shape) -> str:
    points = [complex(x, y) for x, y in shapely.get_coordinates(outline.simplify(TOLERANCE / 25))]
    pen = _snap(points[0])
    data = "M" + _numbers([pen])
    for run in _smooth_runs(points):
        for segment in _fit(run, unit(run[1] - run[0]), unit(run[-2] - run[-1])):
            offsets = [_snap(point) - pen for point in segment]
            data += ("l" if len(segment) == 1 else "c") + _numbers(offsets)
            pen = _snap(segment[-1])
    return data


def _snap(point: complex) -> complex:
    return complex(round(point.real), round(point.imag))


def _numbers(points: Curve) -> str:
    return " ".join(f"{int(point.real)} {int(point.imag)}" for point in points).replace(" -", "-")


def _smooth_runs(points: Curve) -> Iterator[Curve]:
    start = 0
    for index in range(1, len(points) - 1):
        before, after = points[index] - points[index - 1], points[index + 1] - points[index]
        if not before or abs(cmath.phase(after / before)) > CORNER:
            yield points[start : index + 1]
            start = index
    yield points[start:]


def _fit(run: Curve, leaving: complex, arriving: complex) -> list[Curve]:
    """Least-squares cubics with the given end tangents, split until close enough."""
    if len(run) == 2:
        return [run[1:]]
    # Midpoints keep a cubic from bulging between two distant points.
    samples = [run[0], *(point for a, b in pairwise(run) for point in ((a + b) / 2, b))]
    distances = [0.0, *accumulate(abs(b - a) for a, b in pairwise(samples))]
    times = [distance / distances[-1] for distance in distances]
    for _ in range(5):
        cubic = _best_cubic(samples, times, leaving, arriving)
        errors = [abs(_at(cubic, t) - point) for point, t in zip(samples, times, strict=True)]
        if max(errors) < TOLERANCE:
            return [cubic[1:]]
        times = [_nearer(cubic, point, t) for point, t in zip(samples, times, strict=True)]
    split = min(max(errors.index(max(errors)) // 2, 1), len(run) - 2)
    tangent = unit(run[split + 1] - run[split - 1])
    head = _fit(run[: split + 1], leaving, -tangent)
    return head + _fit(run[split:], tangent, arriving)


def _best_cubic(points: Curve, times: list[float], leaving: complex, arriving: complex) -> Curve:
    start, end = points[0], points[-1]
    aa = ab = bb = ar = br = 0.0
    for point, t in zip(points, times, strict=True):
        a, b = leaving * 3 * t * (1 - t) ** 2, arriving * 3 * t * t * (1 - t)
        rest = point - _at([start, start, end, end], t)
        aa, ab, bb = aa + _dot(a, a), ab + _dot(a, b), bb + _dot(b, b)
        ar, br = ar + _dot(a, rest), br + _dot(b, rest)
    determinant = (aa * bb - ab * ab) or 1e-12
    first, second = (ar * bb - br * ab) / determinant, (br * aa - ar * ab) / determinant
    chord = abs(end - start)
    if min(first, second) <= 0 or max(first, second) > 2 * chord:
        first = second = chord / 3
    return [start, start + first * leaving, end + second * arriving, end]


def _nearer(cubic: Curve, point: complex, t: float) -> float:
    speed = (_at(cubic, t + 1e-4) - _at(cubic, t)) / 1e-4
    step = _dot(point - _at(cubic, t), speed) / (_dot(speed, speed) or 1)
    return min(max(t + step, 0), 1)


def _at(cubic: Curve, t: float) -> complex:
    a, b, c, d = cubic
    s = 1 - t
    return s * s * (s * a + 3 * t * b) + t * t * (3 * s * c + t * d)


def _dot(a: complex, b: complex) -> float:
    return a.real * b.real + a.imag * b.imag
