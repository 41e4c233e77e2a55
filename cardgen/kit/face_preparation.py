"""The work on a face that follows layout and needs no other face, for the core that laid it out."""

from __future__ import annotations

from collections.abc import Sequence

from cardgen.checks.printing import deck_checker, thresholds_of
from cardgen.drawing.fingerprint import fingerprints
from cardgen.drawing.fingerprint.marks import Marks
from cardgen.drawing.frame import Frame
from cardgen.drawing.printable import LaidCard
from cardgen.drawing.sampling import Sampler
from cardgen.model.game import Deck, Game
from cardgen.system.parallel import can_fork

_PIXELS_A_SECOND = 150_000_000
_MOST_PIXELS = 12_000_000  # on a card; threads take larger ones, and bound their memory


class FacePreparation:
    """It reports nothing: the results stay with each frame, where the later stages find them."""

    def __init__(self, game: Game, deck: Deck, with_fingerprints: bool) -> None:
        self._checker = deck_checker(deck, thresholds_of(game), Sampler())
        self._files = game.files
        self._marks = Marks() if with_fingerprints else None
        self._faces: list[Frame] = []  # kept alive, since the marks are remembered by `id`

    def prepare(self, faces: list[Frame]) -> None:
        self._faces += faces
        if self._files.has_bitmaps:
            from cardgen.export.pdf.images import prepare

            prepare(faces, has_all_cores=False)
        for face in faces:
            self._checker.flaws(face)
        if self._marks:
            fingerprints(faces, self._marks)

    def seconds_a_card(self, first: Sequence[LaidCard]) -> float:
        """For pictures of its own. Unless a process can be forked, threads do them sooner.

        It prepares those of `first`, or each process would decode what all cards share.
        """
        if len(first) < 2 or not (can_fork() and self._files.has_bitmaps):
            return 0.0
        from cardgen.export.pdf.images import new_pictures, prepare

        before, last = first[-2].sides, first[-1].sides
        own = new_pictures(last).keys() - new_pictures(before).keys()
        pixels = sum(bitmap.width * bitmap.height for bitmap in own)
        if pixels > _MOST_PIXELS:
            return 0.0
        prepare([*before, *last])
        return pixels / _PIXELS_A_SECOND
