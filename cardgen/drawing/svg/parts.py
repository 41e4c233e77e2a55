"""One layer or element of an SVG file, as a file of its own: what `icons.svg#wood` draws."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from xml.etree.ElementTree import Element

from cardgen.diagnostics.errors import Fault
from cardgen.drawing.frame import Image, Op, Shape
from cardgen.drawing.geometry import Matrix, around, union
from cardgen.drawing.layers import visible
from cardgen.drawing.polygons import flattened
from cardgen.drawing.svg.tree import Svg
from cardgen.drawing.svg.values import POINTS_PER_PIXEL, fitted, view_box, viewport
from cardgen.drawing.walk import leaves
from cardgen.model.lengths import Box
from cardgen.system.suggestions import suggest

_REFERENCE = re.compile(r"""(?:url\(\s*['"]?|^\s*)#([^\s'")]+)""")
_STEPS = 32  # along a curve
_PROBE = 1000  # pixels a side, at which the extent of what resvg draws is measured


def find_part(svg: Svg, name: str) -> Element:
    """By its id, or else by the label that an editor shows for it."""
    if name in svg.by_id:
        return svg.by_id[name]
    found = [element for element, label in svg.labels.items() if label == name]
    if len(found) > 1:
        message = f'{len(found)} parts of "{svg.name}" have the label "{name}"'
        raise Fault("bad-svg", message, "give each its own, or name one by its id")
    if not found:
        hint = suggest(name, [*svg.labels.values(), *svg.by_id]) or "give it an id or a label"
        raise Fault("bad-svg", f'"{svg.name}" has no layer or element "{name}"', hint)
    return found[0]


def has_own_page(svg: Svg, part: Element) -> bool:
    """Layers keep the page, so that several of them line up; a symbol states its own."""
    return part in svg.layers or part is svg.root or bool(part.tag == "symbol" and view_box(part))


def alone(svg: Svg, part: Element) -> Svg:
    """With what it refers to, and what it inherits. It is shown even if the file hides it."""
    root = _shown(part, list(part))
    outer = part
    while outer in svg.parents:
        outer = svg.parents[outer]
        root = _shown(outer, [root])
    own = Svg(svg.name, root, list(svg.warnings))
    root.append(definitions := Element("defs"))
    definitions.extend(_referred(svg, own))
    own = replace(own)  # which forgets the ids that it knew
    view = view_box(part) if part.tag == "symbol" else None
    return _with_view(own, view, *view[2:]) if view else own


def _shown(element: Element, children: list[Element]) -> Element:
    tag = "g" if element.tag in ("defs", "symbol", "switch") else element.tag
    kept = {key: value for key, value in element.items() if key not in ("display", "visibility")}
    copy = Element(tag, kept)
    copy.text = element.text
    copy.extend(children)
    return copy


def _referred(svg: Svg, own: Svg) -> list[Element]:
    have, found, due = set(own.by_id), [], [own.root]
    while due:
        values = [value for element in due.pop().iter() for value in element.attrib.values()]
        for id in (id for value in values for id in _REFERENCE.findall(value)):
            if id not in have and id in svg.by_id:
                have.update(inner.get("id", "") for inner in svg.by_id[id].iter())
                found.append(svg.by_id[id])
                due.append(svg.by_id[id])
    return found


def cropped(svg: Svg, box: Box) -> Svg:
    """`box` is in the points of its page."""
    size, view = viewport(svg)
    inner = fitted(view, Box(0.0, 0.0, *size), svg.root).inverse().bounds(box)
    return _with_view(svg, inner, box.width / POINTS_PER_PIXEL, box.height / POINTS_PER_PIXEL)


def _with_view(svg: Svg, view: Box, width: float, height: float) -> Svg:
    root = _shown(svg.root, list(svg.root))
    root.attrib |= {"width": f"{width:.9g}", "height": f"{height:.9g}"}
    root.set("viewBox", " ".join(f"{number:.9g}" for number in view))
    return replace(svg, root=root)


def inked_box(ops: tuple[Op, ...]) -> Box | None:
    boxes = [
        box
        for op, at in leaves(ops)
        for whole in _inked(op, at.matrix)
        if (box := visible(whole, at._replace(matrix=Matrix()))) and box.width and box.height
    ]
    return union(boxes) if boxes else None


def _inked(op: Op, matrix: Matrix) -> Iterator[Box]:
    if isinstance(op, Shape):
        box = around(flattened(op.path.transformed(matrix), lambda _: _STEPS))
        yield box.grown(op.stroke.width / 2 * matrix.magnification) if op.stroke else box
    elif isinstance(op, Image) and not op.bitmap.is_drawn:
        yield matrix.bounds(op.box)
    elif isinstance(op, Image):
        with replace(op.bitmap, width=_PROBE, height=_PROBE).opened() as drawn:
            pixels = drawn.convert("RGBA").getchannel("A").getbbox()
        if pixels:
            left, top, right, bottom = (edge / _PROBE for edge in pixels)
            _, _, width, height = op.box
            yield Box(left * width, top * height, (right - left) * width, (bottom - top) * height)
