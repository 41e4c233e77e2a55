"""Any SVG as a bitmap, which resvg draws once the size at which it prints is known."""

from __future__ import annotations

import base64
import io
import math
import re
import subprocess
import sys
import tempfile
from contextlib import suppress
from dataclasses import field, replace
from functools import cache, cached_property
from importlib.metadata import version
from pathlib import Path

from cardgen.diagnostics.errors import Fault
from cardgen.drawing.bitmap import Bitmap
from cardgen.drawing.color import BLACK, Color
from cardgen.drawing.font import Font
from cardgen.drawing.pixels import color_profile, eight_bit, in_srgb, upright
from cardgen.drawing.svg.values import POINTS_PER_PIXEL
from cardgen.model.lengths import Size
from cardgen.system import store
from cardgen.system.quick_dataclass import quick_dataclass

# Stands in the markup for its size and colour, and then for each picture. XML cannot hold it.
GAP = "\0"
MOST_SECONDS = 120
MOST_MEMORY = 3_000_000_000  # bytes

_PROGRAM = Path(__file__).with_name("resvg_process.py")
_SMALL = 96  # pixels along the longer side, for a trial and for checks
_LONGEST = 30_000  # pixels
# Edges and letters want twice the resolution of a photograph, while the picture is not large.
_FINER, _MOST_FINER_PIXELS = 2, 6_000_000
_MOST_PIXELS = 40_000_000
_MOST_LAYER_PIXELS = 300_000_000  # in all the layers that its filters hold at once
# Not those about fonts, which are ours to give, nor about empty shapes, which no browser draws.
_WARNING = re.compile(
    r"(?m)^(?:Warning|Error) \(in (?!resvg_py|usvg::text|usvg::parser::shapes)[^)]*\): (.+?)\.?$"
)
_HINT = "simplify its filters and patterns, or export it as a PNG"
_too_slow: set[bytes] = set()  # so that the wait is not repeated for each card


@quick_dataclass
class Raster:
    """`markup` names no file. `layers` is how many times its own area its filters may fill."""

    name: str
    size: Size
    markup: str = field(repr=False)
    pictures: tuple[Bitmap | Raster, ...] = ()
    fonts: tuple[tuple[Font, str], ...] = ()  # each for those characters only, if it has any
    family: str = ""  # for text that names none
    layers: float = 1.0
    color: Color = BLACK

    @cached_property
    def digest(self) -> str:
        """Of what is drawn and not of the pixels, which differ a little between processors."""
        parts = [self.markup, repr(self.color), *(each.digest for each in self.pictures)]
        parts += [font.digest + characters for font, characters in self.fonts]
        return store.key_of(part.encode(errors="replace") for part in parts).hex()

    def bitmap(self, color: Color = BLACK) -> Bitmap:
        """A small one, with `color` as its currentColor; `Bitmap.for_print` enlarges it."""
        colored = replace(self, color=color) if "currentColor" in self.markup else self
        return Bitmap(*self._scaled(_SMALL / max(self.size)), colored.digest, self.name, colored)

    def pixels_for(self, across: float, down: float) -> tuple[int, int]:
        """The size to draw it at, where a photograph would need that many pixels."""
        zoom, area = max(across / self.size.width, down / self.size.height), math.prod(self.size)
        zoom = max(zoom, min(zoom * _FINER, math.sqrt(_MOST_FINER_PIXELS / area)))
        most = min(_MOST_PIXELS, _MOST_LAYER_PIXELS / self.layers)
        return self._scaled(min(zoom, math.sqrt(most / area), _LONGEST / max(self.size)))

    def _scaled(self, zoom: float) -> tuple[int, int]:
        return max(1, round(self.size.width * zoom)), max(1, round(self.size.height * zoom))

    def png(self, width: int, height: int) -> bytes:
        return self._drawn(width, height)[1]

    def tried(self) -> list[str]:
        """What resvg says that it leaves out. Raises a Fault if it cannot draw the picture."""
        said, _ = self._drawn(*self._scaled(_SMALL / max(self.size)))
        return [f"resvg says: {warning[:200]}" for warning in _WARNING.findall(said)]

    def _drawn(self, width: int, height: int) -> tuple[str, bytes]:
        key = store.key_of([_code(), f"{self.digest} {width} {height}".encode()])
        if key in _too_slow:
            raise self._fault(f"it takes more than {MOST_SECONDS} seconds")
        if (entry := store.get("svg", key)) is None:
            try:
                store.put("svg", key, entry := self._run(width, height))
            except subprocess.TimeoutExpired:
                _too_slow.add(key)
                return self._drawn(width, height)
        said, _, png = entry.partition(b"\0")
        return said.decode(errors="replace"), png

    def _run(self, width: int, height: int) -> bytes:
        """What resvg said, a zero byte, and the picture."""
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
            folder, fonts = Path(name), [f"{n}.font" for n in range(len(self.fonts))]
            (folder / "picture.svg").write_bytes(self._document(width, height))
            for file, font in zip(fonts, self.fonts, strict=True):
                (folder / file).write_bytes(_font_file(*font))
            # With -P, Python imports nothing from the program's own folder.
            command = [sys.executable, "-P", str(_PROGRAM), str(MOST_MEMORY), self.family, *fonts]
            ended = subprocess.run(command, cwd=name, capture_output=True, timeout=MOST_SECONDS)
            said = (ended.stdout + ended.stderr).replace(b"\0", b"").replace(b"\r", b"")
            if ended.returncode:
                why = said.decode(errors="replace").strip().rpartition("\n")[2][:200]
                raise self._fault("it needs too much memory" if b"memory alloc" in said else why)
            return said[:100_000] + b"\0" + (folder / "picture.png").read_bytes()

    def _fault(self, why: str) -> Fault:
        return Fault("bad-svg", f'"{self.name}" cannot be drawn: {why or "resvg stopped"}', _HINT)

    def _document(self, width: float, height: float) -> bytes:
        fillings = [f'width="{width}" height="{height}" color="{self.color}"'.encode()]
        urls = {picture: _data_url(picture) for picture in dict.fromkeys(self.pictures)}
        fillings += [*(urls[picture] for picture in self.pictures), b""]
        parts = zip(self.markup.encode(errors="replace").split(GAP.encode()), fillings, strict=True)
        return b"".join(piece for pair in parts for piece in pair)


def _font_file(font: Font, characters: str) -> bytes:
    """Given the whole of a font that stands in, resvg would set all of a line in it."""
    import uharfbuzz

    face = font.shaper.face
    if characters:
        wanted = uharfbuzz.SubsetInput()
        wanted.unicode_set.update(map(ord, characters))
        with suppress(RuntimeError):
            face = uharfbuzz.subset(face, wanted)
    return bytes(face.blob.data)


def _data_url(picture: Bitmap | Raster) -> bytes:
    if isinstance(picture, Raster):
        kind, content = (
            "svg+xml",
            picture._document(*(side / POINTS_PER_PIXEL for side in picture.size)),
        )
    else:
        kind, content = "png", _as_png(picture)
    return f"data:image/{kind};base64,".encode() + base64.b64encode(content)


def _as_png(bitmap: Bitmap) -> bytes:
    """resvg reads fewer formats, and applies neither profile nor rotation."""
    with bitmap.opened() as stored:
        image = upright(in_srgb(eight_bit(stored), color_profile(stored)), bitmap.orientation)
        image.save(out := io.BytesIO(), "PNG", compress_level=1, icc_profile=None)
    return out.getvalue()


@cache
def _code() -> bytes:
    files = (Path(__file__), _PROGRAM, Path(__file__).parents[1] / "pixels.py")
    return store.key_of([version("resvg_py").encode(), *(file.read_bytes() for file in files)])
