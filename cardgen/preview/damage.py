"""Which faces a finding concerns, and which of them an error has damaged."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from cardgen.diagnostics.diagnostic import CardKey, Diagnostic, Side
from cardgen.diagnostics.source import Source
from cardgen.model.game import Game
from cardgen.preview.gallery import Face

_SIDES: tuple[Side, ...] = ("front", "back")
# With these errors the picture is whole, and shows what is wrong or has no part in it.
_LEAVE_IT_WHOLE = frozenset(
    {
        "back-cover-overflow",
        "example-untrue",
        "failed-check",
        "missing-glyph",
        "page-overflow",
        "text-overflow",
        "too-wide",
        "unstated-rule",
    }
)


def breaks_picture(found: Diagnostic) -> bool:
    return found.severity == "error" and found.code not in _LEAVE_IT_WHOLE


def faces_of(found: Diagnostic) -> Iterable[Face]:
    """A fault in a card's own values stands beside its front."""
    return found.faces or [(key, "front") for key in found.cards]


def with_cards(diagnostics: Iterable[Diagnostic], game: Game) -> list[Diagnostic]:
    """Each also names the cards in whose rows it lies: a list is read before they have ids."""
    listed, written = list(diagnostics), dict[Source, list[CardKey]]()
    files = {found.file for found in listed if found.places or not found.cards}
    for card in game.all_cards:
        if card.node.source.file in files:
            for node in card.node.walk():
                written.setdefault(node.source, []).append(card.key)

    def placed(found: Diagnostic) -> Diagnostic:
        places = found.places or (() if found.cards or not found.line else (found.source,))
        more = [key for place in places for key in written.get(place, ())]
        return replace(found, cards=tuple(dict.fromkeys([*found.cards, *more]))) if more else found

    return list(map(placed, listed))


def broken_faces(
    game: Game, of_loading: Iterable[Diagnostic], of_layout: Iterable[Diagnostic]
) -> set[Face]:
    """A faulty value may damage either side. So may a font or a colour, and on any card."""
    loading = list(of_loading)
    errors = set(filter(breaks_picture, of_layout)).difference(loading)
    if all(found.cards for found in errors):
        faulty = with_cards(filter(breaks_picture, loading), game)
        cards = [key for found in faulty for key in found.cards]
    else:
        cards = [card.key for card in game.all_cards]
    faces = {face for found in errors for face in faces_of(found)}
    return faces | {(key, side) for key in cards for side in _SIDES}
