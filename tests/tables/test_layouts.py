import pytest

from cardgen.drawing.frame import Text, leaves
from cardgen.layout.composer import Composer
from cardgen.loading.bare import BareOptions
from cardgen.loading.game import load_game
from cardgen.model.diagnostic import Report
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
