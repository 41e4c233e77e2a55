"""The language of what is being printed. Outside `in_language` it is English, as messages are."""

from __future__ import annotations

import re
from contextvars import ContextVar
from functools import lru_cache

from cardgen.model.translation import Translated, Translation, worded
from cardgen.system.context import Setting

_CURRENT = ContextVar[Translation | None]("the language that is printed", default=None)


def in_language(translation: Translation | None) -> Setting[Translation | None]:
    """With None, in English."""
    return Setting(_CURRENT, translation)


def current_language() -> str:
    if (translation := _CURRENT.get()) is None or translation.language == "en":
        return "en"
    # As a translated value, so that a path or a condition gets a filter's English result in every
    # language: the icon "dice-six-faces-{{ n | words }}", or the width "{{ share | percent }}".
    return worded(Translated("en", translation.language))


def current_translation() -> Translation | None:
    """None while a value is worked out for a path or a condition."""
    translation = _CURRENT.get()
    return translation if translation and translation.language == current_language() else None


def is_english() -> bool:
    return fallbacks(current_language())[-1] == "en"


@lru_cache(maxsize=16)
def fallbacks(language: str) -> tuple[str, ...]:
    """The names to look under, as CLDR spells them: "pt-br" gives pt_BR, then pt."""
    first, *others = re.split("[-_]", language.strip().lower())[:3]
    parts = [first, *(part.title() if len(part) == 4 else part.upper() for part in others)]
    return tuple("_".join(parts[:end]) for end in range(len(parts), 0, -1))
