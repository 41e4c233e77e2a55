"""A page without transparency, in three layers.

The lowest is the opaque art that something translucent covers. On it lie pixels, only where
something is translucent. The rest, and text wherever it has one colour, is drawn on top.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache, reduce
from itertools import count

from PIL import Image as Pixels
from PIL import ImageChops, ImageStat

from cardgen.diagnostics.errors import Fault, UsageError
from cardgen.drawing.bitmap import Bitmap
from cardgen.drawing.color import BLACK, WHITE, Color
from cardgen.drawing.frame import Document, Frame, Group, Image, Op, Pattern, Place, Shape, Text
from cardgen.drawing.geometry import Path, rectangle, scale, translate, union
from cardgen.drawing.lettering import letter_bounds, rim_of, shadow_of
from cardgen.drawing.walk import Leaf, Placement, colors_of, is_code, leaves, parts, rebuilt, walk
from cardgen.export.cmyk import black
from cardgen.export.cmyk.cells import CELL, Cells, Rendering, above, any_in, footprint, outline
from cardgen.export.cmyk.press import PERCENT, Press
from cardgen.export.pdf.images import PIXEL, Separated, encode, is_photograph
from cardgen.export.pdf.inks import OVERPRINT
from cardgen.model.lengths import Box, Size
from cardgen.system.file_stamps import content_stamp
from cardgen.system.parallel import parallel_map, processes_for

Layer = dict[int, Op]  # what it draws for each leaf of the page that it has, by the leaf's index
_FACES_PER_SECOND = 10
_PATCH_CELL = 8  # pixels a side
_SAME_COLOR = 16  # levels by which a text's colour may vary, and still be printed as one
_MOST_SWATCH = 2000  # pixels a side
_LIGHT_GROUND = 110  # per cent of the three colours together, under overprinted black
_OVERPRINT_ROOM = 130  # per cent: solid black, and a margin for JPEG and for lines under a pixel


def flatten(
    document: Document, press: Press, progress: Callable[[], None], jobs: int | None = 1
) -> Document:
    """It has no links either, which PDF/X allows only outside the bleed."""

    def flat(face: Frame) -> Place:
        try:
            return Place(face.with_ops(_Flattener(face.ops, face.size, press).flattened()))
        except Fault as fault:  # a picture may fail at the size that prints
            raise UsageError(fault.message, fault.hint) from None

    faces = [Frame(page.size, page.ops) for page in document.pages]
    copies, done = Counter(faces), {}
    processes = processes_for(len(copies) / _FACES_PER_SECOND, jobs, needs_fork=True)
    results = parallel_map(flat, list(copies), processes, if_killed="try --jobs 1")
    for face, result in zip(copies, results, strict=True):
        done[face] = (result,)
        for _ in range(copies[face]):
            progress()
    pages = zip(document.pages, (done[face] for face in faces), strict=True)
    return replace(document, pages=tuple(replace(page, ops=ops, links=()) for page, ops in pages))


class _Flattener:
    def __init__(self, ops: tuple[Op, ...], size: Size, press: Press) -> None:
        self._ops, self._size, self._press = rebuilt(ops, _in_parts), size, press
        self._leaves = list(leaves(self._ops))
        self._boxes = [footprint(op, at) for op, at in self._leaves]
        groups = (op for op, _ in walk(self._ops) if isinstance(op, Group))
        self._codes = {id(group.ops[-1]) for group in groups if is_code(group)}
        self._covered: Layer = {}
        self._translucent: Layer = {}
        self._top: Layer = {}
        self._under_any, self._under_pixels = Cells(size), Cells(size)
        self._black: set[int] = set()  # texts and codes in solid black ink
        self._fine: dict[int, Shape] = {}  # black shapes that may become so

    def flattened(self) -> list[Op]:
        for index in reversed(range(len(self._leaves))):
            if self._boxes[index]:
                self._sort(index, *self._leaves[index])
        patches = list(self._patches()) if self._translucent else []
        if self._black or self._fine:
            self._set_black()
        return [*self._only(self._covered, True), *patches, *self._only(self._top, True)]

    def _sort(self, index: int, op: Leaf, at: Placement) -> None:
        """Into its layer. All that is painted after it has been sorted."""
        boxes, is_opaque = self._boxes[index], _is_opaque(op, at)
        is_covered = self._under_any.touches(boxes)
        if (isinstance(op, Text) and not op.font.has_color) or id(op) in self._codes:
            assert isinstance(op, Text | Shape)
            self._keep_sharp(index, op, at, is_opaque, is_covered)
        elif not is_opaque:
            self._add_translucent(index, op)
        else:
            (self._covered if is_covered else self._top)[index] = op
            self._under_any.add(boxes if is_covered else ())
            is_fine = black.is_fine_black(op, at.matrix.magnification)
            # Where it ran on into pixels, a line would change its black.
            if is_fine and isinstance(op, Shape) and not self._under_pixels.touches(boxes):
                self._fine[index] = op

    def _add_translucent(self, index: int, op: Op) -> None:
        self._translucent[index] = op
        self._under_any.add(self._boxes[index])
        self._under_pixels.add(box.grown((_PATCH_CELL + 1) * PIXEL) for box in self._boxes[index])

    def _keep_sharp(
        self, index: int, op: Text | Shape, at: Placement, is_opaque: bool, is_covered: bool
    ) -> None:
        """A text or a QR code goes on top, in the colour that it has with all over and under it."""
        color = op.color if isinstance(op, Text) else op.fill
        if not isinstance(color, Color):
            return
        clips = None
        if is_covered or not is_opaque:
            if not (found := self._one_color(index, op, color, at, is_opaque)):
                return  # it is hidden
            color, clips = found
        ink = black.text_color(color)
        self._top[index] = sharp = black.painted(op, ink)
        if clips:
            # It may not overprint, as it laps over its own pixels.
            self._top[index] = Group((sharp,), clip=clips[0])
            self._add_translucent(index, Group((op,), clip=clips[1]))
        elif ink == black.SOLID:
            self._black.add(index)

    def _one_color(
        self, index: int, op: Text | Shape, color: Color, at: Placement, is_opaque: bool
    ) -> tuple[Color, list[Path]] | None:
        """Its usual colour; and unless it has it all over, clips to where it has and has not."""
        box = letter_bounds(op) if isinstance(op, Text) else op.path.bounds
        zoom = min(at.matrix.magnification, _MOST_SWATCH * PIXEL / max(1e-6, *box[2:]))
        if zoom < 1e-6:
            return None
        to_swatch = translate(-box.x, -box.y).then(scale(zoom))
        others: Layer = {} if is_opaque else {n: self._leaves[n][0] for n in range(index)}
        near = union(self._boxes[index])
        others = {
            n: other
            for n, other in (others | self._covered | self._translucent).items()
            if any(map(near.overlaps, self._boxes[n]))
        }

        def swatch(fill: Color) -> Pixels.Image:
            """As if its letters filled their box, upright."""
            filled = Shape(rectangle(box.grown(2 * CELL * PIXEL / zoom)), fill)
            ops = Group(self._only(others | {index: filled}), at.matrix.inverse().then(to_swatch))
            with Rendering((ops,), Size(box.width * zoom, box.height * zoom)) as rendering:
                return rendering.pixels()

        shown = above(_difference(swatch(BLACK), swatch(WHITE)), 0)
        if not shown.getbbox():
            return None
        colors = swatch(color)
        usual = Color(*ImageStat.Stat(colors, shown).median)
        change = _difference(colors, Pixels.new("RGB", colors.size, usual[:3]))
        # Grain laid over a black text leaves it black.
        tolerance = _SAME_COLOR * (3 if black.is_black(usual) else 1)
        other = any_in(ImageChops.lighter(above(change, tolerance), ImageChops.invert(shown)), CELL)
        if not other.getbbox():
            return usual, []
        masks, back = (ImageChops.invert(other), other), to_swatch.inverse()
        return usual, [outline(mask, CELL * PIXEL).transformed(back) for mask in masks]

    def _patches(self) -> Iterator[Op]:
        """Each reaches past all that is translucent, to where it equals the art below."""
        whole = self._only(self._covered | self._translucent)
        with (
            Rendering(self._only(self._translucent), self._size) as alone,
            Rendering(whole, self._size) as together,
        ):
            for tile in alone.tiles():
                mask = any_in(alone.pixels(tile, transparent=True).getchannel("A"), _PATCH_CELL)
                if not (used := mask.getbbox()):
                    continue
                x, y, right, bottom = (tile[n % 2] + used[n] * _PATCH_CELL for n in range(4))
                pixels = together.pixels((x - 1, y - 1, right + 1, bottom + 1))
                box = Box(-PIXEL, -PIXEL, pixels.width * PIXEL, pixels.height * PIXEL)
                clip = outline(mask.crop(used), _PATCH_CELL * PIXEL)
                image = Image(self._separated(pixels), box)
                yield Group((image,), translate(x * PIXEL, y * PIXEL), clip)

    def _separated(self, pixels: Pixels.Image) -> Separated:
        encoded = self._press.encoded(pixels, is_photograph(pixels))
        return Separated(*pixels.size, content_stamp(encoded.data).hex(), "", b"", encoded=encoded)

    def _set_black(self) -> None:
        """Overprinted, text gets no white rim when the plates shift; but its ink adds to theirs.

        Lines do not overprint: they run along the edges of other colours, by less than a pixel.
        """
        heavy = self._heavy_ground()
        for index in self._black | self._fine.keys():
            layer = self._top if index in self._top else self._covered
            is_light = not heavy.touches(self._boxes[index])
            shape, zoom = self._fine.get(index), self._leaves[index][1].matrix.magnification
            # A dark ground may be a black of four inks, on which a shape would be a paler spot.
            if shape and (is_light or black.is_line(shape, zoom)):
                layer[index] = black.painted(shape, black.SOLID)
            elif is_light:
                layer[index] = Group((OVERPRINT, layer[index]))

    def _heavy_ground(self) -> Cells:
        heavy = Cells(self._size)
        blacks = self._black | self._fine.keys()
        rest = {n: op for n, (op, _) in enumerate(self._leaves) if n not in blacks}
        most = min(_LIGHT_GROUND, self._press.limit - _OVERPRINT_ROOM) * PERCENT / 3
        with Rendering(self._only(rest), self._size) as ground:
            for tile in ground.tiles():
                colors = self._press.separate(ground.pixels(tile)).split()[:3]
                mean = Pixels.merge("RGB", colors).convert("L", (1 / 3, 1 / 3, 1 / 3, 0))
                heavy.add_pixels(above(mean, int(most)), tile)
        for index in rest:  # a pixel does not show what is finer than itself
            op, at = self._leaves[index]
            if isinstance(op, Shape) and not black.is_line(op, at.matrix.magnification):
                op = op._replace(fill=None)
            if any(sum(self._press.inks(color)[:3]) > 3 * most for color in colors_of(op)):
                heavy.add(footprint(op, at))
        return heavy

    def _only(self, layer: Mapping[int, Op], is_opaque: bool = False) -> tuple[Op, ...]:
        """The page's groups and placed frames, around those leaves alone."""
        indices = count()

        def kept(ops: Iterable[Op]) -> Iterator[Op]:
            for op in ops:
                if not isinstance(op, Group | Place):
                    if (new := layer.get(next(indices))) is not None:
                        yield new
                elif not (inner := tuple(kept(parts(op)))):
                    continue
                elif isinstance(op, Place):
                    yield op._replace(frame=Frame(op.frame.size, inner))
                else:
                    yield op._replace(ops=inner, opacity=1.0 if is_opaque else op.opacity)

        return tuple(kept(self._ops))


def _in_parts(op: Leaf) -> Op:
    """A text's shadow and outline, and a coloured shape's black edge, are each sorted alone."""
    if isinstance(op, Text) and (op.shadow or op.outline):
        shadow = [shadow_of(op)] if op.shadow else []
        rim = op.outline and rim_of(op, op.outline)
        return Group((*shadow, *filter(None, [rim]), op._replace(shadow=None, outline=None)))
    if isinstance(op, Shape) and op.fill and op.stroke and black.is_black(op.stroke.color):
        fill, edge = op._replace(stroke=None), op._replace(fill=None)
        return op if black.is_black(op.fill) else Group((fill, edge))
    return op


def _is_opaque(op: Leaf, at: Placement) -> bool:
    if at.opacity < 1 or any(color.alpha < 255 for color in colors_of(op)):
        return False
    if isinstance(op, Image):
        zoom = at.matrix.magnification
        return not _has_alpha(op.bitmap, op.box.width * zoom, op.box.height * zoom)
    if isinstance(op, Shape) and isinstance(op.fill, Pattern):
        within = Placement(op.fill.matrix.then(at.matrix))
        return all(_is_opaque(*each) for each in leaves(op.fill.tile.ops, within))
    return not (isinstance(op, Text) and op.font.has_color)


@lru_cache(maxsize=1024)
def _has_alpha(bitmap: Bitmap, width: float, height: float) -> bool:
    return bitmap.is_drawn or encode(bitmap, width, height).alpha is not None


def _difference(one: Pixels.Image, other: Pixels.Image) -> Pixels.Image:
    """In whichever channel it is greatest."""
    return reduce(ImageChops.lighter, ImageChops.difference(one, other).split())
