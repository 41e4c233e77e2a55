"""Different cards that a player could take for each other. A game must ask for this check."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from io import BytesIO
from math import sqrt

from PIL import Image, ImageChops, ImageStat

from cardgen.diagnostics.report import Report, faulty_cards
from cardgen.drawing.frame import Frame
from cardgen.drawing.printable import LaidDeck
from cardgen.export.targets.plan import Plan, Raster, filling
from cardgen.export.targets.render import render
from cardgen.model.game import Card
from cardgen.model.lengths import Box

_PIXELS = 22_000  # of a face: about two to the millimetre of a poker card
_SHARPER = 2  # it is drawn this much larger, so that thin strokes keep their weight
_VISIBLE = 24  # of 255, in any channel
_MOST_COMPARED = 40  # with each face: the next in order of tone


def check_look_alikes(laid_deck: LaidDeck, least: float, report: Report) -> None:
    """`least` is the percentage of the front in which any two cards must differ."""
    faulty = faulty_cards(report)
    # Rows that say the same are copies of one card.
    kinds = {
        ascii((laid.card.name, laid.card.fields)): laid
        for laid in reversed(laid_deck.cards)
        if laid.card.key not in faulty
    }
    cards = [laid.card for laid in reversed(kinds.values())]
    pictures = _pictures([laid.front for laid in reversed(kinds.values())]) if cards[1:] else []
    nearest: dict[int, tuple[float, int]] = {}
    for first, second, share in _differences(pictures):
        if share < least:
            nearest[second] = min((share, first), nearest.get(second, (least, 0)))
    for second, (share, first) in sorted(nearest.items()):
        _warn(cards[second], cards[first], share, least, report)


def _warn(card: Card, like: Card, share: float, least: float, report: Report) -> None:
    how = f"they differ in {int(share * 10) / 10}% of the front, under {least:g}"
    message = f'"{card.title}" looks like "{like.title}": {how}'
    unlike = [key for key, value in card.fields.items() if value != like.fields.get(key)]
    hint = f"show their {', '.join(unlike[:3]) or 'name'} with a colour, a picture or larger type"
    report.warning("look-alike", message, card.place("name"), hint, card.key)


def _pictures(faces: Sequence[Frame]) -> list[Image.Image]:
    zoom = sqrt(_PIXELS / (faces[0].size.width * faces[0].size.height))
    width, height = (_SHARPER * max(1, round(side * zoom)) for side in faces[0].size)
    area = Box(0, 0, width, height)
    plan = Plan([Raster(("",), (width, height), (filling(face, area),), 72) for face in faces])
    return [Image.open(BytesIO(png)).convert("RGB").reduce(_SHARPER) for _, png in render(plan)]


def _differences(pictures: Sequence[Image.Image]) -> Iterator[tuple[int, int, float]]:
    """Two pictures' numbers, and the percentage of their pixels that differ visibly."""
    by_tone = sorted(range(len(pictures)), key=lambda n: sum(ImageStat.Stat(pictures[n]).mean))
    for start, one in enumerate(by_tone, 1):
        for other in by_tone[start : start + _MOST_COMPARED]:
            red, green, blue = ImageChops.difference(pictures[one], pictures[other]).split()
            counts = ImageChops.lighter(ImageChops.lighter(red, green), blue).histogram()
            yield min(one, other), max(one, other), 100 * sum(counts[_VISIBLE:]) / sum(counts)
