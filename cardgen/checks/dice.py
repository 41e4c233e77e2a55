"""Every dice table in the rules gives each roll exactly one meaning, and labels it truly."""

from __future__ import annotations

from math import inf
from typing import NamedTuple

from cardgen.diagnostics.errors import Fault
from cardgen.diagnostics.report import Report
from cardgen.loading.schema.decode import decode
from cardgen.model.game import Game
from cardgen.model.names import bare_words
from cardgen.model.node import ABSENT, Node


class _Band(NamedTuple):
    low: int
    high: float
    node: Node


def check_dice(game: Game, report: Report) -> None:
    """A dice table is any mapping that has a `die` and `bands`."""
    # An engine's schema reports a band that cannot be read.
    unreadable = Report() if game.engine else report
    for table in game.rules.walk():
        if "die" in table.entries and isinstance(table.entries.get("bands", ABSENT).value, list):
            bands = [_band(node, unreadable) for node in table.entries["bands"].items]
            if (totals := _totals(table, report)) and None not in bands:
                _check_table(table, totals, list(filter(None, bands)), report)
            _check_labels(table.entries["bands"].items, game, report)


def _check_labels(bands: list[Node], game: Game, report: Report) -> None:
    """A label is free text, so it is surely wrong only if it names another result."""
    results = [band.entries.get("result", ABSENT).text for band in bands]
    labels = {result: result for result in results}
    for terms in game.terms.values():
        if 2 * sum(result in terms for result in results) > len(results):
            labels |= {name: term.label for name, term in terms.items()}
    names = {bare_words(name) for name in labels}
    meanings = names | {bare_words(label) for label in labels.values()}
    for band, result in zip(bands, results, strict=True):
        label = band.entries.get("label", ABSENT)
        said = bare_words(label.text)
        # A term's own label is no excuse for being the name of another.
        own = bare_words(result), "" if said in names else bare_words(labels[result])
        if result and said and said in meanings and said not in own:
            message = f'this band is labelled "{label.text}", but its result is "{result}"'
            hint = "mend one of them; with a `term`, a table takes its labels from its results"
            report.error("wrong-label", message, label.source, hint)


def _totals(table: Node, report: Report) -> range | None:
    from cardgen.model.dice import parse_dice

    try:
        return parse_dice(table.entries["die"].text).totals
    except Fault as fault:
        report.add(fault.at(table.place("die")))
        return None


def _band(node: Node, report: Report) -> _Band | None:
    if "from" not in node.entries:
        hint = "a band is {from: 1, to: 3, result: ...}"
        report.error("missing-key", '"from" is missing', node.source, hint)
        return None
    low, end = decode(node.entries["from"], int, report), node.entries.get("to", ABSENT)
    high = inf if end.value is None else decode(end, int, report)
    return None if low is None or high is None else _Band(low, high, node)


def _check_table(table: Node, totals: range, bands: list[_Band], report: Report) -> None:
    if backward := [band for band in bands if band.high < band.low]:
        for low, high, node in backward:
            message, hint = f"the band from {low} to {high} is empty", "`from` is the lower end"
            report.error("dice-gap", message, node.place("to"), hint)
        return
    last: _Band | None = None
    for band in sorted(bands, key=lambda band: band.low):
        free = last.high + 1 if last else totals.start
        if band.low > free:
            hint = f"start this band at {free}" + (", or extend the one before" if last else "")
            message = f"no band holds {_rolls(free, band.low - 1)}"
            report.error("dice-gap", message, band.node.place("from"), hint)
        elif last and band.low < free:
            _overlap(last, band, report)
        last = band if last is None or band.high > last.high else last
    if (free := last.high + 1 if last else totals.start) <= totals[-1]:
        place = last.node.place("to") if last else table.place("bands")
        hint = "extend the last band, or leave out its `to`"
        report.error("dice-gap", f"no band holds {_rolls(free, totals[-1])}", place, hint)


def _overlap(first: _Band, second: _Band, report: Report) -> None:
    message = f"two bands hold {_rolls(second.low, min(first.high, second.high))}"
    if first.high == inf and second.low > first.low:
        hint = f"only the last band may lack `to`; end this one at {second.low - 1}"
        report.error("dice-overlap", message, first.node.source, hint)
    else:
        hint = f"the other is at {first.node.source}"
        report.error("dice-overlap", message, second.node.place("from"), hint)


def _rolls(low: float, high: float) -> str:
    if high == inf:
        return f"rolls from {low} up"
    return f"a roll of {low}" if low == high else f"rolls of {low} to {high}"
