"""SVG path data to a Path. Written here because fontTools' parser takes 0.1 s to import."""

from __future__ import annotations

import math
import re
from contextlib import suppress
from functools import lru_cache

from cardgen.diagnostics.errors import Fault
from cardgen.drawing.geometry import Path, Point, rotate, scale, translate

NUMBER = r"[-+]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"
# Past this, a coordinate is a mistake, and PDF readers would not draw it.
FARTHEST = 1e9

_NUMBER = re.compile(f"({NUMBER})")
_COMMAND = re.compile(r"([MmLlHhVvCcSsQqTtAaZz])")
# An arc's two flags need no separator: "a1 1 0 01.5.5".
_ARC = "".join(rf"[\s,]*+((?>{part}))" for part in [NUMBER] * 3 + ["[01]"] * 2 + [NUMBER] * 2)
_PLAIN = "0123456789.-, \n"
_ARITY = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7, "Z": 0}


@lru_cache(maxsize=1024)
def parse_path(data: str) -> Path:
    """The whole syntax of SVG's `d` attribute; arcs and quadratics become cubics."""
    before, *parts = _COMMAND.split(data)
    if before.strip() or (parts and parts[0] not in "Mm"):
        raise _fault(f'it starts with "{data.strip()[:12]}", not with M')
    tracer = _Tracer()
    for command, arguments in zip(parts[::2], parts[1::2], strict=True):
        tracer.follow(command, _arguments(command, arguments))
    return Path("".join(tracer.verbs), tracer.points)


def parse_numbers(text: str) -> list[float]:
    """Numbers apart by commas, spaces or their own signs. Raises ValueError for anything else."""
    if not text.strip(_PLAIN):
        with suppress(ValueError):  # ".5.5" needs the slower way
            apart = text.replace(",", " ").replace("-", " -")
            return _within_reach(list(map(float, apart.split())))
    parts = _NUMBER.split(text)
    if "".join(parts[::2]).strip(", \t\r\n"):
        raise ValueError(text)
    return _within_reach(list(map(float, parts[1::2])))


def _within_reach(numbers: list[float]) -> list[float]:
    if numbers and not -FARTHEST < min(numbers) <= max(numbers) < FARTHEST:
        raise ValueError("too large")
    return numbers


def _arguments(command: str, text: str) -> list[float]:
    arity = _ARITY[command.upper()]
    try:
        numbers = _arc_numbers(text) if arity == 7 else parse_numbers(text)
    except ValueError:
        raise _fault(f'cannot read "{command}{text.rstrip()[:40]}"') from None
    if (not numbers or len(numbers) % arity) if arity else numbers:
        takes = f"{command} takes {arity} numbers at a time"
        raise _fault(f'{takes}, but "{command}{text.rstrip()[:40]}" has {len(numbers)}')
    return numbers


def _arc_numbers(text: str) -> list[float]:
    numbers: list[float] = []
    arc, end = re.compile(_ARC), 0
    while match := arc.match(text, end):
        numbers += map(float, match.groups())
        end = match.end()
    if text[end:].strip(", \t\r\n"):
        raise ValueError(text)
    return _within_reach(numbers)


def _fault(why: str) -> Fault:
    hint = 'write SVG path data, such as "M0 0 L10 0 L5 8 Z"'
    return Fault("bad-path", f"this is not a path: {why}", hint)


class _Tracer:
    def __init__(self) -> None:
        self.verbs: list[str] = []
        self.points: list[Point] = []
        self._here = self._start = (0.0, 0.0)
        self._handle = (0.0, 0.0)  # the last control point, which S and T mirror
        self._previous = ""

    def follow(self, command: str, numbers: list[float]) -> None:
        kind = command.upper()
        if kind == "Z":
            self._close()
            return
        if self._previous == "Z" and kind != "M":
            self._add("M", self._start)
        if command == "C":  # the bulk of most drawings
            points = list(zip(numbers[::2], numbers[1::2], strict=True))
            self._add("C" * (len(points) // 3), *points)
            self._handle, self._previous = points[-2], "C"
            return
        relative, arity = command != kind, _ARITY[kind]
        for start in range(0, len(numbers), arity):
            self._step(kind, relative, numbers[start : start + arity])
            self._previous = kind
            kind = "L" if kind == "M" else kind

    def _step(self, kind: str, relative: bool, n: list[float]) -> None:
        x, y = self._here if relative else (0.0, 0.0)
        if kind in "HV":
            self._add("L", (x + n[0], self._here[1]) if kind == "H" else (self._here[0], y + n[0]))
            return
        end = (x + n[-2], y + n[-1])
        if kind in "CS":
            first = (x + n[0], y + n[1]) if kind == "C" else self._mirrored("CS")
            self._handle = (x + n[-4], y + n[-3])
            self._add("C", first, self._handle, end)
        elif kind in "QT":
            self._handle = (x + n[0], y + n[1]) if kind == "Q" else self._mirrored("QT")
            self._quadratic(self._handle, end)
        elif kind == "A":
            self._arc(abs(n[0]), abs(n[1]), n[2], bool(n[3]), bool(n[4]), end)
        else:
            self._add(kind, end)
            self._start = end if kind == "M" else self._start

    def _add(self, verbs: str, *points: Point) -> None:
        self.verbs.append(verbs)
        self.points += points
        self._here = points[-1]

    def _close(self) -> None:
        if self._previous != "Z":
            self.verbs.append("Z")
        self._here, self._previous = self._start, "Z"

    def _mirrored(self, after: str) -> Point:
        if self._previous not in after:
            return self._here
        return 2 * self._here[0] - self._handle[0], 2 * self._here[1] - self._handle[1]

    def _quadratic(self, handle: Point, end: Point) -> None:
        ends = (self._here, end)
        self._add("C", *[((x + 2 * handle[0]) / 3, (y + 2 * handle[1]) / 3) for x, y in ends], end)

    def _arc(self, rx: float, ry: float, tilt: float, large: bool, sweep: bool, end: Point) -> None:
        """Solved where the ellipse is a unit circle and the chord's middle is the origin."""
        (x, y), tiny = self._here, 1e-9
        if min(rx, ry) < tiny or math.dist(self._here, end) < tiny:
            self._add("L", end)
            return
        u, v = rotate(-tilt).apply((x - end[0]) / 2, (y - end[1]) / 2)
        growth = max(1.0, math.hypot(u / rx, v / ry))
        rx, ry = rx * growth, ry * growth
        u, v = u / rx, v / ry
        reach = math.sqrt(max(0.0, 1 / (u * u + v * v) - 1)) * (-1 if large == sweep else 1)
        cx, cy = reach * v, -reach * u
        begin = math.atan2(v - cy, u - cx)
        turn = (math.atan2(-v - cy, -u - cx) - begin) % math.tau - (0 if sweep else math.tau)
        to_page = translate(cx, cy).then(scale(rx, ry)).then(rotate(tilt))
        to_page = to_page.then(translate((x + end[0]) / 2, (y + end[1]) / 2))
        points = [to_page.apply(*point) for point in _unit_arc(begin, turn)]
        self._add("C" * (len(points) // 3), *points[:-1], end)


def _unit_arc(begin: float, turn: float) -> list[Point]:
    """The points of cubics along the unit circle, a quarter turn at most each."""
    count = max(1, math.ceil(abs(turn) / (math.pi / 2) - 1e-6))
    step = turn / count
    k = 4 / 3 * math.tan(step / 4)
    points: list[Point] = []
    for index in range(count):
        a, b = begin + index * step, begin + (index + 1) * step
        x0, y0, x1, y1 = math.cos(a), math.sin(a), math.cos(b), math.sin(b)
        points += [(x0 - k * y0, y0 + k * x0), (x1 + k * y1, y1 - k * x1), (x1, y1)]
    return points
