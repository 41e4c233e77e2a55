"""What the last build wrote, so that an unchanged kit or PDF is not made again."""

from __future__ import annotations

import time
from pathlib import Path

from cardgen.cache.entry import CacheEntry
from cardgen.cache.faces import uses_system_fonts
from cardgen.cache.watching import WatchedRequest
from cardgen.drawing.frame import Document
from cardgen.kit.folder import file_hash, is_untouched, written_files
from cardgen.kit.kit import Kit
from cardgen.kit.laid_out_game import LaidOutGame
from cardgen.kit.options import BuildOptions
from cardgen.loading.request import GameRequest
from cardgen.system.progress import Step

# Describing a longer document takes too much of the time that writing it does.
_MOST_PAGES = 100


class KitCache:
    """Load the game through its `request`, which notes every file that is looked for."""

    def __init__(self, request: GameRequest, options: BuildOptions) -> None:
        self.begun = time.time_ns()
        self.request = (
            request if isinstance(request, WatchedRequest) else WatchedRequest.of(request)
        )
        self._is_watched = self.request is request
        self._entry = CacheEntry("kit", request, options)

    def unchanged_kit(self) -> Kit | None:
        # A watcher learns of the game's files only as they are read.
        if self._is_watched or (kept := self._entry.recall()) is None:
            return None
        kit: Kit = kept[0][0]
        written: dict[str, str] = kept[0][1]
        is_whole = all(is_untouched(kit.folder, name, known) for name, known in written.items())
        return kit if is_whole and written == written_files(kit.folder) else None

    def keep(self, kit: Kit, laid_out: LaidOutGame) -> None:
        """A kit with warnings is built anew, since their hints depend on what lies nearby."""
        has_warnings = kit.advice or any(found.severity != "note" for found in kit.diagnostics)
        has_unseen_inputs = uses_system_fonts(laid_out.game) or _runs_other_code(laid_out)
        if kit.files and not (has_warnings or has_unseen_inputs):
            self._entry.keep((kit, written_files(kit.folder)), self.request.tried(), self.begun)


def _runs_other_code(laid_out: LaidOutGame) -> bool:
    if laid_out.engine is None:
        return False
    is_bundled = laid_out.engine.rules.state.__module__.startswith("cardgen.")
    return laid_out.request.allow_code or not is_bundled


def kit_pdf(path: Path, document: Document, step: Step) -> bytes:
    """The file that is there already, if it was made from the same document."""
    from cardgen.export.pdf.document import pdf_bytes

    if len(document.pages) > _MOST_PAGES:
        return pdf_bytes(document, step)
    entry = CacheEntry("pdf", document)
    if (kept := entry.recall()) and is_untouched(path.parent, path.name, kept[0]):
        return path.read_bytes()
    data = pdf_bytes(document, step)
    entry.keep(file_hash(data), (), 0)
    return data
