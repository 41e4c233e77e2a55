"""Parts of a loaded game.yaml, for the packages that read their own."""

from __future__ import annotations

from typing import TypeVar

from cardgen.diagnostics.report import Report
from cardgen.loading.schema.decode import salvage
from cardgen.model.game import Game
from cardgen.model.lengths import pixels_at
from cardgen.model.node import Node

T = TypeVar("T")


def settings(game: Game, written: Node, kind: type[T], report: Report | None = None) -> T:
    """What is absent or faulty has its default. Give no `report` if loading has checked them."""
    with pixels_at(game.section("dpi").text):
        return (salvage(written, kind, report or Report()) if written.entries else None) or kind()
