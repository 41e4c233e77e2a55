"""The board, the boxes and the booklet as sections, each with the tiles that errors damage."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple

from cardgen.checks.printing import thresholds_of
from cardgen.drawing.frame import Frame, Place
from cardgen.drawing.walk import each_frame_once, walk
from cardgen.imposition.box.plan import BOX_BLEED
from cardgen.kit.laid_out_game import LaidOutGame
from cardgen.kit.options import usual_parts
from cardgen.preview.damage import breaks_picture, broken_faces
from cardgen.preview.gallery import CARD_BLEED, Picture, Section, Tile, in_place_of
from cardgen.preview.renders import picture_pdf
from cardgen.system.files import files_read, shown

_Frames = Mapping[tuple[str, str], Frame]  # by their tiles' ids and titles


class Part(NamedTuple):
    section: Section  # with no tiles if the game lacks this part
    is_broken: bool = False
    showing_broken: frozenset[str] = frozenset()  # the tiles that show a damaged card or board

    def best(self, before: Section | None) -> Section | None:
        """With the last good picture for whatever is damaged."""
        tiles, old = self.section.tiles, {tile.id: tile for tile in before.tiles} if before else {}
        was_whole = any(tile.condition != "incomplete" for tile in old.values())
        if before and was_whole and self.is_broken and list(old) != [tile.id for tile in tiles]:
            return before.outdated()

        def kept(tile: Tile) -> Tile:
            if not (self.is_broken or tile.id in self.showing_broken):
                return tile
            picture, condition = in_place_of(tile.picture, old.get(tile.id))
            return tile._replace(picture=picture, condition=condition)

        return replace(self.section, tiles=tuple(map(kept, tiles))) if tiles else None


UNREADABLE = {id: Part(Section(id, id.title(), id, ()), True) for id in ("board", "box", "booklet")}


class Parts:
    """Lays out one part at a time, so as to tell whose each error is."""

    def __init__(self, laid_out: LaidOutGame) -> None:
        self._laid_out, self._limits = laid_out, thresholds_of(laid_out.game)
        loading = set(laid_out.report)
        laid_out.composer  # noqa: B018 (it reads the fonts and colours)
        self._is_all_broken = any(map(breaks_picture, set(laid_out.report) - loading))
        self._faulty_files: set[str] = set()  # a fault is reported once, for the first part
        cards = [laid for deck in (*laid_out.decks, *laid_out.pieces) for laid in deck.cards]
        faces = broken_faces(laid_out.game, loading, laid_out.report)
        self._broken = {laid.front for laid in cards if (laid.card.key, "front") in faces}
        self._broken |= {
            laid.back for laid in cards if laid.back and (laid.card.key, "back") in faces
        }

    def board(self) -> Part:
        def frames() -> _Frames:
            return {(one.board.stem, one.board.label): one.frame for one in self._laid_out.boards}

        return self._part("board", frames, CARD_BLEED, self._limits.safe_zone)

    def box(self) -> Part:
        def frames() -> _Frames:
            boxes = self._laid_out.boxes if "box" in usual_parts(self._laid_out.game) else ()
            return {
                (f"{laid.box.number}:{name}", f"Box {laid.box.number}, {name}"): frame
                for laid in boxes
                for name, frame in laid.panels.items()
            }

        return self._part("box", frames, BOX_BLEED, self._limits.piece_safe_zone)

    def booklet(self) -> Part:
        def frames() -> _Frames:
            pages = enumerate(self._laid_out.booklet, 1)
            return {(str(n), f"Page {n}"): Frame(page.size, page.ops) for n, page in pages}

        return self._part("booklet", frames, 0.0, 0.0)

    def _part(self, id: str, lay_out: Callable[[], _Frames], bleed: float, margin: float) -> Part:
        known = set(report := self._laid_out.report)
        with files_read() as files:
            frames = lay_out()
        errors = [found for found in report if found not in known and breaks_picture(found)]
        shares_fault = not self._faulty_files.isdisjoint(map(shown, files.stamps))
        self._faulty_files |= {found.file for found in errors} - {self._game_file}
        showing = frozenset(id for (id, _), frame in frames.items() if self._shows_broken(frame))
        if is_broken := bool(errors) or shares_fault or self._is_all_broken:
            self._broken.update(frames.values())
        tiles = tuple(_tile(*names, frame, bleed) for names, frame in frames.items())
        return Part(Section(id, id.title(), id, tiles, margin), is_broken, showing)

    @property
    def _game_file(self) -> str:
        return self._laid_out.game.node.source.file

    def _shows_broken(self, frame: Frame) -> bool:
        ops = walk(frame.ops, enter=each_frame_once()) if self._broken else ()
        return any(isinstance(op, Place) and op.frame in self._broken for op, _ in ops)


_pictures: dict[str, Picture] = {}  # each title's latest, as a PDF


def _tile(id: str, title: str, frame: Frame, bleed: float) -> Tile:
    last = _pictures.get(title)
    if (picture := Picture.of(frame, bleed, {last.address: last} if last else None)) is not last:
        _pictures[title] = picture._replace(source=picture_pdf(picture))
    return Tile(id, title, _pictures[title])
