"""Where a line may end, by UAX 14. A place is the number of characters before it.

Plain text has rules of its own, which are quicker and allow only some of the standard's places.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import accumulate
from typing import Any

from cardgen.system import work
from cardgen.text.characters import PICTURE

# Patterns that most text never needs are left to be compiled at their first use.
_AFTER_A_DASH = re.compile(r"(?<=[^\W\d][-/–—])(?=[^\W\d]{2})")
# The last space before a closing mark, as in French "non ?", or after an opening one.
_BESIDE_A_MARK = (
    r" (?=[!?)\]}/]|[,.:;](?!\d)|[»›”’](?![^\s!?)\]}/,.:;]))"
    r"|[(\[{¿¡„‚] +|[«‹“‘](?<![^\s(\[{].) +"
)
_MAY_BE_BESIDE_A_MARK = re.compile(r"[!?)\]}/,.:;»›”’(\[{¿¡„‚«‹“‘](?:(?<= .)| (?<=[^,.:;!?)] ))")
_ICON = f"(?:[{PICTURE}\u25a0-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff]\ufe0f?)"
_NUMBER = r"[-+−×x]?\d+"
# In a row of numbers and icons, the ends tell which go together.
_NUMBER_AND_ICON = rf"\d( *){_ICON}|{_ICON}( *){_NUMBER}(?!\d| *{_ICON}(?! *{_NUMBER}))"
_THAI = "[\u0e01-\u0e3a\u0e40-\u0e4e]{2,}"
_WITHIN_A_THAI_SYLLABLE = "[\u0e40-\u0e44].|.[\u0e2f-\u0e3a\u0e45-\u0e4e]"
_LETTER, _IDEOGRAPH, _MARK = "a", "一", "\u0301"
_MARKED_LETTER = f"{_LETTER}{_MARK}+"
# A piece ends where the rules need look no further: where a line surely may end, or surely not.
_PIECE = (
    r"(?s).+?(?:(?<=一)(?=一)|(?<=a )(?=a)|(?<=\n)|\Z"
    r"|(?P<held>(?<=a)(?=a)|(?<= {8})(?= )|(?<=[\u0301\u200d]{8})(?=[\u0301\u200d])))"
)
_SHORT_PIECE = 8  # few pieces are longer, and the shorter ones recur


def plain_word_breaks(word: str) -> set[int]:
    """Within a word of plain text."""
    return {found.start() for found in _AFTER_A_DASH.finditer(word)}


def plain_held_spaces(text: str) -> set[int]:
    """The places after spaces at which plain text may not break."""
    held = set() if text.isascii() else _numbers_with_icons(text)
    if _MAY_BE_BESIDE_A_MARK.search(text):
        held.update(found.end() for found in re.finditer(_BESIDE_A_MARK, text))
    return held


def line_breaks(text: str) -> set[int]:
    """In text of any script."""
    places = set[int]()
    alike = re.sub(
        _MARKED_LETTER, lambda found: _LETTER * len(found[0]), text.translate(_STAND_INS)
    )
    for piece in re.finditer(_PIECE, alike):
        start, end = piece.span()
        if end - start > _SHORT_PIECE:
            work.charge(work.UNUSUAL_CHARACTER * (end - start))
        places.update([start + place for place in _standard_breaks(piece[0])])
        if piece["held"] is not None:
            places.discard(end)
    return places.union(_between_thai_words(text)) - _numbers_with_icons(text)


def _numbers_with_icons(text: str) -> set[int]:
    if not re.search(_ICON, text):
        return set()
    return {max(found.end(1), found.end(2)) for found in re.finditer(_NUMBER_AND_ICON, text)}


class _StandIns(dict[int, str]):
    """One character for all that break alike, so that the slow rules see few distinct pieces."""

    def __missing__(self, code: int) -> str:
        from uniseg.linebreak import line_break

        character = chr(code)
        kind = line_break(character).value
        if character == PICTURE:  # an icon within a word stays there
            character = _LETTER
        elif character == "\xad":  # a soft hyphen is for the hyphenator, which prints one
            character = "\u2060"
        elif kind == "CM":
            character = _MARK
        elif kind in ("ID", "H2", "H3") and character.isalpha():
            character = _IDEOGRAPH
        elif kind == "SA" or (kind in ("AL", "HL") and character.isalpha()):
            character = _LETTER
        return self.setdefault(code, character)


_STAND_INS = _StandIns()


@lru_cache(maxsize=4096)
def _standard_breaks(text: str) -> tuple[int, ...]:
    from uniseg.linebreak import line_break_boundaries

    return tuple(line_break_boundaries(text))


def _between_thai_words(text: str) -> Iterator[int]:
    """Thai has no spaces between its words, and the standard leaves them to be found."""
    for found in re.finditer(_THAI, text):
        for length in accumulate(map(len, _thai_parser().parse(found[0])[:-1])):
            if not re.match(_WITHIN_A_THAI_SYLLABLE, found[0][length - 1 : length + 1]):
                yield found.start() + length


@cache
def _thai_parser() -> Any:
    import budoux

    return budoux.load_default_thai_parser()
