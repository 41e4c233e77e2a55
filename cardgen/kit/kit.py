"""What a build is asked for, and what it did."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, get_args

from cardgen.diagnostics.diagnostic import Diagnostic
from cardgen.diagnostics.errors import UsageError
from cardgen.model.printing import PrintOptions, require_choice

Part = Literal["cards", "board", "pieces", "rules", "box"]
_LONGEST_REVISION = 20


@dataclass(frozen=True)
class BuildOptions:
    """Each field is the flag of `cardgen build` that has its name."""

    out: Path = Path("output")
    printing: PrintOptions = field(default_factory=PrintOptions)
    only: tuple[str, ...] = ()
    decks: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()
    changed: bool = False
    since: Path | None = None
    revision: str = ""
    split: bool = False
    force: bool = False

    def __post_init__(self) -> None:
        for part in self.only:
            require_choice("only", part, get_args(Part))
        if self.is_selection and self.is_reprint:
            raise UsageError("--changed and --since cannot be combined with --deck or --card")
        if (self.is_selection or self.is_reprint) and set(self.only) - {"cards"}:
            raise UsageError("--deck, --card, --changed and --since print only cards")
        if len(self.revision) > _LONGEST_REVISION:
            raise UsageError(f"--revision has at most {_LONGEST_REVISION} characters")

    @property
    def is_selection(self) -> bool:
        return bool(self.decks or self.cards)

    @property
    def is_reprint(self) -> bool:
        return self.changed or self.since is not None


@dataclass(frozen=True)
class KitFile:
    """A PDF that was written, and a line on what it holds and how to print it."""

    path: Path
    summary: str


@dataclass(frozen=True)
class Kit:
    """What a build did. With errors and no `force`, it has no files."""

    name: str
    folder: Path
    diagnostics: tuple[Diagnostic, ...]
    files: tuple[KitFile, ...] = ()
    advice: tuple[str, ...] = ()  # about printing, rather than about the game
    changes: tuple[str, ...] | None = None  # of a reprint: what to take out and add

    @property
    def has_errors(self) -> bool:
        return any(found.severity == "error" for found in self.diagnostics)
