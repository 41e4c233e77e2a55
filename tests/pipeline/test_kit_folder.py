"""A kit is replaced whole or not at all, and nothing else in its folder is lost."""

import os
import signal
import sys
from pathlib import Path

import pytest
from pipeline.kits import contents, edit, names, run, texts, tiny, write

import cardgen
from cardgen.export.pdf import document as pdf

KIT = Path("output/tiny")


@pytest.fixture
def previous():
    """A kit, whose game has since been edited."""
    tiny()
    run("build tiny")
    edit("tiny/game.yaml", "Tiny Quest", "Huge Quest")
    return contents(KIT)


def on_second_call(monkeypatch, owner, name, happen):
    usual, calls = getattr(owner, name), []

    def instead(*given):
        calls.append(given)
        if len(calls) == 2:
            happen()
        return usual(*given)

    monkeypatch.setattr(owner, name, instead)


def interrupt():
    signal.raise_signal(signal.SIGINT)


def test_errors_leave_it_whole(previous):
    edit("tiny/spells.yaml", "school: air", "school: aer")
    run("build tiny", 1)
    assert contents(KIT) == previous


def test_an_interruption_leaves_it_whole(previous, monkeypatch):
    on_second_call(monkeypatch, pdf, "pdf_bytes", interrupt)
    with pytest.raises(KeyboardInterrupt):
        cardgen.build("tiny")
    assert contents(KIT) == previous


def test_an_interruption_waits_for_the_last_files(previous, monkeypatch):
    on_second_call(monkeypatch, os, "replace", interrupt)
    with pytest.raises(KeyboardInterrupt):
        cardgen.build("tiny")
    assert contents(KIT) == contents(cardgen.build("tiny", out="whole").folder) != previous


def test_a_file_that_cannot_be_replaced_leaves_it_whole(previous, monkeypatch):
    def refuse():
        raise PermissionError(13, "Permission denied", str(KIT / ".print-guide.pdf.1.new"))

    on_second_call(monkeypatch, os, "replace", refuse)
    assert run("build tiny", 2).stderr == 'error: cannot write "output/tiny": Permission denied\n'
    assert contents(KIT) == previous


@pytest.mark.parametrize("name", ["cards.pdf", "print-guide.pdf", "box.pdf"])
def test_a_pdf_that_is_open_in_a_viewer_is_named_and_leaves_it_whole(name, monkeypatch):
    """box.pdf is one that the next build would remove."""
    tiny()
    run("build tiny --sleeves")
    edit("tiny/game.yaml", "Tiny Quest", "Huge Quest")
    before = contents(KIT)

    def as_on_windows(source, target, usual=os.replace):
        if KIT / name in (Path(source), Path(target)):
            raise PermissionError(13, "Access is denied", str(source), None, str(target))
        usual(source, target)

    with (KIT / name).open("rb"), monkeypatch.context() as patch:
        if sys.platform != "win32":
            patch.setattr(os, "replace", as_on_windows)
            patch.setattr(os, "rename", as_on_windows)
        said = run("build tiny", 2).stderr
    assert said.startswith(f'error: cannot write "output/tiny/{name}": ')
    assert "if it is open in a viewer or another program, close it" in said
    assert contents(KIT) == before
    run("build tiny")
    assert "box.pdf" not in names(KIT)


def test_a_folder_in_the_way_leaves_it_whole(previous):
    (KIT / "cards-backs.pdf").mkdir()
    assert "in the way" in run("build tiny --split", 2).stderr
    assert contents(KIT) == previous


def test_only_its_own_untouched_files_are_deleted():
    tiny()
    run("build tiny --split --sleeves")
    theirs = {"cards-fronts.pdf": "annotated", "board.pdf": "mine", "cards/notes.txt": "mine"}
    write({KIT / name: text for name, text in theirs.items()})
    run("build tiny")
    assert not {"cards-backs.pdf", "box.pdf"} & set(names(KIT))
    assert {name: (KIT / name).read_text() for name in theirs} == theirs
    assert "box.pdf" not in texts(KIT / "print-guide.pdf")[0]


def test_a_strangers_file_of_the_same_name_is_kept_aside():
    tiny()
    write({"tiny/cards.pdf": "mine", "tiny/cards.pdf.bak": "older"})
    assert "tiny/cards.pdf.bak2" in run("build tiny --out .").stderr
    assert run("build tiny --out .").stderr == ""
    kept = contents("tiny")
    assert (kept["cards.pdf.bak"], kept["cards.pdf.bak2"]) == (b"older", b"mine")
    assert kept["cards.pdf"].startswith(b"%PDF")


def test_a_selection_or_one_part_leaves_the_rest(previous):
    run("build tiny --card ember --card Breeze")
    assert "".join(texts(KIT / "cards-selection.pdf")).count("Cost") == 10
    assert all(contents(KIT)[name] == previous[name] for name in previous if name[0] != ".")
    run("build tiny --only box")
    assert contents(KIT)["cards.pdf"] == previous["cards.pdf"]
    assert {"cards.pdf", "box.pdf"} <= set(texts(KIT / "print-guide.pdf")[0].split())
    run("build tiny")
    assert "cards-selection.pdf" in names(KIT)
