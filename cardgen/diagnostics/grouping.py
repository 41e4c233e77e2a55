"""One mistake that shows on many cards is one diagnostic."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from cardgen.diagnostics.diagnostic import CardKey, Diagnostic, OnCard


def on_cards(found: Diagnostic, title: str, cards: Iterable[CardKey]) -> Diagnostic:
    """`found` as it affects `cards`. Its message names one, `title`, and counts the rest."""
    keys = tuple(dict.fromkeys(cards))
    more = f" and {len(keys) - 1} more" if len(keys) > 1 else ""
    message = f'{found.problem}, on card "{title}"{more}'
    return replace(found, message=message, cards=keys, on_card=OnCard(found.problem, title))


def across_decks(diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    """Decks are laid out one by one, but a mistake in a template that they share is one mistake."""
    merged: dict[object, Diagnostic] = {}
    for found in diagnostics:
        key = found.severity, found.code, found.source, found.problem
        # A board or a booklet may share it too.
        first = merged.setdefault(key if found.on_card or key in merged else found, found)
        if first is not found and first.on_card:
            both = replace(first, faces=first.faces | found.faces)
            merged[key] = on_cards(both, first.on_card.title, first.cards + found.cards)
    return list(merged.values())
