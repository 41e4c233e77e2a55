"""What is on show now, and the messages that bring a page up to date with it."""

from __future__ import annotations

from collections.abc import Iterator
from threading import Condition
from typing import Any, NamedTuple

from cardgen.diagnostics.diagnostic import Diagnostic
from cardgen.model.lengths import MM
from cardgen.preview.gallery import Picture, Section, Tile

Json = dict[str, Any]
_MOST_DIAGNOSTICS = 2000
_GRAVITY = {"error": 0, "warning": 1, "note": 2}


class Show(NamedTuple):
    title: str
    sections: tuple[Section, ...] = ()
    diagnostics: tuple[Diagnostic, ...] = ()
    lingering: tuple[Diagnostic, ...] = ()  # of an earlier save, while this one is being checked
    trouble: str = ""
    is_checking: bool = True


class PreviewState:
    def __init__(self, show: Show) -> None:
        self.show, self._changed = show, Condition()
        self._pictures: dict[str, Picture] = {}

    def present(self, show: Show) -> None:
        pictures = {t.picture.address: t.picture for part in show.sections for t in part.tiles}
        with self._changed:
            self.show, self._pictures = show, pictures
            self._changed.notify_all()

    def picture(self, address: str) -> Picture | None:
        return self._pictures.get(address)

    def next_show(self, last: Show | None, patience: float) -> Show | None:
        """None if nothing follows `last` within `patience` seconds."""
        with self._changed:
            is_new = self._changed.wait_for(lambda: self.show is not last, patience)
            return self.show if is_new else None

    def updates(self, patience: float) -> Iterator[Json | None]:
        """The whole show, then each change to it; None whenever `patience` passes without one."""
        last = None
        while True:
            show = self.next_show(last, patience)
            yield update(show, last) if show else None
            last = show or last


def update(show: Show, last: Show | None) -> Json:
    """Leaves out the tiles that a page has from `last`."""
    before = {section.id: section for section in last.sections} if last else {}
    found = [(one, False) for one in show.diagnostics] + [(one, True) for one in show.lingering]
    found.sort(key=lambda pair: _GRAVITY[pair[0].severity])
    return {
        "title": show.title,
        "checking": show.is_checking,
        "trouble": show.trouble,
        "counts": {kind: sum(one.severity == kind for one, _ in found) for kind in _GRAVITY},
        "diagnostics": [_diagnostic(*pair) for pair in found[:_MOST_DIAGNOSTICS]],
        "sections": [_section(section, before.get(section.id)) for section in show.sections],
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
