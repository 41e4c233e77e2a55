"""A stack of inked shapes, and its SVG."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby

from curve_fit import path_data
from geometry import Shape, bundle, hatch, parts, place, union, warp

INK = "#2b1d16"
CREAM = "#f8eed3"
SAND = "#dcc79b"
RED = "#a92c26"
DARK_RED = "#74191a"
BLUE = "#2f6482"
DARK_BLUE = "#1d3f5a"
GOLD = "#dcae4a"
DARK_GOLD = "#a67a25"
WOOD = "#8a562e"
TINT = "currentColor"

# Units along the longer side: fine enough for whole numbers, which keep the files small.
GRID = 4000


@dataclass(frozen=True)
class Layer:
    shape: Shape
    fill: str | None
    width: float
    ink: str

    def moved(self, by: complex, scale: float) -> "Layer":
        return replace(self, shape=place(self.shape, by, scale), width=self.width * scale)


@dataclass
class Picture:
    """Later layers cover earlier ones. The view is the artwork's bounds unless one is given."""

    view: tuple[float, float, float, float] | None = None
    ink: str = INK
    layers: list[Layer] = field(default_factory=list)

    def fill(self, shape: Shape, colour: str = INK, outline: float = 0) -> None:
        self.layers.append(Layer(shape, colour, outline, self.ink))

    def stroke(self, shape: Shape, width: float, colour: str | None = None) -> None:
        self.layers.append(Layer(shape, None, width, colour or self.ink))

    def engraving(
        self, solid: tuple[str, ...] = (INK,), hatched: tuple[str, ...] = ()
    ) -> "Picture":
        """In one colour: fills that are not `solid` or `hatched` only hide what is behind."""
        result = Picture(self.view, TINT)
        cover = union([])
        for layer in reversed(self.layers):
            if layer.width and layer.ink == self.ink:
                edge = layer.shape.boundary if layer.fill else layer.shape
                result.stroke(bundle(part - cover for part in parts(edge)), layer.width)
            if layer.fill in solid:
                result.fill(layer.shape - cover, TINT)
            if layer.fill in hatched:
                result.stroke(hatch(layer.shape - cover, 8, 65), 2.6)
            if layer.fill:
                cover |= layer.shape
        result.layers.sort(key=lambda layer: layer.width)
        return result

    def flipped(self) -> "Picture":
        layers = [
            replace(old, shape=warp(old.shape, lambda p: -p.conjugate())) for old in self.layers
        ]
        return replace(self, layers=layers)

    def svg(self) -> str:
        left, top, width, height = self.view or self._bounds()
        scale = round(GRID / max(width, height))
        layers = [layer.moved(-complex(left, top) * scale, scale) for layer in self.layers]
        view = f"0 0 {width * scale:g} {height * scale:g}"
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">\n'
            '<g stroke-linecap="round" stroke-linejoin="round">\n'
            f"{''.join(_paths(layers))}</g>\n</svg>\n"
        )

    def _bounds(self) -> tuple[float, float, float, float]:
        drawn = [layer for layer in self.layers if not layer.shape.is_empty]
        left, top, right, bottom = union(layer.shape.envelope for layer in drawn).bounds
        margin = max(layer.width for layer in drawn) / 2 + (right - left) / 500
        width, height = (
            round(right - left + 2 * margin + 0.5),
            round(bottom - top + 2 * margin + 0.5),
        )
        return (left + right - width) / 2, (top + bottom - height) / 2, width, height


def silhouette(shape: Shape, view: tuple[float, float, float, float] | None = None) -> Picture:
    picture = Picture(view)
    picture.fill(shape, TINT)
    return picture


def _paths(layers: list[Layer]) -> Iterator[str]:
    for style, group in groupby(layers, _style):
        data = [path_data(layer.shape) for layer in group]
        # Outlined shapes cover each other's edges, so each needs its own path.
        outlined = "stroke" in style and "none" not in style
        yield from (
            f'<path {style} d="{d}"/>\n' for d in (data if outlined else ["".join(data)]) if d
        )


def _style(layer: Layer) -> str:
    stroke = f' stroke="{layer.ink}" stroke-width="{layer.width:g}"' if layer.width else ""
    return f'fill="{layer.fill or "none"}"{stroke}'
