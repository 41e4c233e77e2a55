"""What a booklet's functions work with, and how an expression calls them."""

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
from cardgen.expressions.lookup import printed
from cardgen.expressions.undefined import resolved
from cardgen.expressions.values import game_scope
from cardgen.layout import options as read
from cardgen.model.game import Game
from cardgen.model.node import Node
from cardgen.system.suggestions import suggest


@dataclass(eq=False)
class FunctionContext:
    """Each function takes it as its first argument."""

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


def as_list(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple | range) else [value]


def whole_number(value: Any, least: int, most: int) -> int:
    return int(read.number_within(least, most)(value, {}))
