"""The text element."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache
from operator import itemgetter
from typing import Any

from cardgen.diagnostics.errors import Fault
from cardgen.drawing.color import BLACK
from cardgen.drawing.frame import Op, Stroke
from cardgen.layout import options as read
from cardgen.layout.element import ElementType, Placed
from cardgen.layout.elements.pictures import usable_picture
from cardgen.layout.options import REQUIRED, Option, Palette
from cardgen.model.lengths import MM, Size
from cardgen.system import limits, work
from cardgen.text.characters import lower, upper
from cardgen.text.fitting import Block, Flow, fit_text
from cardgen.text.fonts import DEFAULT_FAMILY
from cardgen.text.glyph_faults import glyph_faults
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
    return TextStyle(*font, values["color"], tracking, values["features"], values["align"], outline)


def _flow(values: dict[str, Any], language: str) -> Flow:
    size = values["size"]
    leading = values["leading"] / size if values["leading"] else _LEADING
    breaking = values["wrap"], values["hyphenate"], values["balance"], language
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
    spans = markup.parse(text, lambda *fault: placed.report("warning", Fault(*fault), "text"))
    if (length := sum([len(span.text) for span in spans])) > len(text):  # tokens have grown it
        _pay_for(length)
    if change:
        spans = [span._replace(text=change(span.text, language)) for span in spans]
    return [s for s in spans if not s.picture or usable_picture(placed, s.picture, "text")]


def _set(placed: Placed) -> tuple[TextStyle, Flow, list[Segment], Block]:
    resources, box = placed.painter.resources, placed.box
    style, flow = _settings(_setting_values(placed.values), resources.language)
    spans = _spans(placed)
    try:
        segments = resources.typesetter.segments(spans, style)
    except Fault as fault:
        raise fault.moved_to(placed.source("font")) from None
    return style, flow, segments, fit_text(segments, flow, box[2:])


def _draw(placed: Placed) -> list[Op]:
    style, flow, segments, block = _set(placed)
    if not segments:
        return []
    _report_faults(placed, segments, block)
    # Lines this close surely overprint, and the finding belongs at the leading.
    is_piled = flow.leading < _PILED and len(block.lines) > 1
    size, source = block.size, placed.source("leading" if is_piled else "text")
    x, y, width, height = placed.box
    # A line is one em high, with its capitals in the middle, so that `middle` looks centred.
    capitals = placed.painter.resources.typesetter.cap_height(style)
    y += (height - block.height) * _DROPS[placed["valign"]] + (1 + capitals) * size / 2
    ops: list[Op] = []
    for line in block.lines:
        ops += draw_line(line, x, y, width, size, style.align, style.outline, source)
        y += (flow.leading + flow.paragraph_gap * line.ends_paragraph) * size
    return ops


def _report_faults(placed: Placed, segments: Sequence[Segment], block: Block) -> None:
    for severity, fault in glyph_faults(segments, placed.painter.resources.card_list):
        placed.report(severity, fault, "text")
    box = placed.box
    if not block.fits(box[2:]):
        too_wide = block.width > box.width + 0.01
        need, room = (block.width, box.width) if too_wide else (block.height, box.height)
        message = (
            f"the text does not fit: at {block.size:g} pt it is {need / MM:.1f} mm"
            f" {'wide' if too_wide else 'high'} in a box of {room / MM:.1f} mm"
        )
        remedy = "lower" if placed["min_size"] else "set"
        hint = f"shorten it, or enlarge the box or {remedy} min_size at {placed.element.source}"
        if placed.game.files.is_installed(placed.element.source.file):
            hint = "shorten it, or use a larger size or a template of your own"
        placed.report("error", Fault("text-overflow", message, hint), "text")


def _measure(placed: Placed) -> Size:
    block = _set(placed)[-1]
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
    },
    _draw,
    _measure,
)
_SETTINGS = tuple(name for name in TEXT.options if name != "text")
_setting_values = itemgetter(*_SETTINGS)
