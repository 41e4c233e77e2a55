"""Text to segments, for cards, booklets and labels alike.

This is the one place that normalises text, finds its direction and says where lines may end.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from cardgen.text.direction import has_right_to_left, level_stretches, levels_of, with_joiners
from cardgen.text.segments import NEW_LINE, Run, Segment

Part = tuple[str | Segment, Run]  # text, or an inline picture

_PICTURE = "\ufffc"  # stands for one among the characters
_NEW_LINES = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")
_CONTROLS = re.compile("[\0-\x08\x0e-\x1f\x7f]")
_WORDS = re.compile(r"[^ \n]+ *| +|\n")
_IDEOGRAPH = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
_NEVER_FIRST = (
    "、。，．・：；？！ー々ゝゞ）」』】〉》〕｝］…ぁぃぅぇぉっゃゅょァィゥェォッャュョ.,:;!?)]%"
)
_NEVER_LAST = "（「『【〈《〔｛［(["
_AFTER_A_DASH = r"(?<=[^\W\d][-/–—])(?=[^\W\d]{2})"
_AT_AN_IDEOGRAPH = (
    rf"(?:(?<=[{_IDEOGRAPH}])|(?<=.)(?=[{_IDEOGRAPH}]))"
    rf"(?<![{re.escape(_NEVER_LAST)}])(?![ {re.escape(_NEVER_FIRST)}])"
)


def shape(parts: Sequence[Part]) -> list[Segment]:
    """In the order of reading. Each line is put in the order of drawing once it is broken."""
    texts = [_tidied(text) if isinstance(text, str) else _PICTURE for text, _ in parts]
    if has_right_to_left("".join(texts)):
        return _in_both_directions(parts, with_joiners(texts))
    segments: list[Segment] = []
    for (content, run), text in zip(parts, texts, strict=True):
        if isinstance(content, Segment):
            segments.append(content)
            continue
        if segments and text and text[0] in _NEVER_FIRST and (last := segments[-1]).word:
            segments[-1] = replace(last, breaks=last.text.endswith(" "))
        known = run.words
        for word in _WORDS.findall(text):
            segments += known.get(word) or known.setdefault(word, _word(word, run))
    return segments


def _tidied(text: str) -> str:
    if not text.isprintable():
        text = _CONTROLS.sub("", _NEW_LINES.sub("\n", text)).replace("\t", " ")
    return unicodedata.normalize("NFC", text)


def _word(word: str, run: Run) -> list[Segment]:
    if word == "\n":
        return [NEW_LINE]
    is_spaced, is_plain = word.endswith(" "), word.isascii() and word.rstrip().isalnum()
    if is_plain or not run.breaks_in_words:
        return run.unbroken(word, is_spaced)
    breaks = _breaks_within(word)
    return [
        segment
        for start, end in pairwise(sorted({0, *breaks, len(word)}))
        for segment in run.unbroken(word[start:end], end in breaks or is_spaced)
    ]


def _breaks_within(word: str) -> set[int]:
    # The ideographs' classes are slow to compile, and most alphabets do without them.
    wide = "" if max(word) < "\u2e80" else f"|{_AT_AN_IDEOGRAPH}"
    return {at.start() for at in re.finditer(f"{_AFTER_A_DASH}|(?<=\u200b){wide}", word)}


def _in_both_directions(parts: Sequence[Part], texts: Sequence[str]) -> list[Segment]:
    """Spaces are segments of their own, as they may change sides when the line is ordered."""
    levels = iter(levels_of("".join(texts)))
    segments: list[Segment] = []
    for (content, run), text in zip(parts, texts, strict=True):
        for stretch, level in level_stretches(text, [next(levels) for _ in text]):
            if level < 0:
                segments += [NEW_LINE] * len(stretch)
            elif isinstance(content, Segment):
                segments.append(replace(content, level=level))
            else:
                for word in re.findall(r"[^ ]+| +", stretch):
                    segments += run.unbroken(word, word[0] == " ", level)
    return segments
