"""Tuck boxes for a game's cards, with art from the template that `box` in game.yaml names."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from cardgen.diagnostics.diagnostic import Report, UsageError
from cardgen.drawing.frame import Document, Frame
from cardgen.imposition.box.page import TuckBox, box_page, plan_boxes
from cardgen.kit.parts.output import Output, counted
from cardgen.layout.composer import Composer
from cardgen.loading.box import PLAIN_BOX, BoxSpec
from cardgen.loading.schema.decode import salvage
from cardgen.loading.schema.scalars import mismatch
from cardgen.model.lengths import Size
from cardgen.model.source import Node

if TYPE_CHECKING:
    from cardgen.kit.laid_out_game import Proof

_MOST_DETAIL = 3


@dataclass(frozen=True)
class LaidBox:
    box: TuckBox
    panels: Mapping[str, Frame]


def lay_out_boxes(proof: Proof) -> list[LaidBox]:
    written = proof.game.section("box")
    if isinstance(written.value, list) or written.text.lower() in ("true", "false", "yes", "no"):
        hint = "name a template, write `box: {}` for a plain box, or leave `box` out for none"
        proof.report.add(mismatch("a template or a mapping", written, hint).at(written.source))
        return []
    spec = (salvage(written, BoxSpec, proof.report) if written.entries else None) or BoxSpec()
    named = spec.template if written.entries else written
    template = named if named.text else Node(PLAIN_BOX)
    stacks = [(deck.label, deck.size, len(deck)) for deck in proof.game.decks.values() if len(deck)]
    try:
        boxes = plan_boxes(
            stacks, spec.thickness, spec.sleeves or proof.sleeves, spec.stock, proof.printing
        )
    except UsageError as error:
        proof.report.warning(
            "box-too-large", f"no box is printed: {error}", written.key or written.source
        )
        return []
    return [LaidBox(box, _panels(proof, template, box)) for box in boxes]


def _panels(proof: Proof, template: Node, box: TuckBox) -> dict[str, Frame]:
    contents = [str(content) for content in box.contents]
    facts = {"number": box.number, "total": box.total, "cards": box.cards, "contents": contents}
    return {
        panel: _panel(proof, template, size, {"panel": panel, "box": facts})
        for panel, size in box.panel_sizes.items()
    }


def _panel(proof: Proof, template: Node, size: Size, names: dict[str, Any]) -> Frame:
    """The plain box must suit any game, so it says less and less until its words fit."""
    detail = _MOST_DETAIL
    while template.text == PLAIN_BOX and detail:
        Composer(proof.game, trial := Report()).face(template, size, names | {"detail": detail})
        if not any(found.code == "text-overflow" for found in trial):
            break
        detail -= 1
    return proof.composer.face(template, size, names | {"detail": detail})


def box_outputs(proof: Proof) -> list[Output]:
    title = proof.game.title
    pages = tuple(box_page(laid.box, laid.panels, proof.printing, title) for laid in proof.boxes)
    contents = counted(len(pages), "tuck box", "tuck boxes")
    return (
        [Output("box.pdf", Document(title, pages), contents, "card", "score, cut, fold and glue")]
        if pages
        else []
    )
