"""Where lines end, in any script."""

from itertools import accumulate

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from layout.workshop import FONTS, lines
from uniseg.linebreak import line_break_boundaries

from cardgen.text import hyphenation
from cardgen.text.breaks import line_breaks
from cardgen.text.characters import clusters
from cardgen.text.fonts import FontFile, Fonts
from cardgen.text.lines import ragged_lines
from cardgen.text.segments import Run, Segment
from cardgen.text.shaping import shape

STACK = Fonts(
    {name: {"regular": FontFile(FONTS / f"{name}.ttf")} for name in ("thai", "cjk", "hebrew")}
).stack()
QUICK = settings(derandomize=True, database=None, deadline=None, max_examples=150)


def units(text):
    """The text, with a bar wherever a line may end. An @ is an icon."""
    run, parts = Run(STACK), []
    for index, part in enumerate(text.split("@")):
        parts += [(Segment(1.0, 1.0, False, run=run), run)] * bool(index) + [(part, run)]
    return "".join((one.text or "@") + "|" * one.breaks for one in shape(parts)).rstrip("|")


@pytest.mark.parametrize(
    "expected",
    [
        "Oui |ou |non ? |« Bien » : |lui !",
        "( a ) |b / |c |.5 |»Wort« |und",
        "well-|known |3-4 |+1/+1 |and/|or",
        "他|说|“火|龙”。|「火」|ちょっ|と",
        "카|드|를|뽑|는|다.",
        "ผู้|เล่น|จั่ว|การ์ด|ใหม่",
        "🇫🇷|🇩🇪|👍🏽|👨‍👩‍👧",
        "אב |גד !",
        "Pay |2 @ |or |@ +3 |now",
        "2 @ |3 @ |4 @",
        "@ 2 |@ 3 |@ 4",
        "@ |2 @",
        "Gain |3 ♥ |and |2 🔴",
        "火|2 @|龙",
        "a\u200b|b",
        "🐉 |co\xadop",
    ],
)
def test_a_line_may_end_only_at_the_bars(expected):
    assert units(expected.replace("|", "")) == expected


@QUICK
@given(st.lists(st.sampled_from([*"   ?!:.,()«»“”/-—2", "ab", "é"]), max_size=12).map("".join))
def test_plain_text_never_ends_a_line_where_the_standard_forbids_it(text):
    segments = shape([(text, Run(STACK))])
    ends = accumulate(len(segment.text) for segment in segments)
    ours = {end for end, segment in zip(ends, segments, strict=True) if segment.breaks}
    # After a dash, the standard's exceptions would change lines that are sound.
    ours = {end for end in ours if not text[:end].rstrip().endswith(("-", "—", "/"))}
    assert ours <= set(line_break_boundaries(text))


@QUICK
@given(st.text("火龙카っ。「」“” abж\u0301,(2%-\n", min_size=1, max_size=14))
def test_text_cut_into_pieces_breaks_as_the_whole_would(text):
    inside = set(range(1, len(text)))
    assert line_breaks(text) & inside == set(line_break_boundaries(text)) & inside


@pytest.mark.parametrize("run", [" ", "\u0301"])
def test_a_long_run_that_the_library_is_slow_on_is_whole(run):
    assert line_breaks(f"火{run * 5000}龙") == {5001, 5002}
    assert "".join(clusters(f"火{run * 500}龙")) == f"火{run * 500}龙"
    assert set(clusters("a" + "🇫🇷" * 50)) == {"a", "🇫🇷"}


def test_what_should_stay_together_parts_if_it_is_wider_than_the_line(say):
    assert lines(say("Pay 2 :crab: now", width=6.2).front) == ["Pay", "2", "now"]
    assert lines(say("Vraiment ?", width=13).front) == ["Vraiment", "?"]


@pytest.mark.parametrize("options", ["", "hyphenate: true"])
def test_thai_wraps_between_words_and_takes_no_hyphen(say, options):
    words = ["ผู้", "เล่น", "จั่ว", "การ์ด", "ใหม่", "ห้า", "ใบ", "จาก", "กอง", "กลาง"]
    found = lines(say("".join(words), "thai.ttf", options, width=14).front)
    assert len(found) > 2
    assert set(accumulate(found)) <= set(accumulate(words))


def test_a_thai_word_wider_than_the_line_is_split_between_its_clusters():
    found = [line.text for line in ragged_lines(shape([("การ์ด", Run(STACK))]), 1.15, "th")]
    assert found == ["กา", "ร์ด"]


@pytest.mark.parametrize(("language", "first"), [("en", "at-"), ("en-GB", "attemp-")])
def test_english_is_hyphenated_the_american_way_unless_asked(language, first):
    assert ragged_lines(shape([("attempted", Run(STACK))]), 3.3, language)[0].text == first


def test_stored_patterns_hyphenate_alike_and_are_not_parsed_again(monkeypatch, tmp_path):
    monkeypatch.setenv("CARDGEN_CACHE", str(tmp_path))

    def first_line():
        hyphenation._dictionary.cache_clear()
        return ragged_lines(shape([("considerazione", Run(STACK))]), 4, "it")[0].text

    cold = first_line()
    monkeypatch.setattr("pyphen.HyphDict.__init__", None)
    assert first_line() == cold == "considera-"


@pytest.mark.parametrize("stored", [b"no pickle", b"K\x01.", b"cos\nmkdir\n(Vmade\ntR."])
def test_stored_patterns_that_are_of_no_use_are_read_anew(stored, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("cardgen.system.store.get", lambda *_: stored)
    hyphenation._dictionary.cache_clear()
    assert ragged_lines(shape([("considerazione", Run(STACK))]), 4, "it")[0].text == "considera-"
    assert not (tmp_path / "made").exists()
