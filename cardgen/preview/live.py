"""Follows a game's files: cards are shown at once, and the slower results as they come."""

from __future__ import annotations

from collections.abc import Sequence
from hashlib import blake2b
from threading import Event, Lock, RLock

from cardgen.cache.watching import Watch, wait_for_save
from cardgen.diagnostics.diagnostic import Diagnostic
from cardgen.drawing.geometry import Point
from cardgen.loading.request import GameRequest
from cardgen.model.printing import PrintOptions
from cardgen.preview.card_refresher import CardRefresher, ShownCards
from cardgen.preview.check_run import Request, Result, failure_message
from cardgen.preview.check_worker import CheckWorker
from cardgen.preview.gallery import Section, Tile
from cardgen.preview.inspector import FoundElement
from cardgen.preview.parts import UNREADABLE
from cardgen.preview.state import PreviewState, Snapshot
from cardgen.system.collector import collector_paused, exempt_from_collection


class LiveGame:
    def __init__(self, request: GameRequest, printing: PrintOptions) -> None:
        game = blake2b(ascii(request.path.absolute()).encode(), digest_size=8).hexdigest()
        self.state = PreviewState(Snapshot(request.label, is_working=True), game, self._elements_at)
        self._request = Request(0, request, printing)
        self._watch, self._refresher = Watch(), CardRefresher(request, printing)
        self._worker, self._lock = CheckWorker(self._receive), RLock()
        self._laying_out = Lock()  # layout is not thread-safe
        self._cards = ShownCards(request.label)
        self._parts: dict[str, Section | None] = dict.fromkeys(UNREADABLE)
        self._slow_findings: tuple[Diagnostic, ...] = ()

    def __enter__(self) -> LiveGame:
        return self

    def __exit__(self, *_: object) -> None:
        self._worker.close()

    def follow(self, stop: Event | None = None) -> None:
        self.refresh()
        if stop is None:
            exempt_from_collection()  # or a pass over all that is loaded would delay a save
        while wait_for_save([self._watch], stop or Event()):
            self.refresh()

    def refresh(self) -> None:
        with self._lock, collector_paused():
            self._request = self._request._replace(number=self._request.number + 1)
            self.state.publish(self.state.snapshot._replace(is_checking=True, is_working=True))
            try:
                with self._laying_out, self._watch.reading():
                    self._cards = self._refresher.refresh(self._cards, self._watch.seen)
            except Exception as error:  # the next save may mend it
                self._cards = self._cards.outdated()
                self._parts = {id: UNREADABLE[id].best(old) for id, old in self._parts.items()}
                self._publish(Snapshot("", trouble=failure_message(error), is_checking=False))
                return
            self._publish(self._provisional())
            request = self._request._replace(files_seen=frozenset(self._watch.seen))
        self._worker.ask(request)

    def _elements_at(self, section: Section, tile: Tile, point: Point) -> Sequence[FoundElement]:
        """None for a last good picture, since its template is no longer what drew it."""
        with self._laying_out:
            inspector = self._cards.inspector if tile.condition != "last good" else None
            return inspector.elements_at(section, tile, point) if inspector else ()

    def _receive(self, result: Result) -> None:
        with self._lock:
            if result.number != self._request.number:
                return
            self._watch.add(dict(result.files))
            for part in result.parts:
                id, is_broken = part.section.id, part.is_broken or not self._cards.is_whole
                self._parts[id] = part._replace(is_broken=is_broken).best(self._parts[id])
            if result.diagnostics is None:
                self._publish(self._provisional())
                return
            quick = self._cards.diagnostics
            errors = {found for found in quick if found.severity == "error"}
            self._slow_findings = tuple(one for one in result.diagnostics if one not in errors)
            found = quick if result.trouble else result.diagnostics
            self._publish(Snapshot("", (), found, (), result.trouble, is_checking=False))

    def _provisional(self) -> Snapshot:
        """Until the checks end, their last findings stay, so that the page does not jump."""
        quick = self._cards.diagnostics
        renewed = {(found.code, found.source) for found in quick}
        renewed_on = {(found.code, found.cards) for found in quick}
        lingering = tuple(
            found
            for found in self._slow_findings
            if (found.code, found.source) not in renewed
            and (found.code, found.cards) not in renewed_on
        )
        return Snapshot("", (), quick, lingering)

    def _publish(self, snapshot: Snapshot) -> None:
        sections = (*self._cards.sections, *filter(None, self._parts.values()))
        self.state.publish(snapshot._replace(title=self._cards.title, sections=sections))
