"""The tables that give a roll its meaning."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Annotated, Protocol, TypeVar

from cardgen.diagnostics.errors import Fault
from cardgen.diagnostics.source import NOWHERE, Source
from cardgen.loading.schema.decode import Meta


@dataclass(frozen=True, kw_only=True)
class Band:
    """A row of a dice table. Subclass it to give rows more values."""

    low: Annotated[int, Meta(key="from", doc="The lowest total of the band.")]
    high: Annotated[int | None, Meta(key="to", doc="The highest; none means no limit.")] = None
    result: Annotated[str, Meta(doc="The band's id.")]
    label: Annotated[str, Meta(doc="What is printed.")] = ""

    def __str__(self) -> str:
        return self.label or self.result


B = TypeVar("B", bound=Band, covariant=True)


class _Banded(Protocol[B]):
    @property
    def bands(self) -> tuple[B, ...]: ...
    @property
    def source(self) -> Source: ...


@dataclass(frozen=True, kw_only=True)
class DiceTable:
    """`{die: 100, bands: [{from: 1, to: 30, result: failure}, {from: 31, result: success}]}`."""

    die: Annotated[str, Meta(doc='A number of sides, or dice such as "2d6".')]
    bands: tuple[Band, ...]
    term: Annotated[str | tuple[str, ...], Meta(doc="The vocabularies of its results.")] = ()
    source: Source = field(default=NOWHERE, repr=False, compare=False)

    def band(self: _Banded[B], total: int) -> B:
        """The band of a total. One that a bonus takes off the table is in the band at that end."""
        for band in self.bands:
            if band.low <= total and (band.high is None or total <= band.high):
                return band
        if self.bands and all(total < band.low for band in self.bands):
            return min(self.bands, key=lambda band: band.low)
        if self.bands and all(total > band.low for band in self.bands):
            return max(self.bands, key=lambda band: band.low)
        hint = "each band must start where the one before it ends"
        raise Fault("dice-gap", f"no band holds a roll of {total}", hint, self.source)
