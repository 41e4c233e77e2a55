"""Sorts a deck's columns into the parts of a card, for the layout that needs no template."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from cardgen.loading.tables import words
from cardgen.loading.tables.pictures import find_pictures
from cardgen.model.files import Files
from cardgen.model.game import Deck

Columns = Mapping[str, Sequence[str]]  # each column's texts, one for each card

_BADGE = 4  # characters that fit a round badge
_SHORT = 9
_LINE = 32


@dataclass(frozen=True, slots=True)
class ColumnRoles:
    """Keys of the cards' fields. A role that no column has is blank."""

    name: str = ""
    picture: str = ""
    cost: str = ""
    kinds: tuple[str, ...] = ()  # words for the line under the name
    stats: tuple[str, ...] = ()  # short values, each under its label
    details: tuple[str, ...] = ()  # a line each, after its label
    texts: tuple[str, ...] = ()
    flavor: str = ""
    pictures: Mapping[str, str] = field(default_factory=dict)  # a cell to its file or icon


def roles(deck: Deck, files: Files) -> ColumnRoles:
    columns = {key: [str(card.fields[key]) for card in deck.cards] for key in deck.columns}
    return sort_columns(columns, files)


def sort_columns(columns: Columns, files: Files) -> ColumnRoles:
    left = {key: texts for key, texts in columns.items() if any(texts)}
    picture, pictures = find_pictures(left, files)
    left.pop(picture, None)
    name = name_column(left)
    left.pop(name, None)
    cost = _take(left, words.COST, _BADGE)[:1]
    kinds = _take(left, words.KIND, _LINE)
    flavor = _take(left, words.FLAVOR)[:1]
    texts = [key for key in left if words.folded(key) in words.TEXT or _longest(left[key]) > _LINE]
    stats = [key for key in left if key not in texts and _longest(left[key]) <= _SHORT]
    details = [key for key in left if key not in texts and key not in stats]
    return ColumnRoles(
        name,
        picture,
        "".join(cost),
        tuple(kinds),
        tuple(stats),
        tuple(details),
        tuple(texts),
        "".join(flavor),
        pictures,
    )


def name_column(columns: Columns) -> str:
    """The usual heading, or else the first column of short, mostly different words."""
    by_word = {words.folded(key): key for key in reversed(list(columns))}
    for word in words.NAME:
        if word in by_word and (word != "card" or _reads_as_names(columns[by_word[word]])):
            return by_word[word]
    others = [key for key in columns if words.folded(key) not in words.HEADINGS]
    others.sort(key=lambda key: not words.folded(key).endswith("name"))
    return next((key for key in others if _reads_as_names(columns[key])), "")


def _reads_as_names(texts: Sequence[str]) -> bool:
    named = {text for text in texts if sum(map(str.isalpha, text)) > sum(map(str.isdigit, text))}
    return 2 * len(named) > len(texts) and _longest(texts) <= 40


def _take(
    left: dict[str, Sequence[str]], headings: Sequence[str], longest: int = 9999
) -> list[str]:
    taken = [
        key for key in left if words.folded(key) in headings and _longest(left[key]) <= longest
    ]
    for key in taken:
        del left[key]
    return taken


def _longest(texts: Sequence[str]) -> int:
    return max(map(len, texts), default=0)
