"""A game's keywords in its booklet."""

BOOKLET = """rules.md
keywords:
  swift: {reminder: "Act before any [Ally 1]."}
  ally: {takes: {n: integer}, reminder: "Score {{ n }} of {{ rules.goal }}."}
  dig: {takes: {n: integer}, reminder: "Draw {{ n + 1 }}."%s}
"""


def test_the_glossary_has_each_keyword_in_order(book):
    made = book("Use [Dig 2?] first.\n\n{{ glossary() }}", BOOKLET % ", glossary: Draw more.")
    assert not made.found
    words = " ".join(made.text.split())
    assert "Use Dig 2 (Draw 3.) first." in words
    assert "Ally N Score N of 15. Dig N Draw more. Swift Act before any Ally 1." in words


def test_a_reminder_that_calculates_needs_a_glossary_text(book):
    (found,) = book("{{ glossary() }}", BOOKLET % "").found
    assert found.source.file.endswith("game.yaml")
    assert "`glossary`" in found.hint


def test_a_slip_in_prose_is_found_at_its_line(book):
    (found,) = book("Intro.\n\nUse [Swfit], \\[sic] or [a link](#).", BOOKLET % "").found
    assert (found.code, found.source.line) == ("bad-keyword", 3)
