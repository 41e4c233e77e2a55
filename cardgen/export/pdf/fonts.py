"""Embeds the glyphs that a document uses, with the text that each stands for."""

from __future__ import annotations

import io
import struct
from collections.abc import Sequence
from hashlib import blake2b
from typing import Any

from cardgen.drawing.font import Font, Word
from cardgen.export.pdf.file import PdfFile, number, numbers

_TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""
_IDENTITY = "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"
_FARTHEST = 16_383  # in font units; only a damaged glyph reaches further, and it cannot be stored


class EmbeddedFont:
    """Gives each pair of a glyph and its text a code, so that ligatures copy as their letters."""

    def __init__(self, font: Font, file: PdfFile) -> None:
        self.font, self._file = font, file
        self.reference = file.reserve()
        self._codes: dict[tuple[int, str], tuple[str, float]] = {}
        self._shown: dict[Word, str] = {}

    def show(self, words: Sequence[Word], size: float) -> list[str]:
        """For each word, the items of a TJ array."""
        shown, items = self._shown, []
        for word in words:
            items.append(shown.get(word) or self._encode(word, size))
        return items

    def _encode(self, word: Word, size: float) -> str:
        text, owed = "", 0.0
        for id, letters, advance, dx, dy in word.glyphs:
            code, width = self._codes.get((id, letters)) or self._new_code(id, letters)
            if abs(shift := owed - dx * 1000) > 0.5:
                text += str(round(shift))
            text += f"]TJ {number(dy * size)} Ts[{code}]TJ 0 Ts[" if dy else code
            owed = width + (dx - advance) * 1000
        text = text.replace("><", "") + (f"{round(owed)} " if abs(owed) > 0.5 else "")
        if "Ts" not in text:  # a rise depends on the size
            self._shown[word] = text
        return text

    def _new_code(self, glyph: int, text: str) -> tuple[str, float]:
        self._file.require_unsealed()
        width = round(self.font.shaper.get_glyph_h_advance(glyph) * 1000 / self.font.units)
        self._codes[glyph, text] = entry = f"<{len(self._codes) + 1:04x}>", width
        return entry

    def write(self) -> None:
        glyphs = [glyph for glyph, _ in self._codes]
        program, renumbered = _subset(self.font, glyphs) or _redrawn(self.font, glyphs)
        tag = "".join(chr(65 + byte % 26) for byte in blake2b(program, digest_size=6).digest())
        name = f"/{tag}+{self.font.name}"
        mapping = struct.pack(f">{len(glyphs) + 1}H", 0, *(renumbered.get(g, 0) for g in glyphs))
        widths = numbers(*(width for _, width in self._codes.values()))
        descendant = (
            f"<</Type/Font/Subtype/CIDFontType2/BaseFont{name}{_IDENTITY}/W[1[{widths}]]"
            f"/FontDescriptor {self._descriptor(name, program)}"
            f"/CIDToGIDMap {self._file.stream('', mapping)}>>"
        )
        self._file.add(
            f"<</Type/Font/Subtype/Type0/BaseFont{name}/Encoding/Identity-H"
            f"/DescendantFonts[{self._file.add(descendant)}]/ToUnicode {self._to_unicode()}>>",
            self.reference,
        )

    def _descriptor(self, name: str, program: bytes) -> str:
        extents, scale = self.font.shaper.get_font_extents("ltr"), 1000 / self.font.units
        ascent, descent = round(extents.ascender * scale), round(extents.descender * scale)
        return self._file.add(
            f"<</Type/FontDescriptor/FontName{name}/Flags 4/ItalicAngle 0/StemV 80"
            f"/FontBBox[-500 {descent} 2000 {ascent}]/Ascent {ascent}/Descent {descent}"
            f"/CapHeight {round(self.font.cap_height * 1000)}"
            f"/FontFile2 {self._file.stream(f'/Length1 {len(program)}', program)}>>"
        )

    def _to_unicode(self) -> str:
        pairs = [
            f"{code} <{text.encode('utf-16-be', 'replace').hex()}>"
            for (_, text), (code, _) in self._codes.items()
        ]
        blocks = [pairs[start : start + 100] for start in range(0, len(pairs), 100)]
        lines = [line for b in blocks for line in (f"{len(b)} beginbfchar", *b, "endbfchar")]
        return self._file.stream("", _TO_UNICODE.format("\n".join(lines)).encode())


def _subset(font: Font, glyphs: list[int]) -> tuple[bytes, dict[int, int]] | None:
    """The font's own TrueType outlines, if it has them and they are used as drawn."""
    import uharfbuzz

    if not font.is_as_drawn or "glyf" not in font.shaper.face.table_tags:
        return None
    request = uharfbuzz.SubsetInput()
    request.glyph_set.update(glyphs)
    flags = uharfbuzz.SubsetFlags
    request.flags = flags.NO_HINTING | flags.NO_LAYOUT_CLOSURE | flags.NOTDEF_OUTLINE
    unused = (b"GSUB", b"GPOS", b"GDEF", b"STAT", b"COLR", b"CPAL", b"MATH")
    request.drop_table_tag_set.update([int.from_bytes(tag) for tag in unused])
    try:
        plan = uharfbuzz.SubsetPlan(font.shaper.face, request)
        return plan.execute().blob.data, dict(plan.old_to_new_glyph_mapping.items())
    except RuntimeError:
        return None


def _inkless(font: Font) -> Any:
    """Stands under a coloured glyph's picture. It has a size, or viewers would not find it."""
    from fontTools.ttLib.tables._g_l_y_f import Glyph, GlyphCoordinates
    from fontTools.ttLib.tables.ttProgram import Program

    glyph = Glyph()
    glyph.numberOfContours, glyph.endPtsOfContours, glyph.flags = 2, [0, 1], bytearray([1, 1])
    glyph.coordinates = GlyphCoordinates([(0, 0), (font.units, font.units * 3 // 4)])
    glyph.program = Program()
    glyph.program.fromBytecode(b"")
    return glyph


def _redrawn(font: Font, glyphs: list[int]) -> tuple[bytes, dict[int, int]]:
    """A new TrueType font of the outlines: this serves CFF, variable and restyled fonts alike."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    names = {glyph: f"g{glyph}" if glyph else ".notdef" for glyph in sorted({0, *glyphs})}
    outlines = {}
    for glyph, name in names.items():
        pen = TTGlyphPen(None)
        font.shaper.draw_glyph_with_pen(glyph, Cu2QuPen(pen, font.units / 2000))
        outlines[name] = outline = _inkless(font) if font.is_colored(glyph) else pen.glyph()
        if any(abs(figure) > _FARTHEST for point in outline.coordinates for figure in point):
            outlines[name] = TTGlyphPen(None).glyph()
    builder = FontBuilder(font.units, isTTF=True)
    builder.updateHead(created=2**31, modified=2**31)
    builder.font.recalcTimestamp = False
    builder.setupGlyphOrder(list(names.values()))
    builder.setupCharacterMap({})
    builder.setupGlyf(outlines)
    advances = {name: max(0, font.shaper.get_glyph_h_advance(g)) for g, name in names.items()}
    builder.setupHorizontalMetrics({n: (advances[n], outlines[n].xMin) for n in outlines})
    builder.setupHorizontalHeader(ascent=font.units, descent=-font.units // 4)
    builder.setupPost(keepGlyphNames=False)
    builder.save(program := io.BytesIO())
    return program.getvalue(), {glyph: index for index, glyph in enumerate(names)}
