"""All that a game's templates share: colours, fonts, pictures and tokens."""

from __future__ import annotations

from cardgen.diagnostics.report import Report
from cardgen.drawing.font import read_font
from cardgen.drawing.pictures import Pictures
from cardgen.expressions.values import game_scope
from cardgen.layout import options as read
from cardgen.layout.game_budget import GameBudget
from cardgen.layout.styles import read_palette
from cardgen.model.game import Game
from cardgen.model.node import Node
from cardgen.model.printing import Ink
from cardgen.text.fonts import DEFAULT_FAMILY, Family, FontFile, Fonts, bundled_families
from cardgen.text.label import LABELLER
from cardgen.text.markup import Markup, Span
from cardgen.text.system_fonts import system_family
from cardgen.text.typesetter import Typesetter

_FONT_STYLES = ("regular", "bold", "italic", "bold_italic")


class LayoutResources:
    def __init__(self, game: Game, report: Report, ink: Ink = "full") -> None:
        self.game, self.ink, self._report = game, ink, report
        self.budget = GameBudget()
        self.constants = {**game_scope(game), "ink": ink}
        self.language = game.section("language").text or "en"
        # A bare card list stands in for game.yaml as a whole, so it has no line.
        self.card_list = "" if game.node.source.line else game.node.source.file
        self.palette = read_palette(game.section("colors").entries, self.constants, report)
        self.fonts = Fonts(self._families(), self.language)
        self.pictures = Pictures(game.files, LABELLER, self.fonts)
        self.typesetter = Typesetter(self.fonts, self.pictures)
        self.markup = Markup(self._tokens())

    def _families(self) -> dict[str, Family]:
        # A family that cannot be read still answers to its name, so that it is reported once.
        stand_in = bundled_families()[DEFAULT_FAMILY]
        written = self.game.section("fonts").entries
        return {name: self._family(node) or stand_in for name, node in written.items()}

    def _family(self, node: Node) -> Family:
        written = node.entries or {"regular": node}
        family: dict[str, FontFile] = {}
        for style, file in written.items():
            with self._report.catching(file.source):
                if style == "system":
                    return system_family(file.text)
                if style in _FONT_STYLES and file.text:
                    read_font(path := self.game.files.require(file.text))
                    family[style] = FontFile(path)
        return {"regular": next(iter(family.values())), **family} if family else {}

    def _tokens(self) -> dict[str, Span]:
        tokens = {}
        for token, node in self.game.section("tokens").entries.items():
            with self._report.catching(node.source):
                tokens[token] = self._token(node)
        tokens.pop("", None)
        return tokens

    def _token(self, node: Node) -> Span:
        given = {key: value.plain() for key, value in (node.entries or {"text": node}).items()}
        if picture := str(given.get("icon", "")):
            self.pictures.get(picture)
        color = read.color(given["color"], self.palette) if given.get("color") else None
        emphasis = bool(given.get("bold")), bool(given.get("italic"))
        return Span(str(given.get("text", "")), *emphasis, picture, color)
