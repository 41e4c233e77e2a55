"""With `check_prose`, a number in a template's sentence comes from the data too."""

from __future__ import annotations

import re
from collections.abc import Iterator

from cardgen.booklet.source.prose_check import allowed_phrases, place_of
from cardgen.booklet.source.typed_numbers import masked, typed_numbers
from cardgen.booklet.spec import read_spec
from cardgen.diagnostics.report import Report
from cardgen.loading.yaml_nodes import read_yaml
from cardgen.model.game import Game
from cardgen.model.node import ABSENT, Node

_SECTIONS = ("let", "elements", "slots", "components")
_EXPRESSIONS = re.compile(r"\{\{.*?\}\}|\{%.*?%\}", re.DOTALL)
_WORD = re.compile(r"[^\W\d_]{2,}")
_FEWEST_WORDS = 4  # fewer make a label, a font's name or a length


def check_template_prose(game: Game, report: Report) -> None:
    """Of the templates that have been read. Words such as "one" are too often no number there."""
    spec = read_spec(game, Report())
    if not (spec and spec.check_prose):
        return
    allowed = allowed_phrases(game, spec)
    for node in _template_texts(game):
        prose = masked(allowed, masked(_EXPRESSIONS, node.text))
        if len(_WORD.findall(prose)) < _FEWEST_WORDS:
            continue
        for number in typed_numbers(prose, is_english=False):
            if "." not in number.text:  # that is a version, as in CC BY 3.0
                message = f'"{number.text}" is typed, so it will not follow a change to the game'
                hint = "print it from the game's data, or list its phrase in booklet.deliberate"
                place = place_of(node.text, number, node.source)
                report.warning("typed-number", message, place, hint)


def _template_texts(game: Game) -> Iterator[Node]:
    for path, is_there in list(game.files.tried.items()):
        if is_there and path.suffix in (".yaml", ".yml") and not game.files.is_installed(str(path)):
            root = read_yaml(path, Report()) or ABSENT
            for name in _SECTIONS:
                yield from _texts(root.entries.get(name, ABSENT))


def _texts(node: Node) -> Iterator[Node]:
    if node.text:
        yield node
    entries = [value for key, value in node.entries.items() if key not in ("for", "if")]
    for part in node.items or entries:
        yield from _texts(part)
