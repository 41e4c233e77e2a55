"""The face hash of format 1 manifests, kept only to compare with the records that hold it.

It hashes how a face was built, and not how it looks. So an old record matches for only as long as
layout gives, for the same game:

- the same operations in the same order, within the same groups and placed frames. That includes
  the painter's `Place` around a loop or a group, the `Place` and groups of an SVG, and zones;
- paths with the same verbs and points, in the same space, with no transform folded in or out;
- text in the same runs, at the same places, with the same `Word.key`s;
- the same `Font.digest`, which is of the file's bytes, and the same picture files;
- gradients and hatching with the very same numbers, an int where there was an int.

A change that breaks one of these reprints the cards that it touches once, and misses nothing. The
reverse needs care: this sees no glyph, no pixel and no field that an operation has gained since.
When one of those changes how a face prints, spell it here, so that the face no longer matches.

Python 3.12 adds floats more exactly than 3.11, so a length such as 12.345 may have been rounded
either way in the record. For a face that does not match, the other roundings are tried.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from hashlib import blake2b
from itertools import chain, combinations, islice
from math import floor
from typing import assert_never

from cardgen.diagnostics.errors import Fault
from cardgen.drawing.bitmap import Bitmap
from cardgen.drawing.color import Color
from cardgen.drawing.frame import (
    MITER_LIMIT,
    Frame,
    Gradient,
    Group,
    Hatch,
    Image,
    Op,
    Paint,
    Place,
    Shape,
    Stroke,
    Text,
    Zone,
)
from cardgen.drawing.geometry import Matrix, Path

_NOISE = 1e-9
_MOST_TIES, _LEAST_TRIES, _TRIES_IN_ALL = 12, 8, 20_000
_MOST_COMPUTED_POINTS = 20  # a longer path is artwork, whose numbers were read and not added up
_OPERATORS = {"M": "# # m ", "L": "# # l ", "C": "# # # # # # c ", "Z": "h "}

_Ties = dict[float, bool]  # each number that could round either way, and whether a path has it


def format_1_hashes(faces: Sequence[Frame], recorded: Collection[str]) -> list[str]:
    """One for each face: a recorded hash, if some rounding of the face gives one."""
    speller = _Speller()
    spelled = [speller.spell(face) for face in faces]
    unclaimed = set(recorded).difference(found for found, _ in spelled)
    doubtful = sum(bool(ties) and found not in recorded for found, ties in spelled)
    tries = max(_LEAST_TRIES, _TRIES_IN_ALL // max(1, doubtful)) if unclaimed else 0

    def matched(face: Frame, plain: str, ties: _Ties) -> str:
        likeliest = sorted(ties, key=ties.__getitem__)[:_MOST_TIES]
        choices = chain(*(combinations(likeliest, n + 1) for n in range(len(likeliest))))
        others = (speller.spell(face, choice)[0] for choice in islice(choices, tries))
        return next((other for other in others if other in recorded), plain)

    return [
        found if found in recorded else matched(face, found, ties)
        for face, (found, ties) in zip(faces, spelled, strict=True)
    ]


class _Speller:
    """Writes the text that was hashed."""

    def __init__(self) -> None:
        self._known: dict[int, tuple[str, _Ties]] = {}  # by the id of a frame or path
        self._ties: _Ties = {}
        self._flipped: Collection[float] = ()

    def spell(self, face: Frame, flipped: Collection[float] = ()) -> tuple[str, _Ties]:
        """Its hash, with those ties rounded the other way."""
        self._ties, self._flipped = {}, flipped
        return self._digest(face), self._ties

    def _digest(self, part: Frame | Path) -> str:
        found, ties = self._known.get(id(part), ("", {}))
        if not found or any(tie in ties for tie in self._flipped):
            outer, self._ties = self._ties, {}
            found = _hash(self._frame(part) if isinstance(part, Frame) else self._path(part))
            ties, self._ties = self._ties, outer
            if not any(tie in ties for tie in self._flipped):
                self._known[id(part)] = found, ties
        self._ties |= ties
        return found

    def _beside(self, value: float, edge: float, is_over: bool, in_path: bool) -> float:
        """The value; or, if it lies on the edge and is to be flipped, one just across it."""
        if abs(value - edge) > _NOISE:
            return value
        self._ties.setdefault(value, in_path)
        return edge + (-_NOISE if is_over else _NOISE) if value in self._flipped else value

    def _tipped(self, value: float, places: int, in_path: bool = False) -> float:
        half = (floor(value * 10**places) + 0.5) / 10**places
        return self._beside(value, half, round(value, places) > half, in_path)

    def _frame(self, frame: Frame) -> str:
        width, height = (self._tipped(side, 2) for side in frame.size)
        return f"{width:.2f} {height:.2f} {self._ops(frame.ops)}"

    def _path(self, path: Path) -> str:
        numbers = list(chain.from_iterable(path.points))
        extent = max(path.bounds.width, path.bounds.height)
        for edge in (2, 20):
            extent = self._beside(extent, edge, extent > edge, True)
        places = 2 if extent > 20 else 3 if extent > 2 else 4
        if len(path.points) <= _MOST_COMPUTED_POINTS:
            numbers = [self._tipped(number, places, True) for number in numbers]
        form = "".join([_OPERATORS[verb] for verb in path.verbs]).replace("#", f"{{:z.{places}f}}")
        return form.format(*numbers)

    def _ops(self, ops: Iterable[Op]) -> str:
        return "".join(map(self._op, ops))

    def _op(self, op: Op) -> str:
        match op:
            case Text():
                return self._text(op)
            case Shape():
                paints = f"{self._paint(op.fill)} {_stroke(op.stroke)}"
                return f"Shape({self._digest(op.path)} {paints} {op.even_odd})"
            case Image(bitmap=bitmap):
                file = _file_hash(bitmap) + " since" * _had_profile_skipped(bitmap)
                file = _hash(f"{file} {bitmap.ink:.3f}") if bitmap.ink < 1 else file
                box = ", ".join(f"'{self._tipped(number, 3):.3f}'" for number in op.box)
                return f"Image(Bitmap({file}) [{box}])"
            case Group():
                clip = "None" if op.clip is None else f"Path({self._digest(op.clip)})"
                inner, matrix = self._ops(op.ops), self._matrix(op.matrix)
                return f"Group({inner} {matrix} {clip} {op.opacity:.3f})"
            case Place():
                return f"Place({self._digest(op.frame)} {self._matrix(op.matrix)})"
            case Zone():
                return "Zone()"
        assert_never(op)

    def _text(self, text: Text) -> str:
        x, y = (round(self._tipped(number * 100, 0)) for number in (text.x, text.y))
        keys = "".join([word.key for word in text.words])
        style = f"{text.font.digest} {text.size:.2f} {_color(text.color)}"
        style += " in colour" * text.font.has_color + " since" * bool(text.bend or text.shadow)
        gaps = f"{text.tracking:.3f} {self._tipped(text.word_spacing, 3):.3f}"
        return f"Text({x} {y} {len(keys)}:{keys} {style} {gaps} {_stroke(text.outline)})"

    def _matrix(self, matrix: Matrix) -> str:
        a, b, c, d, e, f = matrix
        e, f = self._tipped(e, 3), self._tipped(f, 3)
        return f"Matrix({a:z.6f} {b:z.6f} {c:z.6f} {d:z.6f} {e:z.3f} {f:z.3f})"

    def _paint(self, paint: Paint | None) -> str:
        if paint is None or isinstance(paint, Color):
            return _color(paint) if paint else "None"
        if isinstance(paint, Hatch):
            lines = f"width={paint.width}, spacing={paint.spacing}, angle={paint.angle}"
            return f"Hatch(color={_color(paint.color)}, {lines})"
        if isinstance(paint, Gradient):
            stops = ", ".join(f"({at}, {_color(color)})" for at, color in paint.stops)
            stops += "," * (len(paint.stops) == 1)
            ends = "start=({}, {}), end=({}, {})".format(*paint.start, *paint.end)
            return f"Gradient(stops=({stops}), {ends}, radius={paint.radius})"
        tile, matrix = self._digest(paint.tile), self._matrix(paint.matrix)
        return f"Pattern(tile=Frame({tile}), matrix={matrix})"


def _stroke(stroke: Stroke | None) -> str:
    if stroke is None:
        return "None"
    dash = ", ".join(f"'{length:.3f}'" for length in stroke.dash)
    if stroke.dash_offset or stroke.miter_limit != MITER_LIMIT:
        dash += " since"
    return f"Stroke({_color(stroke.color)} {stroke.width:.4f} [{dash}] {stroke.cap} {stroke.join})"


@lru_cache(maxsize=4096)
def _file_hash(bitmap: Bitmap) -> str:
    with suppress(Fault):
        if not bitmap.is_drawn:
            return blake2b(bitmap.content(), digest_size=12).hexdigest()
    return bitmap.digest


@lru_cache(maxsize=4096)
def _had_profile_skipped(bitmap: Bitmap) -> bool:
    """Grey, and whatever had sRGB in its name, was printed without its colour profile."""
    from cardgen.drawing.pixels import color_profile

    with suppress(Fault), bitmap.opened() as stored:
        profile, names = color_profile(stored), (b"sRGB", "sRGB".encode("utf-16-be"))
        is_named = len(profile) < 4000 and any(name in profile for name in names)
        return is_named or profile[16:20] == b"GRAY"
    return False


def _color(color: Color) -> str:
    return "#" + bytes(color if color.alpha < 255 else color[:3]).hex()


def _hash(text: str) -> str:
    return blake2b(text.encode(errors="replace"), digest_size=12).hexdigest()
