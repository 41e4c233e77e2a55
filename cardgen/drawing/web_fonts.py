"""WOFF and WOFF2 files to the fonts that they pack."""

from __future__ import annotations

import io
import struct
import zlib
from collections.abc import Iterator

from cardgen.system import limits, store

_HEADER_SIZES = {b"wOFF": 44, b"wOF2": 48}
_EXTRAS = 20  # the header ends with the places of metadata and private data


def unpacked(data: bytes) -> bytes:
    """Any other file is returned as it is, and a damaged one as nothing."""
    if data[:4] not in _HEADER_SIZES:
        return data
    import fontTools

    key = store.key_of([data, fontTools.version.encode()])
    if (font := store.get("web-font", key)) is None:
        store.put("web-font", key, font := _unpacked(data))
    return font


def _unpacked(data: bytes) -> bytes:
    from fontTools.ttLib import TTFont

    header = _HEADER_SIZES[data[:4]]
    data = data[: header - _EXTRAS] + bytes(_EXTRAS) + data[header:]
    try:
        # fontTools would unpack without bound, whatever sizes the file declares.
        if not _is_too_large(data):
            font = TTFont(io.BytesIO(data), recalcBBoxes=False, recalcTimestamp=False)
            font.flavor = None
            font.save(plain := io.BytesIO())
            return plain.getvalue()
    except Exception:  # fontTools has no one error for a damaged file
        return b""
    raise limits.exceeded("bytes in a font file", limits.FONT_FILE_BYTES)


def _is_too_large(data: bytes) -> bool:
    (tables,), total = struct.unpack_from(">H", data, 12), 0
    sizes = _woff_sizes if data.startswith(b"wOFF") else _woff2_sizes
    return any((total := total + size) > limits.FONT_FILE_BYTES for size in sizes(data, tables))


def _woff_sizes(data: bytes, tables: int) -> Iterator[int]:
    entries = data[_HEADER_SIZES[b"wOFF"] :][: 20 * tables]
    for _, start, packed, declared, _ in struct.iter_unpack(">5I", entries):
        table = data[start : start + packed]
        if packed < declared:
            table = zlib.decompressobj().decompress(table, limits.FONT_FILE_BYTES + 1)
        yield max(packed, len(table))


def _woff2_sizes(data: bytes, tables: int) -> Iterator[int]:
    import brotli
    from fontTools.ttLib.woff2 import WOFF2DirectoryEntry

    (packed,), file = struct.unpack_from(">I", data, 20), io.BytesIO(data)
    file.seek(_HEADER_SIZES[b"wOF2"])
    for _ in range(tables):
        WOFF2DirectoryEntry().fromFile(file)
    most = limits.FONT_FILE_BYTES + 1
    yield len(brotli.Decompressor().process(file.read(packed), output_buffer_limit=most))
