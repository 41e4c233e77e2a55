import os
from pathlib import Path

import pytest
from PIL import ImageStat
from pipeline.kits import contents, edit, names, pages, places, run, texts, tiny, write

from cardgen.model.lengths import MM

CARDS = "output/tiny/cards.pdf"


@pytest.fixture(autouse=True)
def _tiny(in_an_empty_folder):
    tiny()


def config():
    return Path(os.environ["CARDGEN_CONFIG"])


def sheet(flags, page):
    run(f"build tiny {flags}")
    return pages(CARDS)[page]


def test_calibrate_writes_two_sides_and_remembers_nothing():
    assert "flip on the short edge" in run("calibrate --paper letter --flip short").stdout
    assert [page.get_size() for page in pages("output/calibration.pdf")] == [(612, 792)] * 2
    assert not config().exists()


def test_saved_settings_add_up_and_yield_to_flags():
    run("build tiny --out flags --paper letter --back-offset -1.5,0.5")
    run("calibrate --paper letter --save")
    run("calibrate --back-offset -1.5,0.5 --save")
    run("build tiny")
    assert contents("output/tiny") == contents("flags/tiny")
    assert "A4" in run("build tiny --paper a4").stdout


def test_a_linked_config_file_stays_a_link(links):
    write({"dotfiles/cardgen.yaml": "marks: lines\n"})
    config().symlink_to(Path("dotfiles/cardgen.yaml").absolute())
    run("calibrate --flip short --save")
    assert Path("dotfiles/cardgen.yaml").read_text() == 'marks: "lines"\nflip: "short"\n'


@pytest.mark.parametrize("text", ["papr: a4", "paper: a44", "flip: up", "- a4", "paper: [", "a4"])
def test_a_faulty_config_file_is_named(text):
    config().write_text(text)
    assert "config.yaml" in run("build tiny", 2).stderr


def test_an_offset_moves_only_the_backs():
    front, back = places(sheet("", 0), "Ember")[0], places(sheet("", 1), "Quest")[0]
    assert places(sheet("--back-offset 1.5,2", 0), "Ember")[0] == front
    moved = places(sheet("--back-offset 1.5,2", 1), "Quest")[0]
    assert (moved[0] - back[0], back[1] - moved[1]) == pytest.approx((1.5 * MM, 2 * MM), abs=0.02)


def test_an_offset_past_the_printable_area_warns_every_time():
    assert run("build tiny --back-offset 1,1").stderr == ""
    for _ in range(2):
        assert "warning: " in run("build tiny --back-offset 8,0").stderr


def test_fold_has_both_faces_on_one_side():
    assert "5 A4 sheets, one side" in run("build tiny --layout fold").stdout
    assert all("Cost" in page and "Tiny Quest" in page for page in texts(CARDS))
    assert "fold, glue and cut" in texts("output/tiny/print-guide.pdf")[0]


def test_split_parts_the_sides():
    run("build tiny --split")
    assert texts("output/tiny/cards-fronts.pdf") == texts(CARDS)[::2]
    assert texts("output/tiny/cards-backs.pdf") == texts(CARDS)[1::2]


def test_split_says_when_there_are_no_backs():
    edit("tiny/game.yaml", "    back: spell-back.yaml\n", "")
    assert "--split wrote nothing more" in run("build tiny --split").stderr
    assert "cards-fronts.pdf" not in names("output/tiny")


def test_each_kind_of_mark_draws_something_else():
    kinds = ("edges", "lines", "crosses", "none")
    assert len({sheet(f"--marks {kind}", 0).render().to_pil().tobytes() for kind in kinds}) == 4


def test_low_ink_saves_two_thirds_of_a_dark_back():
    def ink(flags):
        return 255 - ImageStat.Stat(sheet(flags, 1).render().to_pil().convert("L")).mean[0]

    assert ink("--ink low") < ink("") / 3
