"""Lays out, of each version of a game, only the faces that no earlier version has had."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace

from cardgen.checks.backs import check_backs
from cardgen.checks.printing import check_decks, thresholds_of
from cardgen.drawing.frame import Frame
from cardgen.drawing.printable import LaidCard, LaidDeck
from cardgen.layout.composer import PROTOTYPE
from cardgen.layout.expressions.values import compile_value, game_scope, has_expression
from cardgen.layout.template_files import read_template
from cardgen.loading.yaml_nodes import read_yaml
from cardgen.model.diagnostic import Fault, Report
from cardgen.model.files import Files
from cardgen.model.game import Card, Deck, Game
from cardgen.model.source import NOWHERE, Node
from cardgen.pipeline.box import PLAIN_BOX
from cardgen.pipeline.checking import examine_board, examine_box, usual_parts
from cardgen.pipeline.proof import Proof

_BRACED = re.compile(r"\{[{%].*[%}]\}", re.DOTALL)
_NAME = re.compile(r"\b(rules|decks|deck|players|pieces|active_variants|count)\b(?:\.(\w+))?")
_SAME_IN_ALL_VARIANTS = frozenset({"name", "label", "kind", "width", "height"})
_Read = tuple[str, str]


class Relayout:
    """A face is the same if all that its templates' expressions mention is."""

    def __init__(self) -> None:
        self._reads: dict[str, frozenset[_Read]] = {}
        self._cards: dict[Hashable, LaidCard] = {}
        self._faulty: set[Hashable] = set()
        self._boards: dict[Hashable, Frame | None] = {}
        self._boxes: set[Hashable] = set()

    def examine(self, proof: Proof) -> None:
        """Checks what is new, and gives the proof all its cards, pieces and board."""
        game = proof.game
        proof.decks = self._decks(proof, game.decks.values())
        proof.pieces = self._decks(proof, game.pieces.values())
        if game.board:
            inputs = _inputs(game, None, self._mentions(game, [game.board.template.text]))
            if inputs not in self._boards:
                examine_board(proof)
                self._boards[inputs] = proof.board
            proof.board = self._boards[inputs]
        if "box" in usual_parts(game):
            box = game.section("box")
            reads = self._mentions(game, [box.entries.get("template", box).text or PLAIN_BOX])
            inputs = _inputs(game, None, reads), *map(len, game.decks.values())
            if inputs not in self._boxes:
                self._boxes.add(inputs)
                examine_box(proof)

    def _decks(self, proof: Proof, decks: Iterable[Deck]) -> list[LaidDeck]:
        whole, new = [], []
        for deck in (deck for deck in decks if len(deck)):
            keys = self._keys(proof.game, deck)
            cards = [card for card, key in keys.items() if key not in self._cards]
            if cards:
                new.append(proof.composer.deck(deck, cards))
                self._remember(new[-1], keys, proof.report)
            laid = {replace(self._cards[key], card=card): key for card, key in keys.items()}
            whole.append(LaidDeck(deck, tuple(laid)))
            sound = tuple(one for one, key in laid.items() if key not in self._faulty)
            check_backs(LaidDeck(deck, sound), proof.report)
        check_decks(new, thresholds_of(proof.game), proof.report)
        return whole

    def _remember(self, deck: LaidDeck, keys: Mapping[Card, Hashable], report: Report) -> None:
        faulty = {key for found in report if found.severity == "error" for key in found.cards}
        self._cards.update({keys[laid.card]: laid for laid in deck.cards})
        self._faulty.update(keys[laid.card] for laid in deck.cards if laid.card.key in faulty)

    def _keys(self, game: Game, deck: Deck) -> dict[Card, Hashable]:
        reads = self._mentions(game, _template_names(game, deck), deck.front, deck.back)
        inputs, is_counted = _inputs(game, deck, reads), any(name == "count" for name, _ in reads)
        return {
            card: (inputs, card.key, card.name, repr(card.fields), is_counted and card.count)
            for card in deck.cards
            if card.count
        }

    def _mentions(self, game: Game, templates: Iterable[str], *more: Node) -> set[_Read]:
        reads = {read for node in (*more, game.section("colors")) for read in _reads_in(node)}
        for name in filter(None, templates):
            if name not in self._reads:
                self._reads[name] = frozenset(_template_reads(name, Files(game.files.folder)))
            reads |= self._reads[name]
        return reads


def _template_names(game: Game, deck: Deck) -> set[str]:
    names, scope = set(), game_scope(game) | {"deck": deck}
    for side, otherwise in ((deck.front, PROTOTYPE), (deck.back, "")):
        for card in deck.cards if has_expression(side) else deck.cards[:1]:
            with suppress(Fault):
                names.add(str(compile_value(side).evaluate(scope | {"card": card})) or otherwise)
    return names


def _template_reads(name: str, files: Files) -> Iterator[_Read]:
    """Reading a template leaves in `files` each one that it extends or includes."""
    read_template(name, NOWHERE, files, Report())
    for path in [path for path, is_there in files.tried.items() if is_there]:
        if node := read_yaml(path, Report()):
            yield from _reads_in(node)


def _reads_in(node: Node, is_expression: bool = False) -> Iterator[_Read]:
    for expression in [node.text] if is_expression else _BRACED.findall(node.text):
        yield from _NAME.findall(expression)
    for item in node.items:
        yield from _reads_in(item, is_expression)
    for key, entry in node.entries.items():
        yield from _reads_in(entry, is_expression or key in ("if", "for", "let"))


def _inputs(game: Game, deck: Deck | None, reads: set[_Read]) -> Hashable:
    return frozenset((read, repr(_value(game, deck, *read))) for read in reads)


def _value(game: Game, deck: Deck | None, name: str, member: str) -> object:
    if name == "rules":
        is_whole = member in ("", "get", "items", "keys", "values")
        rule = game.rules if is_whole else game.rules.entries.get(member)
        return rule.plain() if rule else None
    if name == "deck":
        return _contents(deck) if deck and member not in _SAME_IN_ALL_VARIANTS else None
    if name in ("decks", "pieces"):
        decks: Mapping[str, Deck] = getattr(game, name)
        return [_contents(one) for one in ([decks[member]] if member in decks else decks.values())]
    return getattr(game, name, None)


def _contents(deck: Deck) -> object:
    return deck.deal, [(card.id, card.name, card.count, card.fields) for card in deck.cards]
