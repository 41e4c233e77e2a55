"""A document as the bytes of a PDF. The same document always gives the same bytes."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain

from cardgen.drawing.frame import Document, Page
from cardgen.export.pdf.content import Content, SharedObjects
from cardgen.export.pdf.file import PdfFile, number, numbers, stream_object, string
from cardgen.export.pdf.inks import RGB, Inks
from cardgen.export.pdf.usage import Usage
from cardgen.model.lengths import Box
from cardgen.system.parallel import parallel_map, processes_for

_PAGES_PER_SECOND, _FIRST_PAGES = 1200, 12
_Drawn = tuple[str | bytes, str]  # its stream's reference, or the stream itself; its resources


def pdf_bytes(
    document: Document,
    progress: Callable[[], None] | None = None,
    language: str = "",
    inks: Inks = RGB,
) -> bytes:
    """`progress` is called after each page."""
    file, usage = PdfFile(inks.version), Usage()
    for page in document.pages:
        usage.add(page.ops)
    shared, tree = SharedObjects(file, usage, inks), file.reserve()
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
    printing = inks.printing(file, document.flip)
    bookmarks = _bookmarks(file, document.pages, destination)
    return file.finish(
        f"<</Type/Catalog/Pages {tree}{_language(language)}{printing}{bookmarks}>>",
        f"<</Title{string(document.title)}/Creator(cardgen)/Producer(cardgen){inks.information}>>",
    )


def _language(language: str) -> str:
    tag = language.replace("_", "-") or "en"
    return f"/Lang({tag})" if re.fullmatch("[A-Za-z]{2,8}(-[A-Za-z0-9]{1,8})*", tag) else ""


def _contents(pages: Sequence[Page], shared: SharedObjects) -> Iterator[str]:
    """Other cores draw those pages that need no more than the first few have written."""
    file = shared.file

    def here(page: Page) -> _Drawn:
        data, resources = _drawn(page, shared)
        return file.stream("", data), resources

    def elsewhere(page: Page) -> _Drawn:
        file.is_sealed = True  # so a page that needs a new object raises, and is drawn here
        data, resources = _drawn(page, shared)
        return stream_object("", data), resources

    drawn, later = [here(page) for page in pages[:_FIRST_PAGES]], pages[_FIRST_PAGES:]
    # Sending a page to a spawned process would cost more than drawing it.
    processes = processes_for(len(later) / _PAGES_PER_SECOND, needs_fork=True)
    rest = parallel_map(elsewhere, later, processes, here=here)
    for stream, resources in chain(drawn, rest):
        reference = stream if isinstance(stream, str) else file.add(stream)
        yield f"/Contents {reference}/Resources{resources}"


def _drawn(page: Page, shared: SharedObjects) -> tuple[bytes, str]:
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
