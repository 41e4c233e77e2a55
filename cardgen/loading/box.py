"""The `box` section of game.yaml."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Annotated

from cardgen.diagnostics.errors import Fault
from cardgen.loading.schema.decode import Length, Meta
from cardgen.model.lengths import MM, is_within
from cardgen.model.node import ABSENT, Node

PLAIN_BOX = "layouts/box.yaml"
CARD_THICKNESS, BOX_STOCK = 0.32 * MM, 0.3 * MM


@dataclass(frozen=True)
class BoxSpec:
    template: Annotated[Node, Meta(doc="Draws each panel; it sees `panel` and `box`.")] = ABSENT
    thickness: Annotated[Length, Meta(doc="Of one bare card.")] = CARD_THICKNESS
    stock: Annotated[Length, Meta(doc="The thickness of the box's own card.")] = BOX_STOCK
    sleeves: Annotated[bool, Meta(doc="Leaves room for sleeved cards.")] = False

    def __post_init__(self) -> None:
        is_card = self.thickness > 0 and is_within(self.thickness, most=10 * MM)
        if not (is_card and is_within(self.stock, 0, 3 * MM)):
            raise Fault(
                "out-of-range",
                "thickness must be above 0 and at most 10 mm, and stock at most 3 mm",
            )
