"""Text and pictures as they stand in the finished file."""

import io
import os
import subprocess
import sys

import pypdf
import pypdfium2
import pytest
from layout.workshop import FONTS, texts
from PIL import Image

from cardgen.export.raster import rasterize

TEXT = "- {type: text, text: '{{ card.t }}', font: '{{ card.font }}', %s}"
OWN = {path.name: path.read_bytes() for path in sorted(FONTS.glob("*.?tf"))}
GAME = f"fonts: {{{', '.join(f'{name[:-4]}: {name}' for name in OWN)}}}"
CARDS = [
    {"t": "AVATAR office fjord (a) \\ 1 < 2 & 100%", "font": ""},
    {"t": "Zażółć δράκο ёжик ♞ 🐉", "font": "Playfair Display"},
    {"t": "Difficult Waffle", "font": "cff"},
    {"t": "Variable Type", "font": "variable"},
    {"t": "カードを二枚引く。", "font": ""},
]


def by_pdfium(pdf):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf)]


def by_pypdf(pdf):
    return [page.extract_text() for page in pypdf.PdfReader(io.BytesIO(pdf), strict=True).pages]


def objects(pdf):
    reader = pypdf.PdfReader(io.BytesIO(pdf), strict=True)
    found = [reader.get_object(number) for number in range(1, reader.trailer["/Size"])]
    return [one for one in found if isinstance(one, dict)]


@pytest.mark.parametrize("read", [by_pdfium, by_pypdf])
@pytest.mark.parametrize("options", ["", "letter_spacing: 0.5", "bold: true", "outline: red"])
def test_text_can_be_searched_and_is_there_once(lay, read, options):
    laid = lay(TEXT % options, CARDS, GAME, OWN)
    assert laid.codes == []
    assert [text.split() for text in read(laid.pdf())] == [card["t"].split() for card in CARDS]


@pytest.mark.parametrize("read", [by_pdfium, by_pypdf])
@pytest.mark.parametrize("word", ["שלום", "بطاقة", "سلام"])
def test_a_right_to_left_word_can_be_searched(lay, read, word):
    assert word in read(lay(TEXT % "", [{"t": word, "font": ""}], GAME, OWN).pdf())[0]


def test_words_stay_apart_across_lines_and_styles(lay):
    laid = lay(
        "- {type: text, text: one **two** *three* four five, box: [0, 0, 22, 30], align: justify}"
    )
    for read in by_pdfium, by_pypdf:
        assert read(laid.pdf())[0].split() == ["one", "two", "three", "four", "five"]


@pytest.mark.parametrize("options", ["", "letter_spacing: 3", "align: justify", "align: right"])
def test_the_ink_is_where_layout_measured_it(lay, options):
    laid = lay(
        f"- {{type: text, text: HAVAT To office H {'H' * 12}, size: 20, inset: 9, {options}}}"
    )
    first = texts(laid.front)[0]
    picture = rasterize(laid.pdf(), 0, 144).convert("L").point(lambda value: 255 * (value < 128))
    left, _, right, bottom = (
        side / 2 for side in picture.crop((0, 0, 600, int(first.y * 2) + 2)).getbbox()
    )
    assert (left, right, bottom) == pytest.approx(
        (first.x, first.x + first.width, first.y), abs=1.2
    )


def test_every_font_is_embedded_once_as_a_subset(lay):
    pdf = lay(TEXT % "", CARDS * 2, GAME, OWN).pdf()
    fonts = [one for one in objects(pdf) if one.get("/Type") == "/Font"]
    assert {font["/Subtype"] for font in fonts} == {"/Type0", "/CIDFontType2"}
    programs = [font["/FontDescriptor"]["/FontFile2"] for font in fonts if "/W" in font]
    assert len(programs) == len({font["/BaseFont"][8:] for font in fonts}) >= 6
    assert all(100 < len(program.get_data()) < 20_000 for program in programs)


def png(size):
    Image.radial_gradient("L").resize((size, size)).convert("RGB").save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def test_an_image_is_embedded_once_at_the_size_that_print_needs(lay):
    laid = lay(
        """
        - {type: image, src: "{{ card.art }}", box: [0, 0, 25.4, 25.4]}
        - {type: image, src: a.png, box: [50, 0, "{{ card.side }}", 10]}
        """,
        [{"art": "a.png", "side": 5}, {"art": "copy.png", "side": 8}],
        files={"a.png": png(1200), "copy.png": png(1200)},
    )
    (image,) = [one for one in objects(laid.pdf()) if one.get("/Subtype") == "/Image"]
    assert 300 <= image["/Width"] <= 600


def test_a_component_is_held_once(lay):
    laid = lay(
        """
        components: {seal: {elements: [{type: path, d: M0 0L7 3L1 9z, stroke: red, dash: [1.234]}]}}
        elements:
          - {type: seal, box: ["{{ card.x }}", 0, 9, 9]}
          - {type: seal, box: [0, 30, 9, 9]}
        """,
        [{"x": x} for x in range(3)],
    )
    streams = [one.get_data() for one in objects(laid.pdf()) if hasattr(one, "get_data")]
    assert b"".join(streams).count(b"[1.23") == 1


def test_the_same_bytes_whatever_the_hash_seed(lay, tmp_path):
    template = """
        components: {dot: {elements: [{type: icon, name: crab}]}}
        background: {pattern: dot}
        elements:
          - {type: rect, inset: 3, fill: {gradient: [white, "#ffffff80"]}, opacity: 0.9}
          - {type: image, src: a.png, box: [5, 40, 9, 9]}
          - {type: text, inset: 5, text: "{{ card.t }} **{{ card.t }}**", font: "{{ card.font }}"}
    """
    lay(template, CARDS, GAME, {**OWN, "a.png": png(200)})
    builds = [
        subprocess.Popen(
            [sys.executable, "-m", "cardgen", "build", "--out", seed],
            env={**os.environ, "PYTHONHASHSEED": seed, "CARDGEN_CACHE": f"cache{seed}"},
        )
        for seed in "12"
    ]
    assert [build.wait() for build in builds] == [0, 0]
    first, second = (
        {path.name: path.read_bytes() for path in tmp_path.glob(f"{seed}/*/*")} for seed in "12"
    )
    assert "cards.pdf" in first
    assert first == second
