"""Faces that were laid out before, each with what was read to lay it out."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from cardgen.cache.entry import CacheEntry
from cardgen.cache.inputs import Inputs, NotComparable
from cardgen.drawing.frame import Frame
from cardgen.system.files import files_read
from cardgen.system.quick_dataclass import quick_dataclass
from cardgen.system.reads import Reads

# In steps of work. A plain card is laid out sooner than it is stored and read back.
_PLAIN_FACE, _COSTLY_FACE = 5_000, 20_000
_SMALL_DECK = 400  # faces, which are stored however plain, to spare reading their templates
_FEW = 1 / 50  # of all the work: so little is done again sooner than all the rest is stored again
_SPARE = 1_000  # faces that the last run had no use for, such as those of another variant


@quick_dataclass
class CachedFace:
    key: str  # its template, size and names
    reads: Reads
    answers: int  # their digest
    frame: Frame
    problems: list[Any]
    usage: tuple[float, int]
    is_worth_storing: bool


class FaceCache:
    """With `keeps_all`, it holds even the faces that are not worth storing, and templates."""

    def __init__(self, game_path: Path | None = None, keeps_all: bool = False) -> None:
        self.keeps_all = keeps_all
        self._entry = CacheEntry("faces", str(game_path)) if game_path else None
        self._faces: dict[str, list[CachedFace]] = {}
        self._old: dict[CachedFace, None] = {}
        self.used: list[CachedFace] = []  # in this run, in order
        self.templates: dict[Hashable, tuple[Any, Inputs]] = {}  # compiled, and for what game

    def __len__(self) -> int:
        return len(self._faces)

    def wants(self, steps: float, faces_in_deck: int) -> tuple[bool, bool]:
        """Whether to keep a face at all, and whether on disk."""
        is_worth_storing = steps >= _COSTLY_FACE or faces_in_deck <= _SMALL_DECK
        return self.keeps_all or is_worth_storing, is_worth_storing

    def get(self, key: str, inputs: Inputs) -> CachedFace | None:
        """A face for which every read still has the same answer."""
        for face in self._faces.get(key, ()):
            with suppress(NotComparable):
                if inputs.digest(face.reads) == face.answers:
                    self.used.append(face)
                    return face
        return None

    def put(self, face: CachedFace) -> None:
        others = (one for one in self._faces.get(face.key, ()) if one.answers != face.answers)
        self._faces[face.key] = [face, *others]
        self.used.append(face)

    @contextmanager
    def run(self, stores: bool = True) -> Iterator[FaceCache]:
        """For one build, check or refresh. The first takes up what an earlier process stored."""
        if self._entry and not self._old:
            self._hold(self._entry.get() or [])
        with files_read() as files:
            try:
                yield self
            finally:
                used, self.used = dict.fromkeys(self.used), []
                new = [face for face in used if face not in self._old]
                if (new or self.templates) and not files.are_unchanged():
                    used, new, self.templates = {}, [], {}  # no telling which version they show
                self._hold([*used, *self._spare(used)])
        if stores and self._entry and _work(new) > _FEW * _work(list(self._old)):
            self._entry.put([face for face in self._old if face.is_worth_storing])

    def _spare(self, used: dict[CachedFace, None]) -> list[CachedFace]:
        """The latest of the rest, and one for each key."""
        latest: dict[str, CachedFace] = {}
        for face in self._old:
            if face not in used:
                latest.setdefault(face.key, face)
        return list(latest.values())[: max(_SPARE, len(self._old) - len(used))]

    def _hold(self, faces: list[CachedFace]) -> None:
        self._old, self._faces = dict.fromkeys(faces), {}
        for face in faces:
            self._faces.setdefault(face.key, []).append(face)


def _work(faces: list[CachedFace]) -> float:
    return sum(_PLAIN_FACE + face.usage[0] for face in faces if face.is_worth_storing)
