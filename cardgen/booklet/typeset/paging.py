"""Cuts the galley into pages."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from cardgen.booklet.blocks import Footnote
from cardgen.booklet.typeset.slices import NEVER, Slice, gap, height_of

ABOVE_NOTES = 11.0
_TOLERATED_GAP = 0.1  # of a page; a figure that would leave more moves on instead
_SQUEEZE = 0.2  # what the gaps between blocks may lose


@dataclass
class PageBody:
    """What one page holds."""

    slices: list[Slice] = field(default_factory=list)
    notes: list[Footnote] = field(default_factory=list)
    spare: float = 0.0
    is_cut: bool = False  # its chapter goes on overleaf


@dataclass(frozen=True)
class Pager:
    """A chapter starts a page if less than `chapter_room` of the last one is left."""

    depth: float
    note: Callable[[Footnote], Slice]
    chapter_room: float

    def bodies(self, slices: Sequence[Slice]) -> list[PageBody]:
        waiting, bodies = list(slices), list[PageBody]()
        printed: set[Footnote] = set()
        while any(one.height for one in waiting):
            while waiting[0].starts_page:  # or it would push a chapter down from the top
                del waiting[0]
            waiting[:0] = lead = _resumed(waiting[0])
            count = max(self._fill(waiting, printed), len(lead) + 1)
            taken, waiting = waiting[:count], waiting[count:]
            is_cut = bool(waiting) and not (waiting[0].starts_page or waiting[0].starts_chapter)
            notes = _new_notes(taken, printed)
            bodies.append(PageBody(taken, notes, self._spare(taken, printed), is_cut))
            printed.update(notes)
        return bodies

    def _spare(self, slices: Sequence[Slice], printed: set[Footnote]) -> float:
        notes = [self.note(note) for note in _new_notes(slices, printed)]
        return self.depth - height_of(slices) - height_of(notes) - ABOVE_NOTES * bool(notes)

    def _fill(self, waiting: list[Slice], printed: set[Footnote]) -> int:
        """How many slices the page takes. A figure among them may be shrunk, or moved on."""
        count, misfit = self._best_break(waiting, printed)
        if misfit is None or self._spare(waiting[:count], printed) < _TOLERATED_GAP * self.depth:
            return count
        figure = waiting[misfit]
        room = self._spare(waiting[: misfit + 1], printed) + figure.height
        if figure.shrunk and (smaller := figure.shrunk(room)):
            waiting[misfit] = smaller
            return self._best_break(waiting, printed)[0]
        if not figure.floats or not misfit:
            return count
        # It stays within its own chapter.
        later = range(misfit + 1, len(waiting))
        end = next((n for n in later if _stops_floats(waiting[n])), len(waiting))
        moved = self._best_break(waiting[:misfit] + waiting[misfit + 1 : end], printed, True)[0]
        if moved <= misfit or waiting[moved].break_after == NEVER:
            return count
        waiting.insert(moved, waiting.pop(misfit))
        return moved

    def _best_break(
        self, slices: Sequence[Slice], printed: set[Footnote], between_blocks: bool = False
    ) -> tuple[int, int | None]:
        """The cheapest place to end the page, and the slice that did not fit."""
        best, least, used, give, notes = 0, NEVER, 0.0, 0.0, set(printed)
        for index, one in enumerate(slices):
            if index and used:
                left, above = (self.depth - used) / self.depth, slices[index - 1]
                if one.starts_page or (one.starts_chapter and left < self.chapter_room):
                    return index, None
                cost = above.break_after + one.break_before + 100 * left**2
                if one.starts_chapter:
                    cost = above.break_after + 25 * left**2
                if between_blocks and (one.header or (one.panels and above.panels)):
                    cost = NEVER
                if cost <= least and cost < NEVER:
                    best, least = index, cost
                used, give = used + gap(above, one), give + _SQUEEZE * gap(above, one)
            for note in (note for note in one.notes if note not in notes):
                used += self.note(note).height + 2 + ABOVE_NOTES * (len(notes) == len(printed))
                notes.add(note)
            used += one.height
            if used > self.depth + give + 0.01:
                return best or index, index
        return len(slices), None


def _resumed(first: Slice) -> list[Slice]:
    """What a page repeats of a call-out or table that began on the page before."""
    pads = [
        Slice(panel.overhang, panels=first.panels[: depth + 1], break_after=NEVER)
        for depth, panel in enumerate(first.panels[: None if first.ops else -1])
    ]
    return [*pads, replace(first.header, break_after=NEVER)] if first.header else pads


def _stops_floats(one: Slice) -> bool:
    return one.starts_chapter or one.starts_page or one.floats


def _new_notes(slices: Sequence[Slice], printed: set[Footnote]) -> list[Footnote]:
    return list(dict.fromkeys(note for one in slices for note in one.notes if note not in printed))
