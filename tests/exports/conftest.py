import io

import pytest
from PIL import Image

from cardgen.diagnostics.report import Report
from cardgen.drawing.color import BLACK, Color
from cardgen.drawing.frame import Frame, Shape
from cardgen.drawing.geometry import rectangle
from cardgen.drawing.printable import LaidBoard, LaidCard, LaidDeck
from cardgen.export.targets.choose import plan_export
from cardgen.export.targets.plan import Components, ExportOptions
from cardgen.export.targets.render import render
from cardgen.model.board import Board
from cardgen.model.game import Card, Deck
from cardgen.model.lengths import MAX_BLEED, Box, parse_size
from cardgen.model.node import ABSENT


class Exported(dict):
    def picture(self, name):
        return Image.open(io.BytesIO(self[name]))


def face(size, color):
    """`color` within the trim, green in the bleed, and a black square at the top left."""
    trim = Box(0, 0, *size)
    areas = [(trim.grown(MAX_BLEED), Color(0, 255, 0)), (trim, color), (Box(0, 0, 9, 9), BLACK)]
    return Frame(size, [Shape(rectangle(box), fill) for box, fill in areas])


@pytest.fixture
def deck():
    """Card n is (n, 0, 200) in front; its back is (200, 0, backs[n])."""

    def deck(counts, backs=(), size="poker", name="spells", ids=(), fields=(), **more):
        size, laid = parse_size(size), []
        for n, count in enumerate(counts):
            id, values = ids[n] if ids else f"card-{n}", fields[n] if fields else {}
            shade = backs[n] if backs else None
            back = None if shade is None else face(size, Color(200, 0, shade))
            card = Card(name, id, id.title(), count, values)
            laid.append(LaidCard(card, face(size, Color(n, 0, 200)), back))
        cards = tuple(each.card for each in laid)
        return LaidDeck(Deck(name, name.title(), size, cards, **more), tuple(laid))

    return deck


@pytest.fixture
def export():
    def export(target, *decks, pieces=(), board=None, jobs=1, **options):
        frame = board and face(parse_size(board), Color(9, 9, 9))
        board = [LaidBoard(Board("board", "Board", frame.size, ABSENT), frame)] if frame else []
        components, report, steps = Components("quest", "Quest", decks, pieces, board), Report(), []
        plan = plan_export(target, components, ExportOptions(**options), report)
        pairs = list(render(plan, jobs, lambda: steps.append(1)))
        files = Exported(pairs)
        assert (len(files), len(steps)) == (len(pairs), plan.steps)
        files.notes, files.diagnostics = " ".join(plan.notes), list(report)
        return files

    return export
