"""A game's text styles, keywords, card references and collector numbers."""

import re
from pathlib import Path

import pytest
from layout.workshop import lines, shapes, texts

import cardgen
from cardgen.diagnostics.report import Report
from cardgen.loading.game import load_game
from cardgen.loading.request import GameRequest
from cardgen.pipeline.printed import record_printed

TEXT = "- {type: text, text: '{{ card.text }}'}"
GAME = """\
rules: {cap: 9}
terms: {clan: {wolf: Grey Wolves, crow: Crows}}
tokens: {"[Tap]": turn}
text_styles:
  hot: {color: red, font: rye}
  cold: {color: blue, underline: true}
  très-grand: {size: 30}
  half: {size: 50%, strike: true}
keywords:
  ally: {takes: {n: integer}, reminder: "Draw {{ n | words('card') }}, up to {{ rules.cap }}."}
  ward: {takes: {clan: {term: clan}, what: text}, text: "{{ what }} against {{ clan }}", style: hot}
  first-strike: {reminder: "Like [Ally 1?] and [First strike?]."}
"""


def said(lay, text, template=TEXT, game=GAME):
    return lay(template, [{"name": "Ace", "text": text}], game)


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("[ally 2].", "Ally 2."),
        ("[Ally 1?] [Ally 1?]", "Ally 1 (Draw one card, up to 9.) Ally 1"),
        ("[Ward grey wolves, Fire, ice]", "Fire, ice against Grey Wolves"),
        ("[Ward crow {% if %}]", "{% if %} against Crows"),
        ("[First Strike?]", "First strike (Like Ally 1 and First strike.)"),
        (r"[Tap] \[Ally 2] \<hot>", "turn [Ally 2] <hot>"),
    ],
)
def test_keywords(lay, typed, printed):
    assert lines(said(lay, typed).front)[0].replace("\xa0", " ") == printed


@pytest.mark.parametrize(("mode", "count"), [("marked", 1), ("all", 2), ("none", 0)])
def test_an_element_chooses_the_reminders(lay, mode, count):
    template = f"- {{type: text, text: '{{{{ card.text }}}}', reminders: {mode}}}"
    assert "".join(lines(said(lay, "[Ally 1?] [Ally 2]", template).front)).count("(") == count


@pytest.mark.parametrize(
    ("typed", "hint"),
    [
        ("[Alyy 2]", 'did you mean "Ally"?'),
        ("[Ally]", "write [Ally N]"),
        ("[Ally two]", "declare the argument as text"),
        ("[First strike 2]", "write [First strike]"),
        ("[Ward crw fire]", 'did you mean "crow"?'),
        ("<hott>", 'did you mean "<hot>"?'),
    ],
)
def test_a_slip_is_found_at_its_cell_and_prints_as_typed(lay, typed, hint):
    laid = lay(TEXT, [{"name": "A", "text": "Fine"}, {"name": "B", "text": f"Has {typed}."}], GAME)
    (found,) = laid.report
    assert (Path(found.source.file).name, found.source.line) == ("cards.yaml", 2)
    assert hint in found.hint
    assert lines(laid.fronts[1]) == [f"Has {typed}."]


@pytest.mark.parametrize(
    ("declared", "code"),
    [
        ("keywords: {a: {reminder: '{{ m }}'}}", "unknown-name"),
        ("keywords: {a: {reminder: 'See [b].'}}", "bad-keyword"),
        ("keywords: {a: {style: hot}}", "unknown-style"),
        ("keywords: {a: {takes: {x: {term: clan}}}}", "unknown-term"),
        ("text_styles: {a: {color: rde}}", "unknown-color"),
        ("text_styles: {a: {font: Nope}}", "unknown-font"),
        ("text_styles: {a: {size: 0%}}", "out-of-range"),
        ("numbering: {decks: [mian]}", "unknown-deck"),
    ],
)
def test_a_faulty_declaration_is_found_though_unused(lay, declared, code):
    (found,) = said(lay, "Plain", game=declared).report
    assert (found.code, Path(found.source.file).name, found.source.line) == (code, "game.yaml", 2)


def test_a_game_that_declares_nothing_prints_all_as_typed(lay):
    typed = "[Ally 2?] [@] [@ace]"
    template = "- {type: text, text: '{{ card.text }} {{ card.collector is defined }}'}"
    assert lines(said(lay, typed, template, game="").front) == [f"{typed} false"]


def test_styles_nest(lay):
    front = said(lay, "<hot>a<cold>b<half>c</half></cold></hot>d").front
    looks = [(repr(op.color), op.font.name[:3], op.size) for op in texts(front)]
    assert looks == [
        ("#ff0000", "Rye", 10),
        ("#0000ff", "Rye", 10),
        ("#0000ff", "Rye", 5),
        ("#000000", "EBG", 10),
    ]
    _, b, c, _ = texts(front)
    bars = [shape.path.bounds for shape in shapes(front)]
    assert [bar.y > b.y for bar in bars] == [True, True, False]
    assert (bars[2].x, bars[2].width) == pytest.approx((c.x, c.width))


def test_a_larger_word_makes_room_for_itself(lay):
    above, large, below = texts(said(lay, "a<br><très-grand>B</très-grand><br>c").front)
    assert large.size == 30
    assert above.bounds.bottom < large.bounds.y
    assert large.bounds.bottom < below.bounds.y


def loaded(folder, main, other="[{name: Rat}]", more="card_references: true"):
    text = f"decks:\n  main: {{cards: {main}}}\n  other: {{cards: {other}}}\n{more}"
    (folder / "game.yaml").write_text(text, "utf-8")
    return load_game(folder, report := Report()), report


@pytest.mark.parametrize("name", ["Wolf", "Dire {{ 7*7 }} [@]"])
def test_references_follow_a_rename(tmp_path, name):
    main = rf"[{{id: w, name: '{name}', text: ['[@] eats [@rat]', '\[@] [@me]']}}]"
    more = "card_references: true\ntokens: {'[@me]': I}"
    game, report = loaded(tmp_path, main, "[{name: Rat, text: 'Flees [@w], [@main/w]'}]", more)
    assert not list(report)
    assert game.decks["main"].cards[0].fields["text"] == [f"{name} eats Rat", r"\[@] [@me]"]
    assert game.decks["other"].cards[0].fields["text"] == f"Flees {name}, {name}"


def test_a_name_in_a_reminder_is_not_evaluated(lay):
    game = "card_references: true\nkeywords: {curse: {reminder: 'Gain [@w].'}}"
    laid = lay(TEXT, [{"id": "w", "name": "{% if %}", "text": "[Curse?]"}], game)
    assert lines(laid.front) == ["Curse (Gain {% if %}.)"]


def test_a_reference_to_no_card_is_an_error_at_its_cell(tmp_path):
    (found,) = loaded(tmp_path, "[{name: Wolf}]", "[{name: Rat, text: 'Flees [@wolff]'}]")[1]
    assert (found.code, found.source.line) == ("unknown-card", 3)
    assert '"wolf"' in found.hint.lower()


@pytest.mark.parametrize("more", ["", "keywords: {curse: {}}"])
@pytest.mark.parametrize(("setting", "codes"), [("true", ["unknown-token"]), ("false", [])])
def test_a_reference_that_is_not_filled_in_is_not_printed_silently(lay, more, setting, codes):
    game = f"card_references: {setting}\nrules: {{tip: 'See [@w]'}}\n{more}"
    laid = lay("- {type: text, text: '{{ rules.tip }}'}", [{"id": "w", "name": "Wolf"}], game)
    assert lines(laid.cards[0].front) == ["See [@w]"]
    assert laid.codes == codes


def test_a_reference_that_only_the_booklet_prints_gets_a_warning(tmp_path):
    game = "card_references: true\nrules: {tip: 'See [@w]'}\nbooklet: rules.md\n"
    (tmp_path / "game.yaml").write_text(game + "decks: {a: {cards: [{name: W}]}}")
    (tmp_path / "rules.md").write_text("# Rules\n\n{{ rules.tip }}")
    (found,) = cardgen.check(tmp_path)
    assert (found.code, found.source.line) == ("unknown-token", 3)


def test_a_reference_beside_keywords_asks_for_the_setting(lay):
    (found,) = lay("- {type: text, text: 'See [@w]'}", [{"id": "w"}], "keywords: {a: {}}").report
    assert "card_references: true" in found.hint


def test_a_faulty_reminder_is_reported_only_where_it_is_written(lay):
    game = "keywords: {ally: {takes: {n: integer}, reminder: 'Gain {{ m }}'}}"
    assert lay("- {type: text, text: '[Ally 2?]'}", [{"id": "w"}], game).codes == ["unknown-name"]


def test_a_reference_to_no_card_is_reported_once(tmp_path):
    loaded(tmp_path, "[{name: Wolf, text: 'Eats [@wolff]'}]")
    assert [found.code for found in cardgen.check(tmp_path)] == ["unknown-card"]


def numbers(game):
    cards = (card for deck in game.decks.values() for card in deck.cards)
    return {card.name: getattr(card.collector, "label", "") for card in cards}


def test_numbers_run_across_decks(tmp_path):
    main = "[{name: A, count: 3}, {name: Out, count: 0}, {name: B}]"
    game, _ = loaded(tmp_path, main, more="numbering: {decks: [other, main]}")
    assert numbers(game) == {"Rat": "1/3", "A": "2/3", "Out": "", "B": "3/3"}
    game, _ = loaded(tmp_path, main, more="numbering: {decks: [main], total: 60}")
    assert numbers(game) == {"Rat": "", "A": "1/60", "Out": "", "B": "2/60"}


def test_a_field_wins_over_the_collector_number(lay):
    template, game = "- {type: text, text: '{{ card.collector }}'}", "numbering: {decks: [main]}"
    assert lines(lay(template, game=game).front) == ["1/1"]
    assert lines(lay(template, [{"name": "A", "collector": "Ann"}], game).front) == ["Ann"]


@pytest.mark.usefixtures("in_an_empty_folder")
def test_stable_numbers_reprint_only_a_new_card():
    more, here = "numbering: {decks: [main, other], stable: true}", Path()
    loaded(here, "[{name: '007'}, {name: 'No'}, {name: Gone}]", more=more)
    assert record_printed(GameRequest(Path("game.yaml")))[1] == []
    game, report = loaded(here, "[{name: New}, {name: 'No'}, {name: '007'}]", more=more)
    assert numbers(game) == {"007": "1/4", "No": "2/4", "Rat": "4/4", "New": "5/4"}
    assert {found.code for found in report} == {"unrecorded-number", "number-over-total"}
    folder = cardgen.build(".", changed=True).folder
    listed = re.findall(r"1 x (\w+)", (folder / "reprint.txt").read_text("utf-8"))
    assert listed == ["Gone", "New"]


def test_a_number_kept_twice_is_an_error(tmp_path):
    (tmp_path / "collector-numbers.yaml").write_text("numbers:\n  main:\n    a: 1\n    b: 1")
    _, report = loaded(
        tmp_path, "[{name: A}, {name: B}]", more="numbering: {decks: [main], stable: true}"
    )
    assert [(f.code, f.source.line) for f in report if f.severity == "error"] == [
        ("duplicate-key", 4)
    ]
