"""`cardgen show`, as a person reads it."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator, Sequence

import click

from cardgen.cli.columns import aligned, text_width
from cardgen.cli.deck_summary import DeckSummary, FieldSummary
from cardgen.cli.terminal import harmless
from cardgen.diagnostics.wording import counted
from cardgen.expressions.lookup import printed
from cardgen.expressions.numerals import percent
from cardgen.model.game import Card, Deck, Game
from cardgen.model.lengths import MM

_GAP, _BAR, _MOST_ODDS = 2, 16, 5
_WIDEST_COLUMN = 48
_BETWEEN = "  |  "


def described(game: Game, summaries: Sequence[DeckSummary], width: int) -> Iterator[str]:
    variants = f" with {', '.join(game.active_variants)}" * bool(game.active_variants)
    yield click.style(harmless(game.title + variants), bold=True)
    for summary in summaries:
        yield from ("", click.style(harmless(_heading(summary.deck)), bold=True), "")
        yield from _cards(summary.deck, width)
        yield from _summary(summary)
    if any(summary.fields for summary in summaries) and not any(s.hand for s in summaries):
        yield from ("", "--hand N adds the odds of drawing each kind in a hand of N cards.")


def _heading(deck: Deck) -> str:
    copies = counted(len(deck), "card" if deck.kind == "card" else "piece")
    different = sum(bool(card.count) for card in deck.cards)
    size = " x ".join(f"{side / MM:.4g}" for side in deck.size)
    kinds = f", {different:,} different" * (different < len(deck))
    return f"{deck.label}: {copies}{kinds}, {size} mm"


def _cards(deck: Deck, width: int) -> Iterator[str]:
    """A row for each card. The fields that would not fit in it go on lines of their own."""
    columns = {"count": ["count", *(str(card.count) for card in deck.cards)]}
    columns["name"] = ["name", *(harmless(card.title) for card in deck.cards)]
    for name in deck.columns:
        if any(cells := [_cell(card, name) for card in deck.cards]):
            columns[name] = [harmless(name), *cells]
    widths = {name: max(map(text_width, cells)) for name, cells in columns.items()}
    beside, room = ["count", "name"], width - widths["count"] - widths["name"] - 2 * _GAP
    # Declared fields are those that the game is played with, so they come first.
    for name in sorted(list(columns)[2:], key=lambda name: _rank(deck, name, widths[name])):
        if widths[name] + _GAP <= room and widths[name] <= _WIDEST_COLUMN:
            beside.append(name)
            room -= widths[name] + _GAP
    shown = [cells for name, cells in columns.items() if name in beside]
    below = [cells for name, cells in columns.items() if name not in beside]
    header, *rows = _aligned(shown, right=[all(map(_is_number, cells[1:])) for cells in shown])
    yield click.style(header, dim=True)
    indent = " " * (widths["count"] + 3 * _GAP)
    for index, row in enumerate(rows, 1):
        yield row
        notes = [f"{cells[0]}: {cells[index]}" for cells in below if cells[index]]
        for line in _packed(notes, width - len(indent)):
            yield click.style(indent + line, dim=True)


def _packed(notes: Sequence[str], width: int) -> list[str]:
    """As many to a line as fit whole; a longer one is wrapped."""
    lines: list[str] = []
    for note in notes:
        if lines and text_width(lines[-1] + _BETWEEN + note) <= width:
            lines[-1] += _BETWEEN + note
        else:
            lines += textwrap.wrap(note, width, subsequent_indent="  ")
    return lines


def _rank(deck: Deck, name: str, width: int) -> tuple[bool, int]:
    field = deck.fields.get(name)
    return not field or field.type in ("icon", "image", "color"), width


def _cell(card: Card, name: str) -> str:
    return harmless(printed(card.fields[name]).replace("\n", " / "))


def _is_number(cell: str) -> bool:
    return not cell or cell.lstrip("+-").replace(".", "", 1).isdecimal()


def _summary(summary: DeckSummary) -> Iterator[str]:
    if summary.hand and any(field.kinds for field in summary.fields):
        yield from ("", f"  Copies, and the odds of at least so many in a hand of {summary.hand}:")
    for field in summary.fields:
        yield ""
        yield from _kinds(field, min(summary.hand, _MOST_ODDS)) if field.kinds else ()
        if field.numbers:
            least, mean, most = field.numbers
            yield f"  {harmless(field.name)} runs from {least} to {most}, mean {mean:.2f}"


def _kinds(field: FieldSummary, odds: int) -> Iterator[str]:
    kinds, most = field.kinds, max(kind.copies for kind in field.kinds)
    columns = [
        [harmless(field.name), *(harmless(kind.label) for kind in kinds)],
        ["copies", *(f"{kind.copies:,}" for kind in kinds)],
        ["", *("#" * max(1, round(kind.copies * min(1, _BAR / most))) for kind in kinds)],
        *([f"{k + 1}+", *(_percent(kind.at_least[k]) for kind in kinds)] for k in range(odds)),
    ]
    header, *rows = _aligned(columns, right=[False, True, False, *[True] * odds])
    yield from (click.style(header, dim=True), *rows)


def _percent(chance: float) -> str:
    return percent(chance, 1) if chance else "-"


def _aligned(columns: Sequence[Sequence[str]], right: Sequence[bool]) -> Iterator[str]:
    return (" " * _GAP + row for row in aligned(columns, right, _GAP))
