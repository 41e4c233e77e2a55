"""The text element."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from operator import itemgetter
from typing import Any

from cardgen.diagnostics.errors import Fault
from cardgen.drawing.color import BLACK
from cardgen.drawing.frame import Bend, Group, Op, Shadow, Shape, Stroke, Text
from cardgen.drawing.geometry import around, translate
from cardgen.drawing.walk import Leaf, rebuilt
from cardgen.layout import options as read
from cardgen.layout.element import ElementType, Placed
from cardgen.layout.elements.pictures import usable_picture
from cardgen.layout.options import REQUIRED, Option, Palette
from cardgen.layout.surroundings import SURROUNDINGS, Surroundings
from cardgen.model.lengths import MM, Box, Size
from cardgen.system import limits, work
from cardgen.system.quick_dataclass import quick_dataclass
from cardgen.text.arcs import arc_in, bent
from cardgen.text.characters import lower, upper
from cardgen.text.fitting import Block, Flow, Setter, fit_text
from cardgen.text.flowing import Flowing
from cardgen.text.fonts import DEFAULT_FAMILY
from cardgen.text.glyph_faults import glyph_faults
from cardgen.text.lines import line_of
from cardgen.text.markup import Span
from cardgen.text.placing import draw_line
from cardgen.text.segments import Segment
from cardgen.text.typesetter import TextStyle

_CASES = {"upper": upper, "lower": lower}
_DROPS = {"top": 0.0, "middle": 0.5, "bottom": 1.0}
_LEADING, _PILED = 1.2, 0.6  # of the size
_type_size = read.length_within(1, unit=1)


def _features(value: Any, palette: Palette) -> tuple[str, ...]:
    for tag in (tags := read.words(value, palette)):
        if not re.fullmatch("-?[A-Za-z0-9]{4}", tag):
            raise read.wrong_type(tag, "an OpenType feature", "such as smcp, onum, tnum or -liga")
    return tags


@lru_cache(maxsize=1024)
def _settings(chosen: tuple[Any, ...], language: str) -> tuple[TextStyle, Flow]:
    values = dict(zip(_SETTINGS, chosen, strict=True))
    return _style(values), _flow(values, language)


def _style(values: dict[str, Any]) -> TextStyle:
    outline = Stroke(values["outline"], 2 * values["outline_width"]) if values["outline"] else None
    font = values["font"] or (DEFAULT_FAMILY,), values["bold"], values["italic"]
    tracking = values["letter_spacing"] / values["size"]
    align = "center" if values["arc"] and values["align"] == "start" else values["align"]
    return TextStyle(*font, values["color"], tracking, values["features"], align, outline)


def _flow(values: dict[str, Any], language: str) -> Flow:
    size = values["size"]
    leading = values["leading"] / size if values["leading"] else _LEADING
    breaking = (
        values["wrap"] and not values["arc"],
        values["hyphenate"],
        values["balance"],
        language,
    )
    smallest = min(size, values["min_size"] or size)
    return Flow(size, smallest, leading, values["paragraph_gap"] / size, *breaking)


def _pay_for(characters: int) -> None:
    if characters > limits.TEXT_LENGTH:
        raise limits.exceeded("characters in a text", limits.TEXT_LENGTH)
    work.charge(work.CHARACTER * characters)


def _spans(placed: Placed) -> list[Span]:
    values, resources = placed.values, placed.painter.resources
    markup, language = resources.markup, resources.language
    text, change = values["text"].strip("\n "), _CASES.get(values["case"])
    _pay_for(len(text))
    if not (values["markup"] and markup.may_be_in(text)):
        return [Span(change(text, language) if change else text)]

    def warn(fault: Fault) -> None:
        placed.report("warning", fault, "text")

    spans = markup.parse(text, warn, values["reminders"])
    usable, length = [], 0
    for span in spans:
        length += len(span.text)
        if not span.picture or usable_picture(placed, span.picture, "text"):
            usable.append(span._replace(text=change(span.text, language)) if change else span)
    if length > len(text):  # tokens have grown it
        _pay_for(length)
    return usable


@quick_dataclass
class _Set:
    style: TextStyle
    flow: Flow
    segments: list[Segment]
    block: Block
    box: Box  # that the lines are set in; on an arc, the strip that is then bent
    bend: Bend | None


def _set(placed: Placed, is_in_place: bool = True) -> _Set:
    resources, box, bend = placed.painter.resources, placed.box, None
    style, flow = _settings(_setting_values(placed.values), resources.language)
    spans = _spans(placed)
    try:
        segments = resources.typesetter.segments(spans, style, flow.size)
    except Fault as fault:
        raise fault.moved_to(placed.source("font")) from None
    if resources.styles and any(span.size or span.scale != 1 for span in spans):
        flow = replace(flow, has_sizes=True)
    if arc := placed.values["arc"]:
        band = flow.size * line_of(list(segments), True).height
        box, bend = arc_in(box, band, arc == "top")
    setter = _flowing(placed) if placed.values["avoid"] and is_in_place and not bend else None
    return _Set(style, flow, segments, fit_text(segments, flow, box[2:], setter), box, bend)


def _flowing(placed: Placed) -> Setter | None:
    """None if nothing is in the way."""
    x, y, width, height = placed.box
    gap, surroundings = placed["avoid_gap"], placed.scope.get(SURROUNDINGS, Surroundings())
    room = Box(0.0, 0.0, width, height).grown(gap)
    obstacles = [
        rings
        for rings in surroundings.outlines(placed["avoid"], translate(-x, -y))
        if any(ring and around(ring).overlaps(room) for ring in rings)
    ]
    flowing = Flowing((width, height), obstacles, gap, _DROPS[placed["valign"]])
    return flowing.set if obstacles else None


def _draw(placed: Placed) -> list[Op]:
    if not (done := _set(placed)).segments:
        return []
    style, flow, block, box, bend = done.style, done.flow, done.block, done.box, done.bend
    _report_faults(placed, done.segments, block, box)
    # Lines this close surely overprint, and the finding belongs at the leading.
    is_piled = flow.leading < _PILED and len(block.lines) > 1
    size, source = block.size, placed.source("leading" if is_piled else "text")
    x, y, width, height = box
    # A line is one em high, with its capitals in the middle, so that `middle` looks centred.
    capitals = placed.painter.resources.typesetter.cap_height(style)
    ascent = (1 + capitals) * size / 2
    y += (height - block.height) * _DROPS["middle" if bend else placed.values["valign"]] + ascent
    ops: list[Op] = []
    for index, line in enumerate(block.lines):
        if block.slots:
            slot = block.slots[index]
            x, y, width = box.x + slot.x, box.y + slot.y + ascent, slot.width
        baseline = y + (line.height - 1) * ascent if flow.has_sizes else y
        ops += draw_line(line, x, baseline, width, size, style.align, style.outline, source)
        y += flow.advance(line) * size
    ops = list(bent(ops, bend)) if bend else ops
    if placed.values["shadow"] and placed.painter.resources.ink != "low":
        return _with_shadow(ops, Shadow(placed["shadow"], placed["shadow_offset"]))
    return ops


def _with_shadow(ops: Sequence[Op], shadow: Shadow) -> list[Op]:
    """Letters carry their own. Icons and bars get a copy, which lies under all."""
    solid = shadow.color._replace(alpha=255)

    def cast(op: Leaf) -> Op:
        if not isinstance(op, Shape):
            return Group(())
        return op._replace(
            fill=op.fill and solid, stroke=op.stroke and op.stroke._replace(color=solid)
        )

    copies = rebuilt([op for op in ops if not isinstance(op, Text)], cast)
    under = Group(copies, translate(*shadow.offset), opacity=shadow.color.alpha / 255)
    own = [op._replace(shadow=shadow) if isinstance(op, Text) else op for op in ops]
    return [under, *own] if copies else own


def _report_faults(placed: Placed, segments: Sequence[Segment], block: Block, box: Box) -> None:
    for severity, fault in glyph_faults(segments, placed.painter.resources.card_list):
        placed.report(severity, fault, "text")
    if placed.values["arc"] and placed.values["avoid"]:
        hint = "remove `avoid`, and give the arc a box that is clear"
        placed.report("error", Fault("wrong-type", "text on an arc cannot flow", hint), "avoid")
    if not block.fits(box[2:]):
        too_wide = block.width > box.width + 0.01
        need, room = (block.width, box.width) if too_wide else (block.height, box.height)
        where = "on an arc" if placed["arc"] else "in a box"
        message = (
            f"the text does not fit: at {block.size:g} pt it is {need / MM:.1f} mm"
            f" {'wide' if too_wide else 'high'} {where} of {room / MM:.1f} mm"
        )
        remedy = "lower" if placed["min_size"] else "set"
        hint = f"shorten it, or enlarge the box or {remedy} min_size at {placed.element.source}"
        if block.slots and placed["height"] == "auto":
            hint = f"`auto` ignores `avoid`: remove `height: auto` at {placed.source('height')}"
        if placed.game.files.is_installed(placed.element.source.file):
            hint = "shorten it, or use a larger size or a template of your own"
        placed.report("error", Fault("text-overflow", message, hint), "text")


def _measure(placed: Placed) -> Size:
    if placed.values["arc"]:
        return Size(*placed.box[2:])
    block = _set(placed, is_in_place=False).block
    return Size(block.width + 0.005, block.height)


TEXT = ElementType(
    "text",
    "Kerned, wrapped text.",
    {
        "text": Option(read.card_text, "What it says.", REQUIRED),
        "font": Option(read.words, "A family, or a list to fall back through.", ()),
        "size": Option(_type_size, "In points.", 10.0),
        "min_size": Option(_type_size, "It shrinks to fit, down to this."),
        "leading": Option(_type_size, "From baseline to baseline, in points."),
        "paragraph_gap": Option(read.points, "Points added after each line break.", 0.0),
        "bold": Option(read.flag, "Bold throughout.", False),
        "italic": Option(read.flag, "Italic throughout.", False),
        "color": Option(read.solid_color, "Of its letters and inline icons.", BLACK),
        "align": Option(
            read.choice("start", "left", "center", "right", "justify"), "Across.", "start"
        ),
        "valign": Option(read.choice(*_DROPS), "Down.", "top"),
        "letter_spacing": Option(
            read.length_within(unit=1), "Points added after each letter.", 0.0
        ),
        "case": Option(read.choice(*_CASES), "Changes its case."),
        "features": Option(_features, "OpenType features, such as smcp or onum.", ()),
        "wrap": Option(read.flag, "Whether it may take more lines.", True),
        "balance": Option(read.flag, "Evens out the lines' lengths.", False),
        "hyphenate": Option(read.flag, "Hyphenates at any line's end.", False),
        "markup": Option(read.flag, "Whether bold, italic, icons and tokens are read.", True),
        "outline": Option(read.color, "A colour around the letters."),
        "outline_width": Option(read.points, "How far that reaches, in points.", 1.0),
        "shadow": Option(read.color, "The colour of its shadow."),
        "shadow_offset": Option(
            read.list_of(read.length_within(unit=1), 2), "Points right and down.", (0.7, 0.7)
        ),
        "arc": Option(
            read.choice("top", "bottom"), "Sets one line on an arc along that side of its box."
        ),
        "avoid": Option(read.words, "The zones of earlier elements that it flows around.", ()),
        "avoid_gap": Option(read.distance, "How far it keeps from them.", MM),
        "reminders": Option(
            read.choice("marked", "all", "none"), "Which keywords print their reminder.", "marked"
        ),
    },
    _draw,
    _measure,
    looks_around="avoid",
)
_READ_APART = ("text", "shadow", "shadow_offset", "avoid", "avoid_gap", "reminders")
_SETTINGS = tuple(name for name in TEXT.options if name not in _READ_APART)
_setting_values = itemgetter(*_SETTINGS)
