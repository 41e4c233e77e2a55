"""Flat poster art, lit from the left. Each picture is also written as a line drawing."""

import math
from dataclasses import dataclass, field

Pair = tuple[str, str]  # a colour in the light, and in shade
GLOW = "#ffe9a8"
NIGHT = "#191a45"
GOLD: Pair = ("#fbd77a", "#dd9a3c")
IVORY: Pair = ("#fff6e2", "#e2bfb4")


def polygon(*points: tuple[float, float]) -> str:
    return "M" + " ".join(f"{x:.4g} {y:.4g}" for x, y in points) + "Z"


def rect(x: float, y: float, width: float, height: float) -> str:
    return f"M{x:.4g} {y:.4g}h{width:.4g}v{height:.4g}h{-width:.4g}Z"


def oval(x: float, y: float, rx: float, ry: float = 0) -> str:
    arc = f"a{rx:.4g} {ry or rx:.4g} 0 0 1"
    return f"M{x - rx:.4g} {y:.4g}{arc} {2 * rx:.4g} 0{arc} {-2 * rx:.4g} 0Z"


def arch(x: float, foot: float, width: float, height: float) -> str:
    r = width / 2
    return (
        f"M{x - r:.4g} {foot:.4g}v{r - height:.4g}a{r:.4g} {r:.4g} 0 0 1 {width:.4g} 0V{foot:.4g}Z"
    )


def star(x: float, y: float, outer: float, inner: float, rays: int = 4) -> str:
    turns = [(math.pi * n / rays, inner if n % 2 else outer) for n in range(2 * rays)]
    return polygon(*((x + r * math.sin(turn), y - r * math.cos(turn)) for turn, r in turns))


@dataclass
class Sketch:
    width: float = 100
    height: float = 100
    has_ridges: bool = True  # whether a line drawing shows where mirrored halves meet
    colored: list[str] = field(default_factory=list)
    outlined: list[str] = field(default_factory=list)

    def fill(self, color: str, path: str, transform: str = "") -> None:
        self.shade(color, path, transform)
        self.outlined.append(_path(path, transform))

    def shade(self, color: str, path: str, transform: str = "") -> None:
        """Paint that the line drawing leaves out."""
        self.colored.append(_path(path, transform, f' fill="{color}"'))

    def line(self, color: str, path: str, width: float = 0.5) -> None:
        look = f' fill="none" stroke="{color}" stroke-width="{width}" stroke-linecap="round"'
        self.colored.append(_path(path, "", look))
        self.outlined.append(_path(path, "", ' fill="none"'))

    def mirrored(self, colors: Pair, half: str, x: float = 50, y: float = 0, k: float = 1) -> None:
        """A symmetrical thing from its right half, which is drawn from x = 0."""
        edge = half if self.has_ridges or not half.startswith("M0 ") else half.removesuffix("Z")
        for color, side in zip(colors, (-k, k), strict=True):
            transform = f"translate({x:g} {y:g})scale({side:g} {k:g})"
            # The lit half runs under the other, so that no seam shows between them.
            if side < 0:
                self.shade(color, half, f"translate({x + 0.15:g} {y:g})scale({-k:g} {k:g})")
            self.shade(color, half, transform)
            self.outlined.append(_path(edge, transform, f' stroke-width="{0.36 / k:.2g}"'))

    def svg(self, lines: bool) -> str:
        pen = ' fill="#fff" stroke="currentColor" stroke-width=".36" stroke-linejoin="round"'
        body = "\n".join(self.outlined if lines else self.colored)
        view = f'viewBox="0 0 {self.width:g} {self.height:g}"'
        group = f"<g{pen if lines else ''}>\n{body}\n</g>"
        return f'<svg xmlns="http://www.w3.org/2000/svg" {view}>{group}</svg>\n'


def _path(data: str, transform: str, look: str = "") -> str:
    moved = f' transform="{transform}"' if transform else ""
    return f'<path d="{data}"{moved}{look}/>'
