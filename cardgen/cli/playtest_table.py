"""A playtest as a table for the terminal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from cardgen.cli.columns import aligned
from cardgen.cli.terminal import harmless
from cardgen.playtests import words
from cardgen.playtests.statistics import Holding, Playtest

_INTERVAL = "95% interval"


def table_lines(result: Playtest) -> Iterator[str]:
    yield harmless(f"{result.game.title}: {words.conditions(result)}")
    yield ""
    rows = [("", "", _INTERVAL), *words.headlines(result)]
    if result.finished:
        seats = enumerate(result.seats, 1)
        rows += [(f"Player {number} wins", *words.percent(seat)) for number, seat in seats]
    yield from _aligned(rows)
    if result.expectations:
        head = ("Balance", "", "Interval", "Expected", "")
        yield from ("", *_aligned([head, *map(words.expectation, result.expectations)]))
        yield from ("", *words.BALANCE_NOTES)
    decks = list(words.cards_by_deck(result))
    for deck, effects in decks:
        hows = words.measures(effects)
        table = [[deck.label, *(cell for how in hows for cell in (how.title(), _INTERVAL))]]
        for effect in effects:
            cells = (cell for how in hows for cell in _cells(getattr(effect, how)))
            table.append([f"  {words.card_name(effect, effects)}", *cells])
        yield from ("", *_aligned(table))
    if decks:
        yield from ("", *words.CARD_NOTES)


def _cells(holding: Holding) -> tuple[str, str]:
    if holding.effect is None:
        return "always" if holding.games else "never", ""
    value, interval = words.points(holding.effect)
    return value, f"{interval} {'*' if holding.effect.excludes(0) else ' '}"


def _aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    """The first column to the left, the rest to the right."""
    columns = [list(map(harmless, column)) for column in zip(*rows, strict=True)]
    return aligned(columns, [index > 0 for index in range(len(columns))], gap=3)
