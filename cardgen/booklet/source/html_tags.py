"""The HTML that people write in Markdown, as the tokens that Markdown itself would give."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Literal

from markdown_it.token import Token

from cardgen.booklet.source.syntax import settings

_NAME = re.compile(r"<(/?)([A-Za-z][A-Za-z0-9]*)(?=[\s/>])")
_STYLES = {
    **dict.fromkeys(("b", "strong", "summary"), "strong"),
    **dict.fromkeys(("i", "em", "figcaption"), "em"),
    **dict.fromkeys(("s", "del", "strike"), "s"),
    **dict.fromkeys(("code", "kbd", "tt"), "code"),
    **{"sub": "sub", "sup": "sup"},
}
_WRAPPERS = ("p", "center", "details", "figure", "picture", "source")
_HEADING = re.compile("h[1-6]")


class HtmlTags:
    """One for a whole booklet, as a <div> may close in a later paragraph."""

    def __init__(self) -> None:
        self.ids: list[str] = []  # of the anchors since the last heading
        self._divs = 0

    def translated(self, tokens: Sequence[Token]) -> Iterator[Token]:
        """A tag that is not known stays as it is."""
        for token in tokens:
            tag = _NAME.match(token.content) if token.type == "html_inline" else None
            made = (
                self._token(tag[2].lower(), -1 if tag[1] else 1, settings(token.content))
                if tag
                else None
            )
            if made:
                made.content = token.content  # for its line breaks
            yield made or token

    def _token(self, name: str, way: Literal[-1, 1], own: dict[str, str]) -> Token | None:
        if name in _STYLES:
            return Token("style", _STYLES[name], way)
        if name == "br":
            return Token("br", name, 0)
        if name == "img" and "src" in own:
            return Token("image", name, 0, {"src": own["src"]}, meta=own)
        if name == "a":
            self.ids += filter(None, [own.get("id") or own.get("name")])
            return Token("link", name, way, {"href": own.get("href", "")})
        is_break = any(key.endswith(("break-after", "break-before")) for key in own)
        is_centred = name == "center" or "center" in (own.get("align"), own.get("text-align"))
        if name == "div" and (is_break or is_centred or (way < 0 and self._divs)):
            self._divs += way
        elif name not in _WRAPPERS and not _HEADING.fullmatch(name):
            return None
        kind = "page_break" if is_break else "wrapper"
        return Token(kind, name, way, meta={"is_centred": is_centred})
