"""The prototype layout, for a deck without a template, leaves out pictures that it cannot find."""

from __future__ import annotations

from cardgen.diagnostics.diagnostic import Diagnostic
from cardgen.diagnostics.grouping import on_cards
from cardgen.diagnostics.report import Report
from cardgen.model.game import Deck, Game, counted_cards


def check_prototype_pictures(deck: Deck, game: Game, report: Report) -> None:
    from cardgen.prototype.roles import roles

    own = roles(deck)
    # Loading checks the pictures of a declared field.
    if not own.picture or own.picture in deck.fields:
        return
    found = {"", *own.images, *own.icons}
    lacking = [c for c in counted_cards(deck) if str(c.fields[own.picture]) not in found]
    if lacking:
        first = lacking[0]
        name, place = str(first.fields[own.picture]), first.place(own.picture)
        message, hint = f'found no picture "{name[:80]}"', game.files.hint(name)
        missing = Diagnostic("warning", "missing-picture", message, place, hint)
        report.add(on_cards(missing, first.title, (card.key for card in lacking)))
