"""The gas bag of an airship: a solid of revolution seen from the side."""

import math
from dataclasses import dataclass

from geometry import Curve, Shape, bundle, line, polygon, sliver, steps, union


@dataclass(frozen=True)
class Envelope:
    """Centred on the origin. `u` runs from -1 at the nose to 1 at the tail, and latitude from
    -90 degrees on top to 90 below. `point` is 0.5 for round ends and 1 for sharp ones."""

    half_length: float
    radius: float
    point: float
    taper: float = 0

    def at(self, u: float, latitude: float) -> complex:
        radius = self.radius * math.pow(max(1 - u * u, 0), self.point) * (1 - self.taper * u)
        angle = math.radians(latitude)
        # Ribs bow towards the nearer end, which makes the bag look round.
        bow = 0.3 * u * radius * math.cos(angle)
        return complex(self.half_length * u + bow, radius * math.sin(angle))

    def seam(self, latitude: float, first: float = -1, last: float = 1) -> Curve:
        spread = steps(math.asin(first), math.asin(last), 90)
        return [self.at(math.sin(angle), latitude) for angle in spread]

    def rib(self, u: float, first: float = -90, last: float = 90) -> Curve:
        return [self.at(u, latitude) for latitude in steps(first, last, 40)]

    def gore(self, upper: float = -90, lower: float = 90) -> Shape:
        return polygon(self.seam(upper) + self.seam(lower)[::-1])

    def belt(self, first: float, last: float) -> Shape:
        top, bottom = self.seam(-90, first, last), self.seam(90, first, last)
        return polygon(top + self.rib(last) + bottom[::-1] + self.rib(first)[::-1])

    def shading(self, first: float, count: int, weight: float) -> Shape:
        """Engraved lines that thicken towards the belly."""
        cuts = []
        for share in steps(0, 1, count):
            latitude = math.degrees(math.asin(first + (0.97 - first) * share))
            cuts.append(sliver(self.seam(latitude, -0.96, 0.96), weight * (0.2 + 0.8 * share)))
        return union(cuts)

    def net(self, knots: list[float], upper: float, lower: float, rows: int) -> Shape:
        """Diamond meshes, whose lowest corners are at `knots`."""
        pitch = knots[1] - knots[0]
        cords = []
        for index in range(-rows, len(knots) + rows):
            for lean in (-1, 1):
                course = [
                    (knots[0] + pitch * (index + lean * t * rows / 2), lower + (upper - lower) * t)
                    for t in steps(0, 1, rows * 6 + 1)
                ]
                points = [
                    self.at(u, v) for u, v in course if knots[0] - 1e-6 < u < knots[-1] + 1e-6
                ]
                cords += [line(points)] if len(points) > 1 else []
        return bundle(cords)
