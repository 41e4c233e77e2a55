"""Lays out decks and single faces, and says which cards each fault was found on."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from cardgen.cache.faces import CachedFace, FaceCache
from cardgen.diagnostics.diagnostic import Diagnostic, Side
from cardgen.diagnostics.errors import Fault
from cardgen.diagnostics.grouping import on_cards
from cardgen.diagnostics.report import Report, faulty_cards
from cardgen.diagnostics.source import NOWHERE, Source
from cardgen.drawing.frame import DistinctFrames, Frame
from cardgen.drawing.printable import LaidCard, LaidDeck
from cardgen.expressions.values import Scope, compile_value, has_expression
from cardgen.layout import options as read
from cardgen.layout.element import MoreElements, Problem
from cardgen.layout.faces import Faces
from cardgen.layout.game_budget import Usage
from cardgen.model.game import Card, Deck, Game, counted_cards
from cardgen.model.lengths import Size
from cardgen.model.node import Node
from cardgen.model.printing import Ink
from cardgen.model.translation import SourceText
from cardgen.system.file_stamps import KnownStamps, Stamp, known_stamps, learn_stamps
from cardgen.system.parallel import parallel_map, processes_for
from cardgen.system.reads import flattened, recorded

_CARDS_PER_SECOND, _FIRST_CARDS, _BATCH, _COSTLY_BATCH = 3000, 2, 20, 2
PROTOTYPE = "layouts/prototype.yaml"
# What a value that has already been reported as wrong goes on to cause.
_KNOCK_ONS = frozenset(
    {
        "bad-expression",
        "missing-file",
        "unknown-color",
        "unknown-icon",
        "unknown-name",
        "unknown-term",
        "wrong-type",
    }
)
_MISFITS = ("unknown-color", "unknown-name", "unknown-value", "wrong-type")
_TOO_MUCH = "print fewer columns or a larger size: --columns and --size, or those keys of the deck"
_Sides = tuple[Frame, Frame | None, frozenset[str]]
_On = Collection[tuple[Card, Side]]


class _Gains(NamedTuple):
    """What a worker has added to its copy of the game's state."""

    files: dict[Path, Stamp]
    stamps: KnownStamps
    texts: dict[SourceText, None]
    usage: Usage
    faces: list[CachedFace]


_Batch = tuple[list[_Sides], _Gains | None]


class Preparation(Protocol):
    """Work on faces that follows their layout, for the core that laid them out. It must pickle."""

    def prepare(self, faces: list[Frame]) -> None: ...

    def seconds_a_card(self, first: Sequence[LaidCard]) -> float:
        """What each may take beyond a plain card, if the rest are like the first few."""


class Composer:
    def __init__(
        self,
        game: Game,
        report: Report,
        ink: Ink = "full",
        more_elements: MoreElements = tuple,
        cache: FaceCache | None = None,
    ) -> None:
        self.cache, self.report = FaceCache() if cache is None else cache, report
        self.faces = Faces(game, report, ink, more_elements, self.cache)
        self.resources, self._more_elements = self.faces.resources, more_elements

    def __reduce__(self) -> tuple[Any, ...]:
        """A spawned worker gets a new one."""
        game, ink = self.resources.game, self.resources.ink
        cache = FaceCache(keeps_all=self.cache.keeps_all)
        return Composer, (game, Report(), ink, self._more_elements, cache)

    def deck(
        self,
        deck: Deck,
        cards: Iterable[Card] | None = None,
        progress: Callable[[], None] | None = None,
        preparation: Preparation | None = None,
    ) -> LaidDeck:
        """The faces of `cards`: by default, of all that have a copy.

        They are prepared only if several cores lay them out.
        """
        due = counted_cards(deck) if cards is None else list(cards)
        to_do = len(due) if len(self.cache) < len(due) else 0  # or most are likely to be cached
        layout = _DeckLayout(self, deck, due)
        laid, step = list(layout.first), progress or (lambda: None)
        extra = preparation.seconds_a_card(laid) if preparation and to_do else 0.0
        if (processes := processes_for(to_do * (1 / _CARDS_PER_SECOND + extra))) > 1:
            layout.preparation = preparation
        size = _COSTLY_BATCH if extra else _BATCH
        batches = [due[start : start + size] for start in range(len(laid), len(due), size)]
        results = parallel_map(layout.in_worker, batches, processes, here=layout.here)
        for batch, (drawn, gains) in zip(batches, results, strict=True):
            if gains:
                self._take_up(gains)
            for card, sides in zip(batch, drawn, strict=True):
                laid.append(LaidCard(card, *sides))
                step()
        for _ in layout.first:
            step()
        self.report.extend(_diagnostics(layout.found, len(due)))
        return LaidDeck(deck, tuple(laid))

    def _take_up(self, gains: _Gains) -> None:
        self.resources.game.files.add_tried(gains.files)
        learn_stamps(gains.stamps)
        self.resources.game.translation.used.update(gains.texts)
        self.resources.budget.add(gains.usage)
        for face in gains.faces:
            self.cache.put(face)

    def face(self, template: Node, size: Size, names: Mapping[str, Any] | None = None) -> Frame:
        """A board, cover or panel: a template with no card, which also sees `names`."""
        self.resources.budget.expect(1)
        frame, problems = self.faces.face(template.text, template.source, size, dict(names or {}))
        self.report.extend(map(_diagnostic, problems))
        return frame


class _DeckLayout:
    """Lays out batches of one deck's cards, in this process or in a worker."""

    def __init__(
        self,
        composer: Composer,
        deck: Deck,
        due: Sequence[Card],
        preparation: Preparation | None = None,
    ) -> None:
        self._composer, self._deck, self._due, self.preparation = composer, deck, due, preparation
        self.found: dict[Problem, dict[tuple[Card, Side], None]] = {}
        self._front = self._side("front", deck.front if deck.front.text else Node(PROTOTYPE))
        self._back = self._side("back", deck.back)
        composer.resources.budget.expect(len(due) * (2 if deck.back.text else 1))
        # The first cards compile the templates, which a forked worker then inherits.
        self.first = [LaidCard(card, *self._sides(card)) for card in due[:_FIRST_CARDS]]

    def __reduce__(self) -> tuple[Any, ...]:
        return _DeckLayout, (self._composer, self._deck, self._due, self.preparation)

    def here(self, batch: Sequence[Card]) -> _Batch:
        return self._drawn(batch), None

    def in_worker(self, batch: Sequence[Card]) -> _Batch | None:
        """A batch with any fault is done again in the parent, where faults are gathered."""
        self.found.clear()
        resources, used = self._composer.resources, self._composer.cache.used
        budget, tried = resources.budget, resources.game.files.tried
        usage, file_count, face_count = budget.usage, len(tried), len(used)
        text_count = len(texts := resources.game.translation.used)
        drawn = self._drawn(batch)
        if self.found:
            return None
        files = dict(islice(tried.items(), file_count, None))
        texts, usage = dict(islice(texts.items(), text_count, None)), budget.usage_since(usage)
        return drawn, _Gains(files, known_stamps(files), texts, usage, used[face_count:])

    def _drawn(self, batch: Sequence[Card]) -> list[_Sides]:
        drawn = [self._sides(card) for card in batch]
        if self.preparation:
            self.preparation.prepare([face for sides in drawn for face in sides[:2] if face])
        return drawn

    def _sides(self, card: Card) -> _Sides:
        frames, reads = recorded(self._frames, card)
        # Deeper parts of the work are shared between cards, and so hold no reads of this one.
        own = ("card", *card.key)
        return *frames, frozenset([read[3] for read in flattened(reads, 1) if read[:3] == own])

    def _frames(self, card: Card) -> tuple[Frame, Frame | None]:
        front = self._front(card) or self._side("front", Node(PROTOTYPE))(card)
        return front or Frame(self._deck.size, ()), self._back(card)

    def _side(self, side: Side, template: Node) -> Callable[[Card], Frame | None]:
        deck, report, faces = self._deck, self._composer.report, self._composer.faces
        try:
            choose = self._chooser(template)
        except Fault as fault:
            report.add(fault.at(template.source))
            return lambda card: Frame(deck.size, ())
        frames, faulty = DistinctFrames(), faulty_cards(report)

        def draw(card: Card) -> Frame | None:
            names, name = {"card": card, "deck": deck}, ""
            try:
                if not (name := choose(names)):
                    return None
                frame, problems = faces.face(name, template.source, deck.size, names)
            except Fault as fault:
                frame, problems = Frame(deck.size, ()), [Problem.of(fault.at(template.source))]
            for problem in problems:
                if not (card.key in faulty and problem.code in _KNOCK_ONS):
                    self.found.setdefault(_on_card(problem, card, name), {})[card, side] = None
            return frames[frame]

        return draw

    def _chooser(self, template: Node) -> Callable[[Scope], str]:
        """From a card's names to the name of its template."""
        chosen, resources = compile_value(template), self._composer.resources
        if not has_expression(template):
            name = read.word(chosen.evaluate({}), {})
            return lambda names: name

        def choose(names: Scope) -> str:
            return read.word(chosen.evaluate({**resources.constants, **names}), {})

        return partial(resources.budget.face, choose)


def _diagnostics(found: Mapping[Problem, _On], cards: int) -> Iterator[Diagnostic]:
    """Each at the value that causes it, unless it is the template that is wrong."""
    causes: dict[tuple[str, Source], list[_On]] = {}
    for problem, on in found.items():
        if problem.code in _MISFITS:
            causes.setdefault((problem.code, problem.source), []).append(on)
    # An option that no card's value suits asks for the wrong field.
    misfits = {key: each for key, each in causes.items() if len(each) >= max(3, cards)}
    for problem, on in found.items():
        if (each := misfits.get((problem.code, problem.source))) is None:
            yield _diagnostic(problem, on)
        elif each:
            on = [face for some in each for face in some]
            yield _diagnostic(problem._replace(cause=NOWHERE), on)
            each.clear()


def _diagnostic(problem: Problem, on: _On = ()) -> Diagnostic:
    severity, code, message, hint, source = problem[:5]
    place, cards = problem.cause if problem.cause.file else source, [card for card, _ in on]
    faces = frozenset((card.key, side) for card, side in on)
    found = Diagnostic(severity, code, message, place, hint, subject=problem.subject, faces=faces)
    return on_cards(found, cards[0].title, (card.key for card in cards)) if cards else found


def _on_card(problem: Problem, card: Card, template: str) -> Problem:
    """Without what it was traced by, so that the same fault on another card equals it."""
    if template == PROTOTYPE and problem.code == "text-overflow":
        cause = problem.cause if problem.cause.file else card.place("name")
        problem = problem._replace(hint=_TOO_MUCH, cause=cause)
    return problem._replace(value="", names=frozenset())
