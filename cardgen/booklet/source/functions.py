"""The names that a booklet's expressions see, beyond those of a template."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from cardgen.booklet import blocks as b
from cardgen.booklet.source.catalogue import Catalogue
from cardgen.booklet.source.examples import Example, ExampleGames
from cardgen.booklet.source.markdown import Reader
from cardgen.booklet.source.preprocessor import Preprocessor
from cardgen.booklet.source.rule_reads import TrackedRules
from cardgen.booklet.spec import Ruling
from cardgen.booklet.theme import Theme
from cardgen.diagnostics.errors import Fault
from cardgen.diagnostics.source import Source
from cardgen.expressions.lookup import describe, printed, spelled
from cardgen.expressions.undefined import resolved
from cardgen.expressions.values import game_scope
from cardgen.layout import options as read
from cardgen.model.game import Card, Deck, Game
from cardgen.model.lengths import MM
from cardgen.model.node import Node
from cardgen.model.term import Term
from cardgen.system.suggestions import suggest
from cardgen.system.work import charge
from cardgen.text.markup import Span

_ILLUSTRATION_COST = 2000  # of the budget, which so bounds how many a booklet may show
_length = read.length_within(0)


@dataclass(eq=False)
class FunctionContext:
    """What those functions work with. Each takes it as its first argument."""

    catalogue: Catalogue
    preprocessor: Preprocessor
    reader: Reader
    theme: Theme
    games: ExampleGames
    examples: Mapping[str, Example]
    rulings: Sequence[Ruling]
    credits: Callable[[Source], b.Blocks]
    functions: Sequence[Callable[..., Any]]

    @property
    def here(self) -> Source:
        return self.preprocessor.here

    def data_names(self, game: Game) -> dict[str, Any]:
        names = game_scope(game)
        if isinstance(names["rules"], dict):
            current = self.catalogue.game.rules.plain()
            names["rules"] = TrackedRules(names["rules"], current, self.preprocessor.note)
        return {**names, "pieces": game.pieces}

    @cached_property
    def _callables(self) -> dict[str, Callable[..., Any]]:
        return {function.__name__: _callable(function, self) for function in self.functions}

    def names(self, game: Game | None = None) -> dict[str, Any]:
        ink = "low" if self.theme.is_low_ink else "full"
        return {**self.data_names(game or self.catalogue.game), "ink": ink, **self._callables}

    def spans(self, value: Any) -> b.Spans:
        """An argument that is to be printed."""
        if isinstance(value, b.Inline):
            return value.spans
        return self.reader.inline.authored(printed(value), self.here)

    def passage(self, node: Node, game: Game | None = None) -> b.Blocks:
        return self.reader.blocks(self.preprocessor.passage(node, self.names(game)))


def _callable(function: Callable[..., Any], context: FunctionContext) -> Callable[..., Any]:
    """The function as an expression calls it, with faults in the author's terms."""
    name, signature = function.__name__, inspect.signature(function)

    def call(*args: Any, **options: Any) -> Any:
        known = [p.name for p in signature.parameters.values() if p.kind != p.VAR_POSITIONAL][1:]
        is_open = any(p.kind == p.VAR_KEYWORD for p in signature.parameters.values())
        for key in (key for key in options if key not in known and not is_open):
            raise Fault("unknown-key", f'"{key}" is no option of {name}()', suggest(key, known))
        try:
            bound = signature.bind(context, *resolved(args), **resolved(options))
        except TypeError as error:
            hint = f"it takes: {', '.join(known) or 'nothing'}"
            raise Fault("bad-expression", f"{name}(): {error}", hint) from None
        return function(*bound.args, **bound.kwargs)

    return call


def listed(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple | range) else [value]


def whole(value: Any, least: int, most: int) -> int:
    return int(read.number_within(least, most)(value, {}))


def card(context: FunctionContext, name: Any, deck: Any = "") -> Card:
    return context.catalogue.card(name, deck)


def piece(context: FunctionContext, name: Any, deck: Any = "") -> Card:
    return context.catalogue.card(name, deck)


def term(context: FunctionContext, name: Any, vocabulary: Any = "") -> Term:
    return context.catalogue.term(name, vocabulary)


def variant(context: FunctionContext, *names: Any) -> dict[str, Any]:
    game = context.games.game(map(spelled, names))
    context.catalogue.include(game)
    chosen = [game.variants[spelled(name)] for name in names]
    label = ", ".join(one.label for one in chosen)
    description = " ".join(one.description for one in chosen)
    return {**context.data_names(game), "label": label, "description": description}


def icon(context: FunctionContext, name: Any, color: Any = "") -> b.Inline:
    span = context.reader.inline.picture(spelled(name), context.here)
    return b.Inline((span._replace(color=read.color(color or "none", context.theme.palette)),))


def colored(context: FunctionContext, text: Any, color: Any) -> b.Inline:
    ink = read.color(color, context.theme.palette)
    return b.Inline(tuple(span._replace(color=ink) for span in context.spans(text)))


def page(context: FunctionContext, heading: Any) -> b.Inline:
    return b.Inline((Span("0", tag=b.Goto(printed(heading), context.here, is_page=True)),))


def back(context: FunctionContext, name: Any, deck: Any = "") -> b.Illustration:
    """Of a card; or of a deck, as its first card has it."""
    if isinstance(name, Deck):
        name = next(iter(name), name.name)
    return context.catalogue.face(context.catalogue.card(name, deck), is_back=True)


def board(context: FunctionContext, crop: Any = ()) -> b.Illustration:
    if context.catalogue.game.board is None:
        raise Fault("missing-board", "this game has no board")
    box = read.list_of(_length, 4)(crop, {}) if crop else ()
    if box and min(box[2:]) < MM:
        raise Fault("out-of-range", "a crop's width and height must be at least 1 mm")
    return b.BoardView(box)


def picture(context: FunctionContext, name: Any) -> b.Illustration:
    return b.Picture(spelled(name))


def die(context: FunctionContext, face: Any) -> b.Illustration:
    return b.Die(printed(face))


def drawing(
    context: FunctionContext, template: Any, width: Any, height: Any, **names: Any
) -> b.Illustration:
    charge(10 * _ILLUSTRATION_COST)
    side = read.length_within(MM)
    return b.Drawing(spelled(template), side(width, {}), side(height, {}), names)


def figure(
    context: FunctionContext,
    *things: Any,
    caption: Any = "",
    labels: Any = (),
    width: Any = 0,
    height: Any = 0,
    columns: Any = 0,
    fan: Any = False,
    float: Any = True,
) -> b.Figure:
    illustrations = tuple(context.catalogue.illustrations(things))
    charge(_ILLUSTRATION_COST * len(illustrations))
    if not illustrations:
        raise Fault("bad-expression", "this figure shows nothing", 'write figure("A card")')
    if labels is True:
        labels = [one.card.title if isinstance(one, b.CardFace) else "" for one in illustrations]
    texts = tuple(map(context.spans, listed(labels or [])))
    if texts and len(texts) != len(illustrations):
        message = f"this figure shows {len(illustrations)}, but has labels for {len(texts)}"
        raise Fault("bad-expression", message, f"its first label is {describe(listed(labels)[0])}")
    sizes = _length(width, {}), _length(height, {}), whole(columns, 0, 30)
    return b.Figure(
        illustrations,
        context.spans(caption),
        texts,
        *sizes,
        bool(fan),
        bool(float),
        source=context.here,
    )


def contents(context: FunctionContext, depth: Any = 1) -> b.Block:
    return b.Contents(whole(depth, 1, 3), source=context.here)


def page_break(context: FunctionContext) -> b.Block:
    return b.PageBreak(source=context.here)


def back_cover(context: FunctionContext) -> b.Block:
    return b.PageBreak(starts_back_cover=True, source=context.here)


BASIC_FUNCTIONS: tuple[Callable[..., Any], ...] = (
    *(card, piece, term, variant, icon, colored, page),
    *(back, board, picture, die, drawing, figure),
    *(contents, page_break, back_cover),
)
