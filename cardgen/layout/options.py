"""An element's options, and the readers that turn a written value into the one that is used."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from cardgen.diagnostics.errors import Fault
from cardgen.drawing.color import Color, parse_color
from cardgen.expressions.lookup import describe, printed, spelled
from cardgen.model.lengths import MAX_BLEED, MM, Box, Size, is_within, parse_length
from cardgen.system.suggestions import suggest

Palette = Mapping[str, str]  # a template's named colours
Reader = Callable[[Any, Palette], Any]
REQUIRED: Any = object()

_SHARE = re.compile(r"\s*(-?[0-9]{1,5}(?:\.[0-9]+)?)\s*%\s*(?:([-+])(.+))?")
_ANCHORS = {"left": (0, 0.0), "right": (0, 1.0), "top": (1, 0.0), "bottom": (1, 1.0)}


class Option(NamedTuple):
    """`default` is already read. A value that comes out blank also takes it."""

    read: Reader
    doc: str
    default: Any = None


def wrong_type(value: Any, expected: str, hint: str = "") -> Fault:
    fault = Fault("wrong-type", f"expected {expected}, not {describe(value)}", hint)
    return fault.about(str(value)) if isinstance(value, str | int | float) else fault


def anything(value: Any, palette: Palette) -> Any:
    return value


def card_text(value: Any, palette: Palette) -> str:
    return printed(value)


def word(value: Any, palette: Palette) -> str:
    if isinstance(value, list | tuple | Mapping):
        raise wrong_type(value, "one name")
    return spelled(value).strip()


def words(value: Any, palette: Palette) -> tuple[str, ...]:
    return tuple(word(one, palette) for one in (value if isinstance(value, list) else [value]))


def flag(value: Any, palette: Palette) -> bool:
    if isinstance(value, str) and value and value.lower() not in ("true", "yes"):
        raise wrong_type(value, "true or false")
    return bool(value)


def number_within(least: float = -1e6, most: float = 1e6) -> Reader:
    def read(value: Any, palette: Palette) -> float:
        try:
            result = float(value)
        except (TypeError, ValueError, OverflowError):
            raise wrong_type(value, "a number") from None
        if not least <= result <= most:
            message = f"{describe(value)} is not from {least:g} to {most:g}"
            raise Fault("out-of-range", message).about(str(value))
        return result

    return read


def length_within(least: float = -math.inf, unit: float = MM) -> Reader:
    """`least` is in points; a bare number is in `unit`s."""

    def read(value: Any, palette: Palette) -> float:
        if isinstance(value, list | Mapping):
            raise wrong_type(value, "one length")
        result = parse_length(value, unit)
        if not is_within(result, least):
            message, hint = f"{describe(value)} is too small", f"the least is {least:g} pt"
            raise Fault("out-of-range", message, hint).about(str(value))
        return result

    return read


number = number_within()
length = length_within()
distance = length_within(0)
points = length_within(0, unit=1)


def choice(*allowed: str) -> Reader:
    def read(value: Any, palette: Palette) -> str:
        if (chosen := word(value, palette)) not in allowed:
            hint = suggest(chosen, allowed)
            raise Fault("unknown-value", f'"{chosen}" is not allowed here', hint).about(chosen)
        return chosen

    return read


def list_of(read_one: Reader, *counts: int) -> Reader:
    """A list of any length, or of one of `counts`."""

    def read(value: Any, palette: Palette) -> tuple[Any, ...]:
        if not isinstance(value, list | tuple):
            raise wrong_type(value, "a list", "write it in square brackets")
        if counts and len(value) not in counts:
            expected = " or ".join(map(str, counts))
            raise Fault("wrong-type", f"expected a list of {expected} values, not {len(value)}")
        return tuple([read_one(one, palette) for one in value])

    return read


def color(value: Any, palette: Palette) -> Color | None:
    name = word(value, palette)
    name = palette.get(name, name)
    return None if name == "none" else parse_color(name, palette)


def solid_color(value: Any, palette: Palette) -> Color:
    return color(value, palette) or Color(255, 255, 255, 0)


class Extent(NamedTuple):
    """A length plus a share of whatever holds it."""

    points: float
    share: float = 0.0

    def of(self, whole: float) -> float:
        return self.points + self.share * whole


def extent(value: Any, palette: Palette) -> Extent:
    """Such as 12, "50%" or "100% - 6"."""
    if isinstance(value, str) and (match := _SHARE.fullmatch(value)):
        more = parse_length(match[3]) * (-1 if match[2] == "-" else 1) if match[2] else 0.0
        return Extent(more, float(match[1]) / 100)
    return Extent(length(value, palette))


def extent_or_auto(value: Any, palette: Palette) -> Extent | str:
    return value if value == "auto" else extent(value, palette)


point = list_of(extent, 2)


def located(at: tuple[Extent, ...], box: Box) -> tuple[float, float]:
    return box.x + at[0].of(box.width), box.y + at[1].of(box.height)


def size(value: Any, palette: Palette) -> Size:
    sides = value if isinstance(value, list) else [value, value]
    return Size(*list_of(length_within(0.25), 2)(sides, palette))


def relative_box(value: Any, palette: Palette) -> tuple[Extent, ...]:
    if value == "bleed":
        return (*[Extent(-MAX_BLEED)] * 2, *[Extent(2 * MAX_BLEED, 1)] * 2)
    if not isinstance(value, list | tuple) or len(value) != 4:
        raise wrong_type(value, "[x, y, width, height]", "four lengths, or the word bleed")
    box: tuple[Extent, ...] = list_of(extent)(value, palette)
    if any(side.points < 0 and side.share <= 0 for side in box[2:]):
        hint = 'to measure from the far side, write such as "100% - 6"'
        raise Fault("out-of-range", "a box's width and height cannot be negative", hint)
    return box


def insets(value: Any, palette: Palette) -> tuple[float, ...]:
    """Top, right, bottom and left, from one to four lengths as in CSS."""
    sides: tuple[float, ...] = list_of(length, 1, 2, 3, 4)(
        value if isinstance(value, list) else [value], palette
    )
    return (*sides, sides[1]) if len(sides) == 3 else (sides * 4)[:4]


def anchor(value: Any, palette: Palette) -> tuple[float, float]:
    """Such as "bottom" or "top left", as shares of the width and height."""
    shares = [0.5, 0.5]
    for side in word(value, palette).split():
        if choice(*_ANCHORS, "center")(side, palette) != "center":
            axis, share = _ANCHORS[side]
            shares[axis] = share
    return shares[0], shares[1]


def record(
    value: Mapping[str, Any], options: Mapping[str, Option], palette: Palette
) -> dict[str, Any]:
    """A mapping within an option, read by options of its own."""
    for key in value:
        if key not in options:
            hint = suggest(str(key), options)
            raise Fault("unknown-key", f'"{key}" is not known here', hint).about(str(key))
    return {
        key: option.read(value[key], palette) if key in value else option.default
        for key, option in options.items()
    }
