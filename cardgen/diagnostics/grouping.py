"""Decks are laid out one by one, but a mistake in a template that they share is one mistake."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import replace

from cardgen.diagnostics.diagnostic import Diagnostic

_ON_CARDS = re.compile(r'(.*)(, on card ".*")(?: and \d+ more)?', re.DOTALL)


def across_decks(diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    merged: dict[object, Diagnostic] = {}
    for found in diagnostics:
        parts = _ON_CARDS.fullmatch(found.message) if found.cards else None
        key = (found.severity, found.code, found.source, parts[1]) if parts else found
        first = merged.setdefault(key, found)
        if first is not found and (named := _ON_CARDS.fullmatch(first.message)):
            cards = tuple(dict.fromkeys(first.cards + found.cards))
            more = f" and {len(cards) - 1} more" * (len(cards) > 1)
            merged[key] = replace(first, message=named[1] + named[2] + more, cards=cards)
    return list(merged.values())
