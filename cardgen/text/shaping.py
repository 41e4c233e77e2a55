"""Text to segments, for cards, booklets and labels alike.

This is the one place that normalises text, finds its direction and says where lines may end.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from cardgen.text.breaks import line_breaks, plain_held_spaces, plain_word_breaks
from cardgen.text.characters import PICTURE, is_plain
from cardgen.text.direction import has_right_to_left, levels_of, with_joiners
from cardgen.text.segments import NEW_LINE, Run, Segment

Part = tuple[str | Segment, Run]  # text, or an inline picture

_NEW_LINES = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")
_CONTROLS = re.compile("[\0-\x08\x0e-\x1f\x7f]")
_WORDS = re.compile(r"[^ \n]+ *| +|\n")
_WORDS_AND_SPACES = re.compile(r"[^ \n]+| +|\n")


def shape(parts: Sequence[Part]) -> list[Segment]:
    """In the order of reading. Each line is put in the order of drawing once it is broken."""
    segments: list[Segment] = []
    texts: list[str] = []
    for content, run in parts:
        if isinstance(content, Segment):
            segments.append(content)
            texts.append(PICTURE)
            continue
        if not (content.isascii() and content.isprintable()):
            content = _tidied(content)
            if not is_plain(content):
                return _in_any_script(parts)
        texts.append(content)
        known = run.words
        for word in _WORDS.findall(content):
            segments += known.get(word) or known.setdefault(word, _plain_word(word, run))
    held = plain_held_spaces("".join(texts))
    return list(_holding(segments, held)) if held else segments


def _tidied(text: str) -> str:
    if not text.isprintable():
        text = _CONTROLS.sub("", _NEW_LINES.sub("\n", text)).replace("\t", " ")
    return unicodedata.normalize("NFC", text)


def _plain_word(word: str, run: Run) -> list[Segment]:
    if word == "\n":
        return [NEW_LINE]
    is_spaced = word.endswith(" ")
    if word.rstrip().isalnum() or not run.breaks_in_words:
        return run.unbroken(word, is_spaced)
    breaks = plain_word_breaks(word)
    return [
        segment
        for start, end in pairwise(sorted({0, *breaks, len(word)}))
        for segment in run.unbroken(word[start:end], end in breaks or is_spaced)
    ]


def _holding(segments: list[Segment], held: set[int]) -> Iterator[Segment]:
    place = 0
    for segment in segments:
        place += segment.characters
        yield replace(segment, breaks=False) if place in held and segment.word else segment


def _in_any_script(parts: Sequence[Part]) -> list[Segment]:
    texts = [_tidied(text) if isinstance(text, str) else PICTURE for text, _ in parts]
    if has_both_directions := has_right_to_left(whole := "".join(texts)):
        whole = "".join(texts := with_joiners(texts))
    levels = levels_of(whole) if has_both_directions else [0] * len(whole)
    # With both, spaces are segments of their own, as they may change sides when a line is ordered.
    words = _WORDS_AND_SPACES if has_both_directions else _WORDS
    breaks, end = line_breaks(whole), 0
    segments: list[Segment] = []
    for (content, run), text in zip(parts, texts, strict=True):
        start, end = end, end + len(text)
        if isinstance(content, Segment):
            segments.append(replace(content, level=levels[start], breaks=end in breaks))
            continue
        for word in words.finditer(whole, start, end):
            segments += _any_word(word, run, levels, breaks)
    return segments


def _any_word(word: re.Match[str], run: Run, levels: list[int], breaks: set[int]) -> list[Segment]:
    """Cut wherever a line may end or the direction changes."""
    if word[0] == "\n":
        return [NEW_LINE]
    (first, last), segments = word.span(), []
    inside = range(first + 1, last)
    cuts = [
        n for n in inside if levels[n] != levels[n - 1] or (run.breaks_in_words and n in breaks)
    ]
    for start, end in pairwise([first, *cuts, last]):
        text = word.string[start:end]
        key = text, end in breaks and (run.breaks_in_words or text[-1] == " "), levels[start]
        segments += run.words.get(key) or run.words.setdefault(key, run.unbroken(*key))
    return segments
