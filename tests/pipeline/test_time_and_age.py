"""What game.yaml and the print options say reaches the default box, cover and guide."""

import pypdfium2
import pytest

import cardgen

GAME = """\
title: Pebbles
players: {min: 2, max: 4}
decks: {cards: {cards: [{name: Pebble, count: 30}]}}
booklet: rules.md
variants: {long: {minutes: 90, age: 12}}
"""


def printed(tmp_path, keys, **options):
    (game := tmp_path / "pebbles").mkdir()
    (game / "game.yaml").write_text(GAME + keys, "utf-8")
    (game / "rules.md").write_text("# Play\n\nTake a pebble.\n", "utf-8")
    cardgen.build(game, out=tmp_path / "out", only=["rules", "box"], **options)
    return {
        path.stem: " ".join(pypdfium2.PdfDocument(path)[0].get_textpage().get_text_range().split())
        for path in (tmp_path / "out").rglob("*.pdf")
    }


@pytest.mark.parametrize(
    ("keys", "variants", "said"),
    [
        ("minutes: {min: 30, max: 45}\nage: 8\n", [], "30–45 minutes · Ages 8+"),
        ("minutes: {min: 60}\n", [], "60+ minutes"),
        ("minutes: {min: 30, max: 45}\nage: 8\n", ["long"], "90 minutes · Ages 12+"),
    ],
)
def test_time_and_age_are_on_the_box_and_the_cover(tmp_path, keys, variants, said):
    pages = printed(tmp_path, keys, variants=variants)
    assert said in pages["box"]
    assert f"2–4 players · {said}" in pages["rules"]
    assert "--ink low" in pages["print-guide"]


def test_nothing_is_said_of_what_is_not_given(tmp_path):
    pages = printed(tmp_path, "", ink="low")
    assert not any(word in pages["box"] + pages["rules"] for word in ("minutes", "Ages", "s · A"))
    assert "drawn for low ink" in pages["print-guide"]
