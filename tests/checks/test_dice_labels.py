"""A band's label cannot contradict its result."""

import pytest

from cardgen.checks.dice import check_dice
from cardgen.diagnostics.report import Report
from cardgen.loading.game import load_game

GAME = """\
terms:
  sky: {storm: A storm, calm: Flat calm, fog: Sea fog}
decks: {cards: {cards: [{name: Boat}]}}
rules:
  weather:
    die: 6
    %s
    bands:
      - {from: 1, to: 3, %s}
      - {from: 4, result: calm}
"""


def loaded(tmp_path, table, band, *overrides):
    (tmp_path / "game.yaml").write_text(GAME % (table, band), "utf-8")
    game = load_game(tmp_path, report := Report(), overrides=overrides)
    check_dice(game, report)
    labels = [band.get("label") for band in game.rules.plain()["weather"]["bands"]]
    return labels, [(found.code, found.line) for found in report]


def test_labels_follow_the_results_of_a_table_with_a_term(tmp_path):
    assert loaded(tmp_path, "term: sky", "result: storm") == (["A storm", "Flat calm"], [])
    assert loaded(tmp_path, "term: [sky]", "result: fog") == (["Sea fog", "Flat calm"], [])
    assert loaded(tmp_path, "", "result: storm") == ([None, None], [])


def test_a_term_labelled_as_another_result_is_found_at_its_label(tmp_path):
    _, faults = loaded(tmp_path, "term: sky", "result: storm", "terms.sky.storm=Calm")
    assert [code for code, _ in faults] == ["wrong-label"]


@pytest.mark.parametrize(
    ("table", "band", "faults"),
    [
        ("term: sky", "result: strom", [("unknown-term", 9)]),
        ("term: skies", "result: storm", [("unknown-term", 7)]),
        ("term: sky", "result: storm, label: Sunshine", [("wrong-label", 9)]),
        ("", "result: storm, label: Calm", [("wrong-label", 9)]),
        ("", "result: storm, label: Sea fog", [("wrong-label", 9)]),
        ("", "result: gale, label: calm", [("wrong-label", 9)]),
        ("", "result: storm, label: No calm here", []),
        ("", "result: storm, label: A storm", []),
    ],
)
def test_a_slip_is_one_error_at_its_line(tmp_path, table, band, faults):
    assert loaded(tmp_path, table, band)[1] == faults
