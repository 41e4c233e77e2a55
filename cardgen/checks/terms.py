"""What terms refer to exists, and something refers to each term."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from cardgen.diagnostics.errors import Fault
from cardgen.diagnostics.report import Report
from cardgen.drawing.color import color_names, parse_color
from cardgen.drawing.pictures import Pictures
from cardgen.loading.overlay import at
from cardgen.model.game import Field, Game
from cardgen.model.names import fold
from cardgen.model.node import Node
from cardgen.model.term import Term, term_index
from cardgen.system.files import shown
from cardgen.system.suggestions import Hints, choose_from, did_you_mean, nearest
from cardgen.system.text_files import read_text
from cardgen.text.fonts import Fonts
from cardgen.text.label import LABELLER

TermKey = tuple[str, str]  # vocabulary, id
_PICTURES, _COLORS = ("icon", "emblem", "image"), ("color", "colour", "tint")
_LOOKS = ("icon", "image", "color")
_PLURALS = (("s$", ""), ("es$", ""), ("ies$", "y"))


def check_term_references(game: Game, report: Report) -> None:
    """An attribute that is named after a vocabulary, as `locations` is, holds its terms."""
    for vocabulary in game.terms.values():
        for name, nodes in _attributes(vocabulary.values()).items():
            if target := _vocabulary_named(name, game):
                _check_references(target, game.terms[target], nodes, report)


def check_term_looks(game: Game, report: Report) -> None:
    """Attributes are free-form, so one that no template has failed to draw gets only a warning."""
    found = Report()
    for vocabulary in game.terms.values():
        for name, nodes in _attributes(vocabulary.values()).items():
            if name in _PICTURES and name not in game.terms:
                _check_pictures(game, nodes, found)
            elif name in _COLORS and name not in game.terms:
                _check_colors(game, nodes, found)
    failed = {one.problem for one in report if one.severity == "error"}
    for one in found:
        is_reported = one.code in ("unknown-icon", "unknown-color") and one.message not in failed
        report.add(replace(one, severity="warning") if is_reported else one)


def _attributes(terms: Iterable[Term]) -> dict[str, list[Node]]:
    """Each attribute's texts, over a whole vocabulary."""
    found: dict[str, list[Node]] = {}
    for term in terms:
        for name, node in term.node.entries.items():
            found.setdefault(name, []).extend(one for one in node.items or [node] if one.text)
    found.pop("label", None)
    return found


def _vocabulary_named(attribute: str, game: Game) -> str:
    singulars = (re.sub(ending, to, attribute) for ending, to in _PLURALS)
    return next((name for name in (attribute, *singulars) if name in game.terms), "")


def _check_references(
    name: str, vocabulary: Mapping[str, Term], nodes: list[Node], report: Report
) -> None:
    lookup, hints = term_index(vocabulary.values()), Hints()
    choices = choose_from(vocabulary)
    strays = [node for node in nodes if not lookup.matches(node.text)]
    for node in strays:
        meant = hints.nearest(node.text, vocabulary)
        # If none of them is a term, the attribute may only share the vocabulary's name.
        if len(strays) < len(nodes) or meant:
            hint = did_you_mean(meant) or choices
            article = "an" if name[0] in "aeio" else "a"
            report.error(
                "unknown-term", f'"{node.text}" is not {article} {name}', node.source, hint
            )


def _check_pictures(game: Game, nodes: list[Node], report: Report) -> None:
    pictures = Pictures(game.files, LABELLER, Fonts())
    # A glyph such as "★" is printed as text, and a bare word may be part of a file's name.
    for node in (node for node in nodes if re.fullmatch(r"[\w./ -]{3,}", node.text)):
        with report.catching(node.source):
            if not re.search(r"[./]", node.text):
                if not _is_file_stem(node.text, game):
                    pictures.get(node.text)
            elif not game.files.find(node.text):
                message = f'the picture "{node.text}" is missing'
                report.warning("missing-picture", message, node.source, game.files.hint(node.text))


def _is_file_stem(word: str, game: Game) -> bool:
    return any(path.stem == word and is_there for path, is_there in game.files.tried.items())


def _check_colors(game: Game, nodes: list[Node], report: Report) -> None:
    """A template may have colours of its own, so only a near miss is surely a slip."""
    named = game.section("colors").entries
    for node in (node for node in nodes if node.text not in named and node.text[0] != "#"):
        try:
            parse_color(node.text, named)
        except Fault as fault:
            if nearest(node.text, color_names(named)) and not re.search(
                rf"\b{re.escape(node.text)}: ", _written(game, but=node.source.file)
            ):
                report.add(fault.at(node.source))


def _written(game: Game, but: str = "") -> str:
    """The text of the templates and booklet that have been read so far."""
    paths = [path for path, is_there in game.files.tried.items() if is_there]
    texts = (p for p in paths if p.suffix in (".yaml", ".yml", ".md") and shown(p) != but)
    written = []
    for path in texts:
        with suppress(Fault):  # reported by whatever needed the file
            written.append(read_text(path, Report()))
    return "\n".join(written)


def unused_terms(game: Game, is_laid_out: bool) -> set[TermKey]:
    """Only once the whole game is laid out can it be told that no template prints a vocabulary."""
    located = [board.locations for board in game.boards.values()]
    names = {name for name, own in game.terms.items() if not any(own is one for one in located)}
    # A keyword's argument is written within a text, where no term is looked for.
    names -= {at(node, "term").text for node in game.section("keywords").walk()}
    if not names:
        return set()
    used = set(_mentions(game))
    unused = {
        (name, id)
        for name in names
        for id, term in game.terms[name].items()
        if used.isdisjoint({fold(id), fold(term.label)})
    }
    if not unused:
        return unused
    decks = game.decks_and_pieces.values()
    on_cards = {name for deck in decks for f in deck.fields.values() for name in _vocabularies(f)}
    text = _written(game)
    return {
        (name, id)
        for name, id in unused
        if not re.search(_reference(name, id), text)
        and (name in on_cards or (is_laid_out and not re.search(_reference(name), text)))
    }


def _reference(*path: str) -> str:
    """Matches terms.a.b and terms['a']['b']."""
    return "terms" + "".join(rf"""(\.|\[\\?['"]){re.escape(step)}\b(\\?['"]\])?""" for step in path)


def _vocabularies(field: Field | None) -> Iterator[str]:
    if field:
        yield from (*field.term, *_vocabularies(field.items), *_vocabularies(field.keys))


def _mentions(game: Game) -> Iterator[str]:
    """Every short value of the cards, the rules, the map and the terms' attributes."""
    words: set[str] = set()
    for deck in game.decks_and_pieces.values():
        looks = {name for name, field in deck.fields.items() if field.type in _LOOKS}
        columns = [name for name in deck.columns if name not in looks]
        for card in deck.cards:
            _gather([card.name, *[card.fields[name] for name in columns]], words)
    terms = [term for vocabulary in game.terms.values() for term in vocabulary.values()]
    own = {"label", *_PICTURES, *_COLORS} - set(game.terms)
    attributes = [n for term in terms for key, n in term.node.entries.items() if key not in own]
    routes = [route.node for board in game.boards.values() for route in board.routes]
    for board in game.boards.values():
        _gather([cell.attributes.get("terrain") for cell in board.locations.values()], words)
    for node in (one for top in (game.rules, *attributes, *routes) for one in top.walk()):
        words.update([node.text, *node.entries])
    return (fold(word) for word in words if len(word) < 100)


def _gather(values: Iterable[Any], words: set[str]) -> None:
    for value in values:
        if isinstance(value, str | int | float):
            words.add(str(value))
        elif isinstance(value, Mapping):
            _gather([*value, *value.values()], words)
        elif value:
            _gather(value, words)


def report_unused(game: Game, unused: Collection[TermKey], report: Report) -> None:
    for name, vocabulary in game.terms.items():
        for id, term in vocabulary.items():
            if (name, id) in unused:
                message, place = (
                    f'nothing uses the {name} "{id}"',
                    term.node.key or term.node.source,
                )
                report.warning("unused-term", message, place, "give it to a card, or remove it")
