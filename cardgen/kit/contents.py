"""A checked game to what its kit is to hold: imposed documents, and the files beside them."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import field, replace
from pathlib import Path

from cardgen.kit.laid_out_game import LaidOutGame
from cardgen.kit.manifest import MANIFEST, manifest_bytes
from cardgen.kit.options import PARTS, BuildOptions
from cardgen.kit.parts.cards import card_outputs, chosen_cards, with_faults_marked
from cardgen.kit.parts.guide import ROWS, guide_output, guide_rows
from cardgen.kit.parts.output import CutFile, Output
from cardgen.language.current import in_language
from cardgen.model.translation import worded
from cardgen.system.quick_dataclass import quick_dataclass
from cardgen.text.label import labels_in

SELECTION, REPRINT = "cards-selection", "reprint"


@quick_dataclass
class Contents:
    outputs: Sequence[Output]
    is_outdated: Callable[[str], bool]  # whether an earlier file of this name is to go
    others: Mapping[str, bytes] = field(default_factory=dict)
    advice: Sequence[str] = ()
    changes: tuple[str, ...] | None = None
    cut_files: Sequence[CutFile] = ()


def impose_kit(laid_out: LaidOutGame, options: BuildOptions, folder: Path) -> Contents | None:
    """None if the game has none of the parts that are wanted."""
    with labels_in(laid_out.composer.resources.fonts), in_language(laid_out.game.translation):
        contents = _contents(laid_out, options, folder)
    if contents and options.cut_files:
        cut_files = [file for output in contents.outputs for file in output.cut_files()]
        return replace(contents, cut_files=cut_files)
    return contents


def _contents(laid_out: LaidOutGame, options: BuildOptions, folder: Path) -> Contents | None:
    if options.is_reprint:
        return _reprint(laid_out, options)
    if options.is_selection:
        return _selection(laid_out, options)
    return _parts(laid_out, options, folder)


def _selection(laid_out: LaidOutGame, options: BuildOptions) -> Contents:
    decks = chosen_cards(laid_out.decks, options.decks, options.cards)
    outputs = card_outputs(decks, worded(laid_out.game.title), SELECTION, options, laid_out.report)
    return Contents(outputs, lambda name: name.startswith(SELECTION))


def _reprint(laid_out: LaidOutGame, options: BuildOptions) -> Contents:
    from cardgen.kit.reprint import changes_since

    changes = changes_since(laid_out, options.since)
    outputs = card_outputs(
        changes.decks, worded(laid_out.game.title), REPRINT, options, laid_out.report
    )
    text = "".join(f"{line}\n" for line in changes.lines).encode(errors="replace")
    others = {f"{REPRINT}.txt": text} if text else {}
    return Contents(
        outputs, lambda name: name.startswith(REPRINT), others, changes.advice, tuple(changes.lines)
    )


def _parts(laid_out: LaidOutGame, options: BuildOptions, folder: Path) -> Contents | None:
    def is_outdated(name: str) -> bool:
        return name.startswith(options.only or PARTS) and not name.startswith(SELECTION)

    parts = options.parts_of(laid_out.game)
    if not (outputs := list(_outputs(laid_out, options, parts))):
        return None
    rows = guide_rows(outputs, folder, is_outdated)
    others = {ROWS: json.dumps(rows).encode()}
    if "cards" in parts:
        decks = with_faults_marked(laid_out.decks, laid_out.report)
        others[MANIFEST] = manifest_bytes(laid_out.game, decks, options.printing.ink)
    guide = guide_output(rows, laid_out.composer, options.printing)
    return Contents([*outputs, guide], is_outdated, others)


def _outputs(
    laid_out: LaidOutGame, options: BuildOptions, parts: tuple[str, ...]
) -> Iterator[Output]:
    title, printing, report = worded(laid_out.game.title), options.printing, laid_out.report
    if "cards" in parts:
        yield from card_outputs(laid_out.decks, title, "cards", options, report)
    if "board" in parts and laid_out.boards:
        from cardgen.kit.parts.board import board_outputs

        for laid in laid_out.boards:
            yield from board_outputs(laid, title, printing)
    if "pieces" in parts and laid_out.pieces:
        from cardgen.kit.parts.pieces import piece_outputs

        yield from piece_outputs(laid_out.pieces, title, options, report)
    if "rules" in parts and laid_out.booklet:
        from cardgen.kit.parts.booklet import booklet_outputs

        yield from booklet_outputs(laid_out.booklet, title, printing)
    if "box" in parts:
        from cardgen.kit.parts.box import box_outputs

        yield from box_outputs(laid_out.boxes, title, printing)
