"""File names that are safe on any system, whatever the cards are called."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter

from cardgen.model.names import hyphenated

_LONGEST = 80  # bytes
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


class Names:
    """Hands out the names of one folder, each once, also where case makes no difference."""

    def __init__(self, *taken: str) -> None:
        self._taken = set(taken)
        self._repeats: Counter[str] = Counter()

    def unique(self, wanted: str) -> str:
        name = stem = safe_name(wanted)
        while name in self._taken:
            self._repeats[stem] += 1
            name = f"{stem}-{self._repeats[stem] + 1}"
        self._taken.add(name)
        return name


def safe_name(text: str) -> str:
    """Lower-case letters and digits of any script, with hyphens between words."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold())
    name = hyphenated(folded, keep="_").encode()[:_LONGEST].decode(errors="ignore").strip("-")
    return f"{name}_" if _WINDOWS_DEVICES.fullmatch(name) else name or "unnamed"
