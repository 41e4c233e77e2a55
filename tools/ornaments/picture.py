"""A stack of inked shapes, and its SVG."""

from dataclasses import dataclass, field, replace
from itertools import groupby

from fitting import path_data
from geometry import Shape, bundle, parts, place, union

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


@dataclass(frozen=True)
class Layer:
    shape: Shape
    fill: str | None
    width: float
    ink: str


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

    def engraving(self, solid: tuple[str, ...] = (INK,)) -> "Picture":
        """In one colour: `solid` fills print, and the others only hide what is behind them."""
        result = Picture(self.view, TINT)
        cover = union([])
        for layer in reversed(self.layers):
            if layer.width and layer.ink == self.ink:
                edge = layer.shape.boundary if layer.fill else layer.shape
                result.stroke(bundle(part - cover for part in parts(edge)), layer.width)
            if layer.fill in solid:
                result.fill(layer.shape - cover, TINT)
            if layer.fill:
                cover |= layer.shape
        result.layers.sort(key=lambda layer: layer.width)
        return result

    def svg(self) -> str:
        left, top, width, height = self.view or self._bounds()
        size = max(width, height)
        decimals = 1 if size > 300 else 2
        layers = [
            replace(each, shape=place(each.shape, -complex(left, top))) for each in self.layers
        ]
        paths = []
        for style, group in groupby(layers, _style):
            data = [path_data(layer.shape, size / 3000, decimals) for layer in group]
            # Outlined shapes cover each other's edges, so each needs its own path.
            separate = "stroke" in style and "none" not in style
            paths += [
                f'<path {style} d="{d}"/>' for d in (data if separate else ["".join(data)]) if d
            ]
        return "\n".join(
            [
                f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height:g}">',
                '<g stroke-linecap="round" stroke-linejoin="round">',
                *paths,
                "</g>\n</svg>\n",
            ]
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


def _style(layer: Layer) -> str:
    stroke = f' stroke="{layer.ink}" stroke-width="{layer.width:g}"' if layer.width else ""
    return f'fill="{layer.fill or "none"}"{stroke}'
