"""A game made from a card list: the list, its pictures, and a game.yaml of what was found."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from cardgen.diagnostics.errors import Fault
from cardgen.diagnostics.report import Report
from cardgen.drawing.file_names import file_of
from cardgen.loading.bare import BareOptions
from cardgen.loading.locate import GAME_FILE
from cardgen.loading.request import GameRequest
from cardgen.model.game import Deck, Game
from cardgen.prototype.pictures import is_picture_file
from cardgen.prototype.roles import roles
from cardgen.scaffold.editor_files import with_schemas
from cardgen.system.files import BUNDLED

_OUTLINE = BUNDLED / "templates" / "starter" / "grown.yaml"
_PLAIN = re.compile(r"[^\W\d][\w ./-]*(?<! )")
_NOT_TEXT = frozenset({"null", "true", "false", "yes", "no", "on", "off"})


def game_from_list(request: GameRequest, report: Report) -> dict[str, bytes]:
    """No files if the list has errors. The list itself is copied byte for byte."""
    game = request.load(report)
    if game is None or report.has_errors:
        return {}
    options, name = request.bare or BareOptions(), request.path.name
    # A file system that ignores case would take Game.yaml for game.yaml.
    name = "cards.yaml" if name.casefold() == GAME_FILE else name
    decks = [line for deck in game.decks.values() for line in _deck(deck, name, options)]
    text = _OUTLINE.read_text(encoding="utf-8").replace("TITLE", _scalar(game.title), 1)
    head, _, tail = text.rpartition("DECKS")
    described = with_schemas({GAME_FILE: (head + "\n".join(decks) + tail).encode()}, None)
    own = {name: request.path.read_bytes(), **dict(_pictures(game))}
    return {GAME_FILE: b"", **own, **described}


def _deck(deck: Deck, file: str, options: BareOptions) -> Iterator[str]:
    settled = {key: node.text for key, node in deck.node.entries.items()}
    settings = {
        "cards": file,
        "sheet": deck.label if options.sheets else "",
        "encoding": options.encoding,
        "header_row": options.header_row,
        "separator": options.separator,
        "size": "poker",
    }
    yield f"  {_scalar(deck.name)}:"
    for key, value in (settings | {k: text for k, text in settled.items() if text}).items():
        if value:
            yield f"    {key}: {_scalar(value)}"
    if columns := deck.node.entries.get("columns"):
        yield f"    columns: [{', '.join(_scalar(column.text) for column in columns.items)}]"
    yield "    # front: front.yaml  # your own template; without one, the prototype layout prints"
    if not deck.back.text:
        yield "    # back: layouts/back.yaml"
    if fields := {key: spec for key in deck.columns if (spec := _declaration(deck, key))}:
        yield "    fields:  # checked on every card"
        yield from (f"      {_scalar(key)}: {spec}" for key, spec in fields.items())
    yield f"    expect: {{total: {len(deck)}}}  # a card lost or doubled in an edit is an error"


def _declaration(deck: Deck, key: str) -> str:
    """Blank for a column of mixed kinds, which stays undeclared."""
    values = [value for card in deck.cards if (value := card.fields.get(key, "")) not in ("", None)]
    kinds = {_kind(value) for value in values}
    if kinds <= {"integer", "number", "text"}:
        kind = max(kinds, key=("integer", "number", "text").index, default="text")
    elif len(kinds) > 1:
        return ""
    else:
        (kind,) = kinds
    return kind if len(values) == len(deck.cards) else f"{{type: {kind}, required: false}}"


def _kind(value: object) -> str:
    kinds = ((int, "integer"), (float, "number"), (list, "list"), (tuple, "list"), (dict, "map"))
    return next((name for kind, name in kinds if isinstance(value, kind)), "text")


def _pictures(game: Game) -> Iterator[tuple[str, bytes]]:
    """Those in or below the list's folder that a cell names."""
    for deck in game.decks.values():
        cells = {node.text for card in deck.cards for node in card.node.entries.values()}
        names = {*roles(deck, game.files).images.values(), *filter(is_picture_file, cells)}
        for name in sorted({file_of(name)[0] for name in names}):
            with suppress(Fault):
                path = Path(os.path.normpath(game.files.require(file_of(name)[0])))
                if path.is_relative_to(game.files.folder):
                    yield path.relative_to(game.files.folder).as_posix(), path.read_bytes()


def _scalar(value: object) -> str:
    if isinstance(value, int):
        return str(value)
    text = str(value)
    is_plain = _PLAIN.fullmatch(text) and text.lower() not in _NOT_TEXT
    return text if is_plain else json.dumps(text, ensure_ascii=not text.isprintable())
