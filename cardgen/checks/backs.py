"""Cards that are shuffled together cannot be told apart from behind."""

from __future__ import annotations

from dataclasses import replace

from cardgen.diagnostics.diagnostic import Diagnostic
from cardgen.diagnostics.report import Report, faulty_cards
from cardgen.drawing.fingerprint import fingerprints
from cardgen.drawing.printable import LaidDeck
from cardgen.expressions.lookup import find, printed
from cardgen.model.game import Card


def check_backs(laid_deck: LaidDeck, report: Report) -> None:
    deck = laid_deck.deck
    # Pieces are taken to lie face up, unless they are dealt or come in piles.
    is_shuffled = deck.kind == "card" or deck.deal or deck.piles
    if deck.two_sided or not deck.back.text or not is_shuffled:
        return
    different = list({laid.back for laid in laid_deck.cards if laid.back})
    if len(different) < 2 and all(laid.back for laid in laid_deck.cards):
        return  # and no picture need be decoded
    looks, faulty = dict(zip(different, fingerprints(different), strict=True)), faulty_cards(report)
    piles: dict[str, dict[str, list[Card]]] = {}
    for laid in (laid for laid in laid_deck.cards if laid.card.key not in faulty):
        backs = piles.setdefault(printed(find(laid.card, deck.piles)) if deck.piles else "", {})
        backs.setdefault(looks[laid.back] if laid.back else "", []).append(laid.card)
    for pile, backs in piles.items():
        usual, *others = sorted(backs.values(), key=len, reverse=True)
        if odd := [card for cards in others for card in cards]:
            where = f'the pile "{pile}" of {deck.name}' if deck.piles else deck.name
            more = f" and {len(odd) - 1} more" * (len(odd) > 1)
            message = (
                f'{where} has {len(backs)} different backs: "{odd[0].title}"{more}'
                f' can be told from "{usual[0].title}" when shuffled'
            )
            hint = "if that is meant, give the deck `piles: FIELD` or `two_sided: true`"
            keys, place = tuple(card.key for card in odd), deck.back.source
            found = Diagnostic("warning", "backs-differ", message, place, hint, keys)
            report.add(replace(found, faces=frozenset((key, "back") for key in keys)))
