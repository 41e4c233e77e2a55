"""No finding points into cardgen's installed files, where the user has nothing to mend."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from pathlib import PurePath

from cardgen.diagnostics.diagnostic import Diagnostic
from cardgen.diagnostics.source import Source
from cardgen.drawing.color import find_color
from cardgen.model.game import Card, Game
from cardgen.model.node import Node


def at_own_place(found: Diagnostic, game: Game) -> Diagnostic:
    """At the value at fault; or else at the card, or at what brings that file in."""
    if not game.files.is_installed(found.file):
        return found
    path, card = PurePath(found.file), _named_card(found, game)
    place = next((one for one in _places(found, path, card, game) if one.file), game.node.source)
    origin = f"it arises in cardgen's own {path.parent.name}/{path.name}"
    return replace(found, source=place, hint=f"{found.hint} ({origin})" if found.hint else origin)


def _named_card(found: Diagnostic, game: Game) -> Card | None:
    decks, keys = game.decks_and_pieces, set(found.cards)
    names = dict.fromkeys(name for name, _ in found.cards if name in decks)
    cards = [card for name in names for card in decks[name].cards if card.key in keys]
    named = (card for card in cards if found.on_card and card.title == found.on_card.title)
    return next(named, cards[0] if cards else None)


def _places(found: Diagnostic, path: PurePath, card: Card | None, game: Game) -> Iterator[Source]:
    """The likeliest first."""
    cells = [node for node in card.node.walk() if node.text] if card else []
    settings = [node for node in game.node.walk() if node.text]
    if found.colors:
        yield from (node.source for node in cells + settings if _color(node) in found.colors)
    if words := found.subject.casefold():
        own = cells + [node for node in game.node.entries.values() if node.text]
        yield from (node.source for node in own if words == node.text.casefold())
        if len(words) > 2 or not words.isascii():  # or it may be found by chance
            yield from (node.source for node in own + settings if words in node.text.casefold())
    if card and len(found.cards) == 1:
        yield card.place()
    for node in settings:
        if "." in node.text and path.as_posix().endswith(f"/{node.text}"):
            yield node.source
    if card:
        yield game.decks_and_pieces[card.deck].node.place("front")
    for section in ("engine",) if path.suffix == ".py" else ("booklet", "box", "board", "boards"):
        if section in game.node.entries and (section in str(path) or path.suffix == ".py"):
            yield game.node.place(section)


def _color(node: Node) -> str:
    return repr(find_color(node.text))[:7] if len(node.text) < 25 else ""
