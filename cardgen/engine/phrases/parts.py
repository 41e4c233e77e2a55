"""What a phrase is made of: words, keywords, and blanks such as {n}."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from typing import Any, TypeAlias

from cardgen.diagnostics.errors import Fault
from cardgen.engine.phrases.words import STOP, Word, WordReader, icon_key, quoted
from cardgen.expressions import numerals
from cardgen.language.cldr import spellings
from cardgen.language.current import fallbacks
from cardgen.model.game import Game
from cardgen.model.term import Term
from cardgen.system import work
from cardgen.system.quick_dataclass import quick_dataclass
from cardgen.system.suggestions import suggest
from cardgen.text.markup import escape

# Each way to read a part from some word on: where it ends, and the arguments that it gives.
Fits: TypeAlias = Iterator[tuple[int, dict[str, Any]]]
Part: TypeAlias = Callable[[list[Word], int], Fits]
_BLANK = re.compile(r"\{\s*(\+?)\s*([^\W\d]\w*)\s*(?::\s*([\w-]+)\s*)?\}")


@dataclass(frozen=True)
class EffectBlank:
    """Stands for another phrase, or after a colon for the rest of the line."""

    name: str
    takes_line: bool = False


@quick_dataclass
class Phrase:
    text: str
    parts: tuple[Part | EffectBlank, ...]
    names: tuple[str, ...]  # of its arguments

    @property
    def wrapped(self) -> list[str]:
        """The names of its {effect} blanks."""
        return [part.name for part in self.parts if isinstance(part, EffectBlank)]


class _Spellings:
    """Runs of words, each with the arguments that it gives."""

    def __init__(self, entries: Iterable[tuple[list[Word], Any]], name: str = "") -> None:
        self._found: dict[tuple[str, ...], dict[Any, None]] = {}
        for words, value in entries:
            self._found.setdefault(tuple(word.key for word in words), {})[value] = None
        self._lengths, self._name = sorted({len(keys) for keys in self._found} - {0}), name

    def __call__(self, words: list[Word], start: int) -> Fits:
        for end in (start + size for size in self._lengths if start + size <= len(words)):
            work.charge(end - start)
            for value in self._found.get(tuple(word.key for word in words[start:end]), ()):
                yield end, {self._name: value} if self._name else {}


class PhraseReader:
    def __init__(self, game: Game, reader: WordReader) -> None:
        self._game, self._reader = game, reader
        self._blank = cache(self._new_blank)

    def phrase(self, text: str) -> Phrase:
        words = self._reader.of_phrase(text)
        words = words[:-1] if words and words[-1].key == STOP else words
        parts: list[Part | EffectBlank] = []
        names: list[str] = []
        for index, word in enumerate(words):
            part, given = self._part(word)
            if isinstance(part, EffectBlank) and index == len(words) - 1:
                part = EffectBlank(part.name, takes_line=words[index - 1].key == ":")
            parts.append(part)
            names += given
        if all(isinstance(part, EffectBlank) for part in parts):
            raise Fault("bad-phrase", "this phrase has no words of its own", "write the sentence")
        for name in (name for name in names if names.count(name) > 1):
            hint = "give each its own name and its kind, as in {first:number} and {second:number}"
            raise Fault("bad-phrase", f'this phrase has two blanks named "{name}"', hint)
        return Phrase(text, tuple(parts), tuple(names))

    def _part(self, word: Word) -> tuple[Part | EffectBlank, Iterable[str]]:
        typed, specs = quoted([word]), self._reader.keywords.specs
        if word.keyword:
            return partial(_keyword, word.key), specs[word.keyword.id].takes
        if blank := _BLANK.fullmatch(typed) if not word.is_icon else None:
            return self._blank(*blank.groups()), [blank[2]]
        if word.key[0] == "[" and len(word.key) > 1:
            hint = f"write its id alone; {suggest(typed[1:-1].split()[0], specs)}".rstrip("; ")
            raise Fault("bad-phrase", f'"{typed}" is not a keyword', hint)
        if word.key[0] == "{":
            hint = "write a name, as in {n}, or a name and a kind, as in {other:card}"
            raise Fault("bad-phrase", f'"{typed}" is neither a blank nor a token', hint)
        if word.key[0].isalpha():
            stem, _, ending = word.key.rstrip(")").partition("(")
            forms = [*stem.split("/"), stem + ending]
            return _Spellings((self._plain(form), None) for form in forms), ()
        return _Spellings([([word], None)]), ()

    def _new_blank(self, sign: str, name: str, kind: str | None) -> Part | EffectBlank:
        terms = self._game.terms
        kind = kind or (name if name in (*terms, "effect") else "number")
        if kind == "number":
            spelt = ((self._plain(word), n) for n in range(101) for word in self._number_words(n))
            return partial(_signed if sign else _number, name, _Spellings(spelt, name))
        if sign:
            raise Fault("bad-phrase", f"{{+{name}}} is no number, so it has no sign", "drop the +")
        if kind in terms:
            forms = ((form, term) for term in terms[kind].values() for form in self._forms(term))
            return _Spellings(forms, name)
        if kind == "card":
            titles = dict.fromkeys(card.title for card in self._game.all_cards)
            return _Spellings(((form, t) for t in titles for form in self._nouns(t)), name)
        if kind == "effect":
            return EffectBlank(name)
        hint = suggest(kind, ["number", "card", "effect", *terms])
        raise Fault("bad-phrase", f'"{kind}" is no kind of blank', hint)

    def _number_words(self, number: int) -> Iterable[str]:
        language = self._game.translation.source_language
        if fallbacks(language)[-1] != "en":
            return spellings(number, "cardinal", language).values()
        return [numerals.words(number), *["a", "an"] * (number == 1)]

    def _forms(self, term: Term) -> list[list[Word]]:
        """Its label, its icon, or the two together."""
        labels = self._nouns(term.label, str(term.attributes.get("plural", "")))
        pictures = [value for value in term.attributes.values() if isinstance(value, str)]
        icons = [[Word(icon_key(picture))] for picture in pictures]
        pairs = [(icon, label) for icon in icons for label in labels]
        return [*labels, *icons, *(a + b for a, b in pairs), *(b + a for a, b in pairs)]

    def _nouns(self, name: str, plural: str = "") -> list[list[Word]]:
        plurals = [plural] if plural else [f"{name}s", f"{name}es", re.sub("y$", "ies", name)]
        return [self._reader.of_card(form) for form in (name, *plurals)]

    def _plain(self, text: str) -> list[Word]:
        return self._reader.of_card(escape(text))


def _keyword(key: str, words: list[Word], start: int) -> Fits:
    if words[start].key == key and (use := words[start].keyword):
        yield start + 1, dict(use.arguments)


def _number(name: str, spelt: Part, words: list[Word], start: int) -> Fits:
    if (word := words[start]).is_icon:
        yield start, {name: 1}  # a lone icon is one of its kind, and is the next part's to match
    elif re.fullmatch(r"\d{1,9}|\d{1,3}(,\d{3}){1,2}", word.key):
        yield start + 1, {name: int(word.key.replace(",", ""))}
    else:
        yield from spelt(words, start)


def _signed(name: str, spelt: Part, words: list[Word], start: int) -> Fits:
    if (sign := {"+": 1, "-": -1}.get(words[start].key)) and start + 1 < len(words):
        for end, given in _number(name, spelt, words, start + 1):
            yield end, {name: sign * given[name]}
