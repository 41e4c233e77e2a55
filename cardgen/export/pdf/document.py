"""A document as the bytes of a PDF. The same document always gives the same bytes."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from cardgen.drawing.frame import Document, Page
from cardgen.export.pdf.content import Content, Shared
from cardgen.export.pdf.file import PdfFile, Sealed, number, numbers, stream_object, string
from cardgen.export.pdf.usage import Survey
from cardgen.model.lengths import Box
from cardgen.system.sharing import shared_out

LEAST_SHARE = 100  # pages
_DUPLEX = {None: "Simplex", "long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge"}


def pdf_bytes(document: Document, progress: Callable[[], None] | None = None) -> bytes:
    """`progress` is called after each page."""
    file, survey = PdfFile(), Survey()
    for page in document.pages:
        survey.visit(page.ops)
    shared, tree = Shared(file, survey), file.reserve()
    references = [file.reserve() for _ in document.pages]

    def destination(index: int, y: float) -> str:
        top = number(document.pages[index].size.height - y)
        return f"/Dest[{references[index]}/XYZ null {top} null]"

    contents = _contents(document.pages, shared)
    for entries, page, reference in zip(contents, document.pages, references, strict=True):
        entries += _boxes(page) + _links(page, destination)
        file.add(f"<</Type/Page/Parent {tree}{entries}>>", reference)
        if progress:
            progress()
    for font in shared.fonts.values():
        font.write()
    file.add(f"<</Type/Pages/Count {len(references)}/Kids[{' '.join(references)}]>>", tree)
    printing = f"/ViewerPreferences<</PrintScaling/None/Duplex/{_DUPLEX[document.flip]}>>"
    bookmarks = _bookmarks(file, document.pages, destination)
    return file.finish(
        f"<</Type/Catalog/Pages {tree}{printing}{bookmarks}>>",
        f"<</Title{string(document.title)}/Creator(cardgen)/Producer(ReportLab)>>",
    )


def _contents(pages: Sequence[Page], shared: Shared) -> Iterator[str]:
    """Other cores draw those pages that need no more than the first few have written."""
    file = shared.file

    def here(page: Page) -> str:
        data, resources = _drawn(page, shared)
        return f"/Contents {file.stream('', data)}/Resources{resources}"

    def elsewhere(batch: Sequence[Page]) -> list[tuple[bytes, str]] | None:
        file.is_sealed = True
        try:
            drawn = [_drawn(page, shared) for page in batch]
        except Sealed:
            return None
        return [(stream_object("", data), resources) for data, resources in drawn]

    first = len(pages) // 10
    yield from map(here, pages[:first])
    with shared_out(pages[first:], elsewhere, LEAST_SHARE) as batches:
        for batch, drawn in batches:
            if drawn is None:
                yield from map(here, batch)
            for body, resources in drawn or ():
                yield f"/Contents {file.add(body)}/Resources{resources}"


def _drawn(page: Page, shared: Shared) -> tuple[bytes, str]:
    content = Content(shared)
    content.write(f"1 0 0 -1 0 {number(page.size.height)} cm")
    content.draw(page.ops)
    return content.data(), content.resources()


def _rectangle(box: Box, page: Page) -> str:
    height = page.size.height
    return f"[{numbers(box.x, height - box.bottom, box.right, height - box.y)}]"


def _boxes(page: Page) -> str:
    whole = _rectangle(Box(0, 0, *page.size), page)
    shop = f"/BleedBox{whole}/TrimBox{_rectangle(page.trim, page)}" if page.trim else ""
    return f"/MediaBox{whole}{shop}"


def _links(page: Page, destination: Callable[[int, float], str]) -> str:
    links = "".join(
        f"<</Type/Annot/Subtype/Link/Border[0 0 0]/Rect{_rectangle(link.box, page)}"
        f"{destination(link.page, link.y)}>>"
        for link in page.links
    )
    return f"/Annots[{links}]" if links else ""


@dataclass
class _Heading:
    reference: str
    entries: str
    level: int
    below: list[_Heading] = field(default_factory=list)


def _bookmarks(
    file: PdfFile, pages: Sequence[Page], destination: Callable[[int, float], str]
) -> str:
    if not any(page.bookmarks for page in pages):
        return ""
    path = [root := _Heading(file.reserve(), "/Type/Outlines", -1)]
    for index, page in enumerate(pages):
        for mark in page.bookmarks:
            entries = f"/Title{string(mark.title)}{destination(index, mark.y)}"
            path = [heading for heading in path if heading.level < mark.level]
            path.append(_Heading(file.reserve(), entries, mark.level))
            path[-2].below.append(path[-1])
    _write_heading(file, root, "")
    return f"/Outlines {root.reference}"


def _write_heading(file: PdfFile, heading: _Heading, relatives: str) -> int:
    """Returns how many headings lie below it."""
    below, count = heading.below, len(heading.below)
    for index, child in enumerate(below):
        before = f"/Prev {below[index - 1].reference}" if index else ""
        after = f"/Next {below[index + 1].reference}" if index + 1 < len(below) else ""
        count += _write_heading(file, child, f"/Parent {heading.reference}{before}{after}")
    if below:
        relatives += f"/First {below[0].reference}/Last {below[-1].reference}/Count {count}"
    file.add(f"<<{heading.entries}{relatives}>>", heading.reference)
    return count
