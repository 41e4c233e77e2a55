"""Lays out decks and single faces, and says which cards each fault was found on."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

from cardgen.diagnostics.diagnostic import Diagnostic
from cardgen.diagnostics.errors import Fault
from cardgen.diagnostics.grouping import on_cards
from cardgen.diagnostics.report import Report, faulty_cards
from cardgen.diagnostics.source import Source
from cardgen.drawing.frame import Frame
from cardgen.drawing.printable import LaidCard, LaidDeck
from cardgen.expressions.values import Scope, compile_value, has_expression
from cardgen.layout import options as read
from cardgen.layout.element import MoreElements, Problem
from cardgen.layout.game_budget import Usage
from cardgen.layout.painter import Painter
from cardgen.layout.resources import LayoutResources
from cardgen.layout.template.compiler import Compiler, Template
from cardgen.layout.template.files import Merged, read_template
from cardgen.model.game import Card, Deck, Game, counted_cards
from cardgen.model.lengths import Size
from cardgen.model.node import Node
from cardgen.model.printing import Ink
from cardgen.system import limits, work
from cardgen.system.parallel import parallel_map, processes_for

_CARDS_PER_SECOND, _BATCH = 3000, 10
PROTOTYPE = "layouts/prototype.yaml"
# What a value that has already been reported as wrong goes on to cause.
_KNOCK_ONS = frozenset(
    {
        "bad-expression",
        "unknown-color",
        "unknown-icon",
        "unknown-name",
        "unknown-term",
        "wrong-type",
    }
)
_TOO_MUCH = "print fewer columns or a larger size: --columns and --size, or those keys of the deck"
_Sides = tuple[Frame, Frame | None]
_Batch = tuple[list[_Sides], dict[Path, bool], Usage]
_Found = dict[Problem, dict[Card, None]]


class Composer:
    def __init__(
        self,
        game: Game,
        report: Report,
        ink: Ink = "full",
        more_elements: MoreElements = tuple,
    ) -> None:
        self.resources, self._report = LayoutResources(game, report, ink), report
        self._more_elements = more_elements
        self._painters: dict[str, tuple[Painter, list[Problem]]] = {}

    def deck(
        self,
        deck: Deck,
        cards: Iterable[Card] | None = None,
        progress: Callable[[], None] | None = None,
    ) -> LaidDeck:
        """The faces of `cards`: by default, of all that have a copy."""
        found: _Found = {}
        front = self._side(deck.front if deck.front.text else Node(PROTOTYPE), deck, found)
        back = self._side(deck.back, deck, found)
        due = counted_cards(deck) if cards is None else list(cards)
        budget = self.resources.budget
        budget.expect(len(due) * (2 if deck.back.text else 1))
        tried, step = self.resources.game.files.tried, progress or (lambda: None)

        def sides(card: Card) -> _Sides:
            return front(card) or self._prototype(deck, card, found), back(card)

        def here(batch: Sequence[Card]) -> _Batch:
            return [sides(card) for card in batch], {}, (0.0, 0)

        def elsewhere(batch: Sequence[Card]) -> _Batch | None:
            """A batch with any fault is done again here, where faults are gathered."""
            if found:
                return None
            before, files = budget.usage, len(tried)
            drawn = [sides(card) for card in batch]
            new_files = dict(islice(tried.items(), files, None))
            return None if found else (drawn, new_files, budget.usage_since(before))

        # The first card compiles the templates, which other processes then inherit.
        laid = [LaidCard(card, *sides(card)) for card in due[:1]]
        batches = [due[start : start + _BATCH] for start in range(1, len(due), _BATCH)]
        processes = processes_for(len(due) / _CARDS_PER_SECOND, needs_fork=True)
        results = parallel_map(elsewhere, batches, processes, here=here)
        for batch, (drawn, files, usage) in zip(batches, results, strict=True):
            tried.update(files)
            budget.add(usage)
            for card, both in zip(batch, drawn, strict=True):
                laid.append(LaidCard(card, *both))
                step()
        if due:
            step()
        self._report.extend(d for problem, on in found.items() for d in _named(problem, list(on)))
        return LaidDeck(deck, tuple(laid))

    def face(self, template: Node, size: Size, names: Mapping[str, Any] | None = None) -> Frame:
        """A board, cover or panel: a template with no card, which also sees `names`."""
        frame, problems = self._paint(template.text, template.source, size, dict(names or {}))
        self._report.extend(found for problem in problems for found in _named(problem, []))
        return frame

    def _prototype(self, deck: Deck, card: Card, found: _Found) -> Frame:
        return self._side(Node(PROTOTYPE), deck, found)(card) or Frame(deck.size, ())

    def _side(self, template: Node, deck: Deck, found: _Found) -> Callable[[Card], Frame | None]:
        try:
            choose = self._chooser(template)
        except Fault as fault:
            self._report.add(fault.at(template.source))
            return lambda card: Frame(deck.size, ())
        frames: dict[str, Frame] = {}
        faulty = faulty_cards(self._report)

        def draw(card: Card) -> Frame | None:
            names, name = {"card": card, "deck": deck}, ""
            try:
                if not (name := choose(names)):
                    return None
                frame, problems = self._paint(name, template.source, deck.size, names)
            except Fault as fault:
                frame, problems = Frame(deck.size, ()), [_problem(fault.at(template.source))]
            for problem in problems:
                if not (card.key in faulty and problem.code in _KNOCK_ONS):
                    found.setdefault(_on_card(problem, card, name), {})[card] = None
            return frames.setdefault(frame.digest, frame)

        return draw

    def _chooser(self, template: Node) -> Callable[[Scope], str]:
        """From a card's names to the name of its template."""
        chosen = compile_value(template)
        if not has_expression(template):
            name = read.word(chosen.evaluate({}), {})
            return lambda names: name

        def choose(names: Scope) -> str:
            with self.resources.budget.face():
                return read.word(chosen.evaluate({**self.resources.constants, **names}), {})

        return choose

    def _paint(
        self, name: str, named_at: Source, size: Size, names: Scope
    ) -> tuple[Frame, list[Problem]]:
        if name not in self._painters:
            faults = Report()
            template = self._template(name, named_at, faults)
            known = set(self._report)
            own = [_problem(fault) for fault in faults if fault not in known]
            self._painters[name] = Painter(template, self.resources), own
        painter, problems = self._painters[name]
        frame = painter.frame(size, names)
        if self.resources.ink == "low" and not painter.template.handles_low_ink:
            from cardgen.drawing.low_ink.treatment import low_ink

            frame = low_ink(frame)
        return frame, problems + painter.problems

    def _template(self, name: str, named_at: Source, faults: Report) -> Template:
        try:
            if not self.resources.budget.is_closed:
                with work.WorkBudget("steps of work in reading one template", limits.STEPS_AT_ONCE):
                    merged = read_template(name, named_at, self.resources.game.files, faults)
                    return Compiler(merged, self.resources, self._more_elements, faults).template(
                        named_at
                    )
        except work.OverBudget as stop:
            self.resources.budget.is_closed = True
            faults.add(stop.fault.at(named_at))
        return Compiler(Merged(), self.resources, self._more_elements, faults).template(named_at)


def _problem(found: Diagnostic) -> Problem:
    return Problem(found.severity, found.code, found.message, found.hint, found.source)


def _named(problem: Problem, cards: list[Card]) -> Iterable[Diagnostic]:
    """One diagnostic for a template's mistake; one for each card whose own value is at fault."""
    severity, code, message, hint, source, field, _ = problem
    found = Diagnostic(severity, code, message, source, hint)
    if field:
        for card in cards:
            yield on_cards(replace(found, source=_field_place(card, field)), card.title, [card.key])
    else:
        yield on_cards(found, cards[0].title, (card.key for card in cards)) if cards else found


def _on_card(problem: Problem, card: Card, template: str) -> Problem:
    if problem.value:
        problem = problem._replace(field=_field_within(problem.value, card), value="")
    if template == PROTOTYPE and problem.code == "text-overflow":
        return problem._replace(hint=_TOO_MUCH, field=problem.field or "name")
    return problem


def _field_within(text: str, card: Card) -> str:
    """The card's longest value that reached `text`, by way of a `let` or a component."""
    values = {"name": card.name, **card.fields}.items()
    found = {
        key: value
        for key, value in values
        if type(value) is str and len(value) > 2 and value in text
    }
    return max(found, key=lambda key: len(found[key]), default="")


def _field_place(card: Card, field: str) -> Source:
    return card.place(field if field in card.node.entries else card.key_for(field))
