"""The little markup that card text knows. Whatever is not well-formed prints as typed."""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable, Mapping
from functools import lru_cache, reduce
from typing import NamedTuple

from cardgen.diagnostics.errors import Fault
from cardgen.drawing.color import Color
from cardgen.drawing.icons import has_icon
from cardgen.drawing.pictures import icon_hint
from cardgen.model.names import CARD_REFERENCE
from cardgen.system.quick_dataclass import quick_dataclass
from cardgen.system.suggestions import did_you_mean, nearest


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
    size: float = 0.0  # in points, in place of the paragraph's
    underline: bool = False
    strike: bool = False

    def within(self, style: Span) -> Span:
        """What it does not say itself comes from `style`."""
        return self._replace(
            bold=self.bold or style.bold,
            italic=self.italic or style.italic,
            color=self.color or style.color,
            font=self.font or style.font,
            scale=self.scale if self.size else self.scale * style.scale,
            size=self.size or style.size,
            underline=self.underline or style.underline,
            strike=self.strike or style.strike,
        )


class Wording(NamedTuple):
    """What one use of a keyword prints. Both texts may hold markup."""

    text: str
    reminder: str
    style: Span


Warn = Callable[[Fault], None]

CELL_END = "\x1f"  # prints nothing; stars before it do not pair with stars after it

_ESCAPABLE = r"[\\*<:{\[]"
_MARKUP = (
    rf"{CELL_END}|\\{_ESCAPABLE}|\*+"
    r"|</?[A-Za-z][A-Za-z0-9]{0,20}(?: [^<>\n]{0,80}=[^<>\n]{0,80})? ?/?>"
    r"|:[a-z0-9][a-z0-9-]{0,60}:|\{\{[^{}\n]{1,40}\}\}|\{[\w/]{1,12}\}|\[[\w/]{1,12}\]"
)
_KEYWORD = r"\[\w[^\[\]\n\x1f]{0,120}\]"
_PLAIN, _BOLD, _ITALIC = Span(), Span(bold=True), Span(italic=True)
_EMPHASIS = {"**": _BOLD, "b": _BOLD, "*": _ITALIC, "i": _ITALIC}  # by the kind of mark
_LINE_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)


@quick_dataclass
class _Mark:
    """Something that may start or end a style."""

    typed: str
    kind: str  # marks pair only with their own kind
    opens: bool
    closes: bool


_Item = str | Span | _Mark  # plain text, text or a picture with a style of its own, or a mark


def escape(text: str) -> str:
    """`text` such that it prints exactly as it is."""
    return re.sub(_ESCAPABLE, r"\\\g<0>", text)


class Markup:
    """`tokens` are a game's own abbreviations, each with what it prints, and `styles` its tags.

    `keyword` is given what stands in square brackets, if the game has keywords. With
    `has_references`, one that loading has not reached gets a warning.
    """

    def __init__(
        self,
        tokens: Mapping[str, Span] | None = None,
        styles: Mapping[str, Span] | None = None,
        keyword: Callable[[str], Wording] | None = None,
        has_references: bool = False,
    ) -> None:
        self._tokens, self._keyword, self.has_references = tokens or {}, keyword, has_references
        self._styles = {f"<{name}>": style for name, style in (styles or {}).items()}
        self._without_keywords = Markup(tokens, styles, None, has_references) if keyword else self
        own = [rf"\\?{re.escape(token)}" for token in sorted(self._tokens, key=len, reverse=True)]
        own += [f"</?{re.escape(name)}>" for name in styles or ()]
        own += [CARD_REFERENCE] * has_references
        self._pattern = re.compile("|".join([*own, *[_KEYWORD] * bool(keyword), _MARKUP]))
        starts = re.escape("".join({*"\\*<:{[", CELL_END, *(token[0] for token in self._tokens)}))
        # Far quicker to look for than the markup itself.
        self._start = re.compile(f"[{starts}]")
        self._token_starts = {"{", *(token[0] for token in self._tokens)}

    def may_be_in(self, text: str) -> bool:
        return self._start.search(text) is not None

    def parse(self, text: str, warn: Warn, reminders: str = "marked") -> list[Span]:
        """`reminders` says which keywords print theirs: marked, all or none."""
        items: list[_Item] = []
        reminded: set[str] = set()
        done = position = 0
        while start := self._start.search(text, position):
            if not (match := self._pattern.match(text, at := start.start())):
                position = at + 1
                continue
            typed = match[0]
            if self._keyword and _is_bracketed_word(typed) and typed not in self._tokens:
                found = self._use(typed, warn, reminders, reminded)
            else:
                before, after = text[at - 1 : at], text[(end := match.end()) : end + 1]
                found = self._read(typed, before or " ", after or " ", warn)
            # The colon that ends "12:30:" may yet start an icon.
            items += text[done:at], *(found or typed[0])
            done = position = at + len(typed) if found else at + 1
        if not items:
            return [Span(text)]
        return _styled([*items, text[done:]], self._styles, warn)

    def keyword_spans(self, wording: Wording, warn: Warn) -> list[Span]:
        spans = self._without_keywords.parse(wording.text, warn)
        return [span.within(wording.style) for span in spans]

    def _use(self, typed: str, warn: Warn, reminders: str, reminded: set[str]) -> list[_Item]:
        assert self._keyword
        is_marked = typed.endswith("?]")
        try:
            wording = self._keyword(typed[1 : -1 - is_marked])
        except Fault as fault:
            warn(_fault("bad-keyword", typed, f"prints as typed, since {fault}", fault.hint))
            return []
        spans = self.keyword_spans(wording, warn)
        is_due = reminders == "all" or (reminders == "marked" and is_marked)
        if is_due and wording.reminder and wording.reminder not in reminded:
            reminded.add(wording.reminder)
            # Its own faults are reported where it is declared.
            words = self.parse(f"({wording.reminder})", lambda *_: None, "none")
            style = self._styles.get("<reminder>", _ITALIC)
            spans += [Span(" "), *(span.within(style) for span in words)]
        return [*spans]

    def _read(self, typed: str, before: str, after: str, warn: Warn) -> list[_Item]:
        """`before` and `after` are the characters beside it."""
        if typed in self._tokens:
            return [self._tokens[typed]]
        if typed == CELL_END:
            return [_Mark("", CELL_END, False, False)]
        if typed[0] == "\\":
            return [typed[1:]]
        if typed[0] == "*":
            return _stars(typed, before, after)
        typed = re.sub(rf"\\({_ESCAPABLE})", r"\1", typed)
        if typed[0] == "<":
            return [_tag(typed, self._styles, warn)]
        if typed[0] == ":":
            return _icon(typed, before + after, warn)
        if typed.startswith("[@"):
            hint = (
                "names are filled in only with `card_references: true`, in keywords and in a card's"
            )
            hint += ' fields other than its name; in a booklet, write {{ card("id") }}'
            warn(_fault("unknown-token", typed, "prints as typed here", hint))
        elif typed[0] in self._token_starts:
            hint = "give it a meaning under tokens in game.yaml, or put a backslash before it"
            problem = "is not a token of this game, and prints as typed"
            warn(_fault("unknown-token", typed, problem, hint))
        return [typed]


def _fault(code: str, typed: str, problem: str, hint: str) -> Fault:
    return Fault(code, f'"{typed}" {problem}', hint).about(typed)


def _is_bracketed_word(typed: str) -> bool:
    return typed[0] == "[" and not typed.startswith("[@")


def _stars(typed: str, before: str, after: str) -> list[_Item]:
    if len(typed) > 3 or (before.isdigit() and after.isdigit()):
        return [typed]
    opens, closes = not after.isspace(), not before.isspace()
    if typed == "**":
        return [_Mark("**", "**", opens, closes)]
    single = _Mark("*", "*", opens and not _in_word(before), closes and not _in_word(after))
    return [single] if typed == "*" else [_Mark("**", "**", opens, closes), single]


def _in_word(character: str) -> bool:
    # Chinese and Japanese have no spaces to set emphasis apart.
    return character.isalnum() and character < "\u2e80"


def _tag(typed: str, styles: Mapping[str, Span], warn: Warn) -> _Item:
    if (opening := typed.replace("</", "<")) in styles:
        return _Mark(typed, opening, typed == opening, typed != opening)
    if _LINE_BREAK.fullmatch(typed):
        return "\n"
    if typed.lower() in ("<b>", "</b>", "<i>", "</i>"):
        return _Mark(typed, typed[-2].lower(), "/" not in typed, "/" in typed)
    meant = nearest(opening[1:-1], [tag[1:-1] for tag in styles])
    hint = did_you_mean(meant and f"<{meant}>") or (
        "the tags are <b>, <i>, <br> and the game's text_styles;"
        " a backslash before the < silences this"
    )
    warn(_fault("unknown-tag", typed, "is not a known tag, and prints as typed", hint))
    return typed


def _icon(typed: str, neighbours: str, warn: Warn) -> list[_Item]:
    name = typed[1:-1]
    if all(map(str.isalpha, neighbours)):
        return []
    if has_icon(name):
        return [Span(picture=name)]
    if name[0].isalpha() and len(name) > 2 and not any(map(str.isalnum, neighbours)):
        warn(_fault("unknown-token", typed, "is not an icon, and prints as typed", icon_hint(name)))
    return []


def _paired(items: list[_Item]) -> set[int]:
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
        problem = f"is never {'closed' if mark.opens else 'opened'}, and prints as typed"
        hint = "add its other half, or put a backslash before it"
        warn(_fault("unclosed-markup", mark.typed, problem, hint))


def _styled(items: list[_Item], styles: Mapping[str, Span], warn: Warn) -> list[Span]:
    paired = _paired(items)
    active: tuple[Span, ...] = ()  # outermost first
    kinds: dict[str, Span] = {}
    spans: list[Span] = []
    look = _PLAIN
    for index, item in enumerate(items):
        if isinstance(item, _Mark):
            if index in paired:
                if kinds.pop(item.kind, None) is None:
                    kinds[item.kind] = styles.get(item.kind) or _EMPHASIS[item.kind]
                active = tuple(kinds.values())
                continue
            _warn_if_meant(item, warn)
            item = item.typed
        text, own = (item, _PLAIN) if isinstance(item, str) else (item.text, item._replace(text=""))
        if text or own.picture:
            last, look = look, _within(own, active) if active else own
            if spans and look == last and not look.picture:
                text = spans.pop().text + text
            spans.append(Span(text, *look[1:]))
    return spans


@lru_cache(maxsize=1024)
def _within(span: Span, styles: tuple[Span, ...]) -> Span:
    return reduce(Span.within, reversed(styles), span)
