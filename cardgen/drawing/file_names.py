"""What the name of a picture file says."""

from __future__ import annotations

import re

_SVG_PART = re.compile(r"(.+?\.svg)#(.+)", re.IGNORECASE)


def file_of(name: str) -> tuple[str, str]:
    """The file that a name means, and the part of it, as in icons.svg#wood."""
    return (match[1], match[2]) if (match := _SVG_PART.fullmatch(name)) else (name, "")
