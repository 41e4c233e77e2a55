"""The bytes of a text file to its text."""

from __future__ import annotations

import codecs
import re

from cardgen.diagnostics.errors import Fault
from cardgen.diagnostics.report import Report
from cardgen.diagnostics.source import Source
from cardgen.loading.spreadsheets.options import TableOptions

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Python has these codecs, but no file is saved in them, and some take quadratic time.
_NOT_CHARSETS = {"idna", "punycode", "unicode-escape", "raw-unicode-escape", "undefined", "utf-7"}
_CODE_PAGES = {
    "windows-1252": "Western",
    "windows-1250": "Central European",
    "windows-1251": "Cyrillic",
    "windows-1253": "Greek",
    "mac-roman": "old Mac",
}
_SAMPLE = 300_000
# What other code pages look like when they are read as Windows-1252.
_NOT_WESTERN = (
    "\ufffd"  # a byte that it does not define
    "|[À-ÖØ-öø-ÿ]{4}|\\b[À-ÖØ-öø-ÿ]{3}\\b"  # whole words of another alphabet
    "|[Â-ß][€‚ƒ„†‡ˆ‰Š‹Œ˜š›œžŸ¡-ª¬¯-³µ-º¼-¿]|â€"  # a part of the file is UTF-8
    "|[a-z][ŠŒŽŸÀ-ÖØ-Þ]|[A-Za-zà-ÿ][‚ƒ„†‡ˆ‰˜”¡-¦¨ª¬¯±³µ¶¸¹¼-¿]+[a-zà-ÿ]"
    "|\\b[£¥¯][a-z]{2}|\\b[³¹][a-z]{2}|[a-z]{3}[¹³]|[Œœ][b-df-hj-np-tv-z]"
    "|[ìùò][a-z]|ø[íáeì]|ý|ê\\b|[ÈÌÒÙ][a-z]"  # Czech, Polish, Turkish
    "|[\x80-\xff\u0100-\u2122]{5}"
)


def decode_text(data: bytes, file: str, options: TableOptions, report: Report) -> str:
    """The text with plain line ends. A byte-order mark outranks the `encoding` setting."""
    marked = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding := marked or options.encoding or _unmarked_utf16(data):
        text = _decode_as(data, encoding, file, options)
    else:
        try:
            text = data.decode()
        except UnicodeDecodeError:
            text = _decode_western(data, file, options, report)
    if "\0" in (text := text.lstrip("\ufeff").rstrip("\0\x1a")):
        raise _not_text(file, text.count("\n", 0, text.index("\0")) + 1)
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _not_text(file: str, line: int = 0) -> Fault:
    hint = "save it from the spreadsheet as CSV UTF-8, xlsx or ods"
    return Fault(
        "unreadable-file", "this is not text: it holds a zero byte", hint, Source(file, line)
    )


def _unmarked_utf16(data: bytes) -> str | None:
    even, odd = data[0:2000:2].count(0), data[1:2000:2].count(0)
    if max(even, odd) < max(2, min(len(data), 2000) // 20) or min(even, odd) * 4 > max(even, odd):
        return None
    return "utf-16-be" if even > odd else "utf-16-le"


def _decode_as(data: bytes, encoding: str, file: str, options: TableOptions) -> str:
    try:
        if codecs.lookup(encoding).name in _NOT_CHARSETS:
            raise LookupError(encoding)
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        message = f"this line is not valid {encoding.removesuffix('-sig')}"
        raise Fault("unknown-encoding", message, _hint(options), Source(file, line)) from None
    except (LookupError, ValueError):
        hint = f"usual ones are utf-8, utf-16, {', '.join(_CODE_PAGES)}"
        raise Fault("unknown-encoding", f'"{encoding}" is not an encoding', hint) from None


def _decode_western(data: bytes, file: str, options: TableOptions, report: Report) -> str:
    if b"\0" in data:
        raise _not_text(file)
    text = data.decode("cp1252", "replace")
    odd = re.search(_NOT_WESTERN, text[:_SAMPLE]) or re.search("\ufffd", text)
    first = odd or re.search("[^\0-\x7f]", text)
    start, end = _word_around(data, first.start() if first else 0)
    place = Source(file, len(data[: start + 1].splitlines()))
    if odd:
        message = f"the file is not UTF-8, and this could be {_readings(data[start:end])}"
        raise Fault("unknown-encoding", message, _hint(options), place)
    message = f'the file is not UTF-8; read as Windows-1252, it has "{text[start:end]}" here'
    report.note("assumed-encoding", message, place, f"if that is wrong, {_hint(options)}")
    return text


def _word_around(data: bytes, at: int) -> tuple[int, int]:
    letter = rb"[A-Za-z\x80-\xff]{0,15}"
    before = re.match(letter, data[max(0, at - 15) : at][::-1])
    after = re.match(letter, data[at : at + 15])
    return at - (before.end() if before else 0), at + (after.end() if after else 0)


def _readings(word: bytes) -> str:
    found = {word.decode(name, "replace"): name for name in reversed(_CODE_PAGES)}
    readings = [f'"{text}" ({name})' for text, name in reversed(found.items())]
    return " or ".join(sorted(readings, key=lambda reading: "\ufffd" in reading))


def _hint(options: TableOptions) -> str:
    advice = options.advice("encoding", "windows-1250")
    return f"save the file as CSV UTF-8, or name its encoding: for example, {advice}"
