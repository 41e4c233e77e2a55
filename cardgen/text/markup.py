"""The little markup that card text knows. Whatever is not well-formed prints as typed."""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable, Mapping
from typing import NamedTuple

from cardgen.drawing.color import Color
from cardgen.drawing.icons import has_icon
from cardgen.drawing.pictures import icon_hint


class Span(NamedTuple):
    """Text in one style, or one inline picture. Blank values are the paragraph's own."""

    text: str = ""
    bold: bool = False
    italic: bool = False
    picture: str = ""
    color: Color | None = None
    font: str = ""
    scale: float = 1.0
    rise: float = 0.0  # in ems
    tag: Hashable = None  # the caller's own, such as a link's target


Warn = Callable[[str, str, str], None]  # code, message, hint

CELL_END = "\x1f"  # prints nothing; stars before it do not pair with stars after it

_ESCAPABLE = r"[\\*<:{\[]"
_MARKUP = (
    rf"{CELL_END}|\\{_ESCAPABLE}|\*+"
    r"|</?[A-Za-z][A-Za-z0-9]{0,20}(?: [^<>\n]{0,80}=[^<>\n]{0,80})? ?/?>"
    r"|:[a-z0-9][a-z0-9-]{0,60}:|\{\{[^{}\n]{1,40}\}\}|\{[\w/]{1,12}\}|\[[\w/]{1,12}\]"
)
_LINE_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)


class _Mark(NamedTuple):
    """Something that may start or end a style."""

    typed: str
    kind: str  # marks pair only with their own kind
    opens: bool
    closes: bool


def escape(text: str) -> str:
    """`text` such that it prints exactly as it is."""
    return re.sub(_ESCAPABLE, r"\\\g<0>", text)


class Markup:
    """`tokens` are a game's own abbreviations, each with what it prints."""

    def __init__(self, tokens: Mapping[str, Span] | None = None) -> None:
        self._tokens = tokens or {}
        own = [rf"\\?{re.escape(token)}" for token in sorted(self._tokens, key=len, reverse=True)]
        self._pattern = re.compile("|".join([*own, _MARKUP]))
        starts = re.escape("".join({*"\\*<:{[", CELL_END, *(token[0] for token in self._tokens)}))
        # Far quicker to look for than the markup itself.
        self._start = re.compile(f"[{starts}]")
        self._token_starts = {"{", *(token[0] for token in self._tokens)}

    def may_be_in(self, text: str) -> bool:
        return self._start.search(text) is not None

    def parse(self, text: str, warn: Warn) -> list[Span]:
        items: list[Span | _Mark] = []
        done = 0
        while match := self._next(text, done):
            if match.start() > done:
                items.append(Span(text[done : match.start()]))
            found = self._read(match, warn)
            # The colon that ends "12:30:" may yet start an icon.
            done = match.end() if found else match.start() + 1
            items += found or [Span(match[0][0])]
        if not items:
            return [Span(text)]
        return _styled([*items, Span(text[done:])], warn)

    def _next(self, text: str, position: int) -> re.Match[str] | None:
        while start := self._start.search(text, position):
            if match := self._pattern.match(text, start.start()):
                return match
            position = start.end()
        return None

    def _read(self, match: re.Match[str], warn: Warn) -> list[Span | _Mark]:
        typed = match[0]
        if typed in self._tokens:
            return [self._tokens[typed]]
        if typed == CELL_END:
            return [_Mark("", CELL_END, False, False)]
        if typed[0] == "\\":
            return [Span(typed[1:])]
        before = match.string[match.start() - 1] if match.start() else " "
        after = match.string[match.end() : match.end() + 1] or " "
        if typed[0] == "*":
            return _stars(typed, before, after)
        typed = re.sub(rf"\\({_ESCAPABLE})", r"\1", typed)
        if typed[0] == "<":
            return [_tag(typed, warn)]
        if typed[0] == ":":
            return _icon(typed, before + after, warn)
        if typed[0] in self._token_starts:
            hint = "give it a meaning under tokens in game.yaml, or put a backslash before it"
            warn(
                "unknown-token", f'"{typed}" is not a token of this game, and prints as typed', hint
            )
        return [Span(typed)]


def _stars(typed: str, before: str, after: str) -> list[Span | _Mark]:
    if len(typed) > 3 or (before.isdigit() and after.isdigit()):
        return [Span(typed)]
    opens, closes = not after.isspace(), not before.isspace()
    if typed == "**":
        return [_Mark("**", "**", opens, closes)]
    single = _Mark("*", "*", opens and not _in_word(before), closes and not _in_word(after))
    return [single] if typed == "*" else [_Mark("**", "**", opens, closes), single]


def _in_word(character: str) -> bool:
    # Chinese and Japanese have no spaces to set emphasis apart.
    return character.isalnum() and character < "\u2e80"


def _tag(typed: str, warn: Warn) -> Span | _Mark:
    if _LINE_BREAK.fullmatch(typed):
        return Span("\n")
    if typed.lower() in ("<b>", "</b>", "<i>", "</i>"):
        return _Mark(typed, typed[-2].lower(), "/" not in typed, "/" in typed)
    hint = "the tags are <b>, <i> and <br>; a backslash before the < silences this"
    warn("unknown-tag", f'"{typed}" is not a known tag, and prints as typed', hint)
    return Span(typed)


def _icon(typed: str, neighbours: str, warn: Warn) -> list[Span | _Mark]:
    name = typed[1:-1]
    if all(map(str.isalpha, neighbours)):
        return []
    if has_icon(name):
        return [Span(picture=name)]
    if name[0].isalpha() and len(name) > 2 and not any(map(str.isalnum, neighbours)):
        warn("unknown-token", f'"{typed}" is not an icon, and prints as typed', icon_hint(name))
    return []


def _paired(items: list[Span | _Mark]) -> set[int]:
    waiting: dict[str, int] = {}
    paired: set[int] = set()
    for index, item in enumerate(items):
        if isinstance(item, _Mark):
            if item.kind == CELL_END:
                waiting = {kind: at for kind, at in waiting.items() if "*" not in kind}
            elif item.closes and item.kind in waiting:
                paired.update((waiting.pop(item.kind), index))
            elif item.opens:
                waiting[item.kind] = index
    return paired


def _warn_if_meant(mark: _Mark, warn: Warn) -> None:
    """Of a mark that has no partner. A lone star, or stars after a word, may point to a note."""
    if mark.typed.startswith("<") or (mark.typed == "**" and mark.opens and not mark.closes):
        message = f'"{mark.typed}" is never {"closed" if mark.opens else "opened"}'
        hint = "add its other half, or put a backslash before it"
        warn("unclosed-markup", f"{message}, and prints as typed", hint)


def _styled(items: list[Span | _Mark], warn: Warn) -> list[Span]:
    paired, active = _paired(items), set[str]()
    spans: list[Span] = []
    for index, item in enumerate(items):
        if isinstance(item, _Mark):
            if index in paired:
                active ^= {item.kind}
                continue
            _warn_if_meant(item, warn)
            item = Span(item.typed)
        if active:
            bold, italic = "**" in active or "b" in active, "*" in active or "i" in active
            item = Span(item.text, item.bold or bold, item.italic or italic, *item[3:])
        if spans and not item.picture and spans[-1][1:] == item[1:]:
            spans[-1] = Span(spans[-1].text + item.text, *item[1:])
        elif item.text or item.picture:
            spans.append(item)
    return spans
