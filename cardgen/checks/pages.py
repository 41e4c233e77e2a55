"""Print faults on a booklet's page: hidden or overprinted text, and what leaves the page."""

from __future__ import annotations

from collections.abc import Iterator

from cardgen.checks.legibility import Flaw, first_words, overlap_flaws, quoted
from cardgen.diagnostics.source import Source
from cardgen.drawing.frame import FACE, FIGURE, Frame, Group, Op, Page, Text, Zone
from cardgen.drawing.geometry import union
from cardgen.drawing.layers import visible
from cardgen.drawing.sampling import Layered, Sampler
from cardgen.drawing.walk import Placement, walk, zone_of
from cardgen.model.lengths import MM, Box

_ROUNDING = 0.3 * MM
_SHRINK_IT = "give the figure a larger size, or draw its parts smaller"


def page_flaws(page: Page, sampler: Sampler) -> list[Flaw]:
    """The cards in its figures have been checked for themselves, and may well overlap."""
    frame = Frame(page.size, page.ops)
    layered = sampler.layered(frame)
    return [
        *overlap_flaws(layered, sampler),
        *_texts_off_page(layered, frame.trim),
        *_figure_flaws(frame, sampler),
    ]


def _texts_off_page(layered: Layered, page: Box) -> Iterator[Flaw]:
    for text, at, _ in layered.texts:
        bounds = text.source.file and at.opacity == 1 and visible(text.bounds, at)
        if bounds and (excess := _excess(bounds, page)) > _ROUNDING and text.string.strip():
            message = f"{quoted(text)} runs {excess / MM:.0f} mm off the page"
            hint = "move it, or make it smaller"
            yield Flaw("off-page", message, hint, text.source, excess, first_words(text))


def _figure_flaws(frame: Frame, sampler: Sampler) -> Iterator[Flaw]:
    spilt: list[tuple[Box, Source]] = []  # cards that stick out of their figure
    for op, at in walk(frame.ops, enter=lambda op, _: not zone_of(op)):
        if isinstance(op, Text) and spilt:
            line = at.matrix.bounds(op.bounds)
            for source in (source for box, source in spilt if box.grown(-MM).overlaps(line)):
                message = f"this figure reaches under the text {quoted(op)}"
                yield Flaw("overprinted-text", message, _SHRINK_IT, source, 0, first_words(op))
        elif isinstance(op, Group) and (zone := zone_of(op)):
            box = at.within(op).matrix.bounds(zone.box)
            if zone.name == FIGURE:
                yield from _figure_off_page(op, at, zone, frame, sampler)
                spilt += [(one, zone.source) for one in _faces(op, at) if _excess(one, box) > MM]
            # A cover may let cards run off its edge, but not lose them.
            elif not frame.trim.holds(Box(*box.center, 0, 0)):
                yield Flaw("off-page", "most of this is off the page", "move it", zone.source, 0)


def _figure_off_page(
    figure: Group, at: Placement, zone: Zone, page: Frame, sampler: Sampler
) -> Iterator[Flaw]:
    if layers := sampler.layered(Frame(page.size, [figure])).layers:
        painted = at.matrix.bounds(union(layer.bounds for layer in layers))
        if (excess := _excess(painted, page.trim)) > _ROUNDING:
            message = f"this figure runs {excess / MM:.0f} mm off the page"
            yield Flaw("off-page", message, _SHRINK_IT, zone.source, excess)


def _faces(figure: Op, at: Placement) -> Iterator[Box]:
    for op, within in walk([figure], at, lambda op, _: op is figure or not zone_of(op)):
        if isinstance(op, Group) and (zone := zone_of(op)) and zone.name == FACE:
            yield from filter(None, [visible(zone.box, within.within(op))])


def _excess(box: Box, room: Box) -> float:
    return max(room.x - box.x, room.y - box.y, box.right - room.right, box.bottom - room.bottom)
