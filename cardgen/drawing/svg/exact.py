"""The list of properties and values that `vector` draws exactly, and how they are inherited."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import NamedTuple
from xml.etree.ElementTree import Element

from cardgen.drawing.svg.colors import CURRENT
from cardgen.drawing.svg.properties import PROPERTY
from cardgen.model.lengths import Size

INHERITED = {
    "clip-rule": "nonzero",
    "color": repr(CURRENT),
    "fill": "#000000",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "paint-order": "normal",
    "stroke": "none",
    "stroke-dasharray": "none",
    "stroke-dashoffset": "0",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-miterlimit": "4",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "visibility": "visible",
}
_EXACT = re.compile(
    # These are read as they are drawn.
    r"(color|fill|stroke|transform|clip-path|mask|(fill-|stroke-)?opacity)=.*"
    r"|stroke-(width|dasharray|dashoffset|miterlimit)=.*"
    r"|(fill|clip)-rule=(nonzero|evenodd|inherit)"
    r"|stroke-linecap=(butt|round|square|inherit)|stroke-linejoin=(miter|round|bevel|inherit)"
    r"|paint-order=(normal|inherit|(fill|stroke|markers)( (fill|stroke|markers)){0,2})"
    r"|display=(none|inline|block|inline-block)|visibility=(visible|hidden|collapse|inherit)"
    # These have no effect.
    r"|(filter|marker.*)=none|clip=auto|mix-blend-mode=normal|color-interpolation=(sRGB|auto)"
    r"|background-color=(none|#00000000)"
    # These bear only on text, filters or pixels, or on what is not on the list.
    r"|((font|text|stop|flood|lighting)-.*|.*-(baseline|spacing|rendering|filters|profile))=.*"
    r"|(baseline-shift|direction|isolation|overflow|unicode-bidi|writing-mode)=.*",
    re.DOTALL,
)
_CONDITIONS = {"requiredExtensions", "requiredFeatures", "systemLanguage"}


class Setting(NamedTuple):
    """What an element gets from those around it."""

    style: Mapping[str, str]
    view: Size
    zoom: float = 1.0  # of its units, within the viewport


def within(element: Element, outer: Setting) -> Setting:
    """Raises ValueError if the element has a property or value that is not on the list."""
    own = element.attrib
    for name, value in own.items():
        if name in _CONDITIONS or (
            PROPERTY.fullmatch(name) and not _EXACT.fullmatch(f"{name}={value}")
        ):
            raise ValueError(name)
    style = {name: own[name] for name in own if name in INHERITED and own[name] != "inherit"}
    if style.get("color") == "currentColor":
        del style["color"]
    return outer._replace(style={**outer.style, **style})
