"""A deck shared among processes is the deck that one process lays out and writes."""

import os
import sys

import pytest
from PIL import Image

from cardgen.cache.entry import CacheEntry
from cardgen.diagnostics.report import Report
from cardgen.drawing.bitmap import Bitmap
from cardgen.export.pdf import document as pdf
from cardgen.kit import face_preparation
from cardgen.kit.options import BuildOptions
from cardgen.layout import composer
from cardgen.layout.composer import Composer
from cardgen.layout.painter import Painter
from cardgen.loading.game import load_game
from cardgen.loading.request import GameRequest
from cardgen.pipeline.build import build_kit
from cardgen.system import file_stamps, parallel

TEMPLATE = "- {type: text, box: [5, 5, 40, 10], text: '{{ card.name }} **{{ card.text }}**'}"


@pytest.fixture
def three_cores(monkeypatch):
    monkeypatch.setattr(composer, "_BATCH", 2)
    for module in (composer, pdf):
        monkeypatch.setattr(module, "processes_for", lambda *work, **needs: 3)


@pytest.fixture
def logged(monkeypatch, tmp_path_factory):
    """Notes a function's calls in any forked process; gives a way to read them, with its id."""

    def logged(owner, name, subject):
        log, real = tmp_path_factory.mktemp("log") / name, getattr(owner, name)

        def noted(*given):
            with log.open("a") as file:
                print(os.getpid(), subject(*given), file=file)
            return real(*given)

        monkeypatch.setattr(owner, name, noted)
        return lambda: [line.split(maxsplit=1) for line in log.read_text().splitlines()]

    return logged


@pytest.mark.parametrize("last", ["fits", "far too long " * 30])
def test_faces_faults_and_work_are_the_same(lay, tmp_path, request, start_method, last):
    cards = [{"name": f"Card {n}", "text": last if n == 9 else "ok"} for n in range(10)]
    lay(TEMPLATE, cards)
    game = load_game(tmp_path, Report())

    def laid_out():
        sharer = Composer(game, report := Report())
        fronts = [laid.front for laid in sharer.deck(game.decks["main"]).cards]
        return fronts, list(report), sharer.resources.budget.usage

    alone = laid_out()
    request.getfixturevalue("three_cores")
    assert laid_out() == alone
    assert bool(alone[1]) == (last != "fits")


def test_workers_do_lay_cards_out(lay, monkeypatch, three_cores, start_method):
    drawn_here, draw = [], Painter.frame
    monkeypatch.setattr(Painter, "frame", lambda *args: drawn_here.append(args) or draw(*args))
    lay(TEMPLATE, [{"name": f"Card {n}", "text": "ok"} for n in range(10)])
    assert 0 < len(drawn_here) < 10


@pytest.mark.skipif(sys.platform != "linux", reason="only a forked worker draws pages")
def test_the_pdf_is_the_same_though_late_pages_bring_new_letters_and_fonts(
    lay, request, monkeypatch
):
    texts = {12: "xyz", 17: "*ok*"}
    laid = lay(TEMPLATE, [{"name": "o" * (n + 1), "text": texts.get(n, "ok")} for n in range(20)])
    alone, drawn_here, draw = laid.pdf(), [], pdf._drawn
    request.getfixturevalue("three_cores")
    monkeypatch.setattr(parallel, "can_fork", lambda: True)
    monkeypatch.setattr(pdf, "_drawn", lambda *both: drawn_here.append(both) or draw(*both))
    assert laid.pdf() == alone
    assert len(drawn_here) < 20


def test_a_kit_and_its_findings_are_the_same(lay, tmp_path, monkeypatch, start_method):
    Image.new("RGB", (9, 9), "red").save(tmp_path / "art.png")
    picture = "\n- {type: image, if: card.art, box: [5, 30, 20, 20], src: '{{ card.art }}'}"
    small = "\n- {type: text, box: [5, 60, 40, 9], text: small, size: '{{ card.size }}'}"
    cards = [
        {"name": f"Card {n}", "text": "ok", "art": "art.png" * (n % 2), "size": 3 + n % 7}
        for n in range(10)
    ]
    lay(TEMPLATE + picture + small, cards)

    def built(out):
        kit = build_kit(GameRequest(tmp_path / "game.yaml"), BuildOptions(out=tmp_path / out))
        files = [(kit.folder / name).read_bytes() for name in ("cards.pdf", "manifest.json")]
        return kit.diagnostics, files

    monkeypatch.setattr(CacheEntry, "get", lambda entry: None)
    alone = built("alone")
    monkeypatch.setattr(composer, "_BATCH", 2)
    monkeypatch.setattr(composer, "processes_for", lambda seconds: 3)
    assert built("shared") == alone
    assert {found.code for found in alone[0]} >= {"small-text", "low-resolution"}


def test_a_fault_on_one_card_does_not_end_the_sharing(lay, monkeypatch, start_method):
    monkeypatch.setattr(composer, "_BATCH", 2)
    monkeypatch.setattr(composer, "processes_for", lambda seconds: 2)
    drawn_here, draw = [], Painter.frame

    def frame(painter, size, scope):
        drawn_here.append(scope["card"].name)
        return draw(painter, size, scope)

    monkeypatch.setattr(Painter, "frame", frame)
    lay(TEMPLATE, [{"name": f"Card {n}", "text": "ok" if n < 9 else "<q>"} for n in range(10)])
    assert "Card 9" in drawn_here
    assert "Card 7" not in drawn_here  # a worker is given the last two batches at once


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere threads prepare the pictures")
@pytest.mark.parametrize(("own", "processes"), [(True, 2), (False, 1)])
def test_cards_with_pictures_of_their_own_are_shared_and_each_is_decoded_once(
    lay, tmp_path, monkeypatch, logged, own, processes
):
    for n in range(11):
        Image.new("RGB", (300, 300), (200, 200, 20 * n)).save(tmp_path / f"{n}.png")
    pictures = "".join(
        f"- {{type: image, box: [5, 5, 20, 20], src: '{name}.png'}}\n"
        for name in ("10", "{{ card.art }}")
    )
    cards = [{"name": f"Card {n}", "text": "ok", "art": n * own} for n in range(10)]
    lay(pictures + TEMPLATE, cards)
    monkeypatch.setenv("CARDGEN_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(face_preparation, "_PIXELS_A_SECOND", 1_000_000)
    monkeypatch.setattr(parallel, "usable_cores", lambda: 2)
    for module in (parallel, face_preparation):
        monkeypatch.setattr(module, "can_fork", lambda: True)
    monkeypatch.setattr(file_stamps, "_CLOCK_STEP", -60)  # no file is too new to be read once
    decoded = logged(Bitmap, "opened", lambda bitmap: bitmap.name)
    hashed = logged(file_stamps, "_hashed", lambda path, _: path.name)
    assert build_kit(GameRequest(tmp_path / "game.yaml"), BuildOptions(out=tmp_path / "out")).files
    for calls in decoded(), hashed():
        ids, names = zip(*(call for call in calls if call[1].endswith(".png")), strict=True)
        assert len(names) == len(set(names)) == (11 if own else 2)
        assert len(set(ids)) == processes
