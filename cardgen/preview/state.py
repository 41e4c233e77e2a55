"""What is shown now, and the messages that bring a page up to date with it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from threading import Condition
from typing import Any, NamedTuple

from cardgen.diagnostics.diagnostic import Diagnostic
from cardgen.drawing.geometry import Point
from cardgen.model.lengths import MM
from cardgen.preview.damage import faces_of
from cardgen.preview.gallery import Face, Picture, Section, Tile
from cardgen.preview.inspector import FoundElement

Json = dict[str, Any]
ElementsAt = Callable[[Section, Tile, Point], Sequence[FoundElement]]
_MOST_DIAGNOSTICS = 2000
_SEVERITY_ORDER = {"error": 0, "warning": 1, "note": 2}


class Snapshot(NamedTuple):
    title: str
    sections: tuple[Section, ...] = ()
    diagnostics: tuple[Diagnostic, ...] = ()
    lingering: tuple[Diagnostic, ...] = ()  # of an earlier save, while this one is being checked
    trouble: str = ""
    is_checking: bool = True
    is_working: bool = False  # on a save, so that all the rest may be out of date


class PreviewState:
    def __init__(
        self, snapshot: Snapshot, game: str = "", elements_at: ElementsAt = lambda *_: ()
    ) -> None:
        """By `game`, a page knows whether a restarted preview shows the same one."""
        self.snapshot, self._changed = snapshot, Condition()
        self._game, self._elements_at = game, elements_at
        self._pictures: dict[str, Picture] = {}
        self._is_closed = False

    def publish(self, snapshot: Snapshot) -> None:
        pictures = {t.picture.address: t.picture for part in snapshot.sections for t in part.tiles}
        with self._changed:
            self.snapshot, self._pictures = snapshot, pictures
            self._changed.notify_all()

    def close(self) -> None:
        """Ends the updates, which tells each page that the preview has stopped."""
        self._is_closed = True
        self.publish(self.snapshot._replace())

    def picture(self, address: str) -> Picture | None:
        return self._pictures.get(address)

    def elements(self, section_id: str, tile_id: str, x: float, y: float) -> list[Json]:
        """The element at that many millimetres from the top left, then those that hold it."""
        return [
            _element(found)
            for section in self.snapshot.sections
            if section.id == section_id
            for tile in section.tiles
            if tile.id == tile_id
            for found in self._elements_at(section, tile, (x * MM, y * MM))
        ]

    def next_snapshot(self, last: Snapshot | None, timeout: float) -> Snapshot | None:
        """None if nothing follows `last` within `timeout` seconds."""
        with self._changed:
            is_new = self._changed.wait_for(lambda: self.snapshot is not last, timeout)
            return self.snapshot if is_new else None

    def updates(self, timeout: float) -> Iterator[Json | None]:
        """A whole snapshot, then each change to it; None whenever `timeout` passes without one."""
        last = None
        while not self._is_closed:
            snapshot = self.next_snapshot(last, timeout)
            yield update(snapshot, last) | {"game": self._game} if snapshot else None
            last = snapshot or last


def update(snapshot: Snapshot, last: Snapshot | None) -> Json:
    """Leaves out the tiles that a page has from `last`."""
    before = {section.id: section for section in last.sections} if last else {}
    found = [(one, False) for one in snapshot.diagnostics] + [
        (one, True) for one in snapshot.lingering
    ]
    found.sort(key=lambda pair: _SEVERITY_ORDER[pair[0].severity])
    sections = snapshot.sections if found else ()
    tiles = {
        face: (one.id, tile.id) for one in sections for tile in one.tiles for face in tile.faces
    }
    return {
        "title": snapshot.title,
        "checking": snapshot.is_checking,
        "working": snapshot.is_working,
        "trouble": snapshot.trouble,
        "counts": {kind: sum(one.severity == kind for one, _ in found) for kind in _SEVERITY_ORDER},
        "diagnostics": [_diagnostic(*pair, tiles) for pair in found[:_MOST_DIAGNOSTICS]],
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
        "words": f"{tile.words}\n{picture.text}",
        "place": tile.place,
        "card": next((id for (_, id), side in tile.faces if side == "front"), ""),
        "outdated": tile.condition == "last good",
        "condition": tile.condition,
        "address": picture.address,
        "width": _mm(picture.width),
        "height": _mm(picture.height),
        "bleed": _mm(picture.bleed),
    }


def _diagnostic(found: Diagnostic, is_lingering: bool, tiles: dict[Face, tuple[str, str]]) -> Json:
    return {
        "severity": found.severity,
        "code": found.code,
        "message": found.message,
        "hint": found.hint,
        "place": str(found.source),
        "cards": found.cards,
        "tiles": list({tiles[face]: None for face in faces_of(found) if face in tiles}),
        "lingering": is_lingering,
    }


def _element(found: FoundElement) -> Json:
    return {
        "kind": found.kind,
        "place": str(found.source._replace(column=0)),
        "box": [_mm(length) for length in found.box],
        "corners": [[_mm(x), _mm(y)] for x, y in found.corners],
    }


def _mm(points: float) -> float:
    return round(points / MM, 3)
