"""JUnit XML: a suite for each file, a case for each finding, and one that passes if none."""

from __future__ import annotations

import re
from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from cardgen.cli.formats import Checked, fails, spot_of
from cardgen.diagnostics.diagnostic import Diagnostic

_NOT_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def render(games: Sequence[Checked], strict: bool) -> str:
    suites: dict[str, Element] = {}
    for game in games:
        cases: Sequence[Diagnostic | None] = game.diagnostics
        for found in cases or [None]:
            file = spot_of(found, game).file if found else game.file
            suite = suites.setdefault(file, Element("testsuite", name=file))
            case = SubElement(suite, "testcase", classname=file, name="check", file=file)
            if found:
                _describe(case, found, strict)
    root = Element("testsuites", name="cardgen check")
    root.extend(suites.values())
    for counted in (root, *root):
        counted.set("tests", str(len(counted.findall(".//testcase"))))
        counted.set("failures", str(len(counted.findall(".//failure"))))
        counted.set("errors", "0")
    indent(root)
    text = _NOT_XML.sub("\ufffd", tostring(root, "unicode"))
    # In ASCII, it is what it declares whatever the encoding of standard output.
    body = text.encode("ascii", "xmlcharrefreplace").decode()
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{body}\n'


def _describe(case: Element, found: Diagnostic, strict: bool) -> None:
    """A case fails exactly if it would fail the command."""
    case.set("name", f"{found.code} at {found.source}" if found.file else found.code)
    if found.line:
        case.set("line", str(found.line))
    if fails(found, strict):
        detail = SubElement(case, "failure", message=found.message, type=found.code)
    else:
        detail = SubElement(case, "system-out")
    detail.text = f"{found}\n{found.hint}".rstrip()
