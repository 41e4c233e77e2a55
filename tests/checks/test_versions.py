"""`check` covers every variant, lays out only what changes, and says each thing once."""

import pytest
from pipeline.kits import faces_laid_out

from cardgen.diagnostics.report import Report
from cardgen.loading.game import load_game
from cardgen.pipeline.versions import versions_of

GAME = """
players: {min: 2, max: 2}
rules: {size: 9, other: 1}
decks:
  men:
    front: man.yaml
    deal: 2
    cards: [{name: Ann, count: 4}, {name: Bob, count: 2}]
variants:
  crowd: {players: {max: 3}}
  lean: {decks: {men: {counts: {ann: -1}}}}
  odd: {rules: {other: 2}}
"""
MAN = "elements: [{type: text, box: [5, 5, 50, 20], text: '{{ card.name }}', size: '{{ %s }}'}]"


def test_a_fault_of_two_variants_together_names_both(check):
    (found,) = check(GAME, man_yaml=MAN % 9)
    assert found.code == "impossible-deal"
    assert found.message.endswith("(under the variant crowd+lean)")


def test_variants_that_exclude_each_other_are_not_combined(check):
    assert check(GAME.replace("lean: {", "lean: {excludes: [crowd], "), man_yaml=MAN % 9) == []


def test_named_variants_are_checked_alone(check):
    assert check(GAME, variants=("crowd",), man_yaml=MAN % 9) == []
    assert len(check(GAME, variants=("crowd", "lean"), man_yaml=MAN % 9)) == 1


@pytest.mark.parametrize("kit", ["", "kit: {variants: [odd]}"])
def test_a_fault_of_the_base_is_said_once(check, kit):
    found = check(GAME.replace("deal: 2", "deal: 4") + kit, man_yaml=MAN % 4)
    assert [one.code for one in found] == ["impossible-deal", "small-text"]
    assert not any("variant" in one.message for one in found)


@pytest.mark.parametrize(
    ("size", "variant"),
    [
        ("8 / rules.other", "odd"),
        ('8 / rules["other"]', "odd"),
        ('8 / rules.get("other")', "odd"),
        ("12 / game.players.max", "crowd"),
        ("deck.total", "lean"),
        ("decks.men | length", "lean"),
        ("4 if card.count == 3 else 9", "lean"),
        ('4 if "odd" in game.active_variants else 9', "odd"),
    ],
)
def test_a_face_is_checked_again_where_what_it_reads_changes(check, size, variant):
    game = GAME.replace("deal: 2", "deal: 1")
    (found,) = check(game, man_yaml="extends: base.yaml", base_yaml=MAN % size)
    assert found.code == "small-text"
    assert found.message.endswith(f"(under the variant {variant})")


def test_only_new_faces_are_laid_out(check):
    with faces_laid_out() as faces:
        check(GAME + "  more: {decks: {men: {add: [{name: Cy}]}}}", man_yaml=MAN % "rules.size")
    assert [card for _, card in faces] == ["Ann", "Bob", "Cy"]


def test_a_back_that_a_variant_adds_is_compared_with_the_others(check):
    game = """
    decks:
      men: {front: blank.yaml, back: back.yaml, cards: [{name: Ann, tint: red}]}
    variants:
      more: {decks: {men: {add: [{name: Cy, tint: blue}]}}}
    """
    (found,) = check(game, back_yaml="background: '{{ card.tint }}'")
    assert found.code == "backs-differ"
    assert found.message.endswith("(under the variant more)")


@pytest.mark.parametrize(("count", "versions"), [(3, 8), (5, 32), (40, 1 + 40 + 32)])
def test_combinations_are_bounded(write, tmp_path, count, versions):
    write(game_yaml="variants:\n" + "".join(f"  v{n}: {{label: V}}\n" for n in range(count)))
    found = versions_of(load_game(tmp_path, Report()))
    assert (len(found), found[0], len(found[-1])) == (versions, (), count)
