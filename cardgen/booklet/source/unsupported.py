"""Markup that other programs read, and that would print as typed in a booklet."""

from __future__ import annotations

import re
from collections.abc import Sequence

from markdown_it.token import Token

from cardgen.booklet.source.syntax import ATTRIBUTES
from cardgen.diagnostics.report import Report
from cardgen.diagnostics.source import Source

_FORMULA = r"\$\$[^$=]{1,80}=[^$]{1,80}\$\$|^\$\$$|\$[^$\\^]{0,80}(?:\\[a-z]|\^)[^$]{0,80}\$"
_HINTS = {
    _FORMULA: "write the formula as text, with signs such as ×",
    r"\\[a-z]{3,20}\{": "LaTeX is not read",
    r"\^[^\s^]{1,20}\^": "write <sup>2</sup> for raised text",
    r"(?<!~)~[^\s~]{1,20}(?<=\w)~(?![~\d])": "write ~~this~~ to strike out, or <sub>2</sub>",
    r":[a-z]{2,20}_[a-z_]{2,40}:": "type the emoji itself, or name an icon, as in :water-drop:",
    ATTRIBUTES.pattern + r"(?<!\{-\})": "attributes go directly after a picture, or end a heading",
}


def warn_of_unsupported(tokens: Sequence[Token], lines: Sequence[Source], report: Report) -> None:
    """One warning for each line."""
    for source, line in zip(lines, "".join(map(_typed, tokens)).split("\n"), strict=False):
        for pattern, hint in _HINTS.items():
            if found := re.search(pattern, line):
                message = '"{}" prints as typed'.format(found[0][:40].replace("\0", "…"))
                report.warning("unsupported-markdown", message, source, hint)
                break


def _typed(token: Token) -> str:
    """What was escaped is meant as it is, and so counts for nothing."""
    if token.type in ("softbreak", "hardbreak"):
        return "\n"
    is_plain = token.type == "text" or (
        token.type == "text_special" and token.content == token.markup
    )
    return token.content if is_plain else "\0" + "\n" * token.content.count("\n")
