"""A user's script, run in a copy of games/."""

from pathlib import Path

import cardgen

game = cardgen.load("fair", variants="night", overrides={"rules.goal": 20})
assert isinstance(game, cardgen.Game)
assert (game.name, game.title, game.players.min, game.players.max) == ("fair", "Fair", 2, 4)
assert list(game.active_variants) == ["night"]
term = game.terms["ground"]["rink"]
assert (term, term.label, term.attributes["icon"]) == ("rink", "Rink", "snowflake-1")
assert game.pieces["coins"].kind == "round"

deck = game.decks["stalls"]
assert isinstance(deck, cardgen.Deck)
assert (deck.name, deck.label, len(deck), len(list(deck))) == ("stalls", "Stalls", 9, 9)
assert [round(side) for side in deck.size] == [180, 252]
assert list(deck.columns) == ["price", "grounds", "text"]
card = deck.cards[1]
assert isinstance(card, cardgen.Card)
assert (card.deck, card.id, card.name, card.count) == ("stalls", "cafe-on-ice", "Café on Ice", 2)
assert card.fields["price"] == 1

too_strong = ["decks.cards.cards.sword.power=10"]
(found,) = cardgen.check("duel", variants=[], overrides=too_strong, allow_code=True)
assert isinstance(found, cardgen.Diagnostic)
assert (found.severity, found.code) == ("error", "out-of-range")
assert (found.message, found.hint) == ("too strong", "weaken it")
(found,) = cardgen.check("market", overrides={"decks.wares.deal": 7})
assert (found.code, list(found.cards)) == ("impossible-deal", [])
(found,) = cardgen.check("duel", overrides={"players.max": 7, "ignore": ["code-skipped"]})
assert (Path(found.file).name, found.line, found.column) == ("game.yaml", 6, 11)

kit = cardgen.build(
    game,
    out=Path("kits"),
    paper="letter",
    layout="duplex",
    flip="short",
    bleed="2mm",
    marks="crosses",
    back_offset=(1, -0.5),
    ink="low",
    only="cards",
    revision="v2",
    split=True,
    sleeves=False,
    force=False,
)
assert isinstance(kit, cardgen.Kit)
assert (kit.name, kit.folder.as_posix()) == ("fair+night", "kits/fair+night")
assert {"cards.pdf", "cards-fronts.pdf", "cards-backs.pdf"} <= {f.path.name for f in kit.files}
assert all(file.summary and file.path.is_file() for file in kit.files)
assert (kit.has_errors, list(kit.diagnostics), kit.changes) == (False, [], None)
assert all(isinstance(line, str) for line in kit.advice)

kit = cardgen.build("market", decks=["wares"], cards="tea")
assert [file.path.name for file in kit.files] == ["cards-selection.pdf"]
assert not cardgen.build("market", changed=True).files
kit = cardgen.build("fair", variants=["night"], since="fair/printed.json")
assert any("Fireworks" in line for line in kit.changes)

result = cardgen.playtest(
    "duel", allow_code=True, players=2, games=4, seed=1, jobs=1, bots=["sensible", "random"]
)
assert (result.games, result.finished, len(result.win_share_by_seat)) == (4, 4, 2)
assert result.median_turns >= 6
assert not result.diagnostics
assert result.as_json()

raised = []
try:
    cardgen.build("market", overrides={"decks.wares.deal": 7})
except cardgen.GameError as error:
    raised += [found.code for found in error.diagnostics]
try:
    cardgen.load("no-such-game")
except cardgen.UsageError:
    raised.append("usage")
assert raised == ["impossible-deal", "usage"]
