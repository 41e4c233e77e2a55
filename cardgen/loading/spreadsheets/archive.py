"""The XML parts of a zipped workbook, streamed within the limits."""

from __future__ import annotations

import io
import zipfile
import zlib
from collections.abc import Callable
from xml.parsers import expat

from cardgen.diagnostics.errors import Fault
from cardgen.system import limits

# What can be parsed within the time that a refusal may take.
UNPACKED_BYTES = 60 * limits.MEGABYTE
TAGS = 1_500_000
_PARTS = 10_000
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, expat.ExpatError, NotImplementedError, RuntimeError),
    *(EOFError, OSError, ValueError, LookupError, OverflowError),
)

Attributes = dict[str, str]


def damaged() -> Fault:
    hint = "open it in a spreadsheet program and save it again as xlsx or ods, without a password"
    return Fault("unreadable-file", "the workbook is damaged, or is no workbook", hint)


class Archive:
    def __init__(self, data: bytes) -> None:
        if data.count(b"PK\x01\x02") > _PARTS:
            raise limits.exceeded("parts in a workbook", _PARTS)
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except _DAMAGE:
            raise damaged() from None
        self._parts = {_plain(part.filename): part for part in self._zip.infolist()}
        self._bytes = self._tags = 0

    def __contains__(self, name: str) -> bool:
        return _plain(name) in self._parts

    def read(self, name: str) -> bytes:
        """A part, charged to the limits before any of it is parsed."""
        try:
            part = self._parts[_plain(name)]
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise damaged()  # other methods unpack without bound
            with self._zip.open(part) as stream:
                data = stream.read(UNPACKED_BYTES - self._bytes + 1)
        except _DAMAGE:
            raise damaged() from None
        self._bytes += len(data)
        self._tags += data.count(b"<") - data.count(b"</")
        if self._bytes > UNPACKED_BYTES:
            raise limits.exceeded("bytes in an unpacked workbook", UNPACKED_BYTES)
        if self._tags > TAGS or data.count(b"=") > 4 * TAGS:
            raise limits.exceeded("XML elements in a workbook", TAGS)
        return data

    def elements(self, name: str) -> list[tuple[str, Attributes]]:
        """Each element of a small part, in order, without namespace prefixes."""
        found: list[tuple[str, Attributes]] = []

        def start(tag: str, attributes: Attributes) -> None:
            found.append((local(tag), {local(key): value for key, value in attributes.items()}))
            if len(found) > limits.ROWS * 4:
                raise limits.exceeded("styles or tabs in a workbook", limits.ROWS * 4)

        parse(self.read(name), start)
        return found


def parse(
    data: bytes,
    start: Callable[[str, Attributes], None],
    end: Callable[[str], None] | None = None,
    text: Callable[[str], None] | None = None,
) -> None:
    """Calls the handlers. A bad number or index in one of them means a damaged file."""
    parser = expat.ParserCreate("utf-8")
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler = text
    parser.StartDoctypeDeclHandler = _refuse
    try:
        if b"\0" in data[:4]:
            raise damaged()  # UTF-16 would hide its tags from the count
        parser.Parse(data, True)
    except _DAMAGE:
        raise damaged() from None


def local(name: str) -> str:
    return name.rpartition(":")[2]


def _refuse(*_declaration: object) -> None:
    # No spreadsheet writes a DTD, and without one there are no entities to expand.
    raise damaged()


def _plain(name: str) -> str:
    return name.replace("\\", "/").lstrip("/").lower()
