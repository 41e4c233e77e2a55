"""A game to its kit."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from cardgen.imposition.options import PrintOptions
from cardgen.loading.yaml_nodes import collector_paused
from cardgen.model.diagnostic import Diagnostic, Report
from cardgen.model.lengths import Size
from cardgen.pipeline.board import board_outputs
from cardgen.pipeline.cards import card_outputs, chosen_cards, piece_outputs, with_faults_marked
from cardgen.pipeline.checking import examine, findings, usual_parts
from cardgen.pipeline.edition import Edition
from cardgen.pipeline.kit_folder import replacing
from cardgen.pipeline.manifest import MANIFEST, manifest_bytes
from cardgen.pipeline.output import Output
from cardgen.pipeline.progress import Progress, silently
from cardgen.pipeline.proof import Proof

SELECTION = "cards-selection"


@dataclass(frozen=True)
class Order:
    """What to build, and how it will be printed."""

    out: Path = Path("output")
    printing: PrintOptions = field(default_factory=PrintOptions)
    ink: str = "full"
    only: tuple[str, ...] = ()
    decks: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()
    split: bool = False
    sleeves: bool = False
    force: bool = False

    @property
    def is_selection(self) -> bool:
        return bool(self.decks or self.cards)


@dataclass(frozen=True)
class KitFile:
    """A PDF that was written. `flip` is blank if it is printed on one side."""

    path: Path
    contents: str
    sheets: int
    paper: Size
    flip: str
    then: str
    instead_of: str


@dataclass(frozen=True)
class Kit:
    """What a build did. With errors and no `force`, it has no files."""

    name: str
    folder: Path
    diagnostics: tuple[Diagnostic, ...]
    files: tuple[KitFile, ...] = ()
    advice: tuple[str, ...] = ()  # about printing, rather than about the game

    @property
    def has_errors(self) -> bool:
        return any(found.severity == "error" for found in self.diagnostics)


def build_kit(edition: Edition, order: Order, progress: Progress = silently) -> Kit:
    report = Report()
    # Frames hold no cycles, and searching them for some would take a third of a large build.
    with collector_paused():
        game = edition.load(report)
        if game is None:
            return Kit(edition.path.stem, order.out, tuple(report))
        proof = Proof(edition, game, report, order.printing, order.ink, order.sleeves, progress)
        parts = order.only or (("cards",) if order.is_selection else usual_parts(game))
        examine(proof, parts)
        name = edition.kit_name(game)
        kit = Kit(name, order.out / name, tuple(findings(report, game)))
        if kit.has_errors and not order.force:
            return kit
        return _written(kit, proof, order, parts)


def _outputs(proof: Proof, order: Order, parts: tuple[str, ...]) -> Iterator[Output]:
    if "cards" in parts:
        decks = chosen_cards(proof.decks, order.decks, order.cards)
        yield from card_outputs(
            proof, decks, SELECTION if order.is_selection else "cards", order.split
        )
    if "board" in parts:
        yield from board_outputs(proof)
    if "pieces" in parts and proof.pieces:
        yield from piece_outputs(proof)
    if "rules" in parts and proof.booklet:
        from cardgen.pipeline.rules import booklet_outputs

        yield from booklet_outputs(proof)
    if "box" in parts:
        from cardgen.pipeline.box import box_outputs

        yield from box_outputs(proof)


def _written(kit: Kit, proof: Proof, order: Order, parts: tuple[str, ...]) -> Kit:
    from cardgen.export.pdf import pdf_bytes

    outputs = list(_outputs(proof, order, parts))
    if not outputs and (order.only or not kit.has_errors):
        wanted = " or ".join(order.only) or "cards, board, pieces or rules"
        return replace(kit, advice=(f"{kit.name} has no {wanted} to print",))
    with replacing(kit.folder, lambda name: _is_outdated(name, order, parts)) as staging:
        for output in outputs:
            step = proof.progress(f"Writing {output.file}", len(output.document.pages))
            staging.add(output.file, pdf_bytes(output.document, step))
        if "cards" in parts and not order.is_selection:
            decks = with_faults_marked(proof.decks, proof.report)
            staging.add(MANIFEST, manifest_bytes(proof.game, decks, order.ink))
    files = tuple(_described(output, kit.folder) for output in outputs)
    advice = tuple(dict.fromkeys(warning for output in outputs for warning in output.warnings))
    return replace(kit, files=files, advice=advice)


def _is_outdated(name: str, order: Order, parts: tuple[str, ...]) -> bool:
    """Whether an earlier file belongs to something that this build has made anew."""
    if order.is_selection:
        return name.startswith(SELECTION)
    return not order.only or name.startswith(parts)


def _described(output: Output, folder: Path) -> KitFile:
    document = output.document
    printing = document.pages[0].size, document.flip, output.then, output.instead_of
    return KitFile(
        folder / output.file, output.contents, output.sheets if output.stock else 0, *printing
    )
