"""A fingerprint of how a frame looks, alike on every Python and system.

A frame is flattened to its marks in painting order: fills, strokes, glyphs and pictures, each where
it lands on the card and with the clips that cut it. Grouping, names, source positions and whatever
paints nothing leave no trace. Where it is not plain that two drawings look alike, they differ.

Users keep fingerprints. To change a byte of what is hashed in this folder, `pixels.py` or
`decoded.py` is a new `VERSION` and a new manifest format; older records must still compare.
"""

from __future__ import annotations

from collections.abc import Sequence

from cardgen.drawing.fingerprint.encoding import hashed
from cardgen.drawing.fingerprint.marks import Marks
from cardgen.drawing.frame import Frame

VERSION = 2


def fingerprint(frame: Frame) -> str:
    return fingerprints([frame])[0]


def fingerprints(frames: Sequence[Frame], marks: Marks | None = None) -> list[str]:
    """One for each frame. What they share is flattened, or decoded, once."""
    new = {id(frame): frame for frame in frames if not frame.fingerprint}
    marks = marks or Marks()
    flattened = [marks.of(frame) for frame in new.values()]
    pixels: dict[str, str] = {}
    if bitmaps := [bitmap for _, used in flattened for bitmap in used]:
        from cardgen.drawing.decoded import pixel_hashes

        pixels = pixel_hashes(bitmaps)
    for frame, (drawn, used) in zip(new.values(), flattened, strict=True):
        shown = "".join([pixels[bitmap.digest] for bitmap in used])
        frame.fingerprint = hashed(bytes([VERSION]), drawn, shown.encode()).hex()
    return [frame.fingerprint for frame in frames]
