"""How the user wants things printed."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, get_args

from cardgen.diagnostics.errors import UsageError
from cardgen.model.lengths import MAX_BLEED, MM, PAPER_SIZES, Size
from cardgen.system.suggestions import suggest

Ink = Literal["full", "low"]
Layout = Literal["duplex", "fronts", "fold"]
Flip = Literal["long", "short"]
Marks = Literal["edges", "lines", "crosses", "none"]

LARGEST_OFFSET = 20 * MM
SMALLEST_PAPER = 50 * MM


@dataclass(frozen=True, slots=True)
class PrintOptions:
    """Lengths are in points. A value that makes no sense raises UsageError."""

    paper: Size = PAPER_SIZES["a4"]
    layout: Layout | None = None  # None: duplex if any card has a back
    flip: Flip = "long"
    bleed: float = 0.0
    marks: Marks | None = None  # None: the best that can print
    back_offset: tuple[float, float] = (0.0, 0.0)  # moves backs right and down on their page
    ink: Ink = "full"
    sleeves: bool = False  # boxes leave room for sleeved cards

    def __post_init__(self) -> None:
        require_choice("layout", self.layout or "duplex", get_args(Layout))
        require_choice("ink", self.ink, get_args(Ink))
        require_choice("flip", self.flip, get_args(Flip))
        require_choice("marks", self.marks or "none", get_args(Marks))
        if not 0 <= self.bleed <= MAX_BLEED + 1e-6:
            raise UsageError(f"--bleed must be from 0 to {MAX_BLEED / MM:.0f} mm")
        if not all(abs(part) <= LARGEST_OFFSET + 1e-6 for part in self.back_offset):
            raise UsageError(
                f"--back-offset must be within {LARGEST_OFFSET / MM:.0f} mm each way; "
                "`cardgen calibrate` measures it"
            )
        if not min(self.paper) >= SMALLEST_PAPER - 1e-6:
            raise UsageError(f"--paper needs at least {SMALLEST_PAPER / MM:.0f} mm on each side")

    @property
    def portrait(self) -> Size:
        """The paper with its long side upright."""
        return Size(min(self.paper), max(self.paper))


def require_choice(option: str, value: str, choices: tuple[str, ...]) -> None:
    if value not in choices:
        raise UsageError(f'--{option} cannot be "{value}"', suggest(value, choices))
