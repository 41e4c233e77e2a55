"""Small games to build, and ways to read a kit back."""

import shlex
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

import pypdfium2
from click.testing import CliRunner

from cardgen.cli import main
from cardgen.layout.faces import Faces

FIXTURES = Path(__file__).parents[1] / "fixtures"
COMMAND = [sys.executable, "-m", "cardgen"]


def run(line, code=0):
    """`cardgen LINE`, in this process; an exception that would be a traceback fails the test."""
    result = CliRunner().invoke(main, shlex.split(line), catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result


def run_apart(line, **options):
    return subprocess.run([*COMMAND, *shlex.split(line)], capture_output=True, **options)


def tiny(folder="tiny"):
    return Path(shutil.copytree(FIXTURES / "tiny", folder))


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")


def edit(name, old, new):
    text = Path(name).read_text(encoding="utf-8")
    assert old in text
    Path(name).write_text(text.replace(old, new), encoding="utf-8")


def contents(folder):
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def names(folder):
    return sorted(path.name for path in Path(folder).iterdir() if not path.name.startswith("."))


def pages(path):
    return pypdfium2.PdfDocument(Path(path).read_bytes())


def texts(path):
    """Each page's words."""
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pages(path)]


def places(page, word):
    """The middle of each occurrence of a word, in points from the bottom left."""
    text = page.get_textpage()
    search, found = text.search(word, match_case=True), []
    while hit := search.get_next():
        boxes = [text.get_charbox(hit[0] + n) for n in range(hit[1])]
        left, bottom, right, top = zip(*boxes, strict=True)
        found.append(((min(left) + max(right)) / 2, (min(bottom) + max(top)) / 2))
    return found


@contextmanager
def faces_laid_out():
    """The template and the card's name of each face that does not come from the cache."""
    faces, usual = [], Faces._lay_out

    def spy(self, template, named_at, size, names):
        faces.append((template, names["card"].name if "card" in names else ""))
        return usual(self, template, named_at, size, names)

    with mock.patch.object(Faces, "_lay_out", spy):
        yield faces
