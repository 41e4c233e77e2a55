"""Tells, without laying a face out, whether it would be the same as one laid out before."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterable, Iterator, Mapping
from contextlib import suppress

from cardgen.diagnostics.errors import Fault
from cardgen.diagnostics.report import Report
from cardgen.diagnostics.source import NOWHERE
from cardgen.expressions.values import compile_value, game_scope, has_expression
from cardgen.layout.composer import PROTOTYPE
from cardgen.layout.template.files import read_template
from cardgen.loading.box import PLAIN_BOX
from cardgen.loading.yaml_nodes import read_yaml
from cardgen.model.game import Card, Deck, Field, Game
from cardgen.model.node import Node
from cardgen.system.files import Files

_BRACED = re.compile(r"\{[{%].*[%}]\}", re.DOTALL)
# A card's fields, and so its count, answer to their names in any case.
_NAME = re.compile(r"\b(rules|decks|deck|players|pieces|active_variants|(?i:count))\b(?:\.(\w+))?")
_SAME_IN_ALL_VARIANTS = frozenset({"name", "label", "kind", "width", "height"})
_Read = tuple[str, str]
Reads = dict[str, frozenset[_Read]]  # by template


class FaceKeys:
    """A face is the same if all that its templates' expressions mention is.

    That holds only while the templates, fonts, pictures, terms and map are unchanged.
    """

    def __init__(self, reads: Reads | None = None) -> None:
        self._reads = {} if reads is None else reads

    def of_board(self, game: Game) -> Hashable:
        return self._of_template(game, game.board.template.text if game.board else "")

    def of_box(self, game: Game) -> Hashable:
        box = game.section("box")
        template = box.entries.get("template", box).text or PLAIN_BOX
        return self._of_template(game, template), *map(len, game.decks.values())

    def _of_template(self, game: Game, name: str) -> Hashable:
        return _inputs(game, None, self._mentions(game, [name]))

    def of_cards(self, game: Game, deck: Deck) -> dict[Card, Hashable]:
        reads = self._mentions(game, _template_names(game, deck), deck.front, deck.back)
        if any(map(_names_cards, deck.fields.values())):
            reads |= {("decks", ""), ("pieces", "")}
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


def _names_cards(field: Field | None) -> bool:
    return bool(field and (field.card or _names_cards(field.items) or _names_cards(field.keys)))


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
        yield from ((name.lower(), member) for name, member in _NAME.findall(expression))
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
