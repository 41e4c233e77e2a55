"""Which glyphs print: emoji, symbols, local forms, small capitals and web fonts."""

import io
import re
import shlex

import pypdfium2
import pytest
from click.testing import CliRunner
from fontTools.colorLib.builder import buildCOLR, buildCPAL
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables.sbixGlyph import Glyph
from fontTools.ttLib.tables.sbixStrike import Strike
from layout.workshop import FONTS, lines, texts
from PIL import Image

from cardgen.cli import main
from cardgen.diagnostics.errors import Fault
from cardgen.drawing.fingerprint import fingerprints
from cardgen.drawing.web_fonts import unpacked
from cardgen.export.raster import rasterize
from cardgen.system import limits

OWN = "fonts: {own: own.ttf}"


def glyphs(frame):
    return [glyph.id for op in texts(frame) for word in op.words for glyph in word.glyphs]


def saved(font):
    font.save(file := io.BytesIO())
    return file.getvalue()


def hues(laid):
    """The channels that stand out in some good part of the card, from left to right."""
    picture = rasterize(laid.pdf(), 0, 30).convert("RGB")
    pixels = [picture.getpixel((x, y)) for x in range(picture.width) for y in range(picture.height)]
    vivid = ["rgb"[pixel.index(max(pixel))] for pixel in pixels if max(pixel) - min(pixel) > 90]
    return "".join(hue for hue in dict.fromkeys(vivid) if vivid.count(hue) > 30)


@pytest.mark.parametrize("emoji", ["🇫🇷", "👨‍👩‍👧", "1️⃣", "🏴‍☠️", "❤️", "🐉"])
def test_a_sequence_is_one_glyph(say, emoji):
    assert len(glyphs(say(emoji).front)) == 1


@pytest.mark.parametrize("text", ["🔴🔵🟢", "🟥🟦🟩", "❤️💙💚"])
def test_emoji_that_differ_by_colour_print_in_it_with_no_font_supplied(say, text):
    assert hues(say(text, options="size: 40")) == "rbg"
    assert hues(say("🔴\ufe0e♥", options="size: 40")) == ""


@pytest.mark.parametrize(
    ("text", "told"),
    [("👍🏽", 'just as "👍" does'), ("🤴", 'just as "👸" does'), ("🐉‍🔥", "as its parts")],
)
def test_an_emoji_that_loses_its_meaning_gets_a_warning(say, text, told):
    (found,) = say(f"Take {text}").report
    assert (found.severity, found.code) == ("warning", "indistinct-emoji")
    assert f'"{text}" prints {told}, on card "A"' in found.message


def test_a_colour_emoji_prints_between_two_pictures(lay):
    files = {name: io.BytesIO() for name in ("lime", "blue")}
    for color, file in files.items():
        Image.new("RGB", (9, 9), color).save(file, "PNG")
    template = """\
- {type: image, src: lime.png, box: [0, 0, 15, 15]}
- {type: text, text: 🔴, size: 40, box: [20, 0, 20, 20]}
- {type: image, src: blue.png, box: [45, 0, 15, 15]}"""
    laid = lay(template, files={f"{color}.png": file.getvalue() for color, file in files.items()})
    assert hues(laid) == "grb"


def test_a_games_bitmap_font_prints_in_colour_and_can_be_searched(say):
    laid = say("Vote 🇫🇷 👍🏽 now", "emoji.ttf", "size: 30")
    assert len(glyphs(laid.front)) == len("Vote F T now")
    assert hues(laid) == "br"
    found = pypdfium2.PdfDocument(laid.pdf())[0].get_textpage().get_text_range()
    assert found.replace(" ", "") == "Vote🇫🇷👍🏽now"


def in_layers(color):
    font = TTFont(FONTS / "hebrew.ttf")
    names = font.getBestCmap()
    font["COLR"] = buildCOLR({names[ord("H")]: [(names[ord("M")], 0)]}, version=0)
    font["CPAL"] = buildCPAL([[(*color, 1.0)]])
    return saved(font)


def in_sbix(color):
    font, strike = TTFont(FONTS / "hebrew.ttf"), Strike(ppem=20)
    Image.new("RGB", (16, 16), tuple(255 * part for part in color)).save(png := io.BytesIO(), "PNG")
    name = font.getBestCmap()[ord("H")]
    strike.glyphs[name] = Glyph(glyphName=name, graphicType="png ", imageData=png.getvalue())
    font["sbix"] = newTable("sbix")
    font["sbix"].strikes[20] = strike
    return saved(font)


@pytest.mark.parametrize("made", [in_layers, in_sbix])
def test_other_colour_fonts_print_and_a_new_colour_is_a_change(lay, made):
    template = "- {type: text, text: HI, font: own, size: 90, color: lime}"
    red, blue = (
        lay(template, game=OWN, files={"own.ttf": made(c)}) for c in [(1, 0, 0), (0, 0, 1)]
    )
    assert (hues(red), hues(blue)) == ("rg", "bg")
    assert len(set(fingerprints([red.front, blue.front]))) == 2


def test_coloured_emoji_on_a_dark_card_are_not_faint(tmp_path):
    (tmp_path / "game.yaml").write_text("decks: {d: {front: f.yaml, cards: [{name: A}]}}")
    front = "elements: [{type: rect, fill: black}, {type: text, inset: 9, text: %s}]"
    for text, is_faint in ("🔴", False), ("A", True):
        (tmp_path / "f.yaml").write_text(front % text, encoding="utf-8")
        told = CliRunner().invoke(main, ["check", str(tmp_path)]).output
        assert ("low-contrast" in told) == is_faint


def test_the_symbols_of_cards_are_bundled(say):
    assert lines(say("① ⑳ ❶ Ⓐ ↻ ⟳ ⇒ ⊕ ∞ ≥ ⚔").front) == ["① ⑳ ❶ Ⓐ ↻ ⟳ ⇒ ⊕ ∞ ≥ ⚔"]


def test_each_script_in_a_word_is_shaped_by_its_own_rules(say):
    alone, mixed = (
        glyphs(say(t, "devanagari.ttf", "font: own").front) for t in ("किताब", "HP:किताब")
    )
    assert mixed[3:] == alone


def test_the_language_chooses_letter_forms_and_case(lay):
    def front(language, options=""):
        return lay(f"- {{type: text, text: fil, {options}}}", game=f"language: {language}").front

    assert glyphs(front("tr")) != glyphs(front("en")) == glyphs(front("fr"))
    assert front("tr") != front("en") == front("fr") == front("de-AT")
    assert [lines(front(tag, "case: upper")) for tag in ("tr-TR", "en")] == [["FİL"], ["FIL"]]


def test_small_capitals_are_made_only_if_the_font_has_none(say):
    def sized(options):
        return [(op.string, op.size) for op in texts(say("Ab 2", options=options).front)]

    assert sized("font: Rye, features: smcp") == [("A", 10), ("B", 8), (" 2", 10)]
    assert sized("font: Rye, features: c2sc") == [("A", 8), ("b 2", 10)]
    assert sized("features: smcp") == [("Ab 2", 10)]


@pytest.mark.parametrize("flavor", ["woff", "woff2"])
def test_a_web_font_prints_as_the_font_that_it_packs(lay, flavor, monkeypatch):
    def laid(data):
        return lay("- {type: text, text: Hill, font: own}", game=OWN, files={"own.ttf": data})

    font = TTFont(FONTS / "hebrew.ttf")
    plain = laid(saved(font))
    font.flavor = flavor
    packed = saved(font)
    assert rasterize(laid(packed).pdf(), 0, 99) == rasterize(plain.pdf(), 0, 99)
    assert laid(packed[:900]).codes == laid(packed[:9]).codes == ["bad-font"]
    monkeypatch.setattr(limits, "FONT_FILE_BYTES", len(packed) + 9)
    with pytest.raises(Fault, match="bytes in a font file"):
        unpacked(packed + b"\0")


def test_the_hint_for_a_bare_list_leads_to_a_game_that_prints(tmp_path, monkeypatch):
    def run(*words):
        return CliRunner().invoke(main, words)

    monkeypatch.chdir(tmp_path)
    (tmp_path / "my cards.csv").write_text("Name,Text\n森,カードを引く\n", encoding="utf-8")
    hint = " ".join(run("check", "my cards.csv").output.split())
    command, setting = re.findall("`(.*?)`", hint)[:2]
    assert run(*shlex.split(command)[1:]).exit_code == 0
    (tmp_path / "my-game/FILE.ttf").write_bytes((FONTS / "cjk.ttf").read_bytes())
    with (tmp_path / "my-game/game.yaml").open("a", encoding="utf-8") as game:
        game.write(f"{setting}\nlanguage: ja_JP\n")
    assert run("build", "my-game", "--only", "cards").exit_code == 0
    assert b"/Lang(ja-JP)" in (tmp_path / "output/my-game/cards.pdf").read_bytes()
