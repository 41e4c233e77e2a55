"""manifest.json: each card of a kit, with its copies and the hashes of its faces."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import Any

from cardgen.drawing.printable import LaidCard, LaidDeck
from cardgen.model.game import Game

FORMAT = 1
MANIFEST = "manifest.json"


def manifest_bytes(game: Game, decks: Sequence[LaidDeck], ink: str) -> bytes:
    """One card a line, so that a diff shows which changed."""
    head = {"format": FORMAT, "game": game.name, "variants": game.active_variants, "ink": ink}
    lists = ",".join(
        f"\n  {_json(deck.deck.name)}: [\n    "
        + ",\n    ".join(_json(_entry(laid)) for laid in deck.cards)
        + "\n  ]"
        for deck in decks
    )
    return f'{_json(head)[:-1]}, "decks": {{{lists}\n}}}}\n'.encode(errors="replace")


_json = json.JSONEncoder(ensure_ascii=False).encode


def _entry(laid: LaidCard) -> dict[str, Any]:
    card, back = laid.card, laid.back.digest if laid.back else None
    return {
        "id": card.id,
        "name": card.name,
        "copies": card.count,
        "front": laid.front.digest,
        "back": back,
    }
