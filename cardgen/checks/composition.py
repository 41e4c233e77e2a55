"""Each deck holds what it is expected to, and enough to be dealt."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping

from cardgen.checks.already_reported import reported_fields
from cardgen.checks.kinds import copies_by
from cardgen.diagnostics.report import Report
from cardgen.loading.overlay import at
from cardgen.model.game import Card, Deck, Field, Game, counted_cards
from cardgen.model.names import field_key, fold
from cardgen.model.node import ABSENT, Node
from cardgen.model.term import Term, term_index
from cardgen.system.suggestions import choose_from, did_you_mean, nearest, suggest

_BOOLEANS = {"yes": "true", "x": "true", "1": "true", "no": "false", "-": "false", "0": "false"}


def check_composition(game: Game, deck: Deck, report: Report) -> None:
    reported = reported_fields(deck, report)
    _check_duplicates(deck, report, reported)
    if "count" in reported:
        return
    _check_total(deck, report)
    for field, figures in deck.expect.by.items():
        if field not in reported:
            _check_field(game, deck, field, figures, report)
    _check_deal(game, deck, report)
    if deck.kind == "cube":
        from cardgen.imposition.pieces.impose import cube_fault

        if fault := cube_fault(deck):
            report.add(fault.at(deck.node.place()))


def _check_total(deck: Deck, report: Report) -> None:
    expected, actual = deck.expect.total, len(deck)
    if expected is not None and expected != actual:
        noun = "card" if deck.kind == "card" else "piece"
        message = f"{deck.name} has {actual} {noun}{'s' * (actual != 1)}, not {expected}"
        report.error(
            "wrong-total", message, deck.node.place("expect", "total"), _mend(expected, actual)
        )


def _mend(expected: int, actual: int) -> str:
    change = "add" if expected > actual else "remove"
    return f"{change} {abs(expected - actual)}, or expect {actual}"


def _check_field(
    game: Game, deck: Deck, field: str, figures: Mapping[str, int], report: Report
) -> None:
    by = at(deck.node, "expect", "by").entries
    written = next((node for key, node in by.items() if field_key(key) == field), ABSENT)
    if field not in (known := (*deck.columns, "name", "id", "count")):
        message = f'the cards of {deck.name} have no field "{field}"'
        report.error("unknown-field", message, written.key or written.source, suggest(field, known))
        return
    declared = _counted_part(deck.fields.get(field))
    if declared and _names_lost_terms(game, declared):
        return
    copies, terms = copies_by(deck, field), _terms_of(game, declared)
    folded: Counter[str] = Counter(dict.fromkeys(map(fold, terms), 0))
    for value, count in copies.items():
        folded[fold(value)] += count
    for value, expected in figures.items():
        key, node = _comparable(value, declared), _figure(written, value, terms)
        is_closed = bool(terms) and key not in folded
        meant = nearest(value, terms or copies) if key not in folded else ""
        if is_closed or (expected and meant and not value[-1:].isdigit()):
            message = (
                f'no card of {deck.name} {"can have" if terms else "has"} the {field} "{value}"'
            )
            hint = did_you_mean(meant) or choose_from(terms)
            report.error("unknown-value", message, node.key or node.source, hint)
        elif (actual := copies.get(value, folded[key])) != expected:
            message = f"{deck.name} has {actual} with {field} {value}, not {expected}"
            report.error("wrong-count", message, node.source, _mend(expected, actual))


def _counted_part(field: Field | None) -> Field | None:
    if field and field.type in ("list", "map"):
        return field.items if field.type == "list" else field.keys
    return field


def _names_lost_terms(game: Game, field: Field) -> bool:
    """Whether its vocabulary is unknown or unreadable, so that labels cannot be told from ids."""
    return "term" in field.node.entries and not _terms_of(game, field)


def _terms_of(game: Game, field: Field | None) -> list[Term]:
    names = field.term if field else ()
    return [term for name in names for term in game.terms.get(name, {}).values()]


def _comparable(value: str, field: Field | None) -> str:
    key = fold(value)
    return _BOOLEANS.get(key, key) if field and field.type == "boolean" else key


def _figure(figures: Node, value: str, terms: list[Term]) -> Node:
    """A term's figure may be written under its label."""
    if value in figures.entries:
        return figures.entries[value]
    lookup = term_index(terms)
    return next((n for key, n in figures.entries.items() if value in lookup.matches(key)), figures)


def _check_deal(game: Game, deck: Deck, report: Report) -> None:
    counts, size = game.players.counts, len(deck)
    if deck.deal and (undealt := [str(n) for n in counts if n not in deck.deal]):
        message = f"{deck.name} has no deal for {', '.join(undealt)} players"
        report.error("missing-deal", message, deck.node.place("deal"), "give one, even if it is 0")
    if short := [n for n in counts if n * deck.deal.get(n, 0) > size]:
        players, each = short[-1], deck.deal[short[-1]]
        message = (
            f"dealing {each} each to {players} player{'s' * (players != 1)}"
            f" needs {players * each} {deck.name}, but only {size} exist"
        )
        hint = f"add {players * each - size}, deal {size // players}, or lower players.max"
        if short[:-1]:
            hint += f"; it also falls short for {', '.join(map(str, short[:-1]))}"
        place = deck.node.place("deal", str(players))
        if (deal := at(deck.node, "deal")).text:
            place = deal.source
        report.error("impossible-deal", message, place, hint)


def _check_duplicates(deck: Deck, report: Report, reported: set[str]) -> None:
    # A cube's faces are listed in order, so one may well come twice.
    for first, copy in () if deck.kind == "cube" or reported else _repeats(deck):
        message = f'"{copy.title}" is listed twice in {deck.name}, with the same values'
        hint = f"it is also at {first.node.source}; list it once, with a `count`"
        report.warning("duplicate-card", message, copy.node.source, hint, copy.key)


def _repeats(deck: Deck) -> Iterator[tuple[Card, Card]]:
    names = Counter([card.name for card in deck.cards])
    seen: dict[str, Card] = {}
    for card in counted_cards(deck):
        if names[card.name] > 1:
            first = seen.setdefault(repr((card.name, card.fields)), card)
            if first is not card:
                yield first, card
