"""What is shown now, and the messages that bring a page up to date with it."""

from __future__ import annotations

from collections.abc import Iterator
from threading import Condition
from typing import Any, NamedTuple

from cardgen.diagnostics.diagnostic import Diagnostic
from cardgen.model.lengths import MM
from cardgen.preview.gallery import Picture, Section, Tile

Json = dict[str, Any]
_MOST_DIAGNOSTICS = 2000
_SEVERITY_ORDER = {"error": 0, "warning": 1, "note": 2}


class Snapshot(NamedTuple):
    title: str
    sections: tuple[Section, ...] = ()
    diagnostics: tuple[Diagnostic, ...] = ()
    lingering: tuple[Diagnostic, ...] = ()  # of an earlier save, while this one is being checked
    trouble: str = ""
    is_checking: bool = True


class PreviewState:
    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot, self._changed = snapshot, Condition()
        self._pictures: dict[str, Picture] = {}

    def publish(self, snapshot: Snapshot) -> None:
        pictures = {t.picture.address: t.picture for part in snapshot.sections for t in part.tiles}
        with self._changed:
            self.snapshot, self._pictures = snapshot, pictures
            self._changed.notify_all()

    def picture(self, address: str) -> Picture | None:
        return self._pictures.get(address)

    def next_snapshot(self, last: Snapshot | None, timeout: float) -> Snapshot | None:
        """None if nothing follows `last` within `timeout` seconds."""
        with self._changed:
            is_new = self._changed.wait_for(lambda: self.snapshot is not last, timeout)
            return self.snapshot if is_new else None

    def updates(self, timeout: float) -> Iterator[Json | None]:
        """A whole snapshot, then each change to it; None whenever `timeout` passes without one."""
        last = None
        while True:
            snapshot = self.next_snapshot(last, timeout)
            yield update(snapshot, last) if snapshot else None
            last = snapshot or last


def update(snapshot: Snapshot, last: Snapshot | None) -> Json:
    """Leaves out the tiles that a page has from `last`."""
    before = {section.id: section for section in last.sections} if last else {}
    found = [(one, False) for one in snapshot.diagnostics] + [
        (one, True) for one in snapshot.lingering
    ]
    found.sort(key=lambda pair: _SEVERITY_ORDER[pair[0].severity])
    return {
        "title": snapshot.title,
        "checking": snapshot.is_checking,
        "trouble": snapshot.trouble,
        "counts": {kind: sum(one.severity == kind for one, _ in found) for kind in _SEVERITY_ORDER},
        "diagnostics": [_diagnostic(*pair) for pair in found[:_MOST_DIAGNOSTICS]],
        "sections": [_section(section, before.get(section.id)) for section in snapshot.sections],
    }


def _section(section: Section, before: Section | None) -> Json:
    old = {tile.id: tile for tile in before.tiles} if before else {}
    order = [tile.id for tile in section.tiles]
    return {
        "id": section.id,
        "label": section.label,
        "kind": section.kind,
        "deck": section.deck,
        "copies": section.copies,
        "safeZone": _mm(section.safe_zone),
        "order": None if order == list(old) else order,
        "tiles": [_tile(tile) for tile in section.tiles if tile != old.get(tile.id)],
    }


def _tile(tile: Tile) -> Json:
    picture = tile.picture
    return {
        "id": tile.id,
        "title": tile.title,
        "copies": tile.copies,
        "words": tile.words,
        "place": tile.place,
        "card": tile.card,
        "outdated": tile.is_outdated,
        "address": picture.address,
        "width": _mm(picture.width),
        "height": _mm(picture.height),
        "bleed": _mm(picture.bleed),
    }


def _diagnostic(found: Diagnostic, is_lingering: bool) -> Json:
    return {
        "severity": found.severity,
        "code": found.code,
        "message": found.message,
        "hint": found.hint,
        "place": str(found.source),
        "cards": found.cards,
        "lingering": is_lingering,
    }


def _mm(points: float) -> float:
    return round(points / MM, 3)
