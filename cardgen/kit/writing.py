"""A checked game to the files of its kit."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from cardgen.cache.kits import kit_pdf
from cardgen.kit.folder import replacing
from cardgen.kit.kit import BuildOptions, Kit, KitFile
from cardgen.kit.laid_out_game import LaidOutGame
from cardgen.kit.manifest import MANIFEST, manifest_bytes
from cardgen.kit.parts.board import board_outputs
from cardgen.kit.parts.cards import card_outputs, chosen_cards, piece_outputs, with_faults_marked
from cardgen.kit.parts.guide import ROWS, guide_output, guide_rows
from cardgen.kit.parts.output import Output
from cardgen.pipeline.checking import PARTS
from cardgen.system.files import shown

SELECTION, REPRINT = "cards-selection", "reprint"


def write_selection(kit: Kit, laid_out: LaidOutGame, options: BuildOptions) -> Kit:
    outputs = card_outputs(
        laid_out, chosen_cards(laid_out.decks, options.decks, options.cards), SELECTION, options
    )
    return _written(kit, laid_out, outputs, {}, lambda name: name.startswith(SELECTION))


def write_reprint(kit: Kit, laid_out: LaidOutGame, options: BuildOptions) -> Kit:
    from cardgen.kit.reprint import changes_since

    changes = changes_since(laid_out, options.since)
    outputs = card_outputs(laid_out, changes.decks, REPRINT, options)
    text = "".join(f"{line}\n" for line in changes.lines).encode(errors="replace")
    others = {f"{REPRINT}.txt": text} if text else {}
    kit = _written(kit, laid_out, outputs, others, lambda name: name.startswith(REPRINT))
    return replace(kit, changes=tuple(changes.lines), advice=(*changes.advice, *kit.advice))


def write_parts(
    kit: Kit, laid_out: LaidOutGame, options: BuildOptions, parts: tuple[str, ...]
) -> Kit:
    def is_outdated(name: str) -> bool:
        return name.startswith(options.only or PARTS) and not name.startswith(SELECTION)

    outputs = list(_outputs(laid_out, options, parts))
    if not outputs and kit.has_errors:
        return kit
    if not outputs:
        wanted = " or ".join(options.only) or "cards, board, pieces or rules"
        return replace(kit, advice=(f"{kit.name} has no {wanted} to print",))
    rows = guide_rows(outputs, kit.folder, is_outdated)
    outputs.append(guide_output(laid_out, rows))
    others = {ROWS: json.dumps(rows).encode()}
    if "cards" in parts:
        decks = with_faults_marked(laid_out.decks, laid_out.report)
        others[MANIFEST] = manifest_bytes(laid_out.game, decks, options.printing.ink)
    return _written(kit, laid_out, outputs, others, is_outdated)


def _outputs(
    laid_out: LaidOutGame, options: BuildOptions, parts: tuple[str, ...]
) -> Iterator[Output]:
    if "cards" in parts:
        yield from card_outputs(laid_out, laid_out.decks, "cards", options)
    if "board" in parts:
        yield from board_outputs(laid_out)
    if "pieces" in parts and laid_out.pieces:
        yield from piece_outputs(laid_out)
    if "rules" in parts and laid_out.booklet:
        from cardgen.kit.parts.booklet import booklet_outputs

        yield from booklet_outputs(laid_out)
    if "box" in parts:
        from cardgen.kit.parts.box import box_outputs

        yield from box_outputs(laid_out)


def _written(
    kit: Kit,
    laid_out: LaidOutGame,
    outputs: Sequence[Output],
    others: dict[str, bytes],
    is_outdated: Callable[[str], bool],
) -> Kit:
    # All is made before anything is staged, so that a killed build leaves nothing lying about.
    pdfs = {}
    for output in outputs:
        step = laid_out.progress(f"Writing {output.file}", len(output.document.pages))
        pdfs[output.file] = kit_pdf(kit.folder / output.file, output.document, step)
    with replacing(kit.folder, is_outdated) as staging:
        for name, data in (pdfs | others).items():
            staging.add(name, data)
    files = tuple(KitFile(kit.folder / output.file, output.summary) for output in outputs)
    advice = [warning for output in outputs for warning in output.warnings]
    advice += [
        f'a file that cardgen did not write was in the way; it is kept as "{shown(path)}"'
        for path in staging.set_aside
    ]
    return replace(kit, files=files, advice=tuple(dict.fromkeys(advice)))
