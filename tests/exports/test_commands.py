import json
import shutil
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pypdf
import pytest
from click.testing import CliRunner
from PIL import Image

from cardgen.cli import main

TINY = Path(__file__).parent.parent / "fixtures" / "tiny"


@pytest.fixture
def run(tmp_path, monkeypatch):
    shutil.copytree(TINY, tmp_path / "tiny")
    monkeypatch.chdir(tmp_path)
    return lambda line: CliRunner().invoke(main, line.split(), catch_exceptions=False)


def edit(file, old, new):
    path = Path("tiny", file)
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def listing(folder):
    return {path.relative_to(folder).as_posix() for path in Path(folder).rglob("[!.]*")}


def test_stale_files_go_and_a_users_stay(run):
    assert "output/tiny/png/  6 files" in run("export tiny --to png --dpi 20").stdout
    Path("output/tiny/png/mine.png").write_text("mine")
    edit("spells.yaml", "Ember", "Spark")
    assert run("export tiny --to png --dpi 40 --bleed 0.25in").exit_code == 0
    faces = {f"spells/{name}.png" for name in ("spark", "inferno", "drizzle", "breeze", "back")}
    assert listing("output/tiny/png") == {"spells", *faces, "copies.csv", "mine.png"}
    assert Image.open("output/tiny/png/spells/spark.png").size == (120, 160)


def test_the_folder_of_a_deck_that_has_gone_goes_too(run):
    Path("other").mkdir()
    Path("other/game.yaml").write_text(
        "format: 1\ntitle: T\ndecks: {a: {cards: [{name: x}]}, b: {cards: [{name: y}]}}"
    )
    run("export other --to png --dpi 10")
    assert run("export other --to png --dpi 10 --deck b").exit_code == 0
    assert listing("output/other/png") == {"b", "b/y.png", "copies.csv"}


def test_tts_points_at_the_files_that_it_wrote(run):
    assert run("export tiny --to tts --dpi 20 --out a#b").exit_code == 0
    (deck,) = json.loads(Path("a#b/tiny/tts/tiny.json").read_text())["ObjectStates"]
    assert len(deck["DeckIDs"]) == 20
    for url in (deck["CustomDeck"]["1"][side] for side in ("FaceURL", "BackURL")):
        assert Path(url2pathname(urlsplit(url).path)).is_file()


@pytest.mark.parametrize(
    ("file", "old", "new", "error"),
    [
        ("game.yaml", "poker", "[64, 100]", "error[size-not-offered]"),
        ("spells.yaml", "school: air", "school: ari", "error[unknown-term]"),
    ],
)
def test_errors_write_nothing(file, old, new, error, run):
    edit(file, old, new)
    result = run("export tiny --to gamecrafter")
    assert (result.exit_code, Path("output").exists()) == (1, False)
    assert f"tiny/{file}:" in result.stderr
    assert error in result.stderr


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("export tiny --to png --deck spels", 'did you mean "spells"'),
        ("export tiny --to png --bleed lots", "not a length"),
        ("export tiny --to mpc --bleed 3", "not for mpc"),
        ("icons sword --sheet tiny/game.yaml", "ends in .pdf"),
    ],
)
def test_wrong_usage(line, message, run):
    result = run(line)
    assert result.exit_code == 2
    assert message in result.stderr


def test_icons_lists_and_draws_its_matches(run):
    names = run("icons sword --sheet swords.pdf").stdout.split()
    drawn = " ".join(page.extract_text() for page in pypdf.PdfReader("swords.pdf").pages).split()
    assert {"broadsword", "crossed-swords"} < set(names) < set(drawn)
    assert "No icon" in run("icons qqqq").stderr
