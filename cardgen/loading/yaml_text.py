"""The YAML parser's complaints in a designer's words."""

from __future__ import annotations

import re

import yaml

from cardgen.diagnostics.errors import Fault
from cardgen.diagnostics.source import Source
from cardgen.system import limits
from cardgen.system.text_files import place_after

QUOTE_BRACES = 'put text that starts with {{ in quotes: "{{ card.name }}"'

_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
_STRING_OR_COMMENT = re.compile(r'"(?:[^"\\\n]|\\.)*+"?|(?<!:)(?P<comment>/[/*])')
_VALUE = r"(?:^ *|: +|- +|[\[,] *)"
# What the parser said, what the line looks like, and the likely cure. The first match wins.
_SLIPS = (
    ("", r"^ *\t", "indent with spaces; YAML does not allow tabs"),
    ("", r"^(<{7}|={7}|>{7})", "a merge conflict is left in this file"),
    ("escape|hexdecimal", "", "within double quotes write \\\\ for a backslash, or use 'these'"),
    ("quoted scalar", "", "this quote is never closed"),
    ("", _VALUE + r"\{[{%]", QUOTE_BRACES),
    ("mapping values", r":\s.*:(\s|$)", 'put text that holds ": " in quotes'),
    ("mapping values", "", 'line this up with the keys beside it; each key ends in ": "'),
    ("alias|anchor", "", "put text that starts with * or & in quotes"),
    ("flow sequence", "", "close each [ with ], and put text that holds , : [ or { in quotes"),
    ("flow mapping", "", "close each { with }, and put text that holds , : [ or { in quotes"),
    ("", r""": +(".*"|'.*') *[^\s#]""", "put all of the text in one pair of quotes"),
    ("", r": +[-\[@`%!|>?,]", "put text that starts with a symbol in quotes"),
    ("simple key", "", 'write "key: value", with a space after the colon'),
    ("block", "", "line this up with the entries beside it"),
)


def refuse_control_characters(text: str, file: str) -> None:
    if found := _CONTROL.search(text):
        message = f"the character U+{ord(found[0]):04X} is not allowed here"
        place = place_after(text[: found.start()], file)
        raise Fault("bad-encoding", message, "delete it, and save the file as UTF-8", place)


def refuse_json_comments(text: str, file: str) -> None:
    """YAML, which reads JSON too, would take one for a part of the value beside it."""
    for found in _STRING_OR_COMMENT.finditer(text) if "//" in text or "/*" in text else ():
        if found["comment"]:
            place = place_after(text[: found.start()], file)
            raise Fault("syntax", "JSON does not allow comments", "delete each comment", place)


def syntax_fault(error: yaml.MarkedYAMLError, text: str, file: str) -> Fault:
    said = " ".join(filter(None, [error.problem, error.context]))
    lines = text.rstrip().splitlines() or [""]
    mark = error.problem_mark or error.context_mark
    assert mark is not None
    # The parser notices an unclosed quote or a missing colon only later; show where it began.
    noticed_late = mark.line >= len(lines) or re.search("simple key|end of stream", said)
    if noticed_late and error.context_mark:
        mark = error.context_mark
    row = min(mark.line, len(lines) - 1)
    place = Source(file, row + 1, mark.column + 1, 1)
    if "nesting depth" in said:  # newer parsers have a limit of their own, and look ahead
        return limits.exceeded("levels of nesting", limits.NESTING, place)
    hints = (
        hint
        for problem, look, hint in _SLIPS
        if re.search(problem, said) and re.search(look, lines[row][:500])
    )
    kind = "JSON" if file.lower().endswith(".json") else "YAML"
    return Fault("syntax", f"this is not valid {kind}: {error.problem}", next(hints, ""), place)
