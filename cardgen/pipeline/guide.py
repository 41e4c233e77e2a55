"""print-guide.pdf: which file goes on what paper, and with which printer settings."""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from cardgen.drawing.frame import Document, Page, Place
from cardgen.imposition.paper import paper_name
from cardgen.layout.composer import Composer
from cardgen.model.diagnostic import Report
from cardgen.model.lengths import PAPER_SIZES, Size
from cardgen.model.source import Node
from cardgen.pipeline.output import Output, counted
from cardgen.pipeline.proof import Proof

GUIDE = "print-guide.pdf"
# The guide's rows, kept so that building one part does not drop the others from it.
ROWS = ".cardgen-guide.json"
_TEMPLATE = "layouts/print-guide.yaml"
_STOCKS = {"card": "card, 200 to 300 g/m²", "paper": "plain paper", "poster": "poster paper"}
_ORDER = ("cards", "board-", "board.", "pieces", "rules-", "rules.", "box")
_KEYS = {"file", "contents", "sheets", "stock", "sides", "then"}

Row = dict[str, str]


def guide_rows(
    outputs: Sequence[Output], folder: Path, is_outdated: Callable[[str], bool]
) -> list[Row]:
    rows = {output.file: _row(output) for output in outputs}
    with suppress(OSError, ValueError, TypeError, AttributeError):
        for row in json.loads((folder / ROWS).read_bytes()):
            if (
                row.keys() == _KEYS
                and row["file"].startswith(_ORDER)
                and not is_outdated(row["file"])
            ):
                rows.setdefault(row["file"], row)
    return [rows[file] for start in _ORDER for file in rows if file.startswith(start)]


def _row(output: Output) -> Row:
    size, flip = output.document.pages[0].size, output.document.flip
    way = "landscape" if size.width > size.height else "portrait"
    instead = f", instead of {output.instead_of}" if output.instead_of else ""
    row = {"file": output.file, "contents": output.contents + instead, "then": output.then}
    if not output.stock:
        return row | {"sheets": "", "stock": "not for printing", "sides": ""}
    return row | {
        "sheets": counted(output.sheets, f"{paper_name(size)} sheet"),
        "stock": _STOCKS[output.stock],
        "sides": f"**Both sides**, flip on the **{flip} edge**; {way}"
        if flip
        else f"One side; {way}",
    }


def guide_document(proof: Proof, rows: Sequence[Row]) -> Document:
    paper = proof.printing.portrait
    if paper.width < PAPER_SIZES["a4"].width - 1 or paper.height < PAPER_SIZES["letter"].height - 1:
        paper = PAPER_SIZES["a4"]
    names = {"files": list(rows), "two_sided": any("Both" in row["sides"] for row in rows)}
    frame = Composer(proof.game, Report()).face(Node(_TEMPLATE), Size(*paper), names)
    return Document(f"{proof.game.title}: how to print", (Page(frame.size, (Place(frame),)),))
