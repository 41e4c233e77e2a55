import pypdfium2
import pytest

import cardgen
from cardgen.model.lengths import PAPER_SIZES


def test_a_booklet_is_reduced_for_paper_smaller_than_a4(tmp_path):
    (tmp_path / "game.yaml").write_text("title: Small\nbooklet: rules.md\n")
    (tmp_path / "rules.md").write_text("# Rules\n\nTake turns.\n")
    kit = cardgen.build(tmp_path, out=tmp_path / "out", paper="a5")
    read, folded = (
        pypdfium2.PdfDocument(kit.folder / f) for f in ("rules.pdf", "rules-booklet.pdf")
    )
    assert read[0].get_size() == pytest.approx(PAPER_SIZES["a5"], abs=0.01)
    assert folded[0].get_size() == pytest.approx(PAPER_SIZES["a5"].turned(), abs=0.01)
    assert "reduced" in kit.advice[0]
