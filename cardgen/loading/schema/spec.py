"""game.yaml as it is written. These definitions both validate it and give its JSON Schema."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Annotated, Any, Literal

from cardgen.diagnostics.errors import Fault
from cardgen.diagnostics.source import Source
from cardgen.loading.schema.shapes import Length, Meta
from cardgen.model.lengths import CARD_SIZES, MM, Size
from cardgen.model.node import ABSENT, Node
from cardgen.system import limits
from cardgen.system.quick_dataclass import quick_dataclass

FORMAT = 1

FieldType = Literal["text", "integer", "number", "boolean", "icon", "image", "color", "list", "map"]
PieceKind = Literal["round", "square", "hex", "standee", "mat", "cube"]
Names = str | tuple[str, ...]
Count = Annotated[int, Meta(min=0, max=limits.TOTAL_COPIES)]
PlayerCount = Annotated[int, Meta(min=1, max=100)]
Deal = Annotated[
    Count | Mapping[PlayerCount, Count] | None,
    Meta("cards dealt to each player: one number, or one for each player count"),
]
CardList = Annotated[
    Node,
    Meta("a file, a list of files, or the cards", like=str | tuple[str | Mapping[str, Any], ...]),
]
Rules = Annotated[Node, Meta("rule values, or a file of them", like=str | Mapping[str, Any])]
Template = Annotated[Node, Meta("a template file; the name may hold an expression", like=str)]
Section = Annotated[Node, Meta(like=Mapping[str, Any] | str | bool | None)]
Vocabulary = Annotated[
    Node, Meta(like=tuple[str, ...] | Mapping[str, Mapping[str, Any] | str | None])
]


@quick_dataclass
class FieldSpec:
    type: FieldType | None = None
    term: Annotated[Names, Meta("the vocabularies that its values come from")] = ()
    card: Annotated[Names, Meta("the decks whose cards it names")] = ()
    of: Annotated[FieldSpec | FieldType | None, Meta("a list's items or a map's values")] = None
    keys: Annotated[FieldSpec | FieldType | None, Meta("a map's keys")] = None
    min: Annotated[float | None, Meta("the least value, or length of a text, list or map")] = None
    max: Annotated[float | None, Meta("the most value, or length of a text, list or map")] = None
    default: Annotated[Node, Meta("the value on cards that leave it blank")] = ABSENT
    required: Annotated[bool, Meta("whether every card must have it")] = True
    description: str = ""
    origin: Annotated[str, Meta("the field whose term gives this one its value", key="from")] = ""


@quick_dataclass
class ExpectSpec:
    total: Annotated[Count | None, Meta("copies in the deck")] = None
    by: Annotated[Mapping[str, Mapping[str, Count]], Meta("copies by field and value")] = field(
        default_factory=dict
    )


@quick_dataclass
class GenerateSpec:
    source: Source
    each: Annotated[
        Mapping[str, Annotated[Node, Meta(like=str | tuple[Any, ...])]],
        Meta("by name, a list or an expression; a card is made for each combination", key="for"),
        Meta(max=limits.NESTING),
    ] = field(default_factory=dict)
    condition: Annotated[Node, Meta("which combinations make a card", key="if", like=str)] = ABSENT
    card: Annotated[
        Node, Meta("its other fields, which may hold expressions", like=Mapping[str, Any])
    ] = ABSENT


@quick_dataclass
class ListSpec:
    """What decks and pieces share."""

    _: KW_ONLY
    cards: Annotated[CardList, Meta(required_without="generate")] = ABSENT
    generate: Annotated[tuple[GenerateSpec, ...], Meta("cards that are made from data")] = ()
    label: Annotated[str, Meta("its printed name")] = ""
    front: Template = ABSENT
    back: Template = ABSENT
    fields: Mapping[str, FieldSpec | FieldType] = field(default_factory=dict)
    expect: ExpectSpec = field(default_factory=ExpectSpec)
    deal: Deal = None
    piles: Annotated[str, Meta("the field that splits it into piles, whose backs may differ")] = ""
    two_sided: Annotated[bool, Meta("its backs are not meant to hide anything")] = False
    columns: Annotated[tuple[str, ...], Meta("the fields that print when there is no front")] = ()
    count_column: Annotated[str, Meta("the column that holds the number of copies")] = ""
    name_column: Annotated[str, Meta("the column that holds each card's name")] = ""
    google_sheet: Annotated[Node, Meta("a link that `cardgen pull` saves as `cards`", like=str)] = (
        ABSENT
    )
    sheet: Annotated[str | None, Meta("the tab of a workbook")] = None
    encoding: Annotated[str | None, Meta("of a CSV file, such as windows-1250")] = None
    header_row: Annotated[int | None, Meta("the row that names the columns", min=1)] = None
    separator: Annotated[str | None, Meta("between the cells of a CSV file")] = None


@quick_dataclass
class DeckSpec(ListSpec):
    """An entry of `decks`."""

    _: KW_ONLY
    size: Annotated[Size, Meta('poker, "tarot landscape", 63x88, ...')] = CARD_SIZES["poker"]


@quick_dataclass
class PieceSpec(ListSpec):
    """An entry of `pieces`."""

    _: KW_ONLY
    kind: Annotated[PieceKind, Meta("round, square, hex, standee, mat or cube")]
    size: Annotated[Length | Size, Meta("of one face: a length, or [width, height]", min=1)]


@quick_dataclass
class CellsSpec:
    """What grids and tracks share."""

    cells: Annotated[Node, Meta("rows of terms, or a text file or sheet of them", like=str)] = (
        ABSENT
    )
    terrain: Annotated[str, Meta("the vocabulary that its cells come from")] = "terrain"
    sheet: Annotated[str | None, Meta("the tab of a workbook")] = None


@quick_dataclass
class GridSpec(CellsSpec):
    shape: Literal["square", "hex", "flat-hex"] = "square"
    columns: Annotated[int | None, Meta("of a grid without `cells`", min=1)] = None
    rows: Annotated[int | None, Meta("of a grid without `cells`", min=1)] = None
    shift: Annotated[
        Literal["even", "odd"], Meta("the rows of hexes, or columns of flat ones, that are shifted")
    ] = "even"
    diagonals: Annotated[bool, Meta("squares that share a corner are neighbours")] = False


@quick_dataclass
class TrackSpec(CellsSpec):
    length: Annotated[int | None, Meta("of a track without `cells`", min=1)] = None
    first: Annotated[int, Meta("the number of its first cell", min=-1000, max=1000)] = 1
    loop: Annotated[bool, Meta("its last cell leads to its first")] = False


@quick_dataclass
class BoardSpec:
    size: Annotated[Size, Meta('such as "a2 landscape" or [500, 500]')]
    label: Annotated[str, Meta("its printed name")] = ""
    template: Template = ABSENT
    map: Annotated[Node, Meta("a file of locations and routes", like=str | Mapping[str, Any])] = (
        ABSENT
    )
    grid: Annotated[GridSpec | None, Meta("hexes or squares, which are its locations")] = None
    track: Annotated[TrackSpec | None, Meta("cells in a line, which are its locations")] = None


@quick_dataclass
class PlayersSpec:
    min: PlayerCount | None = None
    max: PlayerCount | None = None


@dataclass(frozen=True)
class RangeSpec:
    min: Annotated[int | None, Meta(min=1)] = None
    max: Annotated[int | None, Meta(min=1)] = None

    def __post_init__(self) -> None:
        if self.min and self.max and self.max < self.min:
            raise Fault("out-of-range", f"the most, {self.max}, is less than the least, {self.min}")


@dataclass(frozen=True)
class BalanceSpec:
    turns: Annotated[RangeSpec, Meta("the median length, in single turns")] = RangeSpec()
    seat: Annotated[
        float | None, Meta("the most that a seat adds to winning, in percentage points", 0, 100)
    ] = None
    card: Annotated[
        float | None, Meta("the most that a card adds to winning, in percentage points", 0, 100)
    ] = None


Minutes = Annotated[
    Annotated[int, Meta(min=1)] | RangeSpec | None, Meta("the playing time: a number, or a range")
]
Age = Annotated[int | None, Meta("the least age of a player, in years", min=1, max=99)]
Balance = Annotated[BalanceSpec, Meta("what `check` expects of bots' games")]


@quick_dataclass
class ExpectChange:
    """Each figure is the new one, or with a sign the difference."""

    total: int | None = None
    by: Mapping[str, Mapping[str, int]] = field(default_factory=dict)


@quick_dataclass
class DeckChange:
    multiply: Annotated[Count, Meta("multiplies every count and expectation")] = 1
    counts: Annotated[
        Mapping[str, Annotated[Node, Meta(like=int)]],
        Meta("by card: its new count, or with a sign the difference"),
    ] = field(default_factory=dict)
    cards: Annotated[Mapping[str, Mapping[str, Node]], Meta("by card: new values")] = field(
        default_factory=dict
    )
    add: CardList = ABSENT
    expect: ExpectChange = ExpectChange()
    deal: Deal = None


@quick_dataclass
class VariantSpec:
    label: Annotated[str, Meta("its printed name")] = ""
    description: str = ""
    excludes: Annotated[tuple[str, ...], Meta("variants that it cannot be combined with")] = ()
    players: PlayersSpec = PlayersSpec()
    minutes: Minutes = None
    age: Age = None
    balance: Balance = BalanceSpec()
    rules: Rules = ABSENT
    play: Annotated[Section, Meta("changes to how it is played, or a file of them")] = ABSENT
    decks: Mapping[str, DeckChange] = field(default_factory=dict)
    pieces: Mapping[str, DeckChange] = field(default_factory=dict)


@quick_dataclass
class KitSpec:
    variants: Annotated[tuple[str, ...], Meta("those that the default kit is built with")] = ()


@quick_dataclass
class CheckSpec:
    that: Annotated[Node, Meta("an expression that must be true", like=str)]
    otherwise: Annotated[str, Meta("what to say when it is not", key="else")] = ""
    each: Annotated[Node, Meta("such as: card in decks.pack.cards", key="for", like=str)] = ABSENT
    severity: Literal["error", "warning"] = "error"


@quick_dataclass
class Thresholds:
    """Where the print checks start to warn. 0 turns one off, or lets text reach the edge."""

    text_size: Annotated[float, Meta("the smallest type, in points", min=0)] = 6.0
    contrast: Annotated[float, Meta("the least contrast ratio of text", min=0, max=21)] = 3.0
    dpi: Annotated[float, Meta("the least resolution of an image", min=0)] = 200.0
    safe_zone: Annotated[Length, Meta("text to the edge of a card, mat or board", min=0)] = 3 * MM
    piece_safe_zone: Annotated[Length, Meta("text to the edge of a piece or box panel", min=0)] = MM
    difference: Annotated[
        float, Meta("the percentage of their fronts in which two cards must differ", min=0, max=100)
    ] = 0.0


@quick_dataclass
class TextStyleSpec:
    color: Annotated[Node, Meta(like=str)] = ABSENT
    size: Annotated[Node, Meta('points, or a share such as "80%"', like=float | str)] = ABSENT
    font: Annotated[Node, Meta("a family", like=str)] = ABSENT
    bold: bool = False
    italic: bool = False
    underline: bool = False
    strike: bool = False


@quick_dataclass
class TermArgument:
    term: Annotated[str, Meta("the vocabulary that its values come from")]


@quick_dataclass
class KeywordSpec:
    source: Source
    label: Annotated[str, Meta("its printed name")] = ""
    takes: Annotated[
        Mapping[str, Literal["integer", "text"] | TermArgument], Meta("its arguments, in order")
    ] = field(default_factory=dict)
    text: Annotated[Node, Meta("what prints, if not its label and arguments", like=str)] = ABSENT
    reminder: Annotated[Node, Meta("what it means, in brief", like=str)] = ABSENT
    glossary: Annotated[Node, Meta("what it means, for the booklet", like=str)] = ABSENT
    style: Annotated[Node, Meta("one of text_styles", like=str)] = ABSENT


@quick_dataclass
class NumberingSpec:
    decks: Annotated[tuple[str, ...], Meta("those that are numbered, in this order", min=1)]
    stable: Annotated[bool, Meta("keeps the numbers that `cardgen printed` has recorded")] = False
    total: Annotated[Count | None, Meta("the 60 of 12/60, if it is not to be counted")] = None


@quick_dataclass
class LanguageSpec:
    columns: Annotated[
        Mapping[str, str], Meta("by a card list's column, the one that holds its translation")
    ] = field(default_factory=dict)
    fonts: Annotated[Node, Meta("families that replace the game's", like=Mapping[str, Any])] = (
        ABSENT
    )


@quick_dataclass
class GameSpec:
    format: Annotated[int, Meta("the version of this file format", min=1, max=FORMAT)] = FORMAT
    title: str = ""
    subtitle: str = ""
    description: str = ""
    language: Annotated[str, Meta("that the game is written in, such as en or de")] = "en"
    languages: Annotated[
        tuple[str, ...] | Mapping[str, LanguageSpec | None],
        Meta("those that it is translated into, which `check` checks", max=100),
    ] = ()
    dpi: Annotated[float | None, Meta("for lengths in px", min=1, max=100_000)] = None
    credits: tuple[str, ...] = ()
    players: PlayersSpec = PlayersSpec()
    minutes: Minutes = None
    age: Age = None
    balance: Balance = BalanceSpec()
    engine: Annotated[str, Meta("the installed rules that play it")] = ""
    terms: Annotated[Mapping[str, Vocabulary], Meta("the game's vocabularies")] = field(
        default_factory=dict
    )
    colors: Annotated[Node, Meta("named colours", like=Mapping[str, str])] = ABSENT
    fonts: Annotated[Node, Meta("the game's own font families", like=Mapping[str, Any])] = ABSENT
    tokens: Annotated[Node, Meta("what stands for an icon in text", like=Mapping[str, Any])] = (
        ABSENT
    )
    text_styles: Annotated[Mapping[str, TextStyleSpec], Meta("tags for card text", max=200)] = (
        field(default_factory=dict)
    )
    keywords: Annotated[Mapping[str, KeywordSpec], Meta("written as [Ally 2]", max=1000)] = field(
        default_factory=dict
    )
    card_references: Annotated[bool, Meta("whether [@] and [@id] give cards' names")] = False
    numbering: Annotated[NumberingSpec | None, Meta("collector numbers")] = None
    decks: Annotated[Mapping[str, DeckSpec], Meta(max=limits.DECKS)] = field(default_factory=dict)
    pieces: Annotated[Mapping[str, PieceSpec], Meta(max=limits.DECKS)] = field(default_factory=dict)
    board: BoardSpec | None = None
    boards: Annotated[Mapping[str, BoardSpec], Meta("by name", max=limits.BOARDS)] = field(
        default_factory=dict
    )
    rules: Rules = ABSENT
    play: Annotated[Section, Meta("how it is played, or a file that says so")] = ABSENT
    variants: Annotated[Mapping[str, VariantSpec], Meta(max=200)] = field(default_factory=dict)
    kit: KitSpec = KitSpec()
    checks: tuple[CheckSpec, ...] = ()
    ignore: Annotated[tuple[str, ...], Meta("codes of warnings to silence")] = ()
    thresholds: Annotated[Thresholds, Meta("where the print checks start to warn")] = Thresholds()
    booklet: Section = ABSENT
    box: Section = ABSENT
