"""The game's own `checks`."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import Any

from cardgen.checks.already_reported import reported_fields
from cardgen.diagnostics.diagnostic import Diagnostic
from cardgen.diagnostics.errors import Fault
from cardgen.diagnostics.grouping import on_cards
from cardgen.diagnostics.report import Report
from cardgen.diagnostics.source import Source
from cardgen.expressions.conditions import unmet
from cardgen.expressions.for_loop import compile_loop
from cardgen.expressions.lookup import describe
from cardgen.expressions.values import Scope, compile_expression, game_scope
from cardgen.model.game import Assertion, Card, Game
from cardgen.model.names import field_key
from cardgen.model.term import Term
from cardgen.system import limits, work
from cardgen.system.reads import recorded

_TURN = 20  # steps
_CLAUSE_END = re.compile(r"\b(?:and|or|if|else)\b")
_MEMBER = re.compile(r"""\.\s*(\w+)|\[\s*['"]([^'"]+)['"]""")


def check_assertions(game: Game, report: Report, is_loaded_whole: bool) -> None:
    try:
        with work.WorkBudget("steps of work in a game's checks", limits.STEPS_AT_ONCE):
            _check(game, report, is_loaded_whole)
    except work.OverBudget as stop:
        report.add(stop.fault.at(game.node.place("checks")))


def _check(game: Game, report: Report, is_loaded_whole: bool) -> None:
    """An expression that reads a faulty value is not run, since it would only echo that fault."""
    scope = game_scope(game) if game.checks else {}
    reported = (
        set() if is_loaded_whole or not game.checks else set(_already_reported_names(game, report))
    )
    for check in game.checks:
        text = f"{check.each.text} {check.that.text}"
        work.charge(work.COMPILED_CHARACTER * len(text))
        with report.catching(check.that.source):
            compile_expression(check.that.text, check.that.source)
            if not reported.isdisjoint(re.findall(r"[\w-]+", text)):
                continue
            if check.each.text:
                _check_each(check, scope, report)
            elif fault := unmet(check.that, check.otherwise, scope):
                report.add(replace(fault.at(check.that.source), severity=check.severity))


def _check_each(check: Assertion, scope: Scope, report: Report) -> None:
    loop = compile_loop(check.each.text, check.each.source)
    unchecked: dict[Diagnostic, list[Card]] = defaultdict(list)
    for turn in loop.turns(scope, is_limited=False):
        work.charge(_TURN)
        items = [turn[name] for name in loop.names]
        try:
            if fault := unmet(check.that, check.otherwise, turn):
                work.charge(len(check.that.text) + len(fault.message))
                report.add(_finding(check, fault, items, turn))
        except Fault as fault:
            unchecked[fault.at(check.that.source)] += [one for one in items if type(one) is Card]
    for found, cards in unchecked.items():
        report.add(on_cards(found, cards[0].title, (one.key for one in cards)) if cards else found)


def _finding(check: Assertion, fault: Fault, items: list[Any], turn: Scope) -> Diagnostic:
    """At the first of the items that has a place of its own."""
    found = replace(fault.at(check.that.source), severity=check.severity)
    item = next((one for one in items if isinstance(one, Card | Term)), items[0])
    if not check.otherwise:
        name = f'"{item.title}"' if isinstance(item, Card) else describe(item)
        found = replace(found, message=f"this is not true of {name}: {check.that.text.strip()}")
    if not isinstance(item, Card | Term):
        return found
    hint = found.hint or f"the check is at {check.that.source}"
    cards = (item.key,) if isinstance(item, Card) else ()
    return replace(found, source=_cell(item, check, turn), hint=hint, cards=cards)


def _cell(item: Card | Term, check: Assertion, turn: Scope) -> Source:
    if isinstance(item, Term):
        return item.node.place(_deciding(check.that.text, item.node.entries))
    _, reads = recorded(compile_expression(check.that.text, check.that.source).evaluate, turn)
    own = ("card", *item.key)
    fields = [read[3] for read in reads if isinstance(read, tuple) and read[:3] == own]
    field = _deciding(check.that.text, fields) or min(fields, default="")
    key = field if field in item.node.entries else item.key_for(field)
    return item.place(key if key in item.node.entries else field_key(field))


def _deciding(condition: str, read: Collection[str]) -> str:
    """The first field in the last clause that was reached: of `a and b < c`, b."""
    for clause in reversed(_CLAUSE_END.split(condition)):
        for member in _MEMBER.finditer(clause):
            if (name := member[1] or member[2]) in read:
                return name
    return ""


def _already_reported_names(game: Game, report: Report) -> Iterator[str]:
    """The fields with a faulty value, and the decks whose size is not known."""
    decks = game.decks_and_pieces
    for name in (*game.section("decks").entries, *game.section("pieces").entries):
        deck = decks.get(name)
        is_known = deck is not None and deck.cards and deck.is_whole
        fields = reported_fields(deck, report) if deck is not None and is_known else {"count"}
        yield from (name,) if "count" in fields else fields
