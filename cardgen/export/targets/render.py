"""A plan's files. Pictures are pages of one PDF, which processes turn into pixels."""

from __future__ import annotations

import io
import multiprocessing
import signal
import tempfile
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import pypdfium2

from cardgen.diagnostics.errors import UsageError
from cardgen.drawing.frame import Document, Group, Page
from cardgen.drawing.geometry import scale
from cardgen.export.pdf.document import pdf_bytes
from cardgen.export.pdf.images import PRINT_DPI
from cardgen.export.targets.plan import Plan, Raster
from cardgen.model.lengths import INCH, Size
from cardgen.system.processes import safe_path, usable_cores

# At this scale the PDF keeps just as many of a bitmap's pixels as the picture can show.
_POINTS_PER_PIXEL = INCH / PRINT_DPI
# Starting a process takes about as long as drawing this many pixels.
_PIXELS_PER_PROCESS = 6_000_000


class _Task(NamedTuple):
    page: int
    pixels: tuple[int, int]
    dpi: float
    transparent: bool


def render(
    plan: Plan, jobs: int | None = None, progress: Callable[[], None] = lambda: None
) -> Generator[tuple[str, bytes], None, None]:
    """Each file's name and content, the same for any number of `jobs` (by default, all cores)."""
    pictures = _pictures(plan.rasters, jobs or usable_cores())
    for raster, png in zip(plan.rasters, pictures, strict=True):
        yield from ((name, png) for name in raster.names)
        progress()
    for name, document in plan.documents.items():
        yield name, pdf_bytes(document, progress)
    for name, text in plan.texts.items():
        yield name, text.encode(errors="replace")


def _pictures(rasters: Sequence[Raster], jobs: int) -> Iterator[bytes]:
    if not rasters:
        return
    pdf = pdf_bytes(Document("", tuple(map(_page, rasters))))
    tasks = [_Task(i, each.pixels, each.dpi, each.transparent) for i, each in enumerate(rasters)]
    pixels = sum(width * height for _, (width, height), *_ in tasks)
    jobs = min(jobs, len(tasks), pixels // _PIXELS_PER_PROCESS)
    if jobs > 1:
        with safe_path():
            yield from _in_processes(pdf, tasks, jobs)
    else:
        with pypdfium2.PdfDocument(pdf) as document:
            yield from (_png(document, task) for task in tasks)


def _page(raster: Raster) -> Page:
    size = Size(*(side * _POINTS_PER_PIXEL for side in raster.pixels))
    return Page(size, (Group(raster.ops, scale(_POINTS_PER_PIXEL)),))


def _in_processes(pdf: bytes, tasks: Sequence[_Task], jobs: int) -> Iterator[bytes]:
    """PDFium cannot be shared among threads, and forking is unsafe beside a progress bar's."""
    with tempfile.TemporaryDirectory(prefix="cardgen-", ignore_cleanup_errors=True) as folder:
        (path := Path(folder, "faces.pdf")).write_bytes(pdf)
        deaf = (signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
        pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), signal.signal, deaf)
        try:
            yield from pool.map(_png_from_file, [path] * len(tasks), tasks)
        except BrokenProcessPool:
            message = "a drawing process died, perhaps for lack of memory; try --jobs 1"
            raise UsageError(message) from None
        finally:
            pool.shutdown(cancel_futures=True)


def _png_from_file(path: Path, task: _Task) -> bytes:
    return _png(_opened(path), task)


@cache
def _opened(path: Path) -> Any:
    return pypdfium2.PdfDocument(path)


def _png(document: Any, task: _Task) -> bytes:
    """Drawn into a bitmap of our own, as `page.render` may round its size up by a pixel."""
    raw, page, (width, height) = pypdfium2.raw, document[task.page], task.pixels
    layout = raw.FPDFBitmap_BGRA if task.transparent else raw.FPDFBitmap_BGR
    bitmap = pypdfium2.PdfBitmap.new_native(width, height, layout)
    bitmap.fill_rect((255, 255, 255, 0 if task.transparent else 255), 0, 0, width, height)
    raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0)
    out = io.BytesIO()
    bitmap.to_pil().save(out, "PNG", dpi=(task.dpi, task.dpi), compress_level=4)
    page.close()
    return out.getvalue()
