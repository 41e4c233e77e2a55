"""What a booklet needs from the rest of the kit."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from cardgen.diagnostics.report import Report
from cardgen.drawing.printable import LaidBoard, LaidDeck
from cardgen.engine.loaded_rules import Engine
from cardgen.layout.composer import Composer
from cardgen.layout.element import MoreElements
from cardgen.model.game import Game
from cardgen.model.lengths import Size
from cardgen.system.quick_dataclass import quick_dataclass

# The game under these variants alone, with or without the --set overrides.
Reload = Callable[[tuple[str, ...], bool, Report], Game | None]


@quick_dataclass
class BookletInputs:
    game: Game
    report: Report
    page_size: Size  # unless the booklet has its own
    composer: Composer  # the one that draws the cards
    decks: Callable[[], Sequence[LaidDeck]]  # cards and pieces, as printed
    boards: Callable[[], Sequence[LaidBoard]]
    reload: Reload
    engine: Engine | None = None
    more_elements: MoreElements = tuple
