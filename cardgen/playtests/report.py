"""A playtest as pages: the figures and their charts, then every card."""

from __future__ import annotations

import re
from collections.abc import Iterable
from math import ceil

from cardgen.drawing.color import Color
from cardgen.drawing.frame import Document, Op, Page, Shape
from cardgen.drawing.geometry import rectangle
from cardgen.model.lengths import MM, PAPER_SIZES, Box, Size
from cardgen.playtests import charts, words
from cardgen.playtests.charts import GREY, INK, SMALL, WASH, Axis, line
from cardgen.playtests.statistics import CardEffect, Holding, Playtest
from cardgen.text.fonts import Fonts
from cardgen.text.label import label, shortened

_MARGIN = 18 * MM
_ROW = 12.4
_NAME_WIDTH = 125.0
_FIGURES_WIDTH = 36.0


def report_document(result: Playtest, paper: Size = PAPER_SIZES["a4"]) -> Document:
    report = _Report(result, paper)
    report.summary()
    report.cards()
    return Document(f"{result.game.title}: playtest", tuple(report.finished_pages()))


class _Report:
    def __init__(self, result: Playtest, paper: Size) -> None:
        self.result, self.paper = result, paper
        self.area = Box(0, 0, *paper).grown(-_MARGIN)
        self.bold = Fonts().stack(bold=True)
        self.pages: list[list[Op]] = [[]]
        self.y = self.area.y

    def summary(self) -> None:
        result, area = self.result, self.area
        self.write(f"{result.game.title}: playtest", 26, 20, bold=True)
        self.write(words.conditions(result), 11, 18, GREY)
        self.headlines()
        for found in result.diagnostics[-3:]:
            self.write(found.message[:1].upper() + found.message[1:], 10, 14, charts.RUST)
        if not result.finished:
            return
        self.expectations()
        height = (area.bottom - self.y - 215) / 2
        spread = f"Nine games in ten took {result.percentile(5):,} to {result.percentile(95):,}"
        self.heading("Length", f"Finished games, by single turns. {spread} turns.")
        self.draw(charts.lengths_chart(result, self.plot(height, 14)))
        self.heading("Wins by seat", "With 95% intervals. The dashed line is an even share.")
        self.draw(charts.seats_chart(result, self.plot(height, 24)))

    def headlines(self) -> None:
        rows, gap = words.headlines(self.result), 8
        width = (self.area.width + gap) / len(rows) - gap
        for column, (name, value, interval) in enumerate(rows):
            box = Box(self.area.x + column * (width + gap), self.y + 16, width, 66)
            x = box.x + 10
            self.draw([Shape(rectangle(box, 3), WASH), *label(name, x, box.y + 16, 10, color=GREY)])
            self.draw(label(value, x, box.y + 40, 21, font=self.bold, color=INK))
            self.draw(label(f"95%: {interval}", x, box.y + 56, 9.5, color=GREY))
        self.y += 86

    def expectations(self) -> None:
        if self.result.expectations:
            self.heading("Balance", words.BALANCE_NOTES[1])
        for verdict in self.result.expectations:
            name, value, interval, expected, result = words.expectation(verdict)
            text = f"{name}, {value} ({interval}). Expected {expected}: {result}."
            color = charts.RUST if verdict.is_broken else INK
            self.write(re.sub(r"(?<=[ (])-(?=\d)", "−", text), 10, 14, color)

    def cards(self) -> None:
        decks = list(words.cards_by_deck(self.result))
        if decks:
            self.new_page()
            self.write("Each card's effect on winning", 15, 12, bold=True)
            for note in words.CARD_NOTES:
                self.write(note, 10, 13, GREY)
        for deck, effects in decks:
            left = effects
            while left:
                if self.y + 56 + min(5, len(left)) * _ROW > self.area.bottom:
                    self.new_page()
                room = max(1, int((self.area.bottom - self.y - 56) / _ROW))
                title = deck.label if left is effects else f"{deck.label}, continued"
                self.card_table(title, left[:room], effects)
                left = left[room:]

    def card_table(self, title: str, rows: list[CardEffect], deck: list[CardEffect]) -> None:
        self.write(title, 12, 26, bold=True)
        top, area = self.y + 16, self.area
        for index, effect in enumerate(rows):
            y = top + index * _ROW
            if index % 2 == 0:
                self.draw([Shape(rectangle(Box(area.x, y, area.width, _ROW)), WASH)])
            name = shortened(words.card_name(effect, deck), 9.5, _NAME_WIDTH - 8)
            self.draw(label(name, area.x + 3, y + 9.2, 9.5, color=INK))
        hows = words.measures(deck)
        width = (area.width - _NAME_WIDTH) / len(hows)
        for column, how in enumerate(hows):
            box = Box(area.x + _NAME_WIDTH + column * width, top, width, len(rows) * _ROW)
            reach = _reach(getattr(effect, how) for effect in deck)
            self.card_column(how, [getattr(effect, how) for effect in rows], reach, box)
        self.y = top + len(rows) * _ROW

    def card_column(self, how: str, rows: list[Holding], reach: int, box: Box) -> None:
        figures = box.x + _FIGURES_WIDTH
        axis = Axis(-reach, reach, figures + 14, box.right - 12)
        self.draw(label(how.title(), figures, box.y - 4, 9.5, font=self.bold, align="right"))
        for tick in (-reach, -reach / 2, 0, reach / 2, reach):
            x = axis.at(tick)
            self.draw([line((x, box.y), (x, box.bottom), charts.FAINT if tick else GREY)])
            text = f"{tick:+g}".replace("-", "−") if tick else "0"
            self.draw(label(text, x, box.y - 4, SMALL, color=GREY, align="center"))
        for index, holding in enumerate(rows):
            y = box.y + index * _ROW
            text = "always" if holding.games else "never"
            if holding.effect:
                text = words.points(holding.effect)[0].replace("-", "−")
                self.draw(charts.effect_mark(holding.effect, axis, y + _ROW / 2))
            self.draw(label(text, figures, y + 9.2, 9.5, color=INK, align="right"))

    def finished_pages(self) -> Iterable[Page]:
        y, note = self.area.bottom + 22, "Played by bots. People will play differently."
        for number, ops in enumerate(self.pages, 1):
            folio = f"{number} of {len(self.pages)}"
            ops += label(note, self.area.x, y, SMALL, color=GREY)
            ops += label(folio, self.area.right, y, SMALL, color=GREY, align="right")
            yield Page(self.paper, tuple(ops))

    def heading(self, title: str, note: str) -> None:
        self.write(title, 15, 34, bold=True)
        self.write(note, 10, 14, GREY)

    def plot(self, height: float, below: float) -> Box:
        """Room for a chart, with its labels to the left and below."""
        box = Box(self.area.x + 28, self.y + 26, self.area.width - 34, height)
        self.y = box.bottom + below
        return box

    def write(
        self, text: str, size: float, advance: float, color: Color = INK, bold: bool = False
    ) -> None:
        self.y += advance
        text = shortened(text, size * (1.1 if bold else 1), self.area.width)
        font = self.bold if bold else None
        self.draw(label(text, self.area.x, self.y, size, font=font, color=color))

    def draw(self, ops: Iterable[Op]) -> None:
        self.pages[-1] += ops

    def new_page(self) -> None:
        self.pages.append([])
        self.y = self.area.y


def _reach(holdings: Iterable[Holding]) -> int:
    """Percentage points either side of zero that hold every interval."""
    ends = [abs(100 * end) for holding in holdings for end in holding.effect or ()]
    return 10 * max(1, ceil(max(ends, default=0) / 10))
