"""Settles each element's own properties, and leaves them in its attributes.

Whatever draws the file then meets no CSS, and colours in one notation only.
"""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from xml.etree.ElementTree import Element

from cardgen.diagnostics.errors import Fault
from cardgen.drawing.svg.colors import COLOR_PROPERTIES, plain_paint
from cardgen.drawing.svg.tree import Svg
from cardgen.system.work import OverBudget

# Browsers take these from CSS alone.
CSS_ONLY = ("background-color", "font-kerning", "isolation", "mix-blend-mode")
# The properties that can change how a picture looks. Any other declaration is ignored.
PROPERTY = re.compile(
    r"(fill|stroke|clip|marker|mask|stop|flood|font|text|color|transform)(-[a-z-]+)?|[a-z]+-baseline"
    r"|(image|shape)-rendering|(letter|word)-spacing|baseline-shift|direction|display|filter"
    r"|lighting-color|opacity|overflow|paint-order|unicode-bidi|vector-effect|visibility"
    r"|writing-mode|" + "|".join(CSS_ONLY)
)
# Browsers draw these, and cardgen does not.
_UNDRAWN = re.compile(
    r"backdrop-filter|mask-image|offset-path|rotate|scale|translate|text-(shadow|transform)"
    r"|vector-effect|transform-box|d|r[xy]?|c[xy]"
)
_NO_EFFECT = ("", "none", "normal", "auto", "view-box")
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\([^()]*\))*))?\)")
_FONT = re.compile(
    r"((?:(?:[a-z-]+|\d00) ){0,4})([\d.]+(?:[a-z]+|%)) ?(?:/ ?[\w.%]+)? (.+)", re.IGNORECASE
)
_LONGEST_VALUE = 2000  # characters; for variables that double each other

Declared = Mapping[Element, Sequence[tuple[str, str, bool]]]


def settle_properties(svg: Svg) -> None:
    declared: Declared = {}
    try:
        if any(element.tag == "style" or "style" in element.attrib for element in svg.root.iter()):
            from cardgen.drawing.svg.css import declarations

            declared = declarations(svg)
        _settle(svg, svg.root, declared, {})
    except OverBudget as over:
        raise over.fault from None
    except (RecursionError, ValueError, OverflowError):  # endless brackets or digits
        message = f'"{svg.name}" cannot be drawn: its styles cannot be read'
        raise Fault("bad-svg", message, "export it again as plain SVG") from None


def _settle(svg: Svg, element: Element, declared: Declared, variables: dict[str, str]) -> None:
    given = [(name, value) for name, value, _ in declared.get(element, ())]
    if own := {name: _filled(value, variables) for name, value in given if name[:2] == "--"}:
        variables = variables | own
        if element.tag == "use":
            svg.warnings.append("variables that a <use> sets are left out")
    attributes = element.attrib
    for name in ("style", *CSS_ONLY):
        attributes.pop(name, None)
    written = [(name, attributes.pop(name)) for name in list(attributes) if _is_property(name)]
    written += [pair for name, value in given for pair in _longhand(name, value)]
    attributes |= _strongest(svg, [(name, _filled(value, variables)) for name, value in written])
    for child in element:
        _settle(svg, child, declared, variables)


def _is_property(name: str) -> bool:
    return name not in ("font", "marker") and bool(PROPERTY.fullmatch(name))


def _filled(value: str, variables: Mapping[str, str]) -> str:
    """With its variables filled in. One that is not set stays, and spoils the value."""
    if "var(" in value and len(value) < _LONGEST_VALUE:
        value = _VARIABLE.sub(lambda m: variables.get(m[1]) or m[2] or m[0], value)[:_LONGEST_VALUE]
    return value.strip()


def _longhand(name: str, value: str) -> list[tuple[str, str]]:
    if name == "marker":
        return [(f"marker-{place}", value) for place in ("start", "mid", "end")]
    if name == "background" and plain_paint(value):
        return [("background-color", value)]
    if name == "transform":
        return [(name, _as_attribute(value))]
    if name == "font" and (font := _FONT.fullmatch(" ".join(value.split()))):
        words = font[1].split()
        weights = [word for word in words if re.fullmatch(r"bold|bolder|lighter|\d+", word)]
        return [
            ("font-style", "italic" if {"italic", "oblique"} & {*words} else "normal"),
            ("font-variant", "small-caps" if "small-caps" in words else "normal"),
            ("font-weight", weights[0] if weights else "normal"),
            ("font-size", font[2]),
            ("font-family", font[3]),
        ]
    return [(name, value)]


def _as_attribute(transform: str) -> str:
    transform = re.sub(r"(?<=\d)(px|deg)", "", transform)
    for name, rest in (("translate", 0), ("scale", 1)):
        transform = re.sub(rf"{name}X\(([^()]*)\)", rf"{name}(\1 {rest})", transform)
        transform = re.sub(rf"{name}Y\(([^()]*)\)", rf"{name}({rest} \1)", transform)
    return transform


def _strongest(svg: Svg, written: list[tuple[str, str]]) -> dict[str, str]:
    """The last value of each property that can be read, since one before it is its fallback."""
    settled, unread = {}, {}
    for name, value in written:
        if _UNDRAWN.fullmatch(name):
            if value not in _NO_EFFECT:
                unread[name] = value
        elif value and PROPERTY.fullmatch(name):
            if plain := _plain(name, value):
                settled[name] = plain
            else:
                unread[name] = value
    lost = [f"{name}: {value[:60]}" for name, value in unread.items() if name not in settled]
    svg.warnings += [f'"{declaration}" is left out' for declaration in lost]
    return settled


def _plain(name: str, value: str) -> str | None:
    if name in COLOR_PROPERTIES:
        return plain_paint(value)
    if name == "transform" and re.search(r"%|3d|\d(turn|rad|r?em)", value):
        return None
    if name in ("clip-path", "mask") and not value.startswith(("url(", "none", "inherit")):
        return None
    return None if "var(" in value or "calc(" in value else value
