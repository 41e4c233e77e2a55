import pytest
from imposition.samples import (
    A4,
    LETTER,
    Face,
    Printed,
    behind,
    placed,
)

from cardgen.drawing.color import Color
from cardgen.drawing.frame import Page, Place
from cardgen.imposition.signatures import booklet_page_size, saddle_stitch
from cardgen.model.lengths import PAPER_SIZES
from cardgen.model.printing import PrintOptions


def booklet(count, size, **options):
    faces = [Face(size, str(n), Color(10 * n, 0, 0)) for n in range(1, count + 1)]
    pages = [Page(size, (Place(face),)) for face in faces]
    return saddle_stitch(pages, "Rules", PrintOptions(**options))


def leaf_through(document):
    """Nests and folds the sheets: the right halves going in, then the left halves coming out."""
    sheet, going_in, coming_out = document.pages[0].size, [], []
    for outside, inside in zip(document.pages[::2], document.pages[1::2], strict=True):
        for x, leaves in ((0.75, going_in), (0.25, coming_out)):
            head = (x * sheet.width, 0.1 * sheet.height)
            leaves += [read(outside, head), read(inside, behind(head, sheet, document.flip))]
    sheets = [coming_out[n : n + 2] for n in range(0, len(coming_out), 2)]
    return going_in + [number for pair in reversed(sheets) for number in reversed(pair)]


def read(side, head):
    for page in placed(side.ops):
        x, y = page.matrix.inverse().apply(*head)
        if 0 < x < page.face.size.width:
            assert y < page.face.size.height / 2, "upside down"
            return int(page.face.name)
    return None


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("count", [2, 4, 5, 7, 12, 14])
def test_the_folded_booklet_reads_in_order_with_blanks_before_the_back_cover(count, flip):
    document = booklet(count, booklet_page_size(A4), flip=flip)
    assert leaf_through(document) == [*range(1, count), *[None] * (-count % 4), count]


def test_a_single_page_stays_the_front_cover():
    assert leaf_through(booklet(1, booklet_page_size(A4))) == [1, None, None, None]


def test_page_sizes():
    assert booklet_page_size(A4) == pytest.approx(PAPER_SIZES["a5"], abs=1.5)
    assert booklet_page_size(LETTER.turned()) == pytest.approx(PAPER_SIZES["half-letter"])


def test_pages_meet_at_the_spine_in_the_pdf_and_large_ones_shrink():
    printed = Printed(booklet(4, A4), dpi=72)
    half = A4.height / 2
    for color, x in ((Color(40, 0, 0), 0), (Color(10, 0, 0), half)):
        assert printed.box_of(0, color) == pytest.approx((x, 0, half, A4.width), abs=2)
