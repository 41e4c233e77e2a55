"""Folds a net in three dimensions. The printed side starts in the plane z = 0 and faces -z."""

import math


def fold(parts, angle=lambda part: 90):
    """For each part's name, a function from a point of the flat net to where it ends up."""
    by_name = {part.name: part for part in parts}

    def carry(name, point):
        part = by_name[name]
        if not part.hinge:
            return point
        return carry(part.parent, _swing(point, part, math.radians(angle(part))))

    return {name: lambda p, name=name: carry(name, (*p, 0.0)) for name in by_name}


def _swing(point, part, angle):
    start, end = part.hinge
    axis = 0 if abs(start[0] - end[0]) < 1e-6 else 1
    side = math.copysign(1, part.outline.bounds.center[axis] - start[axis])
    out, up = side * (point[axis] - start[axis]), point[2]
    moved = list(point)
    moved[axis] = start[axis] + side * (out * math.cos(angle) - up * math.sin(angle))
    moved[2] = out * math.sin(angle) + up * math.cos(angle)
    return tuple(moved)


def span(points):
    """The least and greatest x, y and z."""
    return [(min(values), max(values)) for values in zip(*points, strict=True)]


def spans(parts):
    folded = fold(parts)
    return {part.name: span(map(folded[part.name], part.outline.points)) for part in parts}


def wall(extent, solid):
    """Which wall of the solid a flat extent lies in, as (axis, 0 or 1); None if it sticks out."""
    pairs = list(zip(extent, solid, strict=True))
    if any(a[0] < b[0] - 1e-6 or a[1] > b[1] + 1e-6 for a, b in pairs):
        return None
    for axis, (own, ends) in enumerate(pairs):
        for end in (0, 1):
            if all(abs(value - ends[end]) < 1e-6 for value in own):
                return axis, end
    return None


def area(extent):
    return math.prod(sorted(high - low for low, high in extent)[1:])
