import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.diagnostics.report import Report
from cardgen.drawing.frame import Text
from cardgen.drawing.walk import leaves
from cardgen.layout.composer import Composer
from cardgen.loading.bare import BareOptions
from cardgen.loading.game import load_game
from cardgen.model.lengths import CARD_SIZES

LISTS = {
    "beasts": """Name,Type,Cost,Attack,Health,Icon,Ability,Flavour
Ancient Oak of the North,Plant,7,0,12,oak,"At the start of your turn, heal 2 damage from every \
friendly Plant. Enemies must attack it first if they are able to.",Older than the road.
Fog,Spell,X,,,,Prevent the next X damage.,
Łucznik,Hero,0,2,3,,,
""",
    "ships": """id,Ship,Class,Speed,Hull,Shields,Crew,Cargo,Victory Points,Home Port,On Arrival
S-01,Kestrel,Scout,5,2,1,240,0,1,Port Meridian,Look at the top two tiles and put them back.
""",
    "prompts": "Prompt\nSwap seats with the player who laughed last.\n",
    "gaps": "Name,Home Port,Speed\nKestrel,Port Meridian,1\nMule,,2\nWreck,,\n",
    "numbers": "Rank,Suit\n10,Hearts\n",
    "names": "Name\nWood\n",
}
SIZES = [*CARD_SIZES, "poker landscape", "mini-euro landscape", "a5"]


def laid_out(path, **options):
    report = Report()
    game = load_game(path, report, bare=BareOptions(**options))
    decks = [Composer(game, report).deck(deck) for deck in game.decks.values()]
    assert [str(found) for found in report if found.severity != "note"] == []
    return [laid for deck in decks for laid in deck.cards]


def squeezed(text):
    return "".join(text.split()).lower()


def printed(frame):
    texts = [op for op, _ in leaves(frame.ops) if isinstance(op, Text)]
    return squeezed("".join(word.text for text in texts for word in text.words))


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("name", LISTS)
def test_the_prototype_prints_every_cell_at_every_size(tmp_path, name, size):
    (path := tmp_path / "cards.csv").write_text(LISTS[name], encoding="utf-8")
    for laid in laid_out(path, size=size):
        for key, cell in laid.card.node.entries.items():
            assert key == "icon" or squeezed(cell.text) in printed(laid.front)


def test_markup_stays_within_its_cell(tmp_path):
    rows = "name,text,effect,flavor\nA,*Deal* 2*3 or *4,then 5* **more**,end\\\n"
    (path := tmp_path / "cards.csv").write_text(rows)
    text = printed(laid_out(path)[0].front)
    assert text.endswith("deal2*3or*4effect:then5*moreend\\")


def test_a_column_picks_the_back(tmp_path):
    (path := tmp_path / "cards.csv").write_text("name,age\nA,Early\nB,Late\nC,Early\nD,\n")
    backs = [laid.back for laid in laid_out(path, back_column="Age")]
    assert [printed(back) for back in backs] == ["early", "late", "early", "cards"]
    assert backs[0] == backs[2]


@pytest.mark.parametrize("layout", ["creature", "event", "item"])
def test_a_general_layout_needs_only_a_name_and_can_be_extended(tmp_path, layout):
    (tmp_path / "own.yaml").write_text(
        f"extends: layouts/{layout}.yaml\nlet: {{text: '{{{{ card.rule }}}}'}}\n"
    )
    (tmp_path / "game.yaml").write_text(f"""
format: 1
decks:
  plain: {{front: layouts/{layout}.yaml, back: layouts/back.yaml, cards: [{{name: Wolf}}]}}
  full:
    front: own.yaml
    cards:
      - {{name: Oak, rule: Grows., type: Plant, cost: 0, value: 0, attack: 1, health: 9,
         art: oak, icon: oak, flavor: Old., color: teal}}
""")
    plain, full = laid_out(tmp_path)
    assert "wolf" in printed(plain.front)
    assert printed(plain.back) == "plain"
    assert "grows." in printed(full.front)


headings = st.sampled_from(
    ["name", "card", "id", "qty", "cost", "type", "color", "image", "flavor", "#", "fields", "é x"]
)
cells = st.sampled_from(
    ["", "0", "no", "#12", "#fff", "a.png", "oak", "../x", "*", "\\", "x " * 20]
)


@settings(derandomize=True, max_examples=25, deadline=None)
@given(st.lists(st.dictionaries(headings, cells, min_size=1), min_size=1, max_size=3))
def test_no_list_breaks_the_prototype(tmp_path_factory, cards):
    (path := tmp_path_factory.getbasetemp() / "any.json").write_text(json.dumps(cards))
    report = Report()
    game = load_game(path, report, bare=BareOptions(back_column=next(iter(cards[0]))))
    for deck in game.decks.values():
        Composer(game, report).deck(deck)
    assert [
        found for found in report if "layouts" in found.file and "fit" not in found.message
    ] == []
