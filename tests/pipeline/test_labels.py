"""What a kit prints about its game, outside the faces."""

import shutil
from pathlib import Path

from pypdf import PdfReader

import cardgen

THAI = Path(__file__).parent.parent / "fixtures/fonts/thai.ttf"


def test_margins_use_the_fonts_of_the_game(tmp_path):
    shutil.copy(THAI, tmp_path)
    (tmp_path / "game.yaml").write_text(
        "title: เกม\nfonts: {Thai: thai.ttf}\ndecks: {a: {cards: [{name: One}]}}\n"
        "pieces: {b: {kind: round, size: 30, cards: [{name: Two}]}}",
        encoding="utf-8",
    )
    kit = cardgen.build(tmp_path, out=tmp_path / "out")
    for name in ("cards.pdf", "pieces.pdf"):
        assert "เกม" in PdfReader(kit.folder / name).pages[0].extract_text()
