"""The rules protocol: all that a game's rules need. See docs/engine.md."""

from cardgen.diagnostics.report import Report
from cardgen.engine.actions import Action, Decision, Seat
from cardgen.engine.dice import Band, DiceTable
from cardgen.engine.events import Event
from cardgen.engine.piles import Pile
from cardgen.engine.rules import Flow, Outcome, Rules, State
from cardgen.engine.table import Table
from cardgen.engine.view import View
from cardgen.loading.schema.decode import Meta
from cardgen.model.game import Card, Game

__all__ = [
    "Action",
    "Band",
    "Card",
    "Decision",
    "DiceTable",
    "Event",
    "Flow",
    "Game",
    "Meta",
    "Outcome",
    "Pile",
    "Report",
    "Rules",
    "Seat",
    "State",
    "Table",
    "View",
]
